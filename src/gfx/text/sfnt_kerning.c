// A TrueType font's kerning, from the pair adjustments of its `GPOS` table or else from `kern`. Every read
// is bounded, so these tables need no check beforehand.
#include "gfx/text/sfnt.h"

enum {
    PAIR_LOOKUP = 2,
    EXTENSION_LOOKUP = 9,
    X_ADVANCE = 4,       // a bit of a value record's format
    MAX_SUBTABLES = 512, // tried for one pair
    KERN_TAG = 0x6b65726e,
};

static cy_sfnt_span follow(cy_sfnt_span table, size_t at) {
    return cy_sfnt_from(table, cy_sfnt_u16(table, at));
}

// Of sorted records that start with a glyph, the last whose glyph is not after `glyph`. The count is just
// before the first record. Empty if there is none.
static cy_sfnt_span search(cy_sfnt_span table, size_t count_at, size_t stride, uint32_t glyph,
                           size_t* index) {
    size_t low = 0;
    size_t high = cy_sfnt_u16(table, count_at);
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (cy_sfnt_u16(table, count_at + 2 + middle * stride) <= glyph) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    *index = low - 1;
    return cy_sfnt_from(table, low ? count_at + 2 + *index * stride : table.size);
}

static bool is_covered(cy_sfnt_span coverage, uint32_t glyph, size_t* index) {
    bool listed = cy_sfnt_u16(coverage, 0) == 1;
    cy_sfnt_span record = search(coverage, 2, listed ? 2 : 6, glyph, index);
    if (listed) {
        return cy_sfnt_u16(record, 0) == glyph;
    }
    *index = cy_sfnt_u16(record, 4) + glyph - cy_sfnt_u16(record, 0);
    return glyph <= cy_sfnt_u16(record, 2);
}

static size_t class_of(cy_sfnt_span classes, uint32_t glyph) {
    if (cy_sfnt_u16(classes, 0) == 1) {
        size_t index = glyph - cy_sfnt_u16(classes, 2);
        return index < cy_sfnt_u16(classes, 4) ? cy_sfnt_u16(classes, 6 + 2 * index) : 0;
    }
    size_t index = 0;
    cy_sfnt_span range = search(classes, 2, 6, glyph, &index);
    return glyph <= cy_sfnt_u16(range, 2) ? cy_sfnt_u16(range, 4) : 0;
}

static size_t value_bytes(uint32_t format) {
    size_t bytes = 0;
    for (; format; format >>= 1) {
        bytes += 2 * (format & 1);
    }
    return bytes;
}

static bool adjust_pair(cy_sfnt_span table, uint32_t first, uint32_t second, int* amount) {
    uint32_t format = cy_sfnt_u16(table, 4);
    size_t values = value_bytes(format) + value_bytes(cy_sfnt_u16(table, 6));
    size_t advance_at = value_bytes(format & (X_ADVANCE - 1));
    size_t index = 0;
    if (!(format & X_ADVANCE) || !is_covered(follow(table, 2), first, &index)) {
        return false;
    }
    if (cy_sfnt_u16(table, 0) == 1) {
        cy_sfnt_span record = search(follow(table, 10 + 2 * index), 0, 2 + values, second, &index);
        *amount = (int16_t)cy_sfnt_u16(record, 2 + advance_at);
        return cy_sfnt_u16(record, 0) == second;
    }
    size_t cell =
        class_of(follow(table, 8), first) * cy_sfnt_u16(table, 14) + class_of(follow(table, 10), second);
    *amount = (int16_t)cy_sfnt_u16(table, 16 + cell * values + advance_at);
    return true;
}

static int apply_lookup(cy_sfnt_span lookup, uint32_t first, uint32_t second, int* budget) {
    for (size_t i = 0; i < cy_sfnt_u16(lookup, 4) && --*budget > 0; i++) {
        cy_sfnt_span table = follow(lookup, 6 + 2 * i);
        uint32_t kind = cy_sfnt_u16(lookup, 0);
        if (kind == EXTENSION_LOOKUP) {
            kind = cy_sfnt_u16(table, 2);
            table = cy_sfnt_from(table, cy_sfnt_u32(table, 4));
        }
        int amount = 0;
        if (kind == PAIR_LOOKUP && adjust_pair(table, first, second, &amount)) {
            return amount;
        }
    }
    return 0;
}

// Each script has its own `kern` feature. The first that adjusts the pair is taken to be the pair's.
static int from_positions(cy_sfnt_span table, uint32_t first, uint32_t second) {
    cy_sfnt_span features = follow(table, 6);
    cy_sfnt_span lookups = follow(table, 8);
    int budget = MAX_SUBTABLES;
    int amount = 0;
    for (size_t i = 0; i < cy_sfnt_u16(features, 0) && amount == 0 && --budget > 0; i++) {
        if (cy_sfnt_u32(features, 2 + 6 * i) != KERN_TAG) {
            continue;
        }
        cy_sfnt_span feature = follow(features, 6 + 6 * i);
        for (size_t k = 0; k < cy_sfnt_u16(feature, 2) && --budget > 0; k++) {
            amount += apply_lookup(follow(lookups, 2 + 2 * cy_sfnt_u16(feature, 4 + 2 * k)), first, second,
                                   &budget);
        }
    }
    return amount;
}

static int from_pairs(cy_sfnt_span table, uint32_t first, uint32_t second) {
    bool horizontal_list = cy_sfnt_u16(table, 8) == 1;
    uint32_t wanted = first << 16 | second;
    for (size_t low = 0, high = horizontal_list ? cy_sfnt_u16(table, 10) : 0; low < high;) {
        size_t middle = (low + high) / 2;
        uint32_t pair = cy_sfnt_u32(table, 18 + 6 * middle);
        if (pair == wanted) {
            return (int16_t)cy_sfnt_u16(table, 22 + 6 * middle);
        }
        low = pair < wanted ? middle + 1 : low;
        high = pair < wanted ? high : middle;
    }
    return 0;
}

int cy_sfnt_kerning(const cy_sfnt* font, uint32_t first, uint32_t second) {
    int amount = from_positions(font->positions, first, second);
    return amount ? amount : from_pairs(font->pairs, first, second);
}
