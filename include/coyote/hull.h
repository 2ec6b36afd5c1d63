// Colliders that are capsules or convex polygons. A game that uses them lists `&cy_hull_type`, as
// CY_RIGID_TYPES does.
//
//     cy_add(world, wedge, cy_collider, .solid = true);
//     cy_add(world, wedge, cy_hull, .points = {{-8, 8}, {8, 8}, {8, -8}}, .count = 3);
#ifndef COYOTE_HULL_H
#define COYOTE_HULL_H

#include <coyote/contact.h>

CY_BEGIN_API

enum {
    CY_MAX_HULL_POINTS = 8
};

// Gives its actor's collider this shape: the points, either way round, grown by `radius`. Two points are a
// capsule or, with no radius, a line. Adding it makes the collider the box around it; to change it, remove it
// and add another. One that is not convex, or has no length or area, is a mistake and leaves the collider as
// it was.
CY_STRUCT(cy_hull, (cy_vec2, points, CY_MAX_HULL_POINTS), (int, count), (float, radius));

CY_END_API

#endif
