#include "app/input/keymap.h"
#include "ui/stage.h"

static const cy_scene empty = {.name = "empty"};

static const cy_game shooter = {.name = "shooter",
                                .scenes = {&empty},
                                .actions = {{"move", CY_ACTION_AXIS2, .touch = "pad"},
                                            {"fire", .touch = "FIRE"},
                                            {"dash", .touch = "DASH"},
                                            {"pause", .touch = "⏸", .app_only = true},
                                            {"cheat"}}};

static const cy_game runner = {.name = "runner",
                               .scenes = {&empty},
                               .actions = {{"move", CY_ACTION_AXIS, .touch = "pad"},
                                           {"a", .touch = "A"},
                                           {"b", .touch = "B"},
                                           {"c", .touch = "C"},
                                           {"d", .touch = "D"},
                                           {"e", .touch = "E"},
                                           {"f", .touch = "F"},
                                           {"g", .touch = "G"},
                                           {"pause", .touch = "⏸", .app_only = true}}};

static const cy_game twin = {.name = "twin",
                             .scenes = {&empty},
                             .actions = {{"move", CY_ACTION_AXIS2, .touch = "stick"},
                                         {"aim", CY_ACTION_AXIS2, .touch = "stick"},
                                         {"bomb", .touch = "BOMB"},
                                         {"pause", .touch = "⏸", .app_only = true}}};

// None of these asks for a control.
static const cy_game keyed = {.name = "keyed",
                              .scenes = {&empty},
                              .actions = {{"move", CY_ACTION_AXIS2, "WASD"},
                                          {"jump", .bind = "Space", .label = "Leap"},
                                          {"block", .bind = "mouse:Right"},
                                          {"fire", .bind = "mouse:Left, F"},
                                          {"aim", CY_ACTION_POINTER, "mouse"},
                                          {"debug", .bind = "F12", .touch = ""},
                                          {"unbound"}}};

static const cy_game paddles = {.name = "paddles",
                                .players = 2,
                                .scenes = {&empty},
                                .actions = {{"move", CY_ACTION_AXIS, "W/S; Up/Down"}}};

enum {
    SECOND_PLAYER = 99 // a finger
};

typedef struct phone {
    stage scene;
    cy_world* world;
    cy_controls* controls;
    cy_touch* touch;
    cy_vec2 view_size;
    cy_rect area;
} phone;

static void draw(phone* device, bool active) {
    cy_ui_frame frame = stage_begin(&device->scene);
    device->area = cy_touch_place(device->touch, (cy_rect){0, 0, frame.window.x, frame.window.y},
                                  device->view_size, true);
    cy_touch_draw(device->touch, &frame, (cy_touch_use){active, active});
    cy_canvas_end(device->scene.canvas);
}

static void open_phone(phone* device, const cy_game* game, float width, float height) {
    stage_open(&device->scene, width, height, NULL);
    device->world = cy_world_create(&(cy_world_def){.game = game}, NULL);
    assert_non_null(device->world);
    device->controls = cy_controls_create(device->world);
    cy_keymap keymap;
    cy_touch_control thumbs[CY_MAX_TOUCH_CONTROLS];
    assert_ok(cy_keymap_create(&keymap, NULL, cy_world_game(device->world), NULL));
    device->touch = cy_touch_create(&device->scene.meter.allocator, thumbs, cy_keymap_thumbs(&keymap, thumbs),
                                    device->controls);
    cy_array_free(NULL, &keymap.controls);
    device->view_size = cy_vec(640, 360);
    assert_non_null(device->touch);
    cy_touch_show(device->touch, true);
    draw(device, true);
}

static void close_phone(phone* device) {
    cy_touch_destroy(device->touch);
    cy_controls_destroy(device->controls);
    cy_world_destroy(device->world);
    stage_close(&device->scene);
}

// `x` and `y` go from -1 to 1 across the action's control.
static bool finger(phone* device, cy_ui_event_kind kind, int64_t id, const char* action, float x, float y) {
    const cy_touch_control* control = cy_touch_find(device->touch, id == SECOND_PLAYER, action);
    assert_non_null(control);
    cy_rect rect = control->rect;
    cy_vec2 position = {rect.x + rect.width * (x + 1) / 2, rect.y + rect.height * (y + 1) / 2};
    return cy_touch_feed(device->touch,
                         &(cy_ui_event){.kind = kind, .position = position, .touch = true, .finger = id});
}

static const cy_world* step(phone* device) {
    cy_input input;
    cy_controls_take(device->controls, &input);
    assert_ok(cy_world_step(device->world, &input));
    return device->world;
}

static void assert_move(phone* device, float x, float y) {
    cy_vec2 move = cy_axis2(step(device), 0, "move");
    assert_near(move.x, x, 0.02);
    assert_near(move.y, y, 0.02);
}

TEST(three_fingers_work_together_and_lift_apart) {
    phone device;
    open_phone(&device, &shooter, 390, 844);
    assert_true(finger(&device, CY_UI_PRESS, 10, "move", 0.7f, 0.1f));
    assert_true(finger(&device, CY_UI_PRESS, 11, "fire", 0, 0));
    assert_true(finger(&device, CY_UI_PRESS, 12, "dash", 0, 0));
    assert_move(&device, 1, 0);
    assert_true(cy_pressed(device.world, 0, "fire") && cy_held(device.world, 0, "dash"));
    finger(&device, CY_UI_RELEASE, 11, "fire", 0, 0);
    finger(&device, CY_UI_MOVE, 10, "move", -3, -3);
    assert_move(&device, -0.707f, -0.707f);
    assert_true(cy_released(device.world, 0, "fire") && cy_held(device.world, 0, "dash"));
    finger(&device, CY_UI_MOVE, 10, "move", 0.05f, 0);
    assert_move(&device, 0, 0);
    close_phone(&device);
}

TEST(a_thumb_rolls_between_buttons_and_two_share_one) {
    phone device;
    open_phone(&device, &shooter, 844, 390);
    finger(&device, CY_UI_PRESS, 1, "dash", 0, 0);
    finger(&device, CY_UI_MOVE, 1, "fire", 0, 0);
    finger(&device, CY_UI_MOVE, 1, "move", 1, 0);
    finger(&device, CY_UI_PRESS, 2, "fire", 0, 0);
    finger(&device, CY_UI_RELEASE, 2, "fire", 0, 0);
    assert_move(&device, 0, 0);
    assert_true(cy_held(device.world, 0, "fire") && !cy_held(device.world, 0, "dash"));
    close_phone(&device);
}

TEST(a_tap_between_steps_is_seen_once) {
    phone device;
    open_phone(&device, &shooter, 390, 844);
    finger(&device, CY_UI_PRESS, 1, "fire", 0, 0);
    finger(&device, CY_UI_RELEASE, 1, "fire", 0, 0);
    finger(&device, CY_UI_PRESS, 1, "pause", 0, 0);
    finger(&device, CY_UI_RELEASE, 1, "pause", 0, 0);
    assert_true(cy_pressed(step(&device), 0, "fire"));
    assert_false(cy_pressed(step(&device), 0, "fire"));
    assert_string_equal(cy_touch_take_app_action(device.touch), "pause");
    assert_null(cy_touch_take_app_action(device.touch));
    close_phone(&device);
}

TEST(cancelling_pausing_and_hiding_let_go) {
    for (int way = 0; way < 3; way++) {
        phone device;
        open_phone(&device, &shooter, 390, 844);
        finger(&device, CY_UI_PRESS, 1, "fire", 0, 0);
        assert_true(cy_held(step(&device), 0, "fire"));
        if (way == 0) {
            cy_touch_feed(device.touch, &(cy_ui_event){.kind = CY_UI_CANCEL});
        } else if (way == 1) {
            draw(&device, false);
            assert_false(finger(&device, CY_UI_PRESS, 2, "fire", 0, 0));
        } else {
            cy_touch_show(device.touch, false);
        }
        assert_true(cy_released(step(&device), 0, "fire"));
        assert_false(cy_held(device.world, 0, "fire"));
        close_phone(&device);
    }
}

TEST(a_stick_is_gradual_and_a_rocker_is_not) {
    phone device;
    open_phone(&device, &twin, 844, 390);
    finger(&device, CY_UI_PRESS, 1, "move", 0, 0.375f);
    assert_move(&device, 0, 0.5f);
    finger(&device, CY_UI_MOVE, 1, "move", 3, 4);
    assert_move(&device, 0.6f, 0.8f);
    close_phone(&device);
    open_phone(&device, &runner, 390, 844);
    finger(&device, CY_UI_PRESS, 1, "move", -0.2f, 0.9f);
    assert_near(cy_axis(step(&device), 0, "move"), -1, 0);
    close_phone(&device);
}

TEST(actions_that_no_finger_could_reach_get_controls_unasked) {
    phone device;
    open_phone(&device, &keyed, 844, 390);
    assert_int_equal(cy_touch_find(device.touch, 0, "move")->kind, CY_TOUCH_STICK);
    assert_string_equal(cy_touch_find(device.touch, 0, "jump")->text, "Leap");
    const char* without[] = {"fire", "aim", "debug", "unbound"};
    for (size_t i = 0; i < CY_COUNT(without); i++) {
        assert_null(cy_touch_find(device.touch, 0, without[i]));
    }
    finger(&device, CY_UI_PRESS, 1, "block", 0, 0);
    finger(&device, CY_UI_PRESS, 2, "pause", 0, 0);
    assert_true(cy_held(step(&device), 0, "block"));
    assert_string_equal(cy_touch_take_app_action(device.touch), "pause");
    close_phone(&device);
}

TEST(two_share_a_screen_offline_and_an_axis_goes_the_way_of_its_keys) {
    phone device;
    open_phone(&device, &paddles, 844, 390);
    finger(&device, CY_UI_PRESS, 1, "move", 0.9f, -0.5f);
    finger(&device, CY_UI_PRESS, SECOND_PLAYER, "move", -0.9f, 0.5f);
    assert_near(cy_axis(step(&device), 0, "move"), -1, 0);
    assert_near(cy_axis(device.world, 1, "move"), 1, 0);
    cy_touch_place(device.touch, (cy_rect){0, 0, 844, 390}, device.view_size, false);
    assert_null(cy_touch_find(device.touch, 1, "move"));
    close_phone(&device);
}

static void assert_usable(const cy_game* game, cy_vec2 window, cy_vec2 view_size) {
    phone device;
    open_phone(&device, game, window.x, window.y);
    device.view_size = view_size;
    draw(&device, true);
    float scale = cy_min(device.area.width / view_size.x, device.area.height / view_size.y);
    assert_true(scale > 0.4f * cy_min(window.x / view_size.x, window.y / view_size.y));
    cy_rect rects[CY_MAX_ACTIONS];
    for (int i = 0; game->actions[i].touch; i++) {
        cy_rect rect = rects[i] = cy_touch_find(device.touch, 0, game->actions[i].name)->rect;
        assert_true(rect.width >= 44 && rect.height >= 44 && rect.x >= 0 && rect.y >= 0);
        assert_true(rect.x + rect.width <= window.x && rect.y + rect.height <= window.y);
        assert_false(cy_rect_overlaps(rect, device.area));
        for (int other = 0; other < i; other++) {
            assert_false(cy_rect_overlaps(rect, rects[other]));
        }
    }
    close_phone(&device);
}

TEST(controls_are_large_apart_inside_any_phone_and_clear_of_the_view) {
    const cy_vec2 windows[] = {{390, 844}, {844, 390},   {390, 664},  {360, 640},
                               {640, 360}, {1024, 1366}, {1366, 1024}};
    const cy_vec2 views[] = {{640, 360}, {360, 650}, {256, 256}};
    for (size_t i = 0; i < CY_COUNT(windows) * CY_COUNT(views); i++) {
        assert_usable(&shooter, windows[i / CY_COUNT(views)], views[i % CY_COUNT(views)]);
        assert_usable(&runner, windows[i / CY_COUNT(views)], views[i % CY_COUNT(views)]);
        assert_usable(&twin, windows[i / CY_COUNT(views)], views[i % CY_COUNT(views)]);
    }
}

RUN_TESTS(cmocka_unit_test(three_fingers_work_together_and_lift_apart),
          cmocka_unit_test(a_thumb_rolls_between_buttons_and_two_share_one),
          cmocka_unit_test(a_tap_between_steps_is_seen_once),
          cmocka_unit_test(cancelling_pausing_and_hiding_let_go),
          cmocka_unit_test(a_stick_is_gradual_and_a_rocker_is_not),
          cmocka_unit_test(actions_that_no_finger_could_reach_get_controls_unasked),
          cmocka_unit_test(two_share_a_screen_offline_and_an_axis_goes_the_way_of_its_keys),
          cmocka_unit_test(controls_are_large_apart_inside_any_phone_and_clear_of_the_view))
