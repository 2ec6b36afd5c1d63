// Where a quad lands on a surface. This does what the vertex shader of gl/glsl.c and a GPU's rasteriser do.
#include "gfx/shape_form.h"
#include "gfx/software/frame.h"

#define FARTHEST 0x1p20f // in pixels; no surface comes near it

static cy_vec2 turned(const cy_ink* ink, cy_vec2 vector) {
    const float* matrix = ink->matrix;
    return cy_vec(matrix[0] * vector.x + matrix[2] * vector.y, matrix[1] * vector.x + matrix[3] * vector.y);
}

cy_form cy_form_of(const cy_ink* ink, const cy_quad* quad) {
    cy_vec2 across = turned(ink, quad->across), down = turned(ink, quad->down);
    cy_vec2 sides = {cy_vec_length(across), cy_vec_length(down)};
    float area = fabsf(across.x * down.y - across.y * down.x);
    float unit = cy_min(sides.x, sides.y) / 2 / UINT16_MAX;
    cy_form form = {
        .extent = {area / sides.y, area / sides.x},
        .corner = (float)quad->source[CY_SHAPE_CORNER] * unit,
        .stroke = quad->source[CY_SHAPE_STROKE] ? (float)quad->source[CY_SHAPE_STROKE] * unit : 1e9f,
        .blur = (float)quad->source[CY_SHAPE_BLUR] * unit,
        .slope = area / 2 / cy_vec_length(cy_vec_sub(across, down)),
    };
    form.radii = cy_vec(cy_max(form.extent.x, 1) / 2, cy_max(form.extent.y, 1) / 2);
    form.strength = form.extent.x * form.extent.y / (4 * form.radii.x * form.radii.y);
    return form;
}

// A smooth edge needs pixels outside the quad itself.
static void grow(cy_outline* outline) {
    const cy_quad* quad = outline->quad;
    if (outline->ink->style.kind == CY_QUAD_SHAPE) {
        cy_form form = cy_form_of(outline->ink, quad);
        cy_vec2 reach = {(form.radii.x + 1) / form.extent.x, (form.radii.y + 1) / form.extent.y};
        outline->low = cy_vec(0.5f - reach.x, 0.5f - reach.y);
        outline->high = cy_vec(0.5f + reach.x, 0.5f + reach.y);
    } else if (outline->ink->style.kind == CY_QUAD_TRIMMED) {
        cy_vec2 half = {0.5f / (float)(quad->source[2] - quad->source[0]),
                        0.5f / (float)(quad->source[3] - quad->source[1])};
        half = quad->flags & CY_TURNED ? cy_vec(half.y, half.x) : half;
        outline->low =
            cy_vec(quad->flags & CY_SOFT_LEFT ? -half.x : 0, quad->flags & CY_SOFT_TOP ? -half.y : 0);
        outline->high = cy_vec(quad->flags & CY_SOFT_RIGHT ? 1 + half.x : 1,
                               quad->flags & CY_SOFT_BOTTOM ? 1 + half.y : 1);
    }
}

// To a 256th of a pixel, as a GPU does: that is the last bit of a float of this size.
static float snapped(float pixels) {
    const float size = 49152;
    return (pixels + size) - size;
}

// The first pixel whose middle is at or past an edge.
static int pixel_from(float edge) {
    return ((int)(cy_clamp(edge, 0, FARTHEST) * 256) + 127) >> 8;
}

// GL counts a window's rows upwards, so there an edge through a row's middle leaves that row to what is
// above.
static int row_from(const cy_ink* ink, float edge) {
    return pixel_from(ink->is_in_window ? edge + 1.0f / 256 : edge);
}

bool cy_outline_place(cy_outline* outline, const cy_ink* ink, const cy_quad* quad) {
    outline->quad = quad;
    outline->ink = ink;
    outline->low = cy_vec(0, 0);
    outline->high = cy_vec(1, 1);
    outline->solid_top = outline->solid_bottom = 0;
    bool is_mesh = ink->style.is_mesh;
    outline->is_triangle =
        is_mesh || (ink->style.kind == CY_QUAD_FILL && quad->source[CY_SHAPE_FORM] == CY_FORM_WEDGE);
    grow(outline);
    cy_vec2 across = turned(ink, quad->across), down = turned(ink, quad->down);
    bool is_upright = !is_mesh && across.x * across.y == 0 && down.x * down.y == 0;
    cy_vec2 least = {INFINITY, INFINITY}, most = {-INFINITY, -INFINITY};
    float sum = 0;
    for (int index = 0; index < 4; index++) {
        cy_vec2 share = {index & 1 ? outline->high.x : outline->low.x,
                         index & 2 ? outline->high.y : outline->low.y};
        cy_vec2 way = cy_vec_add(cy_vec_scale(quad->across, share.x), cy_vec_scale(quad->down, share.y));
        cy_vec2 place = !is_mesh || !index ? cy_vec_add(quad->origin, way)
                        : index == 1       ? quad->across
                                           : quad->down;
        cy_vec2 at = cy_vec_add(turned(ink, cy_vec_sub(place, ink->center)), ink->offset);
        // Hard-edged pictures go to whole pixels, so that no row of texels is lost or doubled.
        at = ink->style.nearest && is_upright ? cy_vec(floorf(at.x + 0.49f), floorf(at.y + 0.49f))
                                              : cy_vec(snapped(at.x), snapped(at.y));
        outline->corners[index] = at;
        sum += at.x + at.y;
        if (index < 3 || !outline->is_triangle) {
            least = cy_vec(cy_min(least.x, at.x), cy_min(least.y, at.y));
            most = cy_vec(cy_max(most.x, at.x), cy_max(most.y, at.y));
        }
    }
    if (!isfinite(sum)) {
        return false;
    }
    outline->is_boxed = is_upright && !outline->is_triangle && (across.x == 0) != (down.x == 0);
    outline->box = cy_pixel_box_common(ink->clip, (cy_pixel_box){pixel_from(least.x), row_from(ink, least.y),
                                                                 pixel_from(most.x), row_from(ink, most.y)});
    return !cy_pixel_box_is_empty(outline->box);
}

void cy_outline_planes(const cy_outline* outline, cy_plane planes[2]) {
    const cy_vec2* corners = outline->corners;
    double across[] = {(double)corners[1].x - corners[0].x, (double)corners[1].y - corners[0].y};
    double down[] = {(double)corners[2].x - corners[0].x, (double)corners[2].y - corners[0].y};
    double area = across[0] * down[1] - across[1] * down[0];
    double inverse = area != 0 ? 1 / area : 0;
    double x = outline->box.left + 0.5 - corners[0].x, y = outline->box.top + 0.5 - corners[0].y;
    double u = ((double)outline->high.x - outline->low.x) * inverse;
    double v = ((double)outline->high.y - outline->low.y) * inverse;
    planes[0] = (cy_plane){(float)(outline->low.x + (down[1] * x - down[0] * y) * u), (float)(down[1] * u),
                           (float)(-down[0] * u)};
    planes[1] = (cy_plane){(float)(outline->low.y + (across[0] * y - across[1] * x) * v),
                           (float)(-across[1] * v), (float)(across[0] * v)};
}

// An edge gives the same columns to the quads on both of its sides, so they leave no gap and do not overlap.
void cy_outline_spans(const cy_outline* outline, cy_pixel_box box, int* lefts, int* rights) {
    static const int orders[2][5] = {{0, 1, 3, 2, 0}, {0, 1, 1, 2, 0}};
    const int* order = orders[outline->is_triangle];
    for (int row = 0; row < box.bottom - box.top; row++) {
        lefts[row] = box.right;
        rights[row] = box.left;
    }
    for (int edge = 0; edge < 4; edge++) {
        cy_vec2 ends[] = {outline->corners[order[edge]], outline->corners[order[edge + 1]]};
        cy_vec2 top = ends[ends[1].y < ends[0].y], bottom = ends[ends[1].y >= ends[0].y];
        int first = row_from(outline->ink, top.y), end = row_from(outline->ink, bottom.y);
        first = first > box.top ? first : box.top;
        end = end < box.bottom ? end : box.bottom;
        double slope = first < end ? ((double)bottom.x - top.x) / ((double)bottom.y - top.y) : 0;
        for (int y = first; y < end; y++) {
            // Counted back from far to the right, so that converting rounds the column up.
            double back = (FARTHEST + 0.5 - top.x) - (y + 0.5 - top.y) * slope;
            back = back > FARTHEST - (float)box.right ? back : FARTHEST - (float)box.right;
            int column =
                (int)FARTHEST - (int)(back < FARTHEST - (float)box.left ? back : FARTHEST - (float)box.left);
            lefts[y - box.top] = column < lefts[y - box.top] ? column : lefts[y - box.top];
            rights[y - box.top] = column > rights[y - box.top] ? column : rights[y - box.top];
        }
    }
}
