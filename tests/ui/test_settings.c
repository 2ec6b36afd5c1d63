// What the settings screen offers games other than Prism Raid, which tests/screens plays.
#include "support/rig.h"

static const cy_audio_def audio = {
    .tunes = {{"hum", "tempo 90\nvoice lead sine\nlead | C4 - - - - - - - |\n"}}};

static const cy_game duel = {.name = "duel",
                             .players = 2,
                             .actions = {{"move", CY_ACTION_AXIS, "A/D; Left/Right", "Move"},
                                         {"jump", .bind = "W; Up", .label = "Jump"}}};

static bool is_shown(const cy_app* app, const char* label) {
    cy_rect rect;
    return cy_ui_find(app->view.ui, label, &rect);
}

static cy_app* open_settings(const cy_app_def* def) {
    scratch_clear();
    cy_app* app = rig_start(def, NULL, NULL);
    assert_string_equal(rig.log, "");
    rig.size = (cy_window_size){640, 600, {640, 600}};
    rig_tap("Escape");
    rig_click("Settings");
    return app;
}

TEST(it_offers_only_what_the_game_has) {
    cy_app* app = open_settings(&(cy_app_def){.game = &duel});
    assert_false(is_shown(app, "Volume") || is_shown(app, "Music") || is_shown(app, "CRT strength"));
    rig_click("Full screen");
    rig_frames(1);
    assert_true(rig.is_full_screen);
    assert_int_equal(rig_finish(), 0);

    app = open_settings(&(cy_app_def){.game = &duel, .audio = &audio, .crt = 1});
    rig_click("Music");
    rig_click("CRT strength");
    assert_true(cy_app_settings(app)->music_volume < 0.5f && cy_app_settings(app)->crt < 0.5f);
    assert_true(cy_app_settings(app)->effects_volume == 1);
    assert_int_equal(rig_finish(), 0);
}

TEST(each_player_has_a_page_and_a_shared_key_names_the_other) {
    cy_app* app = open_settings(&(cy_app_def){.game = &duel});
    rig_click("Controls");
    rig_tap("Right");
    assert_true(is_shown(app, "Up") && !is_shown(app, "W"));
    rig_click("Jump 2");
    rig_tap("A");
    assert_true(is_shown(app, "A is also Move left for player 1"));
    assert_int_equal(rig_finish(), 0);
}

TEST(keys_are_shown_as_the_layout_prints_them_if_the_font_can) {
    cy_app* app = open_settings(&(cy_app_def){.game = &duel});
    rig.is_azerty = true;
    rig_click("Controls");
    assert_true(is_shown(app, "Z") && is_shown(app, "Q") && !is_shown(app, "W"));
    assert_int_equal(rig_finish(), 0);
    assert_string_equal(cy_code_label(CY_KEY_W, 0xe9, 0).text, "É");
    assert_string_equal(cy_code_label(CY_KEY_W, 0x446, 0).text, "W"); // on a Russian keyboard
}

RUN_TESTS(cmocka_unit_test(it_offers_only_what_the_game_has),
          cmocka_unit_test(each_player_has_a_page_and_a_shared_key_names_the_other),
          cmocka_unit_test(keys_are_shown_as_the_layout_prints_them_if_the_font_can))
