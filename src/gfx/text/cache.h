// The glyphs that a canvas has drawn so far, kept in pages of distance field.
//
// A page goes only when there are many and it has not been used for a while, so the cache grows to hold
// whatever is on screen.
#ifndef COYOTE_GFX_TEXT_CACHE_H
#define COYOTE_GFX_TEXT_CACHE_H

#include "base/table.h"
#include "formats/font/font.h"
#include "gfx/quad.h"
#include "gfx/text/glyph.h"

enum {
    CY_SOFT_HYPHEN = 0xad,
    CY_ICON_CHARACTER = 0xfffc,
};

typedef struct cy_face_pictures {
    cy_picture_font font;
    cy_texture* textures[CY_MAX_FONT_PAGES];
} cy_face_pictures;

typedef struct cy_face {
    const cy_font* font;
    uint32_t number; // from 1
    cy_bytes file;
    void* reader; // of outlines; with neither this nor pictures, the font is bad
    cy_face_pictures* pictures;
    cy_error failure;
} cy_face;

typedef struct cy_glyph {
    cy_glyph_metrics metrics;
    const cy_face* face; // NULL for the built-in font
    cy_texture* page;    // NULL for a blank; otherwise good until the frame ends
    uint16_t x, y, width, height;
    int left, top; // as in cy_distance_field
} cy_glyph;

// NULL for a glyph that is a distance field.
static inline const cy_picture_font* cy_glyph_font(const cy_glyph* glyph) {
    return glyph->face && glyph->face->pictures ? &glyph->face->pictures->font : NULL;
}

typedef enum cy_cap {
    CY_NO_CAP,
    CY_KEY_CAP,
    CY_ROUND_CAP,
} cy_cap;

typedef struct cy_look {
    cy_color color;
    uint8_t cap;
    bool is_bold, waves, shakes;
} cy_look;

// One character of the text being drawn. Lengths are in ems.
typedef struct cy_letter {
    uint32_t character;
    cy_glyph glyph;
    float kerning; // from the letter before
    float advance;
    float x; // where the glyph's pen is
    int line;
    cy_look look;
    cy_frame icon;
    bool may_start_line;
} cy_letter;

typedef struct cy_glyph_page cy_glyph_page;

typedef struct cy_text_cache {
    cy_canvas* canvas;
    const cy_allocator* allocator;
    cy_table faces;       // by the font's address
    cy_table glyphs;      // by face, spacing and character
    cy_glyph_page* pages; // the newest first
    int page_count;
    uint32_t revision;                  // of the canvas's fonts
    int shelf_x, shelf_y, shelf_height; // where the newest page is being filled

    // Scratch space, kept so that steady drawing allocates nothing.
    CY_ARRAY(char) text;
    CY_ARRAY(cy_letter) letters;
    cy_outline outline;
    cy_distance_field field;
} cy_text_cache;

// The canvas's own. NULL when there is no memory.
cy_text_cache* cy_text_cache_of(cy_canvas* canvas);

// Reads a font on its first use. NULL, which stands for the built-in font, for NULL and for a bad font.
const cy_face* cy_text_face(cy_text_cache* cache, const cy_font* font);

// False when there is no memory.
bool cy_text_glyph(cy_text_cache* cache, const cy_face* face, uint32_t character, bool monospace,
                   cy_glyph* glyph);

float cy_text_kerning(const cy_glyph* first, const cy_glyph* second);

bool cy_is_text_space(uint32_t character);
bool cy_is_newline(uint32_t character);

// Fills `cache->letters`, but for their places. False when there is no memory.
bool cy_text_spell(cy_text_cache* cache, const cy_text_def* def, const cy_face* face, const char* text);

// Draws what was last laid out, which is that high.
void cy_text_draw(const cy_text_cache* cache, const cy_text_def* def, const cy_face* face, float height);

// Breaks `text` into lines and fills `cache->letters`. Its defaults must be filled in. Gives the size in
// ems, or false when there is no memory.
bool cy_text_layout(cy_text_cache* cache, const cy_text_def* def, const cy_face* face, const char* text,
                    cy_vec2* size);

// How far one step of weight moves a glyph's edge, in ems.
#define CY_WEIGHT_STEP 0.016f

#endif
