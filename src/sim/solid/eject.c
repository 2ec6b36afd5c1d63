// A solid that is made or put inside walls, or that has a tile set on it, goes to the nearest place that is
// clear.
#include "sim/solid/solids.h"

enum {
    MOST_NUDGES = 4,
    MOST_HOPS = 1024, // walls that it passes on one way out
};

typedef struct wall {
    cy_meeting meeting;
    cy_bounds bounds, own; // its own, and those of what is in it
} wall;

static void offer_tiles(cy_solids* all, const cy_figure* figure, wall* deepest) {
    cy_bounds bounds = cy_figure_bounds(figure);
    cy_cell_meeting cell;
    if (cy_terrain_overlap(cy_solids_terrain(all, bounds), figure, &cell) &&
        cell.meeting.depth > deepest->meeting.depth) {
        cy_wedge in = cell.wedge;
        cy_bounds around = {(float)in.left, cy_min((float)in.left_top, (float)in.right_top), (float)in.right,
                            (float)in.bottom};
        *deepest = (wall){cell.meeting, around, bounds};
    }
}

static void offer_fixed(cy_solids* all, uint32_t part, const cy_figure* figure, wall* deepest) {
    cy_broad* broad = &all->broad;
    cy_proxy own = broad->proxies.items[part];
    cy_bounds bounds = cy_figure_bounds(figure);
    uint32_t chosen = 0;
    for (uint32_t i = 0, count = cy_broad_near(broad, bounds, own.mask, 1 << CY_FIXED_SOLIDS); i < count;
         i++) {
        uint32_t number = broad->found[i];
        const cy_solid* other = &all->solids.items[number];
        cy_meeting meeting;
        if (broad->proxies.items[number].mask & own.layer && other->root != all->solids.items[part].root &&
            cy_figures_overlap(figure, &other->figure, &meeting) &&
            (meeting.depth > deepest->meeting.depth ||
             (meeting.depth == deepest->meeting.depth && number < chosen))) {
            *deepest = (wall){meeting, cy_figure_bounds(&other->figure), bounds};
            chosen = number;
        }
    }
}

// Whether it is in a wall when moved by `way`. A sweep sees only cells that it starts less than a skin into,
// so a collider is allowed half of that. A body's moves have a skin of their own.
static bool find_wall(cy_solids* all, uint32_t lead, cy_point way, bool with_fixed, wall* deepest) {
    const cy_solid* solids = all->solids.items;
    double skin = all->strides.items[lead].skin;
    double allowed = skin / 2;
    *deepest = (wall){.meeting.depth = allowed};
    const cy_body* body = solids[lead].body;
    if (body) {
        cy_figure box = cy_figure_of(&(cy_collider){.size = body->size, .offset = {0, -body->size.y / 2}},
                                     &(cy_transform){.position = *cy_solid_place(all, &solids[lead])});
        box = cy_figure_moved(cy_figure_moved(box, solids[lead].moved), way);
        offer_tiles(all, &box, deepest);
        deepest->meeting.depth = deepest->meeting.depth > 2 * skin ? deepest->meeting.depth : allowed;
    }
    CY_EACH_PART(part, all, lead) {
        cy_figure figure = cy_figure_moved(solids[part].figure, way);
        if (solids[part].meets_ground && !cy_solid_is_bodys_own(&solids[part])) {
            offer_tiles(all, &figure, deepest);
        }
        if (with_fixed) {
            offer_fixed(all, part, &figure, deepest);
        }
    }
    return deepest->meeting.depth > allowed;
}

// Out of the deepest wall by the shortest way, a few times. Among many walls that may go round in circles.
static bool nudge_out(cy_solids* all, uint32_t lead, cy_point* way) {
    wall deepest;
    for (int nudges = 0; nudges <= MOST_NUDGES; nudges++) {
        if (!find_wall(all, lead, *way, true, &deepest)) {
            return true;
        }
        *way = cy_point_add(*way, deepest.meeting.normal, -deepest.meeting.depth);
    }
    return false;
}

// How far it is to a clear place along an axis; `limit` or more if that is no nearer.
static double distance_out(cy_solids* all, uint32_t lead, cy_point along, double limit) {
    double distance = 0;
    wall in;
    for (int hops = 0; hops < MOST_HOPS && distance < limit; hops++) {
        if (!find_wall(all, lead, cy_point_scale(along, distance), true, &in)) {
            return distance;
        }
        distance += along.y < 0   ? (double)in.own.bottom - in.bounds.top
                    : along.y > 0 ? (double)in.bounds.bottom - in.own.top
                    : along.x < 0 ? (double)in.own.right - in.bounds.left
                                  : (double)in.bounds.right - in.own.left;
    }
    return INFINITY;
}

// Only a fresh one leaves fixed solids in this way. One that they crush must keep to its side of them.
void cy_solid_eject(cy_solids* all, uint32_t lead) {
    static const cy_point axes[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    cy_stride* stride = &all->strides.items[lead];
    bool is_fresh = all->solids.items[lead].is_fresh;
    cy_point way = {0, 0};
    wall in;
    if (!(is_fresh || stride->is_near_ground) || !find_wall(all, lead, way, is_fresh, &in)) {
        return;
    }
    CY_EACH_LINK(at, all, lead) {
        cy_link* link = &all->links.items[at >> 1];
        cy_meeting meeting;
        if (link->is_tangled && all->strides.items[link->leads[~at & 1]].give == 0 &&
            cy_figures_overlap(&all->solids.items[link->parts[0]].figure,
                               &all->solids.items[link->parts[1]].figure, &meeting)) {
            cy_link_note(link, &meeting);
        }
    }
    double shortest = nudge_out(all, lead, &way) ? sqrt(cy_point_dot(way, way)) : INFINITY;
    for (size_t i = 0; i < CY_COUNT(axes); i++) {
        double distance = distance_out(all, lead, axes[i], shortest);
        if (distance < shortest - stride->skin) {
            shortest = distance;
            way = cy_point_scale(axes[i], distance);
        }
    }
    if (isfinite(shortest)) {
        cy_solid_rebase(all, lead, way);
        cy_solid_stretch(all, lead);
        CY_EACH_LINK(at, all, lead) {
            cy_link_measure(all, &all->links.items[at >> 1]);
        }
    }
    if (isfinite(shortest) && shortest > 2 * stride->skin) {
        all->any_tangled = true;
        CY_EACH_LINK(at, all, lead) {
            all->links.items[at >> 1].is_tangled = true; // it may have come out inside another
        }
    }
}
