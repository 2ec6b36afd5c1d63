// Fonts whose letters are pictures, as formats of the glyph cache.
#include <string.h>

#include "gfx/internal.h"
#include "gfx/text/cache.h"

static void free_pictures(cy_canvas* canvas, cy_face* face) {
    for (size_t i = 0; i < CY_MAX_FONT_PAGES; i++) {
        cy_texture_release(canvas, face->pictures->textures[i]);
    }
    cy_picture_font_free(&face->pictures->font);
    cy_free(canvas->def.allocator, face->pictures);
    face->pictures = NULL;
}

static cy_result make_textures(cy_canvas* canvas, cy_face_pictures* pictures, const char* name,
                               cy_error* error) {
    for (size_t i = 0; i < pictures->font.pages.count; i++) {
        cy_bitmap* page = &pictures->font.pages.items[i].bitmap;
        cy_texture* texture = pictures->textures[i] = cy_texture_create(canvas, page->width, page->height, 4);
        if (!texture) {
            return cy_fail_at(error, CY_OUT_OF_MEMORY, name, 0, 0, "no memory for the font");
        }
        memcpy(texture->pixels, page->pixels, (size_t)page->width * (size_t)page->height * 4);
        cy_texture_premultiply(texture);
        cy_free(canvas->def.allocator, page->pixels);
        page->pixels = NULL;
    }
    return CY_OK;
}

static cy_result read_page(void* canvas, const char* path, const cy_allocator* allocator, cy_bytes* bytes,
                           cy_error* error) {
    (void)allocator;
    return cy_canvas_read_font_file(canvas, path, bytes, error);
}

static cy_result open_pictures(cy_canvas* canvas, cy_face* face, const char* name, cy_bytes bytes) {
    cy_error* error = &face->failure;
    face->pictures = cy_alloc(canvas->def.allocator, sizeof *face->pictures);
    if (!face->pictures) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, name, 0, 0, "no memory for the font");
    }
    cy_picture_font* font = &face->pictures->font;
    font->allocator = canvas->def.allocator;
    cy_result result = face->font->format == &cy_bmfont
                           ? cy_bmfont_read((cy_files){read_page, canvas}, name, bytes, font, error)
                           : cy_glyph_grid_read(face->font, name, bytes, font, error);
    result = result ? result : make_textures(canvas, face->pictures, name, error);
    if (result) {
        free_pictures(canvas, face);
    }
    return result;
}

static bool find_picture(const cy_face* face, uint32_t character, cy_glyph* glyph) {
    const cy_picture_font* font = &face->pictures->font;
    const cy_picture_glyph* found = cy_picture_font_glyph(font, character);
    // Spaces that do not break look like any other.
    found = found || (character != 0xa0 && character != 0x202f) ? found : cy_picture_font_glyph(font, ' ');
    if (found) {
        cy_pixel_area area = found->area;
        *glyph = (cy_glyph){{(float)found->advance / (float)font->size, (int)character},
                            face,
                            area.width && area.height ? face->pictures->textures[found->page] : NULL,
                            (uint16_t)area.x,
                            (uint16_t)area.y,
                            (uint16_t)area.width,
                            (uint16_t)area.height,
                            found->left,
                            font->base - found->top};
    }
    return found != NULL;
}

static float kern_pictures(const void* pictures, int first, int second) {
    const cy_picture_font* font = &((const cy_face_pictures*)pictures)->font;
    return (float)cy_picture_font_kerning(font, (uint32_t)first, (uint32_t)second) / (float)font->size;
}

const cy_font_format cy_bmfont = {.kerning = kern_pictures, open_pictures, find_picture, free_pictures};
const cy_font_format cy_glyph_grid = {.kerning = kern_pictures, open_pictures, find_picture, free_pictures};
