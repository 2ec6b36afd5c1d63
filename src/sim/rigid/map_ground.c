// Ground from the shapes that were drawn in a map.
#include "sim/rigid/rigids.h"

enum {
    ELLIPSE_SIDES = 32
};

static void add_line(cy_world* world, cy_actor parent, cy_vec2 from, cy_vec2 to) {
    cy_actor actor = cy_vec_length(cy_vec_sub(to, from)) > CY_SMALLEST ? cy_spawn_at(world, from) : 0;
    if (actor && cy_add(world, actor, cy_parent, parent, from) &&
        cy_add(world, actor, cy_collider, .solid = true, .fixed = true)) {
        cy_add(world, actor, cy_hull, {{0, 0}, cy_vec_sub(to, from)}, 2);
    }
}

static cy_vec2 on_ellipse(cy_vec2 half, int index) {
    cy_vec2 way = cy_axis_of(CY_TAU * (float)(index % ELLIPSE_SIDES) / ELLIPSE_SIDES);
    return cy_vec(way.x * half.x, way.y * half.y);
}

void cy_make_ground(cy_world* world, cy_actor actor, const cy_map_object* object) {
    cy_vec2 half = cy_vec_scale(object->size, 0.5f);
    float radius = cy_min(half.x, half.y);
    bool is_round = object->shape == CY_OBJECT_ELLIPSE || object->shape == CY_OBJECT_CAPSULE;
    if (object->shape == CY_OBJECT_POLYGON || object->shape == CY_OBJECT_POLYLINE) {
        for (int i = object->shape == CY_OBJECT_POLYLINE; i < object->point_count; i++) {
            add_line(world, actor, object->points[(i ? i : object->point_count) - 1], object->points[i]);
        }
    } else if (is_round && half.x == half.y) {
        cy_add(world, actor, cy_collider, .radius = radius, .solid = true, .fixed = true);
    } else if (object->shape == CY_OBJECT_ELLIPSE) {
        for (int i = 0; i < ELLIPSE_SIDES; i++) {
            add_line(world, actor, on_ellipse(half, i), on_ellipse(half, i + 1));
        }
    } else if (radius > 0 &&
               cy_add(world, actor, cy_collider, .size = object->size, .solid = true, .fixed = true) &&
               is_round) {
        cy_vec2 end = {half.x - radius, half.y - radius};
        cy_add(world, actor, cy_hull, {cy_vec_scale(end, -1), end}, 2, radius);
    }
}
