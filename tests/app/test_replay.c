// Recording, verifying and the rollback check.
#include <stdio.h>

#include "support/rig.h"
#include "toy.h"

#define FIXTURE FIXTURES "/current.replay"

// Writes the fixture with one piece of text replaced, and plays it.
static int play_altered(const char* old, const char* replacement) {
    const char* text = scratch_read(FIXTURE, NULL);
    const char* at = strstr(text, old);
    assert_non_null(at);
    char altered[4096];
    snprintf(altered, sizeof altered, "%.*s%s%s", (int)(at - text), text, replacement, at + strlen(old));
    cy_app_def def = toy_app();
    return rig_run(&def, "--headless", "--replay", scratch_write("altered.replay", altered));
}

TEST(version_1_still_plays) {
    const program_result* run =
        run_program(TOY, "--headless", "--replay", FIXTURES "/version-1.replay", "--state", "-");
    assert_status(run, 0);
    assert_int_equal(json_number_at(run->output, "step"), 191);
    assert_contains(run->output, "\"amount\":0.1,");
}

TEST(an_altered_replay_names_the_first_check_that_differs) {
    assert_int_equal(play_altered("10,1,0,0,30,1,1,0,10,1,0,0", "10,1,0,0,30,1,1,0,10,2,0,0"), 1);
    assert_contains(rig.log, "altered.replay: diverged at step 120");
    assert_contains(rig.log, "the last check to agree was at step 60");
    assert_int_equal(play_altered("\"amount\":0.1", "\"amount\":0.2"), 1);
    assert_contains(rig.log, "diverged at step 60");
    assert_int_equal(play_altered("\"seed\": 7", "\"seed\": 8"), 1);
    assert_contains(rig.log, "diverged at step 0");
    assert_int_equal(play_altered("\"steps\": 191", "\"steps\": 192"), 1);
    assert_contains(rig.log, "diverged at step 192");
    assert_int_equal(play_altered("\"presses\":5", "\"presses\":6"), 1);
    assert_contains(rig.log, "diverged by step 191: the summary's \"presses\" is 5, not 6");
}

TEST(a_damaged_or_foreign_replay_is_refused_with_the_cause) {
    const char* const cases[][3] = {
        {"\"toy\"", "\"chess\"", "a replay of \"chess\", not of \"toy\""},
        {"\"game_version\": 1", "\"game_version\": 2", "version 2 of the game, and this is version 1"},
        {"\"dash\"", "\"roll\"", "the button \"roll\", and the game's is the button \"dash\""},
        {",{\"name\":\"map\",\"kind\":\"button\"}", "", "lacks the game's action \"map\""},
        {"\"players\": 2", "\"players\": 3", "3 players"},
        {"\"version\": 1", "\"version\": 4", "altered.replay:3:14: version 4 needs a newer program"},
        {"coyote-replay", "coyote-save", "not a coyote-replay file"},
        {"\"steps\": 191", "\"steps\": 9999999", "limit of 24 hours"},
        {"\"steps\": 191", "\"steps\": 1000", "need 17 hashes"},
        {"\"input\": [0,0,", "\"input\": [0,99,", "altered.replay:15:"},
        {"\"input\": [0,", "\"input\": [", "four numbers"},
        {"\"hash\": \"", "\"hash\": \"z", "hexadecimal"},
        {"\"Gift\"", "\"Counter\"", "the game has no command \"Counter\""},
        {"\"amount\":0.1", "\"amount\":[]", "the command at step 0"},
        {"\n}", "", "altered.replay:"},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        assert_int_equal(play_altered(cases[i][0], cases[i][1]), 1);
        assert_contains(rig.log, cases[i][2]);
        assert_ptr_equal(strchr(rig.log, '\n'), strrchr(rig.log, '\n'));
    }
}

TEST(a_later_engine_plays_it_and_another_hash_version_checks_the_summary) {
    assert_int_equal(play_altered("\"engine\": \"0.2.0\"", "\"engine\": \"0.0.1\", \"more\": []"), 0);
    assert_int_equal(play_altered("\"hash_version\": 3,\n  \"seed\": 7", "\"hash_version\": 0, \"seed\": 8"),
                     0);
    assert_contains(rig.log, "only its summary is checked");

    // Recording it again brings it up to date.
    assert_status(run_program(TOY, "--headless", "--replay", "altered.replay", "--record", "altered.replay"),
                  0);
    const program_result* run = run_program(TOY, "--headless", "--replay", "altered.replay");
    assert_status(run, 0);
    assert_string_equal(run->errors, "");
}

TEST(the_order_of_members_means_nothing) {
    assert_int_equal(
        play_altered("{\"name\":\"move\",\"kind\":\"axis2\"}", "{\"kind\":\"axis2\",\"name\":\"move\"}"), 0);
    assert_int_equal(
        play_altered("\"presses\":5,\"skipped_title\":true", "\"skipped_title\":true,\"presses\":5.0"), 0);
}

TEST(a_replay_notes_the_rules_files_and_not_the_views) {
    scratch_clear();
    scratch_write("level.txt", "one\ntwo\n");
    scratch_write("art.txt", "red");
    assert_status(run_program(TOY, "--headless", "--steps", "9", "--level", "level.txt", "--art", "art.txt",
                              "--record", "r"),
                  0);
    assert_null(strstr(scratch_read("r", NULL), "art"));
    scratch_write("art.txt", "blue");
    assert_status(run_program(TOY, "--headless", "--replay", "r", "--art", "art.txt"), 0);

    scratch_write("level.txt", "one\ntoo\n");
    const program_result* run = run_program(TOY, "--headless", "--replay", "r");
    assert_status(run, 1);
    assert_contains(run->errors, "recorded with another");
    scratch_write("moved.txt", "one\r\ntwo\r\n");
    assert_status(run_program(TOY, "--headless", "--replay", "r", "--level", "moved.txt"), 0);
}

TEST(a_replay_finds_a_level_that_moved_with_it) {
    scratch_clear();
    scratch_write("old/levels/a.txt", "one");
    scratch_write("old/tests/r", "");
    assert_status(run_program(TOY, "--headless", "--steps", "9", "--level", "old/levels/a.txt", "--record",
                              "old/tests/r"),
                  0);
    scratch_write("alone/r", scratch_read("old/tests/r", NULL));
    assert_status(run_program(TOY, "--headless", "--replay", "alone/r"), 0);

    assert_int_equal(rename(scratch_path("old"), scratch_path("new")), 0);
    scratch_write("new/tests/a.txt", "a namesake");
    assert_status(run_program(TOY, "--headless", "--replay", "new/tests/r"), 0);

    const program_result* run = run_program(TOY, "--headless", "--replay", "alone/r");
    assert_status(run, 1);
    assert_contains(run->errors, "old/levels/a.txt: no such file");
    scratch_write("alone/a.txt", "one");
    scratch_write("old/levels/a.txt", "edited since");
    assert_status(run_program(TOY, "--headless", "--replay", "alone/r"), 0);
}

TEST(a_replay_starts_as_it_was_recorded_and_can_be_run_past_its_end) {
    const program_result* run = run_program(TOY, "--headless", "--replay", FIXTURE, "--seed", "9", "--steps",
                                            "250", "--record", "longer");
    assert_status(run, 0);
    assert_contains(run->errors, "--seed is ignored");
    run = run_program(TOY, "--headless", "--replay", "longer", "--state", "-");
    assert_status(run, 0);
    assert_int_equal(json_number_at(run->output, "step"), 250);
}

TEST(commands_come_back_bit_for_bit) {
    const float amounts[] = {-0.0f, 1e-45f, 16777217.0f, 7.038531e-26f, INFINITY};
    cy_app_def def = toy_app();
    cy_app* app = rig_start(&def, NULL, "--record", scratch_path("r"), "--check-rollback");
    cy_actor walker = tally_of(app)->walker;
    for (size_t i = 0; i < CY_COUNT(amounts); i++) {
        assert_ok(cy_post(cy_app_world(app), Gift, amounts[i], walker, 0x12345678));
        // From the second on, the handle is a stale one.
        assert_ok(cy_post(cy_app_world(app), cy_scene_command, 0));
        assert_ok(
            cy_post(cy_app_world(app), Journey, .mood = (Mood)-1, .name = "12345678", .big = UINT64_MAX));
        rig_frames(20);
    }
    assert_int_equal(rig_finish(), 0);
    assert_string_equal(rig.log, "");
    assert_int_equal(rig_run(&def, "--headless", "--replay", scratch_path("r")), 0);
}

TEST(a_string_that_is_cut_inside_a_character_verifies) {
    cy_app_def def = toy_app();
    cy_app* app = rig_start(&def, NULL, "--record", scratch_path("r"));
    assert_ok(cy_post(cy_app_world(app), Journey, .name = "Zoë Zo\xc3"));
    rig_frames(70);
    assert_string_equal(cy_singleton(cy_app_world(app), Journey)->name, "Zoë Zo");
    assert_ok(cy_post(cy_app_world(app), Gift, .amount = 1)); // which no step takes
    assert_int_equal(rig_finish(), 0);
    assert_int_equal(rig_run(&def, "--headless", "--replay", scratch_path("r")), 0);
}

TEST(a_replay_plays_alike_at_two_speeds_and_from_a_snapshot_whatever_the_player_does) {
    cy_app_def def = toy_app();
    cy_app* app = rig_start(&def, NULL, "--replay", FIXTURE);
    cy_world* world = cy_app_world(app);
    rig_frames(75);
    cy_snapshot* middle = cy_snapshot_create(world);
    rig_key("A", true);
    assert_ok(cy_post(world, Gift, .amount = 9));
    rig_frames(200);
    assert_int_equal(cy_steps(world), 191);
    uint64_t hash = cy_world_hash(world);

    assert_ok(cy_run_restore(&app->run, middle));
    cy_snapshot_destroy(middle);
    cy_app_jumped(app);
    app->tempo.speed = 8;
    rig_frames(15);
    assert_int_equal(cy_world_hash(world), hash);
    assert_int_equal(rig_finish(), 0);
}

TEST(playing_on_from_an_earlier_step_leaves_a_recording_that_verifies) {
    cy_app_def def = toy_app();
    cy_app* app = rig_start(&def, NULL, "--record", scratch_path("r"));
    cy_world* world = cy_app_world(app);
    rig_key("D", true);
    rig_frames(50);
    cy_snapshot* earlier = cy_snapshot_create(world);
    rig_tap("Space");
    assert_ok(cy_post(world, Gift, .amount = 1));
    rig_key("D", false);
    rig_frames(100);
    assert_ok(cy_run_restore(&app->run, earlier));
    cy_snapshot_destroy(earlier);
    assert_ok(cy_run_step_tape(&app->run, NULL));
    cy_app_jumped(app);
    assert_ok(cy_post(world, Gift, .amount = 2));
    rig_frames(30);
    assert_int_equal(rig_finish(), 0);
    const program_result* run = run_program(TOY, "--headless", "--replay", "r", "--state", "-");
    assert_status(run, 0);
    assert_true(json_number_at(run->output, "step") < 90 && json_number_at(run->output, "amount") == 2);
}

TEST(the_rollback_check_passes_a_whole_game_and_catches_state_outside_the_world) {
    assert_status(run_program(TOY, "--headless", "--autopilot", "--check-rollback"), 0);
    assert_status(run_program(TOY, "--headless", "--autopilot", "--leak", "50"), 0);
    const program_result* run =
        run_program(TOY, "--headless", "--autopilot", "--leak", "50", "--check-rollback");
    assert_status(run, 1);
    assert_contains(run->errors, "step 50");
    assert_contains(run->errors, "actor 1");
    assert_contains(run->errors, "Counter.count");
    // Also in the last steps, which make no whole run.
    assert_status(run_program(TOY, "--headless", "--steps", "50", "--leak", "50", "--check-rollback"), 1);
}

RUN_TESTS(cmocka_unit_test(version_1_still_plays),
          cmocka_unit_test(an_altered_replay_names_the_first_check_that_differs),
          cmocka_unit_test(a_damaged_or_foreign_replay_is_refused_with_the_cause),
          cmocka_unit_test(a_later_engine_plays_it_and_another_hash_version_checks_the_summary),
          cmocka_unit_test(the_order_of_members_means_nothing),
          cmocka_unit_test(a_replay_notes_the_rules_files_and_not_the_views),
          cmocka_unit_test(a_replay_finds_a_level_that_moved_with_it),
          cmocka_unit_test(a_replay_starts_as_it_was_recorded_and_can_be_run_past_its_end),
          cmocka_unit_test(commands_come_back_bit_for_bit),
          cmocka_unit_test(a_string_that_is_cut_inside_a_character_verifies),
          cmocka_unit_test(a_replay_plays_alike_at_two_speeds_and_from_a_snapshot_whatever_the_player_does),
          cmocka_unit_test(playing_on_from_an_earlier_step_leaves_a_recording_that_verifies),
          cmocka_unit_test(the_rollback_check_passes_a_whole_game_and_catches_state_outside_the_world))
