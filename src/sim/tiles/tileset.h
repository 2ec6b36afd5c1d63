// What layers and the mover need of the catalog's tilesets and grids.
#ifndef COYOTE_SIM_TILES_TILESET_H
#define COYOTE_SIM_TILES_TILESET_H

#include <coyote/tilemap.h>

#define CY_LEAST_PATH_COST 0.1f
#define CY_MOST_PATH_COST 100.0f

typedef struct cy_cell_grid {
    const cy_cell* cells;
    int columns, rows;
} cy_cell_grid;

// NULL for an unknown id.
const cy_cell_grid* cy_cell_grid_find(const cy_catalog* catalog, cy_id grid);

// A cell's tile. One that the tileset lacks, as it may after a reload, counts as empty.
static inline const cy_tile* cy_tile_in(const cy_tileset* tileset, cy_cell cell) {
    uint32_t index = cell & CY_CELL_TILE;
    return &tileset->tiles[index < (uint32_t)tileset->count ? index : 0];
}

#endif
