// The players that are programs: the game's autopilot, and an input script.
#ifndef COYOTE_APP_INPUT_BOTS_H
#define COYOTE_APP_INPUT_BOTS_H

#include <coyote/input.h>

#include "formats/replay/script.h"

typedef struct cy_bots {
    const cy_allocator* allocator;
    cy_controls* controls;
    cy_autopilot autopilot;
    int players;
    int seats[CY_MAX_PLAYERS]; // whose part the autopilot plays for each of this machine's players, or -1
    bool is_piloting;
    cy_pilot pilot;
    cy_source pilot_sources[CY_MAX_PLAYERS];
    cy_script script;
    size_t next_line;
    cy_source script_sources[CY_MAX_PLAYERS];
} cy_bots;

// The caller frees them either way. False when there is no memory.
bool cy_bots_create(cy_bots* bots, const cy_world* world, cy_controls* controls);
void cy_bots_free(cy_bots* bots);

// Starts the autopilot afresh, or stops it.
void cy_bots_pilot(cy_bots* bots, bool on);

// Each player has the seat of its number, as offline.
void cy_bots_seat_all(cy_bots* bots);

// Sets their actions for the step after `step`. CY_NOT_FOUND if the autopilot has given up, which stops it.
cy_result cy_bots_play(cy_bots* bots, const cy_world* world, int64_t step, cy_error* error);

// The world has jumped to another step.
void cy_bots_catch_up(cy_bots* bots, const cy_world* world);

#endif
