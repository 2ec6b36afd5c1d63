// Whether two solids meet on their ways, and the plane that then keeps them apart.
#include "sim/solid/solids.h"

// Only what would go deeper than this is stopped, so that it slides over the joins of a floor.
static double skin_of(const cy_solids* all, const cy_link* link) {
    const cy_stride *a = &all->strides.items[link->leads[0]], *b = &all->strides.items[link->leads[1]];
    return cy_max(a->give > 0 ? a->skin : 0, b->give > 0 ? b->skin : 0);
}

static double reach_along(const cy_figure* figure, cy_point direction) {
    return figure->hull ? cy_hull_reach(figure, direction) : cy_figure_reach(figure, direction);
}

static double gap_along(const cy_figure* a, const cy_figure* b, cy_point normal) {
    return cy_point_dot(cy_point_add(b->center, a->center, -1), normal) - reach_along(a, normal) -
           reach_along(b, cy_point_scale(normal, -1));
}

static bool circles_meet(cy_point gap, double reach, double skin, cy_point way, cy_meeting* meeting) {
    double closing = cy_point_dot(gap, way), squared = cy_point_dot(gap, gap), speed = cy_point_dot(way, way);
    double inner = (reach - skin) * (reach - skin);
    if (!(closing > 0) || (closing >= speed ? squared - 2 * closing + speed > inner
                                            : (squared - inner) * speed > closing * closing)) {
        return false;
    }
    double outside = squared - reach * reach;
    double root = closing * closing - speed * outside;
    meeting->time = outside > 0 && root > 0 ? outside / (closing + sqrt(root)) : 0;
    cy_point between = cy_point_add(gap, way, -meeting->time);
    double distance = meeting->time > 0 ? reach : sqrt(squared);
    meeting->normal = cy_point_scale(between, 1 / distance);
    return true;
}

// Something level with a side of a box passes along it. Otherwise a runner on a row of crates would catch on
// the next one whenever it pressed its own down a little.
static void prefer_flush_side(const cy_figure* a, const cy_figure* b, double skin, cy_point way,
                              cy_point* normal) {
    double least = cy_point_dot(way, *normal) - gap_along(a, b, *normal);
    for (int i = 0; i < 4; i++) {
        const cy_figure* box = i < 2 ? a : b;
        cy_point axis = i & 1 ? box->axis : (cy_point){0 - box->axis.y, box->axis.x};
        if (cy_point_dot(cy_point_add(b->center, a->center, -1), axis) < 0) {
            axis = cy_point_add((cy_point){0, 0}, axis, -1);
        }
        double gap = box->is_box ? gap_along(a, b, axis) : INFINITY;
        if (fabs(gap) <= 2 * skin && cy_point_dot(way, axis) - gap < least) {
            least = cy_point_dot(way, axis) - gap;
            *normal = axis;
        }
    }
}

bool cy_link_meets(const cy_solids* all, const cy_link* link, cy_meeting* meeting) {
    const cy_figure *a = &all->solids.items[link->parts[0]].figure,
                    *b = &all->solids.items[link->parts[1]].figure;
    cy_point way =
        cy_point_add(all->strides.items[link->leads[0]].way, all->strides.items[link->leads[1]].way, -1);
    if (link->is_kin || cy_point_is_zero(way)) {
        return false;
    }
    double skin = skin_of(all, link);
    if (link->is_round) {
        cy_point gap = cy_point_add(b->center, a->center, -1);
        if (!circles_meet(gap, a->radius + b->radius, skin, way, meeting)) {
            return false;
        }
        meeting->depth = cy_point_dot(cy_point_add(way, gap, -1), meeting->normal) + a->radius + b->radius;
        return true;
    }
    bool shrinks_first = cy_figure_core(a) >= cy_figure_core(b);
    cy_figure first = cy_figure_shrunk(*a, shrinks_first ? skin : 0),
              second = cy_figure_shrunk(*b, shrinks_first ? 0 : skin);
    if (!cy_figures_sweep(&first, way, &second, meeting)) {
        return false;
    }
    prefer_flush_side(a, b, skin, way, &meeting->normal);
    meeting->depth = cy_point_dot(way, meeting->normal) - gap_along(a, b, meeting->normal);
    return cy_point_dot(way, meeting->normal) > 0;
}

void cy_link_set_plane(const cy_solids* all, cy_link* link, const cy_meeting* meeting) {
    cy_point way =
        cy_point_add(all->strides.items[link->leads[0]].way, all->strides.items[link->leads[1]].way, -1);
    double gap = cy_point_dot(way, meeting->normal) - meeting->depth;
    link->normal = meeting->normal;
    link->room = gap > 0 ? gap : 0;
    link->has_plane = true;
}

void cy_link_note(cy_link* link, const cy_meeting* meeting) {
    if (!link->has_met) {
        link->has_met = true;
        link->told_normal = cy_point_rounded(meeting->normal);
        link->told_depth = cy_max((float)meeting->depth, 0);
    }
}

bool cy_link_overlaps(const cy_solids* all, const cy_link* link, double slack, cy_meeting* meeting) {
    const cy_figure *a = &all->solids.items[link->parts[0]].figure,
                    *b = &all->solids.items[link->parts[1]].figure;
    cy_point way =
        cy_point_add(all->strides.items[link->leads[0]].way, all->strides.items[link->leads[1]].way, -1);
    if (link->is_round) {
        cy_point gap = cy_point_add(cy_point_add(b->center, a->center, -1), way, -1);
        return cy_within(gap, a->radius + b->radius + slack, meeting);
    }
    cy_figure first = cy_figure_shrunk(cy_figure_moved(*a, way), -slack);
    return cy_figures_overlap(&first, b, meeting);
}
