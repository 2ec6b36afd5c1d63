#include <stdio.h>

#include "view/view.h"

const cy_font lettering = {
    &cy_glyph_grid,
    "art/font.aseprite",
    .cell_width = 8,
    .cell_height = 12,
    .proportional = true,
    .characters = " !\"#$%&'()*+,-./0123456789:;<=>?ABCDEFGHIJKLMNOPQRSTUVWXYZ[]_abcdefghijklmnopqrstuvwxyz"
                  "«·»×œ’…àâçèéêëîïôùûÀÇÉÈÊ\u00a0"};

static const cy_particles poof = {
    "poof",           9,         .seconds = 0.4f, .speed = {30, 60}, .push = {0, -24},
    .drag = 5,        .size = 7, .growth = -1,    .color = CREAM,    .end_color = CY_RGB(0x9d6cc0),
    .z = Z_THINGS + 1};
static const cy_particles twigs = {"twigs",           10,
                                   .speed = {20, 55}, .push = {0, -60},
                                   .gravity = 260,    .look = CY_PARTICLE_SQUARE,
                                   .size = 2,         .color = CY_RGB(0x7d5050),
                                   .z = Z_THINGS + 1};
static const cy_particles sparkle = {"sparkle",
                                     12,
                                     .seconds = 0.9f,
                                     .speed = {25, 60},
                                     .push = {0, -40},
                                     .drag = 3,
                                     .look = CY_PARTICLE_STAR,
                                     .size = 7,
                                     .growth = -1,
                                     .color = GOLD,
                                     .z = Z_THINGS + 3};
static const cy_particles pop = {"pop",
                                 2,
                                 .seconds = 0.35f,
                                 .speed = {10, 40},
                                 .push = {0, -25},
                                 .look = CY_PARTICLE_SQUARE,
                                 .size = 2,
                                 .color = CY_RGB(0xc8ffe6),
                                 .end_color = CY_RGB(0x2fa6a0),
                                 .z = Z_THINGS + 3};

static void load(cy_catalog* catalog) {
    cy_load_atlas(catalog, "icons", "art/icons.aseprite");
    cy_load_atlas(catalog, "portraits", "art/portraits.aseprite");
    cy_load_atlas(catalog, "slash", "art/slash.aseprite");
}

static void caption(const cy_world* world, char* text, size_t size) {
    snprintf(text, size, "%s", cy_fact_text(world, "name"));
}

int main(int argc, char** argv) {
    static const cy_app_def app = {
        .game = &mossy_hollow,
        .title = "Mossy Hollow",
        .background = CY_RGB(0x1d1a2b),
        .pixel_art = true,
        .audio = &hollow_audio,
        .particles = {&poof, &twigs, &sparkle, &pop},
        .languages = {{"en", "English"}, {"fr", "Français", "fr.po"}},
        .save_slots = 3,
        .caption = caption,
        .load = load,
        .viewports = draw_scenery,
        .draw = draw_hud,
        .ui = show_menus,
        .memory_size = sizeof(Menus),
    };
    return cy_run(&app, argc, argv);
}
