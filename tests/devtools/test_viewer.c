// Watching a replay: its timeline, keys and taking over.
#include "driving.h"

enum {
    LENGTH = 1800
};

// The ball goes right by one in every step, so its place says which step is on show.
static void record_replay(void) {
    write_assets();
    assert_status(run_program(WORKSHOP, "--headless", "--steps", "1800", "--input",
                              scratch_write("keys.txt", "0 move 1 0\n"), "--record", "run.replay"),
                  0);
}

static void await_index(void) {
    while (tools()->travel.scout.world) {
        rig_frame(0);
    }
}

static void assert_at(int64_t step) {
    assert_int_equal(step_now(), step);
    assert_near(ball_position().x, BALL_START.x + (float)step, 0);
}

TEST(the_timeline_and_the_arrows_seek_both_ways) {
    record_replay();
    start_workshop("--replay", scratch_path("run.replay"));
    await_index();
    rig_tap("Space");
    assert_string_equal(value_shown("Timeline"), "0:30.0");
    click_slider("Timeline", 0.75f);
    assert_at(1350);
    rig_tap("Left");
    assert_at(1050);
    click_slider("Timeline", 0.1f);
    assert_at(180);
    rig_tap("Right");
    assert_at(480);
    rig_tap("F9");
    assert_at(481);
    rig_tap("Left");
    rig_tap("Left");
    assert_at(0);
}

TEST(it_plays_fast_waits_at_its_end_and_starts_again) {
    record_replay();
    start_workshop("--replay", scratch_path("run.replay"));
    rig_click("Faster");
    rig_click("Faster");
    rig_key("A", true);
    play_seconds(8);
    assert_at(LENGTH);
    assert_contains(rig.log, "The replay is over");
    rig_tap("F9");
    assert_at(LENGTH);
    rig_tap("Space");
    rig_tap("Space");
    rig_tap("Space");
    rig_frames(10);
    assert_in_range(step_now(), 30, 70);
    assert_int_equal(rig_finish(), 0);
}

TEST(the_bar_hides_while_it_plays_until_the_pointer_moves) {
    record_replay();
    start_workshop("--replay", scratch_path("run.replay"));
    assert_non_null(value_shown("Take over"));
    play_seconds(6);
    assert_null(value_shown("Take over"));
    rig_send((cy_host_event){CY_HOST_MOUSE_MOVE, .position = {5, 5}});
    rig_frames(1);
    assert_non_null(value_shown("Take over"));
}

TEST(taking_over_records_the_replays_start_and_the_players_ending) {
    record_replay();
    start_workshop("--replay", scratch_path("run.replay"), "--record", scratch_path("mine.replay"));
    await_index();
    rig_tap("Space");
    click_slider("Timeline", 0.5f);
    rig_click("Take over");
    rig_key("Left", true);
    rig_frames(100);
    assert_false(cy_app_is_replaying(app));
    assert_near(ball_position().x, BALL_START.x + 900 - 100, 0);

    // The replay's own snapshots of these steps are gone.
    rig_tap("F7");
    assert_near(ball_position().x, BALL_START.x + 900 - 99, 0);
    finish_and_verify(&workshop_app, "mine.replay");
}

TEST(seeking_past_a_wrong_step_fails_as_playing_it_would) {
    record_replay();
    char* text = strdup(scratch_read("run.replay", NULL));
    char* push = strstr(text, "256");
    assert_non_null(push);
    push[0] = '1';
    scratch_write("run.replay", text);
    free(text);
    start_workshop("--replay", scratch_path("run.replay"));
    await_index();
    assert_string_equal(rig.log, "");
    click_slider("Timeline", 0.9f);
    assert_int_equal(rig_finish(), 1);
    assert_contains(rig.log, "run.replay");
    assert_contains(rig.log, "step 60");
}

RUN_TESTS(cmocka_unit_test(the_timeline_and_the_arrows_seek_both_ways),
          cmocka_unit_test(it_plays_fast_waits_at_its_end_and_starts_again),
          cmocka_unit_test(the_bar_hides_while_it_plays_until_the_pointer_moves),
          cmocka_unit_test(taking_over_records_the_replays_start_and_the_players_ending),
          cmocka_unit_test(seeking_past_a_wrong_step_fails_as_playing_it_would))
