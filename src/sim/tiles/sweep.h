// Where the solid layers stop a circle or a turned box that goes in any direction.
#ifndef COYOTE_SIM_TILES_SWEEP_H
#define COYOTE_SIM_TILES_SWEEP_H

#include "sim/contact/wedge.h"
#include "sim/tiles/terrain.h"

typedef struct cy_cell_meeting {
    cy_meeting meeting;
    cy_wedge wedge;
    cy_actor layer;
    int column, row;
} cy_cell_meeting;

// The first cell on a way. Cells that the figure starts in are passed over, so that it can leave them.
bool cy_terrain_sweep(const cy_terrain* terrain, const cy_figure* figure, cy_point way,
                      cy_cell_meeting* first);

// The cell that it is deepest in, leaving out one-way tiles.
bool cy_terrain_overlap(const cy_terrain* terrain, const cy_figure* figure, cy_cell_meeting* deepest);

// False if nothing within those bounds could stop anything.
bool cy_terrain_is_near(const cy_terrain* terrain, cy_bounds bounds);

static inline cy_edges cy_edges_of_bounds(cy_bounds bounds) {
    return (cy_edges){bounds.left, bounds.top, bounds.right, bounds.bottom};
}

#endif
