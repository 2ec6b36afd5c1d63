// From a window's events to what the rules read.
#include "support/rig.h"
#include "toy.h"

#define MILLISECOND INT64_C(1000000)

static cy_app* start_toy(void) {
    cy_app_def def = toy_app();
    scratch_clear();
    return rig_start(&def, NULL, "--record", scratch_path("run.replay"));
}

static void finish_and_verify(void) {
    cy_app_def def = toy_app();
    assert_int_equal(rig_finish(), 0);
    assert_int_equal(rig_run(&def, "--headless", "--replay", scratch_path("run.replay")), 0);
}

static void push_stick(int64_t pad, cy_pad_axis axis, float value) {
    rig_send((cy_host_event){CY_HOST_PAD_AXIS, (int)axis, .value = value, .device = pad});
    rig_frames(1);
}

static void plug(int64_t pad, bool in) {
    rig_send((cy_host_event){CY_HOST_PAD, .down = in, .device = pad});
    rig_frames(1);
}

TEST(keys_drive_their_own_players_and_opposites_cancel) {
    const Tally* tally = tally_of(start_toy());
    rig_key("D", true);
    rig_key("Up", true);
    rig_key("Q", true);
    rig_frames(1);
    assert_true(tally->move[0].x == 1 && tally->move[0].y == 0);
    assert_true(tally->move[1].x == 0 && tally->move[1].y == -1);
    assert_true(tally->turn == -1);
    rig_key("A", true);
    rig_key("Right", true);
    rig_frames(1);
    assert_true(tally->move[0].x == 0);
    assert_near(cy_vec_length(tally->move[1]), 1, 1e-6);
    finish_and_verify();
}

TEST(two_inputs_of_one_button_are_one_press_and_repeats_are_none) {
    const Tally* tally = tally_of(start_toy());
    rig_key("Space", true);
    rig_frames(1);
    rig_send((cy_host_event){CY_HOST_MOUSE_BUTTON, CY_MOUSE_LEFT, true});
    rig_send((cy_host_event){CY_HOST_KEY, CY_KEY_SPACE, true, .repeat = true});
    rig_key("Space", false);
    rig_frames(2);
    assert_int_equal(tally->presses[0], 1);
    assert_int_equal(tally->releases[0], 0);
    rig_tap("ShiftRight");
    rig_tap("ShiftLeft");
    assert_int_equal(tally->dashes, 2);
    finish_and_verify();
}

TEST(a_tap_is_seen_once_in_frames_that_run_no_step_or_three) {
    cy_app* app = start_toy();
    const Tally* tally = tally_of(app);
    rig_key("Space", true);
    rig_frame(MILLISECOND);
    rig_key("Space", false);
    rig_frame(MILLISECOND);
    assert_int_equal(cy_steps(cy_app_world(app)), 0);
    rig_frames(2);
    assert_true(tally->presses[0] == 1 && tally->releases[0] == 1);

    rig_key("Space", true);
    rig_key("Space", false);
    rig_frame(50 * MILLISECOND);
    assert_int_equal(cy_steps(cy_app_world(app)), 5);
    assert_true(tally->presses[0] == 2 && tally->releases[0] == 2);
    finish_and_verify();
}

TEST(losing_the_focus_pauses_and_gives_one_release_which_the_replay_has) {
    cy_app* app = start_toy();
    rig_key("Space", true);
    rig_frames(3);
    rig_send((cy_host_event){CY_HOST_FOCUS, .down = false});
    rig_frames(5);
    rig_send((cy_host_event){CY_HOST_FOCUS, .down = true});
    rig_frames(5);
    assert_true(cy_app_is_paused(app));
    assert_int_equal(cy_steps(cy_app_world(app)), 3);
    rig_tap("P");
    rig_frames(10);
    assert_true(tally_of(app)->releases[0] == 1 && tally_of(app)->held_steps == 3);
    assert_contains(rig_report(CY_REPORT_REPLAY), "\"input\": [0,1,1,0,3,1,0,0]");
    finish_and_verify();
}

static bool is_past_countdown(const cy_world* world) {
    return cy_steps(world) >= 20;
}

TEST(losing_the_focus_in_a_countdown_pauses_when_play_starts) {
    cy_app_def def = toy_app();
    def.can_pause = is_past_countdown;
    for (int comes_back = 0; comes_back < 2; comes_back++) {
        cy_app* app = rig_start(&def, NULL, "--play");
        rig_send((cy_host_event){CY_HOST_FOCUS, .down = false});
        rig_frames(5);
        rig_send((cy_host_event){CY_HOST_FOCUS, .down = comes_back});
        rig_frames(45);
        assert_int_equal(cy_app_is_paused(app), !comes_back);
        assert_int_equal(cy_steps(cy_app_world(app)), comes_back ? 50 : 20);
        assert_int_equal(rig_finish(), 0);
    }
}

TEST(presses_in_the_pause_menu_never_reach_the_game) {
    cy_app* app = start_toy();
    rig_tap("Escape");
    assert_true(cy_app_is_paused(app));
    rig_tap("ShiftLeft");
    rig_key("E", true);
    rig_key("Space", true); // on Resume
    rig_frames(6);
    assert_false(cy_app_is_paused(app));
    rig_key("Space", false);
    rig_frames(2);
    const Tally* tally = tally_of(app);
    assert_true(tally->presses[0] == 0 && tally->releases[0] == 0 && tally->dashes == 0 && tally->turn == 0);
    rig_tap("Space");
    assert_int_equal(tally->presses[0], 1);
    finish_and_verify();
}

static void count_map_presses(cy_app* app, cy_ui* ui) {
    (void)ui;
    *(int*)cy_app_memory(app) += cy_app_pressed(app, "map") + cy_app_pressed(app, "jump");
}

TEST(an_app_only_action_is_heard_once_and_is_not_recorded) {
    cy_app_def def = toy_app();
    def.ui = count_map_presses;
    def.memory_size = sizeof(int);
    cy_app* app = rig_start(&def, NULL, "--record", scratch_path("run.replay"));
    rig_key("M", true);
    rig_frames(5);
    assert_contains(rig_report(CY_REPORT_REPLAY), "\"input\": []");
    rig_tap("Space");
    assert_int_equal(*(int*)cy_app_memory(app), 1);
    finish_and_verify();
}

TEST(the_pointer_agrees_with_the_picture_at_every_pixel_ratio) {
    const Tally* tally = tally_of(start_toy());
    const float ratios[] = {1, 1.25f, 2};
    for (size_t i = 0; i < CY_COUNT(ratios); i++) {
        // The view is doubled, with bars of 40 points above and below.
        rig.size = (cy_window_size){(int)(1280 * ratios[i]), (int)(800 * ratios[i]), {1280, 800}};
        rig_frames(1);
        rig_send((cy_host_event){CY_HOST_MOUSE_MOVE, .position = {200 + 2 * (float)i, 140}});
        rig_frames(1);
        assert_near(tally->aim.x, 100 + (double)i, 0.01);
        assert_near(tally->aim.y, 50, 0.01);
    }
    finish_and_verify();
}

TEST(keys_go_by_position_and_are_labelled_by_the_layout) {
    cy_app* app = start_toy();
    assert_string_equal(cy_app_action_label(app, 0, "move").text, "WASD");
    rig.is_azerty = true;
    assert_string_equal(cy_app_action_label(app, 0, "move").text, "ZQSD");
    assert_string_equal(cy_app_action_label(app, 0, "turn").text, "A/E");
    assert_string_equal(cy_app_action_label(app, 1, "move").text, "Arrows");
    assert_string_equal(cy_app_action_label(app, 0, "nothing").text, "");
    rig_key("W", true);
    rig_frames(1);
    assert_true(tally_of(app)->move[0].y == -1);
    finish_and_verify();
}

TEST(each_pad_drives_a_player_and_unplugging_releases) {
    cy_app* app = start_toy();
    const Tally* tally = tally_of(app);
    plug(7, true);
    plug(9, true);
    assert_true(cy_app_pad_count(app, 0) == 1 && cy_app_pad_count(app, 1) == 1);
    rig_send((cy_host_event){CY_HOST_PAD_BUTTON, CY_PAD_A, true, .device = 9});
    push_stick(7, CY_PAD_LEFT_Y, -1);
    assert_true(tally->presses[0] == 0 && tally->presses[1] == 1);
    assert_true(tally->move[0].y == -1 && tally->move[1].y == 0);
    assert_string_equal(cy_app_action_label(app, 0, "move").text, "Left stick");

    plug(7, false);
    plug(9, false);
    assert_true(tally->releases[1] == 1 && tally->move[0].y == 0);
    assert_string_equal(cy_app_action_label(app, 0, "move").text, "WASD");
    plug(11, true);
    assert_int_equal(cy_app_pad_count(app, 0), 1);
    finish_and_verify();
}

TEST(a_stick_has_a_rescaled_dead_zone_and_a_trigger_is_a_button) {
    const Tally* tally = tally_of(start_toy());
    plug(1, true);
    const float pushes[][2] = {{0.14f, 0}, {-0.15f, 0}, {0.575f, 0.5f}, {-0.575f, -0.5f}, {1, 1}, {0, 0}};
    for (size_t i = 0; i < CY_COUNT(pushes); i++) {
        push_stick(1, CY_PAD_RIGHT_X, pushes[i][0]);
        assert_true(tally->turn == pushes[i][1]);
    }
    push_stick(1, CY_PAD_RIGHT_TRIGGER, 0.3f);
    assert_int_equal(tally->dashes, 0);
    push_stick(1, CY_PAD_RIGHT_TRIGGER, 0.9f);
    push_stick(1, CY_PAD_RIGHT_TRIGGER, 1);
    assert_int_equal(tally->dashes, 1);
    finish_and_verify();
}

TEST(a_stick_keeps_a_shallow_angle_and_does_not_creep_along_a_single_axis) {
    const Tally* tally = tally_of(start_toy());
    plug(1, true);
    const cy_vec2 pushes[] = {{0.8f, 0.1f}, {-0.05f, 0.5f}, {0.12f, -0.12f}, {1, 0.1f}};
    for (size_t i = 0; i < CY_COUNT(pushes); i++) {
        push_stick(1, CY_PAD_LEFT_X, pushes[i].x);
        push_stick(1, CY_PAD_LEFT_Y, pushes[i].y);
        float length = cy_vec_length(pushes[i]);
        float strength = cy_min((length - 0.15f) / 0.85f, 1);
        assert_near(tally->move[0].x, pushes[i].x / length * strength, 0.005);
        assert_near(tally->move[0].y, pushes[i].y / length * strength, 0.005);
    }
    push_stick(1, CY_PAD_LEFT_X, 0.1f);
    assert_true(tally->move[0].x == 0 && tally->move[0].y == 0);
    push_stick(1, CY_PAD_RIGHT_Y, 1);
    push_stick(1, CY_PAD_RIGHT_X, 0.1f);
    assert_true(tally->turn == 0);
    finish_and_verify();
}

TEST(a_pad_works_the_menus) {
    cy_app* app = start_toy();
    plug(1, true);
    rig_tap_pad(1, CY_PAD_START);
    assert_string_equal(cy_ui_focused(app->view.ui), "Resume");
    push_stick(1, CY_PAD_LEFT_Y, 0.9f);
    push_stick(1, CY_PAD_LEFT_Y, 1);
    push_stick(1, CY_PAD_LEFT_Y, 0);
    assert_string_equal(cy_ui_focused(app->view.ui), "Settings");
    rig_tap_pad(1, CY_PAD_A);
    assert_true(cy_app_is_showing_settings(app));

    rig_send((cy_host_event){CY_HOST_PAD_BUTTON, CY_PAD_LEFT, true, .device = 1});
    rig_frames(10);
    assert_near(cy_app_settings(app)->master_volume, 0.95, 1e-6);
    rig_frames(50);
    assert_true(cy_app_settings(app)->master_volume < 0.8f);
    rig_send((cy_host_event){CY_HOST_PAD_BUTTON, CY_PAD_LEFT, false, .device = 1});

    rig_tap_pad(1, CY_PAD_B);
    assert_true(!cy_app_is_showing_settings(app) && cy_app_is_paused(app));
    rig_tap_pad(1, CY_PAD_B);
    rig_frames(2);
    assert_false(cy_app_is_paused(app));
    assert_int_equal(tally_of(app)->presses[0], 0);
    finish_and_verify();
}

static void touch_jump(const cy_app* app) {
    rig_send((cy_host_event){CY_HOST_TOUCH, .down = false, .device = 4});
    rig_frames(1);
    const cy_touch_control* control = cy_touch_find(app->view.touch, 0, "jump");
    assert_non_null(control);
    cy_rect rect = control->rect;
    cy_vec2 middle = {rect.x + rect.width / 2, rect.y + rect.height / 2};
    rig_send((cy_host_event){CY_HOST_TOUCH, .down = true, .position = middle, .device = 5});
    rig_send((cy_host_event){CY_HOST_TOUCH, .down = false, .position = middle, .device = 5});
    rig_frames(2);
}

TEST(rebinding_a_key_leaves_touch_pads_the_autopilot_and_old_replays_working) {
    cy_app* app = start_toy();
    const Tally* tally = tally_of(app);
    cy_app_listen(app, &(cy_binding){.action = "jump"});
    rig_tap("J");
    assert_null(cy_app_listening(app));
    assert_ok(cy_app_bind(app, &(cy_binding){.action = "jump", .slot = 1}, NULL, NULL));
    rig_tap("Space");
    assert_int_equal(tally->presses[0], 0);
    rig_tap("J");
    plug(1, true);
    rig_tap_pad(1, CY_PAD_A);
    touch_jump(app);
    assert_int_equal(tally->presses[0], 3);
    cy_app_autopilot(app, true);
    rig_frames(40);
    assert_int_equal(tally->presses[0], 4);
    finish_and_verify();

    cy_app_def def = toy_app();
    app = rig_start(&def, NULL, "--replay", FIXTURES "/version-1.replay");
    assert_string_equal(cy_app_action_label(app, 0, "jump").text, "J");
    rig_frames(200);
    assert_contains(rig.log, "it played as it was recorded");
    assert_int_equal(rig_finish(), 0);
}

TEST(conflicts_are_listed_and_allowed_and_a_reset_undoes_them) {
    cy_app* app = start_toy();
    cy_binding jump = {.action = "jump"}, found[2];
    assert_int_equal(cy_app_conflicts(app, &jump, found, 2), 0);
    assert_int_equal(cy_app_conflicts(app, &(cy_binding){.action = "jump", .device = CY_DEVICE_PAD}, NULL, 0),
                     0);
    assert_ok(cy_app_bind(app, &jump, "ShiftLeft", NULL));
    assert_int_equal(cy_app_conflicts(app, &jump, found, 2), 1);
    assert_string_equal(found[0].action, "dash");
    rig_tap("ShiftLeft");
    assert_true(tally_of(app)->presses[0] == 1 && tally_of(app)->dashes == 1);

    assert_result(cy_app_bind(app, &jump, "pad:A", NULL), CY_INPUT_INVALID);
    assert_result(cy_app_bind(app, &jump, "Spacebar", NULL), CY_INPUT_INVALID);
    assert_result(cy_app_bind(app, &(cy_binding){.action = "move"}, "W", NULL), CY_NOT_FOUND);
    cy_app_listen(app, &jump);
    rig_tap("Escape");
    assert_false(cy_app_listening(app) || cy_app_is_paused(app));
    assert_string_equal(cy_app_binding_label(app, &jump).text, "ShiftLeft");
    cy_app_reset_bindings(app);
    assert_string_equal(cy_app_binding_label(app, &jump).text, "Space");
    finish_and_verify();
}

TEST(a_bad_binding_stops_the_start_and_is_named) {
    const char* const cases[][2] = {
        {"WASD, Arows", "\"move\" is bound to \"Arows\", which names no key"},
        {"A/D", "a 2D axis takes four"},
        {"W/A/S/pad:A", "of one device"},
        {"W/A/S/D/E/F", "a 2D axis takes four"},
        {"WASD,WASD,WASD,WASD,WASD,WASD,IJKL", "\"IJKL\", but its slots for that device are full"},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        cy_game game = toy_game;
        game.actions[0].bind = cases[i][0];
        assert_int_equal(rig_run(&(cy_app_def){.game = &game}, "--headless", "--steps", "1"), 1);
        assert_contains(rig.log, cases[i][1]);
    }
}

RUN_TESTS(cmocka_unit_test(keys_drive_their_own_players_and_opposites_cancel),
          cmocka_unit_test(two_inputs_of_one_button_are_one_press_and_repeats_are_none),
          cmocka_unit_test(a_tap_is_seen_once_in_frames_that_run_no_step_or_three),
          cmocka_unit_test(losing_the_focus_pauses_and_gives_one_release_which_the_replay_has),
          cmocka_unit_test(losing_the_focus_in_a_countdown_pauses_when_play_starts),
          cmocka_unit_test(presses_in_the_pause_menu_never_reach_the_game),
          cmocka_unit_test(an_app_only_action_is_heard_once_and_is_not_recorded),
          cmocka_unit_test(the_pointer_agrees_with_the_picture_at_every_pixel_ratio),
          cmocka_unit_test(keys_go_by_position_and_are_labelled_by_the_layout),
          cmocka_unit_test(each_pad_drives_a_player_and_unplugging_releases),
          cmocka_unit_test(a_stick_has_a_rescaled_dead_zone_and_a_trigger_is_a_button),
          cmocka_unit_test(a_stick_keeps_a_shallow_angle_and_does_not_creep_along_a_single_axis),
          cmocka_unit_test(a_pad_works_the_menus),
          cmocka_unit_test(rebinding_a_key_leaves_touch_pads_the_autopilot_and_old_replays_working),
          cmocka_unit_test(conflicts_are_listed_and_allowed_and_a_reset_undoes_them),
          cmocka_unit_test(a_bad_binding_stops_the_start_and_is_named))
