// Capsules and convex polygons among the other figures.
#include "sim/contact/shape.h"
#include "sim/world/parts.h"

enum {
    MOST_ADVANCES = 32
};

static float turn_at(cy_vec2 before, cy_vec2 at, cy_vec2 other) {
    return (at.x - before.x) * (other.y - before.y) - (at.y - before.y) * (other.x - before.x);
}

const char* cy_hull_fault(const cy_hull* hull) {
    if (hull->count < 2 || hull->count > CY_MAX_HULL_POINTS) {
        return "needs 2 to 8 points";
    }
    if (!(hull->radius >= 0 && hull->radius < CY_FARTHEST)) {
        return "has a radius that is below 0 or not finite";
    }
    for (int i = 0; i < hull->count; i++) {
        cy_vec2 from = hull->points[i], to = hull->points[(i + 1) % hull->count];
        if (!(fabsf(from.x) + fabsf(from.y) < CY_FARTHEST)) {
            return "has a point that is not finite";
        }
        if (!(cy_vec_length(cy_vec_sub(to, from)) > CY_SMALLEST)) {
            return "has two points in one place";
        }
        for (int other = 2; other < hull->count; other++) {
            if (!(turn_at(from, to, hull->points[(i + other) % hull->count]) > 0)) {
                return "is not convex, or has three points in a line";
            }
        }
    }
    return NULL;
}

static void start_hull(cy_world* world, cy_actor self, void* data) {
    cy_hull* hull = data;
    if (hull->count > 2 && hull->count <= CY_MAX_HULL_POINTS &&
        turn_at(hull->points[0], hull->points[1], hull->points[2]) < 0) {
        cy_hull given = *hull;
        for (int i = 0; i < hull->count; i++) {
            hull->points[i] = given.points[hull->count - 1 - i];
        }
    }
    if (cy_hull_fault(hull)) {
        cy_mistake(world, CY_INVALID_ARGUMENT, "a cy_hull %s", cy_hull_fault(hull));
        hull->count = 0;
        return;
    }
    cy_bounds box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (const cy_vec2* point = hull->points; point < hull->points + hull->count; point++) {
        box = cy_bounds_union(box, (cy_bounds){point->x, point->y, point->x, point->y});
    }
    cy_collider* collider = cy_get(world, self, cy_collider);
    collider->radius = 0;
    collider->size = cy_vec(box.right - box.left + 2 * hull->radius, box.bottom - box.top + 2 * hull->radius);
    collider->offset = cy_vec((box.left + box.right) / 2, (box.top + box.bottom) / 2);
}

CY_COMPONENT(cy_hull, .needs = {&cy_collider_type}, .start = start_hull);

// A figure as points around its centre, clockwise on the screen.
typedef struct ring {
    cy_point points[CY_MAX_HULL_POINTS];
    int count;
} ring;

static ring ring_of(const cy_figure* figure, cy_point from) {
    static const cy_point corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    ring made = {.count = figure->hull ? figure->hull->count : figure->is_box ? 4 : 1};
    cy_point low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int i = 0; i < made.count; i++) {
        cy_point point = figure->hull
                             ? cy_point_of(figure->hull->points[i])
                             : (cy_point){corners[i].x * figure->half.x, corners[i].y * figure->half.y};
        low = (cy_point){point.x < low.x ? point.x : low.x, point.y < low.y ? point.y : low.y};
        high = (cy_point){point.x > high.x ? point.x : high.x, point.y > high.y ? point.y : high.y};
        made.points[i] = point;
    }
    cy_point center = cy_point_add(figure->center, from, -1), across = {-figure->axis.y, figure->axis.x};
    for (int i = 0; i < made.count; i++) {
        cy_point local = cy_point_add(made.points[i], cy_point_add(low, high, 1), -0.5);
        made.points[i] = cy_point_add(cy_point_add(center, figure->axis, local.x), across, local.y);
    }
    return made;
}

static double least_along(const ring* shape, cy_point direction) {
    double least = INFINITY;
    for (int i = 0; i < shape->count; i++) {
        double along = cy_point_dot(shape->points[i], direction);
        least = along < least ? along : least;
    }
    return least;
}

double cy_hull_reach(const cy_figure* figure, cy_point direction) {
    ring shape = ring_of(figure, figure->center);
    return figure->radius - least_along(&shape, cy_point_scale(direction, -1));
}

// The gap is the widest along any direction, and that is a side's normal or the way between two corners.
static void try_direction(const ring* a, const ring* b, cy_point direction, cy_meeting* widest) {
    double length = sqrt(cy_point_dot(direction, direction));
    if (length > 0) {
        direction = cy_point_scale(direction, 1 / length);
        double depth = -least_along(b, direction) - least_along(a, cy_point_scale(direction, -1));
        *widest = depth < widest->depth ? (cy_meeting){direction, depth, 0} : *widest;
    }
}

cy_meeting cy_hulls_part(const cy_figure* a, const cy_figure* b) {
    const ring rings[] = {ring_of(a, a->center), ring_of(b, a->center)};
    cy_meeting widest = {{1, 0}, INFINITY, 0};
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < rings[side].count; i++) {
            cy_point edge =
                cy_point_add(rings[side].points[(i + 1) % rings[side].count], rings[side].points[i], -1);
            try_direction(&rings[0], &rings[1], cy_point_scale((cy_point){edge.y, -edge.x}, side ? -1 : 1),
                          &widest);
        }
    }
    cy_point nearest = {INFINITY, 0};
    for (int i = 0; i < rings[0].count * rings[1].count; i++) {
        cy_point way =
            cy_point_add(rings[1].points[i / rings[0].count], rings[0].points[i % rings[0].count], -1);
        nearest = cy_point_dot(way, way) < cy_point_dot(nearest, nearest) ? way : nearest;
    }
    try_direction(&rings[0], &rings[1], nearest, &widest);
    widest.depth += a->radius + b->radius;
    return widest;
}

// Going as far as the plane between them allows can never overshoot.
bool cy_hulls_sweep(const cy_figure* a, cy_point way, const cy_figure* b, cy_meeting* meeting) {
    double time = 0, near = (fabs(way.x) + fabs(way.y)) / (1 << 30);
    for (int i = 0; i < MOST_ADVANCES && time <= 1; i++) {
        cy_figure moved = cy_figure_moved(*a, cy_point_scale(way, time));
        cy_meeting now = cy_hulls_part(&moved, b);
        if (now.depth >= -near) {
            *meeting = i ? (cy_meeting){meeting->normal, 0, time} : now;
            return true;
        }
        double closing = cy_point_dot(way, now.normal);
        time = closing > 0 ? time - now.depth / closing : INFINITY;
        *meeting = now;
    }
    return false;
}
