// Asking what lies on a way: colliders, tiles or both.
#include "sim/contact/query.h"
#include "sim/tiles/sweep.h"

enum {
    CELLS_IN_A_STRETCH = 8
};

typedef struct cast {
    cy_figure start;
    cy_point way;
    cy_actor ignored;
    cy_cell_meeting first; // its layer is whatever was hit
} cast;

static cast cast_of(cy_figure start, cy_vec2 to) {
    return (cast){start, cy_point_add(cy_point_of(to), start.center, -1), .first.meeting.time = INFINITY};
}

static bool is_finite(const cast* going) {
    cy_point extent = cy_figure_extent(&going->start);
    return isfinite(going->way.x + going->way.y + extent.x + extent.y);
}

static void keep_nearest(void* data, cy_actor actor, const cy_figure* figure) {
    cast* going = data;
    cy_meeting meeting;
    if (actor != going->ignored && cy_figures_sweep(&going->start, going->way, figure, &meeting) &&
        (meeting.time < going->first.meeting.time ||
         (meeting.time == going->first.meeting.time && actor < going->first.layer))) {
        meeting.normal = meeting.time > 0 ? meeting.normal : (cy_point){0, 0};
        going->first = (cy_cell_meeting){meeting, .layer = actor};
    }
}

// A long way is searched a stretch at a time, up to the one with the first hit.
static void cast_at_colliders(const cy_world* world, cast* going, uint32_t mask) {
    double length = fabs(going->way.x) + fabs(going->way.y);
    double stretch = CELLS_IN_A_STRETCH * (double)cy_index_cell(world, &cy_collider_index) +
                     2 * cy_figure_reach(&going->start, going->start.axis);
    double most = sqrt(cy_pool_living(world->colliders));
    int count = 1 + (int)(length / stretch < most ? length / stretch : most);
    for (int i = 0; i < count && going->first.meeting.time >= (double)i / count; i++) {
        cy_figure figure = cy_figure_moved(going->start, cy_point_scale(going->way, (double)i / count));
        cy_bounds area = cy_figure_way_bounds(&figure, cy_point_scale(going->way, 1.0 / count), 0);
        cy_visit_colliders(world, area, mask, keep_nearest, going);
    }
}

static bool sweep_or_start_in(const cy_terrain* terrain, const cy_figure* figure, cy_point way,
                              cy_cell_meeting* first) {
    if (cy_terrain_overlap(terrain, figure, first)) {
        first->meeting = (cy_meeting){0};
        return true;
    }
    return cy_terrain_sweep(terrain, figure, way, first);
}

// A ray is a little short at each end, and hits only if it does both when moved a little to the left and to
// the right. So it passes along a surface, and not along a join or between two corners.
static bool ray_meets_tiles(const cy_terrain* terrain, const cast* going, cy_cell_meeting* first) {
    double length = sqrt(cy_point_dot(going->way, going->way));
    cy_point ahead = length > 0 ? cy_point_scale(going->way, 1 / length) : (cy_point){0.6, 0.8};
    cy_point end = cy_point_add(going->start.center, going->way, 1);
    double inset = length > 4 * terrain->skin ? terrain->skin : length / 4;
    double far_inset = inset + (length > 4 * terrain->skin ? (fabs(end.x) + fabs(end.y)) / (1 << 22) : 0);
    for (int side = -1; side <= 1; side += 2) {
        cy_point aside = cy_point_scale((cy_point){-ahead.y, ahead.x}, side * (double)terrain->skin);
        cy_figure point = cy_figure_moved(going->start, cy_point_add(aside, ahead, inset));
        cy_cell_meeting found;
        if (!sweep_or_start_in(terrain, &point, cy_point_add(going->way, ahead, -inset - far_inset),
                               &found)) {
            return false;
        }
        *first = side < 0 || found.meeting.time > first->meeting.time ? found : *first;
    }
    return true;
}

static void cast_at_tiles(const cy_world* world, cast* going, bool ignores_one_way) {
    cy_terrain terrain;
    cy_terrain_gather(&terrain, world,
                      cy_edges_of_bounds(cy_figure_way_bounds(&going->start, going->way, 0)));
    terrain.ignores_one_way = ignores_one_way;
    double skin = cy_figure_skin(&going->start);
    terrain.skin = (float)skin;
    for (int i = 0; i < terrain.count; i++) {
        terrain.skin = cy_max(terrain.skin, terrain.layers[i].cell_size.y / (1 << 16));
    }
    cy_figure core = cy_figure_shrunk(going->start, skin);
    cy_cell_meeting first;
    bool is_ray = !core.is_box && core.radius == 0;
    if (is_ray ? !ray_meets_tiles(&terrain, going, &first)
               : !sweep_or_start_in(&terrain, &core, going->way, &first)) {
        return;
    }
    double closing = cy_point_dot(going->way, first.meeting.normal);
    if (closing > 0) {
        double gap = cy_wedge_gap(&going->start, &first.wedge, first.meeting.normal);
        first.meeting.time = gap > 0 ? (gap < closing ? gap / closing : 1) : 0;
    }
    going->first = first;
}

static cy_ray_hit hit_of(const cast* going, cy_vec2 to) {
    const cy_cell_meeting* first = &going->first;
    if (!first->layer) {
        return (cy_ray_hit){.point = to, .fraction = 1};
    }
    return (cy_ray_hit){
        .actor = first->layer,
        .point = cy_point_rounded(cy_point_add(going->start.center, going->way, first->meeting.time)),
        .normal = cy_point_rounded(cy_point_add((cy_point){0, 0}, first->meeting.normal, -1)),
        .fraction = (float)first->meeting.time,
        .column = first->column,
        .row = first->row,
    };
}

cy_ray_hit cy_query_cast(const cy_world* world, const cy_cast_def* def) {
    cy_figure figure = cy_figure_of(&(cy_collider){.radius = def->radius, .size = def->size},
                                    &(cy_transform){.position = def->from, .rotation = def->rotation});
    bool is_ray = figure.is_box && cy_point_is_zero(figure.half);
    cast going = cast_of(is_ray ? cy_circle_at(def->from, 0) : figure, def->to);
    going.ignored = def->ignored;
    if (is_finite(&going)) {
        if (def->tiles) {
            cast_at_tiles(world, &going, false);
        }
        cast_at_colliders(world, &going, def->mask);
    }
    return hit_of(&going, def->to);
}

cy_ray_hit cy_query_ray(const cy_world* world, cy_vec2 from, cy_vec2 to, uint32_t mask) {
    return cy_query_cast(world, &(cy_cast_def){from, to, .mask = mask});
}

static cy_ray_hit ray_at_tiles(const cy_world* world, cy_vec2 from, cy_vec2 to, bool ignores_one_way) {
    cast going = cast_of(cy_circle_at(from, 0), to);
    if (is_finite(&going)) {
        cast_at_tiles(world, &going, ignores_one_way);
    }
    return hit_of(&going, to);
}

cy_ray_hit cy_query_tiles(const cy_world* world, cy_vec2 from, cy_vec2 to) {
    return ray_at_tiles(world, from, to, false);
}

bool cy_line_of_sight(const cy_world* world, cy_vec2 from, cy_vec2 to) {
    return !ray_at_tiles(world, from, to, true).actor;
}
