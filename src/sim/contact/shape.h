// Circles and turned boxes: whether two overlap, and when two that move first touch.
//
// The arithmetic is in doubles, so that no finite float overflows and a very fast body keeps its aim.
#ifndef COYOTE_SIM_CONTACT_SHAPE_H
#define COYOTE_SIM_CONTACT_SHAPE_H

#include <coyote/contact.h>
#include <coyote/transform.h>

typedef struct cy_point {
    double x, y;
} cy_point;

typedef struct cy_figure {
    cy_point center;
    cy_point half; // of a box's size
    cy_point axis; // where a box's own x points
    double radius;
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

cy_figure cy_figure_of(const cy_collider* collider, const cy_transform* transform);
cy_bounds cy_figure_bounds(const cy_figure* figure);

static inline bool cy_is_centred_circle(const cy_collider* collider) {
    return collider->radius > 0 && collider->offset.x == 0 && collider->offset.y == 0;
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

#endif
