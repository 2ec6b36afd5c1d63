// Maps that were drawn in Tiled or LDtk. Both editors' files become the same constant data in the catalog.
//
//     cy_load_map(catalog, &(cy_map_def){.name = "cave", .path = "cave.tmx"});  // in the `load` hook
//     cy_spawn_map(world, &(cy_map_spawn_def){.map = "cave", .spawners = {{"bat", make_bat}}});
//
// A map's units are the editor's pixels. The catalog owns everything here, and no text is NULL unless a
// comment says so. docs/maps.md lists what is read and how tiles come to be solid.
#ifndef COYOTE_MAP_H
#define COYOTE_MAP_H

#include <coyote/tilemap.h>

CY_BEGIN_API

enum {
    CY_MAX_MAP_TILES = 262144, // in all of a map's tilesets
    CY_MAX_MAP_OBJECTS = 1048576,
    CY_MAX_MAP_LAYERS = 4096, // and as many tilesets, and as many templates
    CY_MAX_TILE_RULES = 32,
    CY_MAX_SPAWNERS = 64,
};

typedef enum cy_property_kind {
    CY_PROPERTY_NONE,   // an LDtk field that was left empty
    CY_PROPERTY_BOOL,   // `number` is 0 or 1
    CY_PROPERTY_INT,    // `number`
    CY_PROPERTY_FLOAT,  // `number`
    CY_PROPERTY_TEXT,   // `text`; an enum's value is text too
    CY_PROPERTY_COLOR,  // `color`
    CY_PROPERTY_FILE,   // `text` is a path among the game's assets
    CY_PROPERTY_OBJECT, // `text` is the id of an object
    CY_PROPERTY_POINT,  // `point` is a place in the map
    CY_PROPERTY_LIST,   // `members` are those of a class or an array
} cy_property_kind;

// One of a list of custom properties or fields. The list goes on into those that its owner inherits from a
// template, tile or group, so the first with a name is the one that counts.
typedef struct cy_property {
    const char* name;
    cy_property_kind kind;
    double number;
    const char* text;
    cy_color color;
    cy_vec2 point;
    const struct cy_property* members;
    const struct cy_property* next; // NULL after the last
} cy_property;

// The first of a list with that name, or NULL. The list may be NULL.
const cy_property* cy_property_find(const cy_property* list, const char* name);

// A property's number (of a bool, int or float) or text (of a text, file or object), or else `fallback`.
double cy_property_number(const cy_property* list, const char* name, double fallback);
const char* cy_property_text(const cy_property* list, const char* name, const char* fallback);

typedef enum cy_object_shape {
    CY_OBJECT_RECTANGLE, // as every LDtk entity is
    CY_OBJECT_ELLIPSE,
    CY_OBJECT_POINT,
    CY_OBJECT_POLYGON,
    CY_OBJECT_POLYLINE,
    CY_OBJECT_TEXT,
    CY_OBJECT_TILE,
    CY_OBJECT_CAPSULE,
} cy_object_shape;

// A Tiled object or an LDtk entity.
typedef struct cy_map_object {
    const char* id;
    const char* name;
    const char* type; // Tiled's class, or the entity's identifier
    cy_object_shape shape;
    cy_vec2 position; // its middle, with the layer's offset; for a polygon or polyline, its origin
    cy_vec2 size;
    float rotation;        // about `position`
    const cy_vec2* points; // from `position`, before the rotation
    int point_count;
    cy_cell tile; // what a tile object or an entity shows
    const char* text;
    bool hidden;
    const cy_property* properties;
    cy_rect tile_box;        // where its tile is drawn, from `position`
    float fade;              // 1 - its opacity
    const char* const* tags; // of an LDtk entity
    int tag_count;
    bool tile_repeats; // over `tile_box`, in place of being stretched
} cy_map_object;

// Whether an LDtk entity has a tag, of any case.
bool cy_map_object_has_tag(const cy_map_object* object, const char* tag);

typedef enum cy_map_layer_kind {
    CY_LAYER_TILES,
    CY_LAYER_VALUES, // an LDtk IntGrid; each tile's `tag` is its value
    CY_LAYER_IMAGE,  // cells that are the picture, or none
    CY_LAYER_OBJECTS,
} cy_map_layer_kind;

// Groups are flattened: each layer has their offset, opacity, tint and parallax worked in.
typedef struct cy_map_layer {
    const char* name;
    const char* type;
    cy_map_layer_kind kind;
    cy_vec2 offset;         // as the editor has it; positions here include it already
    cy_tilemap_def tilemap; // `cells` is NULL where it has none; `z` counts the editor's layers from the back
    const cy_map_object* objects; // in the order drawn
    int object_count;
    const cy_property* properties;
    float scale; // of its tilemap about that's corner: 1, but for LDtk's parallax scaling
} cy_map_layer;

// What the editor says of a tile, beyond its cy_tile.
typedef struct cy_map_tile {
    const char* type; // Tiled's class, an IntGrid value's name (or else its number) or an LDtk enum tag
    const cy_property* properties;
} cy_map_tile;

// A level that touches another, or lies over it or at the next depth.
typedef struct cy_neighbour {
    const char* level;
    int side; // one of CY_NORTH to CY_NORTH_WEST, or 0 where they overlap
    int depth;
} cy_neighbour;

typedef struct cy_map {
    const char* name; // also of its tileset; see cy_tileset_find
    cy_rect bounds;   // around its cells; (0, 0) is the editor's origin
    cy_vec2 cell_size;
    int columns, rows; // as the editor has them; the cells of an infinite map may lie anywhere
    bool infinite;
    cy_tile_layout layout;
    cy_color background;        // 0 for none
    cy_vec2 parallax_origin;    // with the camera here, all layers lie as in the editor
    const cy_map_layer* layers; // from back to front
    int layer_count;
    const cy_map_tile* tiles; // by `cell & CY_CELL_TILE`
    int tile_count;
    const cy_property* properties;

    // Of a level of an LDtk project or a Tiled world; see <coyote/levels.h>.
    const char* level;
    cy_vec2 world_position;
    const char* const* levels; // the names of all of an LDtk project's
    int level_count;
    int depth; // LDtk's, for levels that lie over each other
    const cy_neighbour* neighbours;
    int neighbour_count;
} cy_map;

// What tiles of one type stop. It comes before the built-in types, and after a tile's own properties.
typedef struct cy_tile_rule {
    const char* type; // of any case
    cy_tile_collision collision;
    float left, right; // of a slope
    int tag;           // 0 leaves the tile's own
} cy_tile_rule;

typedef struct cy_map_def {
    const char* name;  // the path by default
    const char* path;  // TMX, Tiled's JSON or an LDtk project, told apart by content
    const char* level; // of an LDtk project; its first by default
    cy_tile_rule rules[CY_MAX_TILE_RULES];
    const char* project; // a .tiled-project file, whose classes give their defaults to what has them
} cy_map_def;

// Reads a map with its tilesets, templates and level file, and defines its sheets, tileset and grids. Images
// load later, as any sheet's do. On a failure it gives NULL and fails the load, naming the file and place:
// CY_FILE_MISSING, CY_SYNTAX, CY_MAP_INVALID, CY_LIMIT_EXCEEDED, CY_NOT_FOUND for an unknown level, or
// CY_UNSUPPORTED for zstd in a build without it.
const cy_map* cy_load_map(cy_catalog* catalog, const cy_map_def* def);

// The map that was loaded under that name, or NULL.
const cy_map* cy_map_find(const cy_catalog* catalog, const char* name);

// The first object with that id or name, or NULL.
const cy_map_object* cy_map_object_find(const cy_map* map, const char* id_or_name);

// Turns objects of one type into the game's actors. `actor` is new, with a transform at the object and, for a
// tile object, its picture. A renderable that `spawn` adds with no z gets that of the object's layer.
typedef struct cy_spawner {
    const char* type; // of any case; an object with no type goes by its name, and "*" takes any
    void (*spawn)(cy_world* world, cy_actor actor, const cy_map_object* object);
} cy_spawner;

typedef struct cy_map_spawn_def {
    const char* map;
    cy_vec2 position;                     // of the map's origin
    int z;                                // of its hindmost layer; each further one has one more
    cy_spawner spawners[CY_MAX_SPAWNERS]; // the first that fits is used
    bool shows_entities;                  // an LDtk entity that gets no picture from a spawner shows its tile
} cy_map_spawn_def;

// Spawns a tilemap for each layer that has cells, and an actor for each object that has a spawner or shows a
// tile. CY_NOT_FOUND for an unknown map. If an actor is refused, it stops there with that refusal's code.
cy_result cy_spawn_map(cy_world* world, const cy_map_spawn_def* def);

// The tilemap that was spawned from a map's first layer of that name, or 0.
cy_actor cy_map_layer_actor(const cy_world* world, const char* map, const char* layer);

CY_END_API

#endif
