// What the stages of a step's contacts share.
#ifndef COYOTE_SIM_CONTACT_CONTACTS_H
#define COYOTE_SIM_CONTACT_CONTACTS_H

#include <coyote/rigid.h>

#include "sim/contact/index.h"
#include "sim/world/parts.h"

#ifdef __GNUC__
#define CY_PREFETCH(address) __builtin_prefetch(address)
#else
#define CY_PREFETCH(address) ((void)(address))
#endif

// Two colliders that touch in this step, or may.
typedef struct cy_touch {
    cy_actor actors[2];    // the older first
    uint32_t colliders[2]; // their indices; a layer or platform repeats the other's
    cy_vec2 normal;        // from the older toward the newer
    float depth;
    uint32_t blow; // its place among the collision's, from 1; 0 for none
} cy_touch;

typedef struct cy_blow {
    cy_vec2 point;
    float impulse;
} cy_blow;

typedef CY_ARRAY(cy_touch) cy_touch_list;

// All that the narrow phase needs of the commonest collider, a centred circle that is not
// swept. It saves a large world four misses of the cache for each pair. Any other collider has a radius of 0
// here.
typedef struct cy_disc {
    cy_actor actor;
    cy_vec2 center;
    float radius;
} cy_disc;

// All of it is scratch.
struct cy_collision {
    cy_broad broad;          // a proxy for each place in the pool of colliders
    CY_ARRAY(cy_disc) discs; // likewise
    cy_touch_list touches;   // by rising (older, newer) once they are all found
    cy_touch_list spare;
    CY_ARRAY(uint64_t) keys;
    cy_pair_list pairs;
    bool any_swept;

    // Rigid bodies put these here in each step, so that a game without them does not link them. Moving them
    // also lists their touches and says whether they are alone: with no trigger, loose solid or other pair
    // that anyone could hear of.
    cy_result (*move_rigids)(cy_world* world);
    void (*free_rigids)(cy_world* world);
    struct cy_rigids* rigids;
    cy_touch_list rigid_touches;
    CY_ARRAY(cy_blow) blows;
    bool are_rigids_alone;
};

// Where the way of a collider's actor, or of its root, starts. NULL if it is new.
static inline const cy_vec2* cy_way_start(const cy_world* world, cy_trail_kind kind, uint32_t collider,
                                          uint32_t slot) {
    const cy_trail* trail = cy_trail_of(world, kind, slot);
    uint32_t index = world->transforms->indices.items[slot];
    if (trail) {
        return &trail->from;
    }
    return collider < world->colliders->active && index < world->before.count
               ? &world->before.items[index].position
               : NULL;
}

// Zero where it is unknown or not finite.
static inline cy_point cy_way_between(const cy_vec2* from, cy_vec2 to) {
    cy_point way = cy_point_add(cy_point_of(to), cy_point_of(from ? *from : to), -1);
    return isfinite(way.x + way.y) ? way : (cy_point){0, 0};
}

static inline cy_touch cy_touch_of(cy_actor a, cy_actor b, uint32_t first, uint32_t second) {
    bool swapped = b < a; // as likely as not, so it picks places rather than branches
    cy_touch touch = {0};
    touch.actors[swapped] = a;
    touch.actors[!swapped] = b;
    touch.colliders[swapped] = first;
    touch.colliders[!swapped] = second;
    return touch;
}

// The groups of the broad phase. Solids tell of their own touches, but for those between two fixed ones.
enum {
    CY_TRIGGERS,
    CY_FIXED_SOLIDS,
    CY_LOOSE_SOLIDS,
    CY_RIGID_SOLIDS,
};

// The enabled rigid body that the actor in a slot has, or else its nearest ancestor: its place in the pool,
// from 1.
static inline uint32_t cy_rigid_of(const cy_world* world, uint32_t slot) {
    for (; world->rigids->count && slot != CY_NO_INDEX; slot = cy_kin_of(world, slot).parent) {
        uint32_t index = cy_pool_index(world->rigids, slot);
        if (index != CY_NO_INDEX && !world->rigids->states[index]) {
            return index + 1;
        }
    }
    return 0;
}

static inline bool cy_is_dynamic(const cy_world* world, uint32_t slot) {
    uint32_t place = cy_rigid_of(world, slot);
    return place && ((const cy_rigid*)cy_pool_item(world->rigids, place - 1))->kind == CY_DYNAMIC;
}

cy_result cy_refuse_crowding(const cy_world* world);

// solid/report.c, about the latest settling. Grouping gives how many solids there are.
size_t cy_solids_group(const cy_world* world, uint8_t* groups);
size_t cy_solids_most_touches(const cy_world* world);
void cy_solids_add_touches(const cy_world* world, cy_touch_list* touches);

// deliver.c. There is room in the scratch pairs for every touch.
void cy_deliver_contacts(cy_world* world);
bool cy_touched_before(const cy_world* world, const cy_touch* touch);

#endif
