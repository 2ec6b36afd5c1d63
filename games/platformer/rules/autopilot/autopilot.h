// A player that plans. It knows the moves and the rules, but no level.
//
// It always has a short route that it has seen to be safe. While that is played it searches onward from the
// route's end, a little on each step, so it never holds up a frame. When the route runs out it takes the best
// that it has found, or else waits and thinks for twice as long.
#ifndef PLATFORMER_AUTOPILOT_H
#define PLATFORMER_AUTOPILOT_H

#include "../state.h"
#include "search.h"

typedef struct Leg {
    int move, steps;
    cy_vec2 end; // where the player should be afterwards
} Leg;

enum {
    MAX_LEGS = 3 * MAX_BRANCHES, // what is left of one search's route, some waiting, and the next route
    THOUGHT_STEPS = 400,         // of the copy, for each real step: about a millisecond
};

typedef struct Autopilot {
    cy_world* scratch;
    cy_snapshot* mark;
    int64_t next_step; // of the real world, if nothing has rewound it

    Leg legs[MAX_LEGS];
    int leg_count, leg, age;
    bool reaches_goal; // the route does, so there is nothing to search for

    unsigned failed_goals; // as bits
    int patience;          // steps to think for
    float record;          // the least distance to the goal so far
    int record_column;
    Survey survey;
    Search search;
} Autopilot;

void autopilot_decide(cy_pilot* pilot, const cy_world* world);
void autopilot_stop(cy_pilot* pilot);

#endif
