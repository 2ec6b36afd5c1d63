// Circles, turned boxes and hulls: whether two overlap, and when two that move first touch.
//
// The arithmetic is in doubles, so that no finite float overflows and a very fast body keeps its aim.
#ifndef COYOTE_SIM_CONTACT_SHAPE_H
#define COYOTE_SIM_CONTACT_SHAPE_H

#include <coyote/hull.h>
#include <coyote/transform.h>

// The bounds of the lengths that hulls and rigid bodies may have.
#define CY_SMALLEST 1e-3f
#define CY_FARTHEST 1e7f

typedef struct cy_point {
    double x, y;
} cy_point;

typedef struct cy_figure {
    cy_point center;
    cy_point half; // of a box's size
    cy_point axis; // where a box's own x points
    double radius;
    const cy_hull* hull; // or NULL. It lies in the box, and has the radius
    bool is_box;
} cy_figure;

typedef struct cy_meeting {
    cy_point normal; // from the first figure toward the second
    double depth;
    double time; // of a sweep, from 0 to 1
} cy_meeting;

typedef struct cy_bounds {
    float left, top, right, bottom;
} cy_bounds;

static inline cy_point cy_point_add(cy_point a, cy_point b, double times) {
    return (cy_point){a.x + b.x * times, a.y + b.y * times};
}

static inline double cy_point_dot(cy_point a, cy_point b) {
    return a.x * b.x + a.y * b.y;
}

static inline cy_point cy_point_scale(cy_point point, double factor) {
    return (cy_point){point.x * factor, point.y * factor};
}

static inline cy_point cy_point_of(cy_vec2 vector) {
    return (cy_point){vector.x, vector.y};
}

static inline cy_vec2 cy_point_rounded(cy_point point) {
    return cy_vec((float)point.x, (float)point.y);
}

static inline bool cy_point_is_zero(cy_point point) {
    return point.x == 0 && point.y == 0;
}

// Bounds around a middle, grown by more than rounding can take away. Not finite if any argument is not.
static inline cy_bounds cy_bounds_around(float x, float y, float reach_x, float reach_y) {
    const float slack = 1.0f / (1 << 20);
    reach_x += (fabsf(x) + reach_x) * slack;
    reach_y += (fabsf(y) + reach_y) * slack;
    return (cy_bounds){x - reach_x, y - reach_y, x + reach_x, y + reach_y};
}

static inline bool cy_bounds_are_finite(cy_bounds bounds) {
    return isfinite(bounds.right - bounds.left + (bounds.bottom - bounds.top));
}

static inline bool cy_bounds_touch(cy_bounds a, cy_bounds b) {
    return (a.left <= b.right) & (b.left <= a.right) & (a.top <= b.bottom) & (b.top <= a.bottom);
}

static inline cy_bounds cy_bounds_union(cy_bounds a, cy_bounds b) {
    return (cy_bounds){cy_min(a.left, b.left), cy_min(a.top, b.top), cy_max(a.right, b.right),
                       cy_max(a.bottom, b.bottom)};
}

// hull.c. A fault ends the sentence "a hull", and is NULL for none. Parting gives a depth below 0 for a gap.
const char* cy_hull_fault(const cy_hull* hull);
double cy_hull_reach(const cy_figure* figure, cy_point direction);
cy_meeting cy_hulls_part(const cy_figure* a, const cy_figure* b);
bool cy_hulls_sweep(const cy_figure* a, cy_point way, const cy_figure* b, cy_meeting* meeting);

// How far a figure reaches from its centre along a direction of length 1. A hull counts as its box.
static inline double cy_figure_reach(const cy_figure* figure, cy_point direction) {
    if (!figure->is_box) {
        return figure->radius;
    }
    return fabs(cy_point_dot(direction, figure->axis)) * figure->half.x +
           fabs(direction.y * figure->axis.x - direction.x * figure->axis.y) * figure->half.y;
}

// Half the size of the upright box around it.
static inline cy_point cy_figure_extent(const cy_figure* figure) {
    return (cy_point){cy_figure_reach(figure, (cy_point){1, 0}), cy_figure_reach(figure, (cy_point){0, 1})};
}

// The radius of the largest circle inside it.
static inline double cy_figure_core(const cy_figure* figure) {
    return !figure->is_box                   ? figure->radius
           : figure->half.x < figure->half.y ? figure->half.x
                                             : figure->half.y;
}

// An overlap up to this is rounding, and counts as touching: a sliver of the figure, plus a few of the last
// bits of a float as far from the origin.
static inline double cy_figure_skin(const cy_figure* figure) {
    return cy_figure_core(figure) / 1024 + (fabs(figure->center.x) + fabs(figure->center.y)) / (1 << 22);
}

static inline cy_figure cy_figure_moved(cy_figure figure, cy_point way) {
    figure.center = cy_point_add(figure.center, way, 1);
    return figure;
}

// Smaller all round by `skin`, or by half where that is less. A skin below 0 makes it larger.
static inline cy_figure cy_figure_shrunk(cy_figure figure, double skin) {
    if (figure.hull) {
        figure.radius -= skin;
        figure.half = cy_point_add(figure.half, (cy_point){1, 1}, skin < 0 ? -skin : 0);
    } else if (figure.is_box) {
        figure.half.x -= figure.half.x > 2 * skin ? skin : figure.half.x / 2;
        figure.half.y -= figure.half.y > 2 * skin ? skin : figure.half.y / 2;
    } else {
        figure.radius -= figure.radius > 2 * skin ? skin : figure.radius / 2;
    }
    return figure;
}

// All that it covers on a way, and `margin` more.
static inline cy_bounds cy_figure_way_bounds(const cy_figure* figure, cy_point way, double margin) {
    cy_point extent = cy_figure_extent(figure);
    return cy_bounds_around((float)(figure->center.x + way.x / 2), (float)(figure->center.y + way.y / 2),
                            (float)(extent.x + fabs(way.x) / 2 + margin),
                            (float)(extent.y + fabs(way.y) / 2 + margin));
}

cy_figure cy_figure_of(const cy_collider* collider, const cy_transform* transform);
cy_bounds cy_figure_bounds(const cy_figure* figure);

static inline bool cy_is_centred_circle(const cy_collider* collider) {
    return collider->radius > 0 && collider->offset.x == 0 && collider->offset.y == 0;
}

static inline cy_figure cy_circle_at(cy_vec2 center, float radius) {
    return (cy_figure){.center = {center.x, center.y}, .axis = {1, 0}, .radius = radius};
}

// As cy_figure_of, and quicker for the commonest collider.
static inline cy_figure cy_collider_figure(const cy_collider* collider, const cy_transform* transform) {
    return cy_is_centred_circle(collider) ? cy_circle_at(transform->position, collider->radius)
                                          : cy_figure_of(collider, transform);
}

static inline cy_bounds cy_collider_bounds(const cy_collider* collider, const cy_transform* transform) {
    if (cy_is_centred_circle(collider)) {
        return cy_bounds_around(transform->position.x, transform->position.y, collider->radius,
                                collider->radius);
    }
    cy_figure figure = cy_figure_of(collider, transform);
    return cy_figure_bounds(&figure);
}

// Whether two round things, `gap` apart, touch when their radii add up to `reach`.
static inline bool cy_within(cy_point gap, double reach, cy_meeting* meeting) {
    double squared = cy_point_dot(gap, gap);
    if (!(squared <= reach * reach)) {
        return false;
    }
    double distance = sqrt(squared);
    cy_point normal = distance > 0 ? (cy_point){gap.x / distance, gap.y / distance} : (cy_point){1, 0};
    *meeting = (cy_meeting){normal, reach - distance, 0};
    return true;
}

bool cy_figures_overlap(const cy_figure* a, const cy_figure* b, cy_meeting* meeting);

// The first touch as `a` moves by `way` and `b` stays. If they overlap at the start, the time is 0.
bool cy_figures_sweep(const cy_figure* a, cy_point way, const cy_figure* b, cy_meeting* meeting);

// Moves a point from the origin by `way`, and keeps in `first` the earlier hit.
void cy_sweep_to_disc(cy_point way, cy_point center, double radius, cy_meeting* first);

#endif
