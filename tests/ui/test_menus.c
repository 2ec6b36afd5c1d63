#include <stdio.h>

#include "support/picture.h"
#include "ui/menus.h"
#include "ui/stage.h"

static struct model {
    int starts, lefts, rights, locked, backs, pauses, confirms;
    bool hard, menu_hidden, dialog;
    int level;
    float volume, speed;
    int picked;
} model;

static void title_menu(cy_ui* ui) {
    static const char* const levels[] = {"Easy", "Fair", "Cruel"};
    cy_ui_begin(
        ui, &(cy_panel_def){.name = "bar", .anchor = {1, -1}, .width = 90, .passive = true, .bare = true});
    model.pauses += cy_ui_button(ui, "Pause");
    if (!model.menu_hidden) {
        cy_ui_begin(ui, &(cy_panel_def){.title = "Moon Miner"});
        model.backs += cy_ui_back(ui);
        cy_ui_toggle(ui, "Hard", &model.hard);
        cy_ui_style(ui, &(cy_widget_style){.primary = true});
        model.starts += cy_ui_button(ui, "Start");
        cy_ui_style(ui, &(cy_widget_style){.disabled = true});
        model.locked += cy_ui_button(ui, "Locked");
        cy_ui_label(ui, "Level %d", model.level);
        cy_ui_choice(ui, "Level", &model.level, levels, 3);
        cy_ui_slider(ui, "Volume", &model.volume, NULL);
        cy_ui_slider(ui, "Speed", &model.speed, &(cy_slider_def){.min = 10, .max = 30, .step = 5});
        cy_ui_row(ui, 2);
        model.lefts += cy_ui_button(ui, "Left");
        model.rights += cy_ui_button(ui, "Right");
    }
    if (model.dialog) {
        cy_ui_begin(ui, &(cy_panel_def){.title = "Sure?", .anchor = {-1, 1}, .width = 120, .modal = true});
        model.confirms += cy_ui_button(ui, "Yes");
    }
}

static void open_title(stage* scene) {
    model = (struct model){.volume = 0.5f, .speed = 10};
    stage_open(scene, 640, 600, title_menu);
}

static void assert_leads_to(stage* scene, cy_ui_event_kind key, const char* label) {
    assert_true(stage_key(scene, key));
    assert_string_equal(cy_ui_focused(scene->ui), label);
}

static int brightness_of(stage* scene, cy_canvas* canvas, const char* label) {
    cy_canvas_begin(canvas, &(cy_frame_setup){.width = (int)scene->window.x, .height = (int)scene->window.y});
    cy_ui_start_frame(scene->ui, &(cy_ui_frame){.canvas = canvas, .window = scene->window, .seconds = 1});
    title_menu(scene->ui);
    cy_ui_finish_frame(scene->ui);
    cy_vec2 point = stage_point(scene, label, 0.1f);
    return color_distance(pixel_at(end_picture(canvas), (int)point.x, (int)point.y), 0);
}

TEST(the_brightest_button_is_the_one_with_the_focus) {
    stage scene;
    open_title(&scene);
    cy_canvas* canvas = open_canvas(NULL);
    assert_true(brightness_of(&scene, canvas, "Start") > brightness_of(&scene, canvas, "Left"));
    while (strcmp(cy_ui_focused(scene.ui), "Left") != 0) {
        assert_true(stage_key(&scene, CY_UI_DOWN));
    }
    assert_true(brightness_of(&scene, canvas, "Start") < brightness_of(&scene, canvas, "Left"));
    cy_canvas_destroy(canvas);
    stage_close(&scene);
}

TEST(arrows_visit_what_can_be_used_and_wrap) {
    stage scene;
    open_title(&scene);
    assert_string_equal(cy_ui_focused(scene.ui), "Start");
    assert_leads_to(&scene, CY_UI_DOWN, "Level");
    assert_leads_to(&scene, CY_UI_DOWN, "Volume");
    assert_leads_to(&scene, CY_UI_DOWN, "Speed");
    assert_leads_to(&scene, CY_UI_DOWN, "Left");
    assert_leads_to(&scene, CY_UI_RIGHT, "Right");
    assert_leads_to(&scene, CY_UI_DOWN, "Hard");
    assert_leads_to(&scene, CY_UI_UP, "Left");
    assert_leads_to(&scene, CY_UI_LEFT, "Right");
    stage_close(&scene);
}

TEST(each_press_counts_once_however_they_fall_between_frames) {
    stage scene;
    open_title(&scene);
    cy_ui_feed(scene.ui, &(cy_ui_event){.kind = CY_UI_ACCEPT});
    cy_ui_feed(scene.ui, &(cy_ui_event){.kind = CY_UI_ACCEPT});
    cy_ui_feed(scene.ui, &(cy_ui_event){.kind = CY_UI_UP});
    stage_key(&scene, CY_UI_ACCEPT);
    stage_key(&scene, CY_UI_BACK);
    stage_frame(&scene);
    assert_int_equal(model.starts, 2);
    assert_int_equal(model.backs, 1);
    assert_true(model.hard);
    stage_close(&scene);
}

TEST(keys_edit_values_within_their_range) {
    stage scene;
    open_title(&scene);
    stage_key(&scene, CY_UI_DOWN);
    stage_key(&scene, CY_UI_LEFT);
    assert_int_equal(model.level, 2);
    stage_key(&scene, CY_UI_ACCEPT);
    assert_int_equal(model.level, 0);
    stage_key(&scene, CY_UI_DOWN);
    for (int i = 0; i < 10; i++) {
        assert_true(model.volume > 0);
        stage_key(&scene, CY_UI_LEFT);
    }
    assert_true(model.volume == 0);
    stage_key(&scene, CY_UI_DOWN);
    for (int i = 1; i < 7; i++) {
        stage_key(&scene, CY_UI_RIGHT);
        assert_near(model.speed, cy_min(10 + 5 * (float)i, 30), 0);
    }
    stage_close(&scene);
}

TEST(a_click_needs_press_and_release_on_one_usable_button) {
    stage scene;
    open_title(&scene);
    assert_true(stage_click(&scene, stage_point(&scene, "Right", 0.5f)));
    assert_true(stage_click(&scene, stage_point(&scene, "Locked", 0.5f)));
    stage_mouse(&scene, CY_UI_PRESS, stage_point(&scene, "Start", 0.5f));
    stage_mouse(&scene, CY_UI_RELEASE, stage_point(&scene, "Left", 0.5f));
    stage_mouse(&scene, CY_UI_PRESS, stage_point(&scene, "Start", 0.5f));
    stage_key(&scene, CY_UI_CANCEL);
    stage_mouse(&scene, CY_UI_RELEASE, stage_point(&scene, "Start", 0.5f));
    assert_false(stage_click(&scene, cy_vec(5, 300)));
    assert_int_equal(model.rights, 1);
    assert_int_equal(model.starts + model.lefts + model.locked, 0);
    stage_close(&scene);
}

TEST(a_slider_follows_the_pointer_beyond_its_ends) {
    stage scene;
    open_title(&scene);
    stage_click(&scene, stage_point(&scene, "Volume", 0.1f));
    assert_near(model.volume, 0.5, 0);
    stage_mouse(&scene, CY_UI_PRESS, stage_point(&scene, "Volume", 0.45f));
    assert_true(model.volume > 0 && model.volume < 0.3f);
    stage_mouse(&scene, CY_UI_MOVE, cy_vec(639, 5));
    assert_near(model.volume, 1, 0);
    stage_mouse(&scene, CY_UI_RELEASE, cy_vec(0, 5));
    stage_mouse(&scene, CY_UI_MOVE, stage_point(&scene, "Volume", 0.6f));
    assert_near(model.volume, 0, 0);
    stage_close(&scene);
}

TEST(the_game_keeps_its_keys_unless_a_menu_has_the_focus) {
    stage scene;
    open_title(&scene);
    assert_true(cy_ui_has_focus(scene.ui));
    model.menu_hidden = true;
    stage_frame(&scene);
    stage_click(&scene, stage_point(&scene, "Pause", 0.5f));
    assert_false(cy_ui_has_focus(scene.ui));
    for (cy_ui_event_kind key = CY_UI_UP; key <= CY_UI_BACK; key++) {
        assert_true(key == CY_UI_NEXT || key == CY_UI_PREVIOUS || !stage_key(&scene, key));
    }
    assert_int_equal(model.pauses, 1);

    assert_leads_to(&scene, CY_UI_NEXT, "Pause");
    assert_true(stage_key(&scene, CY_UI_ACCEPT));
    assert_int_equal(model.pauses, 2);
    stage_key(&scene, CY_UI_NEXT);
    assert_false(cy_ui_has_focus(scene.ui));
    assert_leads_to(&scene, CY_UI_PREVIOUS, "Pause");
    stage_key(&scene, CY_UI_BACK);
    assert_false(cy_ui_has_focus(scene.ui));
    stage_close(&scene);
}

TEST(a_modal_panel_blocks_the_rest_and_gives_the_focus_back) {
    stage scene;
    open_title(&scene);
    stage_key(&scene, CY_UI_DOWN);
    model.dialog = true;
    stage_frame(&scene);
    assert_true(stage_click(&scene, stage_point(&scene, "Start", 0.5f)));
    assert_leads_to(&scene, CY_UI_NEXT, "Yes");
    stage_key(&scene, CY_UI_ACCEPT);
    stage_key(&scene, CY_UI_BACK);
    assert_int_equal(model.confirms, 1);
    assert_int_equal(model.starts + model.backs, 0);
    model.dialog = false;
    stage_frame(&scene);
    assert_string_equal(cy_ui_focused(scene.ui), "Level");
    stage_close(&scene);
}

TEST(another_finger_is_left_to_the_game) {
    stage scene;
    open_title(&scene);
    cy_vec2 pause = stage_point(&scene, "Pause", 0.5f);
    assert_false(stage_finger(&scene, CY_UI_PRESS, 1, cy_vec(20, 580)));
    assert_true(stage_finger(&scene, CY_UI_PRESS, 2, pause));
    assert_false(stage_finger(&scene, CY_UI_MOVE, 1, pause));
    assert_false(stage_finger(&scene, CY_UI_RELEASE, 1, pause));
    assert_int_equal(model.pauses, 0);
    assert_true(stage_finger(&scene, CY_UI_RELEASE, 2, pause));
    assert_int_equal(model.pauses, 1);
    stage_close(&scene);
}

static void long_list(cy_ui* ui) {
    for (int i = 1; i <= 30; i++) {
        char name[16];
        snprintf(name, sizeof name, "Item %d", i);
        cy_ui_style(ui, &(cy_widget_style){.name = i % 29 == 1 ? name : NULL});
        model.picked = cy_ui_button(ui, "Same") ? i : model.picked;
    }
}

TEST(a_long_panel_scrolls_by_keys_wheel_and_finger) {
    stage scene;
    cy_rect rect;
    model = (struct model){0};
    stage_open(&scene, 390, 300, long_list);
    assert_false(cy_ui_find(scene.ui, "Item 30", &rect));
    stage_key(&scene, CY_UI_UP);
    assert_true(stage_point(&scene, "Item 30", 0.5f).y < 300);
    stage_key(&scene, CY_UI_UP);
    stage_key(&scene, CY_UI_ACCEPT);
    assert_int_equal(model.picked, 29);

    stage_finger(&scene, CY_UI_PRESS, 7, stage_point(&scene, "Item 30", 0.5f));
    stage_finger(&scene, CY_UI_MOVE, 7, cy_vec(195, 5000));
    stage_finger(&scene, CY_UI_RELEASE, 7, cy_vec(195, 5000));
    assert_int_equal(model.picked, 29);
    stage_mouse(&scene, CY_UI_WHEEL, stage_point(&scene, "Item 1", 0.5f));
    stage_click(&scene, stage_point(&scene, "Item 30", 0.5f));
    assert_int_equal(model.picked, 30);
    stage_close(&scene);
}

static void corner_of_view(cy_ui* ui) {
    cy_ui_begin(ui, &(cy_panel_def){.anchor = {1, 1}, .width = 100, .in_view = true, .bare = true});
    cy_ui_button(ui, "Corner");
}

TEST(a_panel_in_the_view_scales_with_it) {
    stage scene;
    cy_rect rect;
    stage_open(&scene, 640, 600, corner_of_view);
    assert_true(cy_ui_find(scene.ui, "Corner", &rect));
    assert_near(rect.x, 440, 0.5);
    assert_near(rect.width, 200, 0.5);
    assert_near(rect.y + rect.height, 480, 0.5);
    stage_close(&scene);
}

static void nonsense(cy_ui* ui) {
    float value = NAN;
    int index = 99;
    cy_ui_end(ui);
    cy_ui_begin(ui, &(cy_panel_def){.anchor = {NAN, INFINITY}, .width = NAN, .max_height = -3});
    cy_ui_row(ui, -2);
    cy_ui_style(ui, &(cy_widget_style){.size = NAN, .span = 1e30f});
    cy_ui_button(ui, NULL);
    cy_ui_gap(ui, NAN);
    assert_false(cy_ui_toggle(ui, "None", NULL));
    assert_false(cy_ui_choice(ui, "Empty", &index, NULL, 0));
    assert_false(cy_ui_slider(ui, "Backward", &value, &(cy_slider_def){.min = 5, .max = 1}));
    cy_ui_label(ui, "\xff\xfe");
    model.starts += cy_ui_button(ui, "Fine");
}

TEST(nonsense_and_a_tiny_window_leave_the_rest_working) {
    stage scene;
    model = (struct model){0};
    stage_open(&scene, 3, 2, nonsense);
    scene.window = cy_vec(640, 600);
    stage_frame(&scene);
    stage_click(&scene, stage_point(&scene, "Fine", 0.5f));
    assert_int_equal(model.starts, 1);
    stage_close(&scene);
}

TEST(steady_menus_allocate_nothing) {
    stage scene;
    open_title(&scene);
    size_t allocations = 0;
    for (int i = 0; i < 60; i++) {
        allocations = i == 20 ? scene.meter.allocations : allocations;
        stage_key(&scene, CY_UI_DOWN);
    }
    assert_int_equal(scene.meter.allocations, allocations);
    stage_close(&scene);
}

TEST(toasts_keep_the_newest_four_for_a_while) {
    stage scene;
    stage_open(&scene, 640, 600, NULL);
    for (int i = 0; i < 12; i++) {
        cy_ui_toast(scene.ui, CY_LOG_INFO, "Message %d", i / 2);
    }
    assert_int_equal(scene.ui->toast_count, 4);
    assert_string_equal(scene.ui->toasts[0].text, "Message 2");
    cy_ui_toast(scene.ui, CY_LOG_ERROR, "%510s地図", "");
    assert_int_equal(strlen(scene.ui->toasts[3].text), 510);
    assert_false(stage_click(&scene, cy_vec(320, 20)));
    for (int i = 0; i < 50; i++) {
        stage_frame(&scene);
    }
    assert_int_equal(scene.ui->toast_count, 1);
    stage_close(&scene);
}

RUN_TESTS(cmocka_unit_test(the_brightest_button_is_the_one_with_the_focus),
          cmocka_unit_test(arrows_visit_what_can_be_used_and_wrap),
          cmocka_unit_test(each_press_counts_once_however_they_fall_between_frames),
          cmocka_unit_test(keys_edit_values_within_their_range),
          cmocka_unit_test(a_click_needs_press_and_release_on_one_usable_button),
          cmocka_unit_test(a_slider_follows_the_pointer_beyond_its_ends),
          cmocka_unit_test(the_game_keeps_its_keys_unless_a_menu_has_the_focus),
          cmocka_unit_test(a_modal_panel_blocks_the_rest_and_gives_the_focus_back),
          cmocka_unit_test(another_finger_is_left_to_the_game),
          cmocka_unit_test(a_long_panel_scrolls_by_keys_wheel_and_finger),
          cmocka_unit_test(a_panel_in_the_view_scales_with_it),
          cmocka_unit_test(nonsense_and_a_tiny_window_leave_the_rest_working),
          cmocka_unit_test(steady_menus_allocate_nothing),
          cmocka_unit_test(toasts_keep_the_newest_four_for_a_while))
