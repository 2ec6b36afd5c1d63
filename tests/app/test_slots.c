// Saved games that hold the whole world, and the engine's menus for them.
#include <stdio.h>
#include <time.h>

#include "devtools/tools.h"
#include "os/file.h"
#include "sim/portable/format.h"
#include "support/picture.h"
#include "support/rig.h"
#include "toy.h"

#define SAVE "stored/save-1.world"

static cy_app_def saving_toy(void) {
    cy_app_def def = toy_app();
    def.save_slots = 2;
    return def;
}

static cy_app* start_toy(void) {
    const cy_app_def def = saving_toy();
    return rig_start(&def, NULL, NULL);
}

static cy_app* start_afresh(void) {
    rig_finish();
    scratch_clear();
    return start_toy();
}

static void walk_and_jump(void) {
    rig_key("D", true);
    rig_tap("Space");
    rig_frames(10);
    rig_key("D", false);
    rig_frames(1);
}

static uint64_t hash_of(const cy_app* app) {
    return cy_world_hash(cy_app_world(app));
}

static void load(cy_app* app, const char* slot) {
    assert_ok(cy_app_load(app, slot, NULL));
    rig_frame(0);
}

TEST(the_pause_menu_saves_and_a_later_run_loads_the_same_world) {
    cy_app* app = start_afresh();
    walk_and_jump();
    rig_tap("Escape");
    assert_ok(cy_post(cy_app_world(app), Gift, .amount = 3));
    uint64_t saved = hash_of(app);
    int64_t step = cy_steps(cy_app_world(app));
    rig_click("Save");
    rig_click("Slot 2");
    assert_true(cy_app_is_paused(app) && !cy_app_slots_shown(app));
    assert_string_equal(scratch_list("stored"), "kept.json save-2.world ");

    app = start_toy();
    const cy_saved_game* info = cy_app_saved_game(app, "2");
    assert_string_equal(info->caption, "presses 1");
    assert_string_equal(info->summary, "{\"presses\":1,\"skipped_title\":false}");
    assert_in_range(time(NULL) - info->time, 0, 600);
    assert_null(cy_app_saved_game(app, "1"));
    rig_frames(2);
    cy_app_pause(app, true);
    load(app, "2");
    assert_int_equal(hash_of(app), saved);

    rig_frames(2);
    rig_click("Load");
    rig_click("Slot 2");
    rig_frames(3);
    assert_false(cy_app_is_paused(app));
    assert_in_range(cy_steps(cy_app_world(app)), step + 3, step + 6);
    assert_true(cy_singleton(cy_app_world(app), Purse)->last.amount == 3);
    assert_string_equal(rig.log, "");
}

TEST(replacing_a_slot_is_asked_and_escape_goes_back_one_menu) {
    cy_app* app = start_afresh();
    assert_ok(cy_app_save(app, "1", NULL));
    walk_and_jump();
    cy_app_show_slots(app, CY_SLOTS_SAVE);
    rig_frames(2);
    rig_click("Slot 1");
    rig_tap("Escape");
    rig_tap("P");
    assert_string_equal(cy_app_saved_game(app, "1")->caption, "presses 0");
    assert_true(cy_app_is_paused(app) && cy_app_slots_shown(app));
    rig_click("Slot 1");
    rig_click("Replace");
    assert_string_equal(cy_app_saved_game(app, "1")->caption, "presses 1");
    assert_false(cy_app_is_paused(app));
    assert_null(scratch_read(SAVE ".replaced", NULL));

    assert_ok(cy_app_save(start_toy(), "1", NULL));
    assert_non_null(scratch_read(SAVE ".replaced", NULL));
}

TEST(a_first_save_of_either_kind_leaves_the_error_alone) {
    cy_error error = {0};
    assert_ok(cy_app_save(start_afresh(), "1", &error));
    const cy_app_def def = toy_app();
    assert_ok(cy_app_save(rig_start(&def, NULL, NULL), "2", &error));
    assert_ok(error.code);
}

TEST(loading_never_takes_back_the_players_best) {
    start_afresh();
    walk_and_jump();
    cy_app* app = start_toy();
    assert_ok(cy_app_save(app, "1", NULL)); // with the kept values of then still queued
    for (int i = 0; i < 3; i++) {
        walk_and_jump();
    }
    load(app, "1");
    rig_frames(90);
    assert_int_equal(tally_of(app)->presses[0], 0);
    assert_int_equal(cy_singleton(cy_app_world(app), Best)->presses, 3);
    rig_finish();
    assert_int_equal(json_number_at(scratch_read("stored/kept.json", NULL), "presses"), 3);
}

TEST(what_follows_a_load_in_the_same_frame_is_for_the_loaded_world) {
    cy_app* app = start_afresh();
    walk_and_jump();
    assert_ok(cy_app_save(app, "1", NULL));
    walk_and_jump();
    assert_ok(cy_post(cy_app_world(app), Journey, .area = 9));
    assert_ok(cy_app_load(app, "1", NULL));
    assert_ok(cy_post(cy_app_world(app), Gift, .amount = 2));
    assert_ok(cy_app_save(app, "2", NULL));
    rig_frames(2);
    assert_string_equal(cy_app_saved_game(app, "2")->caption, "presses 1");
    assert_true(cy_singleton(cy_app_world(app), Purse)->last.amount == 2);
    assert_int_equal(cy_singleton(cy_app_world(app), Journey)->area, 1);
}

TEST(a_recording_and_the_tools_start_again_at_a_load_and_the_part_before_is_kept) {
    rig_finish();
    scratch_clear();
    const cy_app_def def = saving_toy();
    cy_app* app = rig_start(&def, &cy_developer_tools, "--record", scratch_path("run"), "--check-rollback");
    walk_and_jump();
    assert_ok(cy_app_save(app, "1", NULL));
    int64_t step = cy_steps(cy_app_world(app));
    walk_and_jump();
    walk_and_jump();
    load(app, "1");
    rig_frames(70);
    assert_status(run_program(TOY, "--headless", "--replay", "run"), 0); // as a crash would leave it
    rig_key("F6", true);
    rig_frames(80);
    assert_int_equal(cy_steps(cy_app_world(app)), step);
    rig_key("F6", false);
    walk_and_jump();
    assert_int_equal(rig_finish(), 0);
    const program_result* run = run_program(TOY, "--headless", "--replay", "run", "--state", "-");
    assert_int_equal(json_number_at(run->output, "game.presses"), 2);
    run = run_program(TOY, "--headless", "--replay", "run.1", "--state", "-");
    assert_int_equal(json_number_at(run->output, "game.presses"), 3);
}

TEST(a_save_of_singletons_opens_as_before) {
    rig_finish();
    scratch_clear();
    scratch_write("stored/save-1.json", scratch_read(FIXTURES "/version-1-save.json", NULL));
    cy_app* app = start_toy();
    cy_app_show_slots(app, CY_SLOTS_LOAD);
    rig_frames(2);
    rig_click("Slot 1");
    rig_frames(2);
    assert_true(cy_singleton(cy_app_world(app), Journey)->place.x == 40);
    assert_ok(cy_app_save(app, "1", NULL));
    assert_string_equal(scratch_list("stored"), "save-1.json save-1.world ");
}

TEST(renames_hold_for_kept_and_saved_singletons_too) {
    rig_finish();
    scratch_clear();
    const char* start = "{\"format\": \"coyote-save\", \"version\": 1, \"game\": \"toy\", \"singletons\": ";
    char text[512];
    snprintf(text, sizeof text, "%s{\"Record\": {\"hops\": 4}}}", start);
    scratch_write("stored/kept.json", text);
    snprintf(text, sizeof text, "%s{\"Journey\": {\"mood\": \"CROSS\", \"area\": 7}}}", start);
    scratch_write("stored/save-1.json", text);
    cy_game game = toy_game;
    const cy_rename renames[] = {{"Record", "Best"},
                                 {"Best.hops", "Best.presses"},
                                 {"Mood.CROSS", "Mood.ANGRY"},
                                 {"Journey.area", "Journey.big"}};
    memcpy(game.renames, renames, sizeof renames);
    cy_app_def def = toy_app();
    def.game = &game;
    cy_app* app = rig_start(&def, NULL, NULL);
    load(app, "1");
    rig_frames(1);
    const Journey* journey = cy_singleton(cy_app_world(app), Journey);
    assert_true(journey->mood == ANGRY && journey->big == 7 && journey->area == 1);
    assert_int_equal(cy_singleton(cy_app_world(app), Best)->presses, 4);
    for (int i = 0; i < 5; i++) {
        rig_tap("Space");
    }
    app = rig_start(&def, NULL, NULL);
    rig_frames(1);
    assert_int_equal(cy_singleton(cy_app_world(app), Best)->presses, 5);
}

TEST(what_no_longer_fits_is_named_and_the_file_is_kept) {
    assert_ok(cy_app_save(start_afresh(), "1", NULL));
    cy_game game = toy_game;
    game.types[5] = NULL;
    game.scenes[0] = &(const cy_scene){.name = "yard"};
    cy_app_def def = saving_toy();
    def.game = &game;
    cy_app* app = rig_start(&def, NULL, NULL);
    load(app, "1");
    assert_contains(rig.log, "not carried over: Counter, which is gone. The rest was loaded, and the file as "
                             "it was is kept as save-1.world.old-");
    assert_int_equal(cy_world_measure(cy_app_world(app)).actors, 1);
    assert_ok(cy_app_save(app, "1", NULL));
    assert_contains(scratch_list("stored"), "save-1.world save-1.world.old-");
    rig_finish();
}

static void rewrite_byte(size_t at, char value) {
    size_t size;
    char* bytes = (char*)scratch_read(SAVE, &size);
    bytes[at] = value;
    assert_ok(cy_file_write(NULL, scratch_path(SAVE), bytes, size, NULL));
}

TEST(a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone) {
    assert_ok(cy_app_save(start_afresh(), "1", NULL));
    rig_finish();
    rewrite_byte(CY_WORLD_VERSION_AT, 2);
    cy_app* app = start_toy();
    uint64_t before = hash_of(app);
    assert_contains(cy_app_saved_game(app, "1")->fault, "version 2 of the format");
    assert_result(cy_app_load(app, "1", NULL), CY_UNSUPPORTED);
    assert_result(cy_app_save(app, "1", NULL), CY_FILE_UNWRITABLE);
    assert_int_equal(scratch_read(SAVE, NULL)[CY_WORLD_VERSION_AT], 2);

    rewrite_byte(CY_WORLD_VERSION_AT, 1);
    rewrite_byte(100, '?');
    assert_result(cy_app_load(app, "1", NULL), CY_STORED_INVALID);
    rig_frame(0);
    assert_int_equal(hash_of(app), before);
    assert_contains(rig.log, "checksum. It was set aside as");
    assert_false(cy_app_has_save(app, "1"));
    assert_result(cy_app_load(app, "1", NULL), CY_FILE_MISSING);
    assert_result(cy_app_save(app, "../1", NULL), CY_INVALID_ARGUMENT);
}

static void save_at_the_end(cy_app* app) {
    assert_ok(cy_app_save(app, "1", NULL));
}

static void write_caption(const cy_world* world, char* text, size_t size) {
    (void)world;
    size_t length = (size_t)snprintf(text, size, "The yard");
    memset(text + length, 0xc3, size - length); // no end, and no whole character
}

static void cover_all(cy_app* app, cy_ui* ui) {
    (void)app;
    cy_ui_begin(ui, &(cy_panel_def){.title = "In the way", .modal = true});
    cy_ui_gap(ui, 200);
}

TEST(the_picture_shows_the_game_without_its_menus) {
    rig_finish();
    scratch_clear();
    cy_app_def def = saving_toy();
    def.stop = save_at_the_end;
    def.caption = write_caption;
    def.ui = cover_all;
    assert_int_equal(rig_run(&def, "--headless", "--steps", "3", "--storage", scratch_path("stored"),
                             "--size", "800x800", "--screenshot", scratch_path("end.png")),
                     0);
    assert_contains(run_program(BIN_DIR "/coyote", "inspect", SAVE)->output, "caption: The yard???");
    assert_status(run_program(BIN_DIR "/coyote", "render", SAVE, "-o", "slot.png"), 0);
    size_t size;
    const char* png = scratch_read("slot.png", &size);
    cy_bitmap picture;
    assert_ok(cy_image_decode(NULL, "slot.png", png, size, &picture, NULL));
    assert_true(picture.width == 256 && picture.height == 144);
    assert_int_equal(pixel_at(picture, 128, 72), TOY_WALKER_COLOR >> 8);
    assert_int_equal(pixel_at(picture, 0, 0), pixel_at(picture, 255, 143));
    assert_int_equal(pixel_at(picture, 0, 0), pixel_at(picture, 100, 72));
    cy_free(NULL, picture.pixels);
}

RUN_TESTS(cmocka_unit_test(the_pause_menu_saves_and_a_later_run_loads_the_same_world),
          cmocka_unit_test(replacing_a_slot_is_asked_and_escape_goes_back_one_menu),
          cmocka_unit_test(a_first_save_of_either_kind_leaves_the_error_alone),
          cmocka_unit_test(loading_never_takes_back_the_players_best),
          cmocka_unit_test(what_follows_a_load_in_the_same_frame_is_for_the_loaded_world),
          cmocka_unit_test(a_recording_and_the_tools_start_again_at_a_load_and_the_part_before_is_kept),
          cmocka_unit_test(a_save_of_singletons_opens_as_before),
          cmocka_unit_test(renames_hold_for_kept_and_saved_singletons_too),
          cmocka_unit_test(what_no_longer_fits_is_named_and_the_file_is_kept),
          cmocka_unit_test(a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone),
          cmocka_unit_test(the_picture_shows_the_game_without_its_menus))
