// Curves become straight pieces, so short that the bends between them cannot be seen.
#include "gfx/meshes/figure.h"

#include "gfx/internal.h"

#define TOLERANCE 0.1f // of a pixel

enum {
    MOST_PIECES = 64 // from one point to the next
};

static void release(cy_canvas* canvas, void* data) {
    cy_figure* figure = data;
    cy_array_free(canvas->def.allocator, &figure->points);
    cy_array_free(canvas->def.allocator, &figure->vertices);
    cy_array_free(canvas->def.allocator, &figure->indices);
    cy_array_free(canvas->def.allocator, &figure->links);
}

static bool are_equal(cy_vec2 a, cy_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

// There is room for it.
static void add_point(cy_figure* figure, cy_vec2 point) {
    if (!figure->points.count || !are_equal(point, figure->points.items[figure->points.count - 1])) {
        figure->points.items[figure->points.count++] = point;
    }
}

static float bulge(cy_vec2 from, cy_vec2 control, cy_vec2 to) {
    return cy_vec_length(cy_vec_sub(cy_vec_add(from, to), cy_vec_scale(control, 2)));
}

// The count of pieces is Wang's bound.
static void add_cubic(cy_figure* figure, const cy_vec2 at[4], int most) {
    float bent = cy_max(bulge(at[0], at[1], at[2]), bulge(at[1], at[2], at[3]));
    int pieces = (int)cy_clamp(ceilf(sqrtf(0.75f * bent / (TOLERANCE * figure->pixel))), 1, (float)most);
    for (int piece = 1; piece < pieces; piece++) {
        float share = (float)piece / (float)pieces;
        cy_vec2 middle = cy_vec_lerp(at[1], at[2], share);
        add_point(figure, cy_vec_lerp(cy_vec_lerp(cy_vec_lerp(at[0], at[1], share), middle, share),
                                      cy_vec_lerp(middle, cy_vec_lerp(at[2], at[3], share), share), share));
    }
    add_point(figure, at[3]);
}

static cy_vec2 point_at(const cy_vec2* points, int count, int index, bool is_closed) {
    return points[is_closed ? (index + count) % count : index < 0 ? 0 : index < count ? index : count - 1];
}

static void add_stretches(cy_figure* figure, const cy_vec2* points, int count, cy_bend bend, int most) {
    int end = figure->is_closed ? count : count - 1;
    for (int i = 0; i < end; i++) {
        cy_vec2 near[5];
        for (int j = 0; j < 5; j++) {
            near[j] = point_at(points, count, i + j - 1, figure->is_closed);
        }
        if (bend == CY_BEZIER && i + 3 <= end) {
            add_cubic(figure, near + 1, most);
            i += 2;
        } else if (bend == CY_THROUGH_POINTS) {
            cy_vec2 leaving = cy_vec_scale(cy_vec_sub(near[2], near[0]), 1.0f / 6);
            cy_vec2 arriving = cy_vec_scale(cy_vec_sub(near[3], near[1]), 1.0f / 6);
            add_cubic(
                figure,
                (cy_vec2[]){near[1], cy_vec_add(near[1], leaving), cy_vec_sub(near[2], arriving), near[2]},
                most);
        } else {
            add_point(figure, near[2]);
        }
    }
}

cy_figure* cy_figure_trace(cy_canvas* canvas, const cy_vec2* points, int count, cy_bend bend,
                           bool is_closed) {
    static const char key = 0;
    if (count > CY_MAX_POLYGON_POINTS) {
        cy_report_once(canvas, "polygon", CY_LIMIT_EXCEEDED,
                       "a polygon or curve has %d points, and the limit is %d", count, CY_MAX_POLYGON_POINTS);
        return NULL;
    }
    float sum = 0;
    for (int i = 0; points && i < count; i++) {
        sum += points[i].x + points[i].y;
    }
    cy_figure* figure = points && count > 1 && isfinite(sum)
                            ? cy_canvas_attachment(canvas, &key, sizeof *figure, release)
                            : NULL;
    int most = figure ? (int)cy_min(floorf((float)CY_MAX_POLYGON_POINTS / (float)count), MOST_PIECES) : 0;
    if (!figure || !cy_array_reserve(canvas->def.allocator, &figure->points, (size_t)(count * most + 1))) {
        return NULL;
    }
    figure->allocator = canvas->def.allocator;
    figure->is_closed = is_closed;
    figure->pixel = 1 / cy_canvas_scale(canvas);
    figure->points.count = figure->vertices.count = figure->indices.count = 0;
    add_point(figure, points[0]);
    add_stretches(figure, points, count, bend, most);
    figure->points.count -= is_closed && are_equal(points[0], figure->points.items[figure->points.count - 1]);
    return figure->points.count > 1 ? figure : NULL;
}
