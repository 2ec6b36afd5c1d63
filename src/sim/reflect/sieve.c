#include "sim/reflect/sieve.h"

#include <string.h>

#include "sim/reflect/value.h"

static size_t round_up(size_t size, size_t unit) {
    return (size + unit - 1) & ~(unit - 1);
}

// Where a compiler that aligns each number to its size would put it. 32-bit x86 has less padding than that.
static size_t natural_alignment(const cy_layout* layout) {
    if (layout->kind != CY_KIND_STRUCT) {
        return layout->kind == CY_KIND_BUFFER ? sizeof(uint32_t) : layout->size;
    }
    size_t most = 1;
    for (uint32_t i = 0; i < layout->count; i++) {
        size_t alignment = natural_alignment(layout->fields[i].layout);
        most = alignment > most ? alignment : most;
    }
    return most;
}

static bool add_special(cy_sieve* sieve, size_t offset, size_t size, cy_kind kind) {
    if (sieve->special_count == CY_SIEVE_SPECIALS) {
        return false;
    }
    sieve->specials[sieve->special_count++] = (cy_sieve_special){(uint16_t)offset, (uint16_t)size, kind};
    return true;
}

static bool mark_scalar(cy_sieve* sieve, bool is_hash, const cy_layout* layout, size_t offset) {
    static const uint32_t magnitude = INT32_MAX;
    memset(sieve->kept + offset, layout->kind == CY_KIND_BOOL ? 1 : 0xff, layout->size);
    if (!is_hash) {
        return true;
    }
    if (layout->kind == CY_KIND_ACTOR) {
        memset(sieve->kept + offset, 0, CY_SLOT_BITS / 8);
    } else if (layout->kind == CY_KIND_FLOAT && layout->size == sizeof(float)) {
        memcpy(sieve->floats + offset, &magnitude, sizeof magnitude);
    } else if (layout->kind == CY_KIND_FLOAT || layout->kind == CY_KIND_BUFFER) {
        return add_special(sieve, offset, layout->size, layout->kind);
    }
    return true;
}

// Gives the value's natural alignment, or 0 if the masks cannot serve it.
static size_t mark(cy_sieve* sieve, bool is_hash, const cy_layout* layout, size_t offset) {
    if (layout->kind != CY_KIND_STRUCT) {
        return mark_scalar(sieve, is_hash, layout, offset) ? natural_alignment(layout) : 0;
    }
    size_t most = 1, end = layout->count == 0;
    for (const cy_field* field = layout->fields; field != cy_fields_end(layout); field++) {
        size_t alignment = 1, count = cy_field_items(field), size = field->layout->size;
        if (cy_field_is_string(field) && is_hash &&
            !add_special(sieve, offset + field->offset, count, CY_KIND_CHAR)) {
            return 0;
        }
        for (size_t i = 0; i < count && alignment; i++) {
            alignment = mark(sieve, is_hash, field->layout, offset + field->offset + i * size);
        }
        if (!alignment || (is_hash && field->offset != round_up(end, alignment))) {
            return 0;
        }
        most = alignment > most ? alignment : most;
        end = field->offset + count * size;
    }
    return !is_hash || layout->size == round_up(end, most) ? most : 0;
}

static void repeat(uint8_t* bytes, size_t size, size_t total) {
    for (; size < total; size *= 2) {
        memcpy(bytes + size, bytes, size < total - size ? size : total - size);
    }
}

void cy_sieve_prepare(cy_sieve* sieve, const cy_sink* sink, const cy_layout* layout, size_t most) {
    size_t size = layout->size;
    sieve->layout = layout;
    sieve->row = sieve->special_count = 0;
    sieve->keeps_all = false;
    if (size > CY_SIEVE_BYTES || most == 0) {
        return;
    }
    memset(sieve->kept, 0, size);
    memset(sieve->floats, 0, size);
    if (!mark(sieve, sink->digest != NULL, layout, 0)) {
        return;
    }
    // Eight values of whole words are whole vectors.
    size_t row = CY_SIEVE_BYTES / size;
    row -= row > CY_MAX_LANES ? row % CY_MAX_LANES : 0;
    sieve->row = row < most ? row : most;
    sieve->keeps_all = !sink->digest && !memchr(sieve->kept, 0, size) && !memchr(sieve->kept, 1, size);
    repeat(sieve->kept, size, sieve->row * size);
    if (sink->digest) {
        repeat(sieve->floats, size, sieve->row * size);
    }
}

static uint8_t* room_in(const cy_sink* sink) {
    return sink->digest ? cy_digest_room(sink->digest) : sink->cursor;
}

static void advance(cy_sink* sink, size_t size) {
    sink->passed += size;
    if (sink->digest) {
        cy_digest_advance(sink->digest, size);
    } else {
        sink->cursor += size;
    }
}

static void pass_zeros(cy_sink* sink, size_t size) {
    for (size_t piece; size > 0; size -= piece) {
        piece = size < CY_SIEVE_BYTES ? size : CY_SIEVE_BYTES;
        memset(room_in(sink), 0, piece);
        advance(sink, piece);
    }
}

static void mend_special(const cy_world* world, cy_sieve_special special, uint8_t* item) {
    uint8_t* value = item + special.offset;
    if (special.kind == CY_KIND_CHAR) {
        size_t length = cy_string_length((const char*)value, special.size);
        memset(value + length, 0, special.size - length);
    } else if (special.kind == CY_KIND_BUFFER) {
        const cy_buffer_record* buffer = cy_buffer_at(world, value);
        uint64_t hash = buffer ? cy_hash_items(world, buffer->item, buffer->items, buffer->count) : 0;
        memcpy(value, &hash, sizeof hash);
    } else if (isnan(cy_read_float(value, special.size))) {
        memset(value, 0xff, special.size);
    }
}

static void pass_row(const cy_sieve* sieve, cy_sink* sink, const uint8_t* items, size_t count) {
    uint8_t* room = room_in(sink);
    size_t size = sieve->layout->size;
    if (sink->digest) {
        CY_LANES_PICK(CY_LANES_BEST, cy_mask_hashed)(sieve, room, items, count * size);
    } else {
        sink->has_dropped |= CY_LANES_PICK(CY_LANES_BEST, cy_mask_copy)(sieve, room, items, count * size);
    }
    for (size_t special = 0; special < sieve->special_count; special++) {
        for (size_t i = 0; i < count; i++) {
            mend_special(sink->world, sieve->specials[special], room + i * size);
        }
    }
    advance(sink, count * size);
}

// A hash gets the padding that it would where all is naturally aligned.
static void pass_fields(cy_sink* sink, const cy_layout* layout, const uint8_t* item) {
    size_t start = sink->passed;
    for (const cy_field* field = layout->fields; field != cy_fields_end(layout); field++) {
        size_t place =
            sink->digest ? round_up(sink->passed, natural_alignment(field->layout)) : start + field->offset;
        pass_zeros(sink, place - sink->passed);
        size_t count = cy_field_items(field), used = count;
        if (sink->digest && cy_field_is_string(field)) {
            used = cy_string_length((const char*)item + field->offset, count);
        }
        cy_sift(sink, field->layout, item + field->offset, used);
        pass_zeros(sink, count - used);
    }
    size_t end = sink->digest ? round_up(sink->passed, natural_alignment(layout)) : start + layout->size;
    pass_zeros(sink, end - sink->passed);
}

void cy_sieve_pass(const cy_sieve* sieve, cy_sink* sink, const void* items, size_t count) {
    const uint8_t* next = items;
    size_t size = sieve->layout->size;
    if (sieve->keeps_all && count) {
        memcpy(sink->cursor, items, count * size);
        advance(sink, count * size);
        return;
    }
    for (size_t row = 1; count > 0; count -= row, next += row * size) {
        if (sieve->row) {
            row = count < sieve->row ? count : sieve->row;
            pass_row(sieve, sink, next, row);
        } else {
            pass_fields(sink, sieve->layout, next);
        }
    }
}

void cy_sift(cy_sink* sink, const cy_layout* layout, const void* items, size_t count) {
    cy_sieve sieve;
    cy_sieve_prepare(&sieve, sink, layout, count);
    cy_sieve_pass(&sieve, sink, items, count);
}

void cy_sift_pool(cy_sink* sink, const cy_pool* pool) {
    cy_sieve sieve;
    cy_sieve_prepare(&sieve, sink, pool->type->layout, cy_pool_living(pool));
    for (uint32_t index = 0, count; (count = cy_pool_living_run(pool, &index)); index += count) {
        cy_sieve_pass(&sieve, sink, cy_pool_item(pool, index), count);
    }
}
