// Loads the values of components and singletons into the pools of today's types.
#include "sim/portable/reading.h"

static bool has_type(const void* among, const char* name) {
    const cy_old_world* old = among;
    for (size_t number = 1; number <= old->type_count; number++) {
        if (strcmp(old->types[number].values.layout->layout.name, name) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_claimed(const cy_old_world* old, const cy_pool* pool) {
    for (size_t number = 1; number <= old->type_count; number++) {
        if (old->types[number].pool == pool) {
            return true;
        }
    }
    return false;
}

static bool has_same_needs(const cy_old_world* old, const cy_old_type* type) {
    bool is_same = true;
    for (size_t i = 0; i < CY_COUNT(type->needs); i++) {
        const cy_pool* needed = old->types[type->needs[i]].pool;
        is_same &= type->pool->type->needs[i] == (needed ? needed->type : NULL);
    }
    return is_same;
}

bool cy_load_types(cy_old_world* old) {
    cy_world* world = old->world;
    old->is_changed |= old->type_count != world->pool_count;
    for (cy_old_type* type = old->types + 1; type <= old->types + old->type_count; type++) {
        const char* name =
            cy_present_name(&old->world->game, NULL, type->values.layout->layout.name, has_type, old);
        const cy_type* present = cy_world_type_named(world, name);
        if (present && present->role == type->role && !is_claimed(old, cy_pool_of(world, present))) {
            type->pool = cy_pool_of(world, present);
            cy_old_match(old, type->values.layout, present->layout);
        }
    }
    for (cy_old_type* type = old->types + 1; type <= old->types + old->type_count; type++) {
        old->is_changed |= !type->pool || type->pool->number != type - old->types ||
                           !type->values.layout->is_alike || !has_same_needs(old, type) ||
                           type->pool->id != cy_id_of(type->values.layout->layout.name);
    }
    return true;
}

// A type that is gone gets an index too, by which its actors' other components are found, and the game's hook
// reads.
static bool index_owners(cy_old_world* old, cy_old_type* type) {
    size_t count = type->values.count, reach = old->slot_count;
    cy_pool* pool = type->pool;
    if (!cy_old_afford(old, reach, sizeof(uint32_t)) ||
        (pool && !cy_old_afford(old, count, pool->item_size + sizeof(uint32_t) + 2))) {
        return false;
    }
    if (pool && cy_pool_reserve(pool, old->world->allocator, (uint32_t)count, reach)) {
        type->indices = pool->indices.items;
    } else if (!pool &&
               (type->indices = cy_realloc(old->world->meter.source, NULL, reach * sizeof(uint32_t)))) {
        memset(type->indices, 0xff, reach * sizeof(uint32_t));
    } else {
        return cy_old_lack_memory(&old->cursor);
    }
    uint32_t* indices = type->indices;
    const uint8_t* slots = type->slots;
    for (uint32_t index = 0; index < count; index++) {
        uint32_t slot = cy_word_at(slots, index);
        if (slot >= reach) {
            return cy_old_refuse(&old->cursor, "a %s belongs to no actor", type->values.layout->layout.name);
        }
        indices[slot] = index;
    }
    return true;
}

static bool fill_pool(cy_old_world* old, const cy_old_type* type) {
    cy_pool* pool = type->pool;
    uint32_t count = pool->count = (uint32_t)type->values.count;
    if (type->role == CY_ROLE_COMPONENT) {
        memcpy(pool->slots, type->slots, count * sizeof *pool->slots);
        memcpy(pool->states, type->states, count);
        memcpy(pool->older, type->older, count);
    }
    cy_old_values page = type->values;
    for (uint32_t index = 0; index < count; index += CY_PAGE_ITEMS) {
        page.count = cy_pool_page_run(index, count);
        if (!cy_old_copy(old, page, pool->type->layout, pool->type->initial, cy_pool_item(pool, index))) {
            return false;
        }
        page.bytes += page.count * page.layout->layout.size;
    }
    return true;
}

bool cy_load_pools(cy_old_world* old) {
    for (cy_old_type* type = old->types + 1; type <= old->types + old->type_count; type++) {
        cy_old_values values = type->values;
        if (values.count == 0) {
            continue;
        }
        if ((type->role == CY_ROLE_COMPONENT && !index_owners(old, type)) ||
            (type->pool && !fill_pool(old, type))) {
            return false;
        }
        type->is_lost = !type->pool && (type->role == CY_ROLE_COMPONENT ||
                                        !cy_is_zero(values.bytes, values.layout->layout.size));
    }
    return true;
}
