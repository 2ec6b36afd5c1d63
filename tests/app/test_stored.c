// Settings and saved games.
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/file.h"
#include "support/rig.h"
#include "toy.h"

#define SETTINGS "stored/settings.json"
#define SAVE "stored/save-one.json"

static cy_app* start_toy(void) {
    cy_app_def def = toy_app();
    return rig_start(&def, NULL, NULL);
}

static cy_app* start_with(const char* file, const char* text) {
    rig_finish();
    scratch_clear();
    scratch_write(file, text);
    return start_toy();
}

static cy_app* start_with_fixture(const char* file, const char* fixture) {
    return start_with(file, scratch_read(fixture, NULL));
}

static void assert_fixture_settings(const cy_app* app) {
    const cy_settings* settings = cy_app_settings(app);
    assert_string_equal(rig.log, "");
    assert_true(settings->master_volume == 0.75f && settings->music_volume == 0.25f && settings->crt == 0);
    assert_true(settings->reduced_motion && rig.is_full_screen);
    assert_string_equal(cy_app_action_label(app, 0, "move").text, "IASD");
    assert_string_equal(cy_app_binding_label(app, &(cy_binding){1, "jump", .slot = 1}).text, "Mouse Right");
    assert_string_equal(cy_app_binding_label(app, &(cy_binding){0, "dash", .device = CY_DEVICE_PAD}).text,
                        "LB");
}

TEST(version_1_settings_open_and_keep_what_is_not_known) {
    cy_app* app = start_with_fixture(SETTINGS, FIXTURES "/version-1-settings.json");
    assert_fixture_settings(app);
    assert_true(cy_app_settings(app)->effects_volume == 1);
    cy_app_settings(app)->effects_volume = 0.5f;
    rig_frames(61);
    assert_contains(scratch_read(SETTINGS, NULL), "\"language\": \"pt\"");
    assert_contains(scratch_read(SETTINGS, NULL), "\"swim\": [\"X\"]");
    app = start_toy();
    assert_fixture_settings(app);
    assert_true(cy_app_settings(app)->effects_volume == 0.5f);
}

TEST(nothing_is_written_until_something_changes_and_a_flag_is_no_change) {
    rig_finish();
    scratch_clear();
    cy_app_def def = toy_app();
    cy_app* app = rig_start(&def, NULL, "--crt", "0.25");
    assert_true(cy_app_settings(app)->crt == 0.25f);
    rig_frames(130);
    assert_string_equal(scratch_list(""), "");
    rig_tap("F11");
    assert_true(rig.is_full_screen);
    assert_true(cy_app_settings(start_toy())->crt == 0.5f && rig.is_full_screen);
}

TEST(the_volume_reaches_the_sound) {
    enum {
        FRAMES = 2048
    };
    float peaks[2] = {0};
    for (int i = 0; i < 2; i++) {
        static float samples[2 * FRAMES];
        cy_app_settings(start_with("unused", ""))->effects_volume = i ? 0 : 1;
        rig_frames(1);
        cy_audio_render(rig.audio, samples, FRAMES);
        rig_tap("Space");
        cy_audio_render(rig.audio, samples, FRAMES);
        for (size_t at = FRAMES; at < CY_COUNT(samples); at++) {
            peaks[i] = cy_max(peaks[i], fabsf(samples[at]));
        }
    }
    assert_true(peaks[0] > 0.01f && peaks[1] < peaks[0] / 100);
}

TEST(damaged_settings_are_set_aside_with_a_message) {
    const char* const cases[][2] = {
        {"", "settings.json:1:1"},
        {"{\"format\": \"coyote-settings\", \"vers", "settings.json:1:"},
        {"[]", "not a coyote-settings file"},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        cy_app* app = start_with(SETTINGS, cases[i][0]);
        assert_contains(rig.log, cases[i][1]);
        assert_contains(rig.log, "set aside as");
        assert_true(cy_app_settings(app)->master_volume == 1);
        assert_string_equal(cy_app_action_label(app, 0, "jump").text, "Space");
        cy_app_settings(app)->crt = 1;
        assert_int_equal(rig_finish(), 0);
        assert_string_equal(scratch_read(SETTINGS ".damaged-1", NULL), cases[i][0]);
    }
    scratch_write(SETTINGS, "again");
    start_toy();
    assert_string_equal(scratch_list("stored"), "settings.json.damaged-1 settings.json.damaged-2 ");
}

TEST(a_setting_that_does_not_fit_is_named_and_the_others_are_used) {
    const char* const cases[][2] = {{"\n\"crt\": \"on\"", "json:2:8"},
                                    {"\"keys\": {\"jump\": [\"pad:A\"]}", "\"pad:A\""},
                                    {"\"keys\": 3", "json:1:"}};
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        char text[256];
        snprintf(text, sizeof text,
                 "{\"format\": \"coyote-settings\", \"version\": 1, %s, \"master_volume\": 0}", cases[i][0]);
        cy_app* app = start_with(SETTINGS, text);
        assert_contains(rig.log, cases[i][1]);
        assert_true(cy_app_settings(app)->master_volume == 0 && cy_app_settings(app)->crt == 0.5f);
        assert_string_equal(cy_app_action_label(app, 0, "jump").text, "Space");
        assert_contains(scratch_list("stored"), "settings.json.old-");
    }
}

TEST(a_newer_programs_files_are_left_as_they_are) {
    const char* newer = "{\"format\": \"coyote-settings\", \"version\": 2}";
    const char* newer_save = "{\"format\": \"coyote-save\", \"version\": 2}";
    start_with(SETTINGS, newer);
    scratch_write(SAVE, newer_save);
    scratch_write("stored/kept.json", newer_save);
    cy_app* app = start_toy();
    assert_contains(rig.log, "needs a newer program");
    cy_app_settings(app)->crt = 1;
    rig_tap("Space");
    assert_result(cy_app_load(app, "one", NULL), CY_UNSUPPORTED);
    assert_result(cy_app_save(app, "one", NULL), CY_FILE_UNWRITABLE);
    assert_int_equal(rig_finish(), 0);
    assert_string_equal(scratch_read(SETTINGS, NULL), newer);
    assert_string_equal(scratch_read(SAVE, NULL), newer_save);
    assert_string_equal(scratch_read("stored/kept.json", NULL), newer_save);
}

static const Journey* load_journey(cy_app* app) {
    assert_ok(cy_app_load(app, "one", NULL));
    rig_frames(1);
    return cy_singleton(cy_app_world(app), Journey);
}

TEST(a_version_1_save_outlives_added_and_removed_fields) {
    const Journey* journey = load_journey(start_with_fixture(SAVE, FIXTURES "/version-1-save.json"));
    assert_true(journey->mood == ANGRY && journey->place.y == -2.5f && journey->big == UINT64_MAX);
    assert_string_equal(journey->name, "Zoë Zo"); // cut to fit, between characters
    assert_int_equal(journey->area, 1);           // not in the file
}

TEST(a_save_cannot_hold_an_enum_or_string_that_the_game_could_trip_on) {
    const Journey* journey = load_journey(
        start_with(SAVE, "{\"format\": \"coyote-save\", \"version\": 1, \"game\": \"toy\", \"singletons\": "
                         "{\"Journey\": {\"mood\": 99, \"name\": \"12345678\"}}}"));
    assert_int_equal(journey->mood, CALM);
    assert_string_equal(journey->name, "1234567");
}

TEST(a_save_comes_back_and_loading_it_enters_the_recording) {
    cy_app* app = start_with("unused", "");
    assert_false(cy_app_has_save(app, "one"));
    assert_result(cy_app_load(app, "one", NULL), CY_FILE_MISSING);
    assert_result(cy_app_save(app, "../one", NULL), CY_INVALID_ARGUMENT);
    cy_post(cy_app_world(app), Journey, .area = 3, .place = {0.1f, 7});
    rig_frames(1);
    assert_ok(cy_app_save(app, "one", NULL));
    assert_true(cy_app_has_save(app, "one"));

    cy_app_def def = toy_app();
    const Journey* journey = load_journey(rig_start(&def, NULL, "--record", scratch_path("r")));
    assert_true(journey->area == 3 && journey->place.x == 0.1f);
    assert_int_equal(rig_finish(), 0);
    const program_result* run = run_program(TOY, "--headless", "--replay", "r", "--state", "-");
    assert_status(run, 0);
    assert_int_equal(json_number_at(run->output, "Journey.area"), 3);
}

TEST(a_damaged_save_is_set_aside_and_changes_nothing) {
    const char* text = "{\"format\": \"coyote-save\", \"version\": 1, \"game\": \"toy\",\n"
                       "\"singletons\": {\"Journey\": {\"area\": 4, \"big\": ";
    cy_app* app = start_with(SAVE, text);
    cy_error error;
    assert_result(cy_app_load(app, "one", &error), CY_STORED_INVALID);
    assert_contains(error.message, "save-one.json:2:");
    rig_frames(1);
    assert_int_equal(cy_singleton(cy_app_world(app), Journey)->area, 1);
    assert_false(cy_app_has_save(app, "one"));
    assert_string_equal(scratch_read(SAVE ".damaged-1", NULL), text);
}

TEST(a_best_score_is_kept_but_not_from_a_replay_or_a_program) {
    start_with("unused", "");
    rig_tap("Space");
    rig_tap("Space");
    start_toy(); // which quits before its first step
    cy_app_def def = toy_app();
    rig_start(&def, NULL, "--autopilot");
    rig_frames(200);
    rig_start(&def, NULL, "--replay", FIXTURES "/version-1.replay");
    rig_frames(200);
    cy_app* app = rig_start(&def, NULL, "--record", scratch_path("r"));
    rig_frames(1);
    assert_int_equal(cy_singleton(cy_app_world(app), Best)->presses, 2);
    assert_int_equal(rig_finish(), 0);
    assert_status(run_program(TOY, "--headless", "--replay", "r"), 0);
}

// Saves in a child whose files may not pass `room` bytes. Past that it is killed, or else told that it
// failed.
static int save_with_room(cy_app* app, size_t room, bool is_killed) {
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, room});
        signal(SIGXFSZ, is_killed ? SIG_DFL : SIG_IGN);
        cy_app_settings(app)->crt = 1;
        cy_result result = cy_app_save(app, "one", NULL);
        cy_storage_flush(&app->storage, app->run.world);
        _exit(strstr(rig.log, "The settings were not stored") ? (int)result : 0);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

TEST(being_killed_or_filling_the_disk_during_a_save_leaves_the_old_file_whole) {
    cy_app* app = start_with_fixture(SETTINGS, FIXTURES "/version-1-settings.json");
    assert_ok(cy_app_save(app, "one", NULL));
    char old[1024];
    size_t size = (size_t)snprintf(old, sizeof old, "%s", scratch_read(SAVE, NULL));
    cy_post(cy_app_world(app), Journey, .area = 2, .name = "Longer");
    rig_frames(1);
    for (size_t room = 0; room < size; room += size / 4) {
        assert_int_equal(save_with_room(app, room, true), -SIGXFSZ);
        assert_int_equal(save_with_room(app, room, false), CY_FILE_UNWRITABLE);
        assert_string_equal(scratch_read(SAVE, NULL), old);
    }
    assert_fixture_settings(start_toy());
}

typedef enum saving {
    WITH_MARK,
    WITH_CRLF,
    AS_UTF16,
    AS_UTF16_BIG_ENDIAN,
    SAVING_COUNT,
} saving;

// Takes ASCII.
static const char* write_as(const char* file, const char* text, saving how) {
    static const char* const marks[] = {"\xef\xbb\xbf", "", "\xff\xfe", "\xfe\xff"};
    cy_string bytes = {0};
    cy_string_add(&bytes, marks[how]);
    for (; *text; text++) {
        char unit[] = {0, *text, 0};
        cy_string_add(&bytes, how == WITH_CRLF && *text == '\n' ? "\r" : "");
        cy_string_append(&bytes, how == AS_UTF16_BIG_ENDIAN ? unit : unit + 1, how >= AS_UTF16 ? 2 : 1);
    }
    assert_ok(cy_file_write(NULL, scratch_path(file), bytes.text, bytes.length, NULL));
    cy_string_free(&bytes);
    return scratch_path(file);
}

TEST(files_as_people_save_them_read_the_same) {
    cy_app_def def = toy_app();
    start_with(SETTINGS, "");
    for (int how = 0; how < SAVING_COUNT; how++) {
        write_as(SETTINGS, scratch_read(FIXTURES "/version-1-settings.json", NULL), (saving)how);
        assert_fixture_settings(start_toy());
        const char* replay =
            write_as("RUN.REPLAY", scratch_read(FIXTURES "/version-1.replay", NULL), (saving)how);
        assert_int_equal(rig_run(&def, "--headless", "--replay", replay), 0);
        cy_app* app =
            rig_start(&def, NULL, "--input", write_as("in.txt", "0 jump 1 \n\n7 jump 0\n", (saving)how));
        rig_frames(20);
        assert_int_equal(tally_of(app)->held_steps, 7);
    }
    assert_int_equal(rig_finish(), 0);
}

RUN_TESTS(cmocka_unit_test(version_1_settings_open_and_keep_what_is_not_known),
          cmocka_unit_test(nothing_is_written_until_something_changes_and_a_flag_is_no_change),
          cmocka_unit_test(the_volume_reaches_the_sound),
          cmocka_unit_test(damaged_settings_are_set_aside_with_a_message),
          cmocka_unit_test(a_setting_that_does_not_fit_is_named_and_the_others_are_used),
          cmocka_unit_test(a_newer_programs_files_are_left_as_they_are),
          cmocka_unit_test(a_version_1_save_outlives_added_and_removed_fields),
          cmocka_unit_test(a_save_cannot_hold_an_enum_or_string_that_the_game_could_trip_on),
          cmocka_unit_test(a_save_comes_back_and_loading_it_enters_the_recording),
          cmocka_unit_test(a_damaged_save_is_set_aside_and_changes_nothing),
          cmocka_unit_test(a_best_score_is_kept_but_not_from_a_replay_or_a_program),
          cmocka_unit_test(being_killed_or_filling_the_disk_during_a_save_leaves_the_old_file_whole),
          cmocka_unit_test(files_as_people_save_them_read_the_same))
