// What the stages of a step's contacts share.
#ifndef COYOTE_SIM_CONTACT_CONTACTS_H
#define COYOTE_SIM_CONTACT_CONTACTS_H

#include "sim/contact/broad.h"
#include "sim/world/state.h"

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
} cy_touch;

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
};

cy_result cy_refuse_crowding(const cy_world* world);

// solid/report.c, about the latest settling. Grouping gives how many solids there are.
size_t cy_solids_group(const cy_world* world, uint8_t* groups);
size_t cy_solids_most_touches(const cy_world* world);
void cy_solids_add_touches(const cy_world* world, cy_touch_list* touches);

// deliver.c. There is room in the scratch pairs for every touch.
void cy_deliver_contacts(cy_world* world);
bool cy_touched_before(const cy_world* world, const cy_touch* touch);

#endif
