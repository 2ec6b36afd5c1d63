#include "paint.h"

#include <string.h>

#include "base/text.h"
#include "gfx/text/glyph.h"

void paint_pixel(const cy_bitmap* bitmap, int x, int y, cy_color color) {
    if (x < 0 || y < 0 || x >= bitmap->width || y >= bitmap->height) {
        return;
    }
    uint8_t* pixel = cy_bitmap_at(bitmap, x, y);
    unsigned alpha = color & 0xff;
    for (int i = 0; i < 3; i++) {
        unsigned channel = color >> (24 - 8 * i) & 0xff;
        pixel[i] = (uint8_t)((channel * alpha + pixel[i] * (255 - alpha) + 127) / 255);
    }
    pixel[3] = 255;
}

// The built-in font is all strokes of a round pen.
static float distance_to_strokes(const cy_outline* outline, cy_vec2 point) {
    float nearest = 1;
    for (size_t i = 0; i < outline->segments.count; i++) {
        const cy_segment* segment = &outline->segments.items[i];
        cy_vec2 along = cy_vec_sub(segment->to, segment->from);
        cy_vec2 offset = cy_vec_sub(point, segment->from);
        float squared = cy_vec_dot(along, along);
        float part = squared > 0 ? cy_clamp(cy_vec_dot(offset, along) / squared, 0, 1) : 0;
        nearest =
            cy_min(nearest, cy_vec_length(cy_vec_sub(offset, cy_vec_scale(along, part))) - segment->radius);
    }
    return nearest;
}

static void paint_glyph(const cy_bitmap* bitmap, const cy_outline* outline, cy_vec2 pen, float size,
                        cy_color color) {
    const int reach = 2; // pixels that a stroke's edge may lie outside the bounds
    cy_rect bounds = cy_outline_bounds(outline);
    int left = (int)(pen.x + bounds.x * size) - reach;
    int right = (int)(pen.x + (bounds.x + bounds.width) * size) + reach;
    int top = (int)(pen.y - (bounds.y + bounds.height) * size) - reach;
    int bottom = (int)(pen.y - bounds.y * size) + reach;
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            cy_vec2 point = {((float)x + 0.5f - pen.x) / size, (pen.y - (float)y - 0.5f) / size};
            float coverage = 0.5f - distance_to_strokes(outline, point) * size;
            if (coverage > 0) {
                paint_pixel(bitmap, x, y, cy_color_alpha(color, cy_min(coverage, 1)));
            }
        }
    }
}

float paint_text(const cy_bitmap* bitmap, cy_vec2 position, float size, cy_color color, const char* text) {
    const char* end = text + strlen(text);
    cy_outline outline = {0};
    float width = 0;
    while (text < end) {
        cy_glyph_metrics metrics = {0};
        outline.segments.count = 0;
        cy_builtin_glyph(cy_utf8_next(&text, end), false, &outline, &metrics);
        if (bitmap) {
            paint_glyph(bitmap, &outline, cy_vec(position.x + width, position.y), size, color);
        }
        width += metrics.advance * size;
    }
    cy_array_free(NULL, &outline.segments);
    return width;
}
