// Gathers what an importer reads into a cy_map. The first failure is kept, and every call after it is
// harmless, so an importer only has to ask before work that is long or needs sound values.
#ifndef COYOTE_FORMATS_MAP_BUILDER_H
#define COYOTE_FORMATS_MAP_BUILDER_H

#include <coyote/map.h>

#include "base/array.h"
#include "formats/map/node.h"
#include "sim/sprites/sheet.h"

enum {
    CY_FARTHEST_PIXEL = 1000000000 // no place or size in a map is beyond this
};

typedef struct cy_tile_draft {
    cy_tile tile;
    cy_map_tile about;
    cy_vec2 picture_size; // in its image
    bool has_clip;
} cy_tile_draft;

struct cy_map_builder {
    cy_catalog* catalog;
    const cy_allocator* allocator; // for what is freed before cy_load_map returns
    const cy_map_def* def;
    cy_error error;
    cy_map map;
    CY_ARRAY(cy_tile_draft) tiles; // the first is the empty one
    CY_ARRAY(cy_map_layer) layers;
    int64_t cell_count;
    int object_count, sheet_count;
};

static inline bool cy_map_ok(const cy_map_builder* builder) {
    return builder->error.code == CY_OK;
}

// Fails with CY_OUT_OF_MEMORY unless `enough`, and returns `enough`.
bool cy_map_had_memory(cy_map_builder* builder, bool enough);

// Zeroed memory and text that last as long as the catalog. They give NULL and "" after a failure.
void* cy_map_alloc(cy_map_builder* builder, size_t count, size_t item_size);
const char* cy_map_text(cy_map_builder* builder, const char* text);
const char* cy_map_number_text(cy_map_builder* builder, int number);

// The path that a file means by `path`, as cy_map_text.
const char* cy_map_path(cy_node place, const char* path);

// These count against CY_MAX_MAP_CELLS and CY_MAX_MAP_OBJECTS. False after a failure.
bool cy_map_claim_cells(cy_node place, int64_t columns, int64_t rows);
bool cy_map_claim_object(cy_node place);

// Adds tiles that show and stop nothing, and gives the first one's number, or 0 after a failure.
int cy_map_add_tiles(cy_node place, int64_t count);

// An image that is cut into tiles.
typedef struct cy_tile_sheet {
    const char* path;
    cy_color color_key;
    int width, height;
    int tile_width, tile_height;
    int margin, spacing;
    int columns, rows; // of tiles
} cy_tile_sheet;

// Defines the sheet and adds its tiles row by row, as cy_map_add_tiles.
int cy_map_cut_tiles(cy_node place, const cy_tile_sheet* image);

// Names and defines a sheet, and gives its id.
cy_id cy_map_add_sheet(cy_map_builder* builder, cy_sheet draft);

// Adds a layer, which is solid if it can be and any of its tiles stops bodies.
void cy_map_add_layer(cy_node place, cy_map_layer layer);

// Adds a layer whose one cell, of the layer's cell size, shows the one tile of an image.
void cy_map_add_image_layer(cy_node place, cy_map_layer layer, cy_sheet_page page, cy_sheet_frame frame,
                            cy_color color_key);

// Lets an object show an animated tile.
void cy_map_add_clip(cy_map_builder* builder, cy_cell cell);

// Sets what a tile stops from its type and properties. With neither, it stays as it is.
void cy_map_apply_rules(cy_node place, cy_tile_draft* draft);

// Files the tileset, grids and map in the catalog. NULL after a failure.
const cy_map* cy_map_finish(cy_map_builder* builder);

// A JSON value as a property of the kind that it looks like.
void cy_property_from_json(cy_map_builder* builder, cy_json value, cy_property* property);

// Adds a property to the end of a list, whose last `next` is at `*end`. NULL after a failure.
cy_property* cy_property_append(cy_map_builder* builder, const cy_property*** end, const char* name);

// The importers, given the outermost value of their file.
void cy_read_tiled(cy_node root);
void cy_read_ldtk(cy_node root);

#endif
