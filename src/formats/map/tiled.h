// What the parts of the Tiled importer share.
#ifndef COYOTE_FORMATS_MAP_TILED_H
#define COYOTE_FORMATS_MAP_TILED_H

#include "formats/map/builder.h"

enum {
    CY_MAX_TEMPLATE_DEPTH = 8
};

typedef struct cy_tiled_tileset {
    const char* path; // NULL for an embedded one
    int first, count; // of its tiles, among the map's
    cy_vec2 pivot;    // where an object's position is in its picture, from (0, 0) to (1, 1)
    cy_vec2 offset;   // of its pictures, in their own pixels
    bool keeps_shape; // a picture that is resized keeps its proportions
} cy_tiled_tileset;

// Global tile ids belong to one file. Each stretch of them, from `first_gid` on, means one tileset.
typedef struct cy_gid_range {
    uint32_t first_gid;
    cy_tiled_tileset tileset;
} cy_gid_range;

typedef struct cy_gid_table {
    cy_gid_range* ranges; // rising
    size_t count;
} cy_gid_table;

// An object as Tiled stores it, before its layer and alignment have moved it.
typedef struct cy_tiled_object {
    cy_map_object object;
    cy_tiled_tileset tileset; // of its tile
} cy_tiled_object;

typedef struct cy_tiled_template {
    const char* path;
    bool is_read; // false while its own file is being read
    cy_tiled_object object;
} cy_tiled_template;

typedef struct cy_tiled {
    cy_map_builder* builder;
    cy_tilemap grid;   // the map's own size and layout
    cy_vec2 tile_size; // as it is written, where `grid` may be rounded
    cy_vec2 cut_off;   // from the far edges of its bounds
    bool is_infinite;
    cy_cell_range used; // by the layers of an infinite map
    cy_gid_table gids;
    CY_ARRAY(cy_tiled_tileset) tilesets;
    CY_ARRAY(cy_tiled_template) templates;
    int template_depth;
} cy_tiled;

// A node's properties, followed by those that it inherits.
const cy_property* cy_tiled_properties(cy_node node, const cy_property* inherited);

// Reads a property's type and value. `property` may be NULL.
void cy_tiled_read_value(cy_node node, cy_property* property);

// The members of one of the project's classes, or NULL.
const cy_property* cy_tiled_defaults(cy_map_builder* builder, const char* class_name);

// A list that goes on into those members, in place of its own end from `until`, which may be NULL.
const cy_property* cy_tiled_with_defaults(cy_node place, const cy_property* list, const cy_property* until,
                                          const char* class_name);

// Its class, which some versions of Tiled call its type.
const char* cy_tiled_class(cy_node node, const char* fallback);

// Reads the image of a tileset, tile or layer into the path, colour key and size. False if it has none, and
// after a failure.
bool cy_tiled_image(cy_node node, cy_tile_sheet* image);

// Reads a <tileset> of a map or template, with the file that it may name.
cy_gid_range cy_tiled_tileset_entry(cy_tiled* tiled, cy_node node);

// The stretch that holds a global id's tile, or NULL.
const cy_gid_range* cy_tiled_range_of(cy_gid_table gids, uint32_t gid);

// The cell for a global id of that stretch, with its flags.
static inline cy_cell cy_tiled_cell(const cy_gid_range* range, uint32_t gid) {
    return gid - range->first_gid + (uint32_t)range->tileset.first;
}

// Sets what a tile stops from the shapes that Tiled's collision editor gave it.
void cy_tiled_tile_shapes(cy_tiled* tiled, cy_node group, cy_tile_draft* draft);

// Reads an object, with its template. Its points last as long as the catalog.
cy_tiled_object cy_tiled_read_object(cy_tiled* tiled, cy_node node, cy_gid_table gids);

// These fill in the cells or the objects of a layer.
void cy_tiled_read_cells(cy_tiled* tiled, cy_node node, cy_tilemap_def* layer);
void cy_tiled_read_objects(cy_tiled* tiled, cy_node node, cy_map_layer* layer);

// Whether the data of a layer or chunk is long enough to hold that many global ids, so that a small file
// cannot claim much memory; and then the ids themselves. `format` is the node that names the encoding.
bool cy_tiled_data_may_hold(cy_node format, cy_node data, size_t count);
bool cy_tiled_decode(cy_node format, cy_node data, uint32_t* gids, size_t count);

#endif
