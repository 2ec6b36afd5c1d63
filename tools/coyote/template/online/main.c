// How the game looks and sounds, beyond the actors that the engine draws. This only reads the world.
#include "rules.h"

static const cy_audio_def audio = {
    .sounds = {{"coin", {{CY_WAVE_TRIANGLE, .frequency = 780, .to_frequency = 1560, .seconds = 0.12f}}}},
};

static const cy_color player_colors[PLAYERS] = {CY_RGB(0xf4a259), CY_RGB(0x5bc0eb), CY_RGB(0x9bd66b),
                                                CY_RGB(0xe98ad0)};

static void draw(cy_canvas* canvas, const cy_world* world, float fraction) {
    for (cy_cursor each = cy_all(world, cy_action_movement); cy_next(&each);) {
        int player = ((const cy_action_movement*)each.data)->player;
        cy_vec2 place = cy_transform_at(world, each.actor, fraction).position;
        cy_text_def name = {{place.x, place.y - 17}, 7, player_colors[player], CY_ALIGN_CENTER, .weight = 1};
        cy_draw_text(canvas, &name, "P%d", player + 1);
    }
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
