// Open addressing with linear probing, never more than half full.
#include "base/table.h"

#include "base/hash.h"

enum {
    FIRST_CAPACITY = 16
};

static size_t home_of(const cy_table* table, uint64_t key) {
    return (size_t)cy_hash_add(0, key) & (table->capacity - 1);
}

// The key's slot, or the free one where it would go.
static cy_table_slot* slot_of(const cy_table* table, uint64_t key) {
    size_t index = home_of(table, key);
    while (table->slots[index].value && table->slots[index].key != key) {
        index = (index + 1) & (table->capacity - 1);
    }
    return &table->slots[index];
}

void* cy_table_find(const cy_table* table, uint64_t key) {
    return table->count ? slot_of(table, key)->value : NULL;
}

static bool grow(const cy_allocator* allocator, cy_table* table) {
    cy_table larger = {NULL, table->capacity ? 2 * table->capacity : FIRST_CAPACITY, table->count};
    larger.slots = cy_alloc(allocator, larger.capacity * sizeof *larger.slots);
    if (!larger.slots) {
        return false;
    }
    for (size_t index = 0; index < table->capacity; index++) {
        if (table->slots[index].value) {
            *slot_of(&larger, table->slots[index].key) = table->slots[index];
        }
    }
    cy_free(allocator, table->slots);
    *table = larger;
    return true;
}

bool cy_table_put(const cy_allocator* allocator, cy_table* table, uint64_t key, void* value) {
    if (2 * table->count >= table->capacity && !grow(allocator, table)) {
        return false;
    }
    cy_table_slot* slot = slot_of(table, key);
    table->count += !slot->value;
    *slot = (cy_table_slot){key, value};
    return true;
}

void cy_table_remove(cy_table* table, uint64_t key) {
    if (!cy_table_find(table, key)) {
        return;
    }
    // A search stops at a free slot, so each later entry that was placed past the gap moves back into it.
    size_t mask = table->capacity - 1;
    size_t gap = (size_t)(slot_of(table, key) - table->slots);
    for (size_t index = (gap + 1) & mask; table->slots[index].value; index = (index + 1) & mask) {
        if (((index - home_of(table, table->slots[index].key)) & mask) >= ((index - gap) & mask)) {
            table->slots[gap] = table->slots[index];
            gap = index;
        }
    }
    table->slots[gap].value = NULL;
    table->count--;
}

void cy_table_free(const cy_allocator* allocator, cy_table* table) {
    cy_free(allocator, table->slots);
    *table = (cy_table){0};
}
