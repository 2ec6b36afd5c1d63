// A player's progress, when other versions, other windows and the disk get in the way.
#include <stdio.h>
#include <unistd.h>

#include "support/rig.h"
#include "toy.h"

#define KEPT "stored/kept.json"
#define SAVE "stored/save-one.json"
#define SETTINGS "stored/settings.json"
#define HOLDING(singletons) \
    "{\"format\": \"coyote-save\", \"version\": 1, \"game\": \"toy\", \"singletons\": {" singletons "}}"

static cy_app* start_with(const char* file, const char* text) {
    rig_finish();
    scratch_clear();
    scratch_write(file, text);
    cy_app_def def = toy_app();
    def.kept[1] = &Purse_type;
    cy_app* app = rig_start(&def, NULL, NULL);
    rig_frames(1);
    return app;
}

static void score(int presses) {
    for (int i = 0; i < presses; i++) {
        rig_tap("Space");
    }
}

static double stored(const char* file, const char* keys) {
    return json_number_at(scratch_read(file, NULL), keys);
}

TEST(what_a_newer_version_stored_stays_in_the_file) {
    start_with(KEPT, HOLDING("\"Best\": {\"presses\": 1, \"laps\": 7}, \"Pets\": {\"cats\": 2}"));
    score(2);
    assert_int_equal(rig_finish(), 0);
    assert_true(stored(KEPT, "presses") == 2 && stored(KEPT, "laps") == 7 && stored(KEPT, "Pets.cats") == 2);

    cy_app* app = start_with(SAVE, HOLDING("\"Journey\": {\"area\": 2, \"boat\": 5}"));
    assert_ok(cy_app_load(app, "one", NULL));
    assert_ok(cy_app_save(app, "one", NULL));
    assert_true(stored(SAVE, "area") == 2 && stored(SAVE, "boat") == 5);
}

TEST(a_field_whose_type_changed_costs_only_itself_and_the_old_file_is_kept) {
    cy_app* app = start_with(
        KEPT, HOLDING("\"Best\": {\"presses\": 4}, \"Purse\": {\"last\": {\"wrapping\": 9, \"amount\": 3}}"));
    assert_contains(rig.log, "\"wrapping\"");
    assert_int_equal(cy_singleton(cy_app_world(app), Best)->presses, 4);
    assert_true(cy_singleton(cy_app_world(app), Purse)->last.amount == 3);
    assert_contains(scratch_list("stored"), "kept.json.old-");
}

TEST(a_write_that_fails_is_tried_again_and_at_the_end) {
    for (int is_quitting = 0; is_quitting < 2; is_quitting++) {
        start_with("unused", "");
        scratch_write("stored", "a file where the folder should be");
        score(2);
        assert_contains(rig.log, "not stored");
        assert_int_equal(unlink(scratch_path("stored")), 0);
        if (is_quitting) {
            assert_int_equal(rig_finish(), 0);
        }
        for (int waited = 0; !is_quitting && !scratch_read(KEPT, NULL); rig_frames(1)) {
            keep_waiting(&waited, "the write to be tried again");
        }
        assert_true(stored(KEPT, "presses") == 2);
    }
}

TEST(a_second_window_undoes_nothing) {
    cy_app* app = start_with("unused", "");
    scratch_write(KEPT, HOLDING("\"Best\": {\"presses\": 9}"));
    scratch_write(SETTINGS,
                  "{\"format\": \"coyote-settings\", \"version\": 1, \"music_volume\": 0.25, \"crt\": 0}");
    score(3);
    cy_app_settings(app)->master_volume = 0.75f;
    cy_app_settings(app)->crt = 1;
    assert_int_equal(rig_finish(), 0);
    assert_true(stored(KEPT, "Best.presses") == 9);
    assert_true(stored(SETTINGS, "music_volume") == 0.25 && stored(SETTINGS, "master_volume") == 0.75);
    assert_true(stored(SETTINGS, "crt") == 1 && stored(SETTINGS, "displaced.crt") == 0);
    assert_contains(rig.log, "another window");
}

TEST(a_game_that_another_window_saved_is_kept_beside_the_new_one) {
    cy_app* app = start_with("unused", "");
    assert_ok(cy_app_save(app, "one", NULL));
    scratch_write(SAVE, HOLDING("\"Journey\": {\"area\": 8}"));
    assert_ok(cy_app_save(app, "one", NULL));
    assert_true(stored(SAVE, "area") == 1 && stored(SAVE ".replaced", "area") == 8);
}

TEST(a_change_is_stored_in_the_frame_that_makes_it) {
    cy_app_settings(start_with("unused", ""))->master_volume = 0.25f;
    rig_frames(1);
    assert_true(stored(SETTINGS, "master_volume") == 0.25);
}

TEST(a_save_in_a_pause_has_what_was_posted) {
    cy_app* app = start_with("unused", "");
    rig_tap("P");
    int64_t step = cy_steps(cy_app_world(app));
    assert_ok(cy_post(cy_app_world(app), Journey, .area = 6));
    rig_frames(3);
    assert_ok(cy_app_save(app, "one", NULL));
    assert_int_equal(cy_steps(cy_app_world(app)), step);
    assert_true(stored(SAVE, "area") == 6);
    assert_int_equal(rig_finish(), 0);
}

RUN_TESTS(cmocka_unit_test(what_a_newer_version_stored_stays_in_the_file),
          cmocka_unit_test(a_field_whose_type_changed_costs_only_itself_and_the_old_file_is_kept),
          cmocka_unit_test(a_write_that_fails_is_tried_again_and_at_the_end),
          cmocka_unit_test(a_second_window_undoes_nothing),
          cmocka_unit_test(a_game_that_another_window_saved_is_kept_beside_the_new_one),
          cmocka_unit_test(a_change_is_stored_in_the_frame_that_makes_it),
          cmocka_unit_test(a_save_in_a_pause_has_what_was_posted))
