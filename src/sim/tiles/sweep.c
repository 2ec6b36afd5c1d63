#include "sim/tiles/sweep.h"

#include "sim/tiles/cells.h"

enum {
    FEW_CELLS = 64 // a larger area is taken to hold something, rather than searched twice
};

typedef struct sweep {
    const cy_figure* figure;
    cy_point way, extent;
    bool ignores_one_way;
    cy_cell_meeting* first;
} sweep;

static cy_wedge wedge_of(const cy_cell_shape* shape) {
    return (cy_wedge){shape->left, shape->right, shape->bottom, shape->left_top, shape->right_top};
}

static bool lands_on(const sweep* going, const cy_terrain_layer* layer, const cy_wedge* top,
                     cy_meeting* meeting) {
    double gap = top->left_top - (going->figure->center.y + going->extent.y);
    if (going->ignores_one_way || !(going->way.y > 0) || gap < -cy_one_way_depth(layer)) {
        return false;
    }
    *meeting = (cy_meeting){{0, 1}, 0, gap > 0 ? gap / going->way.y : 0};
    double x = going->figure->center.x + going->way.x * meeting->time;
    return meeting->time <= 1 && x + going->extent.x >= top->left && x - going->extent.x <= top->right;
}

static void try_cell(const sweep* going, const cy_terrain_layer* layer, int column, int row) {
    cy_cell_shape shape;
    if (!cy_cell_shape_at(layer, column, row, &shape)) {
        return;
    }
    cy_wedge wedge = wedge_of(&shape);
    cy_meeting meeting, start;
    bool meets = shape.collision == CY_TILE_ONE_WAY
                     ? lands_on(going, layer, &wedge, &meeting)
                     : cy_wedge_sweep(going->figure, going->way, &wedge, &meeting) &&
                           (meeting.time > 0 || !cy_wedge_overlap(going->figure, &wedge, &start));
    if (meets && meeting.time < going->first->meeting.time) {
        *going->first = (cy_cell_meeting){meeting, wedge, layer->actor, column, row};
    }
}

// When, along one axis, something that reaches `extent` from `start` begins to share the cells of an index.
// With `is_leaving`, when it ceases to. The result is from 0 to 1.
static double time_at(double start, double extent, double way, double side, int index, bool is_leaving) {
    if (way == 0) {
        return is_leaving;
    }
    bool far_edge = (way < 0) != is_leaving;
    double slack = side / 64; // a cell's edges are rounded to floats
    double time = (index * side + (far_edge ? side + extent + slack : -extent - slack) - start) / way;
    return time > 0 ? (time < 1 ? time : 1) : 0;
}

// It takes the rows and their cells in the order met, and stops at those beyond the first hit.
static void sweep_layer(const sweep* going, const cy_terrain_layer* layer, cy_bounds bounds) {
    cy_point way = going->way, extent = going->extent;
    cy_point start = cy_point_add(going->figure->center, cy_point_of(layer->corner), -1);
    cy_cell_range all = cy_cells_under(layer, cy_edges_of_bounds(bounds));
    bool is_short = (all.right - all.left) * (all.bottom - all.top) <= 6;
    for (int i = 0; i < all.bottom - all.top; i++) {
        int row = way.y < 0 ? all.bottom - 1 - i : all.top + i;
        cy_cell_range range = all;
        if (!is_short) {
            double from = time_at(start.y, extent.y, way.y, layer->cell_size.y, row, false);
            double to = time_at(start.y, extent.y, way.y, layer->cell_size.y, row, true);
            if (from > going->first->meeting.time) {
                return;
            }
            cy_figure entering = cy_figure_moved(*going->figure, cy_point_scale(way, from));
            range = cy_cells_under(layer, cy_edges_of_bounds(cy_figure_way_bounds(
                                              &entering, cy_point_scale(way, to - from), 0)));
        }
        for (int j = 0; j < range.right - range.left; j++) {
            int column = way.x < 0 ? range.right - 1 - j : range.left + j;
            if (going->first->layer && time_at(start.x, extent.x, way.x, layer->cell_size.x, column, false) >
                                           going->first->meeting.time) {
                break;
            }
            try_cell(going, layer, column, row);
        }
    }
}

bool cy_terrain_sweep(const cy_terrain* terrain, const cy_figure* figure, cy_point way,
                      cy_cell_meeting* first) {
    *first = (cy_cell_meeting){.meeting.time = INFINITY};
    sweep going = {figure, way, cy_figure_extent(figure), terrain->ignores_one_way, first};
    cy_bounds bounds = cy_figure_way_bounds(figure, way, 0);
    if (cy_point_is_zero(way) || !cy_bounds_are_finite(bounds)) {
        return false;
    }
    for (int i = 0; i < terrain->count; i++) {
        sweep_layer(&going, &terrain->layers[i], bounds);
    }
    return first->layer != 0;
}

bool cy_terrain_overlap(const cy_terrain* terrain, const cy_figure* figure, cy_cell_meeting* deepest) {
    *deepest = (cy_cell_meeting){.meeting.depth = -1};
    cy_edges area = cy_edges_of_bounds(cy_figure_bounds(figure));
    for (const cy_terrain_layer* layer = terrain->layers; layer < terrain->layers + terrain->count; layer++) {
        cy_cell_range range = cy_cells_under(layer, area);
        for (int row = range.top; row < range.bottom; row++) {
            for (int column = range.left; column < range.right; column++) {
                cy_cell_shape shape;
                if (!cy_cell_shape_at(layer, column, row, &shape) || shape.collision == CY_TILE_ONE_WAY) {
                    continue;
                }
                cy_wedge wedge = wedge_of(&shape);
                cy_meeting meeting;
                if (cy_wedge_overlap(figure, &wedge, &meeting) && meeting.depth > deepest->meeting.depth) {
                    *deepest = (cy_cell_meeting){meeting, wedge, layer->actor, column, row};
                }
            }
        }
    }
    return deepest->layer != 0;
}

static inline bool stops_at(const cy_terrain_layer* layer, int column, int row) {
    return cy_tile_in(layer->tileset, layer->cells[row * layer->columns + column])->collision != CY_TILE_OPEN;
}

// Most things are no larger than a cell and well inside the layer, and then four looks do, with no loop.
static bool has_cell_within(const cy_terrain_layer* layer, cy_bounds bounds) {
    cy_edges area = {(bounds.left - layer->corner.x) / layer->cell_size.x,
                     (bounds.top - layer->corner.y) / layer->cell_size.y,
                     (bounds.right - layer->corner.x) / layer->cell_size.x,
                     (bounds.bottom - layer->corner.y) / layer->cell_size.y};
    if (area.left >= 0 && area.top >= 0 && area.right < (float)layer->columns &&
        area.bottom < (float)layer->rows && area.right - area.left <= 1 && area.bottom - area.top <= 1) {
        int left = (int)area.left, top = (int)area.top, right = (int)area.right, bottom = (int)area.bottom;
        return (int)stops_at(layer, left, top) | stops_at(layer, right, top) | stops_at(layer, left, bottom) |
               stops_at(layer, right, bottom);
    }
    cy_cell_range range = cy_cells_under(layer, cy_edges_of_bounds(bounds));
    bool is_near = (range.right - range.left) * (range.bottom - range.top) > FEW_CELLS;
    for (int row = range.top; row < range.bottom && !is_near; row++) {
        for (int column = range.left; column < range.right; column++) {
            is_near |= stops_at(layer, column, row);
        }
    }
    return is_near;
}

bool cy_terrain_is_near(const cy_terrain* terrain, cy_bounds bounds) {
    for (const cy_terrain_layer* layer = terrain->layers; layer < terrain->layers + terrain->count; layer++) {
        if ((layer->walled && (bounds.left < layer->corner.x || bounds.right > cy_layer_right(layer))) ||
            (layer->cells && has_cell_within(layer, bounds))) {
            return true;
        }
    }
    return false;
}
