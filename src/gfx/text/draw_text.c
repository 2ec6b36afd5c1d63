// Turns laid-out letters into quads.
#include <stdarg.h>
#include <stdio.h>

#include "gfx/text/cache.h"

#define DEFAULT_SIZE 16.0f
#define DEFAULT_LINE_HEIGHT 1.25f
#define DEFAULT_SHADOW 0x00000080u
#define THICKEST_OUTLINE 0.1f // in ems
#define LARGEST_FITTED 40.0f  // in pixels: larger text is sharp enough wherever it falls
#define MOST_STRETCH 0.07f    // of the height, to make small letters a whole number of pixels

// Where the text lies in the canvas's current space.
typedef struct setting {
    cy_vec2 position;
    cy_vec2 across, down; // of length 1
    float size, height;   // of an em
    float baseline;       // of the first line, down from the position
    float line_step;
    float pixels; // in an em
    int z;
} setting;

static bool fill_defaults(const cy_text_def* given, cy_text_def* def) {
    *def = given ? *given : (cy_text_def){0};
    float sum = def->position.x + def->position.y + def->size + def->wrap + def->line_height + def->tracking +
                def->weight + def->outline + def->shadow.x + def->shadow.y + def->rotation;
    def->size = def->size != 0 ? def->size : DEFAULT_SIZE;
    def->line_height = def->line_height != 0 ? def->line_height : DEFAULT_LINE_HEIGHT;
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

// Small text on the screen's own grid is sharpest with its baselines and small letters' tops between pixels.
static void fit_to_pixels(cy_canvas* canvas, const cy_text_def* def, setting* set) {
    float scale = cy_canvas_scale(canvas);
    cy_space space = cy_use_space(canvas, CY_SPACE_WINDOW);
    float pixel_ratio = cy_canvas_scale(canvas);
    cy_use_space(canvas, space);
    if (space == CY_SPACE_WORLD || def->rotation != 0 || set->pixels > LARGEST_FITTED) {
        return;
    }
    cy_vec2 start = cy_vec(set->position.x, set->position.y + set->baseline);
    float row = cy_canvas_convert(canvas, start, space, CY_SPACE_WINDOW).y * pixel_ratio;
    set->baseline += (floorf(row + 0.5f) - row) / scale;
    set->line_step = floorf(set->line_step * scale + 0.5f) / scale;
    if (!def->font) {
        float small = CY_SMALL_HEIGHT * set->pixels;
        set->height *= cy_clamp(floorf(small + 0.6f) / small, 1 - MOST_STRETCH, 1 + MOST_STRETCH);
    }
}

static setting set_text(cy_canvas* canvas, const cy_text_def* def, float height) {
    float baseline = (def->line_height + CY_CAPITAL_HEIGHT) / 2 * def->size;
    float above = def->valign == CY_VALIGN_MIDDLE     ? height / 2
                  : def->valign == CY_VALIGN_BASELINE ? baseline
                  : def->valign == CY_VALIGN_BOTTOM   ? height
                                                      : 0;
    cy_vec2 across = def->rotation != 0 ? cy_vec_rotate(cy_vec(1, 0), def->rotation) : cy_vec(1, 0);
    setting set = {.position = def->position,
                   .across = across,
                   .down = {-across.y, across.x},
                   .size = def->size,
                   .height = def->size,
                   .baseline = baseline - above,
                   .line_step = def->line_height * def->size,
                   .pixels = def->size * cy_canvas_scale(canvas),
                   .z = def->z};
    fit_to_pixels(canvas, def, &set);
    return set;
}

// `inset` is the texels of the field's margin that this pass leaves blank, and so need not draw.
static void place_quad(cy_quad* quad, const setting* set, const cy_letter* letter, int inset) {
    const cy_glyph* glyph = &letter->glyph;
    float x = (letter->x + (float)(glyph->left + inset) / CY_FIELD_EM) * set->size;
    float y = set->baseline + (float)letter->line * set->line_step -
              (float)(glyph->top - inset) / CY_FIELD_EM * set->height;
    quad->origin =
        cy_vec_add(set->position, cy_vec_add(cy_vec_scale(set->across, x), cy_vec_scale(set->down, y)));
    quad->across = cy_vec_scale(set->across, (float)(glyph->width - 2 * inset) / CY_FIELD_EM * set->size);
    quad->down = cy_vec_scale(set->down, (float)(glyph->height - 2 * inset) / CY_FIELD_EM * set->height);
    quad->source[0] = (uint16_t)(glyph->x + inset);
    quad->source[1] = (uint16_t)(glyph->y + inset);
    quad->source[2] = (uint16_t)(glyph->x + glyph->width - inset);
    quad->source[3] = (uint16_t)(glyph->y + glyph->height - inset);
}

// Draws every letter once, swollen by `swell` ems.
static void draw_pass(cy_text_cache* cache, const setting* set, cy_color color, float swell) {
    // The smoothed edge must end inside the field, or each glyph would stand in a faint box.
    float half_pixel = 0.5f * CY_FIELD_EM / set->pixels;
    float reach = cy_min(swell * CY_FIELD_EM, CY_FIELD_REACH - half_pixel);
    int inset = (int)cy_clamp(CY_FIELD_REACH - reach - 1.5f * half_pixel - 0.5f, 0, CY_FIELD_REACH - 1);
    cy_quad quad = {.color = color, .edge = (CY_FIELD_REACH - reach) / CY_FIELD_RANGE};
    cy_brush brush = {
        .kind = CY_QUAD_GLYPH, .field_range = CY_FIELD_RANGE, .z = set->z, .y = set->position.y};
    const cy_letter* letters = cache->letters.items;
    for (size_t first = 0, end = 0; first < cache->letters.count; first = end) {
        brush.texture = letters[first].glyph.page;
        size_t count = 0;
        for (; end < cache->letters.count &&
               (!letters[end].glyph.page || letters[end].glyph.page == brush.texture);
             end++) {
            count += letters[end].glyph.page != NULL;
        }
        cy_quad* quads = count ? cy_add_quads(cache->canvas, &brush, count) : NULL;
        for (size_t i = first; quads && i < end; i++) {
            if (letters[i].glyph.page) {
                place_quad(&quad, set, &letters[i], inset);
                *quads++ = quad;
            }
        }
    }
}

static void draw_letters(cy_text_cache* cache, const cy_text_def* def, float height) {
    setting set = set_text(cache->canvas, def, height);
    if (!(set.pixels > 0)) {
        return;
    }
    float swell = def->weight * CY_WEIGHT_STEP;
    float outlined = swell + def->outline / def->size;
    if (def->shadow.x != 0 || def->shadow.y != 0) {
        setting moved = set;
        moved.position = cy_vec_add(set.position, def->shadow);
        draw_pass(cache, &moved, def->shadow_color, outlined);
    }
    if (def->outline > 0) {
        draw_pass(cache, &set, def->outline_color, outlined);
    }
    draw_pass(cache, &set, def->color, swell);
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
    if (!cache || !format || !fill_defaults(given, &def) || !format_text(cache, format, arguments) ||
        !cy_text_layout(cache, &def, cache->text.items, &size)) {
        return cy_vec(0, 0);
    }
    size = cy_vec_scale(size, def.size);
    if (draw) {
        draw_letters(cache, &def, size.y);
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
