// Which seats are filled.
#include <stdlib.h>

#include "sim/world/parts.h"

static void apply_seats_command(cy_world* world, const void* data) {
    world->fixed.core.empty_seats = ((const cy_seats_command*)data)->empty;
}

CY_COMMAND(cy_seats_command, .apply = apply_seats_command);

void cy_seats_start(cy_world* world) {
    const char* empty = cy_param(world->catalog, CY_EMPTY_SEATS_PARAM);
    world->fixed.core.empty_seats = empty ? (uint8_t)strtoul(empty, NULL, 10) : 0;
}

uint32_t cy_empty_seats(const cy_world* world) {
    return world->fixed.core.empty_seats;
}

bool cy_seat_filled(const cy_world* world, int player) {
    return !cy_check_player(world, player) && !(world->fixed.core.empty_seats >> player & 1);
}
