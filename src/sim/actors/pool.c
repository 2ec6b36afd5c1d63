#include "sim/actors/pool.h"

#include <string.h>

static bool resize(const cy_allocator* allocator, void* address, size_t size) {
    void* memory;
    memcpy(&memory, address, sizeof memory);
    memory = cy_realloc(allocator, memory, size);
    if (memory) {
        memcpy(address, &memory, sizeof memory);
    }
    return memory != NULL;
}

static bool grow_arrays(cy_pool* pool, const cy_allocator* allocator, uint32_t count) {
    uint32_t capacity = pool->capacity + pool->capacity / 2;
    capacity = ((capacity < count ? count : capacity) + CY_PAGE_MASK) & ~(uint32_t)CY_PAGE_MASK;
    bool grown = resize(allocator, &pool->pages, (capacity >> CY_PAGE_SHIFT) * sizeof *pool->pages) &&
                 resize(allocator, &pool->slots, capacity * sizeof *pool->slots) &&
                 resize(allocator, &pool->states, capacity) && resize(allocator, &pool->older, capacity);
    if (grown) {
        pool->capacity = capacity;
    }
    return grown;
}

static bool grow_indices(cy_pool* pool, const cy_allocator* allocator, size_t slots) {
    if (!cy_array_reserve(allocator, &pool->indices, slots)) {
        return false;
    }
    size_t added = pool->indices.capacity - pool->indices.count;
    memset(pool->indices.items + pool->indices.count, 0xff, added * sizeof *pool->indices.items);
    pool->indices.count = pool->indices.capacity;
    return true;
}

bool cy_pool_reserve(cy_pool* pool, const cy_allocator* allocator, uint32_t count, size_t slots) {
    if (count > pool->capacity && !grow_arrays(pool, allocator, count)) {
        return false;
    }
    while (count > pool->page_count << CY_PAGE_SHIFT) {
        size_t items = pool->type->role == CY_ROLE_SINGLETON ? 1 : CY_PAGE_ITEMS;
        uint8_t* page = cy_realloc(allocator, NULL, items * pool->item_size);
        if (!page) {
            return false;
        }
        pool->pages[pool->page_count++] = page;
    }
    return slots <= pool->indices.count || grow_indices(pool, allocator, slots);
}

uint32_t cy_pool_living_run(const cy_pool* pool, uint32_t* index) {
    while (*index < pool->count && pool->states[*index] == CY_ITEM_REMOVED) {
        ++*index;
    }
    uint32_t count = cy_pool_page_run(*index, pool->count);
    const uint8_t* gap =
        pool->removed && count ? memchr(pool->states + *index, CY_ITEM_REMOVED, count) : NULL;
    return gap ? (uint32_t)(gap - pool->states) - *index : count;
}

void* cy_pool_append(cy_pool* pool, uint32_t slot, uint8_t state, uint8_t older) {
    uint32_t index = pool->count++;
    pool->slots[index] = slot;
    pool->states[index] = state;
    pool->older[index] = older;
    if (slot < pool->indices.count) {
        pool->indices.items[slot] = index;
    }
    return cy_pool_item(pool, index);
}

void cy_pool_mark_removed(cy_pool* pool, uint32_t index) {
    pool->states[index] = CY_ITEM_REMOVED;
    pool->indices.items[pool->slots[index]] = CY_NO_INDEX;
    pool->removed++;
}

// Moves items that lie in one page to a lower place in one page.
static void move_run(cy_pool* pool, uint32_t to, uint32_t from, uint32_t count) {
    memmove(cy_pool_item(pool, to), cy_pool_item(pool, from), (size_t)count * pool->item_size);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t slot = pool->slots[from + i];
        pool->slots[to + i] = slot;
        pool->states[to + i] = pool->states[from + i];
        pool->older[to + i] = pool->older[from + i];
        pool->indices.items[slot] = to + i;
    }
}

void cy_pool_compact(cy_pool* pool) {
    if (pool->removed == 0) {
        return;
    }
    const uint8_t* first_gap = memchr(pool->states, CY_ITEM_REMOVED, pool->count);
    uint32_t to = (uint32_t)(first_gap - pool->states);
    for (uint32_t from = to; from < pool->count;) {
        if (pool->states[from] == CY_ITEM_REMOVED) {
            from++;
            continue;
        }
        uint32_t longest = cy_pool_page_run(to, to + cy_pool_page_run(from, pool->count));
        uint32_t count = 1;
        while (count < longest && pool->states[from + count] != CY_ITEM_REMOVED) {
            count++;
        }
        move_run(pool, to, from, count);
        to += count;
        from += count;
    }
    pool->count = to;
    pool->known_idle = 0;
    pool->removed = 0;
}

void cy_pool_clear(cy_pool* pool) {
    for (uint32_t i = 0; i < pool->count; i++) {
        pool->indices.items[pool->slots[i]] = CY_NO_INDEX;
    }
    pool->count = 0;
    pool->active = 0;
    pool->known_idle = 0;
    pool->removed = 0;
}

void cy_pool_free(cy_pool* pool, const cy_allocator* allocator) {
    for (uint32_t page = 0; page < pool->page_count; page++) {
        cy_free(allocator, pool->pages[page]);
    }
    cy_free(allocator, (void*)pool->pages);
    cy_free(allocator, pool->slots);
    cy_free(allocator, pool->states);
    cy_free(allocator, pool->older);
    cy_array_free(allocator, &pool->indices);
}
