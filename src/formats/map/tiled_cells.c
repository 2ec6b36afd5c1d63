// A Tiled tile layer's cells, whole or in the chunks of an infinite map.
#include <string.h>

#include "formats/map/tiled.h"
#include "sim/tiles/tile_layout.h"

enum {
    CHUNK_SIDE = 16, // Tiled measures an infinite map in these, whatever size of chunk it saves
    FARTHEST_CHUNK = 1 << 24,
};

static int width_of(cy_cell_range range) {
    return range.right - range.left;
}

static int height_of(cy_cell_range range) {
    return range.bottom - range.top;
}

static cy_cell_range unite(cy_cell_range a, cy_cell_range b) {
    if (width_of(a) == 0) {
        return b;
    }
    return (cy_cell_range){a.left < b.left ? a.left : b.left, a.top < b.top ? a.top : b.top,
                           a.right > b.right ? a.right : b.right, a.bottom > b.bottom ? a.bottom : b.bottom};
}

static int round_down(int value, int multiple) {
    return value - (value % multiple + multiple) % multiple;
}

// Turns global ids into cells, in place.
static void resolve(const cy_tiled* tiled, cy_node data, cy_cell* cells, cy_cell_range area) {
    size_t width = (size_t)width_of(area);
    cy_gid_range range = {0};
    for (size_t i = 0; i < width * (size_t)height_of(area); i++) {
        uint32_t tile = cells[i] & CY_CELL_TILE;
        if (tile && tile - range.first_gid >= (uint32_t)range.tileset.count) {
            const cy_gid_range* found = cy_tiled_range_of(tiled->gids, tile);
            if (!found) {
                cy_node_fail(data, "data",
                             "column %d, row %d holds the tile %u, which no tileset has; "
                             "if a tileset's image has grown, save that tileset again in Tiled",
                             area.left + (int)(i % width), area.top + (int)(i / width), (unsigned)tile);
                return;
            }
            range = *found;
        }
        cells[i] = tile ? cy_tiled_cell(&range, cells[i]) : 0;
    }
}

static void read_whole(cy_tiled* tiled, cy_node node, cy_node data, cy_tilemap_def* layer) {
    int columns = (int)cy_node_int_or(node, "width", 1, INT32_MAX, tiled->grid.columns);
    int rows = (int)cy_node_int_or(node, "height", 1, INT32_MAX, tiled->grid.rows);
    if (!cy_map_claim_cells(node, columns, rows)) {
        return;
    }
    size_t count = (size_t)columns * (size_t)rows;
    bool is_plausible = count > 0 && cy_tiled_data_may_hold(data, data, count);
    cy_cell* cells = is_plausible ? cy_map_alloc(tiled->builder, count, sizeof *cells) : NULL;
    if (cells && cy_tiled_decode(data, data, cells, count)) {
        resolve(tiled, data, cells, (cy_cell_range){0, 0, columns, rows});
        layer->cells = cells;
        layer->columns = columns;
        layer->rows = rows;
    }
}

static cy_cell_range chunk_area(cy_node chunk) {
    cy_cell_range area = {.left = (int)cy_node_int(chunk, "x", -FARTHEST_CHUNK, FARTHEST_CHUNK)};
    area.top = (int)cy_node_int(chunk, "y", -FARTHEST_CHUNK, FARTHEST_CHUNK);
    area.right = area.left + (int)cy_node_int(chunk, "width", 1, FARTHEST_CHUNK);
    area.bottom = area.top + (int)cy_node_int(chunk, "height", 1, FARTHEST_CHUNK);
    return area;
}

static void copy_chunk(cy_tiled* tiled, const cy_cell* chunk, cy_cell_range area, cy_cell* cells,
                       cy_cell_range whole) {
    for (int row = area.top; row < area.bottom; row++) {
        cy_cell* out = cells + (size_t)(row - whole.top) * (size_t)width_of(whole);
        for (int column = area.left; column < area.right; column++, chunk++) {
            out[column - whole.left] = *chunk;
            if (*chunk) {
                int left = round_down(column, CHUNK_SIDE);
                int top = round_down(row, CHUNK_SIDE);
                tiled->used =
                    unite(tiled->used, (cy_cell_range){left, top, left + CHUNK_SIDE, top + CHUNK_SIDE});
            }
        }
    }
}

static void read_chunk(cy_tiled* tiled, cy_node data, cy_node chunk, cy_cell* cells, cy_cell_range whole) {
    cy_map_builder* builder = tiled->builder;
    cy_cell_range area = chunk_area(chunk);
    size_t count = (size_t)width_of(area) * (size_t)height_of(area);
    cy_cell* scratch = cy_alloc(builder->allocator, count * sizeof *scratch);
    cy_map_had_memory(builder, scratch != NULL);
    if (scratch && cy_tiled_decode(data, chunk, scratch, count)) {
        resolve(tiled, chunk, scratch, area);
        copy_chunk(tiled, scratch, area, cells, whole);
    }
    cy_free(builder->allocator, scratch);
}

// The box around all chunks. It starts on an even cell, so that the same rows stay staggered.
static cy_cell_range measure_chunks(cy_node data) {
    cy_cell_range whole = {0};
    int64_t claimed = 0;
    CY_NODE_EACH(chunk, data, "chunk", "chunks") {
        cy_cell_range area = chunk_area(chunk);
        int64_t count = (int64_t)width_of(area) * height_of(area);
        whole = unite(whole, area);
        claimed += count;
        if (claimed > CY_MAX_MAP_CELLS) {
            cy_node_fail_as(chunk, NULL, CY_LIMIT_EXCEEDED,
                            "the layer's chunks have more than 16,777,216 cells");
        } else if (claimed > (int64_t)width_of(whole) * height_of(whole)) {
            cy_node_fail(chunk, NULL, "the layer's chunks overlap");
        } else {
            cy_tiled_data_may_hold(data, chunk, (size_t)count);
        }
    }
    whole.left = round_down(whole.left, 2);
    whole.top = round_down(whole.top, 2);
    return whole;
}

static cy_cell_range read_chunks(cy_tiled* tiled, cy_node data, cy_tilemap_def* layer) {
    cy_cell_range whole = measure_chunks(data);
    if (width_of(whole) == 0 || !cy_map_claim_cells(data, width_of(whole), height_of(whole))) {
        return whole;
    }
    layer->columns = width_of(whole);
    layer->rows = height_of(whole);
    cy_cell* cells =
        cy_map_alloc(tiled->builder, (size_t)layer->columns * (size_t)layer->rows, sizeof *cells);
    CY_NODE_EACH(chunk, data, "chunk", "chunks") {
        read_chunk(tiled, data, chunk, cells, whole);
    }
    layer->cells = cells;
    return whole;
}

void cy_tiled_read_cells(cy_tiled* tiled, cy_node node, cy_tilemap_def* layer) {
    cy_node data = node.file->is_xml ? cy_node_child(node, "data") : node;
    cy_cell_range area = {0};
    if (tiled->is_infinite || cy_node_exists(cy_node_first(data, "chunk", "chunks"))) {
        area = read_chunks(tiled, data, layer);
    } else if (cy_node_exists(data)) {
        read_whole(tiled, node, data, layer);
    }
    if (!layer->cells || !cy_node_ok(node)) {
        return;
    }
    cy_tilemap own = tiled->grid;
    own.rows = layer->rows;
    cy_vec2 shift = cy_vec_sub(cy_cell_corner(&tiled->grid, area.left, area.top), cy_cell_corner(&own, 0, 0));
    layer->position = cy_vec_add(layer->position, shift);
}
