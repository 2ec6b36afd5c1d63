// The tables of a TrueType file, checked. stb_truetype trusts every offset that it reads, so it is given
// only what has passed here.
#ifndef COYOTE_GFX_TEXT_SFNT_H
#define COYOTE_GFX_TEXT_SFNT_H

#include <coyote/base.h>

// Some of a file's bytes. Reading past their end gives zeros.
typedef struct cy_sfnt_span {
    const uint8_t* bytes;
    size_t size;
} cy_sfnt_span;

static inline uint32_t cy_sfnt_u16(cy_sfnt_span span, size_t at) {
    return span.size >= 2 && at <= span.size - 2 ? (uint32_t)span.bytes[at] << 8 | span.bytes[at + 1] : 0;
}

static inline uint32_t cy_sfnt_u32(cy_sfnt_span span, size_t at) {
    return cy_sfnt_u16(span, at) << 16 | cy_sfnt_u16(span, at + 2);
}

// What follows `at`, which is nothing if that is past the end.
static inline cy_sfnt_span cy_sfnt_from(cy_sfnt_span span, size_t at) {
    return at < span.size ? (cy_sfnt_span){span.bytes + at, span.size - at} : (cy_sfnt_span){span.bytes, 0};
}

typedef struct cy_sfnt {
    size_t start;            // of the font's table directory
    cy_sfnt_span characters; // the Unicode subtable of `cmap`
    cy_sfnt_span locations, glyphs;
    cy_sfnt_span pairs, positions; // `kern` and `GPOS`, which may be empty and are not checked
    bool long_locations;
    uint32_t glyph_count;
    uint32_t units_per_em;
} cy_sfnt;

// CY_FONT_INVALID with the byte at fault, CY_UNSUPPORTED or CY_LIMIT_EXCEEDED.
cy_result cy_sfnt_check(cy_sfnt* font, const char* name, const uint8_t* bytes, size_t size, cy_error* error);

// The glyph for a character; 0 if there is none, or if it is built in a way that stb_truetype cannot follow.
int cy_sfnt_glyph(const cy_sfnt* font, uint32_t character);

// In the font's units.
int cy_sfnt_kerning(const cy_sfnt* font, uint32_t first, uint32_t second);

#endif
