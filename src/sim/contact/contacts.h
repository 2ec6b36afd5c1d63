// What the stages of a step's contacts share.
#ifndef COYOTE_SIM_CONTACT_CONTACTS_H
#define COYOTE_SIM_CONTACT_CONTACTS_H

#include "sim/contact/broad.h"
#include "sim/world/state.h"

// Two colliders that touch in this step, or may.
typedef struct cy_touch {
    cy_actor actors[2];    // the older first
    uint32_t colliders[2]; // their indices
    cy_vec2 normal;        // from the older toward the newer
    float depth;
    bool solid; // both are
    bool met;
} cy_touch;

typedef CY_ARRAY(cy_touch) cy_touch_list;

// All that the narrow phase needs of the commonest collider, a centred circle that is neither solid nor
// swept. It saves a large world four misses of the cache for each pair. Any other collider has a radius of 0
// here.
typedef struct cy_disc {
    cy_vec2 center;
    float radius;
} cy_disc;

// While bodies move, `keys` pairs them with platforms; see movement/riders.c.
typedef struct cy_riders {
    uint64_t pass;
    size_t next;
    bool are_paired;
} cy_riders;

// All of it is scratch.
struct cy_collision {
    cy_broad broad;          // a proxy for each place in the pool of colliders
    CY_ARRAY(cy_disc) discs; // likewise
    cy_touch_list touches;   // by rising (older, newer) once they are all found
    cy_touch_list spare;
    CY_ARRAY(uint64_t) keys;
    cy_pair_list pairs;
    bool any_swept;
    cy_riders riders;
};

// A collider, and the way that it has come since contacts were last found.
typedef struct cy_hull {
    const cy_collider* collider;
    cy_transform* transform;
    const cy_vec2* from; // NULL if it is new
} cy_hull;

static inline cy_hull cy_hull_at(const cy_world* world, uint32_t collider) {
    uint32_t slot = world->colliders->slots[collider];
    uint32_t index = world->transforms->indices.items[slot];
    cy_hull hull = {cy_pool_item(world->colliders, collider), cy_pool_item(world->transforms, index)};
    const cy_trail* trail = cy_trail_of(world, slot);
    if (trail) {
        hull.from = &trail->from;
    } else if (collider < world->colliders->active && index < world->before.count) {
        hull.from = &world->before.items[index].position;
    }
    return hull;
}

// Zero where it is unknown or not finite.
static inline cy_point cy_hull_way(cy_hull hull) {
    cy_vec2 to = hull.transform->position;
    cy_vec2 from = hull.from ? *hull.from : to;
    cy_point way = {(double)to.x - from.x, (double)to.y - from.y};
    return isfinite(way.x + way.y) ? way : (cy_point){0, 0};
}

// Sweeps two hulls along their ways, as they are turned now, with `a` made smaller by `skin`.
bool cy_hulls_sweep(cy_hull a, cy_hull b, double skin, cy_meeting* meeting);
bool cy_hulls_overlap(cy_hull a, cy_hull b, cy_meeting* meeting);

static inline void cy_touch_meet(cy_touch* touch, const cy_meeting* meeting) {
    touch->normal = cy_vec((float)meeting->normal.x, (float)meeting->normal.y);
    touch->depth = (float)meeting->depth;
    touch->met = true;
}

// solids.c. Stopping takes sorted pairs of solids of which one is swept, and marks those that met. `keys` has
// room for two for each.
void cy_stop_swept_solids(cy_world* world, cy_touch_list* pairs, uint64_t* keys);
void cy_push_solids_apart(cy_world* world, const cy_touch_list* touches);

// deliver.c. There is room in the scratch pairs for every touch.
void cy_deliver_contacts(cy_world* world);
bool cy_touched_before(const cy_world* world, const cy_touch* touch);

#endif
