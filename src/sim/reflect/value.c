#include "sim/reflect/value.h"

#include <stdio.h>

#include "base/number.h"
#include "base/sort.h"

const cy_field* cy_field_named(const cy_layout* layout, const char* name, size_t length) {
    for (const cy_field* field = layout->fields; field != cy_fields_end(layout); field++) {
        if (strncmp(field->name, name, length) == 0 && field->name[length] == 0) {
            return field;
        }
    }
    return NULL;
}

// Reads "[N]" and moves past it.
static bool read_index(const char** cursor, uint32_t count, uint32_t* index) {
    const char* text = *cursor;
    if (*text++ != '[' || *text == ']') {
        return false;
    }
    for (*index = 0; *text >= '0' && *text <= '9' && *index < count; text++) {
        *index = *index * 10 + (uint32_t)(*text - '0');
    }
    *cursor = text + 1;
    return *text == ']' && *index < count;
}

const cy_layout* cy_follow_path(const cy_layout* layout, const char* path, uint32_t* offset) {
    for (;;) {
        size_t length = strcspn(path, ".[");
        const cy_field* field = cy_field_named(layout, path, length);
        uint32_t index = 0;
        path += length;
        if (!field || (field->count && !read_index(&path, field->count, &index))) {
            return NULL;
        }
        layout = field->layout;
        *offset += field->offset + index * layout->size;
        if (*path != '.') {
            return *path ? NULL : layout;
        }
        path++;
    }
}

static bool members_are_alike(const cy_layout* a, const cy_layout* b, int index) {
    if (a->kind == CY_KIND_ENUM) {
        char names[2][CY_CONSTANT_BYTES];
        return cy_constant_value(a, index) == cy_constant_value(b, index) &&
               strcmp(cy_constant_name(a, index, names[0]), cy_constant_name(b, index, names[1])) == 0;
    }
    const cy_field *one = &a->fields[index], *other = &b->fields[index];
    return one->offset == other->offset && one->count == other->count &&
           strcmp(one->name, other->name) == 0 && cy_layouts_are_alike(one->layout, other->layout);
}

bool cy_layouts_are_alike(const cy_layout* a, const cy_layout* b) {
    bool alike = a->kind == b->kind && a->size == b->size && a->count == b->count;
    for (int index = 0; a != b && alike && index < (int)a->count; index++) {
        alike = members_are_alike(a, b, index);
    }
    return alike;
}

int64_t cy_read_signed(const void* value, uint32_t size) {
    uint64_t sign = UINT64_C(1) << (size * 8 - 1);
    return (int64_t)((cy_read_unsigned(value, size) ^ sign) - sign);
}

double cy_read_float(const void* value, uint32_t size) {
    union {
        float narrow;
        double wide;
    } number;
    memcpy(&number, value, size);
    return size == sizeof(float) ? number.narrow : number.wide;
}

size_t cy_string_length(const char* text, size_t capacity) {
    const char* end = memchr(text, 0, capacity);
    return end ? (size_t)(end - text) : capacity;
}

const cy_buffer_record* cy_buffer_at(const cy_world* world, const void* value) {
    cy_buffer buffer;
    memcpy(&buffer, value, sizeof buffer);
    return cy_buffer_find(world, buffer);
}

void cy_write_items(cy_json_writer* json, const char* key, const cy_world* world, const cy_layout* layout,
                    const void* items, size_t count) {
    cy_write_array(json, key);
    for (size_t i = 0; i < count; i++) {
        cy_write_value(json, NULL, world, layout, (const uint8_t*)items + i * layout->size);
    }
    cy_write_end(json);
}

static void write_characters(cy_json_writer* json, const char* key, const char* text, size_t capacity) {
    if (cy_string_length(text, capacity) < capacity) {
        cy_write_string(json, key, text);
        return;
    }
    cy_string ended = {.allocator = json->out.allocator};
    cy_string_append(&ended, text, capacity);
    cy_write_string(json, key, ended.text);
    json->out.failed |= ended.failed;
    cy_string_free(&ended);
}

void cy_write_field(cy_json_writer* json, const char* key, const cy_world* world, const cy_field* field,
                    const void* owner) {
    const char* value = (const char*)owner + field->offset;
    if (!field->count) {
        cy_write_value(json, key, world, field->layout, value);
    } else if (field->layout->kind == CY_KIND_CHAR) {
        write_characters(json, key, value, field->count);
    } else {
        cy_write_items(json, key, world, field->layout, value, field->count);
    }
}

static void write_real(cy_json_writer* json, const char* key, const void* value, uint32_t size) {
    double number = cy_read_float(value, size);
    char text[CY_NUMBER_TEXT_BYTES];
    if (!isfinite(number)) {
        cy_write_string(json, key, cy_format_double(number, text));
    } else if (size == sizeof(float)) {
        cy_write_float(json, key, (float)number);
    } else {
        cy_write_double(json, key, number);
    }
}

static void write_unsigned(cy_json_writer* json, const char* key, uint64_t number) {
    char digits[24];
    cy_write_raw(json, key, digits,
                 (size_t)snprintf(digits, sizeof digits, "%llu", (unsigned long long)number));
}

static void write_color(cy_json_writer* json, const char* key, cy_color color) {
    char text[10];
    snprintf(text, sizeof text, "#%08x", (unsigned)color);
    cy_write_string(json, key, text);
}

static void write_enum(cy_json_writer* json, const char* key, const cy_layout* layout, const void* value) {
    int64_t number = cy_read_signed(value, layout->size);
    int index = cy_constant_with_value(layout, number);
    char name[CY_CONSTANT_BYTES];
    if (index >= 0) {
        cy_write_string(json, key, cy_constant_name(layout, index, name));
    } else {
        cy_write_int(json, key, number);
    }
}

void cy_write_value(cy_json_writer* json, const char* key, const cy_world* world, const cy_layout* layout,
                    const void* value) {
    switch (layout->kind) {
    case CY_KIND_BOOL:
        cy_write_bool(json, key, *(const bool*)value);
        break;
    case CY_KIND_INT:
        cy_write_int(json, key, cy_read_signed(value, layout->size));
        break;
    case CY_KIND_CHAR:
    case CY_KIND_UINT:
    case CY_KIND_ID:
        write_unsigned(json, key, cy_read_unsigned(value, layout->size));
        break;
    case CY_KIND_FLOAT:
        write_real(json, key, value, layout->size);
        break;
    case CY_KIND_ENUM:
        write_enum(json, key, layout, value);
        break;
    case CY_KIND_COLOR:
        write_color(json, key, (cy_color)cy_read_unsigned(value, sizeof(cy_color)));
        break;
    case CY_KIND_ACTOR:
        write_unsigned(json, key, cy_actor_id(cy_read_unsigned(value, sizeof(cy_actor))));
        break;
    case CY_KIND_BUFFER: {
        const cy_buffer_record* held = cy_buffer_at(world, value);
        cy_buffer_record buffer = held ? *held : (cy_buffer_record){.item = layout};
        cy_write_items(json, key, world, buffer.item, buffer.items, buffer.count);
        break;
    }
    case CY_KIND_STRUCT:
        cy_write_object(json, key);
        for (uint32_t i = 0; i < layout->count; i++) {
            cy_write_field(json, layout->fields[i].name, world, &layout->fields[i], value);
        }
        cy_write_end(json);
        break;
    }
}

cy_actor* cy_sorted_actors(const cy_world* world) {
    size_t room = world->fixed.actor_count + 1;
    cy_actor* actors = cy_realloc(world->meter.source, NULL, 2 * room * sizeof *actors);
    if (!actors) {
        return NULL;
    }
    size_t count = 0;
    for (size_t slot = 0; slot < world->actors.count; slot++) {
        actors[count] = world->actors.items[slot].handle;
        count += actors[count] != 0;
    }
    cy_sort_keys(actors, actors + room, count);
    return actors;
}
