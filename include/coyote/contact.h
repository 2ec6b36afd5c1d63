// Colliders, contacts and queries.
//
// After the phases of a step, overlapping solids are pushed apart, and then each side's `contact` hooks hear
// of every pair: in order of (older, newer), the older side first. Both are checked to be alive before each
// delivery, so a spent bullet never hits twice. Touching counts.
#ifndef COYOTE_CONTACT_H
#define COYOTE_CONTACT_H

#include <coyote/actor.h>

CY_BEGIN_API

// A circle, or a box that turns with its actor. It is unrelated to what is drawn. Needs a cy_transform.
CY_STRUCT(cy_collider, (float, radius), // makes it a circle, if above 0
          (cy_vec2, size),              // of the box
          (cy_vec2, offset),            // from the position, turning with the actor
          (uint32_t, layer),            // bits that it is; 0 becomes 1 when it is added
          (uint32_t, mask), // bits that it touches, if the other agrees; 0 becomes all when it is added
          (float, mass),    // two solids give way by inverse mass; 0 counts as 1
          (bool, solid),    // otherwise a trigger, which only reports
          (bool, fixed),    // a solid that never gives way
          (bool, swept));   // tested along every move but a cy_teleport, so it passes through nothing

typedef enum cy_contact_state {
    CY_ENTER, // the first step of an overlap
    CY_STAY,  // each later one
    CY_EXIT,  // they parted, or the other was disabled or destroyed; ending a scene sends none
} cy_contact_state;

// Valid during the hook.
struct cy_contact {
    cy_contact_state state;
    cy_actor other;
    cy_vec2 normal; // from this actor toward the other; zero on exit
    float depth;    // of the overlap, before solids were pushed apart
};

// Queries see enabled colliders where they are now, on any layer in `mask` (0 for all). They write the
// oldest `capacity` actors to `found`, oldest first, and return how many there are in all. They never fail.
size_t cy_query_point(const cy_world* world, cy_vec2 point, uint32_t mask, cy_actor* found, size_t capacity);
size_t cy_query_circle(const cy_world* world, cy_vec2 center, float radius, uint32_t mask, cy_actor* found,
                       size_t capacity);
size_t cy_query_box(const cy_world* world, cy_vec2 center, cy_vec2 size, float rotation, uint32_t mask,
                    cy_actor* found, size_t capacity);

typedef struct cy_ray_hit {
    cy_actor actor; // 0 for a miss
    cy_vec2 point;
    cy_vec2 normal; // of the surface; zero if the ray starts inside
    float fraction; // of the way from `from` to `to`
} cy_ray_hit;

// The first collider on the way; of two equally near, the older.
cy_ray_hit cy_query_ray(const cy_world* world, cy_vec2 from, cy_vec2 to, uint32_t mask);

CY_END_API

#endif
