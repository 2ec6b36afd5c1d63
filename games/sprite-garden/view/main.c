#include "view.h"

static void draw(cy_canvas* canvas, const cy_world* world, float fraction) {
    draw_scenery(canvas, world, fraction);
    draw_hud(canvas, world);
}

int main(int argc, char** argv) {
    static cy_game game;
    game = garden_game(load_garden);
    const cy_app_def app = {
        .game = &game,
        .title = "Sprite Garden",
        .background = DUSK,
        .audio = &garden_audio,
        .particles = {&dew_particles, &sparkle_particles, &petal_particles},
        .draw = draw,
        .ui = show_buttons,
    };
    return cy_run(&app, argc, argv);
}
