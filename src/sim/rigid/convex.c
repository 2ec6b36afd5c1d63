// Contact points by separating axes and clipping.
#include "sim/rigid/convex.h"

enum {
    MOST_ADVANCES = 12
};

// The first shape's side is taken unless the second's is better by this share of the reach, so that the
// choice holds still.
#define PREFERENCE 0.02f

void cy_polygon_of(const cy_convex* shape, cy_vec2 place, cy_polygon* polygon) {
    static const cy_vec2 corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    int count = polygon->count = shape->form == CY_CONVEX_HULL  ? shape->hull->count
                                 : shape->form == CY_CONVEX_BOX ? 4
                                                                : 1;
    polygon->radius = shape->radius;
    polygon->points[0] = place;
    polygon->normals[0] = cy_vec(shape->axis.y, -shape->axis.x);
    for (int i = 0; shape->form == CY_CONVEX_BOX && i < 4; i++) {
        polygon->points[i] =
            cy_vec_add(place, cy_turned(cy_vec(corners[i].x * shape->half.x, corners[i].y * shape->half.y),
                                        shape->axis));
        polygon->normals[i + 1] = cy_across(polygon->normals[i]);
    }
    for (int i = 0; shape->form == CY_CONVEX_HULL && i < count; i++) {
        const cy_vec2* points = shape->hull->points;
        cy_vec2 side = cy_vec_normalize(cy_vec_sub(points[i + 1 < count ? i + 1 : 0], points[i]));
        polygon->points[i] = cy_vec_add(place, cy_turned(cy_vec_sub(points[i], shape->middle), shape->axis));
        polygon->normals[i] = cy_turned(cy_vec(side.y, -side.x), shape->axis);
    }
}

// `way` leads from a point of the first's core to one of the second's.
static void touch_at_point(cy_vec2 point, cy_vec2 way, float first_radius, float radii, float reach,
                           cy_manifold* out) {
    float distance = cy_vec_length(way);
    out->normal = distance > 1e-12f ? cy_vec_scale(way, 1 / distance) : cy_vec(0, -1);
    out->gap = out->gaps[0] = distance - radii;
    out->points[0] = cy_along(point, out->normal, first_radius);
    out->count = out->gap <= reach;
}

static void collide_box_and_circle(const cy_convex* box, float radius, cy_vec2 offset, float reach,
                                   cy_manifold* out) {
    cy_vec2 at = cy_turned_back(offset, box->axis);
    cy_vec2 near = {cy_clamp(at.x, -box->half.x, box->half.x), cy_clamp(at.y, -box->half.y, box->half.y)};
    cy_vec2 outside = {fabsf(at.x) - box->half.x, fabsf(at.y) - box->half.y};
    if (outside.x > 0 && outside.y > 0) {
        touch_at_point(near, cy_vec_sub(at, near), 0, radius, reach, out);
    } else {
        out->normal = outside.x > outside.y ? cy_vec(at.x < 0 ? -1 : 1, 0) : cy_vec(0, at.y < 0 ? -1 : 1);
        out->gap = out->gaps[0] = cy_max(outside.x, outside.y) - radius;
        out->points[0] = cy_along(at, out->normal, -cy_max(outside.x, outside.y));
        out->count = out->gap <= reach;
    }
    out->normal = cy_turned(out->normal, box->axis);
    out->points[0] = cy_turned(out->points[0], box->axis);
}

// Makes a manifold that was found from the second shape's side into the first's. Its points were from
// `origin`.
static inline void turn_round(cy_manifold* out, cy_vec2 origin) {
    cy_manifold was = *out;
    out->normal = cy_vec_scale(was.normal, -1);
    for (int i = 0; i < was.count; i++) {
        out->points[i] = cy_along(cy_vec_add(was.points[was.count - 1 - i], origin), was.normal,
                                  was.gaps[was.count - 1 - i]);
        out->gaps[i] = was.gaps[was.count - 1 - i];
    }
}

// Cuts the other's side, from `from` to `to`, to a side that is `height` along the normal and runs from `low`
// to `high` across it. The other's side runs against that. False if nothing is left.
static inline bool clip(cy_vec2 normal, float height, float low, float high, cy_vec2 from, cy_vec2 to,
                        cy_manifold* out) {
    float start = cy_cross(normal, to), end = cy_cross(normal, from);
    float first = cy_vec_dot(normal, to) - height, rise = cy_vec_dot(normal, from) - height - first;
    low = cy_max(low, start);
    high = cy_min(high, end);
    if (!(high > low)) {
        return false;
    }
    rise /= end - start;
    out->count = 2;
    out->gaps[0] = first + rise * (low - start);
    out->gaps[1] = first + rise * (high - start);
    out->points[0] = cy_along(cy_vec_scale(normal, height), cy_across(normal), low);
    out->points[1] = cy_along(cy_vec_scale(normal, height), cy_across(normal), high);
    return true;
}

static inline void collide_boxes(const cy_convex* a, const cy_convex* b, cy_vec2 offset, float reach,
                                 cy_manifold* out) {
    float along = fabsf(cy_vec_dot(a->axis, b->axis)), aside = fabsf(cy_cross(a->axis, b->axis));
    cy_vec2 in_a = cy_turned_back(offset, a->axis), in_b = cy_turned_back(offset, b->axis);
    cy_vec2 gaps_a = {fabsf(in_a.x) - a->half.x - along * b->half.x - aside * b->half.y,
                      fabsf(in_a.y) - a->half.y - aside * b->half.x - along * b->half.y};
    cy_vec2 gaps_b = {fabsf(in_b.x) - b->half.x - along * a->half.x - aside * a->half.y,
                      fabsf(in_b.y) - b->half.y - aside * a->half.x - along * a->half.y};
    bool is_seconds =
        cy_max(gaps_b.x, gaps_b.y) > cy_max(gaps_a.x, gaps_a.y) + PREFERENCE * cy_min(reach, a->half.x / 16);
    const cy_convex *own = is_seconds ? b : a, *other = is_seconds ? a : b;
    cy_vec2 gaps = is_seconds ? gaps_b : gaps_a, way = is_seconds ? cy_vec_scale(offset, -1) : offset;
    bool is_x = gaps.x > gaps.y;
    cy_vec2 normal = is_x ? own->axis : cy_across(own->axis);
    normal = cy_vec_scale(normal, copysignf(1, cy_vec_dot(normal, way)));
    out->normal = normal;
    out->gap = cy_max(gaps.x, gaps.y);
    out->count = 0;
    if (out->gap <= reach) {
        cy_vec2 local = cy_turned_back(normal, other->axis);
        bool faces_x = fabsf(local.x) > fabsf(local.y);
        cy_vec2 inward = cy_vec_scale(faces_x ? other->axis : cy_across(other->axis),
                                      copysignf(1, faces_x ? local.x : local.y));
        cy_vec2 middle = cy_along(way, inward, faces_x ? -other->half.x : -other->half.y);
        float length = faces_x ? other->half.y : other->half.x, width = is_x ? own->half.y : own->half.x;
        clip(normal, is_x ? own->half.x : own->half.y, -width, width,
             cy_along(middle, cy_across(inward), length), cy_along(middle, cy_across(inward), -length), out);
    }
    if (is_seconds) {
        turn_round(out, offset);
    }
}

static float widest_side(const cy_polygon* own, const cy_polygon* other, int* side) {
    float widest = -INFINITY;
    for (int i = 0; own->count > 1 && i < own->count; i++) {
        float gap = INFINITY;
        for (int j = 0; j < other->count; j++) {
            gap = cy_min(gap, cy_vec_dot(own->normals[i], cy_vec_sub(other->points[j], own->points[i])));
        }
        *side = gap > widest ? i : *side;
        widest = cy_max(gap, widest);
    }
    return widest;
}

// True if the nearest corners are farther apart, along the way between them, than the best side says.
static bool meet_at_corners(const cy_polygon* a, const cy_polygon* b, float widest, float reach,
                            cy_manifold* out) {
    int first = 0, second = 0;
    float nearest = INFINITY;
    for (int i = 0; i < a->count; i++) {
        for (int j = 0; j < b->count; j++) {
            cy_vec2 way = cy_vec_sub(b->points[j], a->points[i]);
            if (cy_vec_dot(way, way) < nearest) {
                nearest = cy_vec_dot(way, way), first = i, second = j;
            }
        }
    }
    cy_vec2 way = cy_vec_sub(b->points[second], a->points[first]);
    bool is_clear = nearest > 1.0001f * widest * widest + 1e-8f;
    for (int i = 0; i < a->count; i++) {
        is_clear &= cy_vec_dot(cy_vec_sub(a->points[i], a->points[first]), way) <= 0;
    }
    for (int j = 0; j < b->count; j++) {
        is_clear &= cy_vec_dot(cy_vec_sub(b->points[j], b->points[second]), way) >= 0;
    }
    if (is_clear) {
        touch_at_point(a->points[first], way, a->radius, a->radius + b->radius, reach, out);
    }
    return is_clear;
}

static void meet_at_side(const cy_polygon* own, int side, const cy_polygon* other, float widest, float reach,
                         cy_manifold* out) {
    cy_vec2 normal = out->normal = own->normals[side];
    float radii = own->radius + other->radius, height = cy_vec_dot(normal, own->points[side]);
    out->gap = widest - radii;
    out->count = 0;
    if (out->gap > reach) {
        return;
    }
    int facing = 0, deepest = 0;
    for (int i = 1; i < other->count; i++) {
        facing =
            cy_vec_dot(other->normals[i], normal) < cy_vec_dot(other->normals[facing], normal) ? i : facing;
        deepest =
            cy_vec_dot(other->points[i], normal) < cy_vec_dot(other->points[deepest], normal) ? i : deepest;
    }
    // The end of a line or capsule has no side of its own.
    if (other->count == 1 || cy_vec_dot(other->normals[facing], normal) > -0.2f ||
        !clip(normal, height, cy_cross(normal, own->points[side]),
              cy_cross(normal, own->points[(side + 1) % own->count]), other->points[facing],
              other->points[(facing + 1) % other->count], out)) {
        out->count = 1;
        out->gaps[0] = widest;
        out->points[0] = cy_along(other->points[deepest], normal, -widest);
    }
    for (int i = 0; i < out->count; i++) {
        out->gaps[i] -= radii;
        out->points[i] = cy_along(out->points[i], normal, own->radius);
    }
}

static void collide_polygons(const cy_convex* a, const cy_convex* b, cy_vec2 offset, float reach,
                             cy_manifold* out) {
    cy_polygon first, second;
    cy_polygon_of(a, cy_vec(0, 0), &first);
    cy_polygon_of(b, offset, &second);
    int first_side = 0, second_side = 0;
    float first_gap = widest_side(&first, &second, &first_side),
          second_gap = widest_side(&second, &first, &second_side);
    float widest = cy_max(first_gap, second_gap),
          slack = PREFERENCE * cy_min(reach, (a->half.x + a->half.y) / 32);
    if (widest > -slack && meet_at_corners(&first, &second, widest, reach, out)) {
        return;
    }
    if (second_gap > first_gap + slack) {
        meet_at_side(&second, second_side, &first, second_gap, reach, out);
        turn_round(out, cy_vec(0, 0));
    } else {
        meet_at_side(&first, first_side, &second, first_gap, reach, out);
    }
}

void cy_collide(const cy_convex* a, const cy_convex* b, cy_vec2 offset, float reach, bool is_exact,
                cy_manifold* out) {
    if (a->form == CY_CONVEX_BOX && b->form == CY_CONVEX_BOX && !is_exact) {
        collide_boxes(a, b, offset, reach, out);
    } else if (a->form == CY_CONVEX_CIRCLE && b->form == CY_CONVEX_CIRCLE) {
        touch_at_point(cy_vec(0, 0), offset, a->radius, a->radius + b->radius, reach, out);
    } else if (a->form == CY_CONVEX_BOX && b->form == CY_CONVEX_CIRCLE) {
        collide_box_and_circle(a, b->radius, offset, reach, out);
    } else if (a->form == CY_CONVEX_CIRCLE && b->form == CY_CONVEX_BOX) {
        collide_box_and_circle(b, a->radius, cy_vec_scale(offset, -1), reach, out);
        turn_round(out, offset);
    } else {
        collide_polygons(a, b, offset, reach, out);
    }
}

float cy_collide_on_way(const cy_convex* a, const cy_convex* b, cy_vec2 way, float reach, cy_manifold* out) {
    cy_vec2 offset = cy_vec_sub(b->center, a->center);
    cy_collide(a, b, offset, reach, false, out);
    float time = 0;
    for (int i = 0; i < MOST_ADVANCES && !out->count; i++) {
        float closing = -cy_vec_dot(way, out->normal);
        bool is_diagonal = out->gap <= reach;
        if (is_diagonal ? i > 0 && time == 0 : !(closing > 0) || out->gap - reach > closing * (1 - time)) {
            return 1;
        }
        if (is_diagonal && cy_vec_dot(way, way) <= reach * reach) {
            return 1;
        }
        time = is_diagonal ? time : cy_min(time + (out->gap - reach / 2) / closing, 1);
        cy_collide(a, b, cy_along(offset, way, time), reach, is_diagonal, out);
    }
    for (int i = 0; time > 0 && i < out->count; i++) {
        out->gaps[i] -= time * cy_vec_dot(way, out->normal);
    }
    return time;
}
