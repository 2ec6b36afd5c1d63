// A hash table from 64-bit keys to pointers. All zeros is an empty one.
//
// To visit every entry, walk `slots` up to `capacity` and pass over those with no value. That order depends
// on the keys, so it must not reach a world.
#ifndef COYOTE_BASE_TABLE_H
#define COYOTE_BASE_TABLE_H

#include <coyote/base.h>

typedef struct cy_table_slot {
    uint64_t key;
    void* value; // NULL in a free slot
} cy_table_slot;

typedef struct cy_table {
    cy_table_slot* slots;
    size_t capacity, count;
} cy_table;

// NULL if the key is not there.
void* cy_table_find(const cy_table* table, uint64_t key);

// Adds or replaces a value, which must not be NULL. False, with nothing changed, when there is no memory.
bool cy_table_put(const cy_allocator* allocator, cy_table* table, uint64_t key, void* value);

void cy_table_remove(cy_table* table, uint64_t key);

// Leaves it empty. The values are the caller's to free.
void cy_table_free(const cy_allocator* allocator, cy_table* table);

#endif
