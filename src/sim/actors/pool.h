// The values of one type, densely and in the order made.
//
// Items lie in fixed pages, so a pointer to one survives any growth. Removing only marks an item; the gaps
// are closed, in order, before a later step. A singleton is a pool with one item and no actor.
#ifndef COYOTE_SIM_ACTORS_POOL_H
#define COYOTE_SIM_ACTORS_POOL_H

#include "base/array.h"
#include "sim/access.h"

enum {
    CY_PAGE_MASK = CY_PAGE_ITEMS - 1,
    CY_ITEM_STOPPING = 8, // its `stop` hook is running
};

#define CY_NO_INDEX UINT32_MAX

typedef struct cy_pool {
    const cy_type* type;
    uint32_t item_size;
    uint32_t count;      // with the removed ones
    uint32_t active;     // how many there were when the step began
    uint32_t removed;    // marked, and still taking up a place
    uint32_t known_idle; // a cache: this many items from the first on are removed or disabled
    uint8_t** pages;
    uint32_t* slots;            // by index: whose it is
    uint8_t* states;            // by index: CY_ITEM_ bits
    uint8_t* older;             // by index: the number of the pool with the actor's component before it, or 0
    CY_ARRAY(uint32_t) indices; // by slot, or CY_NO_INDEX
    uint32_t page_count;
    uint32_t capacity; // of the arrays that go by index, and so of `pages`
    cy_id id;
    uint8_t number; // its place among the world's pools, from 1
    bool has_buffers;
    bool is_needed;  // by some other type
    bool is_indexed; // its values decide where something is found; see contact/index.h
} cy_pool;

static inline void* cy_pool_item(const cy_pool* pool, uint32_t index) {
    return pool->pages[index >> CY_PAGE_SHIFT] + (size_t)(index & CY_PAGE_MASK) * pool->item_size;
}

static inline uint32_t cy_pool_index(const cy_pool* pool, uint32_t slot) {
    return slot < pool->indices.count ? pool->indices.items[slot] : CY_NO_INDEX;
}

// The item of the actor in a slot, or NULL.
static inline void* cy_pool_find(const cy_pool* pool, uint32_t slot) {
    uint32_t index = cy_pool_index(pool, slot);
    return index == CY_NO_INDEX ? NULL : cy_pool_item(pool, index);
}

// How many items from `index` on, and before `end`, share its page.
static inline uint32_t cy_pool_page_run(uint32_t index, uint32_t end) {
    uint32_t room = CY_PAGE_ITEMS - (index & CY_PAGE_MASK);
    return end - index < room ? end - index : room;
}

// What affects play asks this, and never `count`, which depends on when the gaps were last closed.
static inline uint32_t cy_pool_living(const cy_pool* pool) {
    return pool->count - pool->removed;
}

// Moves `*index` past any removed items, and gives how many living ones lie side by side there. 0 at the end.
uint32_t cy_pool_living_run(const cy_pool* pool, uint32_t* index);

// Makes room for `count` items in all, of actors in slots below `slots`. False when there is no memory.
bool cy_pool_reserve(cy_pool* pool, const cy_allocator* allocator, uint32_t count, size_t slots);

// Appends an item, for which there is room, and leaves its value to the caller.
void* cy_pool_append(cy_pool* pool, uint32_t slot, uint8_t state, uint8_t older);

// Sets the CY_ITEM_ bits of an item that is not removed.
static inline void cy_pool_set_state(cy_pool* pool, uint32_t index, uint8_t state) {
    pool->states[index] = state;
    if (state == 0 && index < pool->known_idle) {
        pool->known_idle = index;
    }
}

void cy_pool_mark_removed(cy_pool* pool, uint32_t index);
void cy_pool_compact(cy_pool* pool);
void cy_pool_clear(cy_pool* pool); // keeps the memory
void cy_pool_free(cy_pool* pool, const cy_allocator* allocator);

#endif
