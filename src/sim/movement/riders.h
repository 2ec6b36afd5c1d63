// Which platforms each body could meet in a step, found once for all the bodies that the engine moves.
#ifndef COYOTE_SIM_MOVEMENT_RIDERS_H
#define COYOTE_SIM_MOVEMENT_RIDERS_H

#include <coyote/mover.h>

// Platforms in the order made. The low half of each key is a place in their pool. NULL keys mean them all.
typedef struct cy_near_platforms {
    const uint64_t* keys;
    size_t count;
} cy_near_platforms;

// Only for the bodies' own turn in a step, when no hook of the game can move anything.
cy_near_platforms cy_platforms_near(cy_world* world, cy_actor body);

// How far a body means to go in this step, and how far from its box it can get on the way.
typedef struct cy_stride {
    cy_vec2 step;
    float margin;
} cy_stride;

cy_stride cy_stride_of(const cy_world* world, const cy_body* body);

#endif
