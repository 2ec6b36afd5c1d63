#include "menus.h"

#include <coyote/binding.h>

#include "lettering.h"
#include "rules/state.h"
#include "view.h"

#define CRT_BANNER_SECONDS 0.7
#define PROMPT_SECONDS 1.1 // from one showing to the next
#define PROMPT_DUTY 0.65   // the share of that for which it shows
#define PROMPT_Y 610.0f
#define PROMPT_MARGINS cy_vec(72, 26) // of the dark plate that it needs over a moving level
#define BEST_Y 44.0f
#define HINT_Y 956.0f
#define BUTTON_WIDTH 250.0f
#define TITLE_MENU_OFFSET cy_vec(0, 402)
#define PAUSE_MENU_OFFSET cy_vec(0, 170)

static const cy_theme theme = {.text = CREAM, .accent = GOLD, .panel = INK, .corner = 10};
static const cy_theme large_theme = {
    .text = CREAM, .accent = GOLD, .panel = INK, .text_size = 28, .corner = 16};

static void begin_button_row(cy_ui* ui, cy_panel_def panel, int buttons) {
    panel.width = BUTTON_WIDTH * (float)buttons;
    panel.in_view = panel.bare = true;
    panel.theme = &large_theme;
    cy_ui_begin(ui, &panel);
    cy_ui_row(ui, buttons);
}

// Progress belongs to the game's own levels.
static bool can_continue(const cy_world* world) {
    return cy_singleton(world, Progress)->can_continue && !cy_param(cy_world_catalog(world), "level");
}

// The keys stay with the game, so that any binding of start or jump begins it, until the player moves.
static void describe_title(cy_app* app, cy_ui* ui) {
    Menus* menus = cy_app_memory(app);
    cy_world* world = cy_app_world(app);
    menus->browsing |= cy_axis(world, 0, "move") != 0;
    // As another panel, it starts with the focus on its first button, and takes the focus with it when it
    // goes.
    cy_panel_def panel = {.name = menus->browsing ? "title menu" : "title",
                          .offset = TITLE_MENU_OFFSET,
                          .passive = !menus->browsing};
    begin_button_row(ui, panel, 2 + can_continue(world) + cy_app_can_quit(app));
    if (can_continue(world) && cy_ui_button(ui, "Continue")) {
        cy_post(world, StartGame, .resume = true);
    }
    if (cy_ui_button(ui, "New Game")) {
        cy_post(world, StartGame, .resume = false);
    }
    if (cy_ui_button(ui, "Settings")) {
        cy_app_show_settings(app, true);
    }
    if (cy_app_can_quit(app) && cy_ui_button(ui, "Quit")) {
        cy_app_quit(app);
    }
    menus->browsing &= !cy_ui_back(ui);
    cy_ui_end(ui);
}

static void describe_pause(cy_app* app, cy_ui* ui) {
    begin_button_row(ui, (cy_panel_def){.name = "pause", .offset = PAUSE_MENU_OFFSET},
                     cy_app_is_replaying(app) ? 2 : 3);
    if (cy_ui_button(ui, "Resume") || cy_ui_back(ui)) {
        cy_app_pause(app, false);
    }
    if (cy_ui_button(ui, "Settings")) {
        cy_app_show_settings(app, true);
    }
    if (!cy_app_is_replaying(app) && cy_ui_button(ui, "Quit to Title")) {
        cy_post(cy_app_world(app), ShowTitle, 0);
        cy_app_pause(app, false);
    }
    cy_ui_end(ui);
}

static void switch_crt(cy_app* app) {
    Menus* menus = cy_app_memory(app);
    cy_settings* settings = cy_app_settings(app);
    if (settings->crt > 0) {
        menus->crt_before = settings->crt;
        settings->crt = 0;
    } else {
        settings->crt = menus->crt_before > 0 ? menus->crt_before : CRT_STRENGTH;
    }
    menus->crt_banner_end = cy_steps(cy_app_world(app)) + STEPS(CRT_BANNER_SECONDS);
}

void describe_menus(cy_app* app, cy_ui* ui) {
    Menus* menus = cy_app_memory(app);
    bool is_title = cy_singleton(cy_app_world(app), Session)->stage == STAGE_TITLE;
    menus->browsing &= is_title;
    cy_ui_theme(ui, &theme);
    if (cy_app_pressed(app, "crt")) {
        switch_crt(app);
    }
    if (menus->failed) {
        return;
    }
    if (cy_app_is_paused(app)) {
        describe_pause(app, ui);
    } else if (is_title && !cy_app_is_replaying(app)) {
        describe_title(app, ui);
    }
}

static void draw_prompt(cy_canvas* canvas, const cy_world* world) {
    cy_label key = cy_app_action_label(cy_app_of(canvas), 0, "jump");
    const char* purpose = can_continue(world) ? "for a new game" : "to play";
    cy_text_def style = lettering(cy_vec(VIEW_WIDTH / 2, PROMPT_Y), 36, CY_WHITE);
    cy_vec2 size =
        cy_vec_add(cy_measure_text(canvas, &style, "Press %s %s", key.text, purpose), PROMPT_MARGINS);
    cy_draw_shape(canvas, &(cy_shape_def){.position = style.position,
                                          .size = size,
                                          .color = cy_color_alpha(INK, 0.72f),
                                          .corner = size.y / 2});
    cy_draw_text(canvas, &style, "Press %s %s", key.text, purpose);
}

static void draw_title_text(cy_canvas* canvas, const cy_world* world) {
    const cy_app* app = cy_app_of(canvas);
    const Menus* menus = cy_app_memory(app);
    cy_space before = cy_use_space(canvas, CY_SPACE_VIEW);
    bool is_lit =
        cy_canvas_reduced_motion(canvas) || fmod(cy_canvas_time(canvas) / PROMPT_SECONDS, 1) < PROMPT_DUTY;
    if (is_lit && !menus->browsing) {
        draw_prompt(canvas, world);
    }

    int best = cy_singleton(world, Progress)->best_score;
    if (best > 0) {
        cy_text_def gold = lettering(cy_vec(VIEW_WIDTH / 2, BEST_Y), 30, GOLD);
        cy_draw_text(canvas, &gold, "BEST %06d", best);
    }

    cy_text_def style = lettering(cy_vec(VIEW_WIDTH / 2, HINT_Y), 22, CREAM);
    if (cy_app_device(app, 0) != CY_DEVICE_TOUCH) { // there, the menu needs the room
        cy_draw_text(canvas, &style,
                     "Move, menu: %s     Jump: %s     Run, shoot: %s     Crouch, pipe: %s     Pause: %s",
                     cy_app_action_label(app, 0, "move").text, cy_app_action_label(app, 0, "jump").text,
                     cy_app_action_label(app, 0, "run").text, cy_app_action_label(app, 0, "down").text,
                     cy_app_action_label(app, 0, "pause").text);
    }
    cy_use_space(canvas, before);
}

void draw_messages(cy_canvas* canvas, const cy_world* world) {
    const cy_app* app = cy_app_of(canvas);
    const Menus* menus = cy_app_memory(app);
    if (cy_app_is_showing_settings(app)) {
        return;
    }
    if (cy_app_is_paused(app)) {
        draw_banner(canvas, "PAUSED", NULL);
    } else if (cy_steps(world) < menus->crt_banner_end) {
        draw_banner(canvas, cy_app_settings(app)->crt > 0 ? "CRT ON" : "CRT OFF", NULL);
    } else if (cy_singleton(world, Session)->stage == STAGE_TITLE) {
        draw_title_text(canvas, world);
    } else {
        draw_stage_banner(canvas, world, cy_app_action_label(app, 0, "jump").text);
    }
}
