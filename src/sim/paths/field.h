// A flow field: the cost from each node to the nearest goal, and the first step of that way.
#ifndef COYOTE_SIM_PATHS_FIELD_H
#define COYOTE_SIM_PATHS_FIELD_H

#include "sim/paths/chart.h"

// The field of an actor, for the world as it is now. It is valid until a chart or another field is opened.
// NULL if the actor has none, if a layer is gone, or after a refusal.
cy_field_cache* cy_field_open(const cy_world* world, cy_actor actor);

// `to_goal` becomes how far the goal is once it is in the next cell, and is otherwise infinite.
cy_flow cy_field_flow(const cy_world* world, cy_field_cache* field, cy_vec2 place, float* to_goal);

// The middle of a body, or else the actor's position.
static inline cy_vec2 cy_middle_of(const cy_body* body, cy_vec2 position) {
    return body ? cy_vec(position.x, position.y - body->size.y / 2) : position;
}

#endif
