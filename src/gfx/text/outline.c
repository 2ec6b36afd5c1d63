// Flattens curves, and measures the distance from every texel to the result.
#include "gfx/text/glyph.h"

#define FLATNESS 0.0004f // how far a segment may stray from its curve, in ems
#define MAX_PIECES 24.0f
#define INTRICATE 512 // segments, past which there is no time to judge edges piece by piece
#define PROBE 0.002f  // how far beside an edge its two sides are tested, in ems

void cy_outline_line(cy_outline* outline, cy_vec2 to) {
    cy_segment segment = {outline->pen, to, outline->radius};
    outline->failed |= !cy_array_push(outline->allocator, &outline->segments, segment);
    outline->pen = to;
}

static float bend(cy_vec2 before, cy_vec2 middle, cy_vec2 after) {
    return cy_vec_length(cy_vec_sub(cy_vec_add(before, after), cy_vec_scale(middle, 2)));
}

void cy_outline_cubic(cy_outline* outline, cy_vec2 first, cy_vec2 second, cy_vec2 to) {
    cy_vec2 from = outline->pen;
    float worst = cy_max(bend(from, first, second), bend(first, second, to));
    int pieces = (int)cy_min(sqrtf(0.75f * worst / FLATNESS) + 1, MAX_PIECES);
    for (int i = 1; i < pieces; i++) {
        float along = (float)i / (float)pieces;
        cy_vec2 middle = cy_vec_lerp(first, second, along);
        cy_vec2 early = cy_vec_lerp(cy_vec_lerp(from, first, along), middle, along);
        cy_vec2 late = cy_vec_lerp(middle, cy_vec_lerp(second, to, along), along);
        cy_outline_line(outline, cy_vec_lerp(early, late, along));
    }
    cy_outline_line(outline, to);
}

void cy_outline_quadratic(cy_outline* outline, cy_vec2 control, cy_vec2 to) {
    cy_outline_cubic(outline, cy_vec_lerp(outline->pen, control, 2.0f / 3),
                     cy_vec_lerp(to, control, 2.0f / 3), to);
}

cy_rect cy_outline_bounds(const cy_outline* outline) {
    if (outline->segments.count == 0) {
        return (cy_rect){0};
    }
    cy_vec2 low = outline->segments.items[0].from;
    cy_vec2 high = low;
    for (size_t i = 0; i < 2 * outline->segments.count; i++) {
        const cy_segment* segment = &outline->segments.items[i / 2];
        cy_vec2 point = i % 2 ? segment->to : segment->from;
        low = cy_vec(cy_min(low.x, point.x), cy_min(low.y, point.y));
        high = cy_vec(cy_max(high.x, point.x), cy_max(high.y, point.y));
    }
    return (cy_rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

// +1 or -1 if the segment is an edge that crosses the height `y`, and where.
static int crossing(const cy_segment* edge, float y, float* x) {
    if (edge->radius > 0 || (edge->from.y <= y) == (edge->to.y <= y)) {
        return 0;
    }
    *x = cy_lerp(edge->from.x, edge->to.x, (y - edge->from.y) / (edge->to.y - edge->from.y));
    return edge->to.y > y ? 1 : -1;
}

static bool is_filled(const cy_outline* outline, cy_vec2 point) {
    int winding = 0;
    for (size_t i = 0; i < outline->segments.count; i++) {
        float x = 0;
        int turn = crossing(&outline->segments.items[i], point.y, &x);
        winding += x < point.x ? turn : 0;
    }
    return winding != 0;
}

// Where contours overlap, an edge can lie inside the shape. Measuring to it would draw a seam.
static bool is_buried(const cy_outline* outline, const cy_segment* edge) {
    cy_vec2 middle = cy_vec_lerp(edge->from, edge->to, 0.5f);
    cy_vec2 along = cy_vec_normalize(cy_vec_sub(edge->to, edge->from));
    cy_vec2 aside = cy_vec(-along.y * PROBE, along.x * PROBE);
    return is_filled(outline, cy_vec_add(middle, aside)) && is_filled(outline, cy_vec_sub(middle, aside));
}

// From ems to a place in the field, where texels' centres are whole numbers.
static cy_vec2 to_texels(const cy_distance_field* field, cy_vec2 point) {
    return cy_vec(point.x * CY_FIELD_EM - (float)field->left - 0.5f,
                  (float)field->top - point.y * CY_FIELD_EM - 0.5f);
}

static void measure_to(cy_distance_field* field, const cy_segment* segment, float swell) {
    cy_vec2 from = to_texels(field, segment->from);
    cy_vec2 to = to_texels(field, segment->to);
    cy_vec2 along = cy_vec_sub(to, from);
    float inverse = 1 / cy_max(cy_vec_dot(along, along), 1e-9f);
    float radius = segment->radius * CY_FIELD_EM;
    float reach = CY_FIELD_REACH + radius + swell * CY_FIELD_EM + 1;
    int left = (int)cy_clamp(cy_min(from.x, to.x) - reach, 0, (float)field->width);
    int right = (int)cy_clamp(cy_max(from.x, to.x) + reach, 0, (float)field->width);
    int top = (int)cy_clamp(cy_min(from.y, to.y) - reach, 0, (float)field->height);
    int bottom = (int)cy_clamp(cy_max(from.y, to.y) + reach, 0, (float)field->height);
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            cy_vec2 offset = cy_vec((float)x - from.x, (float)y - from.y);
            float nearest = cy_clamp(cy_vec_dot(offset, along) * inverse, 0, 1);
            float distance = cy_vec_length(cy_vec_sub(offset, cy_vec_scale(along, nearest))) - radius;
            float* kept = &field->distances[y * field->width + x];
            *kept = cy_min(*kept, distance);
        }
    }
}

// An edge may be only partly buried, so a long one is judged piece by piece.
static void measure_to_edge(cy_distance_field* field, const cy_outline* outline, const cy_segment* edge) {
    float length = cy_vec_length(cy_vec_sub(edge->to, edge->from)) * CY_FIELD_EM;
    int pieces = (int)cy_min(length + 1, outline->segments.count > INTRICATE ? 1 : CY_FIELD_EM);
    cy_segment run = {edge->from, edge->from, 0};
    bool running = false;
    for (int i = 1; i <= pieces; i++) {
        cy_segment piece = {run.to, cy_vec_lerp(edge->from, edge->to, (float)i / (float)pieces), 0};
        bool buried = is_buried(outline, &piece);
        if (buried && running) {
            measure_to(field, &run, outline->swell);
        }
        run.from = buried ? piece.to : run.from;
        run.to = piece.to;
        running = !buried;
    }
    if (running) {
        measure_to(field, &run, outline->swell);
    }
}

// Makes the distances negative inside the filled areas.
static void fill_row(cy_distance_field* field, const cy_outline* outline, int row) {
    int turns[CY_FIELD_MAX_SIDE + 1] = {0};
    float y = ((float)(field->top - row) - 0.5f) / CY_FIELD_EM;
    for (size_t i = 0; i < outline->segments.count; i++) {
        float x = 0;
        int turn = crossing(&outline->segments.items[i], y, &x);
        turns[(int)cy_clamp(to_texels(field, cy_vec(x, y)).x + 1, 0, (float)field->width)] += turn;
    }
    int winding = 0;
    for (int x = 0; x < field->width; x++) {
        winding += turns[x];
        float* distance = &field->distances[row * field->width + x];
        *distance = (winding ? -*distance : *distance) - outline->swell * CY_FIELD_EM;
    }
}

static void place_field(cy_distance_field* field, const cy_outline* outline) {
    float thickest = outline->swell;
    for (size_t i = 0; i < outline->segments.count; i++) {
        thickest = cy_max(thickest, outline->segments.items[i].radius);
    }
    float margin = CY_FIELD_REACH + 0.5f + thickest * CY_FIELD_EM;
    cy_rect bounds = cy_outline_bounds(outline);
    field->left = (int)floorf(bounds.x * CY_FIELD_EM - margin);
    field->top = (int)ceilf((bounds.y + bounds.height) * CY_FIELD_EM + margin);
    float right = ceilf((bounds.x + bounds.width) * CY_FIELD_EM + margin);
    float bottom = floorf(bounds.y * CY_FIELD_EM - margin);
    bool empty = outline->segments.count == 0;
    field->width = empty ? 0 : (int)cy_min(right - (float)field->left, CY_FIELD_MAX_SIDE);
    field->height = empty ? 0 : (int)cy_min((float)field->top - bottom, CY_FIELD_MAX_SIDE);
}

void cy_distance_field_make(cy_distance_field* field, const cy_outline* outline) {
    const cy_segment* segments = outline->segments.items;
    place_field(field, outline);
    for (int i = 0; i < field->width * field->height; i++) {
        field->distances[i] = CY_FIELD_MAX_SIDE;
    }
    for (size_t i = 0; i < outline->segments.count; i++) {
        if (segments[i].radius == 0) {
            measure_to_edge(field, outline, &segments[i]);
        }
    }
    for (int row = 0; row < field->height; row++) {
        fill_row(field, outline, row);
    }
    for (size_t i = 0; i < outline->segments.count; i++) {
        if (segments[i].radius > 0) {
            measure_to(field, &segments[i], 0);
        }
    }
    for (int i = 0; i < field->width * field->height; i++) {
        float value = cy_clamp((CY_FIELD_REACH - field->distances[i]) / CY_FIELD_RANGE, 0, 1);
        field->values[i] = (uint8_t)(value * 255 + 0.5f);
    }
}
