#include "app/screens/screens.h"

#include <stdio.h>

#include "app/control.h"
#include "sim/access.h"
#include "ui/feed.h"

static void leaving_buttons(cy_app* app, cy_ui* ui) {
    cy_world* world = cy_app_world(app);
    const cy_game* game = cy_world_game(world);
    for (int player = 1; game->press_to_join && player < game->players && !cy_app_online(app); player++) {
        if (cy_seat_filled(world, player) && !cy_app_is_replaying(app) &&
            cy_ui_button(ui,
                         cy_translate_count(app, "Player %d leaves", "Player %d leaves", player + 1).text)) {
            cy_post(world, cy_seats_command, cy_empty_seats(world) | 1U << player);
            cy_app_pause(app, false);
        }
    }
}

static void choose_language(cy_app* app, cy_ui* ui) {
    const cy_language* languages = cy_app_definition(app)->languages;
    const char* names[CY_MAX_LANGUAGES];
    int count = 0;
    for (; count < CY_MAX_LANGUAGES && languages[count].code; count++) {
        names[count] = languages[count].name ? languages[count].name : languages[count].code;
    }
    int chosen = count ? (int)(cy_app_language(app) - languages) : 0;
    if (count > 1 && cy_ui_choice(ui, "Language", &chosen, names, count)) {
        snprintf(cy_app_settings(app)->language, CY_LANGUAGE_CODE_BYTES, "%s", languages[chosen].code);
    }
}

static void pause_menu(cy_app* app, cy_ui* ui, const cy_screens* screens) {
    const char* title = cy_app_online(app) ? CY_PHRASE("Menu") : CY_PHRASE("Paused");
    cy_ui_begin(ui, &(cy_panel_def){.name = "coyote.pause", .title = title, .width = 260, .modal = true});
    bool back = cy_ui_back(ui);
    cy_ui_style(ui, &(cy_widget_style){.primary = true});
    if (cy_ui_button(ui, "Resume") || back) {
        cy_app_pause(app, false);
    }
    if (screens->slot_count && cy_ui_button(ui, "Save")) {
        cy_app_show_slots(app, CY_SLOTS_SAVE);
    }
    if (screens->slot_count && !cy_app_online(app) && cy_ui_button(ui, "Load")) {
        cy_app_show_slots(app, CY_SLOTS_LOAD);
    }
    if (cy_ui_button(ui, "Settings")) {
        cy_app_show_settings(app, true);
    }
    bool can_go_online = cy_world_game(cy_app_world(app))->players > 1 && !cy_app_is_replaying(app);
    if ((can_go_online || cy_app_online(app)) && cy_ui_button(ui, "Online")) {
        cy_app_show_online(app, true);
    }
    leaving_buttons(app, ui);
    if (cy_app_can_quit(app) && cy_ui_button(ui, "Quit")) {
        cy_app_quit(app);
    }
    cy_ui_end(ui);
}

static void settings_screen(cy_app* app, cy_ui* ui, cy_screens* screens) {
    const cy_slider_def percent = {.step = 0.05f};
    cy_settings* settings = cy_app_settings(app);
    cy_ui_begin(ui,
                &(cy_panel_def){
                    .name = "coyote.settings", .title = CY_PHRASE("Settings"), .width = 400, .modal = true});
    bool back = cy_ui_back(ui);
    choose_language(app, ui);
    if (screens->has_sound) {
        cy_ui_heading(ui, "Sound");
        cy_ui_slider(ui, "Volume", &settings->master_volume, &percent);
        if (screens->has_music) {
            cy_ui_slider(ui, "Music", &settings->music_volume, &percent);
        }
        cy_ui_slider(ui, "Effects", &settings->effects_volume, &percent);
        cy_ui_heading(ui, "Picture");
    }
    cy_ui_toggle(ui, "Full screen", &settings->full_screen);
    if (screens->has_crt) {
        cy_ui_slider(ui, "CRT strength", &settings->crt, &percent);
    }
    cy_ui_toggle(ui, "Reduced motion", &settings->reduced_motion);
    if (screens->has_rumbled) {
        cy_ui_slider(ui, "Rumble", &settings->rumble, &percent);
    }
    cy_ui_gap(ui, 0);
    cy_ui_row(ui, 2);
    screens->on_controls |= cy_ui_button(ui, "Controls");
    if (cy_ui_button(ui, "Back") || back) {
        cy_app_show_settings(app, false);
    }
    cy_ui_end(ui);
}

void cy_app_screens(cy_app* app, cy_ui* ui, cy_screens* screens) {
    // Each page stays behind the next, so that going back finds the focus where it was.
    if (cy_app_is_paused(app) && !cy_ui_menu_shown(ui) && !cy_app_is_showing_online(app)) {
        pause_menu(app, ui, screens);
    }
    if (cy_app_slots_shown(app)) {
        cy_slots_screen(app, ui, screens);
    } else {
        screens->slot_to_replace = (cy_label){0};
    }
    if (screens->is_watched) {
        cy_online_screen(app, ui, &screens->online);
    }
    if (cy_app_is_showing_settings(app)) {
        settings_screen(app, ui, screens);
    }
    screens->on_controls =
        screens->on_controls && cy_app_is_showing_settings(app) && cy_controls_screen(app, ui, screens);
}
