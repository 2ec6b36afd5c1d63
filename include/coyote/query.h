// Asking what is at a place, near it, or on the way to it.
//
// Queries see enabled colliders exactly where they are now, on any layer in `mask` (0 for all). They never
// fail, and their time depends on what is near, not on the size of the world.
#ifndef COYOTE_QUERY_H
#define COYOTE_QUERY_H

#include <coyote/actor.h>

CY_BEGIN_API

// These write the oldest `capacity` actors to `found`, oldest first, and return how many there are in all.
size_t cy_query_point(const cy_world* world, cy_vec2 point, uint32_t mask, cy_actor* found, size_t capacity);
size_t cy_query_circle(const cy_world* world, cy_vec2 center, float radius, uint32_t mask, cy_actor* found,
                       size_t capacity);
size_t cy_query_box(const cy_world* world, cy_vec2 center, cy_vec2 size, float rotation, uint32_t mask,
                    cy_actor* found, size_t capacity);

// Writes the `capacity` actors whose colliders' edges are nearest, within `range`, and returns how many it
// wrote. The nearest is first and, of two equally near, the older. The range may be INFINITY.
size_t cy_query_nearest(const cy_world* world, cy_vec2 point, float range, uint32_t mask, cy_actor* found,
                        size_t capacity);

typedef struct cy_ray_hit {
    cy_actor actor;  // 0 for a miss; for a tile, its layer
    cy_vec2 point;   // where the ray, or the middle of what was cast, has got to
    cy_vec2 normal;  // of the surface; zero if it starts inside
    float fraction;  // of the way from `from` to `to`
    int column, row; // of a tile
} cy_ray_hit;

// The first collider on the way; of two equally near, the older.
cy_ray_hit cy_query_ray(const cy_world* world, cy_vec2 from, cy_vec2 to, uint32_t mask);

// The first tile of a solid layer on the way. A one-way tile stops only a ray from above. Running along a
// surface, or starting or ending on one, is no hit.
cy_ray_hit cy_query_tiles(const cy_world* world, cy_vec2 from, cy_vec2 to);

// Whether no solid tile or slope lies between two places.
bool cy_line_of_sight(const cy_world* world, cy_vec2 from, cy_vec2 to);

typedef struct cy_cast_def {
    cy_vec2 from, to;
    float radius; // of a circle, if above 0
    cy_vec2 size; // or else of a box; with neither it is a ray
    float rotation;
    uint32_t mask;
    cy_actor ignored; // such as the one who asks
    bool tiles;       // whether they stop it too
} cy_cast_def;

// The first thing that a circle or box would touch on its way.
cy_ray_hit cy_query_cast(const cy_world* world, const cy_cast_def* def);

CY_END_API

#endif
