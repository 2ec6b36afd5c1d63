// Polygons and curves as meshes. A smooth edge is a band of one pixel that fades to nothing.
#include "gfx/internal.h"
#include "gfx/meshes/figure.h"

#define LONGEST_MITRE 3.0f // in half widths

// One of the lines that run beside a figure's own.
typedef struct rail {
    float offset;
    cy_color color;
} rail;

static cy_vec2 normal_between(cy_vec2 from, cy_vec2 to) {
    cy_vec2 along = cy_vec_normalize(cy_vec_sub(to, from));
    return cy_vec(along.y, -along.x);
}

// From a point to the corner of the line that runs one unit to its left.
static cy_vec2 mitre_at(const cy_figure* figure, size_t index) {
    const cy_vec2* points = figure->points.items;
    size_t count = figure->points.count;
    cy_vec2 before = normal_between(points[(index + count - 1) % count], points[index]);
    cy_vec2 after = normal_between(points[index], points[(index + 1) % count]);
    if (!figure->is_closed && (index == 0 || index == count - 1)) {
        return index ? before : after;
    }
    cy_vec2 middle = cy_vec_scale(cy_vec_add(before, after), 0.5f);
    float length = cy_vec_length(middle);
    return length > 0 ? cy_vec_scale(middle, cy_min(1 / length, LONGEST_MITRE) / length) : before;
}

static void add_triangle(cy_figure* figure, int a, int b, int c) {
    figure->indices.items[figure->indices.count++] = a;
    figure->indices.items[figure->indices.count++] = b;
    figure->indices.items[figure->indices.count++] = c;
}

// Fills the bands between rails, with room left for as many triangles again as there are points. False when
// there is no memory.
static bool add_bands(cy_figure* figure, const rail* rails, int rail_count) {
    int count = (int)figure->points.count;
    if (!cy_array_reserve(figure->allocator, &figure->vertices, (size_t)(count * rail_count)) ||
        !cy_array_reserve(figure->allocator, &figure->indices, (size_t)(6 * count * rail_count))) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        cy_vec2 mitre = mitre_at(figure, (size_t)i);
        int here = i * rail_count, next = (i + 1) % count * rail_count;
        for (int r = 0; r < rail_count; r++) {
            figure->vertices.items[figure->vertices.count++] =
                (cy_vertex){cy_vec_add(figure->points.items[i], cy_vec_scale(mitre, rails[r].offset)),
                            .color = rails[r].color};
            if (r > 0 && (figure->is_closed || i < count - 1)) {
                add_triangle(figure, here + r - 1, here + r, next + r);
                add_triangle(figure, here + r - 1, next + r, next + r - 1);
            }
        }
    }
    return true;
}

// Whether the corner at `tip` can be cut off: it turns the polygon's way, and holds no other corner.
static bool is_ear(const cy_figure* figure, int before, int tip, float turn) {
    const cy_vec2* points = figure->points.items;
    const int* next = figure->links.items;
    cy_vec2 corners[] = {points[before], points[tip], points[next[tip]], points[before]};
    if (cy_cross(cy_vec_sub(corners[1], corners[0]), cy_vec_sub(corners[2], corners[1])) * turn < 0) {
        return false;
    }
    for (int other = next[next[tip]]; other != before; other = next[other]) {
        int sides = 0;
        for (; sides < 3; sides++) {
            cy_vec2 to_other = cy_vec_sub(points[other], corners[sides]);
            if (cy_cross(cy_vec_sub(corners[sides + 1], corners[sides]), to_other) * turn < 0 ||
                (to_other.x == 0 && to_other.y == 0)) {
                break;
            }
        }
        if (sides == 3) {
            return false;
        }
    }
    return true;
}

// Where edges cross there may be no ear, and then the rest is filled as a fan.
static void cut_ears(cy_figure* figure, float turn, int stride) {
    int count = (int)figure->points.count, *next = figure->links.items;
    for (int i = 0; i < count; i++) {
        next[i] = (i + 1) % count;
    }
    for (int before = 0, misses = 0; count > 2;) {
        int tip = next[before];
        if (misses <= count && !is_ear(figure, before, tip, turn)) {
            misses++;
            before = tip;
            continue;
        }
        add_triangle(figure, before * stride, tip * stride, next[tip] * stride);
        next[before] = next[tip];
        before = misses > count ? before : next[before];
        misses = misses > count ? misses : 0;
        count--;
    }
}

static void draw_figure(cy_canvas* canvas, const cy_figure* figure, cy_mesh_def mesh) {
    mesh.vertices = figure->vertices.items;
    mesh.vertex_count = (int)figure->vertices.count;
    mesh.indices = figure->indices.items;
    mesh.index_count = (int)figure->indices.count;
    cy_draw_mesh(canvas, &mesh);
}

static bool is_sharp(const cy_canvas* canvas, bool asked, cy_blend blend) {
    return asked || blend == CY_BLEND_OPAQUE || cy_is_in_pixel_art(canvas);
}

void cy_draw_polygon(cy_canvas* canvas, const cy_polygon_def* def) {
    cy_figure* figure = cy_figure_trace(canvas, def->points, def->count, def->bend, true);
    if (!figure || !cy_array_reserve(figure->allocator, &figure->links, figure->points.count)) {
        return;
    }
    const cy_vec2* points = figure->points.items;
    float area = 0;
    for (size_t i = 2; i < figure->points.count; i++) {
        area += cy_cross(cy_vec_sub(points[i - 1], points[0]), cy_vec_sub(points[i], points[0]));
    }
    bool sharp = is_sharp(canvas, def->sharp, def->blend);
    float turn = area > 0 ? 1 : -1, half = sharp ? 0 : turn * figure->pixel / 2;
    cy_color color = cy_or_white(def->color);
    const rail rails[] = {{-half, color}, {half, cy_color_alpha(color, 0)}};
    if (area != 0 && add_bands(figure, rails, sharp ? 1 : 2)) {
        cut_ears(figure, turn, sharp ? 1 : 2);
        draw_figure(
            canvas, figure,
            (cy_mesh_def){
                .position = def->position, .rotation = def->rotation, .z = def->z, .blend = def->blend});
    }
}

void cy_draw_curve(cy_canvas* canvas, const cy_curve_def* def) {
    cy_figure* figure = cy_figure_trace(canvas, def->points, def->count, def->bend, def->closed);
    if (!figure) {
        return;
    }
    // What is thinner than a pixel is drawn fainter.
    bool sharp = is_sharp(canvas, def->sharp, def->blend);
    float width = def->width > 0 ? def->width : 1, half = cy_max(width, figure->pixel) / 2;
    float fade = sharp ? 0 : figure->pixel / 2;
    cy_color color = cy_color_alpha(cy_or_white(def->color), sharp ? 1 : width / (2 * half)),
             clear = cy_color_alpha(color, 0);
    const rail rails[] = {
        {-half - fade, clear}, {-half + fade, color}, {half - fade, color}, {half + fade, clear}};
    if (add_bands(figure, rails + sharp, sharp ? 2 : 4)) {
        draw_figure(
            canvas, figure,
            (cy_mesh_def){
                .position = def->position, .rotation = def->rotation, .z = def->z, .blend = def->blend});
    }
}
