// Fonts whose letters are pictures: AngelCode's BMFont, and plain grids. Lengths are in pixels.
#ifndef COYOTE_FORMATS_FONT_FONT_H
#define COYOTE_FORMATS_FONT_FONT_H

#include <coyote/text.h>

#include "base/array.h"
#include "formats/image/image.h"

enum {
    CY_MAX_FONT_PAGES = 256
};

typedef struct cy_picture_glyph {
    uint32_t character;
    int page;
    cy_pixel_area area;
    int left, top; // from the pen, and down from the top of the line
    int advance;
} cy_picture_glyph;

typedef struct cy_kerning_pair {
    uint64_t characters; // the first above the second
    int amount;
} cy_kerning_pair;

typedef struct cy_font_page {
    char* path;
    cy_bitmap bitmap;
} cy_font_page;

// Set the allocator, and leave the rest zero.
typedef struct cy_picture_font {
    const cy_allocator* allocator;
    const char* format;
    int size, line_height, base;
    bool is_sharp; // no pixel is half clear
    CY_ARRAY(cy_picture_glyph) glyphs;
    CY_ARRAY(cy_kerning_pair) pairs;
    CY_ARRAY(cy_font_page) pages;
} cy_picture_font;

// Whether it starts as BMFont's text, XML or binary does.
bool cy_is_bmfont(const void* bytes, size_t size);

// The first reads the pages from `files`. The second takes an image's bytes, and the grid from `def`. The
// caller frees the font, whatever the result.
cy_result cy_bmfont_read(cy_files files, const char* file, cy_bytes bytes, cy_picture_font* font,
                         cy_error* error);
cy_result cy_glyph_grid_read(const cy_font* def, const char* file, cy_bytes bytes, cy_picture_font* font,
                             cy_error* error);
void cy_picture_font_free(cy_picture_font* font);

// For those two: makes opaque pages see-through, checks the glyphs against them, and sorts.
cy_result cy_picture_font_finish(cy_picture_font* font, const char* file, cy_error* error);

const cy_picture_glyph* cy_picture_font_glyph(const cy_picture_font* font, uint32_t character); // or NULL
int cy_picture_font_kerning(const cy_picture_font* font, uint32_t first, uint32_t second);

#endif
