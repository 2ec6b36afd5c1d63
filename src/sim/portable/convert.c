// Carries values from a file's layouts into today's, by the names of fields and constants.
#include <float.h>

#include "sim/portable/reading.h"
#include "sim/reflect/sieve.h"

static int member_named(const cy_layout* layout, const char* name) {
    if (layout->kind == CY_KIND_ENUM) {
        return cy_constant_named(layout, name);
    }
    const cy_field* field = cy_field_named(layout, name, strlen(name));
    return field ? (int)(field - layout->fields) : -1;
}

static bool has_member(const void* layout, const char* name) {
    return member_named(layout, name) >= 0;
}

void cy_old_match(cy_old_world* old, cy_old_layout* from, const cy_layout* to) {
    if (from->matched == to) {
        return;
    }
    const cy_layout* layout = &from->layout;
    from->matched = to;
    from->is_alike = cy_layouts_are_alike(layout, to);
    for (uint32_t i = 0; i < layout->count; i++) {
        const char* name = layout->kind == CY_KIND_ENUM ? layout->names[i] : layout->fields[i].name;
        name = from->is_alike ? name : cy_present_name(&old->world->game, to->name, name, has_member, layout);
        from->matches[i] = (int8_t)(from->is_alike ? (int)i : member_named(to, name));
    }
}

bool cy_is_zero(const uint8_t* bytes, size_t size) {
    return size == 0 || (bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0);
}

static bool is_number(const cy_layout* layout) {
    return layout->kind <= CY_KIND_ENUM;
}

static bool is_signed(const cy_layout* layout) {
    return layout->kind == CY_KIND_INT || layout->kind == CY_KIND_ENUM;
}

// `bits` is a two's complement number if it `is_negative`.
static bool store_whole(const cy_layout* to, void* value, uint64_t bits, bool is_negative) {
    uint64_t most = to->kind == CY_KIND_BOOL ? 1 : UINT64_MAX >> (64 - 8 * to->size + is_signed(to));
    if (is_negative ? !is_signed(to) || ~bits > most : bits > most) {
        return false;
    }
    memcpy(value, &bits, to->size);
    return true;
}

static bool store_real(const cy_layout* to, void* value, double number) {
    if (to->kind != CY_KIND_FLOAT) {
        bool is_whole = number == floor(number) && number >= -0x1p63 && number < 0x1p64;
        return is_whole &&
               store_whole(to, value, number < 0 ? (uint64_t)(int64_t)number : (uint64_t)number, number < 0);
    }
    if (to->size == sizeof number) {
        memcpy(value, &number, sizeof number);
        return true;
    }
    if (isfinite(number) && fabs(number) > FLT_MAX) {
        return false;
    }
    memcpy(value, &(float){(float)number}, sizeof(float));
    return true;
}

// A value that is no constant is taken for flags if the constants cover it, and else stays the number that it
// is.
static bool convert_constant(const cy_old_layout* from, int64_t number, const cy_layout* to, void* value) {
    int exact = cy_constant_with_value(&from->layout, number);
    int64_t covered = 0, flags = 0;
    bool is_whole = true;
    for (int i = 0; i < (int)from->layout.count; i++) {
        if (exact >= 0 ? i == exact
                       : from->values[i] > 0 && !(from->values[i] & ~number) &&
                             !(from->values[i] & (from->values[i] - 1))) {
            covered |= from->values[i];
            is_whole &= from->matches[i] >= 0;
            flags |= from->matches[i] >= 0 ? cy_constant_value(to, from->matches[i]) : 0;
        }
    }
    flags = covered == number ? flags : number;
    return (is_whole || covered != number) && store_whole(to, value, (uint64_t)flags, flags < 0);
}

static bool convert_number(const cy_old_layout* old_layout, const uint8_t* bytes, const cy_layout* to,
                           void* value) {
    const cy_layout* from = &old_layout->layout;
    if (from->kind == CY_KIND_FLOAT) {
        return store_real(to, value, cy_read_float(bytes, from->size));
    }
    int64_t number = cy_read_signed(bytes, from->size);
    uint64_t bits = is_signed(from) ? (uint64_t)number : cy_read_unsigned(bytes, from->size);
    if (from->kind == CY_KIND_ENUM && to->kind == CY_KIND_ENUM) {
        return convert_constant(old_layout, number, to, value);
    }
    if (to->kind == CY_KIND_FLOAT) {
        return store_real(to, value, is_signed(from) ? (double)number : (double)bits);
    }
    return store_whole(to, value, bits, is_signed(from) && number < 0);
}

// A string that is cut still ends, and at a whole character.
static bool convert_string(const cy_field* from, const uint8_t* bytes, const cy_field* to, uint8_t* value) {
    size_t length = cy_string_length((const char*)bytes, from->count);
    size_t kept = from->count < to->count ? from->count : to->count;
    if (to->count < from->count && length >= to->count) {
        for (kept = to->count - 1; kept > 0 && (bytes[kept] & 0xc0) == 0x80; kept--) {
        }
    }
    memset(value, 0, to->count);
    memcpy(value, bytes, kept);
    return length <= kept;
}

static bool convert_field(cy_old_world* old, const cy_field* from, const uint8_t* bytes, const cy_field* to,
                          uint8_t* value) {
    if (cy_field_is_string(from) || cy_field_is_string(to)) {
        return cy_field_is_string(from) && cy_field_is_string(to) && convert_string(from, bytes, to, value);
    }
    size_t count = cy_field_items(from), size = from->layout->size;
    size_t shared = count < cy_field_items(to) ? count : cy_field_items(to);
    bool fits = cy_is_zero(bytes + shared * size, (count - shared) * size);
    for (size_t i = 0; i < shared; i++) {
        fits &= cy_old_convert(old, (cy_old_layout*)from->layout, bytes + i * size, to->layout,
                               value + i * to->layout->size);
    }
    return fits;
}

// A field that held only zeros is no loss.
static void convert_struct(cy_old_world* old, cy_old_layout* from, const uint8_t* bytes, const cy_layout* to,
                           uint8_t* value) {
    for (uint32_t i = 0; i < from->layout.count; i++) {
        const cy_field* field = &from->layout.fields[i];
        const cy_field* match = from->matches[i] >= 0 ? &to->fields[from->matches[i]] : NULL;
        const uint8_t* held = bytes + field->offset;
        bool fits = match && convert_field(old, field, held, match, value + match->offset);
        if (old->is_taking) {
            from->taken |= (uint64_t)fits << i;
        } else if (!fits && !cy_is_zero(held, cy_field_items(field) * field->layout->size)) {
            *(match ? &from->unfit : &from->gone) |= UINT64_C(1) << i;
        }
    }
}

bool cy_old_convert(cy_old_world* old, cy_old_layout* from, const uint8_t* bytes, const cy_layout* to,
                    void* value) {
    cy_old_match(old, from, to);
    if (from->layout.kind == CY_KIND_STRUCT && to->kind == CY_KIND_STRUCT) {
        convert_struct(old, from, bytes, to, value);
        return true;
    }
    if (from->is_alike && to->kind != CY_KIND_BOOL) {
        memcpy(value, bytes, to->size);
        return true;
    }
    return is_number(&from->layout) && is_number(to) && convert_number(from, bytes, to, value);
}

bool cy_old_copy(cy_old_world* old, cy_old_values values, const cy_layout* to, const void* initial,
                 void* items) {
    cy_old_match(old, values.layout, to);
    if (values.layout->is_alike) {
        cy_sink sink = {.cursor = items};
        cy_sift(&sink, to, values.bytes, values.count);
        return !sink.has_dropped ||
               cy_old_refuse(&old->cursor, "a value of %s has a bool above 1, or padding that is not 0",
                             to->name);
    }
    old->is_changed = true;
    for (size_t i = 0; i < values.count; i++) {
        uint8_t* item = (uint8_t*)items + i * to->size;
        initial ? memcpy(item, initial, to->size) : memset(item, 0, to->size);
        // Only a buffer's items can be other than structs, and then the first bit stands for all of one.
        values.layout->unfit |=
            !cy_old_convert(old, values.layout, values.bytes + i * values.layout->layout.size, to, item);
    }
    return true;
}
