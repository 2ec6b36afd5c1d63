// What bodies, platforms and solids ask of each other.
#ifndef COYOTE_SIM_MOVEMENT_MOVEMENT_H
#define COYOTE_SIM_MOVEMENT_MOVEMENT_H

#include "sim/contact/index.h"
#include "sim/tiles/terrain.h"

// Where a platform is taken to have been, and to be.
typedef enum cy_platform_view {
    CY_PLATFORMS_STILL,    // where it is
    CY_PLATFORMS_MOVING,   // in its own latest move
    CY_PLATFORMS_DRIFTING, // in whatever else has moved it since
    CY_PLATFORMS_SETTLING, // in all that has moved it since solids settled
} cy_platform_view;

typedef struct cy_ledge {
    cy_actor actor;
    float left, right, top;
    cy_vec2 moved;
} cy_ledge;

// platforms.c. The platforms that may be near an area, in the order made.
cy_nearby cy_platforms_near(const cy_world* world, cy_edges area);

// False for a platform that is disabled or gone.
bool cy_ledge_at(const cy_world* world, uint32_t index, cy_platform_view view, cy_ledge* ledge);

// How far the platform that a body stands on has moved.
cy_vec2 cy_body_carried(const cy_world* world, const cy_body* body, cy_platform_view view);

// mover.c. Moves a body with the platforms that have drifted.
void cy_body_drift(cy_world* world, uint32_t slot, cy_body* body);

// A move that is not the body's own.
typedef struct cy_shift {
    cy_vec2 from, to;
    float free_to; // down to this height, platforms and one-way tiles let it by
    float cling;   // how much lower ground may be and still hold it
} cy_shift;

// Where tiles and platforms let its feet end.
cy_vec2 cy_body_trace(const cy_world* world, const cy_body* body, const cy_shift* shift);

// The tile or platform right under its feet.
cy_hit cy_body_ground(const cy_world* world, const cy_body* body, cy_vec2 feet);

static inline bool cy_is_solid(const cy_world* world, cy_actor actor) {
    const cy_collider* collider = cy_enabled_item(world, world->colliders, actor);
    return collider && collider->solid;
}

#endif
