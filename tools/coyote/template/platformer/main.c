// How the game looks and sounds, beyond the map and actors that the engine draws. This only reads the world.
#include "rules.h"

static const cy_audio_def audio = {
    .sounds = {{"jump", {{.frequency = 380, .to_frequency = 700, .seconds = 0.12f}}},
               {"gem", {{CY_WAVE_TRIANGLE, .frequency = 880, .to_frequency = 1760, .seconds = 0.12f}}},
               {"fall", {{CY_WAVE_SAW, .frequency = 300, .to_frequency = 60, .seconds = 0.4f}}}},
};

static void draw(cy_canvas* canvas, const cy_world* world, float fraction) {
    (void)fraction;
    const Score* score = cy_singleton(world, Score);
    cy_use_space(canvas, CY_SPACE_VIEW);
    cy_text_def text = {{168, 8}, 10, CY_RGB(0x2b2238), CY_ALIGN_CENTER, .weight = 1, .rich = true};
    cy_draw_text(canvas, &text, "Gems: %d    Falls: %d", score->gems, score->falls);
    if (score->won) {
        text.position.y = 36;
        text.size = 16;
        cy_draw_text(canvas, &text, "You made it!\n[key=jump] plays again");
    }
}

int main(int argc, char** argv) {
    static const cy_app_def app = {
        .game = &game,
        .title = "@NAME@",
        .background = CY_RGB(0xc4e8f8),
        .filter = CY_FILTER_NEAREST,
        .audio = &audio,
        .draw = draw,
        .save_slots = 3,
    };
    return cy_run(&app, argc, argv);
}
