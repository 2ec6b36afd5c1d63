// The Tiled and LDtk importers. What they accept must spawn, and be safe to draw.
#include <coyote/sim.h>

#include "sim/tiles/tile_layout.h"
#include "support.h"

static void load(cy_catalog* catalog) {
    cy_load_map(catalog, &(cy_map_def){.name = "map", .path = "maps/fuzz"});
}

static void check_cell(void* user, cy_cell cell, cy_edges box) {
    const cy_tileset* tileset = user;
    fuzz_require(isfinite(box.left) && isfinite(box.bottom));
    cy_tile_frame_at(&tileset->tiles[cell & CY_CELL_TILE], 1.5);
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    cy_world* world = fuzz_world(load, data, size);
    if (!world) {
        return 0;
    }
    fuzz_require(cy_spawn_map(world, &(cy_map_spawn_def){.map = "map"}) == CY_OK);
    for (cy_cursor each = cy_all(world, cy_tilemap); cy_next(&each);) {
        const cy_tilemap* layer = each.data;
        cy_tileset tileset = *cy_tileset_find(cy_world_catalog(world), layer->tileset);
        cy_visit_cells(layer, cy_tilemap_cells(world, layer), &tileset, (cy_rect){-9, -9, 64, 64}, check_cell,
                       &tileset);
    }
    cy_world_step(world, NULL);
    cy_world_destroy(world);
    return 0;
}
