#include "sim/contact/broad.h"

#include <string.h>

#include "sim/contact/lanes.h"

enum {
    FEW = 32,            // up to this many, testing every pair is quicker than a grid
    CLASSES = 32,        // each holds sizes up to four times the one before
    GRIDS = 2 * CLASSES, // one for each class, and then those of loners
    LAYERS = 32,
    SMALLEST_EXPONENT = -8, // sizes below 2 to this power share the first class
    LEAST_BUCKETS = 64,
    BATCH = 256,
};

// Members of one class. They lie in `edges` and `order` from `first` to `end`, sorted by bucket. A member's
// bucket is that of the cell with its top left corner, so two that touch are in neighbouring cells.
typedef struct grid {
    uint32_t first, end;
    float cell;
    double cells_per_unit;
    uint32_t buckets;       // a power of two
    uint32_t stride;        // buckets from one row of cells to the next
    uint32_t* starts;       // by bucket, and one more
    uint32_t layers, masks; // of all its members
} grid;

// The member at `place` touches those of the four from `first` on whose bits are set.
typedef struct sighting {
    uint32_t place, first, bits;
} sighting;

// Sightings wait in a batch, so that the search neither branches on each nor stalls for the proxies' memory.
typedef struct batch {
    sighting items[BATCH];
    uint32_t count;
} batch;

typedef struct search {
    cy_broad* broad;
    batch* seen;
    cy_edge_lanes edges;
    uint32_t* order;   // by place: the proxy
    uint32_t* homes;   // by place: the bucket
    uint32_t* numbers; // by proxy: its grid, or GRIDS for one that is left out
    uint32_t* buckets; // by proxy
    grid grids[GRIDS + 1];
    uint32_t grid_count;
    uint8_t loner_grids[CLASSES][LAYERS]; // by class and lowest layer, or 0
} search;

static uint32_t buckets_for(uint32_t members) {
    uint32_t buckets = LEAST_BUCKETS;
    while (buckets < members * 2) {
        buckets *= 2;
    }
    return buckets;
}

bool cy_broad_reserve(cy_broad* broad, size_t count) {
    size_t tables = 4 * count + (size_t)GRIDS * (LEAST_BUCKETS + 2);
    return cy_array_reserve(broad->allocator, &broad->proxies, count) &&
           cy_array_reserve(broad->allocator, &broad->candidates, count) &&
           cy_array_reserve(broad->allocator, &broad->words, 4 * count + tables) &&
           cy_array_reserve(broad->allocator, &broad->edges, 4 * (count + CY_LANES));
}

void cy_broad_free(cy_broad* broad) {
    cy_array_free(broad->allocator, &broad->proxies);
    cy_array_free(broad->allocator, &broad->candidates);
    cy_array_free(broad->allocator, &broad->words);
    cy_array_free(broad->allocator, &broad->edges);
}

static void propose(cy_broad* broad, uint32_t a, uint32_t b) {
    const cy_proxy* proxies = broad->proxies.items;
    if (proxies[a].layer & proxies[b].mask && proxies[b].layer & proxies[a].mask && !broad->failed) {
        broad->failed = broad->candidates.count == CY_MAX_CANDIDATES ||
                        !cy_array_push(broad->allocator, &broad->candidates, (cy_candidate){a, b});
    }
}

static void try_every_pair(cy_broad* broad) {
    const cy_proxy* proxies = broad->proxies.items;
    for (uint32_t a = 0, count = (uint32_t)broad->proxies.count; a < count; a++) {
        for (uint32_t b = a + 1; b < count; b++) {
            if (proxies[a].mask & proxies[b].layer && cy_bounds_touch(proxies[a].bounds, proxies[b].bounds)) {
                propose(broad, a, b);
            }
        }
    }
}

static int exponent_of(float number) {
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return (int)(bits >> 23 & 0xff) - 127;
}

static uint32_t class_of(float size) {
    int exponent = exponent_of(size) - SMALLEST_EXPONENT;
    return exponent < 0 ? 0 : exponent / 2 < CLASSES ? (uint32_t)exponent / 2 : CLASSES - 1;
}

// Never falls as the coordinate rises. The shift makes it positive, so that converting rounds down.
static int64_t cell_at(const grid* level, double coordinate) {
    const double limit = 1099511627776.0; // 2 to the 40th, where a double still has 12 bits of fraction
    double cell = coordinate * level->cells_per_unit;
    cell = cell > -limit ? cell : -limit;
    return (int64_t)((cell < limit ? cell : limit) + limit);
}

static uint32_t bucket_at(const grid* level, int64_t column, int64_t row) {
    return ((uint32_t)column + (uint32_t)row * level->stride) & (level->buckets - 1);
}

// Loners cannot touch their own kind. Those of one layer get a grid to themselves, so that a pile of them is
// never searched within.
static uint32_t grid_for(search* state, const cy_proxy* proxy, float size) {
    if (!proxy->layer) {
        return GRIDS;
    }
    uint32_t number = class_of(size);
    if (proxy->layer & proxy->mask) {
        return number;
    }
    float lowest = (float)(proxy->layer & (0 - proxy->layer));
    uint8_t* own = &state->loner_grids[number][exponent_of(lowest)];
    if (!*own && state->grid_count < GRIDS) {
        *own = (uint8_t)state->grid_count++;
    }
    return *own ? *own : number;
}

static void classify(search* state) {
    const cy_proxy* proxies = state->broad->proxies.items;
    // The running grid is kept out of memory, since most neighbours share one.
    grid* level = &state->grids[GRIDS];
    grid running = {0};
    for (size_t i = 0, count = state->broad->proxies.count; i < count; i++) {
        cy_bounds bounds = proxies[i].bounds;
        float size = cy_max(bounds.right - bounds.left, bounds.bottom - bounds.top);
        uint32_t number = grid_for(state, &proxies[i], size);
        state->numbers[i] = number;
        if (level != &state->grids[number]) {
            *level = running;
            level = &state->grids[number];
            running = *level;
        }
        running.end++;
        running.cell = cy_max(size, running.cell);
        running.layers |= proxies[i].layer;
        running.masks |= proxies[i].mask;
    }
    *level = running;
}

static void lay_out_grids(search* state, uint32_t* tables) {
    uint32_t first = 0;
    for (grid* level = state->grids; level < state->grids + state->grid_count; level++) {
        uint32_t members = level->end;
        level->first = first;
        level->end = first += members;
        if (!members) {
            continue;
        }
        level->cell = cy_max(level->cell, 1.0f / (1 << -SMALLEST_EXPONENT));
        level->cells_per_unit = 0.999 / level->cell;
        level->buckets = buckets_for(members);
        // With this remainder, rows, columns and both diagonals all spread over the table.
        level->stride = ((uint32_t)sqrt(level->buckets) & ~7u) + 3;
        level->starts = memset(tables, 0, (level->buckets + 2) * sizeof *tables);
        tables += level->buckets + 2;
    }
}

// A counting sort. Counts go two places up, so that each start ends where it belongs after the filling.
static void fill_grids(search* state) {
    const cy_proxy* proxies = state->broad->proxies.items;
    uint32_t count = (uint32_t)state->broad->proxies.count;
    for (uint32_t i = 0; i < count; i++) {
        if (state->numbers[i] < GRIDS) {
            const grid* level = &state->grids[state->numbers[i]];
            cy_bounds bounds = proxies[i].bounds;
            uint32_t bucket = bucket_at(level, cell_at(level, bounds.left), cell_at(level, bounds.top));
            state->buckets[i] = bucket;
            level->starts[bucket + 2]++;
        }
    }
    for (const grid* level = state->grids; level < state->grids + state->grid_count; level++) {
        uint32_t* starts = level->starts;
        for (uint32_t i = 0, end = starts ? level->buckets + 2 : 0, sum = level->first; i < end; i++) {
            starts[i] = sum += starts[i];
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        if (state->numbers[i] < GRIDS) {
            state->order[state->grids[state->numbers[i]].starts[state->buckets[i] + 1]++] = i;
        }
    }
    cy_edge_lanes edges = state->edges;
    uint32_t end = state->grids[state->grid_count - 1].end;
    for (uint32_t place = 0; place < end + CY_LANES; place++) {
        cy_bounds bounds = {0};
        if (place < end) {
            bounds = proxies[state->order[place]].bounds;
            state->homes[place] = state->buckets[state->order[place]];
        }
        edges.left[place] = bounds.left;
        edges.top[place] = bounds.top;
        edges.right[place] = bounds.right;
        edges.bottom[place] = bounds.bottom;
    }
}

static cy_bounds bounds_at(cy_edge_lanes edges, uint32_t place) {
    return (cy_bounds){edges.left[place], edges.top[place], edges.right[place], edges.bottom[place]};
}

static void propose_batch(const search* state) {
    static const uint8_t lowest_bit[1 << CY_LANES] = {0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0};
    for (const sighting* each = state->seen->items; each < state->seen->items + state->seen->count; each++) {
        for (uint32_t bits = each->bits; bits; bits &= bits - 1) {
            propose(state->broad, state->order[each->place], state->order[each->first + lowest_bit[bits]]);
        }
    }
    state->seen->count = 0;
}

// Tests the member at `place` against those from `first` to `end`, of which there may be none.
static inline void try_places(const search* state, uint32_t place, cy_bounds box, uint32_t first,
                              uint32_t end) {
    batch* seen = state->seen;
    do {
        uint32_t lanes = end - first < CY_LANES ? end - first : CY_LANES;
        uint32_t bits = cy_touching(state->edges, first, box) & ((1u << lanes) - 1);
        uint32_t count = seen->count;
        seen->items[count] = (sighting){place, first, bits};
        seen->count = count += bits != 0;
        if (count == BATCH) {
            propose_batch(state);
        }
        first += CY_LANES;
    } while (first < end);
}

static inline void try_buckets(const search* state, const grid* level, uint32_t place, cy_bounds box,
                               uint32_t bucket, uint32_t count) {
    uint32_t end = bucket + count;
    if (end > level->buckets) {
        try_places(state, place, box, level->first, level->starts[end - level->buckets]);
        end = level->buckets;
    }
    try_places(state, place, box, level->starts[bucket], level->starts[end]);
}

// Each member looks at what follows it in its own cell, the cell to the right, and the three cells below.
static void search_within(const search* state, const grid* level) {
    uint32_t last = level->buckets - 1;
    for (uint32_t place = level->first; place < level->end; place++) {
        cy_bounds box = bounds_at(state->edges, place);
        uint32_t home = state->homes[place];
        if (home < last) {
            try_places(state, place, box, place + 1, level->starts[home + 2]);
        } else {
            try_places(state, place, box, place + 1, level->end);
            try_buckets(state, level, place, box, 0, 1);
        }
        try_buckets(state, level, place, box, (home + level->stride - 1) & last, 3);
    }
}

static void search_across(const search* state, const grid* seekers, const grid* level) {
    double cell = 1 / level->cells_per_unit;
    for (uint32_t place = seekers->first; place < seekers->end; place++) {
        cy_bounds box = bounds_at(state->edges, place);
        int64_t column = cell_at(level, box.left - cell);
        int64_t row = cell_at(level, box.top - cell);
        int64_t columns = cell_at(level, box.right) - column + 1;
        int64_t rows = cell_at(level, box.bottom) - row + 1;
        if (columns > level->stride || rows * level->stride > level->buckets ||
            level->end - level->first <= rows * CY_LANES) {
            try_places(state, place, box, level->first, level->end); // cells would repeat, or cost more
            continue;
        }
        for (int64_t end = row + rows; row < end; row++) {
            try_buckets(state, level, place, box, bucket_at(level, column, row), (uint32_t)columns);
        }
    }
}

// Roughly how many tests of four it takes one grid to look for its partners in another.
static double cost_across(const grid* seekers, const grid* level) {
    double side = seekers->cell * level->cells_per_unit + 2;
    double by_rows = side * (1 + side / (2 * CY_LANES));
    double by_all = (double)(level->end - level->first) / CY_LANES;
    return (seekers->end - seekers->first) * (3 + (by_rows < by_all ? by_rows : by_all));
}

static bool may_touch(const grid* a, const grid* b) {
    return a->layers & b->masks && b->layers & a->masks;
}

static void search_grids(cy_broad* broad) {
    size_t count = broad->proxies.count;
    float* edges = broad->edges.items;
    size_t length = count + CY_LANES;
    uint32_t* words = broad->words.items;
    batch seen;
    seen.count = 0;
    search state = {
        .broad = broad,
        .seen = &seen,
        .edges = {edges, edges + length, edges + 2 * length, edges + 3 * length},
        .order = words,
        .homes = words + count,
        .numbers = words + 2 * count,
        .buckets = words + 3 * count,
        .grid_count = CLASSES,
    };
    classify(&state);
    lay_out_grids(&state, words + 4 * count);
    fill_grids(&state);
    for (const grid* level = state.grids; level < state.grids + state.grid_count; level++) {
        if (!level->starts) {
            continue;
        }
        if (may_touch(level, level)) {
            search_within(&state, level);
        }
        for (const grid* other = state.grids; other < level; other++) {
            if (may_touch(level, other)) {
                bool other_seeks = cost_across(other, level) < cost_across(level, other);
                search_across(&state, other_seeks ? other : level, other_seeks ? level : other);
            }
        }
    }
    propose_batch(&state);
}

bool cy_broad_find(cy_broad* broad) {
    broad->candidates.count = 0;
    broad->failed = false;
    if (broad->proxies.count <= FEW) {
        try_every_pair(broad);
    } else {
        search_grids(broad);
    }
    return !broad->failed;
}
