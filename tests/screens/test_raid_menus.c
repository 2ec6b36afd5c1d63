#include "screens/player.h"

#define SIZE "--size", "360x654"

static int best_score(const cy_app* app) {
    return cy_singleton(cy_app_world(app), Record)->best_score;
}

static cy_vec2 player_position(const cy_app* app) {
    return cy_get(cy_app_world(app), raid_of(app)->player, cy_transform)->position;
}

static void run_steps(cy_app* app, int count) {
    for (int i = 0; i < count; i++) {
        assert_true(cy_app_step(app));
    }
    run_frames(1);
}

static void run_to_the_end(cy_app* app) {
    while (raid_of(app)->status == RAID_PLAYING) {
        assert_true(cy_app_step(app));
    }
    run_frames(1);
}

static void watch_then_play(cy_app* app) {
    keep_frame("menu");
    click_widget("Watch autopilot");
    run_to_the_end(app);
    assert_int_equal(raid_of(app)->status, RAID_WON);
    assert_int_equal(raid_of(app)->score, 3420);
    assert_int_equal(best_score(app), 0);
    run_steps(app, RAID_STEP_RATE);
    assert_focus("Your turn");
    tap_key("Return");
    assert_false(cy_app_is_autopilot(app));
    assert_int_equal(raid_of(app)->score, 0);

    // A ship that only fires straight up scores a little, and loses.
    set_key("space", true);
    run_to_the_end(app);
    set_key("space", false);
    assert_int_equal(raid_of(app)->status, RAID_LOST);
    tap_key("space");
    assert_int_equal(raid_of(app)->status, RAID_LOST);
    run_steps(app, RAID_STEP_RATE);
    keep_frame("lost");
    assert_true(is_shown("New best score"));
    assert_in_range(best_score(app), 100, 3419);
    assert_int_equal(best_score(app), raid_of(app)->score);
    tap_key("Escape");
    assert_focus("Start mission");
}

static void find_the_record(cy_app* app) {
    assert_in_range(best_score(app), 100, 3419);
}

TEST(the_autopilot_wins_and_only_the_players_score_is_kept) {
    scratch_clear();
    play(watch_then_play, SIZE, "--record", scratch_path("run.json"));
    play(find_the_record, SIZE);
    assert_status(run_program(RAID_PROGRAM, "--headless", "--replay", "run.json"), 0);
}

static void use_the_toolbar(cy_app* app) {
    const cy_world* world = cy_app_world(app);
    tap_key("space");
    assert_string_equal(cy_scene_name(world), "mission");
    assert_int_equal(cy_count(world, Unit), 1); // the press that started it fired nothing
    run_steps(app, 200);
    click_widget("Pause");
    int64_t steps = cy_steps(world);
    run_frames(5);
    assert_int_equal(cy_steps(world), steps);
    keep_frame("paused");
    click_widget("pause");
    assert_true(cy_steps(world) > steps);

    // A click leaves the keys with the game: Space fires, and does not press the button again.
    click_widget("Restart");
    assert_true(raid_of(app)->elapsed < 100);
    cy_actor player = raid_of(app)->player;
    tap_key("space");
    assert_true(raid_of(app)->player == player && cy_count(world, Unit) >= 3);
    click_widget("Menu");
    assert_focus("Start mission");
}

TEST(the_buttons_below_the_field_pause_restart_and_leave) {
    scratch_clear();
    play(use_the_toolbar, SIZE);
}

static void use_fingers(cy_app* app) {
    const cy_world* world = cy_app_world(app);
    keep_frame(cy_app_size(app).width < 500 ? "upright-menu" : "sideways-menu");
    tap_widget("Start mission");
    assert_string_equal(cy_scene_name(world), "mission");
    run_frames(1);
    set_finger(1, touch_point("move", -0.7f), true);
    set_finger(2, touch_point("fire", 0), true);
    set_finger(3, touch_point("sprint", 0), true);
    float before = player_position(app).x;
    run_frames(3);
    assert_near(before - player_position(app).x, 440 * 3 / 60.0, 0.01);
    assert_true(cy_count(world, Unit) >= 3);
    keep_frame(cy_app_size(app).width < 500 ? "upright" : "sideways");
    set_finger(4, touch_point("pause", 0), true);
    set_finger(4, touch_point("pause", 0), false);
    assert_true(cy_app_is_paused(app));
    tap_widget("Resume");
    assert_false(cy_app_is_paused(app) || cy_held(world, 0, "fire"));
}

TEST(fingers_start_steer_fire_dash_and_pause_on_a_phone) {
    scratch_clear();
    play(use_fingers, "--size", "390x844");
    play(use_fingers, "--size", "844x390");
}

RUN_TESTS(cmocka_unit_test(the_autopilot_wins_and_only_the_players_score_is_kept),
          cmocka_unit_test(the_buttons_below_the_field_pause_restart_and_leave),
          cmocka_unit_test(fingers_start_steer_fire_dash_and_pause_on_a_phone))
