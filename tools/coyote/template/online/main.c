// How the game looks and sounds, beyond the actors that the engine draws. This only reads the world.
#include "rules.h"

static const cy_audio_def audio = {
    .sounds = {{"coin", {{CY_WAVE_TRIANGLE, .frequency = 780, .to_frequency = 1560, .seconds = 0.12f}}}},
};

static void draw(cy_canvas* canvas, const cy_world* world, float fraction) {
    (void)fraction;
    const Score* score = cy_singleton(world, Score);
    cy_use_space(canvas, CY_SPACE_VIEW);
    cy_text_def text = {.size = 10, .align = CY_ALIGN_CENTER, .weight = 1, .rich = true};
    for (int player = 0; player < PLAYERS; player++) {
        text.position = cy_vec(40 + 80 * (float)player, 8);
        text.color = cy_color_alpha(player_colors[player], cy_seat_filled(world, player) ? 1 : 0.3f);
        cy_draw_text(canvas, &text, "P%d: %d", player + 1, score->coins[player]);
    }
    text.color = CY_WHITE;
    if (score->winner >= 0) {
        text.position = cy_vec(160, 60);
        cy_draw_text(canvas, &text, "Player %d wins!\n[key=again] plays again", score->winner + 1);
    } else if (!cy_app_online(cy_app_of(canvas)) && !cy_seat_filled(world, 1)) {
        text.position = cy_vec(160, 164);
        text.size = 7;
        cy_draw_text(canvas, &text, "To invite a friend, pause and choose Online");
    }
}

int main(int argc, char** argv) {
    static const cy_app_def app = {
        .game = &game, .title = "@NAME@", .background = CY_RGB(0x263252), .audio = &audio, .draw = draw,
        // .relay = "relay.example.com:443",
    };
    return cy_run(&app, argc, argv);
}
