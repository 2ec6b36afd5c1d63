// Turns a flat triangle into a cut gem.
#include "view.h"

#define EDGE_WIDTH 0.035f // of the gem's width

void draw_facets(cy_canvas* canvas, const prism* gem) {
    // Light comes from the top left whichever way the gem is turned.
    const cy_vec2 light = {-0.8f, -0.6f};
    const cy_vec2 upright[] = {{0, -0.5f}, {0.5f, 0.5f}, {-0.5f, 0.5f}, {0, 0.22f}};
    cy_vec2 points[4];
    for (int i = 0; i < 4; i++) {
        cy_vec2 offset = {upright[i].x * gem->size.x, upright[i].y * gem->size.y};
        points[i] = cy_vec_add(gem->position, cy_vec_rotate(offset, gem->rotation));
    }
    cy_vec2 peak = points[3];
    for (int i = 0; i < 3; i++) {
        cy_vec2 along = cy_vec_normalize(cy_vec_sub(points[(i + 1) % 3], points[i]));
        float lit = cy_vec_dot(cy_vec(along.y, -along.x), light);
        cy_color shade = cy_color_alpha(lit > 0 ? CY_WHITE : FIELD_COLOR, 0.42f * fabsf(lit) * gem->opacity);
        cy_draw_triangle(canvas, &(cy_triangle_def){.points = {points[i], points[(i + 1) % 3], peak},
                                                    .color = shade,
                                                    .z = gem->z});
    }
    cy_line_def edge = {.width = cy_min(EDGE_WIDTH * gem->size.x, 1.6f),
                        .color = cy_color_alpha(cy_color_mix(gem->color, CY_WHITE, 0.55f), gem->opacity),
                        .round = true,
                        .z = gem->z};
    for (int i = 0; i < 3; i++) {
        edge.from = points[i];
        edge.to = points[(i + 1) % 3];
        cy_draw_line(canvas, &edge);
    }
}

void draw_prism(cy_canvas* canvas, const prism* gem) {
    cy_draw_shape(canvas, &(cy_shape_def){.shape = CY_TRIANGLE,
                                          .position = gem->position,
                                          .size = gem->size,
                                          .rotation = gem->rotation,
                                          .color = cy_color_alpha(gem->color, gem->opacity),
                                          .z = gem->z});
    draw_facets(canvas, gem);
}
