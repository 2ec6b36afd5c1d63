// Values by their fields, so that padding, pointer width and slots never show. A value need not be aligned.
#ifndef COYOTE_SIM_REFLECT_VALUE_H
#define COYOTE_SIM_REFLECT_VALUE_H

#include <string.h>

#include "sim/world/parts.h"

static inline const cy_field* cy_fields_end(const cy_layout* layout) {
    return layout->fields ? layout->fields + layout->count : NULL;
}

static inline size_t cy_field_items(const cy_field* field) {
    return field->count ? field->count : 1;
}

static inline bool cy_field_is_string(const cy_field* field) {
    return field->layout->kind == CY_KIND_CHAR && field->count;
}

// NULL if there is none, or the layout is no struct's.
const cy_field* cy_field_named(const cy_layout* layout, const char* name, size_t length);

// Follows a path such as "trail[2].x" and adds to `*offset`. NULL if it leads to no single value.
const cy_layout* cy_follow_path(const cy_layout* layout, const char* path, uint32_t* offset);

// Whether the same bytes mean the same in both: they have the same fields, of the same types, at the same
// places.
bool cy_layouts_are_alike(const cy_layout* a, const cy_layout* b);

static inline uint64_t cy_read_unsigned(const void* value, uint32_t size) {
    uint64_t bits = 0;
    memcpy(&bits, value, size); // every target is little-endian
    return bits;
}

int64_t cy_read_signed(const void* value, uint32_t size);
double cy_read_float(const void* value, uint32_t size);

// Of a string that may fill its array.
size_t cy_string_length(const char* text, size_t capacity);

// What the cy_buffer at that address holds, or NULL.
const cy_buffer_record* cy_buffer_at(const cy_world* world, const void* value);

// world_hash.c
uint64_t cy_hash_items(const cy_world* world, const cy_layout* layout, const void* items, size_t count);

void cy_write_items(cy_json_writer* json, const char* key, const cy_world* world, const cy_layout* layout,
                    const void* items, size_t count);
void cy_write_field(cy_json_writer* json, const char* key, const cy_world* world, const cy_field* field,
                    const void* owner);

#endif
