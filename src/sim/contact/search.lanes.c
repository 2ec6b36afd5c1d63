// Searching the grids. It only compares, so every instruction set finds the same.
#include "base/lanes.h"
#include "sim/contact/broad.h"

enum {
    BATCH = 256
};

// The seeker at `place` touches those from `first` on whose bits are set.
typedef struct sighting {
    uint32_t place, first, bits;
} sighting;

// Sightings wait in a batch, so that the search neither branches on each nor stalls for the proxies' memory.
typedef struct search {
    cy_edge_lanes edges;
    uint32_t longest_range;
    uint32_t count;
    sighting* batch;
    void (*take)(void* taker, const sighting* batch, uint32_t count);
    void* taker;
} search;

typedef struct seeker {
    cy_floats left, top, right, bottom;
    uint32_t place;
} seeker;

CY_LANES_INLINE seeker seeker_of(cy_bounds box, uint32_t place) {
    return (seeker){cy_floats_of(box.left), cy_floats_of(box.top), cy_floats_of(box.right),
                    cy_floats_of(box.bottom), place};
}

CY_LANES_INLINE cy_bounds bounds_at(cy_edge_lanes edges, uint32_t place) {
    return (cy_bounds){edges.left[place], edges.top[place], edges.right[place], edges.bottom[place]};
}

// Tests a seeker against `count` places from `first` on, which are at most CY_LANES and may be none.
CY_LANES_INLINE void try_lanes(search* state, const seeker* box, uint32_t first, uint32_t count) {
    static const uint8_t first_bits[CY_MAX_LANES + 1] = {0, 1, 3, 7, 15, 31, 63, 127, 255};
    cy_edge_lanes edges = state->edges;
    cy_words touches = cy_floats_at_most(cy_floats_load(edges.left + first), box->right) &
                       cy_floats_at_most(box->left, cy_floats_load(edges.right + first)) &
                       cy_floats_at_most(cy_floats_load(edges.top + first), box->bottom) &
                       cy_floats_at_most(box->top, cy_floats_load(edges.bottom + first));
    uint32_t bits = cy_mask_bits(touches) & first_bits[count];
    state->batch[state->count] = (sighting){box->place, first, bits};
    state->count += bits != 0;
}

// Leaves room for two more sightings.
CY_LANES_INLINE void make_room(search* state) {
    if (state->count >= BATCH - 2) {
        state->take(state->taker, state->batch, state->count);
        state->count = 0;
    }
}

CY_LANES_INLINE void try_places(search* state, const seeker* box, uint32_t first, uint32_t end) {
    uint32_t left = end - first < state->longest_range ? end - first : state->longest_range;
    for (; left > CY_LANES; first += CY_LANES, left -= CY_LANES) {
        try_lanes(state, box, first, CY_LANES);
        make_room(state);
    }
    try_lanes(state, box, first, left);
    make_room(state);
}

CY_LANES_INLINE void try_buckets(search* state, const cy_broad_grid* grid, const seeker* box, uint32_t bucket,
                                 uint32_t count) {
    uint32_t end = bucket + count;
    if (end > grid->buckets) {
        try_places(state, box, grid->first, grid->starts[end - grid->buckets]);
        end = grid->buckets;
    }
    try_places(state, box, grid->starts[bucket], grid->starts[end]);
}

CY_LANES_INLINE void try_grid(search* state, const cy_broad_grid* grid, cy_bounds area, uint32_t place) {
    seeker box = seeker_of(area, place);
    double slack = 1.001 * grid->slack;
    double back = 1.001 * grid->cell + slack;
    int64_t column = cy_grid_cell(grid, area.left - back);
    int64_t row = cy_grid_cell(grid, area.top - back);
    int64_t columns = cy_grid_cell(grid, area.right + slack) - column + 1;
    int64_t rows = cy_grid_cell(grid, area.bottom + slack) - row + 1;
    if (columns < 1 || rows < 1) {
        return; // the area is not a number
    }
    if (columns >= grid->buckets || rows >= grid->buckets ||
        (rows - 1) * grid->stride + columns > grid->buckets) {
        try_places(state, &box, grid->first, grid->end); // the rows go all round the table
    } else if (columns > grid->stride) {
        try_buckets(state, grid, &box, cy_grid_bucket(grid, column, row),
                    (uint32_t)((rows - 1) * grid->stride + columns)); // they overlap in it
    } else {
        for (int64_t end = row + rows; row < end; row++) {
            try_buckets(state, grid, &box, cy_grid_bucket(grid, column, row), (uint32_t)columns);
        }
    }
}

static void propose_batch(void* taker, const sighting* batch, uint32_t count) {
    cy_broad* broad = taker;
    const cy_proxy* proxies = broad->proxies.items;
    for (const sighting* each = batch; each < batch + count && !broad->failed; each++) {
        uint32_t a = broad->order[each->place];
        for (uint32_t bits = each->bits; bits; bits &= bits - 1) {
            uint32_t b = broad->order[each->first + (uint32_t)cy_lowest_bit(bits)];
            if (cy_proxies_agree(&proxies[a], &proxies[b])) {
                cy_broad_propose(broad, a, b);
            }
        }
    }
}

// Where all of two grids' members agree, it need not look at their proxies.
static void accept_batch(void* taker, const sighting* batch, uint32_t count) {
    cy_broad* broad = taker;
    size_t wanted = broad->candidates.count + (size_t)count * CY_LANES;
    if (!count || wanted > broad->most_candidates ||
        !cy_array_reserve(broad->allocator, &broad->candidates, wanted)) {
        propose_batch(taker, batch, count);
        return;
    }
    cy_candidate* next = broad->candidates.items + broad->candidates.count;
    const uint32_t* order = broad->order;
    for (const sighting* each = batch; each < batch + count; each++) {
        for (uint32_t bits = each->bits; bits; bits &= bits - 1) {
            *next++ = (cy_candidate){order[each->place], order[each->first + (uint32_t)cy_lowest_bit(bits)]};
        }
    }
    broad->candidates.count = (size_t)(next - broad->candidates.items);
}

CY_LANES_INLINE search search_for_pairs(cy_broad* broad, const cy_broad_grid* a, const cy_broad_grid* b,
                                        sighting* batch) {
    bool all_agree = a->common_layers & b->common_masks && b->common_layers & a->common_masks;
    return (search){broad->edges,
                    broad->longest_range ? broad->longest_range : UINT32_MAX,
                    0,
                    batch,
                    all_agree ? accept_batch : propose_batch,
                    broad};
}

// A member looks at what follows it in its own cell, the cell to the right, and the three cells below.
CY_LANES_INLINE void look_ahead(search* state, const cy_broad_grid* grid, uint32_t place, uint32_t home) {
    seeker box = seeker_of(bounds_at(state->edges, place), place);
    if (home < grid->buckets - 1) {
        try_places(state, &box, place + 1, grid->starts[home + 2]);
    } else {
        try_places(state, &box, place + 1, grid->end);
        try_buckets(state, grid, &box, 0, 1);
    }
    try_buckets(state, grid, &box, (home + grid->stride - 1) & (grid->buckets - 1), 3);
}

// The same for as long as each of the two ranges is one vector. Gives the place where it stopped.
static uint32_t look_ahead_quickly(search* shared, const uint32_t* homes, const uint32_t* starts,
                                   uint32_t stride, uint32_t place, uint32_t end) {
    search state = *shared;
    for (; place < end && state.count < BATCH - 2; place++) {
        const uint32_t* start = starts + homes[place];
        uint32_t beside = start[2] - place - 1, first = start[stride - 1], below = start[stride + 2] - first;
        if (beside > CY_LANES || below > CY_LANES) {
            break;
        }
        seeker box = seeker_of(bounds_at(state.edges, place), place);
        try_lanes(&state, &box, place + 1, beside);
        try_lanes(&state, &box, first, below);
    }
    shared->count = state.count;
    return place;
}

static void search_within(cy_broad* broad, const cy_broad_grid grid) {
    sighting batch[BATCH];
    search state = search_for_pairs(broad, &grid, &grid, batch);
    uint32_t unwrapped = grid.starts[grid.buckets - grid.stride - 1];
    for (uint32_t place = grid.first; place < grid.end && !broad->failed; place++) {
        place = look_ahead_quickly(&state, broad->homes, grid.starts, grid.stride, place, unwrapped);
        make_room(&state);
        if (place < grid.end) {
            look_ahead(&state, &grid, place, broad->homes[place]);
        }
    }
    state.take(broad, batch, state.count);
}

static void search_across(cy_broad* broad, const cy_broad_grid seekers, const cy_broad_grid grid) {
    sighting batch[BATCH];
    search state = search_for_pairs(broad, &seekers, &grid, batch);
    for (uint32_t place = seekers.first; place < seekers.end && !broad->failed; place++) {
        try_grid(&state, &grid, bounds_at(state.edges, place), place);
    }
    state.take(broad, batch, state.count);
}

// Roughly how many vector tests it takes one grid to look for its partners in another.
static double cost_across(const cy_broad_grid* seekers, const cy_broad_grid* grid) {
    double side = seekers->cell * grid->cells_per_unit + 2;
    double by_rows = side * (1 + side / CY_MAX_LANES);
    double by_all = (double)(grid->end - grid->first) / CY_MAX_LANES;
    return (seekers->end - seekers->first) * (3 + (by_rows < by_all ? by_rows : by_all));
}

static bool may_touch(const cy_broad* broad, const cy_broad_grid* a, const cy_broad_grid* b) {
    return a->layers & b->masks && b->layers & a->masks && broad->partners[a->group] >> b->group & 1;
}

void CY_LANES_NAME(cy_grids_pair)(cy_broad* broad) {
    const cy_broad_grid* grids = broad->grids.items;
    for (const cy_broad_grid* grid = grids; grid < grids + broad->grids.count; grid++) {
        if (may_touch(broad, grid, grid)) {
            search_within(broad, *grid);
        }
        for (const cy_broad_grid* other = grids; other < grid; other++) {
            if (may_touch(broad, grid, other)) {
                bool other_seeks = cost_across(other, grid) < cost_across(grid, other);
                search_across(broad, other_seeks ? *other : *grid, other_seeks ? *grid : *other);
            }
        }
    }
}

typedef struct gathering {
    const cy_broad* broad;
    uint32_t mask;
    unsigned groups;
    uint32_t count;
} gathering;

static inline void gather_batch(void* taker, const sighting* batch, uint32_t count) {
    gathering* all = taker;
    const cy_broad* broad = all->broad;
    for (const sighting* each = batch; each < batch + count; each++) {
        for (uint32_t bits = each->bits; bits; bits &= bits - 1) {
            uint32_t index = broad->order[each->first + (uint32_t)cy_lowest_bit(bits)];
            if (broad->proxies.items[index].layer & all->mask &&
                all->groups >> broad->groups.items[index] & 1) {
                broad->found[all->count++] = index;
            }
        }
    }
}

uint32_t CY_LANES_NAME(cy_grids_near)(const cy_broad* broad, cy_bounds area, uint32_t mask, unsigned groups) {
    sighting batch[BATCH];
    gathering all = {broad, mask, groups, 0};
    search state = {broad->edges, UINT32_MAX, 0, batch, gather_batch, &all};
    for (const cy_broad_grid* grid = broad->grids.items; grid != cy_array_end(&broad->grids); grid++) {
        if (grid->layers & mask && groups >> grid->group & 1) {
            try_grid(&state, grid, area, 0);
        }
    }
    if (broad->strays < broad->end) {
        seeker box = seeker_of(area, 0);
        try_places(&state, &box, broad->strays, broad->end);
    }
    gather_batch(&all, batch, state.count);
    return all.count;
}
