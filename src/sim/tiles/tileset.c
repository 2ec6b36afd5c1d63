// The constant side of tilemaps: tilesets and grids in the catalog.
#include "sim/tiles/tileset.h"

#include <string.h>

#include "sim/access.h"

static const char tileset_kind[] = "tileset";
static const char grid_kind[] = "grid";

static bool is_fraction(float value) {
    return value >= 0 && value <= 1;
}

// What is wrong with a tile, or NULL.
static const char* tile_fault(const cy_tile* tile) {
    if (tile->collision == CY_TILE_SLOPE && !(is_fraction(tile->left) && is_fraction(tile->right))) {
        return "a slope's heights must be from 0 to 1";
    }
    float cost = tile->path_cost;
    if (!(cost == 0 || cost == INFINITY || (cost >= CY_LEAST_PATH_COST && cost <= CY_MOST_PATH_COST))) {
        return "a path cost must be from 0.1 to 100, or infinite";
    }
    if (tile->animation_count < 0 || (tile->animation_count > 0 && !tile->animation)) {
        return "its animation has a count but no frames";
    }
    for (int i = 0; i < tile->animation_count; i++) {
        if (!(tile->animation[i].seconds > 0 && isfinite(tile->animation[i].seconds))) {
            return "each frame's time must be above 0";
        }
    }
    return NULL;
}

static cy_result fail_load(cy_catalog* catalog, cy_result code, const char* kind, const char* name,
                           const char* cause) {
    cy_error error;
    cy_fail(&error, code, "%s \"%s\": %s", kind, name ? name : "", cause);
    return cy_catalog_fail(catalog, &error);
}

static bool copy_tile(cy_catalog* catalog, cy_tile* copy, const cy_tile* tile) {
    *copy = *tile;
    if (tile->animation_count == 0) {
        copy->animation = NULL;
        return true;
    }
    size_t size = (size_t)tile->animation_count * sizeof *tile->animation;
    cy_tile_frame* frames = cy_catalog_alloc(catalog, size);
    if (!frames) {
        return false;
    }
    copy->animation = memcpy(frames, tile->animation, size);
    return true;
}

static cy_vec2 longer_of(cy_vec2 longest, cy_vec2 other) {
    return cy_vec(cy_max(longest.x, fabsf(other.x)), cy_max(longest.y, fabsf(other.y)));
}

cy_result cy_define_tileset(cy_catalog* catalog, const char* name, const cy_tile* tiles, int count) {
    if (!tiles || count < 1 || count > CY_MAX_MAP_CELLS) {
        return fail_load(catalog, CY_MAP_INVALID, tileset_kind, name, "it needs from 1 to 16,777,216 tiles");
    }
    cy_tileset* tileset = cy_catalog_alloc(catalog, sizeof *tileset);
    cy_tile* copies = cy_catalog_alloc(catalog, (size_t)count * sizeof *copies);
    if (!tileset || !copies) {
        return fail_load(catalog, CY_OUT_OF_MEMORY, tileset_kind, name, "no memory");
    }
    for (int i = 1; i < count; i++) {
        const char* fault = tile_fault(&tiles[i]);
        if (fault) {
            cy_error error;
            cy_fail(&error, CY_MAP_INVALID, "tile %d: %s", i, fault);
            return fail_load(catalog, error.code, tileset_kind, name, error.message);
        }
        if (!copy_tile(catalog, &copies[i], &tiles[i])) {
            return fail_load(catalog, CY_OUT_OF_MEMORY, tileset_kind, name, "no memory");
        }
        tileset->largest = longer_of(tileset->largest, tiles[i].size);
        tileset->farthest = longer_of(tileset->farthest, tiles[i].offset);
    }
    tileset->tiles = copies;
    tileset->count = count;
    return cy_catalog_put(catalog, tileset_kind, name, tileset);
}

const cy_tileset* cy_tileset_find(const cy_catalog* catalog, cy_id tileset) {
    return cy_catalog_find(catalog, tileset_kind, tileset);
}

// Whole microseconds add up exactly, so a frame of 0.1 s ends on the step that the designer meant.
static double microseconds(double seconds) {
    return floor(seconds * 1e6 + 0.5);
}

cy_frame cy_tile_frame_at(const cy_tile* tile, double seconds) {
    double loop = 0;
    for (int i = 0; i < tile->animation_count; i++) {
        loop += microseconds(tile->animation[i].seconds);
    }
    if (!(loop > 0)) {
        return tile->frame;
    }
    double left = microseconds(seconds) - floor(microseconds(seconds) / loop) * loop;
    int index = 0;
    while (index + 1 < tile->animation_count && left >= microseconds(tile->animation[index].seconds)) {
        left -= microseconds(tile->animation[index].seconds);
        index++;
    }
    return tile->animation[index].frame;
}

cy_result cy_define_grid(cy_catalog* catalog, const char* name, const cy_cell* cells, int columns, int rows) {
    if (!cells || columns < 1 || rows < 1) {
        return fail_load(catalog, CY_MAP_INVALID, grid_kind, name, "it needs at least one cell");
    }
    if ((int64_t)columns * rows > CY_MAX_MAP_CELLS) {
        return fail_load(catalog, CY_LIMIT_EXCEEDED, grid_kind, name, "more than 16,777,216 cells");
    }
    cy_cell_grid* grid = cy_catalog_alloc(catalog, sizeof *grid);
    if (!grid) {
        return fail_load(catalog, CY_OUT_OF_MEMORY, grid_kind, name, "no memory");
    }
    *grid = (cy_cell_grid){cells, columns, rows};
    return cy_catalog_put(catalog, grid_kind, name, grid);
}

const cy_cell_grid* cy_cell_grid_find(const cy_catalog* catalog, cy_id grid) {
    return cy_catalog_find(catalog, grid_kind, grid);
}
