// Where a layer's pictures lie and in which order they are drawn, for every orientation. The view and the
// command-line tool both draw from this. All places are in the layer's own space, from its top left corner.
#ifndef COYOTE_SIM_TILES_TILE_LAYOUT_H
#define COYOTE_SIM_TILES_TILE_LAYOUT_H

#include <coyote/tilemap.h>

// The top left corner of the box around a cell, which may lie outside the layer.
cy_vec2 cy_cell_corner(const cy_tilemap* layer, int column, int row);

// The size of the box around all of the cells.
cy_vec2 cy_layer_extent(const cy_tilemap* layer);

// What a cell's flags do to a picture: it is mirrored, and then turned about its middle.
typedef struct cy_tile_pose {
    bool flip_x, flip_y;
    bool sideways; // a quarter turn, so width and height change places
    float rotation;
} cy_tile_pose;

cy_tile_pose cy_cell_pose(cy_cell cell, cy_orientation orientation);

// A box by its edges, so that neighbours can give the very same number for the edge that they share.
typedef struct cy_edges {
    float left, top, right, bottom;
} cy_edges;

// The box that a tile's picture fills, given its cell's: after a quarter turn, but before a hexagon's turn.
static inline cy_edges cy_tile_box(const cy_tilemap* layer, const cy_tile* tile, cy_edges cell,
                                   bool sideways) {
    cy_vec2 size = tile->size.x > 0 && tile->size.y > 0 ? tile->size : layer->cell_size;
    cy_vec2 excess = cy_vec_sub(sideways ? cy_vec(size.y, size.x) : size, layer->cell_size);
    return (cy_edges){cell.left + tile->offset.x, cell.top - excess.y + tile->offset.y,
                      cell.right + excess.x + tile->offset.x, cell.bottom + tile->offset.y};
}

// Hears of one cell that is not empty and whose tile is in the tileset.
typedef void cy_cell_visitor(void* user, cy_cell cell, cy_edges box);

// Visits, from back to front, the cells whose pictures may reach into `view`. The time taken depends on the
// view and not on the layer.
void cy_visit_cells(const cy_tilemap* layer, const cy_cell* cells, const cy_tileset* tileset, cy_rect view,
                    cy_cell_visitor* visit, void* user);

#endif
