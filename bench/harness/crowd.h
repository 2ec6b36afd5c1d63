// A crowd of drifting trigger circles that counts its Enter events.
//
// Places and speeds are multiples of 1/256 of a unit, and of that for each step. Floats then hold them as
// exactly as a peer's doubles do, and the two can be asked for the very same count.
#ifndef COYOTE_BENCH_CROWD_H
#define COYOTE_BENCH_CROWD_H

#include <coyote/sim.h>

typedef struct crowd_def {
    int count;         // at the density of 10,000 on 3200 by 3200
    int huge;          // how many of them have a radius of 400 in place of 6
    bool outlier;      // the last is a thousand million units away
    int resting_share; // out of 10
} crowd_def;

typedef struct crowd_member {
    cy_vec2 position;
    cy_vec2 stride; // units a step; each part is within 2, which is 120 a second
    float radius;
} crowd_member;

crowd_member crowd_member_at(const crowd_def* def, int index);

// The caller destroys it.
cy_world* crowd_create(const crowd_def* def);
uint64_t crowd_meetings(const cy_world* world);

#endif
