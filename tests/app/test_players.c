// Taking a seat, the wheel, rumble, prompts, typing and lists, as a player meets them.
#include <coyote/binding.h>

#include "support/rig.h"

CY_STRUCT(Dials, (float, zoom), (int, notches), (cy_vec2, in_view), (cy_vec2, in_world));
CY_SINGLETON(Dials);

static struct {
    bool is_shown;
    char name[12];
    int selected, chosen;
} menu;

static void update(cy_world* world) {
    Dials* dials = cy_singleton(world, Dials);
    dials->zoom += cy_axis(world, 0, "zoom");
    dials->notches += cy_pressed(world, 0, "next");
    dials->in_view = cy_pointer(world, 0, "cursor");
    dials->in_world = cy_pointer(world, 0, "aim");
    cy_singleton(world, cy_camera)->position = cy_vec(1320, 180);
    if (cy_pressed(world, 0, "jump")) {
        cy_rumble(world, 0, 0.5f, 1);
    }
}

static void show_menu(cy_app* app, cy_ui* ui) {
    (void)app;
    static const cy_list_item items[12] = {{"a"}, {"b"}, {"c"}, {"d"}, {"e", .disabled = true}};
    if (menu.is_shown) {
        cy_ui_begin(ui, NULL);
        cy_ui_text(ui, "Name", menu.name, sizeof menu.name);
        menu.chosen +=
            cy_ui_list(ui, &(cy_list_def){"bag", items, 12, .columns = 3, .rows = 2}, &menu.selected);
        cy_ui_end(ui);
    }
}

static const cy_scene scene = {.name = "only", .update = update};
static const cy_game game = {
    .name = "players",
    .players = 2,
    .press_to_join = true,
    .types = {&Dials_type},
    .scenes = {&scene},
    .actions = {{"jump", .bind = "Space, pad:A; J, pad:A"},
                {"zoom", CY_ACTION_AXIS, "mouse:Wheel"},
                {"next", .bind = "mouse:WheelDown"},
                {"cursor", CY_ACTION_POINTER, "mouse:View"},
                {"aim", CY_ACTION_POINTER, "mouse"}},
};
static const cy_app_def def = {
    .game = &game, .ui = show_menu, .languages = {{"en"}, {"de", "Deutsch", "de.po"}}};

TEST(a_second_player_takes_a_seat_by_pressing_and_the_replay_has_it) {
    cy_app* app = rig_start(&def, NULL, "--record", scratch_path("a.replay"));
    rig_tap("Space");
    assert_false(cy_seat_filled(cy_app_world(app), 1));
    rig_tap("J");
    rig_frames(3);
    assert_true(cy_seat_filled(cy_app_world(app), 1));
    rig_tap("Escape");
    rig_click("Player 2 leaves");
    cy_app_pause(app, false);
    rig_frames(3);
    assert_false(cy_seat_filled(cy_app_world(app), 1));
    assert_int_equal(rig_finish(), 0);
    assert_int_equal(rig_run(&def, "--headless", "--replay", scratch_path("a.replay")), 0);
}

TEST(every_notch_of_the_wheel_counts_and_the_pointer_is_in_either_space) {
    cy_app* app = rig_start(&def, NULL, NULL);
    rig_frames(2);
    rig_send((cy_host_event){CY_HOST_MOUSE_MOVE, .position = {100, 50}});
    for (int i = 0; i < 3; i++) {
        rig_send((cy_host_event){CY_HOST_WHEEL, .value = 1, .position = {100, 50}});
    }
    rig_frames(12);
    const Dials* dials = cy_singleton(cy_app_world(app), Dials);
    assert_near(fabsf(dials->zoom), 3, 0);
    assert_int_equal(dials->notches, 3);
    assert_near(dials->in_view.x, 100, 0.01);
    assert_near(dials->in_world.x, 1100, 0.01);
    assert_int_equal(rig_finish(), 0);
}

TEST(the_device_in_use_names_the_prompt_and_gets_the_rumble) {
    cy_app* app = rig_start(&def, NULL, NULL);
    rig_send((cy_host_event){CY_HOST_PAD, CY_PAD_NINTENDO, true, .device = 7});
    rig_tap_pad(7, CY_PAD_A);
    rig_frames(2);
    assert_string_equal(cy_app_action_label(app, 0, "jump").text, "B");
    assert_near(rig.rumble, 0.5, 0);
    rig.rumble = 0;
    rig_tap("Space");
    assert_string_equal(cy_app_action_label(app, 0, "jump").text, "Space");
    assert_near(rig.rumble, 0, 0);
    assert_int_equal(rig_finish(), 0);
}

TEST(a_name_is_composed_edited_and_cut_between_characters_and_a_grid_is_walked) {
    menu.is_shown = true;
    rig_start(&def, NULL, NULL);
    rig_frames(2);
    rig_send((cy_host_event){CY_HOST_COMPOSING, .text = "ね"});
    rig_frames(2);
    assert_string_equal(menu.name, "");
    rig_send((cy_host_event){CY_HOST_TEXT, .text = "猫é"});
    rig_tap("Left");
    rig_tap("Backspace");
    rig_send((cy_host_event){CY_HOST_TEXT, .text = "w日本語"});
    rig_frames(2);
    assert_string_equal(menu.name, "w日本é");

    rig_tap("Down");
    rig_tap("Right");
    rig_tap("Down");
    rig_tap("Enter");
    assert_true(menu.selected == 4 && !menu.chosen);
    rig_tap("Down");
    rig_tap("Down");
    rig_tap("Enter");
    assert_true(menu.selected == 10 && menu.chosen == 1);
    menu.is_shown = false;
    assert_int_equal(rig_finish(), 0);
}

TEST(the_engines_menus_speak_the_chosen_language_which_is_kept) {
    scratch_write("de.po", "msgid \"Resume\"\nmsgstr \"Weiter\"\n");
    cy_app* app = rig_start(&def, NULL, NULL);
    memcpy(cy_app_settings(app)->language, "de", 3);
    rig_frames(2);
    assert_int_equal(rig_finish(), 0);
    app = rig_start(&def, NULL, NULL);
    rig_tap("Escape");
    assert_string_equal(cy_translate(app, "Resume"), "Weiter");
    assert_int_equal(rig_finish(), 0);

    assert_int_equal(rig_run(&def, "--headless", "--steps", "1", "--language", "xx"), 2);
    assert_contains(rig.log, "it has en, de");
    scratch_write("de.po", "\nmsgid Resume\n");
    assert_int_equal(rig_run(&def, "--headless", "--steps", "1", "--language", "de_AT"), 1);
    assert_contains(rig.log, "de.po:2");
}

RUN_TESTS(cmocka_unit_test(a_second_player_takes_a_seat_by_pressing_and_the_replay_has_it),
          cmocka_unit_test(every_notch_of_the_wheel_counts_and_the_pointer_is_in_either_space),
          cmocka_unit_test(the_device_in_use_names_the_prompt_and_gets_the_rumble),
          cmocka_unit_test(a_name_is_composed_edited_and_cut_between_characters_and_a_grid_is_walked),
          cmocka_unit_test(the_engines_menus_speak_the_chosen_language_which_is_kept))
