// Joins the rules, the picture, the menus and the sound.
#include "app.h"

#include "effects/effects.h"
#include "lettering.h"
#include "menus.h"
#include "rules/rules.h"
#include "sounds.h"
#include "view.h"

static void draw(cy_canvas* canvas, const cy_world* world, float fraction) {
    const cy_app* app = cy_app_of(canvas);
    Menus* menus = cy_app_memory(app);
    menus->failed = draw_failure(canvas, world);
    if (menus->failed) {
        return;
    }
    draw_scene(canvas, world, fraction);
    cy_add_crt(canvas, cy_app_settings(app)->crt);
    draw_hud(canvas, world);
    draw_messages(canvas, world);
}

static bool can_pause(const cy_world* world) {
    return cy_singleton(world, Session)->stage != STAGE_TITLE;
}

const cy_app_def platformer_app = {
    .game = &platformer_game,
    .title = "Coyote Run",
    .background = INK,
    .border = CY_BLACK,
    .window = {1280, 720},
    .crt = CRT_STRENGTH,
    .audio = &platformer_audio,
    .vary_seed = true,
    .flags =
        {
            {"level", CY_FLAG_PATH, "FILE", "Play this text, Tiled or LDtk level"},
            {"area", CY_FLAG_TEXT, "ID", "Start in 1-1, 1-2 or 1-3"},
            {"art", CY_FLAG_PATH, "DIR", "Draw with Kenney's Platformer Art Deluxe sheets",
             .view_only = true},
        },
    .kept = {&Progress_type},
    .particles = {PLATFORMER_PARTICLES},
    .load = load_art,
    .draw = draw,
    .ui = describe_menus,
    .can_pause = can_pause,
    .memory_size = sizeof(Menus),
};
