// The briefing, the buttons below the field, and the panels for a pause and for the result.
#include <coyote/binding.h>

#include "view.h"

// The result waits, so that a player who is still hammering Fire does not dismiss it.
#define RESULT_DELAY 0.8f // seconds
#define LINEUP_HEIGHT 72.0f

static const cy_theme theme = {.text = TEXT_COLOR,
                               .accent = ACCENT_COLOR,
                               .panel = CY_RGB(0x0f1c2c),
                               .warning = DANGER_COLOR,
                               .text_size = 15,
                               .corner = 5};

static void go_to(cy_app* app, const char* scene) {
    cy_app_autopilot(app, cy_id_of(scene) == cy_id_of("demo"));
    cy_app_pause(app, false);
    cy_post(cy_app_world(app), cy_scene_command, .scene = cy_id_of(scene));
}

static void restart(cy_app* app) {
    go_to(app, cy_app_is_autopilot(app) ? "demo" : "mission");
}

static bool primary_button(cy_ui* ui, const char* label) {
    cy_ui_style(ui, &(cy_widget_style){.primary = true});
    return cy_ui_button(ui, label);
}

static void paint_lineup(cy_canvas* canvas, const cy_ui_place* place, const void* user) {
    static const char* const names[] = {[SCOUT] = "Scout", [DRIFTER] = "Drifter", [GUNNER] = "Gunner"};
    (void)user;
    for (int kind = SCOUT; kind <= GUNNER; kind++) {
        const cy_renderable* look = &unit_stats[kind].look;
        float x = place->rect.x + place->rect.width * ((float)(kind - SCOUT) + 0.5f) / 3;
        draw_prism(canvas, &(prism){.position = {x, place->rect.y + 22 * place->scale},
                                    .size = cy_vec_scale(look->size, 0.8f * place->scale),
                                    .rotation = CY_PI,
                                    .color = look->tint,
                                    .opacity = 1,
                                    .z = place->z});
        cy_draw_text(canvas,
                     &(cy_text_def){.position = {x, place->rect.y + 48 * place->scale},
                                    .size = 12 * place->scale,
                                    .color = look->tint,
                                    .align = CY_ALIGN_CENTER,
                                    .weight = 0.6f,
                                    .z = place->z},
                     "%s %d", names[kind], unit_stats[kind].score);
    }
}

// The words are a panel of their own, so that they keep to the view when the buttons grow for fingers.
static void briefing(cy_app* app, cy_ui* ui, bool has_thumbs) {
    cy_panel_def panel = {.name = "story",
                          .anchor = {0, 1},
                          .offset = {0, -167},
                          .width = 288,
                          .in_view = true,
                          .passive = true,
                          .bare = true};
    cy_ui_begin(ui, &panel);
    cy_ui_style(ui, &(cy_widget_style){.size = 14, .align = CY_ALIGN_CENTER});
    cy_ui_label(ui, "Three waves are coming. Clear them in 75 seconds. Each hit, and each raider that gets "
                    "past you, costs one of your 5 HP.");
    cy_ui_gap(ui, 0);
    cy_ui_picture(ui, LINEUP_HEIGHT, paint_lineup, NULL);
    panel.name = "briefing";
    panel.offset.y = has_thumbs ? 0 : -20;
    panel.passive = false;
    cy_ui_begin(ui, &panel);
    if (primary_button(ui, "Start mission")) {
        go_to(app, "mission");
    }
    cy_ui_row(ui, 1 + has_thumbs);
    if (cy_ui_button(ui, "Watch autopilot")) {
        go_to(app, "demo");
    }
    if (!has_thumbs) {
        cy_ui_row(ui, cy_app_can_quit(app) ? 2 : 1);
    }
    if (cy_ui_button(ui, "Settings")) {
        cy_app_show_settings(app, true);
    }
    if (cy_app_can_quit(app) && cy_ui_button(ui, "Quit")) {
        cy_app_quit(app);
    }
    cy_ui_end(ui);
}

static void begin_toolbar(cy_ui* ui, int columns) {
    cy_ui_begin(ui, &(cy_panel_def){.name = "toolbar",
                                    .anchor = {0, 1},
                                    .offset = {0, TOOLBAR_HEIGHT - 7},
                                    .width = FIELD_WIDTH - 8,
                                    .in_view = true,
                                    .passive = true,
                                    .bare = true});
    cy_ui_row(ui, columns);
}

static void controls_hint(const cy_app* app, cy_ui* ui) {
    static const char* const hints[][2] = {
        {"Move", "move"}, {"Fire", "fire"}, {"Dash", "sprint"}, {"Pause", "pause"}};
    begin_toolbar(ui, 4);
    for (int i = 0; i < 4; i++) {
        cy_ui_style(ui, &(cy_widget_style){.size = 12, .align = CY_ALIGN_CENTER, .muted = true});
        cy_ui_label(ui, "%s\n%s", hints[i][0], cy_app_action_label(app, 0, hints[i][1]).text);
    }
    cy_ui_end(ui);
}

static void toolbar(cy_app* app, cy_ui* ui, const Raid* raid) {
    const cy_widget_style compact = {.compact = true};
    bool paused = cy_app_is_paused(app);
    begin_toolbar(ui, 3);
    cy_ui_style(
        ui, &(cy_widget_style){.name = "pause", .compact = true, .disabled = raid->status != RAID_PLAYING});
    if (cy_ui_button(ui, paused ? "Resume" : "Pause")) {
        cy_app_pause(app, !paused);
    }
    cy_ui_style(ui, &compact);
    if (cy_ui_button(ui, "Restart")) {
        restart(app);
    }
    cy_ui_style(ui, &compact);
    if (cy_ui_button(ui, "Menu")) {
        go_to(app, "menu");
    }
    cy_ui_end(ui);
}

static void pause_panel(cy_app* app, cy_ui* ui) {
    cy_ui_begin(ui, &(cy_panel_def){.title = "Paused", .width = 230, .in_view = true});
    if (primary_button(ui, "Resume") || cy_ui_back(ui)) {
        cy_app_pause(app, false);
    }
    if (cy_ui_button(ui, "Restart")) {
        restart(app);
    }
    if (cy_ui_button(ui, "Settings")) {
        cy_app_show_settings(app, true);
    }
    if (cy_ui_button(ui, "Menu")) {
        go_to(app, "menu");
    }
    cy_ui_end(ui);
}

static void result_panel(cy_app* app, cy_ui* ui, const Raid* raid) {
    cy_ui_begin(ui, &(cy_panel_def){.name = "result", .offset = {0, 70}, .width = 270, .in_view = true});
    cy_ui_style(ui, &(cy_widget_style){.size = 40,
                                       .weight = 1.2f,
                                       .align = CY_ALIGN_CENTER,
                                       .color = raid->set_record ? GOLD_COLOR : TEXT_COLOR});
    cy_ui_label(ui, raid->set_record ? "★ %d ★" : "%d", raid->score);
    cy_ui_value(ui, raid->set_record ? "New best score" : "Best score", "%d",
                cy_singleton(cy_app_world(app), Record)->best_score);
    cy_ui_value(ui, "Raiders down", "%d", raid->kills);
    cy_ui_value(ui, "Time", "%.1f s", seconds_of(raid->elapsed));
    cy_ui_gap(ui, 0);
    cy_ui_row(ui, 2);
    if (primary_button(ui, cy_app_is_autopilot(app) ? "Your turn" : "Play again")) {
        go_to(app, "mission");
    }
    if (cy_ui_button(ui, "Menu") || cy_ui_back(ui)) {
        go_to(app, "menu");
    }
    cy_ui_end(ui);
}

void describe_menus(cy_app* app, cy_ui* ui) {
    const cy_world* world = cy_app_world(app);
    const Raid* raid = cy_singleton(world, Raid);
    cy_ui_theme(ui, &theme);
    if (cy_app_is_replaying(app)) { // the engine's pause menu has all that a replay can do
        return;
    }
    bool has_thumbs = cy_app_device(app, 0) == CY_DEVICE_TOUCH; // whose controls say it all, and pause
    if (is_in_menu(world)) {
        if (!has_thumbs) {
            controls_hint(app, ui);
        }
        briefing(app, ui, has_thumbs);
        return;
    }
    if (!has_thumbs) {
        toolbar(app, ui, raid);
    }
    if (seconds_of(raid->since_end) >= RESULT_DELAY) {
        result_panel(app, ui, raid);
    } else if (cy_app_is_paused(app)) {
        pause_panel(app, ui);
    }
}
