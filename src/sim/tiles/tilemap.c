// Tile layers: making, reading, editing and joining them.
#include <string.h>

#include "base/array.h"
#include "sim/tiles/tileset.h"
#include "sim/world/state.h"

static const float default_cell_side = 16;

static void start_tilemap(cy_world* world, cy_actor self, void* data) {
    cy_tilemap* tilemap = data;
    cy_note_tile_edit(world, self, (cy_cell_range){0, 0, tilemap->columns, tilemap->rows});
    if (!tilemap->tint) {
        tilemap->tint = CY_WHITE;
    }
}

CY_COMPONENT(cy_tilemap, .needs = {&cy_transform_type}, .start = start_tilemap);

static size_t cell_count(const cy_tilemap* tilemap) {
    return (size_t)tilemap->columns * (size_t)tilemap->rows;
}

static bool is_inside(const cy_tilemap* tilemap, int column, int row) {
    return column >= 0 && column < tilemap->columns && row >= 0 && row < tilemap->rows;
}

static bool is_length(float value) {
    return value > 0 && isfinite(value);
}

// Checks a definition, and fills in the layer's size.
static cy_result measure_layer(const cy_world* world, const cy_tilemap_def* def, cy_tilemap* layer) {
    const cy_catalog* catalog = cy_world_catalog(world);
    if (!cy_tileset_find(catalog, layer->tileset)) {
        return cy_refuse(world, CY_NOT_FOUND, "no tileset is named \"%s\"", def->tileset ? def->tileset : "");
    }
    if (layer->grid) {
        const cy_cell_grid* grid = cy_cell_grid_find(catalog, layer->grid);
        if (!grid) {
            return cy_refuse(world, CY_NOT_FOUND, "no grid is named \"%s\"", def->grid);
        }
        layer->columns = grid->columns;
        layer->rows = grid->rows;
    }
    if (layer->cell_size.x == 0 && layer->cell_size.y == 0) {
        layer->cell_size = cy_vec(default_cell_side, default_cell_side);
    }
    if (layer->columns < 1 || layer->rows < 1 || !is_length(layer->cell_size.x) ||
        !is_length(layer->cell_size.y)) {
        return cy_refuse(world, CY_INVALID_ARGUMENT,
                         "a tilemap's columns, rows and cell size must be above 0");
    }
    if ((int64_t)layer->columns * layer->rows > CY_MAX_MAP_CELLS) {
        return cy_refuse(world, CY_LIMIT_EXCEEDED, "a tilemap of %d by %d has more than 16,777,216 cells",
                         layer->columns, layer->rows);
    }
    if ((layer->solid || layer->walled) && layer->layout.orientation != CY_ORTHOGONAL) {
        return cy_refuse(world, CY_UNSUPPORTED, "only an orthogonal tilemap can be solid or walled");
    }
    return CY_OK;
}

// Gives a layer cells of its own, copied from `source` or else empty.
static cy_cell* own_cells(cy_world* world, cy_tilemap* tilemap, const cy_cell* source) {
    cy_cell* cells = cy_buffer_resize(world, &tilemap->cells, uint32_t, cell_count(tilemap));
    if (!cells) {
        return NULL;
    }
    if (source) {
        memcpy(cells, source, cell_count(tilemap) * sizeof *cells);
    }
    return cells;
}

cy_actor cy_spawn_tilemap(cy_world* world, const cy_tilemap_def* def) {
    cy_tilemap layer = {
        .tileset = cy_id_of(def->tileset),
        .columns = def->columns,
        .rows = def->rows,
        .cell_size = def->cell_size,
        .grid = cy_id_of(def->grid),
        .layout = def->layout,
        .solid = def->solid,
        .walled = def->walled,
        .hidden = def->hidden,
        .z = def->z,
        .tint = def->tint,
        .blend = def->blend,
        .parallax = def->parallax,
    };
    if (measure_layer(world, def, &layer)) {
        return 0;
    }
    cy_actor actor = cy_spawn_at(world, def->position);
    cy_tilemap* added = actor ? cy_component_add(world, actor, &cy_tilemap_type, &layer) : NULL;
    if (!added || (!added->grid && !own_cells(world, added, def->cells))) {
        cy_destroy(world, actor);
        return 0;
    }
    return actor;
}

static bool has_own_cells(const cy_world* world, const cy_tilemap* tilemap) {
    return cy_buffer_count(world, tilemap->cells) == cell_count(tilemap);
}

const cy_cell* cy_tilemap_cells(const cy_world* world, const cy_tilemap* tilemap) {
    if (has_own_cells(world, tilemap)) {
        return cy_buffer_items(world, tilemap->cells);
    }
    const cy_cell_grid* grid = cy_cell_grid_find(cy_world_catalog(world), tilemap->grid);
    return grid && grid->columns == tilemap->columns && grid->rows == tilemap->rows ? grid->cells : NULL;
}

cy_cell cy_tilemap_get(const cy_world* world, cy_actor layer, int column, int row) {
    const cy_tilemap* tilemap = cy_get(world, layer, cy_tilemap);
    if (!tilemap || !is_inside(tilemap, column, row)) {
        return 0;
    }
    const cy_cell* cells = cy_tilemap_cells(world, tilemap);
    return cells ? cells[row * tilemap->columns + column] : 0;
}

// A layer that is being edited.
typedef struct edit {
    cy_tilemap* tilemap;
    const cy_tileset* tileset;
    cy_cell* cells;
} edit;

// Readies a layer for putting `cell` at a place. Nothing is copied unless that would succeed.
static cy_result begin_edit(cy_world* world, cy_actor layer, int column, int row, cy_cell cell, edit* out) {
    cy_tilemap* tilemap = cy_get(world, layer, cy_tilemap);
    *out = (edit){.tilemap = tilemap};
    if (!tilemap) {
        return cy_refuse(world, CY_COMPONENT_MISSING, "the actor has no cy_tilemap to edit");
    }
    if (!is_inside(tilemap, column, row)) {
        return cy_refuse(world, CY_INVALID_ARGUMENT, "cell (%d, %d) is outside a tilemap of %d by %d", column,
                         row, tilemap->columns, tilemap->rows);
    }
    out->tileset = cy_tileset_find(cy_world_catalog(world), tilemap->tileset);
    if (!out->tileset || (cell & CY_CELL_TILE) >= (uint32_t)out->tileset->count) {
        return cy_refuse(world, CY_INVALID_ARGUMENT, "the tileset has no tile %u",
                         (unsigned)(cell & CY_CELL_TILE));
    }
    out->cells = has_own_cells(world, tilemap) ? cy_buffer_items(world, tilemap->cells)
                                               : own_cells(world, tilemap, cy_tilemap_cells(world, tilemap));
    return out->cells ? CY_OK : CY_OUT_OF_MEMORY;
}

static const cy_tile* tile_at(const edit* layer, int column, int row) {
    return cy_tile_in(layer->tileset, layer->cells[row * layer->tilemap->columns + column]);
}

static int clamp_index(int index, int count) {
    if (index < 0) {
        return 0;
    }
    return index < count ? index : count - 1;
}

static unsigned neighbours_with(const edit* layer, int column, int row, int terrain) {
    // In the order of the bits from CY_NORTH on.
    static const int8_t steps[][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    unsigned bits = 0;
    for (size_t i = 0; i < CY_COUNT(steps); i++) {
        const cy_tile* neighbour = tile_at(layer, clamp_index(column + steps[i][0], layer->tilemap->columns),
                                           clamp_index(row + steps[i][1], layer->tilemap->rows));
        if (neighbour->terrain == terrain) {
            bits |= 1u << i;
        }
    }
    return bits;
}

static void join_cell(const edit* layer, int column, int row) {
    const cy_tile* present = tile_at(layer, column, row);
    if (present->terrain <= 0 || present->fixed) {
        return;
    }
    unsigned neighbours = neighbours_with(layer, column, row, present->terrain);
    for (int i = 1; i < layer->tileset->count; i++) {
        const cy_tile* tile = &layer->tileset->tiles[i];
        if (tile->terrain == present->terrain && !tile->fixed && !(tile->joined & ~neighbours) &&
            !(tile->apart & neighbours)) {
            layer->cells[row * layer->tilemap->columns + column] = (cy_cell)i;
            return;
        }
    }
}

static void join_range(const edit* layer, cy_cell_range range) {
    for (int row = range.top; row < range.bottom; row++) {
        for (int column = range.left; column < range.right; column++) {
            if (is_inside(layer->tilemap, column, row)) {
                join_cell(layer, column, row);
            }
        }
    }
}

static cy_result put_cell(cy_world* world, cy_actor layer, int column, int row, cy_cell cell, bool join) {
    edit editing;
    cy_result result = begin_edit(world, layer, column, row, cell, &editing);
    if (!editing.cells) {
        return result;
    }
    editing.cells[row * editing.tilemap->columns + column] = cell;
    cy_cell_range around = {column - 1, row - 1, column + 2, row + 2};
    cy_note_tile_edit(world, layer, around);
    if (join) {
        join_range(&editing, around);
    }
    return CY_OK;
}

cy_result cy_tilemap_set(cy_world* world, cy_actor layer, int column, int row, cy_cell cell) {
    return put_cell(world, layer, column, row, cell, false);
}

cy_result cy_tilemap_paint(cy_world* world, cy_actor layer, int column, int row, cy_cell cell) {
    return put_cell(world, layer, column, row, cell, true);
}

cy_result cy_tilemap_join(cy_world* world, cy_actor layer) {
    edit editing;
    cy_result result = begin_edit(world, layer, 0, 0, 0, &editing);
    if (editing.cells) {
        cy_cell_range all = {0, 0, editing.tilemap->columns, editing.tilemap->rows};
        cy_note_tile_edit(world, layer, all);
        join_range(&editing, all);
    }
    return result;
}

// The cells along one axis from `start` for `length`, both measured from the layer's corner.
static void cover(float start, float length, float cell_side, int count, int* first, int* end) {
    float low = floorf(start / cell_side);
    float high = length > 0 ? ceilf((start + length) / cell_side) : low + 1;
    *first = (int)cy_clamp(low, 0, (float)count);
    *end = (int)cy_clamp(high, 0, (float)count);
}

cy_cell_range cy_tilemap_range(const cy_world* world, cy_actor layer, cy_rect area) {
    const cy_tilemap* tilemap = cy_get(world, layer, cy_tilemap);
    cy_cell_range range = {0};
    if (!tilemap) {
        return range;
    }
    cy_vec2 corner = cy_get(world, layer, cy_transform)->position;
    cover(area.x - corner.x, area.width, tilemap->cell_size.x, tilemap->columns, &range.left, &range.right);
    cover(area.y - corner.y, area.height, tilemap->cell_size.y, tilemap->rows, &range.top, &range.bottom);
    return range.left < range.right && range.top < range.bottom ? range : (cy_cell_range){0};
}
