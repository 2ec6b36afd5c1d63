#include "gfx/text/cache.h"

#include <string.h>

#include "base/error.h"
#include "base/hash.h"

enum {
    PAGE_SIDE = 1024,
    FIRST_SLOTS = 256,
};

static void release_cache(cy_canvas* canvas, void* data) {
    cy_text_cache* cache = data;
    const cy_allocator* allocator = cy_canvas_allocator(canvas);
    for (size_t i = 0; i < cache->faces.count; i++) {
        cy_free(allocator, cache->faces.items[i].reader);
        cy_free(allocator, cache->faces.items[i].file.data);
    }
    cy_free(allocator, cache->slots);
    cy_array_free(allocator, &cache->faces);
    cy_array_free(allocator, &cache->text);
    cy_array_free(allocator, &cache->letters);
    cy_array_free(allocator, &cache->outline.segments);
}

cy_text_cache* cy_text_cache_of(cy_canvas* canvas) {
    static const char key = 0;
    cy_text_cache* cache = cy_canvas_attachment(canvas, &key, sizeof *cache, release_cache);
    if (cache) {
        cache->canvas = canvas;
        cache->allocator = cy_canvas_allocator(canvas);
        cache->outline.allocator = cache->allocator;
    }
    return cache;
}

static cy_result open_face(cy_text_cache* cache, cy_face* face) {
    const cy_font* font = face->font;
    const char* name = font->path ? font->path : "a font in memory";
    if (!font->format || (!font->path && !font->bytes)) {
        return cy_fail(&face->failure, CY_INVALID_DEFINITION,
                       "%s: a font needs a format, such as &cy_truetype, and a path or bytes", name);
    }
    if (font->bytes) {
        return font->format->open(cache->allocator, name, font->bytes, font->size, &face->reader,
                                  &face->failure);
    }
    cy_result result = cy_canvas_read_file(cache->canvas, name, &face->file, &face->failure);
    return result ? result
                  : font->format->open(cache->allocator, name, face->file.data, face->file.size,
                                       &face->reader, &face->failure);
}

static const cy_face* find_face(cy_text_cache* cache, const cy_font* font, bool quiet) {
    for (size_t i = 0; i < cache->faces.count; i++) {
        if (cache->faces.items[i].font == font) {
            return &cache->faces.items[i];
        }
    }
    if (!cy_array_push(cache->allocator, &cache->faces, (cy_face){.font = font})) {
        return NULL;
    }
    cy_face* face = &cache->faces.items[cache->faces.count - 1];
    if (open_face(cache, face) && !quiet) {
        cy_print_failure(cy_canvas_log(cache->canvas), &face->failure);
    }
    return face;
}

int cy_text_face(cy_text_cache* cache, const cy_font* font) {
    const cy_face* face = font ? find_face(cache, font, false) : NULL;
    return face && face->reader ? (int)(face - cache->faces.items) + 1 : 0;
}

cy_result cy_font_prepare(cy_canvas* canvas, const cy_font* font, cy_error* error) {
    if (!font) {
        return CY_OK;
    }
    cy_text_cache* cache = cy_text_cache_of(canvas);
    const cy_face* face = cache ? find_face(cache, font, true) : NULL;
    if (!face) {
        return cy_fail(error, CY_OUT_OF_MEMORY, "no memory for a font");
    }
    return face->reader ? CY_OK : cy_fail(error, face->failure.code, "%s", face->failure.message);
}

static cy_cached_glyph* find_slot(cy_cached_glyph* slots, size_t count, uint64_t key) {
    size_t index = (size_t)cy_hash_add(0, key) & (count - 1);
    while (slots[index].key && slots[index].key != key) {
        index = (index + 1) & (count - 1);
    }
    return &slots[index];
}

static bool make_slot(cy_text_cache* cache) {
    if (2 * cache->glyph_count < cache->slot_count) {
        return true;
    }
    size_t count = cache->slot_count ? 2 * cache->slot_count : FIRST_SLOTS;
    cy_cached_glyph* slots = cy_alloc(cache->allocator, count * sizeof *slots);
    if (!slots) {
        return false;
    }
    for (size_t i = 0; i < cache->slot_count; i++) {
        if (cache->slots[i].key) {
            *find_slot(slots, count, cache->slots[i].key) = cache->slots[i];
        }
    }
    cy_free(cache->allocator, cache->slots);
    cache->slots = slots;
    cache->slot_count = count;
    return true;
}

static bool add_page(cy_text_cache* cache) {
    cy_texture* page = cy_texture_create(cache->canvas, PAGE_SIDE, PAGE_SIDE, 1);
    if (!page) {
        return false;
    }
    if (cache->page_count == CY_MAX_GLYPH_PAGES) {
        while (cache->page_count > 0) {
            cy_texture_release(cache->canvas, cache->pages[--cache->page_count]);
        }
        memset(cache->slots, 0, cache->slot_count * sizeof *cache->slots);
        cache->glyph_count = 0;
    }
    cache->pages[cache->page_count++] = page;
    cache->shelf_x = 0;
    cache->shelf_y = 0;
    cache->shelf_height = 0;
    return true;
}

// Fields end in zeros on every side, so they are packed with no gaps.
static bool store_field(cy_text_cache* cache, cy_glyph* glyph) {
    const cy_distance_field* field = &cache->field;
    if (cache->shelf_x + field->width > PAGE_SIDE) {
        cache->shelf_x = 0;
        cache->shelf_y += cache->shelf_height;
        cache->shelf_height = 0;
    }
    if ((cache->page_count == 0 || cache->shelf_y + field->height > PAGE_SIDE) && !add_page(cache)) {
        return false;
    }
    glyph->page = cache->pages[cache->page_count - 1];
    glyph->x = (uint16_t)cache->shelf_x;
    glyph->y = (uint16_t)cache->shelf_y;
    glyph->width = (uint16_t)field->width;
    glyph->height = (uint16_t)field->height;
    glyph->left = field->left;
    glyph->top = field->top;
    for (int row = 0; row < field->height; row++) {
        memcpy(glyph->page->pixels + (glyph->y + row) * PAGE_SIDE + glyph->x,
               field->values + row * field->width, glyph->width);
    }
    cy_texture_touch(glyph->page, glyph->y, glyph->y + field->height);
    cache->shelf_x += field->width;
    cache->shelf_height = field->height > cache->shelf_height ? field->height : cache->shelf_height;
    return true;
}

static bool make_glyph(cy_text_cache* cache, int number, uint32_t character, bool monospace,
                       cy_glyph* glyph) {
    cy_outline* outline = &cache->outline;
    *outline = (cy_outline){.allocator = cache->allocator, .segments = outline->segments};
    outline->segments.count = 0;
    *glyph = (cy_glyph){.face = number};
    const cy_face* face = number ? &cache->faces.items[number - 1] : NULL;
    if (!face || !face->font->format->glyph(face->reader, character, outline, &glyph->metrics)) {
        glyph->face = 0;
        outline->segments.count = 0;
        cy_builtin_glyph(character, monospace, outline, &glyph->metrics);
    }
    if (outline->failed) {
        return false;
    }
    cy_distance_field_make(&cache->field, outline);
    return cache->field.width == 0 || store_field(cache, glyph);
}

bool cy_text_glyph(cy_text_cache* cache, int face, uint32_t character, bool monospace, cy_glyph* glyph) {
    if (!make_slot(cache)) {
        return false;
    }
    uint64_t key = (uint64_t)(face + 1) << 33 | (uint64_t)monospace << 32 | character;
    const cy_cached_glyph* slot = find_slot(cache->slots, cache->slot_count, key);
    if (slot->key) {
        *glyph = slot->glyph;
        return true;
    }
    if (!make_glyph(cache, face, character, monospace, glyph)) {
        return false;
    }
    // Making it may have emptied the table.
    *find_slot(cache->slots, cache->slot_count, key) = (cy_cached_glyph){key, *glyph};
    cache->glyph_count++;
    return true;
}

float cy_text_kerning(const cy_text_cache* cache, const cy_glyph* first, const cy_glyph* second) {
    if (first->face != second->face) {
        return 0;
    }
    if (first->face == 0) {
        return cy_builtin_kerning(&first->metrics, &second->metrics);
    }
    const cy_face* face = &cache->faces.items[first->face - 1];
    return face->font->format->kerning(face->reader, first->metrics.index, second->metrics.index);
}
