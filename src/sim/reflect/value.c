#include "sim/reflect/value.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/number.h"
#include "base/sort.h"
#include "sim/world/parts.h"

static uint64_t read_unsigned(const void* value, uint32_t size) {
    uint64_t bits = 0;
    memcpy(&bits, value, size); // every target is little-endian
    return bits;
}

static int64_t read_signed(const void* value, uint32_t size) {
    uint64_t sign = UINT64_C(1) << (size * 8 - 1);
    return (int64_t)((read_unsigned(value, size) ^ sign) - sign);
}

static double read_float(const void* value, uint32_t size) {
    return size == sizeof(float) ? *(const float*)value : *(const double*)value;
}

static size_t string_length(const char* text, size_t capacity) {
    const char* end = memchr(text, 0, capacity);
    return end ? (size_t)(end - text) : capacity;
}

static const void* item_at(const void* items, const cy_layout* layout, size_t index) {
    return (const uint8_t*)items + index * layout->size;
}

uint64_t cy_hash_items(uint64_t hash, const cy_world* world, const cy_layout* layout, const void* items,
                       size_t count) {
    if (layout->kind == CY_KIND_INT || layout->kind == CY_KIND_UINT) {
        return cy_hash_bytes(hash, items, count * layout->size);
    }
    for (size_t i = 0; i < count; i++) {
        hash = cy_hash_value(hash, world, layout, item_at(items, layout, i));
    }
    return hash;
}

static uint64_t hash_field(uint64_t hash, const cy_world* world, const cy_field* field, const void* owner) {
    const char* value = (const char*)owner + field->offset;
    if (!field->count) {
        return cy_hash_value(hash, world, field->layout, value);
    }
    if (field->layout->kind == CY_KIND_CHAR) {
        return cy_hash_bytes(hash, value, string_length(value, field->count));
    }
    return cy_hash_items(hash, world, field->layout, value, field->count);
}

uint64_t cy_hash_value(uint64_t hash, const cy_world* world, const cy_layout* layout, const void* value) {
    switch (layout->kind) {
    case CY_KIND_STRUCT:
        for (uint32_t i = 0; i < layout->count; i++) {
            hash = hash_field(hash, world, &layout->fields[i], value);
        }
        return hash;
    case CY_KIND_FLOAT: // processors differ in the bits that they give a NaN
        if (isnan(read_float(value, layout->size))) {
            return cy_hash_add(hash, UINT64_MAX);
        }
        break;
    case CY_KIND_ACTOR:
        return cy_hash_add(hash, cy_actor_id(*(const cy_actor*)value));
    case CY_KIND_BUFFER: {
        const cy_buffer_record* buffer = cy_buffer_find(world, *(const cy_buffer*)value);
        hash = cy_hash_add(hash, buffer ? buffer->count + 1 : 0);
        return buffer ? cy_hash_items(hash, world, buffer->item, buffer->items, buffer->count) : hash;
    }
    default:
        break;
    }
    uint32_t size = layout->size;
    return cy_hash_add(hash, size == 4 ? read_unsigned(value, 4) : read_unsigned(value, size));
}

void cy_write_items(cy_json_writer* json, const char* key, const cy_world* world, const cy_layout* layout,
                    const void* items, size_t count) {
    cy_write_array(json, key);
    for (size_t i = 0; i < count; i++) {
        cy_write_value(json, NULL, world, layout, item_at(items, layout, i));
    }
    cy_write_end(json);
}

static void write_characters(cy_json_writer* json, const char* key, const char* text, size_t capacity) {
    if (string_length(text, capacity) < capacity) {
        cy_write_string(json, key, text);
        return;
    }
    cy_string ended = {.allocator = json->out.allocator};
    cy_string_append(&ended, text, capacity);
    cy_write_string(json, key, ended.text);
    json->out.failed |= ended.failed;
    cy_string_free(&ended);
}

static void write_field(cy_json_writer* json, const char* key, const cy_world* world, const cy_field* field,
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
    double number = read_float(value, size);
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
    int64_t number = read_signed(value, layout->size);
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
        cy_write_int(json, key, read_signed(value, layout->size));
        break;
    case CY_KIND_CHAR:
    case CY_KIND_UINT:
    case CY_KIND_ID:
        write_unsigned(json, key, read_unsigned(value, layout->size));
        break;
    case CY_KIND_FLOAT:
        write_real(json, key, value, layout->size);
        break;
    case CY_KIND_ENUM:
        write_enum(json, key, layout, value);
        break;
    case CY_KIND_COLOR:
        write_color(json, key, *(const cy_color*)value);
        break;
    case CY_KIND_ACTOR:
        write_unsigned(json, key, cy_actor_id(*(const cy_actor*)value));
        break;
    case CY_KIND_BUFFER: {
        const cy_buffer_record* held = cy_buffer_find(world, *(const cy_buffer*)value);
        cy_buffer_record buffer = held ? *held : (cy_buffer_record){.item = layout};
        cy_write_items(json, key, world, buffer.item, buffer.items, buffer.count);
        break;
    }
    case CY_KIND_STRUCT:
        cy_write_object(json, key);
        for (uint32_t i = 0; i < layout->count; i++) {
            write_field(json, layout->fields[i].name, world, &layout->fields[i], value);
        }
        cy_write_end(json);
        break;
    }
}

static void describe_both(cy_json_writer* text, const cy_field* field, cy_held_value expected,
                          cy_held_value actual) {
    cy_string_add(&text->out, " is ");
    text->has_member = false;
    write_field(text, NULL, actual.world, field, actual.value);
    cy_string_add(&text->out, ", not ");
    text->has_member = false;
    write_field(text, NULL, expected.world, field, expected.value);
}

static bool differ(const cy_layout* layout, cy_held_value a, cy_held_value b) {
    return cy_hash_value(CY_HASH_START, a.world, layout, a.value) !=
           cy_hash_value(CY_HASH_START, b.world, layout, b.value);
}

static cy_held_value moved(cy_held_value held, size_t bytes) {
    return (cy_held_value){held.world, (const uint8_t*)held.value + bytes};
}

static void describe_items(cy_json_writer* text, const cy_layout* layout, size_t count,
                           cy_held_value expected, cy_held_value actual) {
    for (size_t i = 0; i < count; i++) {
        if (differ(layout, expected, actual)) {
            cy_string_format(&text->out, "[%llu]", (unsigned long long)i);
            cy_describe_difference(text, layout, expected, actual);
            return;
        }
        expected = moved(expected, layout->size);
        actual = moved(actual, layout->size);
    }
}

static void describe_buffer(cy_json_writer* text, cy_held_value expected, cy_held_value actual) {
    const cy_buffer_record* wanted = cy_buffer_find(expected.world, *(const cy_buffer*)expected.value);
    const cy_buffer_record* got = cy_buffer_find(actual.world, *(const cy_buffer*)actual.value);
    if (!wanted || !got || wanted->count != got->count || strcmp(wanted->item->name, got->item->name) != 0) {
        cy_string_format(&text->out, " holds %llu of %s, not %llu of %s", got ? got->count + 0ull : 0,
                         got ? got->item->name : "nothing", wanted ? wanted->count + 0ull : 0,
                         wanted ? wanted->item->name : "nothing");
        return;
    }
    describe_items(text, got->item, got->count, (cy_held_value){expected.world, wanted->items},
                   (cy_held_value){actual.world, got->items});
}

static void describe_struct(cy_json_writer* text, const cy_layout* layout, cy_held_value expected,
                            cy_held_value actual) {
    const cy_field* field = layout->fields;
    while (field < layout->fields + layout->count - 1 &&
           hash_field(CY_HASH_START, expected.world, field, expected.value) ==
               hash_field(CY_HASH_START, actual.world, field, actual.value)) {
        field++;
    }
    cy_string_format(&text->out, ".%s", field->name);
    if (!field->count) {
        cy_describe_difference(text, field->layout, moved(expected, field->offset),
                               moved(actual, field->offset));
    } else if (field->layout->kind == CY_KIND_CHAR) {
        describe_both(text, field, expected, actual);
    } else {
        describe_items(text, field->layout, field->count, moved(expected, field->offset),
                       moved(actual, field->offset));
    }
}

bool cy_describe_difference(cy_json_writer* text, const cy_layout* layout, cy_held_value expected,
                            cy_held_value actual) {
    if (!differ(layout, expected, actual)) {
        return false;
    }
    if (layout->kind == CY_KIND_STRUCT) {
        describe_struct(text, layout, expected, actual);
    } else if (layout->kind == CY_KIND_BUFFER) {
        describe_buffer(text, expected, actual);
    } else {
        describe_both(text, &(cy_field){.layout = layout}, expected, actual);
    }
    return true;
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
