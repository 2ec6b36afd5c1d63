// What the parts of the LDtk importer share.
#ifndef COYOTE_FORMATS_MAP_LDTK_H
#define COYOTE_FORMATS_MAP_LDTK_H

#include "formats/map/builder.h"

typedef struct cy_ldtk_tileset {
    int64_t uid;
    int first, count; // of its tiles, among the map's; none for LDtk's built-in icons
} cy_ldtk_tileset;

// A tile as one place shows it, moved or see-through, and which of the map's tiles that is.
typedef struct cy_ldtk_variant {
    int tile;
    cy_vec2 offset;
    float alpha;
    int number;
} cy_ldtk_variant;

typedef struct cy_ldtk {
    cy_map_builder* builder;
    cy_node project; // every path is relative to this file, even in a level's own
    CY_ARRAY(cy_ldtk_tileset) tilesets;
    cy_ldtk_variant* variants; // a cache, by hash
    cy_table entity_tiles;     // by a hash of the image and the part of it
} cy_ldtk;

enum {
    CY_LDTK_VARIANT_SLOTS = 4096
};

// The definition with that uid in one of the project's lists. It fails at `asker` if there is none.
cy_node cy_ldtk_definition(const cy_ldtk* ldtk, const char* list, cy_node asker, const char* uid_name);

// An array of two numbers, such as "px".
cy_vec2 cy_ldtk_pair(cy_node node, const char* name);

// Adds the layers that show a list of tiles. LDtk stacks tiles in one cell, so there may be several.
void cy_ldtk_add_tiles(cy_ldtk* ldtk, cy_node node, const char* list, cy_vec2 pivot, cy_map_layer layer);

// Reads a level, from the project or from a file of its own, into the builder's map.
void cy_ldtk_read_level(cy_node root, cy_node level);

void cy_ldtk_add_background(const cy_ldtk* ldtk, cy_node level);

// Gives an entity the tile that the editor shows for it, if there is one.
void cy_ldtk_add_entity_tile(cy_ldtk* ldtk, cy_node node, cy_node definition, cy_vec2 pivot,
                             cy_map_object* entity);

// The fields of a level or entity. Its points are cells of `grid`.
const cy_property* cy_ldtk_fields(const cy_ldtk* ldtk, cy_node node, const cy_tilemap_def* grid);

#endif
