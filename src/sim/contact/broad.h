// The broad phase: which of many bounds touch.
//
// Bounds are sorted into classes by size, and each class into a grid whose cells are as large as its largest
// member, so a few huge colliders never coarsen the grid of the small ones. A grid wraps around a table that
// is sized by its members, so a far outlier costs nothing. It is built afresh each time and keeps no state.
#ifndef COYOTE_SIM_CONTACT_BROAD_H
#define COYOTE_SIM_CONTACT_BROAD_H

#include "base/array.h"
#include "sim/contact/shape.h"

typedef struct cy_proxy {
    cy_bounds bounds;     // finite, unless the layer is 0
    uint32_t layer, mask; // a layer of 0 leaves it out
} cy_proxy;

typedef struct cy_candidate {
    uint32_t a, b; // indices of proxies
} cy_candidate;

typedef struct cy_broad {
    const cy_allocator* allocator;
    CY_ARRAY(cy_proxy) proxies;        // filled by the caller
    CY_ARRAY(cy_candidate) candidates; // each pair once, in no order that means anything
    CY_ARRAY(uint32_t) words;          // scratch, as is the next
    CY_ARRAY(float) edges;
    bool failed;
} cy_broad;

enum {
    CY_MAX_CANDIDATES = 1 << 24
};

// Makes room for that many proxies. False when there is no memory.
bool cy_broad_reserve(cy_broad* broad, size_t count);

// Finds the proxies whose bounds touch and whose layers agree. False when there is no memory, or past
// CY_MAX_CANDIDATES.
bool cy_broad_find(cy_broad* broad);

void cy_broad_free(cy_broad* broad);

#endif
