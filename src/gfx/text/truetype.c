// TrueType outlines, through stb_truetype.
#include "gfx/text/glyph.h"
#include "gfx/text/sfnt.h"

enum {
    MAX_SEGMENTS = 4096,
    SPARE_BYTES = 32, // stb_truetype looks one point past a last contour that is a lone control point
};

typedef struct shape_memory {
    const cy_allocator* allocator;
    bool failed;
} shape_memory;

static void* allocate(shape_memory* memory, size_t size) {
    void* block = cy_alloc(memory->allocator, size + SPARE_BYTES);
    memory->failed |= !block;
    return block;
}

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_malloc(size, user) allocate(user, size)
#define STBTT_free(block, user) cy_free(((shape_memory*)(user))->allocator, block)
#define STBTT_assert(condition) ((void)0)
#ifdef __clang_analyzer__
#undef STB_TRUETYPE_IMPLEMENTATION
#undef STBTT_STATIC
#endif
#include <stb_truetype.h>

typedef struct face {
    cy_sfnt tables;
    stbtt_fontinfo info;
    shape_memory memory;
} face;

static cy_result open_font(const cy_allocator* allocator, const char* name, const uint8_t* bytes, size_t size,
                           void** opened, cy_error* error) {
    cy_sfnt tables;
    cy_result result = cy_sfnt_check(&tables, name, bytes, size, error);
    if (result) {
        return result;
    }
    face* font = cy_alloc(allocator, sizeof *font);
    if (!font) {
        return cy_fail(error, CY_OUT_OF_MEMORY, "%s: no memory for the font", name);
    }
    font->tables = tables;
    font->memory.allocator = allocator;
    font->info.userdata = &font->memory;
    if (!stbtt_InitFont(&font->info, bytes, (int)tables.start)) {
        cy_free(allocator, font);
        return cy_fail(error, CY_FONT_INVALID, "%s: a table overlaps the start of the file", name);
    }
    *opened = font;
    return CY_OK;
}

static bool trace_glyph(void* opened, uint32_t character, cy_outline* outline, cy_glyph_metrics* metrics) {
    face* font = opened;
    int glyph = cy_sfnt_glyph(&font->tables, character);
    if (glyph == 0) {
        return false;
    }
    float scale = 1 / (float)font->tables.units_per_em;
    int advance = 0;
    stbtt_GetGlyphHMetrics(&font->info, glyph, &advance, NULL);
    *metrics = (cy_glyph_metrics){.advance = cy_max((float)advance * scale, 0), .index = glyph};

    stbtt_vertex* vertices = NULL;
    font->memory.failed = false;
    int count = stbtt_GetGlyphShape(&font->info, glyph, &vertices);
    for (int i = 0; i < count; i++) {
        cy_vec2 point = cy_vec_scale(cy_vec(vertices[i].x, vertices[i].y), scale);
        if (vertices[i].type == STBTT_vmove) {
            outline->pen = point;
        } else if (vertices[i].type == STBTT_vline) {
            cy_outline_line(outline, point);
        } else {
            cy_outline_quadratic(outline, cy_vec_scale(cy_vec(vertices[i].cx, vertices[i].cy), scale), point);
        }
    }
    stbtt_FreeShape(&font->info, vertices);
    outline->failed |= font->memory.failed;
    return outline->segments.count <= MAX_SEGMENTS;
}

static float kern_pair(const void* opened, int first, int second) {
    const cy_sfnt* tables = &((const face*)opened)->tables;
    return (float)cy_sfnt_kerning(tables, (uint32_t)first, (uint32_t)second) / (float)tables->units_per_em;
}

const cy_font_format cy_truetype = {open_font, trace_glyph, kern_pair};
