#include "app/screens/screens.h"

#include "ui/feed.h"

static void pause_menu(cy_app* app, cy_ui* ui, const cy_screens* screens) {
    const char* title = cy_app_online(app) ? "Menu" : "Paused";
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
    if (cy_app_can_quit(app) && cy_ui_button(ui, "Quit")) {
        cy_app_quit(app);
    }
    cy_ui_end(ui);
}

static void settings_screen(cy_app* app, cy_ui* ui, cy_screens* screens) {
    const cy_slider_def percent = {.step = 0.05f};
    cy_settings* settings = cy_app_settings(app);
    cy_ui_begin(ui,
                &(cy_panel_def){.name = "coyote.settings", .title = "Settings", .width = 400, .modal = true});
    bool back = cy_ui_back(ui);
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
