// The cells of a terrain's layers, and the part of each that is solid.
#ifndef COYOTE_SIM_TILES_CELLS_H
#define COYOTE_SIM_TILES_CELLS_H

#include "sim/tiles/terrain.h"
#include "sim/tiles/tileset.h"

typedef struct cy_cell_shape {
    cy_tile_collision collision;
    float left, right, bottom;
    float left_top, right_top;
} cy_cell_shape;

static inline float cy_layer_right(const cy_terrain_layer* layer) {
    return layer->corner.x + (float)layer->columns * layer->cell_size.x;
}

// At most an eighth of a cell, so that a game whose tiles are a unit or so tall pulls nothing up through
// them.
static inline float cy_one_way_depth(const cy_terrain_layer* layer) {
    return cy_min(CY_ONE_WAY_DEPTH, layer->cell_size.y / 8);
}

// Clamping comes first, because a float outside an int's range cannot be converted.
static inline int cy_cell_index_at(float offset, float cell_side, int count) {
    return (int)cy_clamp(offset / cell_side + 1, 0, (float)count + 1) - 1;
}

// The cells that hold any point of an area, its edges included.
static inline cy_cell_range cy_cells_under(const cy_terrain_layer* layer, cy_edges area) {
    if (!layer->cells) {
        return (cy_cell_range){0};
    }
    int left = cy_cell_index_at(area.left - layer->corner.x, layer->cell_size.x, layer->columns);
    int right = cy_cell_index_at(area.right - layer->corner.x, layer->cell_size.x, layer->columns);
    int top = cy_cell_index_at(area.top - layer->corner.y, layer->cell_size.y, layer->rows);
    int bottom = cy_cell_index_at(area.bottom - layer->corner.y, layer->cell_size.y, layer->rows);
    return (cy_cell_range){left < 0 ? 0 : left, top < 0 ? 0 : top,
                           right < layer->columns ? right + 1 : layer->columns,
                           bottom < layer->rows ? bottom + 1 : layer->rows};
}

// False for a cell that stops nothing.
static inline bool cy_cell_shape_at(const cy_terrain_layer* layer, int column, int row, cy_cell_shape* out) {
    cy_cell cell = layer->cells[row * layer->columns + column];
    const cy_tile* tile = cy_tile_in(layer->tileset, cell);
    if (tile->collision == CY_TILE_OPEN) {
        return false;
    }
    out->collision = tile->collision;
    out->left = layer->corner.x + (float)column * layer->cell_size.x;
    out->right = layer->corner.x + (float)(column + 1) * layer->cell_size.x;
    out->bottom = layer->corner.y + (float)(row + 1) * layer->cell_size.y;
    out->left_top = layer->corner.y + (float)row * layer->cell_size.y;
    out->right_top = out->left_top;
    if (tile->collision != CY_TILE_SLOPE) {
        return true;
    }
    if (cell & (CY_CELL_FLIP_Y | CY_CELL_FLIP_DIAGONAL)) {
        out->collision = CY_TILE_SOLID;
        return true;
    }
    bool mirrored = cell & CY_CELL_FLIP_X;
    out->left_top += (1 - (mirrored ? tile->right : tile->left)) * layer->cell_size.y;
    out->right_top += (1 - (mirrored ? tile->left : tile->right)) * layer->cell_size.y;
    return true;
}

#endif
