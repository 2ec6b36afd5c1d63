// A hash table that finds things in one of a world's lists.
//
// It is only ever a cache, and never grows by itself: when it has no room, its user starts it afresh and
// fills it again from the list. All zeros is an empty one with no room.
#ifndef COYOTE_SIM_WORLD_LOOKUP_H
#define COYOTE_SIM_WORLD_LOOKUP_H

#include "base/array.h"

typedef struct cy_lookup_entry {
    uint64_t key;
    uint64_t value; // 0 while the entry is free
} cy_lookup_entry;

typedef struct cy_lookup {
    CY_ARRAY(cy_lookup_entry) entries; // a power of two of them, and at most three in four taken
    size_t room;                       // for how many more keys
} cy_lookup;

// Empties it, with room for half as many again as `keys`. False, with no room, when there is no memory.
bool cy_lookup_start(cy_lookup* lookup, const cy_allocator* allocator, size_t keys);

// The key's value, or 0.
uint64_t cy_lookup_get(const cy_lookup* lookup, uint64_t key);

// Sets or replaces a key's value, which is not 0. There must be room.
void cy_lookup_put(cy_lookup* lookup, uint64_t key, uint64_t value);

// Leaves it empty and with no room, and keeps its memory.
static inline void cy_lookup_forget(cy_lookup* lookup) {
    lookup->entries.count = 0;
    lookup->room = 0;
}

#endif
