#include "sim/world/lookup.h"

#include <string.h>

#include "base/hash.h"

enum {
    FEWEST_ENTRIES = 16,
    LINE_ENTRIES = 4, // keys in a row share a line of the cache
};

bool cy_lookup_start(cy_lookup* lookup, const cy_allocator* allocator, size_t keys) {
    cy_lookup_forget(lookup);
    size_t count = FEWEST_ENTRIES;
    while (count / 2 < keys) {
        count *= 2;
    }
    if (!cy_array_reserve(allocator, &lookup->entries, count)) {
        return false;
    }
    memset(lookup->entries.items, 0, count * sizeof *lookup->entries.items);
    lookup->entries.count = count;
    lookup->room = count / 4 * 3;
    return true;
}

// The key's entry, or the free one where it would go.
static cy_lookup_entry* entry_of(const cy_lookup* lookup, uint64_t key) {
    size_t mask = lookup->entries.count - 1;
    uint64_t line = key / LINE_ENTRIES;
    size_t place =
        (size_t)((cy_hash_add(0, line ^ line >> 32) >> 32) * LINE_ENTRIES + key % LINE_ENTRIES) & mask;
    while (lookup->entries.items[place].value && lookup->entries.items[place].key != key) {
        place = (place + 1) & mask;
    }
    return &lookup->entries.items[place];
}

uint64_t cy_lookup_get(const cy_lookup* lookup, uint64_t key) {
    return lookup->entries.count ? entry_of(lookup, key)->value : 0;
}

void cy_lookup_put(cy_lookup* lookup, uint64_t key, uint64_t value) {
    cy_lookup_entry* entry = entry_of(lookup, key);
    lookup->room -= entry->value == 0;
    *entry = (cy_lookup_entry){key, value};
}
