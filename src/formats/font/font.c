#include "formats/font/font.h"

#include <stdlib.h>
#include <string.h>

static int by_character(const void* first, const void* second) {
    uint32_t a = ((const cy_picture_glyph*)first)->character,
             b = ((const cy_picture_glyph*)second)->character;
    return (a > b) - (a < b);
}

static int by_characters(const void* first, const void* second) {
    uint64_t a = ((const cy_kerning_pair*)first)->characters,
             b = ((const cy_kerning_pair*)second)->characters;
    return (a > b) - (a < b);
}

const cy_picture_glyph* cy_picture_font_glyph(const cy_picture_font* font, uint32_t character) {
    return bsearch(&(cy_picture_glyph){character}, font->glyphs.items, font->glyphs.count,
                   sizeof(cy_picture_glyph), by_character);
}

int cy_picture_font_kerning(const cy_picture_font* font, uint32_t first, uint32_t second) {
    const cy_kerning_pair wanted = {(uint64_t)first << 32 | second};
    const cy_kerning_pair* pair = font->pairs.count ? bsearch(&wanted, font->pairs.items, font->pairs.count,
                                                              sizeof wanted, by_characters)
                                                    : NULL;
    return pair ? pair->amount : 0;
}

// A page with no alpha has its ground in its last corner. Greys on black or white are shares of ink;
// otherwise only the ground's own colour goes.
static void lift_off_ground(const cy_bitmap* page) {
    uint8_t *end = cy_bitmap_at(page, 0, page->height), ground[4];
    bool is_grey = true;
    for (const uint8_t* pixel = page->pixels; pixel < end; pixel += 4) {
        if (pixel[3] != 255) {
            return;
        }
        is_grey &= pixel[0] == pixel[1] && pixel[1] == pixel[2];
    }
    memcpy(ground, end - 4, 4);
    for (uint8_t* pixel = page->pixels; pixel < end; pixel += 4) {
        if (is_grey && (ground[0] == 0 || ground[0] == 255)) {
            pixel[3] = pixel[0] ^ ground[0];
            memset(pixel, 255, 3);
        } else if (memcmp(pixel, ground, 4) == 0) {
            pixel[3] = 0;
        }
    }
}

cy_result cy_picture_font_finish(cy_picture_font* font, const char* file, cy_error* error) {
    if (!font->glyphs.count || font->line_height < 1) {
        return cy_fail_at(error, CY_FONT_INVALID, file, 0, 0, "the font has no %s",
                          font->glyphs.count ? "line height" : "characters");
    }
    for (const cy_picture_glyph* glyph = font->glyphs.items; glyph != cy_array_end(&font->glyphs); glyph++) {
        const cy_bitmap* page =
            (size_t)glyph->page < font->pages.count ? &font->pages.items[glyph->page].bitmap : NULL;
        cy_pixel_area area = glyph->area;
        if (!page || area.x < 0 || area.y < 0 || area.width < 0 || area.height < 0 ||
            area.x + area.width > page->width || area.y + area.height > page->height) {
            return cy_fail_at(error, CY_FONT_INVALID, file, 0, 0,
                              "the character %lu lies outside its page, number %d",
                              (unsigned long)glyph->character, glyph->page);
        }
    }
    font->is_sharp = true;
    for (const cy_font_page* page = font->pages.items; page != cy_array_end(&font->pages); page++) {
        lift_off_ground(&page->bitmap);
        for (const uint8_t* pixel = page->bitmap.pixels;
             pixel < cy_bitmap_at(&page->bitmap, 0, page->bitmap.height); pixel += 4) {
            font->is_sharp &= pixel[3] == 0 || pixel[3] == 255;
        }
    }
    font->size = font->size ? font->size : font->line_height;
    qsort(font->glyphs.items, font->glyphs.count, sizeof(cy_picture_glyph), by_character);
    if (font->pairs.count) {
        qsort(font->pairs.items, font->pairs.count, sizeof(cy_kerning_pair), by_characters);
    }
    return CY_OK;
}

void cy_picture_font_free(cy_picture_font* font) {
    for (size_t i = 0; i < font->pages.count; i++) {
        cy_free(font->allocator, font->pages.items[i].path);
        cy_free(font->allocator, font->pages.items[i].bitmap.pixels);
    }
    cy_array_free(font->allocator, &font->glyphs);
    cy_array_free(font->allocator, &font->pairs);
    cy_array_free(font->allocator, &font->pages);
}
