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

static inline uint32_t cy_nearby_item(cy_nearby nearby, uint32_t i) {
    return nearby.items ? nearby.items[i] : i;
}

#endif
