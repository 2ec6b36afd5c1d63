#include "sim/contact/index.h"

#include <string.h>

#include "sim/world/parts.h"

enum {
    FEW = 8,              // up to this many, looking at each is quicker
    ITEMS_FOR_A_LOAN = 2, // and it is as quick to look at this many as at one loan
    PLAIN_SEARCHES = 4,   // it takes more than these to make grids worth building
};

struct cy_index {
    const cy_index_def* def;
    const cy_pool* pool;
    cy_broad broad;
    uint32_t searches; // since it was built
    // While there are too many loans to list: the transforms and the pool's items, as the index has them.
    CY_ARRAY(uint8_t) copies[2];
    bool has_copies;
};

static bool is_built(const cy_world* world, int number) {
    return world->loans.built_indexes >> number & 1;
}

static bool build(cy_world* world, cy_index* index) {
    cy_broad* broad = &index->broad;
    uint32_t count = index->pool->count;
    if (!cy_broad_reserve(broad, count + count / 2)) {
        return false;
    }
    index->def->make(world, 0, count, broad->proxies.items);
    memset(broad->groups.items, 0, broad->proxies.capacity);
    broad->proxies.count = count;
    broad->search_size = INFINITY;
    index->searches = 0;
    index->has_copies = false;
    world->loans.built_indexes |= 1u << index->def->number;
    return true;
}

static void look_again(const cy_world* world, cy_index* index, uint32_t item) {
    cy_proxy proxy;
    index->def->make(world, item, item + 1, &proxy);
    // An equal proxy with other bits only costs time.
    if (item == index->broad.proxies.count ||
        // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c)
        memcmp(&proxy, &index->broad.proxies.items[item], sizeof proxy) != 0) {
        cy_broad_move(&index->broad, item, proxy);
    }
}

static void look_at_slot(const cy_world* world, cy_index* index, uint32_t slot) {
    uint32_t item = cy_pool_index(index->pool, slot);
    if (item < index->broad.proxies.count) {
        look_again(world, index, item);
    }
}

static void look_at_loans(const cy_world* world, cy_index* index) {
    for (uint32_t i = 0; i < world->loans.count; i++) {
        look_at_slot(world, index, world->loans.slots[i]);
    }
}

// Brings one of the copies up to date, and with it the index. False when there is no memory.
static bool look_for_changes(const cy_world* world, cy_index* index, int which) {
    const cy_pool* pool = which ? index->pool : world->transforms;
    size_t size = pool->item_size;
    if (!cy_array_reserve(world->allocator, &index->copies[which], pool->count * size)) {
        return false;
    }
    uint8_t* copy = index->copies[which].items;
    uint32_t known = index->has_copies ? (uint32_t)(index->copies[which].count / size) : 0;
    for (uint32_t first = 0; first < pool->count; first += CY_PAGE_ITEMS) {
        uint32_t end = first + cy_pool_page_run(first, pool->count);
        if (end <= known &&
            memcmp(copy + first * size, cy_pool_item(pool, first), (end - first) * size) == 0) {
            continue;
        }
        for (uint32_t item = first; item < end; item++) {
            if (item >= known || memcmp(copy + item * size, cy_pool_item(pool, item), size) != 0) {
                memcpy(copy + item * size, cy_pool_item(pool, item), size);
                look_at_slot(world, index, pool->slots[item]);
            }
        }
    }
    index->copies[which].count = pool->count * size;
    return true;
}

static bool bring_up_to_date(cy_world* world, cy_index* index) {
    cy_broad* broad = &index->broad;
    if (!is_built(world, index->def->number) || index->pool->count > broad->proxies.capacity) {
        return build(world, index);
    }
    while (broad->proxies.count < index->pool->count) {
        look_again(world, index, (uint32_t)broad->proxies.count);
    }
    if (world->loans.count < CY_MAX_LOANS) {
        look_at_loans(world, index);
        return true;
    }
    bool skips_items = index->has_copies && !world->loans.beyond_transforms;
    index->has_copies =
        look_for_changes(world, index, 0) && (skips_items || look_for_changes(world, index, 1));
    return index->has_copies;
}

static cy_index* open_index(cy_world* world, const cy_index_def* def, const cy_pool* pool) {
    cy_index** index = &world->caches.indexes[def->number];
    if (!*index && (*index = cy_alloc(world->allocator, sizeof **index))) {
        **index = (cy_index){def, pool, {world->allocator, .partners = {1}}};
    }
    return *index;
}

cy_nearby cy_index_near(const cy_world* world, const cy_index_def* def, cy_bounds area, uint32_t mask) {
    const cy_pool* pool = cy_pool_of(world, def->type);
    uint32_t loans = world->loans.count % CY_MAX_LOANS;
    cy_index* index =
        pool->count > FEW + ITEMS_FOR_A_LOAN * loans ? open_index((cy_world*)world, def, pool) : NULL;
    if (!index || !bring_up_to_date((cy_world*)world, index)) {
        return (cy_nearby){NULL, pool->count};
    }
    cy_broad* broad = &index->broad;
    if (!broad->is_filed) {
        broad->search_size =
            cy_min(cy_max(area.right - area.left, area.bottom - area.top), broad->search_size);
        if (++index->searches > PLAIN_SEARCHES) {
            cy_broad_file(broad);
        }
    }
    return (cy_nearby){broad->found, cy_broad_near(broad, area, mask, 1)};
}

float cy_index_cell(const cy_world* world, const cy_index_def* def) {
    const cy_index* index = world->caches.indexes[def->number];
    float cell = INFINITY;
    bool has_grids = is_built(world, def->number) && index->broad.is_filed;
    for (size_t i = 0, most = 0; has_grids && i < index->broad.grids.count; i++) {
        const cy_broad_grid* grid = &index->broad.grids.items[i];
        cell = grid->end - grid->first > most ? grid->cell : cell;
        most = grid->end - grid->first > most ? grid->end - grid->first : most;
    }
    return cell;
}

void cy_indexes_catch_up(cy_world* world) {
    if (world->loans.count == CY_MAX_LOANS) {
        cy_indexes_drop(world);
    }
    for (int number = 0; number < CY_INDEXES; number++) {
        if (is_built(world, number)) {
            look_at_loans(world, world->caches.indexes[number]);
        }
    }
}

void cy_indexes_free(cy_world* world) {
    for (int number = 0; number < CY_INDEXES; number++) {
        cy_index* index = world->caches.indexes[number];
        if (index) {
            cy_broad_free(&index->broad);
            cy_array_free(world->allocator, &index->copies[0]);
            cy_array_free(world->allocator, &index->copies[1]);
            cy_free(world->allocator, index);
        }
    }
}
