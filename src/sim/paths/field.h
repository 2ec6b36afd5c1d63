// A flow field: the cost from each node to the nearest goal, and the first step of that way.
#ifndef COYOTE_SIM_PATHS_FIELD_H
#define COYOTE_SIM_PATHS_FIELD_H

#include "sim/paths/chart.h"

// The field of an actor, for the world as it is now. It is valid until a chart or another field is opened.
// NULL if the actor has none, if a layer is gone, or after a refusal.
cy_field_cache* cy_field_open(const cy_world* world, cy_actor actor);

typedef struct cy_bearing {
    cy_flow flow;
    float to_goal;     // once that is in the next cell; otherwise infinite
    float left;        // the flow's cost, made to fall evenly across a cell
    bool is_hemmed_in; // walls are on both sides of it, here or at the next step
    bool is_in_the_open;
} cy_bearing;

bool cy_field_is_open_at(const cy_field_cache* field, cy_vec2 place);

cy_bearing cy_field_bearing(const cy_world* world, cy_field_cache* field, cy_vec2 place);

// The middle of a body, or else the actor's position.
static inline cy_vec2 cy_middle_of(const cy_body* body, cy_vec2 position) {
    return body ? cy_vec(position.x, position.y - body->size.y / 2) : position;
}

#endif
