// The calls that draw and measure text.
#include <stdarg.h>
#include <stdio.h>

#include "gfx/internal.h"
#include "gfx/text/cache.h"

#define DEFAULT_SIZE 16.0f
#define DEFAULT_LINE_HEIGHT 1.25f
#define DEFAULT_SHADOW 0x00000080u
#define THICKEST_OUTLINE 0.1f // in ems

static bool fill_defaults(const cy_text_def* given, const cy_face* face, cy_text_def* def) {
    const cy_picture_font* font = face && face->pictures ? &face->pictures->font : NULL;
    *def = given ? *given : (cy_text_def){0};
    float sum = def->position.x + def->position.y + def->size + def->wrap + def->line_height + def->tracking +
                def->weight + def->outline + def->shadow.x + def->shadow.y + def->rotation;
    def->size = def->size != 0 ? def->size : font ? (float)font->size : DEFAULT_SIZE;
    def->unrevealed = cy_clamp(def->unrevealed, 0, 1);
    def->line_height = def->line_height != 0 ? def->line_height
                       : font                ? (float)font->line_height / (float)font->size
                                             : DEFAULT_LINE_HEIGHT;
    def->color = def->color ? def->color : CY_WHITE;
    def->outline_color =
        def->outline_color ? def->outline_color : cy_color_alpha(CY_BLACK, (float)(def->color & 0xff) / 255);
    def->shadow_color = def->shadow_color ? def->shadow_color
                                          : cy_color_alpha(DEFAULT_SHADOW, (float)(def->color & 0xff) / 255);
    def->wrap = cy_max(def->wrap, 0);
    def->weight = cy_clamp(def->weight, -1, 2);
    def->outline = cy_clamp(def->outline, 0, THICKEST_OUTLINE * def->size);
    return isfinite(sum) && def->size > 0;
}

CY_PRINTF_(2, 0) static bool format_text(cy_text_cache* cache, const char* format, va_list arguments) {
    for (;;) {
        va_list copy;
        va_copy(copy, arguments);
        int length = vsnprintf(cache->text.items, cache->text.capacity, format, copy);
        va_end(copy);
        if (length < 0 || (size_t)length < cache->text.capacity) {
            return length >= 0;
        }
        if (!cy_array_reserve(cache->allocator, &cache->text, (size_t)length + 1)) {
            return false;
        }
    }
}

CY_PRINTF_(4, 0)
static cy_vec2 process(cy_canvas* canvas, const cy_text_def* given, bool draw, const char* format,
                       va_list arguments) {
    cy_text_cache* cache = cy_text_cache_of(canvas);
    cy_text_def def;
    cy_vec2 size;
    const cy_face* face = cache && given ? cy_text_face(cache, given->font) : NULL;
    if (!cache || !format || !fill_defaults(given, face, &def) ||
        !format_text(cache, cy_phrase_format(canvas->def.phrases, format), arguments) ||
        !cy_text_layout(cache, &def, face, cache->text.items, &size)) {
        return cy_vec(0, 0);
    }
    size = cy_vec_scale(size, def.size);
    if (draw) {
        cy_text_draw(cache, &def, face, size.y);
    }
    return size;
}

cy_vec2 cy_draw_text(cy_canvas* canvas, const cy_text_def* def, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    cy_vec2 size = process(canvas, def, true, format, arguments);
    va_end(arguments);
    return size;
}

cy_vec2 cy_measure_text(cy_canvas* canvas, const cy_text_def* def, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    cy_vec2 size = process(canvas, def, false, format, arguments);
    va_end(arguments);
    return size;
}
