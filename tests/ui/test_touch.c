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

typedef struct phone {
    stage scene;
    cy_world* world;
    cy_controls* controls;
    cy_touch* touch;
} phone;

static void draw(phone* device, bool active) {
    cy_ui_frame frame = stage_begin(&device->scene);
    cy_touch_draw(device->touch, &frame, active);
    cy_canvas_end(device->scene.canvas);
}

static void open_phone(phone* device, const cy_game* game, float width, float height) {
    stage_open(&device->scene, width, height, NULL);
    device->world = cy_world_create(&(cy_world_def){.game = game}, NULL);
    assert_non_null(device->world);
    device->controls = cy_controls_create(device->world);
    device->touch =
        cy_touch_create(&device->scene.meter.allocator, cy_world_game(device->world), device->controls);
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
    cy_rect rect = {0};
    assert_true(cy_touch_find(device->touch, action, &rect));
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

static void assert_usable(const cy_game* game, cy_vec2 window) {
    phone device;
    open_phone(&device, game, window.x, window.y);
    cy_rect view = cy_touch_view_area(device.touch, window, cy_vec(360, 540), 60, 50);
    cy_rect rects[CY_MAX_ACTIONS];
    for (int i = 0; game->actions[i].touch; i++) {
        cy_rect* rect = &rects[i];
        assert_true(cy_touch_find(device.touch, game->actions[i].name, rect));
        assert_true(rect->width >= 64 && rect->height >= 64 && rect->x >= 0 && rect->y >= 0);
        assert_true(rect->x + rect->width <= window.x && rect->y + rect->height <= window.y);
        assert_true(game != &shooter || window.x > window.y || game->actions[i].app_only ||
                    !cy_rect_overlaps(*rect, view));
        for (int other = 0; other < i; other++) {
            assert_false(cy_rect_overlaps(*rect, rects[other]));
        }
    }
    close_phone(&device);
}

TEST(controls_are_large_apart_and_inside_any_phone) {
    const cy_vec2 windows[] = {{390, 844}, {844, 390}, {390, 664}, {360, 640}, {640, 360}, {1024, 1366}};
    for (size_t i = 0; i < sizeof windows / sizeof *windows; i++) {
        assert_usable(&shooter, windows[i]);
        assert_usable(&runner, windows[i]);
        assert_usable(&twin, windows[i]);
    }
}

RUN_TESTS(cmocka_unit_test(three_fingers_work_together_and_lift_apart),
          cmocka_unit_test(a_thumb_rolls_between_buttons_and_two_share_one),
          cmocka_unit_test(a_tap_between_steps_is_seen_once),
          cmocka_unit_test(cancelling_pausing_and_hiding_let_go),
          cmocka_unit_test(a_stick_is_gradual_and_a_rocker_is_not),
          cmocka_unit_test(controls_are_large_apart_and_inside_any_phone))
