// What tiles and platforms do to a solid's way.
#include "sim/movement/movement.h"
#include "sim/solid/solids.h"

// After so many turns a solid stops where it next hits something, and after a few more it stays where it was.
enum {
    MOST_SLIDES = 3,
    MOST_TURNS = 6,
};

const cy_terrain* cy_solids_terrain(cy_solids* all, cy_bounds reach) {
    if (!all->has_all_terrain) {
        cy_terrain_gather(&all->terrain, all->world, cy_edges_of_bounds(reach));
    }
    return &all->terrain;
}

// The first thing on a way, and how far off it is along its normal.
typedef struct obstacle {
    cy_actor actor;
    cy_point normal;
    double gap, time;
} obstacle;

static void offer(obstacle* first, cy_actor actor, cy_point normal, double gap, cy_point way) {
    double closing = cy_point_dot(way, normal);
    gap = gap > 0 ? gap : 0;
    if (closing > gap && gap / closing < first->time) {
        *first = (obstacle){actor, normal, gap, gap / closing};
    }
}

static void offer_walls(const cy_terrain* terrain, const cy_figure* figure, double skin, cy_point way,
                        obstacle* first) {
    double side = way.x > 0 ? 1 : -1;
    double extent = cy_figure_extent(figure).x;
    for (const cy_terrain_layer* layer = terrain->layers; layer < terrain->layers + terrain->count; layer++) {
        double wall = layer->corner.x + (side > 0 ? (float)layer->columns * layer->cell_size.x : 0);
        double gap = (wall - figure->center.x) * side - extent;
        if (layer->walled && gap >= -2 * extent && way.x * side > gap + skin) {
            offer(first, layer->actor, (cy_point){side, 0}, gap, way);
        }
    }
}

static void offer_platforms(const cy_world* world, const cy_figure* figure, double skin, cy_point way,
                            obstacle* first) {
    cy_point extent = cy_figure_extent(figure);
    cy_nearby nearby = cy_platforms_near(world, cy_edges_of_bounds(cy_figure_way_bounds(figure, way, 0)));
    for (uint32_t i = 0; i < nearby.count; i++) {
        cy_ledge ledge;
        if (!cy_ledge_at(world, cy_nearby_item(nearby, i), CY_PLATFORMS_STILL, &ledge)) {
            continue;
        }
        double gap = ledge.top - figure->center.y - extent.y;
        double x = figure->center.x + (gap > 0 ? way.x * gap / way.y : 0);
        if (gap >= -CY_ONE_WAY_DEPTH && way.y > gap + skin && x + extent.x > ledge.left &&
            x - extent.x < ledge.right) {
            offer(first, ledge.actor, (cy_point){0, 1}, gap, way);
        }
    }
}

static obstacle first_obstacle(cy_solids* all, uint32_t part, cy_point way) {
    const cy_figure* figure = &all->solids.items[part].figure;
    double skin = all->strides.items[part].skin;
    const cy_terrain* terrain =
        all->has_all_terrain ? &all->terrain : cy_solids_terrain(all, cy_figure_way_bounds(figure, way, 0));
    obstacle first = {.time = INFINITY};
    cy_figure core = cy_figure_shrunk(*figure, skin);
    cy_cell_meeting cell;
    if (cy_terrain_sweep(terrain, &core, way, &cell)) {
        offer(&first, cell.layer, cell.meeting.normal, cy_wedge_gap(figure, &cell.wedge, cell.meeting.normal),
              way);
    }
    offer_walls(terrain, figure, skin, way, &first);
    if (way.y > 0 && cy_pool_living(all->world->platforms)) {
        offer_platforms(all->world, figure, skin, way, &first);
    }
    return first;
}

static bool hold_part(cy_solids* all, uint32_t part, cy_point* way, int turn) {
    obstacle first = first_obstacle(all, part, *way);
    if (!first.actor) {
        return false;
    }
    double excess = cy_point_dot(*way, first.normal) - first.gap;
    cy_solid* solid = &all->solids.items[part];
    if (solid->hears_ground && !solid->ground.actor) {
        solid->ground.actor = first.actor;
        solid->ground.normal = cy_point_rounded(first.normal);
        solid->ground.depth = (float)excess;
    }
    *way = turn < MOST_SLIDES ? cy_point_add(*way, first.normal, -excess) : cy_point_scale(*way, first.time);
    return true;
}

// A body that stood on tiles keeps to them when it is pushed along a slope, or stopped short on one.
static bool hold_body(const cy_solids* all, const cy_solid* solid, cy_stride* stride) {
    cy_point start = cy_point_add(cy_point_of(*cy_solid_place(all, solid)), solid->moved, 1);
    cy_point wish = all->is_shoving ? (cy_point){0, 0} : solid->wish;
    bool clings =
        solid->body->grounded && !solid->is_on_floor && stride->cuts < MOST_SLIDES && stride->way.y >= wish.y;
    cy_shift shift = {cy_point_rounded(start), cy_point_rounded(cy_point_add(start, stride->way, 1)),
                      (float)(start.y + wish.y), clings ? 1.01f * (float)fabs(stride->way.x - wish.x) : 0};
    cy_vec2 end = cy_body_trace(all->world, solid->body, &shift);
    stride->way.x = end.x == shift.to.x ? stride->way.x : end.x - start.x;
    stride->way.y = end.y == shift.to.y ? stride->way.y : end.y - start.y;
    return end.x != shift.to.x || end.y != shift.to.y;
}

bool cy_solid_hold_to_ground(cy_solids* all, uint32_t lead) {
    cy_stride* stride = &all->strides.items[lead];
    if (!stride->is_near_ground || cy_point_is_zero(stride->way)) {
        return false;
    }
    const cy_solid* solids = all->solids.items;
    bool is_held = solids[lead].body && hold_body(all, &solids[lead], stride);
    for (int turn = 0; turn < MOST_TURNS; turn++) {
        bool has_turned = false;
        CY_EACH_PART(part, all, lead) {
            has_turned |= solids[part].meets_ground && !cy_solid_is_bodys_own(&solids[part]) &&
                          hold_part(all, part, &stride->way, turn);
        }
        if (!has_turned) {
            return is_held;
        }
        if (solids[lead].body) {
            hold_body(all, &solids[lead], stride);
        }
        is_held = true;
    }
    stride->way = (cy_point){0, 0};
    return true;
}

static cy_point ride_platforms(const cy_world* world, const cy_figure* figure, double skin) {
    cy_point extent = cy_figure_extent(figure);
    cy_point ride = {0, 0};
    double bottom = figure->center.y + extent.y;
    cy_nearby nearby =
        cy_platforms_near(world, cy_edges_of_bounds(cy_figure_way_bounds(figure, ride, 2 * skin)));
    for (uint32_t i = 0; i < nearby.count; i++) {
        cy_ledge ledge;
        if (!cy_ledge_at(world, cy_nearby_item(nearby, i), CY_PLATFORMS_SETTLING, &ledge)) {
            continue;
        }
        double gap = (double)ledge.top - ledge.moved.y - bottom;
        double x = figure->center.x + ledge.moved.x;
        if (gap < -CY_ONE_WAY_DEPTH || x + extent.x <= ledge.left || x - extent.x >= ledge.right) {
            continue;
        }
        if (gap <= 2 * skin && cy_point_is_zero(ride)) {
            ride = cy_point_of(ledge.moved);
        } else if (ledge.moved.y < 0 && ledge.top - bottom < ride.y) {
            ride.y = ledge.top - bottom;
        }
    }
    return ride;
}

// A body's own move has the platform's in it already. Its rise is counted here, where nothing can resist it.
cy_point cy_solid_ride(const cy_solids* all, uint32_t lead) {
    const cy_world* world = all->world;
    const cy_solid* solid = &all->solids.items[lead];
    cy_point ride = {0, 0};
    if (!solid->body) {
        return solid->meets_ground && cy_pool_living(world->platforms)
                   ? ride_platforms(world, &solid->figure, all->strides.items[lead].skin)
                   : ride;
    }
    if (cy_body_carried(world, solid->body, CY_PLATFORMS_SETTLING).y < 0) {
        ride.y = solid->wish.y < 0 ? solid->wish.y : 0;
    } else if (solid->has_weight && !solid->is_fresh && cy_get(world, solid->support, cy_tilemap)) {
        const cy_trail* trail = cy_trail_of(world, CY_TRAIL_SETTLED, cy_slot_of(solid->support));
        ride = cy_way_between(trail ? &trail->from : NULL, cy_position(world, solid->support));
    }
    return ride;
}
