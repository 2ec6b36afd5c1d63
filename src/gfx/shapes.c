// Shapes as quads. The shader finds each pixel's distance from the edge, so a shape of any size is one quad.
#include "gfx/internal.h"
#include "gfx/shape_form.h"

// Never 0 for a length above 0, since 0 means none.
static uint16_t share_of(float length, float whole) {
    return length > 0 ? (uint16_t)cy_clamp(length / whole * UINT16_MAX + 0.5f, 1, UINT16_MAX) : 0;
}

static void add_shape(cy_canvas* canvas, const cy_brush* brush, const cy_quad* shape) {
    bool has_area = shape->across.x * shape->down.y != shape->across.y * shape->down.x;
    if (!has_area || !cy_in_sight(canvas, shape->origin, shape->across, shape->down)) {
        return;
    }
    cy_quad* quad = cy_add_quads(canvas, brush, 1);
    if (quad) {
        *quad = *shape;
    }
}

static void set_form(cy_quad* quad, const cy_shape_def* def, float scale) {
    cy_vec2 sides = {cy_vec_length(quad->across), cy_vec_length(quad->down)};
    float half = cy_min(sides.x, sides.y) / 2 / scale;
    quad->source[CY_SHAPE_CORNER] = share_of(def->corner, half);
    quad->source[CY_SHAPE_STROKE] = share_of(def->stroke, half);
    quad->source[CY_SHAPE_BLUR] = share_of(def->blur, half);
    if (def->shape == CY_TRIANGLE) {
        quad->source[CY_SHAPE_FORM] = CY_FORM_WEDGE;
    } else if (def->shape == CY_CIRCLE) {
        quad->source[CY_SHAPE_FORM] = CY_FORM_ELLIPSE;
    }
}

void cy_draw_mirrored_shape(cy_canvas* canvas, const cy_shape_def* def, cy_vec2 scale, bool flip_x,
                            bool flip_y) {
    bool by_rect = def->rect.width != 0 || def->rect.height != 0;
    cy_vec2 size = by_rect ? cy_vec(def->rect.width, def->rect.height) : def->size;
    cy_vec2 position = by_rect ? cy_vec(def->rect.x + size.x / 2, def->rect.y + size.y / 2) : def->position;
    cy_vec2 anchor = by_rect ? cy_vec(0, 0) : def->anchor;
    size = cy_vec(size.x * scale.x, size.y * scale.y);

    cy_vec2 across = {flip_x ? -size.x : size.x, 0};
    cy_vec2 down = {0, flip_y ? -size.y : size.y};
    cy_vec2 corner = {-anchor.x * size.x - across.x / 2, -anchor.y * size.y - down.y / 2};
    if (def->shape == CY_TRIANGLE) {
        corner.x += across.x / 2;
        across = cy_vec(across.x / 2, down.y);
        down.x = -across.x;
    }
    cy_vec2 axis = cy_axis_at(def->rotation);
    cy_quad quad = {.origin = cy_vec_add(position, cy_turn(corner, axis)),
                    .across = cy_turn(across, axis),
                    .down = cy_turn(down, axis),
                    .color = cy_or_white(def->color),
                    .bottom = def->bottom ? def->bottom : cy_or_white(def->color)};
    // Halving and adding again could round, and neighbours must agree on their shared edge.
    if (by_rect && def->rotation == 0 && def->shape != CY_TRIANGLE) {
        quad.origin = cy_vec(def->rect.x, def->rect.y);
    }
    set_form(&quad, def, cy_min(fabsf(scale.x), fabsf(scale.y)));

    bool plain = def->shape != CY_CIRCLE && !(def->corner > 0 || def->stroke > 0 || def->blur > 0);
    bool is_small = cy_is_in_pixel_art(canvas);
    bool sharp = plain && (def->sharp || def->blend == CY_BLEND_OPAQUE || is_small);
    // A smooth edge would shimmer as it moved between the small picture's pixels.
    if (is_small && !sharp && def->rotation == 0) {
        float pixels = cy_canvas_scale(canvas);
        quad.origin = cy_vec(floorf(quad.origin.x * pixels + 0.5f) / pixels,
                             floorf(quad.origin.y * pixels + 0.5f) / pixels);
    }
    // Without blending, a smoothed shape would come with the rest of its quad.
    cy_blend blend = !sharp && def->blend == CY_BLEND_OPAQUE ? CY_BLEND_ALPHA : def->blend;
    cy_brush brush = {.kind = sharp ? CY_QUAD_FILL : CY_QUAD_SHAPE,
                      .blend = blend,
                      .material = def->material,
                      .z = def->z,
                      .y = position.y,
                      .feet = position.y + (anchor.y > 0 ? 0 : (0.5f - anchor.y) * fabsf(size.y))};
    add_shape(canvas, &brush, &quad);
}

void cy_draw_shape(cy_canvas* canvas, const cy_shape_def* def) {
    cy_draw_mirrored_shape(canvas, def, cy_vec(1, 1), false, false);
}

void cy_draw_line(cy_canvas* canvas, const cy_line_def* def) {
    float width = def->width > 0 ? def->width : 1;
    cy_vec2 across = cy_vec_sub(def->to, def->from);
    cy_vec2 along = across.x == 0 && across.y == 0 ? cy_vec(1, 0) : cy_vec_normalize(across);
    cy_vec2 down = {-along.y * width, along.x * width};
    cy_vec2 cap = cy_vec_scale(along, def->round ? width : 0);
    cy_quad quad = {.origin = cy_vec_sub(def->from, cy_vec_scale(cy_vec_add(down, cap), 0.5f)),
                    .across = cy_vec_add(across, cap),
                    .down = down,
                    .source = {[CY_SHAPE_CORNER] = def->round ? UINT16_MAX : 0},
                    .color = cy_or_white(def->color),
                    .bottom = cy_or_white(def->color)};
    cy_blend blend = def->blend == CY_BLEND_OPAQUE ? CY_BLEND_ALPHA : def->blend;
    add_shape(canvas,
              &(cy_brush){.kind = CY_QUAD_SHAPE,
                          .blend = blend,
                          .z = def->z,
                          .y = def->from.y,
                          .feet = cy_max(def->from.y, def->to.y)},
              &quad);
}

void cy_draw_triangle(cy_canvas* canvas, const cy_triangle_def* def) {
    cy_quad quad = {.origin = def->points[0],
                    .across = cy_vec_sub(def->points[1], def->points[0]),
                    .down = cy_vec_sub(def->points[2], def->points[0]),
                    .source = {[CY_SHAPE_FORM] = CY_FORM_WEDGE},
                    .color = cy_or_white(def->color),
                    .bottom = cy_or_white(def->color)};
    bool sharp = def->sharp || def->blend == CY_BLEND_OPAQUE;
    cy_brush brush = {.kind = sharp ? CY_QUAD_FILL : CY_QUAD_SHAPE,
                      .blend = def->blend,
                      .z = def->z,
                      .y = quad.origin.y,
                      .feet = cy_max(quad.origin.y, cy_max(def->points[1].y, def->points[2].y))};
    add_shape(canvas, &brush, &quad);
}
