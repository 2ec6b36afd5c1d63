#include "view/view.h"

#define INK_WIDTH 1.3f

cy_vec2 pen_place(const Pen* pen, cy_vec2 point) {
    return cy_vec_add(pen->origin,
                      cy_vec_rotate(cy_vec(point.x * pen->scale.x, point.y * pen->scale.y), pen->rotation));
}

void fill(const Pen* pen, cy_rect middle_and_size, float corner, cy_color color) {
    cy_rect box = middle_and_size;
    cy_draw_shape(pen->canvas, &(cy_shape_def){corner == ROUND ? CY_CIRCLE : CY_RECTANGLE,
                                               pen_place(pen, cy_vec(box.x, box.y)),
                                               {box.width * fabsf(pen->scale.x), box.height * pen->scale.y},
                                               .rotation = pen->rotation,
                                               .color = color,
                                               .corner = cy_max(corner, 0) * pen->scale.y,
                                               .z = pen->z});
}

void fill_inked(const Pen* pen, cy_rect middle_and_size, float corner, cy_color color) {
    cy_rect box = middle_and_size;
    fill(pen, (cy_rect){box.x, box.y, box.width + INK_WIDTH, box.height + INK_WIDTH},
         corner == ROUND ? ROUND : corner + INK_WIDTH, INK);
    fill(pen, (cy_rect){box.x, box.y, box.width - INK_WIDTH, box.height - INK_WIDTH}, corner, color);
}

void stroke(const Pen* pen, cy_vec2 from, cy_vec2 to, float width, cy_color color) {
    cy_draw_line(pen->canvas, &(cy_line_def){pen_place(pen, from), pen_place(pen, to), width * pen->scale.y,
                                             color, true, pen->z});
}
