#include "sim/contact/shape.h"

static cy_point across(cy_point axis) {
    return (cy_point){-axis.y, axis.x};
}

static cy_point into_frame(cy_point axis, cy_point vector) {
    return (cy_point){cy_point_dot(vector, axis), cy_point_dot(vector, across(axis))};
}

static cy_point out_of_frame(cy_point axis, cy_point vector) {
    return cy_point_add(cy_point_scale(axis, vector.x), across(axis), vector.y);
}

static double side_of(double value) {
    return value < 0 ? -1 : 1;
}

cy_figure cy_figure_of(const cy_collider* collider, const cy_transform* transform) {
    cy_figure figure = {.center = {transform->position.x, transform->position.y}, .axis = {1, 0}};
    figure.is_box = !(collider->radius > 0);
    if (figure.is_box) {
        figure.half = (cy_point){fabsf(collider->size.x) / 2, fabsf(collider->size.y) / 2};
    } else {
        figure.radius = collider->radius;
    }
    bool is_offset = collider->offset.x != 0 || collider->offset.y != 0;
    if (transform->rotation != 0 && (figure.is_box || is_offset)) {
        cy_point axis = {cy_cos(transform->rotation), cy_sin(transform->rotation)};
        figure.axis = cy_point_scale(axis, 1 / sqrt(cy_point_dot(axis, axis)));
    }
    if (is_offset) {
        cy_point offset = out_of_frame(figure.axis, (cy_point){collider->offset.x, collider->offset.y});
        figure.center = cy_point_add(figure.center, offset, 1);
    }
    return figure;
}

cy_bounds cy_figure_bounds(const cy_figure* figure) {
    return cy_figure_way_bounds(figure, (cy_point){0, 0}, 0);
}

static bool box_overlaps_circle(const cy_figure* box, const cy_figure* circle, cy_meeting* meeting) {
    cy_point at = into_frame(box->axis, cy_point_add(circle->center, box->center, -1));
    cy_point out = {fabs(at.x) - box->half.x, fabs(at.y) - box->half.y};
    if (out.x <= 0 && out.y <= 0) {
        *meeting = out.x >= out.y ? (cy_meeting){{side_of(at.x), 0}, circle->radius - out.x, 0}
                                  : (cy_meeting){{0, side_of(at.y)}, circle->radius - out.y, 0};
    } else {
        cy_point gap = {out.x <= 0 ? 0 : out.x * side_of(at.x), out.y <= 0 ? 0 : out.y * side_of(at.y)};
        if (!cy_within(gap, circle->radius, meeting)) {
            return false;
        }
    }
    meeting->normal = out_of_frame(box->axis, meeting->normal);
    return true;
}

static bool boxes_overlap(const cy_figure* a, const cy_figure* b, cy_meeting* meeting) {
    const cy_point axes[] = {a->axis, across(a->axis), b->axis, across(b->axis)};
    cy_point gap = cy_point_add(b->center, a->center, -1);
    *meeting = (cy_meeting){.depth = INFINITY};
    for (int i = 0; i < 4; i++) {
        double distance = cy_point_dot(gap, axes[i]);
        double depth = cy_figure_reach(a, axes[i]) + cy_figure_reach(b, axes[i]) - fabs(distance);
        if (!(depth >= 0)) {
            return false;
        }
        if (depth < meeting->depth) {
            *meeting = (cy_meeting){cy_point_scale(axes[i], side_of(distance)), depth, 0};
        }
    }
    return true;
}

static bool turned_round(bool met, cy_meeting* meeting) {
    if (met) {
        meeting->normal = (cy_point){0 - meeting->normal.x, 0 - meeting->normal.y};
    }
    return met;
}

bool cy_figures_overlap(const cy_figure* a, const cy_figure* b, cy_meeting* meeting) {
    if (a->hull || b->hull) {
        *meeting = cy_hulls_part(a, b);
        return meeting->depth >= 0;
    }
    if (a->is_box) {
        return b->is_box ? boxes_overlap(a, b, meeting) : box_overlaps_circle(a, b, meeting);
    }
    if (b->is_box) {
        return turned_round(box_overlaps_circle(b, a, meeting), meeting);
    }
    return cy_within(cy_point_add(b->center, a->center, -1), a->radius + b->radius, meeting);
}

// Each of the sweeps below moves a point from the origin by `way`, and keeps in `first` the earlier hit.

void cy_sweep_to_disc(cy_point way, cy_point center, double radius, cy_meeting* first) {
    double squared_length = cy_point_dot(way, way);
    double nearest = cy_point_dot(center, way) / squared_length;
    cy_point miss = cy_point_add(center, way, -nearest);
    double squared_chord = radius * radius - cy_point_dot(miss, miss);
    if (!(squared_chord >= 0 && nearest >= 0 && radius > 0)) {
        return;
    }
    double early = sqrt(squared_chord / squared_length);
    if (nearest - early < first->time) {
        *first = (cy_meeting){cy_point_scale(cy_point_add(miss, way, early), 1 / radius), 0, nearest - early};
    }
}

// The target is where all the slabs cross: each lies `reaches[i]` to either side of `centre` along `axes[i]`.
static void sweep_to_slabs(cy_point way, cy_point center, const cy_point* axes, const double* reaches,
                           int count, cy_meeting* first) {
    cy_meeting entry = {.time = -INFINITY};
    double exit = INFINITY;
    for (int i = 0; i < count; i++) {
        double speed = cy_point_dot(way, axes[i]);
        double distance = cy_point_dot(center, axes[i]);
        if (speed == 0) {
            exit = fabs(distance) <= reaches[i] ? exit : -1;
            continue;
        }
        double near = (distance - side_of(speed) * reaches[i]) / speed;
        double far = (distance + side_of(speed) * reaches[i]) / speed;
        if (near > entry.time) {
            entry = (cy_meeting){cy_point_scale(axes[i], side_of(speed)), 0, near};
        }
        exit = far < exit ? far : exit;
    }
    if (entry.time <= exit && exit >= 0 && entry.time < first->time) {
        *first = entry;
    }
}

// The box grown by the radius is two crossed boxes and four discs.
static void sweep_to_rounded_box(cy_point way, cy_point center, const cy_figure* box, double radius,
                                 cy_meeting* first) {
    const cy_point axes[] = {box->axis, across(box->axis)};
    sweep_to_slabs(way, center, axes, (double[]){box->half.x + radius, box->half.y}, 2, first);
    sweep_to_slabs(way, center, axes, (double[]){box->half.x, box->half.y + radius}, 2, first);
    for (int i = 0; i < 4; i++) {
        cy_point corner = {i & 1 ? box->half.x : -box->half.x, i & 2 ? box->half.y : -box->half.y};
        cy_sweep_to_disc(way, cy_point_add(center, out_of_frame(box->axis, corner), 1), radius, first);
    }
}

bool cy_figures_sweep(const cy_figure* a, cy_point way, const cy_figure* b, cy_meeting* meeting) {
    if (a->hull || b->hull) {
        return cy_hulls_sweep(a, way, b, meeting);
    }
    if (cy_figures_overlap(a, b, meeting)) {
        return true;
    }
    if (!(cy_point_dot(way, way) > 0)) {
        return false;
    }
    *meeting = (cy_meeting){.time = INFINITY};
    cy_point center = cy_point_add(b->center, a->center, -1);
    if (a->is_box && b->is_box) {
        const cy_point axes[] = {a->axis, across(a->axis), b->axis, across(b->axis)};
        double reaches[4];
        for (int i = 0; i < 4; i++) {
            reaches[i] = cy_figure_reach(a, axes[i]) + cy_figure_reach(b, axes[i]);
        }
        sweep_to_slabs(way, center, axes, reaches, 4, meeting);
    } else if (a->is_box || b->is_box) {
        sweep_to_rounded_box(way, center, a->is_box ? a : b, a->radius + b->radius, meeting);
    } else {
        cy_sweep_to_disc(way, center, a->radius + b->radius, meeting);
    }
    meeting->time = meeting->time < 0 ? 0 : meeting->time;
    return meeting->time <= 1;
}
