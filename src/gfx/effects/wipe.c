#include <limits.h>

#include "gfx/internal.h"

#define SOFT_EDGE 0.012f // of the view's height, on each side of the edge

// The parameters are the middle, and the distances between which the cover comes in.
static const cy_shader iris_shader = {
    .name = "iris",
    .source = "vec4 shade(vec2 uv) {\n"
              "    return vec4(smoothstep(params[0].z, params[0].w, distance(position, params[0].xy)));\n"
              "}\n"};

static cy_material iris_material(const cy_wipe_def* def, cy_vec2 view) {
    float soft = view.y * SOFT_EDGE;
    cy_vec2 farthest = {view.x / 2 + fabsf(def->offset.x), view.y / 2 + fabsf(def->offset.y)};
    float open = def->radius > 0 ? def->radius : cy_vec_length(farthest) + soft;
    float radius = open * (1 - def->amount);
    // The soft edge narrows at the end, so that the last spot of light closes rather than vanishes.
    float outer = radius + cy_min(soft, radius);
    return (cy_material){
        .shader = &iris_shader,
        .params = {view.x / 2 + def->offset.x, view.y / 2 + def->offset.y, radius - soft, outer}};
}

void cy_draw_wipe(cy_canvas* canvas, const cy_wipe_def* def) {
    if (!(def->amount > 0)) {
        return;
    }
    cy_space space = cy_use_space(canvas, CY_SPACE_FIXED);
    cy_shape_def cover = {.rect = cy_canvas_bounds(canvas),
                          .color = def->color ? def->color : CY_BLACK,
                          .sharp = true,
                          .z = INT_MAX};
    cy_material iris = iris_material(def, canvas->ports[canvas->port].size);
    if (def->kind == CY_WIPE_FADE) {
        cover.color = cy_color_alpha(cover.color, def->amount);
    } else if (def->kind == CY_WIPE_SLIDE) {
        cover.rect.width *= cy_min(def->amount, 1);
    } else if (def->amount < 1) {
        cover.material = &iris;
    }
    cy_draw_shape(canvas, &cover);
    cy_use_space(canvas, space);
}
