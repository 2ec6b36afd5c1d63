#include "sim/contact/wedge.h"

enum {
    SIDES = 4,
    MOST_AXES = 5,
};

// Clockwise from the top left, as seen from the figure's centre. Each side follows its corner.
typedef struct outline {
    cy_point corners[SIDES];
    cy_point inward[SIDES];
} outline;

static outline outline_of(const cy_wedge* wedge, cy_point from) {
    double left = wedge->left - from.x, right = wedge->right - from.x, bottom = wedge->bottom - from.y;
    cy_point down = {wedge->left_top - wedge->right_top, wedge->right - wedge->left};
    down = down.x == 0 ? (cy_point){0, 1} : cy_point_scale(down, 1 / sqrt(cy_point_dot(down, down)));
    return (outline){{{left, wedge->left_top - from.y},
                      {right, wedge->right_top - from.y},
                      {right, bottom},
                      {left, bottom}},
                     {down, {-1, 0}, {0, -1}, {1, 0}}};
}

static double gap_to(const cy_figure* figure, const outline* shape, cy_point direction) {
    double nearest = INFINITY;
    for (int i = 0; i < SIDES; i++) {
        double distance = cy_point_dot(shape->corners[i], direction);
        nearest = distance < nearest ? distance : nearest;
    }
    return nearest - cy_figure_reach(figure, direction);
}

double cy_wedge_gap(const cy_figure* figure, const cy_wedge* wedge, cy_point direction) {
    outline shape = outline_of(wedge, figure->center);
    return gap_to(figure, &shape, direction);
}

// The directions that could part a box from the wedge, either way. Gives how many.
static int axes_of(const cy_figure* box, const outline* shape, cy_point axes[MOST_AXES]) {
    int count = 0;
    axes[count++] = shape->inward[0];
    axes[count++] = (cy_point){1, 0};
    if (shape->inward[0].x != 0) {
        axes[count++] = (cy_point){0, 1};
    }
    if (box->axis.y != 0) {
        axes[count++] = box->axis;
        axes[count++] = (cy_point){-box->axis.y, box->axis.x};
    }
    return count;
}

static cy_point opposite(cy_point direction) {
    return (cy_point){0 - direction.x, 0 - direction.y};
}

// How far along side `i` a point is, from 0 at its corner to 1 at the next.
static double share_along(const outline* shape, int i, cy_point point) {
    cy_point side = cy_point_add(shape->corners[(i + 1) % SIDES], shape->corners[i], -1);
    double squared = cy_point_dot(side, side);
    return squared > 0 ? cy_point_dot(cy_point_add(point, shape->corners[i], -1), side) / squared : -1;
}

static bool circle_overlaps(double radius, const outline* shape, cy_meeting* meeting) {
    cy_point nearest = {INFINITY, 0};
    *meeting = (cy_meeting){.depth = INFINITY};
    for (int i = 0; i < SIDES; i++) {
        double outside = cy_point_dot(shape->corners[i], shape->inward[i]);
        if (radius - outside < meeting->depth) {
            *meeting = (cy_meeting){shape->inward[i], radius - outside, 0};
        }
        if (outside > 0) {
            double share = share_along(shape, i, (cy_point){0, 0});
            cy_point point = share <= 0   ? shape->corners[i]
                             : share >= 1 ? shape->corners[(i + 1) % SIDES]
                                          : cy_point_scale(shape->inward[i], outside);
            nearest = cy_point_dot(point, point) < cy_point_dot(nearest, nearest) ? point : nearest;
        }
    }
    return isinf(nearest.x) || cy_within(nearest, radius, meeting);
}

bool cy_wedge_overlap(const cy_figure* figure, const cy_wedge* wedge, cy_meeting* meeting) {
    outline shape = outline_of(wedge, figure->center);
    if (!figure->is_box) {
        return circle_overlaps(figure->radius, &shape, meeting);
    }
    cy_point axes[MOST_AXES];
    *meeting = (cy_meeting){.depth = INFINITY};
    for (int i = 0, count = axes_of(figure, &shape, axes); i < 2 * count; i++) {
        cy_point normal = i & 1 ? opposite(axes[i / 2]) : axes[i / 2];
        double depth = -gap_to(figure, &shape, normal);
        if (depth < meeting->depth) {
            *meeting = (cy_meeting){normal, depth, 0};
        }
    }
    return meeting->depth >= 0;
}

static bool sweep_circle(double radius, cy_point way, const outline* shape, cy_meeting* first) {
    *first = (cy_meeting){.time = INFINITY};
    for (int i = 0; i < SIDES; i++) {
        double speed = cy_point_dot(way, shape->inward[i]);
        double gap = cy_point_dot(shape->corners[i], shape->inward[i]) - radius;
        if (gap >= 0 && gap <= speed && speed > 0) {
            double share = share_along(shape, i, cy_point_scale(way, gap / speed));
            if (share >= 0 && share <= 1) {
                *first = (cy_meeting){shape->inward[i], 0, gap / speed};
                return true;
            }
        }
    }
    for (int i = 0; i < SIDES; i++) {
        cy_sweep_to_disc(way, shape->corners[i], radius, first);
    }
    first->time = first->time < 0 ? 0 : first->time;
    return first->time <= 1;
}

bool cy_wedge_sweep(const cy_figure* figure, cy_point way, const cy_wedge* wedge, cy_meeting* meeting) {
    outline shape = outline_of(wedge, figure->center);
    if (!figure->is_box) {
        return sweep_circle(figure->radius, way, &shape, meeting);
    }
    cy_point axes[MOST_AXES];
    double exit = INFINITY;
    *meeting = (cy_meeting){.time = -INFINITY};
    for (int i = 0, count = axes_of(figure, &shape, axes); i < count; i++) {
        cy_point normal = cy_point_dot(way, axes[i]) < 0 ? opposite(axes[i]) : axes[i];
        double speed = cy_point_dot(way, normal);
        double near = gap_to(figure, &shape, normal), far = -gap_to(figure, &shape, opposite(normal));
        if (near > speed || far < 0) {
            return false;
        }
        if (speed > 0 && near / speed > meeting->time) {
            *meeting = (cy_meeting){normal, 0, near / speed};
        }
        exit = speed > 0 && far / speed < exit ? far / speed : exit;
    }
    return meeting->time >= 0 && meeting->time <= exit;
}
