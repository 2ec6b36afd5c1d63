// The sliders, what they record, and keeping their values.
#include "driving.h"

#define KEPT "stored/tuning.json"

static const Knobs* knobs(void) {
    return cy_singleton(app->run.world, Knobs);
}

static void turn_every_knob(void) {
    rig_tap("F2");
    click_slider("speed", 0.56f);
    click_slider("count", 0.7f);
    rig_click("on");
    click_slider("mood", 0.95f);
    click_slider("drift.y", 0);
    click_slider("fine", 0.2f);
    click_slider("small[1]", 1);
    rig_frames(2);
}

static void assert_knobs_turned(void) {
    assert_near(knobs()->speed, 0.12f, 0);
    assert_int_equal(knobs()->count, 7);
    assert_true(knobs()->on);
    assert_int_equal(knobs()->mood, CROSS);
    assert_near(knobs()->drift.y, -6, 0);
    assert_near(knobs()->fine, 0.3, 0);
    assert_int_equal(knobs()->small[0], 1);
    assert_int_equal(knobs()->small[1], 255);
    assert_string_equal(knobs()->note, "plain");
}

TEST(every_kind_of_number_is_edited_and_the_recording_verifies) {
    write_assets();
    start_workshop("--record", scratch_path("run.replay"));
    turn_every_knob();
    assert_knobs_turned();
    assert_true(ball_position().x > BALL_START.x + 1);
    finish_and_verify(&workshop_app, "run.replay");
    assert_null(scratch_read(KEPT, NULL));
}

TEST(edits_in_a_pause_wait_for_the_next_step_and_enter_as_one) {
    write_assets();
    start_workshop(NULL);
    rig_frames(5);
    rig_tap("F8");
    uint64_t hash = cy_world_hash(app->run.world);
    turn_every_knob();
    assert_true(cy_world_hash(app->run.world) == hash);
    assert_string_equal(value_shown("speed"), "0.12");
    rig_tap("F9");
    assert_knobs_turned();
    assert_int_equal(app->run.tape->commands.count, 1);
}

TEST(an_edit_outlasts_a_rewind_to_before_it) {
    write_assets();
    start_workshop("--record", scratch_path("run.replay"));
    rig_frames(60);
    turn_every_knob();
    rig_tap("F8");
    click_slider("Timeline", 0.25f);
    assert_near(knobs()->speed, 0, 0);
    assert_string_equal(value_shown("speed"), "0.12");
    rig_tap("F8");
    assert_knobs_turned();
    finish_and_verify(&workshop_app, "run.replay");
}

TEST(a_replay_shows_its_values_and_cannot_be_edited) {
    write_assets();
    start_workshop("--record", scratch_path("run.replay"));
    turn_every_knob();
    assert_int_equal(rig_finish(), 0);
    start_workshop("--replay", scratch_path("run.replay"));
    rig_tap("F2");
    rig_frames(40);
    click_slider("speed", 1);
    assert_string_equal(value_shown("speed"), "0.12");
    rig_tap("F10");
    assert_knobs_turned();
}

TEST(kept_values_come_back_enter_the_recording_and_can_be_reset) {
    write_assets();
    start_workshop(NULL);
    turn_every_knob();
    rig_click("Keep");
    assert_contains(rig.log, "Knobs: .speed = 0.12f, .count = 7, .on = true, .mood = CROSS, .drift.y = -6, "
                             ".fine = 0.3, .small[1] = 255\n");
    assert_int_equal(rig_finish(), 0);
    assert_null(strstr(scratch_read(KEPT, NULL), "drift.x"));

    start_workshop("--record", scratch_path("run.replay"));
    rig_frames(1);
    assert_knobs_turned();
    assert_contains(rig.log, "the tuning that you kept");
    rig_tap("F2");
    rig_click("Reset");
    rig_click("Keep");
    assert_int_equal(knobs()->count, 3);
    finish_and_verify(&workshop_app, "run.replay");

    start_workshop(NULL);
    rig_frames(1);
    assert_int_equal(knobs()->count, 3);
    assert_string_equal(rig.log, "");
}

TEST(a_file_of_version_1_opens_and_a_scripted_run_does_without_it) {
    write_assets();
    scratch_write(
        KEPT, "\xef\xbb\xbf{\"format\": \"coyote-tuning\", \"version\": 1,\r\n"
              "\"values\": {\"Gone\": {\"x\": 1}, \"Knobs\": {\"count\": 5, \"gone\": 2, \"drift.x\": 4}}}");
    start_workshop(NULL);
    rig_frames(1);
    assert_int_equal(knobs()->count, 5);
    assert_near(knobs()->drift.x, 4, 0);
    assert_int_equal(rig_finish(), 0);
    start_workshop("--input", scratch_write("keys.txt", "0 move 1 0"));
    rig_frames(1);
    assert_int_equal(knobs()->count, 3);
}

TEST(a_singleton_that_does_not_fit_is_named_and_its_file_is_kept) {
    write_assets();
    scratch_write(KEPT, "{\"format\": \"coyote-tuning\", \"version\": 1,\n"
                        "\"values\": {\"Knobs\": {\"speed\": 2, \"count\": \"many\"}}}");
    start_workshop(NULL);
    rig_frames(1);
    assert_near(knobs()->speed, 0, 0);
    assert_contains(rig.log, "tuning.json:2:");
    assert_contains(scratch_list("stored"), "tuning.json.old-");
    assert_int_equal(rig_finish(), 0);
}

RUN_TESTS(cmocka_unit_test(every_kind_of_number_is_edited_and_the_recording_verifies),
          cmocka_unit_test(edits_in_a_pause_wait_for_the_next_step_and_enter_as_one),
          cmocka_unit_test(an_edit_outlasts_a_rewind_to_before_it),
          cmocka_unit_test(a_replay_shows_its_values_and_cannot_be_edited),
          cmocka_unit_test(kept_values_come_back_enter_the_recording_and_can_be_reset),
          cmocka_unit_test(a_file_of_version_1_opens_and_a_scripted_run_does_without_it),
          cmocka_unit_test(a_singleton_that_does_not_fit_is_named_and_its_file_is_kept))
