#include "gfx/text/cache.h"

#include <string.h>

#include "gfx/internal.h"

enum {
    PAGE_SIDE = 1024,
    KEPT_PAGES = 16,  // so many stay whether or not they are used
    IDLE_FRAMES = 60, // after which any other may go
};

typedef struct cached_glyph {
    cy_glyph glyph;
    uint64_t key;
    cy_glyph_page* page;       // NULL for a blank
    struct cached_glyph* next; // on that page
} cached_glyph;

struct cy_glyph_page {
    cy_texture* texture;
    cached_glyph* glyphs;
    uint64_t used_frame;
    cy_glyph_page* older;
};

static void free_page(cy_text_cache* cache, cy_glyph_page** link) {
    cy_glyph_page* page = *link;
    *link = page->older;
    cache->page_count--;
    while (page->glyphs) {
        cached_glyph* glyph = page->glyphs;
        page->glyphs = glyph->next;
        cy_table_remove(&cache->glyphs, glyph->key);
        cy_free(cache->allocator, glyph);
    }
    cy_texture_release(cache->canvas, page->texture);
    cy_free(cache->allocator, page);
}

static void release_cache(cy_canvas* canvas, void* data) {
    cy_text_cache* cache = data;
    const cy_allocator* allocator = cy_canvas_allocator(canvas);
    while (cache->pages) {
        free_page(cache, &cache->pages);
    }
    for (size_t i = 0; i < cache->glyphs.capacity; i++) {
        cy_free(allocator, cache->glyphs.slots[i].value);
    }
    for (size_t i = 0; i < cache->faces.capacity; i++) {
        cy_face* face = cache->faces.slots[i].value;
        if (face && face->pictures) {
            face->font->format->free_pictures(canvas, face);
        }
        if (face) {
            cy_free(allocator, face->reader);
            cy_free(allocator, face->file.data);
            cy_free(allocator, face);
        }
    }
    cy_table_free(allocator, &cache->glyphs);
    cy_table_free(allocator, &cache->faces);
    cy_array_free(allocator, &cache->text);
    cy_array_free(allocator, &cache->letters);
    cy_array_free(allocator, &cache->outline.segments);
}

cy_text_cache* cy_text_cache_of(cy_canvas* canvas) {
    static const char key = 0;
    cy_text_cache* cache = cy_canvas_attachment(canvas, &key, sizeof *cache, release_cache);
    if (cache && cache->revision != canvas->font_revision) {
        release_cache(canvas, cache);
        cache->revision = canvas->font_revision;
    }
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
    cy_result result =
        font->bytes ? CY_OK : cy_canvas_read_font_file(cache->canvas, name, &face->file, &face->failure);
    cy_bytes bytes = font->bytes ? (cy_bytes){(uint8_t*)font->bytes, font->size} : face->file;
    if (result) {
        return result;
    }
    return font->format->open ? font->format->open(cache->allocator, name, bytes.data, bytes.size,
                                                   &face->reader, &face->failure)
                              : font->format->open_pictures(cache->canvas, face, name, bytes);
}

static const cy_face* find_face(cy_text_cache* cache, const cy_font* font, bool quiet) {
    cy_face* face = cy_table_find(&cache->faces, (uintptr_t)font);
    if (face) {
        return face;
    }
    face = cy_alloc(cache->allocator, sizeof *face);
    if (!face || !cy_table_put(cache->allocator, &cache->faces, (uintptr_t)font, face)) {
        cy_free(cache->allocator, face);
        return NULL;
    }
    face->font = font;
    face->number = (uint32_t)cache->faces.count;
    if (open_face(cache, face) && !quiet) {
        cy_report_mistake(cache->canvas, &face->failure);
    }
    return face;
}

const cy_face* cy_text_face(cy_text_cache* cache, const cy_font* font) {
    const cy_face* face = font ? find_face(cache, font, false) : NULL;
    return face && !face->failure.code ? face : NULL;
}

float cy_font_size(cy_canvas* canvas, const cy_font* font) {
    cy_text_cache* cache = cy_text_cache_of(canvas);
    const cy_face* face = cache ? cy_text_face(cache, font) : NULL;
    return face && face->pictures ? (float)face->pictures->font.size : 0;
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
    return !face->failure.code ? CY_OK : cy_fail(error, face->failure.code, "%s", face->failure.message);
}

// Frees the pages that have gone unused for longest, until there is room for one more or all are in use.
static void free_idle_pages(cy_text_cache* cache) {
    while (cache->page_count >= KEPT_PAGES) {
        cy_glyph_page** idlest = &cache->pages;
        for (cy_glyph_page** link = idlest; *link; link = &(*link)->older) {
            idlest = (*link)->used_frame <= (*idlest)->used_frame ? link : idlest;
        }
        if (!*idlest || (*idlest)->used_frame + IDLE_FRAMES > cache->canvas->frame) {
            return;
        }
        free_page(cache, idlest);
    }
}

static bool add_page(cy_text_cache* cache) {
    cy_glyph_page* page = cy_alloc(cache->allocator, sizeof *page);
    cy_texture* texture = page ? cy_texture_create(cache->canvas, PAGE_SIDE, PAGE_SIDE, 1) : NULL;
    if (!texture) {
        cy_free(cache->allocator, page);
        return false;
    }
    free_idle_pages(cache);
    *page = (cy_glyph_page){.texture = texture, .older = cache->pages};
    cache->pages = page;
    cache->page_count++;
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
    if ((!cache->pages || cache->shelf_y + field->height > PAGE_SIDE) && !add_page(cache)) {
        return false;
    }
    glyph->page = cache->pages->texture;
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

static bool make_glyph(cy_text_cache* cache, const cy_face* face, uint32_t character, bool monospace,
                       cy_glyph* glyph) {
    cy_outline* outline = &cache->outline;
    *outline = (cy_outline){.allocator = cache->allocator, .segments = outline->segments};
    outline->segments.count = 0;
    *glyph = (cy_glyph){.face = face};
    if (!face || !face->font->format->glyph(face->reader, character, outline, &glyph->metrics)) {
        glyph->face = NULL;
        outline->segments.count = 0;
        cy_builtin_glyph(character, monospace, outline, &glyph->metrics);
    }
    if (outline->failed) {
        return false;
    }
    cy_distance_field_make(&cache->field, outline);
    return cache->field.width == 0 || store_field(cache, glyph);
}

static cached_glyph* keep_glyph(cy_text_cache* cache, uint64_t key, const cy_glyph* glyph) {
    cached_glyph* cached = cy_alloc(cache->allocator, sizeof *cached);
    if (!cached || !cy_table_put(cache->allocator, &cache->glyphs, key, cached)) {
        cy_free(cache->allocator, cached);
        return NULL;
    }
    *cached = (cached_glyph){.glyph = *glyph, .key = key};
    if (glyph->page) {
        cached->page = cache->pages;
        cached->next = cache->pages->glyphs;
        cache->pages->glyphs = cached;
    }
    return cached;
}

bool cy_text_glyph(cy_text_cache* cache, const cy_face* face, uint32_t character, bool monospace,
                   cy_glyph* glyph) {
    if (face && face->pictures && face->font->format->picture(face, character, glyph)) {
        return true;
    }
    face = face && face->pictures ? NULL : face;
    uint64_t key = (uint64_t)(face ? face->number : 0) << 33 | (uint64_t)monospace << 32 | character;
    cached_glyph* cached = cy_table_find(&cache->glyphs, key);
    if (!cached && make_glyph(cache, face, character, monospace, glyph)) {
        cached = keep_glyph(cache, key, glyph);
    }
    if (!cached) {
        return false;
    }
    if (cached->page) {
        cached->page->used_frame = cache->canvas->frame;
    }
    *glyph = cached->glyph;
    return true;
}

float cy_text_kerning(const cy_glyph* first, const cy_glyph* second) {
    const cy_face* face = first->face;
    if (face != second->face) {
        return 0;
    }
    return face ? face->font->format->kerning(face->pictures ? (void*)face->pictures : face->reader,
                                              first->metrics.index, second->metrics.index)
                : cy_builtin_kerning(&first->metrics, &second->metrics);
}
