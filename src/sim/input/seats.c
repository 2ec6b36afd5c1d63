// Which seats are filled, and rumble for those who sit there.
#include <stdlib.h>

#include "sim/world/parts.h"

static void apply_seats_command(cy_world* world, const void* data) {
    world->fixed.core.empty_seats = ((const cy_seats_command*)data)->empty;
}

CY_COMMAND(cy_seats_command, .apply = apply_seats_command);

void cy_seats_start(cy_world* world) {
    const char* empty = cy_param(world->catalog, CY_EMPTY_SEATS_PARAM);
    world->fixed.core.empty_seats = empty                       ? (uint8_t)strtoul(empty, NULL, 10)
                                    : world->game.press_to_join ? (1U << world->game.players) - 2
                                                                : 0;
}

void cy_seats_take(cy_world* world) {
    for (int player = 0; world->game.press_to_join && player < world->game.players; player++) {
        if (world->fixed.core.pressed[player] && cy_empty_seats(world) >> player & 1) {
            world->fixed.core.empty_seats &= ~(1U << player);
            world->fixed.core.pressed[player] = 0;
        }
    }
}

void cy_rumble(cy_world* world, int player, float strength, float seconds) {
    const float longest = 10;
    if (!cy_check_player(world, player) && strength > 0 && seconds > 0) {
        cy_play_cue(world,
                    &(cy_cue){CY_RUMBLE_CUE + (cy_id)player, cy_min(strength, 1), cy_min(seconds, longest)});
    }
}

uint32_t cy_empty_seats(const cy_world* world) {
    return world->fixed.core.empty_seats;
}

bool cy_seat_filled(const cy_world* world, int player) {
    return !cy_check_player(world, player) && !(world->fixed.core.empty_seats >> player & 1);
}
