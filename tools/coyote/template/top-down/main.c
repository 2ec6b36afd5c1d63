// How the game looks and sounds, beyond the actors that the engine draws. This only reads the world.
#include "rules.h"

static const cy_audio_def audio = {
    .sounds = {{"berry", {{CY_WAVE_TRIANGLE, .frequency = 660, .to_frequency = 1320, .seconds = 0.15f}}},
               {"sting", {{CY_WAVE_SAW, .frequency = 320, .to_frequency = 70, .seconds = 0.5f}}}},
};

static void draw(cy_canvas* canvas, const cy_world* world, float fraction) {
    (void)fraction;
    cy_use_space(canvas, CY_SPACE_VIEW);
    cy_text_def text = {.position = {160, 8}, .size = 10, .align = CY_ALIGN_CENTER, .weight = 1};
    cy_draw_text(canvas, &text, "Berries: %d of %d", cy_singleton(world, Score)->berries, BERRIES_TO_WIN);
    cy_outcome outcome = game.outcome(world);
    if (outcome != CY_PLAYING) {
        text.position.y = 36;
        text.size = 16;
        text.rich = true;
        cy_draw_text(canvas, &text, "%s\n[key=again] plays again",
                     outcome == CY_WON ? "A full basket!" : "Stung!");
    }
}

int main(int argc, char** argv) {
    static const cy_app_def app = {
        .game = &game,
        .title = "@NAME@",
        .background = CY_RGB(0x2f6147),
        .audio = &audio,
        .draw = draw,
        .save_slots = 3,
    };
    return cy_run(&app, argc, argv);
}
