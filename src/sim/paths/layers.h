// How layers of each orientation lie on a chart.
#ifndef COYOTE_SIM_PATHS_LAYERS_H
#define COYOTE_SIM_PATHS_LAYERS_H

#include "sim/paths/chart.h"

typedef struct cy_path_layers {
    cy_chart_key key;
    const cy_tilemap* first;
    cy_vec2 corner;
    const cy_cell* cells[CY_MAX_PATH_LAYERS]; // NULL counts as empty
    const cy_tileset* tilesets[CY_MAX_PATH_LAYERS];
} cy_path_layers;

// False if a layer is gone, or after a refusal.
bool cy_path_layers_find(cy_path_layers* found, const cy_world* world, const cy_actor* layers, cy_vec2 size);

void cy_chart_measure(const cy_chart_key* key, int* width, int* height);
cy_cell_range cy_chart_range(const cy_chart_key* key, cy_cell_range cells); // that holds those cells
void cy_ground_lay(cy_ground* ground, cy_chart* chart, const cy_path_layers* layers, cy_vec2 size,
                   bool four_ways);

static inline bool cy_chart_is_staggered(const cy_chart_key* key) {
    return key->orientation == CY_STAGGERED || key->orientation == CY_HEXAGONAL;
}

// A staggered layer has lines, of which every other is shifted by half a cell. A step along the chart's x
// goes to the next line and half a cell along it, and one along its y to the next line and half a cell back.
// This many rows of the chart come before the first cell's.
static inline int cy_chart_lead(const cy_chart_key* key) {
    return key->stagger_x ? key->rows : key->columns;
}

// The index of the cell at a place on the chart, or -1.
static inline int64_t cy_chart_cell(const cy_chart_key* key, int x, int y) {
    int column = x - 1, row = y - 1;
    if (cy_chart_is_staggered(key)) {
        int line = column + row - cy_chart_lead(key);
        int along =
            (column - row + cy_chart_lead(key) + key->stagger_even - ((line + key->stagger_even) & 1)) / 2;
        column = key->stagger_x ? line : along;
        row = key->stagger_x ? along : line;
    }
    return column >= 0 && column < key->columns && row >= 0 && row < key->rows
               ? (int64_t)row * key->columns + column
               : -1;
}

#endif
