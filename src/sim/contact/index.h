// Finding the colliders or platforms near a place, at any moment of a step.
//
// A game moves an actor by writing through a pointer, which nothing can notice. So the world notes each
// writable pointer that it lends to a transform, collider or platform, and a search first looks again at what
// is on loan. Loans end with the hook that the step called. When the engine itself moves many actors, it
// drops the indexes, and the next search builds its own again.
#ifndef COYOTE_SIM_CONTACT_INDEX_H
#define COYOTE_SIM_CONTACT_INDEX_H

#include "sim/contact/broad.h"
#include "sim/world/state.h"

// Writes the proxies of a pool's items from `first` to `end`, disabled ones included.
typedef void cy_proxy_maker(const cy_world* world, uint32_t first, uint32_t end, cy_proxy* proxies);

typedef struct cy_index_def {
    int number; // of the world's indexes: CY_COLLIDER_INDEX or CY_PLATFORM_INDEX
    const cy_type* type;
    cy_proxy_maker* make;
} cy_index_def;

// Places in the pool, valid until the next search of that index. They may be removed, disabled or not near.
typedef struct cy_nearby {
    uint32_t* items; // NULL means all of them
    uint32_t count;
} cy_nearby;

cy_nearby cy_index_near(const cy_world* world, const cy_index_def* def, cy_bounds area, uint32_t mask);

// The width of the cells that most members lie in; infinite until a search has made grids.
float cy_index_cell(const cy_world* world, const cy_index_def* def);

// The enabled hull of the actor in a slot, or NULL.
static inline const cy_hull* cy_hull_in(const cy_world* world, uint32_t slot) {
    uint32_t index = world->hulls->count ? cy_pool_index(world->hulls, slot) : CY_NO_INDEX;
    const cy_hull* hull =
        index == CY_NO_INDEX || world->hulls->states[index] ? NULL : cy_pool_item(world->hulls, index);
    return hull && hull->count >= 2 && hull->count <= CY_MAX_HULL_POINTS ? hull : NULL;
}

static inline cy_figure cy_figure_in(const cy_world* world, uint32_t slot, const cy_collider* collider,
                                     const cy_transform* transform) {
    cy_figure figure = cy_collider_figure(collider, transform);
    if (figure.is_box && (figure.hull = cy_hull_in(world, slot))) {
        figure.radius = figure.hull->radius;
    }
    return figure;
}

static inline uint32_t cy_nearby_item(cy_nearby nearby, uint32_t i) {
    return nearby.items ? nearby.items[i] : i;
}

#endif
