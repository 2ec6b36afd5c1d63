#include "screens/player.h"

#define SIZE "--size", "480x640"
#define PAD(name) SDL_CONTROLLER_BUTTON_##name

static bool is_held(const cy_app* app, const char* action) {
    return cy_held(cy_app_world(app), 0, action);
}

static bool key_drives(const cy_app* app, const char* key, const char* action) {
    set_key(key, true);
    bool held = is_held(app, action);
    set_key(key, false);
    assert_false(is_held(app, action));
    return held;
}

static bool button_drives(const cy_app* app, SDL_GameControllerButton button, const char* action) {
    set_pad_button(button, true);
    bool held = is_held(app, action);
    set_pad_button(button, false);
    return held;
}

static void open_controls(void) {
    tap_key("Escape");
    click_widget("Settings");
    click_widget("Controls");
}

static void back_to_play(const cy_app* app) {
    tap_key("Escape");
    assert_focus("Controls");
    tap_key("Escape");
    assert_focus("Settings");
    tap_key("Escape");
    assert_false(cy_app_is_paused(app));
}

static void rebind(const char* slot, const char* key) {
    click_widget(slot);
    assert_true(is_shown("Press a key or mouse button."));
    tap_key(key);
    assert_false(is_shown("Press a key or mouse button."));
}

static void move_fire_to_f(cy_app* app) {
    plug_pad();
    assert_true(key_drives(app, "space", "fire"));
    open_controls();
    rebind("Fire 1", "f");
    assert_focus("F");
    back_to_play(app);
    assert_true(key_drives(app, "f", "fire"));
    assert_false(key_drives(app, "space", "fire"));
    assert_true(button_drives(app, PAD(A), "fire"));
    set_finger(1, cy_vec(5, 200), true);
    set_finger(2, touch_point("fire", 0), true);
    assert_true(is_held(app, "fire"));
}

static void find_fire_on_f(cy_app* app) {
    assert_true(key_drives(app, "f", "fire"));
    assert_false(key_drives(app, "space", "fire"));
}

static void fire_with_space(cy_app* app) {
    set_key("space", true);
    run_frames(10);
    set_key("space", false);
    assert_true(cy_count(cy_app_world(app), Unit) > 1);
}

static const program_result* run_headless(const char* flag, const char* value) {
    const program_result* run =
        run_program(RAID_PROGRAM, "--headless", "--storage", "stored", "--state", "-", flag, value);
    assert_status(run, 0);
    return run;
}

TEST(rebinding_a_key_lasts_and_leaves_pads_touch_the_autopilot_and_old_replays_working) {
    scratch_clear();
    play(fire_with_space, SIZE, "--play", "--record", scratch_path("old.json"));
    play(move_fire_to_f, SIZE, "--play");
    play(find_fire_on_f, SIZE, "--play");
    assert_contains(run_headless("--replay", "old.json")->output, "PLAYER_SHOT");
    const char* won = run_headless("--autopilot", NULL)->output;
    assert_int_equal(json_number_at(won, "step"), 2707);
    assert_int_equal(json_number_at(won, "game.score"), 3420);
}

static void clash_clear_and_reset(cy_app* app) {
    open_controls();
    rebind("Fire 2", "w");
    assert_true(is_shown("W is also Move up") && is_shown("W is also Fire"));
    keep_frame("controls");
    rebind("Fire 1", "Escape");
    assert_focus("Space");
    rebind("Fire 1", "Delete");
    assert_focus("+");
    back_to_play(app);
    set_key("w", true);
    assert_true(is_held(app, "fire") && cy_axis2(cy_app_world(app), 0, "move").y == -1);
    set_key("w", false);
    assert_false(key_drives(app, "space", "fire"));

    open_controls();
    click_widget("Reset all");
    assert_false(is_shown("W is also Fire"));
    back_to_play(app);
    assert_true(key_drives(app, "space", "fire"));
    assert_false(key_drives(app, "w", "fire"));
}

TEST(a_conflict_is_shown_and_allowed_and_a_reset_undoes_it) {
    scratch_clear();
    play(clash_clear_and_reset, "--size", "520x680", "--play");
}

static void walk_to(const cy_app* app, SDL_GameControllerButton direction, const char* label) {
    for (int i = 0; i < 12 && strcmp(cy_ui_focused(app->view.ui), label) != 0; i++) {
        tap_pad_button(direction);
    }
    assert_focus(label);
}

static void use_only_the_pad(cy_app* app) {
    plug_pad();
    tap_pad_button(PAD(START));
    set_pad_axis(SDL_CONTROLLER_AXIS_LEFTY, 1);
    set_pad_axis(SDL_CONTROLLER_AXIS_LEFTY, 0);
    assert_focus("Restart");
    walk_to(app, PAD(DPAD_DOWN), "Settings");
    tap_pad_button(PAD(A));
    assert_focus("Volume");
    float volume = cy_app_settings(app)->master_volume;
    tap_pad_button(PAD(DPAD_LEFT));
    assert_near(cy_app_settings(app)->master_volume, volume - 0.05, 1e-4);
    walk_to(app, PAD(DPAD_DOWN), "Reduced motion");
    tap_pad_button(PAD(A));
    keep_frame("settings");
    walk_to(app, PAD(DPAD_DOWN), "Controls");
    tap_pad_button(PAD(A));
    assert_focus("Device");
    tap_pad_button(PAD(DPAD_RIGHT));
    tap_pad_button(PAD(DPAD_DOWN));
    walk_to(app, PAD(DPAD_LEFT), "L stick up");
    walk_to(app, PAD(DPAD_DOWN), "A");
    tap_pad_button(PAD(A));
    keep_frame("listening");
    // B is the menus' way back, and here it must be heard as a binding and nothing else.
    tap_pad_button(PAD(B));
    assert_focus("B");
    keep_frame("pad");
    tap_pad_button(PAD(B));
    tap_pad_button(PAD(B));
    tap_pad_button(PAD(START));
    assert_true(button_drives(app, PAD(B), "fire"));
    assert_false(button_drives(app, PAD(A), "fire"));
    assert_true(key_drives(app, "space", "fire"));
}

static void find_pad_settings(cy_app* app) {
    plug_pad();
    assert_true(button_drives(app, PAD(B), "fire"));
    assert_true(cy_app_settings(app)->reduced_motion);
    assert_true(cy_app_settings(app)->master_volume < 1);
}

TEST(a_gamepad_alone_changes_settings_and_rebinds_its_buttons) {
    scratch_clear();
    play(use_only_the_pad, SIZE, "--play");
    play(find_pad_settings, SIZE, "--play");
}

RUN_TESTS(cmocka_unit_test(rebinding_a_key_lasts_and_leaves_pads_touch_the_autopilot_and_old_replays_working),
          cmocka_unit_test(a_conflict_is_shown_and_allowed_and_a_reset_undoes_it),
          cmocka_unit_test(a_gamepad_alone_changes_settings_and_rebinds_its_buttons))
