// The broad phase: which of many bounds touch each other, or touch one more.
//
// Bounds are sorted into classes by size, and each class into a grid whose cells are as large as its largest
// member, so a few huge colliders never coarsen the grid of the small ones. A grid wraps around a table that
// is sized by its members, so a far outlier costs nothing.
#ifndef COYOTE_SIM_CONTACT_BROAD_H
#define COYOTE_SIM_CONTACT_BROAD_H

#include "base/array.h"
#include "base/bits.h"
#include "base/lane_sets.h"
#include "sim/contact/shape.h"

enum {
    CY_MAX_CANDIDATES = 1 << 24,
    CY_GROUPS = 4,
};

typedef struct cy_proxy {
    cy_bounds bounds;     // finite, unless the layer is 0
    uint32_t layer, mask; // a layer of 0 leaves it out
} cy_proxy;

typedef struct cy_candidate {
    uint32_t a, b; // indices of proxies
} cy_candidate;

// Members of one class and group. They have the places from `first` to `end`, sorted by bucket. A member's
// bucket is that of the cell with its top left corner, so two that touch are in neighbouring cells.
typedef struct cy_broad_grid {
    uint32_t first, end;
    float cell;
    float slack; // how far a member has moved out of its cell since it was filed
    double cells_per_unit;
    uint32_t buckets;                     // a power of two
    uint32_t stride;                      // buckets from one row of cells to the next
    uint32_t* starts;                     // by bucket, and one more
    uint32_t layers, masks;               // of any of its members
    uint32_t common_layers, common_masks; // of every one, as it was filed
    uint8_t group;
} cy_broad_grid;

// Bounds by place, with each edge in an array of its own that can be read CY_MAX_LANES past its end.
typedef struct cy_edge_lanes {
    float *left, *top, *right, *bottom;
} cy_edge_lanes;

typedef struct cy_broad {
    // The caller sets these.
    const cy_allocator* allocator;
    CY_ARRAY(cy_proxy) proxies;
    CY_ARRAY(uint8_t) groups;    // by proxy
    uint8_t partners[CY_GROUPS]; // for each group, a bit for each that it pairs with; none leaves it out
    uint32_t longest_range;      // if not 0, a member is compared with no more of a row's cells than this
    float search_size;           // of the areas that cy_broad_near will be asked about, if it is known
    cy_lane_set lanes;

    CY_ARRAY(cy_candidate) candidates; // each pair once, in no order that means anything
    size_t most_candidates;
    bool failed;
    uint32_t* found;

    // The grids. What has left its grid, or came later, has one of the places from `strays` to `end`.
    bool is_filed;
    CY_ARRAY(cy_broad_grid) grids;
    cy_edge_lanes edges;
    uint32_t* order;  // by place: the proxy
    uint32_t* homes;  // by place: the bucket
    uint32_t* places; // by proxy; UINT32_MAX if it has none
    cy_vec2* corners; // by proxy: the top left one, as it was filed
    uint8_t* numbers; // by proxy: its grid
    uint32_t strays, end, room;
    bool has_places;
    size_t strays_tested;
    CY_ARRAY(uint32_t) words; // the memory of those arrays
} cy_broad;

// grids.c. Makes room for that many proxies, and forgets the grids. False when there is no memory.
bool cy_broad_reserve(cy_broad* broad, size_t count);
void cy_broad_free(cy_broad* broad);

// Sorts the proxies into grids. A few are left as they are, since looking at each is then quicker.
void cy_broad_file(cy_broad* broad);

// Replaces a proxy or, if there is room, adds the next one. Its group stays as the caller set it.
void cy_broad_move(cy_broad* broad, uint32_t index, cy_proxy proxy);

// Files the proxies, and finds those whose bounds touch and whose groups and layers agree. False when there
// is no memory, or with `most` candidates if there are more.
bool cy_broad_find(cy_broad* broad, size_t most);

// Puts in `found` the proxies that touch an area, with a layer in `mask` and a group among the bits of
// `groups`, in no order that means anything. Gives how many. Filing first makes it quick.
uint32_t cy_broad_near(cy_broad* broad, cy_bounds area, uint32_t mask, unsigned groups);

// search.lanes.c: the same two, once there are grids.
CY_LANES_DECLARE(void, cy_grids_pair, (cy_broad * broad));
CY_LANES_DECLARE(uint32_t, cy_grids_near,
                 (const cy_broad* broad, cy_bounds area, uint32_t mask, unsigned groups));

static inline cy_proxy cy_collider_proxy(const cy_collider* collider, const cy_transform* transform) {
    cy_bounds bounds = cy_collider_bounds(collider, transform);
    return (cy_proxy){bounds, cy_bounds_are_finite(bounds) ? collider->layer : 0, collider->mask};
}

static inline bool cy_proxies_agree(const cy_proxy* a, const cy_proxy* b) {
    return a->layer & b->mask && b->layer & a->mask;
}

static inline void cy_broad_propose(cy_broad* broad, uint32_t a, uint32_t b) {
    broad->failed = broad->failed || broad->candidates.count == broad->most_candidates ||
                    !cy_array_push(broad->allocator, &broad->candidates, (cy_candidate){a, b});
}

// Never falls as the coordinate rises. The shift makes it positive, so that converting rounds down.
static inline int64_t cy_grid_cell(const cy_broad_grid* grid, double coordinate) {
    const double limit = 1099511627776.0; // 2 to the 40th, where a double still has 12 bits of fraction
    double cell = coordinate * grid->cells_per_unit;
    cell = cell > -limit ? cell : -limit;
    return (int64_t)((cell < limit ? cell : limit) + limit);
}

static inline uint32_t cy_grid_bucket(const cy_broad_grid* grid, int64_t column, int64_t row) {
    return ((uint32_t)column + (uint32_t)row * grid->stride) & (grid->buckets - 1);
}

#endif
