#include "devtools/fields.h"

#include <stdio.h>
#include <string.h>

// Each is a value of one size, wherever the struct has put it.
typedef union number {
    float single;
    double twice;
    int8_t int8;
    int16_t int16;
    int32_t int32;
    int64_t int64;
    uint8_t uint8;
    uint16_t uint16;
    uint32_t uint32;
    uint64_t uint64;
} number;

static bool is_leaf(const cy_walk* walk, const cy_layout* layout) {
    bool is_vector = strcmp(layout->name, "cy_vec2") == 0 || strcmp(layout->name, "cy_rect") == 0;
    return layout->kind != CY_KIND_STRUCT || (is_vector && walk->whole_vectors);
}

static void walk_value(const cy_walk* walk, const cy_leaf* whole) {
    if (is_leaf(walk, whole->layout)) {
        walk->visit(walk->user, whole);
        return;
    }
    for (uint32_t i = 0; i < whole->layout->count; i++) {
        const cy_field* field = &whole->layout->fields[i];
        bool is_array = field->count && field->layout->kind != CY_KIND_CHAR;
        for (size_t item = 0; item < (is_array ? field->count : 1) && item < CY_WALKED_ITEMS; item++) {
            char name[128];
            snprintf(name, sizeof name, is_array ? "%s%s%s[%d]" : "%s%s%s", whole->name,
                     *whole->name ? "." : "", field->name, (int)item);
            size_t offset = whole->offset + field->offset + item * field->layout->size;
            walk_value(walk, &(cy_leaf){name, field->layout, offset, field->count ? field->count : 1});
        }
    }
}

void cy_walk_fields(const cy_walk* walk, const cy_layout* layout) {
    walk_value(walk, &(cy_leaf){.name = "", .layout = layout});
}

bool cy_is_number(const cy_layout* layout) {
    cy_kind kind = layout->kind;
    return kind == CY_KIND_BOOL || kind == CY_KIND_INT || kind == CY_KIND_UINT || kind == CY_KIND_FLOAT ||
           kind == CY_KIND_ENUM;
}

double cy_read_number(const cy_layout* layout, const void* value) {
    number read = {.uint64 = 0};
    memcpy(&read, value, layout->size);
    bool is_signed = layout->kind == CY_KIND_INT || layout->kind == CY_KIND_ENUM;
    if (layout->kind == CY_KIND_FLOAT) {
        return layout->size == sizeof(float) ? read.single : read.twice;
    }
    switch (layout->size) {
    case 1:
        return is_signed ? (double)read.int8 : (double)read.uint8;
    case 2:
        return is_signed ? (double)read.int16 : (double)read.uint16;
    case 4:
        return is_signed ? (double)read.int32 : (double)read.uint32;
    default:
        return is_signed ? (double)read.int64 : (double)read.uint64;
    }
}

static number whole_number(const cy_layout* layout, double value) {
    // Past 52 bits a double is not exact, and no slider goes that far.
    int bits = (int)(layout->size < 8 ? 8 * layout->size : 52) - (layout->kind != CY_KIND_UINT);
    double limit = (double)(INT64_C(1) << bits);
    double lowest = layout->kind == CY_KIND_UINT ? 0 : -limit;
    int64_t whole = (int64_t)fmin(fmax(floor(value + 0.5), lowest), limit - 1);
    switch (layout->size) {
    case 1:
        return (number){.uint8 = (uint8_t)whole};
    case 2:
        return (number){.uint16 = (uint16_t)whole};
    case 4:
        return (number){.uint32 = (uint32_t)whole};
    default:
        return (number){.int64 = whole};
    }
}

void cy_write_number(const cy_layout* layout, void* value, double amount) {
    number written = {.twice = amount};
    if (layout->kind != CY_KIND_FLOAT) {
        written = whole_number(layout, amount);
    } else if (layout->size == sizeof(float)) {
        written.single = (float)amount;
    }
    memcpy(value, &written, layout->size);
}
