// Gathers what an importer reads into a cy_map. The first failure is kept, and every call after it is
// harmless, so an importer only has to ask before work that is long or needs sound values.
#ifndef COYOTE_FORMATS_MAP_BUILDER_H
#define COYOTE_FORMATS_MAP_BUILDER_H

#include <coyote/levels.h>

#include "base/array.h"
#include "base/table.h"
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
    const char* name; // of the map, or of all the levels
    cy_error error;
    cy_table classes; // of a Tiled project, by id
    int class_depth;
    CY_ARRAY(cy_map*) levels;    // those that are finished
    CY_ARRAY(uint8_t*) embedded; // pixels, until the load ends

    // Of the map that is being read.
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
    int columns, rows;     // of tiles
    const uint8_t* pixels; // of one inside the map
} cy_tile_sheet;

static inline cy_sheet_page cy_page_of(const cy_tile_sheet* image) {
    return (cy_sheet_page){
        .path = image->path, .pixels = image->pixels, .width = image->width, .height = image->height};
}

// The first reads the size of the image at `path`. The second decodes one, whose pixels count as cells. False
// after a failure.
bool cy_map_measure_image(cy_node place, cy_tile_sheet* image);
bool cy_map_embed_image(cy_node place, const char* base64, cy_tile_sheet* image);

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

// Starts a map, and then files it in the catalog with its tileset and grids. NULL after a failure.
void cy_map_begin(cy_map_builder* builder, const char* name);
cy_map* cy_map_finish(cy_map_builder* builder);

// The same for one of several levels, and then for all of them.
bool cy_map_begin_level(cy_node place, const char* level);
void cy_map_finish_level(cy_map_builder* builder);
const cy_levels* cy_map_finish_levels(cy_map_builder* builder);

typedef struct cy_level_place {
    const char* name;
    const char* world; // the same pointer for those of one world
    cy_rect area;
    int depth;
} cy_level_place;

// Gives a map its neighbours, among places of which `own` is its own.
void cy_map_find_neighbours(cy_map_builder* builder, cy_map* map, const cy_level_place* places, size_t count,
                            size_t own);

// What a property that the engine reads comes to. Tiled makes a new one text, so "true" and "0.5" count. NAN
// for anything else.
double cy_property_meaning(const cy_property* property);

// A JSON value as a property of the kind that it looks like.
void cy_property_from_json(cy_map_builder* builder, cy_json value, cy_property* property);

// Adds a property to the end of a list, whose last `next` is at `*end`. NULL after a failure.
cy_property* cy_property_append(cy_map_builder* builder, const cy_property*** end, const char* name);

// The importers, given the outermost value of their file.
void cy_read_tiled(cy_node root);
void cy_read_tiled_world(cy_node root);
void cy_read_ldtk(cy_node root, bool all_levels);
bool cy_is_tiled_map(cy_node root);

// Reads the classes of the project that the definition may name.
void cy_tiled_read_project(cy_map_builder* builder);

#endif
