#include "view/view.h"

#define LEAD_IN 20 // steps of a flashback before the blow

static const cy_particles dust = {"dust",    .seconds = 0.35f, .speed = {20, 50}, .drag = 5,
                                  .size = 7, .growth = -1,     .color = CREAM,    .z = Z_SPARKS};
static const cy_particles stars = {"stars",
                                   7,
                                   .seconds = 0.4f,
                                   .speed = {90, 170},
                                   .drag = 5,
                                   .spin = {4, 9},
                                   .look = CY_PARTICLE_STAR,
                                   .size = 15,
                                   .growth = -1,
                                   .color = CREAM,
                                   .end_color = GOLD,
                                   .z = Z_SPARKS};
static const cy_particles splinters = {"splinters",
                                       10,
                                       .seconds = 0.7f,
                                       .speed = {60, 170},
                                       .push = {0, -110},
                                       .gravity = 800,
                                       .spin = {6, 16},
                                       .look = CY_PARTICLE_SQUARE,
                                       .size = 6,
                                       .growth = -0.6f,
                                       .color = CY_RGB(0xdca05a),
                                       .z = Z_BRAWLERS};
static const cy_particles splash = {"splash",       .seconds = 0.75f,   .angle = -CY_PI / 2,
                                    .spread = 0.9f, .speed = {90, 330}, .gravity = 800,
                                    .size = 8,      .growth = -0.8f,    .color = CY_RGB(0xe2f6ff),
                                    .z = Z_SPARKS};
static const cy_particles blast = {
    "blast",    16,           .seconds = 0.36f,          .speed = {120, 560},           .drag = 9,
    .size = 50, .growth = -1, .color = CY_RGB(0xfff3b0), .end_color = CY_RGB(0xff4a2a), .z = Z_SPARKS + 1};
static const cy_particles smoke = {
    "smoke",      10,         .seconds = 0.9f, .speed = {90, 260},        .gravity = -90,
    .drag = 5,    .size = 34, .growth = -1,    .color = CY_RGB(0x4d4560), .end_color = CY_RGB(0xb9b2c4),
    .z = Z_SPARKS};

static double flashback(const cy_world* world, float fraction) {
    const Match* match = cy_singleton(world, Match);
    return match->phase == PHASE_FLASHBACK
               ? (double)(match->blow - LEAD_IN) + (match->clock + (double)fraction) * SLOW_MOTION
               : 0;
}

// In a flashback the camera closes in on the loser.
static void draw_arena(cy_canvas* canvas, const cy_world* world, float fraction) {
    const cy_world* present = cy_app_world(cy_app_of(canvas));
    cy_viewport view = {.camera = cy_camera_at(world, fraction)};
    if (world != present) {
        const Match* match = cy_singleton(present, Match);
        cy_actor loser = brawler_in(world, match->loser);
        cy_vec2 focus = loser ? cy_transform_at(world, loser, fraction).position : match->splash;
        view.camera =
            (cy_camera){{focus.x, focus.y - BRAWLER_HEIGHT}, 1.8f, .bounds = {-16, -16, WIDTH + 32, 394}};
    }
    cy_begin_viewport(canvas, &view);
    draw_backdrop(canvas, cy_singleton(world, Match));
    draw_things(canvas, world, fraction);
    draw_brawlers(canvas, world, fraction);
    cy_end_viewport(canvas);
}

static void show_menus(cy_app* app, cy_ui* ui) {
    cy_ui_theme(ui, &(cy_theme){CREAM, GOLD, INK});
    if (cy_singleton(cy_app_world(app), Match)->phase != PHASE_TITLE || cy_app_is_paused(app)) {
        return;
    }
    cy_ui_begin(
        ui, &(cy_panel_def){.anchor = {1, -1}, .width = 92, .in_view = true, .passive = true, .bare = true});
    if (cy_ui_button(ui, "Online")) {
        cy_app_show_online(app, true);
    }
    cy_ui_end(ui);
}

int main(int argc, char** argv) {
    static const cy_app_def app = {
        .game = &crate_brawl,
        .title = "Crate Brawl",
        .background = INK,
        .audio = &brawl_audio,
        .particles = {&dust, &stars, &splinters, &splash, &blast, &smoke},
        .vary_seed = true,
        .viewports = draw_arena,
        .flashback = flashback,
        .draw = draw_hud,
        .ui = show_menus,
    };
    return cy_run(&app, argc, argv);
}
