// The shapes of rigid bodies, and where two of them touch.
#ifndef COYOTE_SIM_RIGID_CONVEX_H
#define COYOTE_SIM_RIGID_CONVEX_H

#include <coyote/hull.h>

typedef enum cy_convex_form {
    CY_CONVEX_CIRCLE,
    CY_CONVEX_BOX,
    CY_CONVEX_HULL,
} cy_convex_form;

typedef struct cy_convex {
    cy_vec2 center, axis;
    cy_vec2 half; // of the box that holds it
    float radius;
    cy_convex_form form;
    const cy_hull* hull;
    cy_vec2 middle; // the place among the hull's points that is at `center`
} cy_convex;

// A shape without its radius, with the outward normal of the side after each point.
typedef struct cy_polygon {
    cy_vec2 points[CY_MAX_HULL_POINTS], normals[CY_MAX_HULL_POINTS];
    int count;
    float radius;
} cy_polygon;

// Points are on the first shape, from its centre. Two are in order along the normal turned clockwise.
typedef struct cy_manifold {
    cy_vec2 normal; // toward the second
    float gap;      // along it, also when there are no points
    int count;
    cy_vec2 points[2];
    float gaps[2];
} cy_manifold;

static inline float cy_cross(cy_vec2 a, cy_vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline cy_vec2 cy_across(cy_vec2 vector) {
    return cy_vec(-vector.y, vector.x);
}

static inline cy_vec2 cy_along(cy_vec2 from, cy_vec2 direction, float distance) {
    return cy_vec(from.x + direction.x * distance, from.y + direction.y * distance);
}

static inline cy_vec2 cy_turned(cy_vec2 vector, cy_vec2 axis) {
    return cy_vec(vector.x * axis.x - vector.y * axis.y, vector.x * axis.y + vector.y * axis.x);
}

static inline cy_vec2 cy_turned_back(cy_vec2 vector, cy_vec2 axis) {
    return cy_vec(cy_vec_dot(vector, axis), cy_cross(axis, vector));
}

static inline cy_vec2 cy_convex_extent(const cy_convex* shape) {
    float along = fabsf(shape->axis.x), aside = fabsf(shape->axis.y);
    return shape->form == CY_CONVEX_CIRCLE ? shape->half
                                           : cy_vec(along * shape->half.x + aside * shape->half.y,
                                                    aside * shape->half.x + along * shape->half.y);
}

// With its centre put at `place`.
void cy_polygon_of(const cy_convex* shape, cy_vec2 place, cy_polygon* polygon);

// With the second's centre at `offset` from the first's. There are no points if they are more than `reach`
// apart. Two boxes that are corner to corner get none either, unless it `is_exact`.
void cy_collide(const cy_convex* a, const cy_convex* b, cy_vec2 offset, float reach, bool is_exact,
                cy_manifold* out);

// The same where the second first comes within reach on a way. Gaps are then made those of the start, and it
// gives the share of the way.
float cy_collide_on_way(const cy_convex* a, const cy_convex* b, cy_vec2 way, float reach, cy_manifold* out);

#endif
