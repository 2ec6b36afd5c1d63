// A font that is an image of equal cells.
#include <string.h>

#include "base/text.h"
#include "formats/font/font.h"

// The box around a cell's ink, from its corner. Empty for none.
static cy_pixel_area find_ink(const cy_bitmap* page, cy_pixel_area cell) {
    int left = cell.width, right = 0, bottom = 0;
    for (int y = 0; y < cell.height; y++) {
        for (int x = 0; x < cell.width; x++) {
            if (cy_bitmap_at(page, cell.x + x, cell.y + y)[3]) {
                left = x < left ? x : left;
                right = x < right ? right : x + 1;
                bottom = y + 1;
            }
        }
    }
    return right ? (cy_pixel_area){left, 0, right - left, bottom} : (cy_pixel_area){0};
}

static void measure(const cy_font* def, cy_picture_font* font) {
    const cy_bitmap* page = &font->pages.items[0].bitmap;
    for (cy_picture_glyph* glyph = font->glyphs.items; glyph != cy_array_end(&font->glyphs); glyph++) {
        cy_pixel_area ink = find_ink(page, glyph->area);
        font->base =
            ink.height && (glyph->character == 'H' || glyph->character == '0') ? ink.height : font->base;
        if (def->proportional) {
            glyph->left = -ink.x;
            glyph->advance = ink.width ? ink.width + 1 : (def->cell_width + 2) / 3;
        }
    }
}

cy_result cy_glyph_grid_read(const cy_font* def, const char* file, cy_bytes bytes, cy_picture_font* font,
                             cy_error* error) {
    cy_font_page page = {0};
    cy_result result = cy_image_decode(font->allocator, file, bytes.data, bytes.size, &page.bitmap, error);
    if (result || !cy_array_push(font->allocator, &font->pages, page)) {
        cy_free(font->allocator, page.bitmap.pixels);
        return result ? result : cy_fail_at(error, CY_OUT_OF_MEMORY, file, 0, 0, "no memory for the font");
    }
    int width = def->cell_width, height = def->cell_height;
    if (width < 1 || height < 1 || width > page.bitmap.width || height > page.bitmap.height) {
        return cy_fail_at(error, CY_FONT_INVALID, file, 0, 0,
                          "a grid needs a cell_width and cell_height that fit this image of %d by %d",
                          page.bitmap.width, page.bitmap.height);
    }
    int columns = page.bitmap.width / width, cells = columns * (page.bitmap.height / height);
    const char *next = def->characters, *end = next ? next + strlen(next) : NULL;
    // A whole code page starts at 0, and any other grid at the space.
    uint32_t first = cells == 256 || cells == 128 ? 0 : ' ';
    for (int cell = 0; next ? next < end : cell < cells && cell < 256; cell++) {
        cy_picture_glyph glyph = {next ? cy_utf8_next(&next, end) : first + (uint32_t)cell,
                                  0,
                                  {cell % columns * width, cell / columns * height, width, height},
                                  .advance = width};
        if (cell == cells) {
            return cy_fail_at(error, CY_FONT_INVALID, file, 0, 0,
                              "the font names more characters than the image's %d cells", cells);
        }
        if (!cy_array_push(font->allocator, &font->glyphs, glyph)) {
            return cy_fail_at(error, CY_OUT_OF_MEMORY, file, 0, 0, "no memory for the font");
        }
    }
    font->format = "grid";
    font->line_height = font->base = height;
    result = cy_picture_font_finish(font, file, error);
    if (!result) {
        measure(def, font);
    }
    return result;
}
