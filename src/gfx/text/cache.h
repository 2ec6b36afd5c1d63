// The glyphs that a canvas has drawn so far, kept in pages of distance field.
#ifndef COYOTE_GFX_TEXT_CACHE_H
#define COYOTE_GFX_TEXT_CACHE_H

#include "gfx/quad.h"
#include "gfx/text/glyph.h"

typedef struct cy_glyph {
    cy_glyph_metrics metrics;
    int face;         // 0 for the built-in font
    cy_texture* page; // NULL for a blank; otherwise good until the frame ends
    uint16_t x, y, width, height;
    int left, top; // as in cy_distance_field
} cy_glyph;

// One character of the text being drawn. Lengths are in ems.
typedef struct cy_letter {
    uint32_t character;
    cy_glyph glyph;
    float kerning; // from the letter before
    float advance;
    float x; // where the glyph's pen is
    int line;
} cy_letter;

enum {
    CY_MAX_GLYPH_PAGES = 16, // when they are full, the cache starts again
};

typedef struct cy_face {
    const cy_font* font;
    cy_bytes file;
    void* reader; // NULL if the font is bad
    cy_error failure;
} cy_face;

typedef struct cy_cached_glyph {
    uint64_t key; // 0 for a free slot
    cy_glyph glyph;
} cy_cached_glyph;

typedef struct cy_text_cache {
    cy_canvas* canvas;
    const cy_allocator* allocator;
    CY_ARRAY(cy_face) faces;
    cy_cached_glyph* slots;
    size_t slot_count, glyph_count;
    cy_texture* pages[CY_MAX_GLYPH_PAGES];
    int page_count;
    int shelf_x, shelf_y, shelf_height; // where the last page is being filled

    // Scratch space, kept so that steady drawing allocates nothing.
    CY_ARRAY(char) text;
    CY_ARRAY(cy_letter) letters;
    cy_outline outline;
    cy_distance_field field;
} cy_text_cache;

// The canvas's own. NULL when there is no memory.
cy_text_cache* cy_text_cache_of(cy_canvas* canvas);

// The number of a font, which is read on first use. 0 for NULL and for a bad font.
int cy_text_face(cy_text_cache* cache, const cy_font* font);

// False when there is no memory.
bool cy_text_glyph(cy_text_cache* cache, int face, uint32_t character, bool monospace, cy_glyph* glyph);

float cy_text_kerning(const cy_text_cache* cache, const cy_glyph* first, const cy_glyph* second);

// Breaks `text` into lines and fills `cache->letters`. Its defaults must be filled in. Gives the size in
// ems, or false when there is no memory.
bool cy_text_layout(cy_text_cache* cache, const cy_text_def* def, const char* text, cy_vec2* size);

// How far one step of weight moves a glyph's edge, in ems.
#define CY_WEIGHT_STEP 0.016f

#endif
