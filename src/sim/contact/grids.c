// Filing bounds in grids, and keeping them there as they move.
#include <string.h>

#include "sim/contact/broad.h"

enum {
    FEW = 32,     // up to this many, testing every pair is quicker than a grid
    CLASSES = 32, // each holds sizes up to four times the one before
    MOST_LONER_GRIDS = 32,
    MOST_GRIDS = CY_GROUPS * CLASSES + MOST_LONER_GRIDS,
    LEFT_OUT = MOST_GRIDS,
    SMALLEST_EXPONENT = -8, // sizes below 2 to this power share the first class
    LEAST_BUCKETS = 64,
    WIDEST_CELL = 4,           // times its members' size, to suit large searches
    STRAYS_FOR_A_FILING = 128, // testing this many costs about as much as filing one proxy
};

#define NO_PLACE UINT32_MAX

// The grids' numbers, plus 1, while they are being handed out.
typedef struct sorting {
    uint8_t of_class[CY_GROUPS][CLASSES];
    struct {
        uint32_t key;
        uint8_t number;
    } loners[MOST_LONER_GRIDS];
    uint32_t loner_count;
} sorting;

static uint32_t buckets_for(uint32_t members) {
    uint32_t buckets = LEAST_BUCKETS;
    while (buckets < members) {
        buckets *= 2;
    }
    return buckets;
}

static void* take_words(uint32_t** cursor, size_t count) {
    *cursor += count;
    return *cursor - count;
}

bool cy_broad_reserve(cy_broad* broad, size_t count) {
    const cy_allocator* allocator = broad->allocator;
    broad->is_filed = false;
    if (!cy_array_reserve(allocator, &broad->proxies, count)) {
        return false;
    }
    count = broad->proxies.capacity;
    size_t grids = count <= FEW ? 0 : count < MOST_GRIDS ? count : MOST_GRIDS;
    size_t room = count + count / 4;
    size_t length = room + CY_MAX_LANES;
    size_t tables = 2 * count + grids * (LEAST_BUCKETS + 2);
    if (!cy_array_reserve(allocator, &broad->groups, count) ||
        !cy_array_reserve(allocator, &broad->grids, grids) ||
        !cy_array_reserve(allocator, &broad->words, 6 * length + 4 * count + count / 4 + 1 + tables)) {
        return false;
    }
    uint32_t* cursor = broad->words.items;
    broad->room = (uint32_t)room;
    broad->edges.left = take_words(&cursor, length);
    broad->edges.top = take_words(&cursor, length);
    broad->edges.right = take_words(&cursor, length);
    broad->edges.bottom = take_words(&cursor, length);
    broad->order = take_words(&cursor, length);
    broad->homes = take_words(&cursor, length);
    broad->found = take_words(&cursor, count);
    broad->places = take_words(&cursor, count);
    broad->corners = take_words(&cursor, 2 * count);
    broad->numbers = take_words(&cursor, count / 4 + 1);
    broad->words.count = (size_t)(cursor - broad->words.items); // the grids' tables follow
    return true;
}

void cy_broad_free(cy_broad* broad) {
    cy_array_free(broad->allocator, &broad->proxies);
    cy_array_free(broad->allocator, &broad->groups);
    cy_array_free(broad->allocator, &broad->candidates);
    cy_array_free(broad->allocator, &broad->grids);
    cy_array_free(broad->allocator, &broad->words);
}

static uint32_t class_of(float size) {
    uint32_t bits;
    memcpy(&bits, &size, sizeof bits);
    int exponent = (int)(bits >> 23 & 0xff) - 127 - SMALLEST_EXPONENT;
    return exponent < 0 ? 0 : exponent / 2 < CLASSES ? (uint32_t)exponent / 2 : CLASSES - 1;
}

static float size_of(cy_bounds bounds) {
    return cy_max(bounds.right - bounds.left, bounds.bottom - bounds.top);
}

// Loners cannot touch their own kind. Those of one layer get a grid to themselves, so that a pile of them is
// never searched within.
static uint8_t* entry_for(sorting* sorted, const cy_proxy* proxy, uint8_t group, uint32_t size_class) {
    uint8_t* usual = &sorted->of_class[group][size_class];
    if (proxy->layer & proxy->mask) {
        return usual;
    }
    uint32_t key = (uint32_t)cy_lowest_bit(proxy->layer) << 16 | (uint32_t)group << 8 | size_class;
    for (uint32_t i = 0; i < sorted->loner_count; i++) {
        if (sorted->loners[i].key == key) {
            return &sorted->loners[i].number;
        }
    }
    if (sorted->loner_count == MOST_LONER_GRIDS) {
        return usual;
    }
    sorted->loners[sorted->loner_count].key = key;
    return &sorted->loners[sorted->loner_count++].number;
}

// Most neighbours are alike, so it takes a run of them at a time.
static void classify(cy_broad* broad) {
    const cy_proxy* proxies = broad->proxies.items;
    const uint8_t* groups = broad->groups.items;
    sorting sorted = {0};
    broad->grids.count = 0;
    for (size_t first = 0, end = 1, count = broad->proxies.count; first < count; first = end++) {
        const cy_proxy proxy = proxies[first];
        if (!proxy.layer || !broad->partners[groups[first]]) {
            broad->numbers[first] = LEFT_OUT;
            continue;
        }
        float largest = size_of(proxy.bounds);
        uint32_t size_class = class_of(largest);
        for (; end < count && proxies[end].layer == proxy.layer && proxies[end].mask == proxy.mask &&
               groups[end] == groups[first] && class_of(size_of(proxies[end].bounds)) == size_class;
             end++) {
            largest = cy_max(size_of(proxies[end].bounds), largest);
        }
        uint8_t* entry = entry_for(&sorted, &proxy, groups[first], size_class);
        if (!*entry) {
            broad->grids.items[broad->grids.count++] = (cy_broad_grid){
                .common_layers = UINT32_MAX, .common_masks = UINT32_MAX, .group = groups[first]};
            *entry = (uint8_t)broad->grids.count;
        }
        memset(broad->numbers + first, *entry - 1, end - first);
        cy_broad_grid* grid = &broad->grids.items[*entry - 1];
        grid->end += (uint32_t)(end - first);
        grid->cell = cy_max(largest, grid->cell);
        grid->layers |= proxy.layer;
        grid->masks |= proxy.mask;
        grid->common_layers &= proxy.layer;
        grid->common_masks &= proxy.mask;
    }
}

static void lay_out_grids(cy_broad* broad) {
    uint32_t* tables = broad->words.items + broad->words.count;
    broad->end = 0;
    for (cy_broad_grid* grid = broad->grids.items; grid != cy_array_end(&broad->grids); grid++) {
        uint32_t members = grid->end;
        grid->first = broad->end;
        grid->end = broad->end += members;
        grid->cell = cy_max(grid->cell, 1.0f / (1 << -SMALLEST_EXPONENT));
        grid->cell = cy_max(cy_min(broad->search_size / 2, WIDEST_CELL * grid->cell), grid->cell);
        grid->cells_per_unit = 0.999 / grid->cell;
        grid->buckets = buckets_for(members);
        // With this remainder, rows, columns and both diagonals all spread over the table.
        grid->stride = ((uint32_t)sqrt(grid->buckets) & ~7u) + 3;
        grid->starts =
            memset(take_words(&tables, grid->buckets + 2), 0, (grid->buckets + 2) * sizeof *tables);
    }
    broad->strays = broad->end;
}

static void put_edges(cy_edge_lanes edges, uint32_t place, cy_bounds bounds) {
    edges.left[place] = bounds.left;
    edges.top[place] = bounds.top;
    edges.right[place] = bounds.right;
    edges.bottom[place] = bounds.bottom;
}

// Edges that touch nothing, from `first` on.
static void blank_edges(cy_edge_lanes edges, uint32_t first, uint32_t count) {
    for (uint32_t place = first; place < first + count; place++) {
        put_edges(edges, place, (cy_bounds){NAN, NAN, NAN, NAN});
    }
}

static uint32_t run_end(const cy_broad* broad, uint32_t first) {
    uint32_t count = (uint32_t)broad->proxies.count;
    uint32_t end = broad->grids.count == 1 && broad->end == count ? count : first + 1;
    while (end < count && broad->numbers[end] == broad->numbers[first]) {
        end++;
    }
    return end;
}

// A counting sort. Counts go two places up, so that each start ends where it belongs after the filling.
static void fill_grids(cy_broad* broad) {
    const cy_proxy* proxies = broad->proxies.items;
    const uint8_t* numbers = broad->numbers;
    uint32_t count = (uint32_t)broad->proxies.count;
    uint32_t* buckets = broad->found;
    uint32_t *order = broad->order, *homes = broad->homes;
    for (uint32_t first = 0, end; first < count; first = end) {
        end = run_end(broad, first);
        if (numbers[first] != LEFT_OUT) {
            const cy_broad_grid grid = broad->grids.items[numbers[first]];
            for (uint32_t i = first; i < end; i++) {
                cy_bounds bounds = proxies[i].bounds;
                buckets[i] =
                    cy_grid_bucket(&grid, cy_grid_cell(&grid, bounds.left), cy_grid_cell(&grid, bounds.top));
            }
            for (uint32_t i = first; i < end; i++) { // apart, so that no load waits for a slow address
                grid.starts[buckets[i] + 2]++;
            }
        }
    }
    for (const cy_broad_grid* grid = broad->grids.items; grid != cy_array_end(&broad->grids); grid++) {
        uint32_t* starts = grid->starts;
        for (uint32_t i = 0, end = grid->buckets + 2, sum = grid->first; i < end; i++) {
            starts[i] = sum += starts[i];
        }
    }
    for (uint32_t first = 0, end; first < count; first = end) {
        end = run_end(broad, first);
        uint32_t* starts = numbers[first] != LEFT_OUT ? broad->grids.items[numbers[first]].starts : NULL;
        for (uint32_t i = first; starts && i < end; i++) {
            order[starts[buckets[i] + 1]++] = i;
        }
    }
    cy_edge_lanes edges = broad->edges;
    for (uint32_t place = 0, end = broad->end; place < end; place++) {
        uint32_t index = order[place];
        put_edges(edges, place, proxies[index].bounds);
        homes[place] = buckets[index];
    }
    blank_edges(edges, broad->end, CY_MAX_LANES);
}

void cy_broad_file(cy_broad* broad) {
    broad->is_filed = broad->proxies.count > FEW;
    broad->has_places = false;
    broad->strays_tested = 0;
    broad->lanes = cy_lanes_resolve(broad->lanes);
    if (broad->is_filed) {
        classify(broad);
        lay_out_grids(broad);
        fill_grids(broad);
    }
}

static void note_places(cy_broad* broad) {
    memset(broad->places, 0xff, broad->proxies.count * sizeof *broad->places);
    for (uint32_t place = 0; place < broad->end; place++) {
        broad->places[broad->order[place]] = place;
        broad->corners[broad->order[place]] = cy_vec(broad->edges.left[place], broad->edges.top[place]);
    }
    broad->has_places = true;
}

// A member may reach up to a cell beyond where it was filed, and searches then look that much further.
static bool stretch_grid(cy_broad_grid* grid, cy_vec2 corner, const cy_proxy* proxy) {
    cy_bounds bounds = proxy->bounds;
    float back = cy_max(corner.x - bounds.left, corner.y - bounds.top);
    float slack = cy_max(back, cy_max(bounds.right - corner.x, bounds.bottom - corner.y) - grid->cell);
    if (!(slack <= grid->cell)) {
        return false;
    }
    grid->slack = cy_max(slack, grid->slack);
    grid->layers |= proxy->layer;
    return true;
}

void cy_broad_move(cy_broad* broad, uint32_t index, cy_proxy proxy) {
    if (broad->is_filed && !broad->has_places) {
        note_places(broad);
    }
    if (index == broad->proxies.count) {
        broad->places[broad->proxies.count++] = NO_PLACE;
    }
    broad->proxies.items[index] = proxy;
    if (!broad->is_filed || !proxy.layer) {
        return;
    }
    uint32_t* place = &broad->places[index];
    if (*place < broad->strays &&
        !stretch_grid(&broad->grids.items[broad->numbers[index]], broad->corners[index], &proxy)) {
        blank_edges(broad->edges, *place, 1);
        *place = NO_PLACE;
    }
    if (*place == NO_PLACE && broad->end == broad->room) {
        cy_broad_file(broad);
        return;
    }
    if (*place == NO_PLACE) {
        blank_edges(broad->edges, broad->end + CY_MAX_LANES, 1);
        *place = broad->end++;
        broad->order[*place] = index;
    }
    put_edges(broad->edges, *place, proxy.bounds);
}

bool cy_broad_find(cy_broad* broad, size_t most) {
    broad->candidates.count = 0;
    broad->most_candidates = most;
    broad->failed = false;
    cy_broad_file(broad);
    if (broad->is_filed) {
        CY_LANES_PICK(broad->lanes, cy_grids_pair)(broad);
        return !broad->failed;
    }
    const cy_proxy* proxies = broad->proxies.items;
    const uint8_t* groups = broad->groups.items;
    for (uint32_t a = 0, count = (uint32_t)broad->proxies.count; a < count; a++) {
        for (uint32_t b = a + 1; b < count; b++) {
            if (cy_proxies_agree(&proxies[a], &proxies[b]) && broad->partners[groups[a]] >> groups[b] & 1 &&
                cy_bounds_touch(proxies[a].bounds, proxies[b].bounds)) {
                cy_broad_propose(broad, a, b);
            }
        }
    }
    return !broad->failed;
}

uint32_t cy_broad_near(cy_broad* broad, cy_bounds area, uint32_t mask, unsigned groups) {
    if (broad->is_filed) {
        broad->strays_tested += broad->end - broad->strays;
        if (broad->strays_tested / STRAYS_FOR_A_FILING > broad->proxies.count) {
            cy_broad_file(broad);
        }
        return CY_LANES_PICK(broad->lanes, cy_grids_near)(broad, area, mask, groups);
    }
    uint32_t count = 0;
    for (uint32_t i = 0; i < broad->proxies.count; i++) {
        const cy_proxy* proxy = &broad->proxies.items[i];
        if (cy_bounds_touch(area, proxy->bounds) && proxy->layer & mask &&
            groups >> broad->groups.items[i] & 1) {
            broad->found[count++] = i;
        }
    }
    return count;
}
