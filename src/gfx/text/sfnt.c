#include "gfx/text/sfnt.h"

#include <string.h>

enum {
    DIRECTORY_HEADER = 12,
    DIRECTORY_ENTRY = 16,
    GLYPH_HEADER = 10,
    MAX_POINTS = 2048, // in one glyph with all its parts; each part counts as PART_COST
    PART_COST = 32,

    // A point's flags.
    SHORT_X = 2,
    SHORT_Y = 4,
    REPEATED = 8,
    SAME_X = 16,
    SAME_Y = 32,

    // A part's flags.
    WORD_OFFSETS = 1,
    PLACED_BY_OFFSET = 2,
    SCALED = 8,
    MORE_PARTS = 32,
    SCALED_EACH_WAY = 64,
    TRANSFORMED = 128,
};

typedef struct checker {
    const char* name;
    cy_sfnt_span file;
    cy_sfnt* font;
    cy_error* error;
} checker;

static cy_result refuse(const checker* check, const uint8_t* place, const char* what, const char* fault) {
    return cy_fail(check->error, CY_FONT_INVALID, "%s: byte %zu: %s %s", check->name,
                   (size_t)(place - check->file.bytes), what, fault);
}

static bool has_tag(cy_sfnt_span file, size_t at, const char* tag) {
    return cy_sfnt_from(file, at).size >= 4 && memcmp(file.bytes + at, tag, 4) == 0;
}

// A table with `least` of 0 may be absent.
static cy_result find_table(const checker* check, const char* tag, size_t least, cy_sfnt_span* table) {
    cy_sfnt_span directory = cy_sfnt_from(check->file, check->font->start);
    *table = (cy_sfnt_span){check->file.bytes, 0};
    for (size_t i = 0; i < cy_sfnt_u16(directory, 4); i++) {
        size_t entry = DIRECTORY_HEADER + i * DIRECTORY_ENTRY;
        if (!has_tag(directory, entry, tag)) {
            continue;
        }
        size_t length = cy_sfnt_u32(directory, entry + 12);
        *table = cy_sfnt_from(check->file, cy_sfnt_u32(directory, entry + 8));
        if (length > table->size) {
            return refuse(check, directory.bytes + entry, tag,
                          "table runs past the end; the file is cut short");
        }
        table->size = length;
        return length < least ? refuse(check, directory.bytes + entry, tag, "table is too short") : CY_OK;
    }
    return least ? refuse(check, directory.bytes, tag, "table is missing") : CY_OK;
}

static cy_result check_directory(const checker* check) {
    cy_sfnt_span file = check->file;
    check->font->start = has_tag(file, 0, "ttcf") ? cy_sfnt_u32(file, 12) : 0;
    cy_sfnt_span directory = cy_sfnt_from(file, check->font->start);
    if (has_tag(directory, 0, "OTTO") || has_tag(file, 0, "wOFF") || has_tag(file, 0, "wOF2")) {
        return cy_fail(check->error, CY_UNSUPPORTED, "%s: this is a %s font; convert it to TrueType (.ttf)",
                       check->name, file.bytes[0] == 'w' ? "WOFF" : "PostScript-flavoured OpenType");
    }
    if (cy_sfnt_u32(directory, 0) != 0x10000 && !has_tag(directory, 0, "true")) {
        return refuse(check, directory.bytes, "this", "is not a TrueType font");
    }
    if (directory.size < DIRECTORY_HEADER + cy_sfnt_u16(directory, 4) * DIRECTORY_ENTRY) {
        return refuse(check, directory.bytes, "the list of tables", "is cut short");
    }
    return CY_OK;
}

static cy_result check_metrics(const checker* check) {
    cy_sfnt* font = check->font;
    cy_sfnt_span head, profile, horizontal, advances;
    if (find_table(check, "head", 54, &head) || find_table(check, "maxp", 6, &profile) ||
        find_table(check, "hhea", 36, &horizontal)) {
        return CY_FONT_INVALID;
    }
    font->units_per_em = cy_sfnt_u16(head, 18);
    font->long_locations = cy_sfnt_u16(head, 50) == 1;
    font->glyph_count = cy_sfnt_u16(profile, 4);
    if (font->units_per_em < 16 || cy_sfnt_u16(head, 50) > 1) {
        return refuse(check, head.bytes, "head", "table has a bad em size or glyph index format");
    }
    size_t advance_count = cy_sfnt_u16(horizontal, 34);
    if (advance_count == 0) {
        return refuse(check, horizontal.bytes, "hhea", "table lists no widths");
    }
    return find_table(check, "hmtx", 4 * advance_count, &advances);
}

static cy_result check_characters(const checker* check) {
    cy_sfnt_span map;
    if (find_table(check, "cmap", 4, &map)) {
        return CY_FONT_INVALID;
    }
    size_t count = cy_sfnt_u16(map, 2);
    if (map.size < 4 + 8 * count) {
        return refuse(check, map.bytes, "cmap", "table is too short");
    }
    uint32_t best = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t platform = cy_sfnt_u16(map, 4 + 8 * i);
        uint32_t encoding = cy_sfnt_u16(map, 6 + 8 * i);
        cy_sfnt_span table = cy_sfnt_from(map, cy_sfnt_u32(map, 8 + 8 * i));
        uint32_t format = cy_sfnt_u16(table, 0);
        bool unicode = platform == 0 || (platform == 3 && (encoding == 1 || encoding == 10));
        if (unicode && (format == 4 || format == 12) && format > best) {
            best = format;
            check->font->characters = table;
        }
    }
    return best ? CY_OK
                : cy_fail(check->error, CY_UNSUPPORTED, "%s: the font has no Unicode map", check->name);
}

static size_t location_of(const cy_sfnt* font, uint32_t glyph) {
    return font->long_locations ? cy_sfnt_u32(font->locations, 4 * glyph)
                                : 2 * cy_sfnt_u16(font->locations, 2 * glyph);
}

static cy_sfnt_span data_of(const cy_sfnt* font, uint32_t glyph) {
    size_t start = location_of(font, glyph);
    return (cy_sfnt_span){font->glyphs.bytes + start, location_of(font, glyph + 1) - start};
}

static size_t coordinate_bytes(uint32_t flags, uint32_t is_short, uint32_t is_same) {
    return flags & is_short ? 1 : flags & is_same ? 0 : 2;
}

static bool contours_fit(cy_sfnt_span data, size_t contours) {
    size_t points = 0;
    for (size_t i = 0; i < contours; i++) {
        size_t end = cy_sfnt_u16(data, GLYPH_HEADER + 2 * i) + 1;
        if (end <= points) {
            return false;
        }
        points = end;
    }
    size_t at = GLYPH_HEADER + 2 * contours;
    at += 2 + cy_sfnt_u16(data, at);
    size_t coordinates = 0;
    while (points > 0 && at < data.size) {
        uint32_t flags = data.bytes[at++];
        size_t count = flags & REPEATED ? 1 + (cy_sfnt_u16(data, at++ - 1) & 0xff) : 1;
        count = count < points ? count : points;
        coordinates +=
            count * (coordinate_bytes(flags, SHORT_X, SAME_X) + coordinate_bytes(flags, SHORT_Y, SAME_Y));
        points -= count;
    }
    return points == 0 && at + coordinates <= data.size;
}

static size_t part_bytes(uint32_t flags) {
    return (flags & WORD_OFFSETS ? 8 : 6) + (flags & SCALED            ? 2
                                             : flags & SCALED_EACH_WAY ? 4
                                             : flags & TRANSFORMED     ? 8
                                                                       : 0);
}

static bool parts_fit(const cy_sfnt* font, cy_sfnt_span data) {
    size_t at = GLYPH_HEADER;
    for (uint32_t flags = MORE_PARTS; flags & MORE_PARTS; at += part_bytes(flags)) {
        flags = cy_sfnt_u16(data, at);
        if (cy_sfnt_u16(data, at + 2) >= font->glyph_count) {
            return false;
        }
    }
    return at <= data.size;
}

static cy_result check_glyphs(const checker* check) {
    cy_sfnt* font = check->font;
    if (find_table(check, "loca", (font->glyph_count + 1) * (font->long_locations ? 4 : 2),
                   &font->locations) ||
        find_table(check, "glyf", 1, &font->glyphs)) {
        return CY_FONT_INVALID;
    }
    for (uint32_t glyph = 0; glyph < font->glyph_count; glyph++) {
        size_t end = location_of(font, glyph + 1);
        if (location_of(font, glyph) > end || end > font->glyphs.size) {
            return refuse(check, font->locations.bytes, "loca", "table points outside the glyphs");
        }
        cy_sfnt_span data = data_of(font, glyph);
        int contours = (int16_t)cy_sfnt_u16(data, 0);
        bool fits = contours < 0   ? parts_fit(font, data)
                    : contours > 0 ? contours_fit(data, (size_t)contours)
                                   : data.size != 1;
        if (!fits) {
            return refuse(check, data.bytes, "a glyph", "is damaged");
        }
    }
    return CY_OK;
}

cy_result cy_sfnt_check(cy_sfnt* font, const char* name, const uint8_t* bytes, size_t size, cy_error* error) {
    *font = (cy_sfnt){0};
    if (size > CY_MAX_FILE_BYTES) {
        return cy_fail(error, CY_LIMIT_EXCEEDED, "%s: a font may have at most 256 MB", name);
    }
    if (size == 0) {
        return cy_fail(error, CY_FONT_INVALID, "%s: the file is empty", name);
    }
    checker check = {name, {bytes, size}, font, error};
    cy_result result = check_directory(&check);
    result = result ? result : check_metrics(&check);
    result = result ? result : check_glyphs(&check);
    result = result ? result : check_characters(&check);
    result = result ? result : find_table(&check, "kern", 0, &font->pairs);
    return result ? result : find_table(&check, "GPOS", 0, &font->positions);
}

// Parts may name each other in a ring, or multiply without end, so each spends from one budget.
static bool is_affordable(const cy_sfnt* font, uint32_t glyph, int* budget) {
    cy_sfnt_span data = data_of(font, glyph);
    int contours = (int16_t)cy_sfnt_u16(data, 0);
    *budget -=
        PART_COST + (contours > 0 ? (int)cy_sfnt_u16(data, GLYPH_HEADER + 2 * (size_t)(contours - 1)) : 0);
    size_t at = GLYPH_HEADER;
    for (uint32_t flags = MORE_PARTS; contours < 0 && flags & MORE_PARTS; at += part_bytes(flags)) {
        flags = cy_sfnt_u16(data, at);
        if (*budget < 0 || !(flags & PLACED_BY_OFFSET) ||
            !is_affordable(font, cy_sfnt_u16(data, at + 2), budget)) {
            return false;
        }
    }
    return *budget >= 0;
}

static uint32_t look_up_segments(cy_sfnt_span map, uint32_t character) {
    size_t column = cy_sfnt_u16(map, 6);
    for (size_t at = 0; at < column; at += 2) {
        if (character > cy_sfnt_u16(map, 14 + at)) {
            continue;
        }
        uint32_t first = cy_sfnt_u16(map, 16 + column + at);
        uint32_t shift = cy_sfnt_u16(map, 16 + 2 * column + at);
        size_t list = cy_sfnt_u16(map, 16 + 3 * column + at);
        if (character < first) {
            return 0;
        }
        uint32_t glyph =
            list ? cy_sfnt_u16(map, 16 + 3 * column + at + list + 2 * (character - first)) : character;
        return glyph ? (glyph + shift) & 0xffff : 0;
    }
    return 0;
}

static uint32_t look_up_groups(cy_sfnt_span map, uint32_t character) {
    for (size_t i = 0, at = 16; i < cy_sfnt_u32(map, 12) && at < map.size; i++, at += 12) {
        if (character >= cy_sfnt_u32(map, at) && character <= cy_sfnt_u32(map, at + 4)) {
            return cy_sfnt_u32(map, at + 8) + character - cy_sfnt_u32(map, at);
        }
    }
    return 0;
}

int cy_sfnt_glyph(const cy_sfnt* font, uint32_t character) {
    cy_sfnt_span map = font->characters;
    uint32_t glyph =
        cy_sfnt_u16(map, 0) == 4 ? look_up_segments(map, character) : look_up_groups(map, character);
    int budget = MAX_POINTS;
    return glyph < font->glyph_count && is_affordable(font, glyph, &budget) ? (int)glyph : 0;
}
