// Hashing and comparing values by their fields, so that padding, pointer width and slots never show.
#ifndef COYOTE_SIM_REFLECT_VALUE_H
#define COYOTE_SIM_REFLECT_VALUE_H

#include "sim/world/state.h"

uint64_t cy_hash_value(uint64_t hash, const cy_world* world, const cy_layout* layout, const void* value);
uint64_t cy_hash_items(uint64_t hash, const cy_world* world, const cy_layout* layout, const void* items,
                       size_t count);

void cy_write_items(cy_json_writer* json, const char* key, const cy_world* world, const cy_layout* layout,
                    const void* items, size_t count);

// A value, and the world that holds its buffers.
typedef struct cy_held_value {
    const cy_world* world;
    const void* value;
} cy_held_value;

// False if they are equal. Otherwise adds the first difference, as ".position.x is 4, not 3", to the text.
bool cy_describe_difference(cy_json_writer* text, const cy_layout* layout, cy_held_value expected,
                            cy_held_value actual);

// The living actors, oldest first. The caller frees them with the world's source allocator. NULL when there
// is no memory.
cy_actor* cy_sorted_actors(const cy_world* world);

#endif
