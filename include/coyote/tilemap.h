// Tilemaps: grids of numbered tiles that are drawn, collided with and edited while the game runs.
//
// A tileset is constant data in the catalog that says what each number looks like and what it stops. A
// layer is a component whose cells hold those numbers; its actor's position is its top left corner. Only the
// cells in view are drawn and only those near a body are tested, so a layer's size costs nothing in a frame.
//
//     cy_define_tileset(catalog, "cave", tiles, 3);
//     cy_actor ground = cy_spawn_tilemap(world, &(cy_tilemap_def){
//         .tileset = "cave", .columns = 40, .rows = 23, .cell_size = {16, 16}, .solid = true});
//     cy_tilemap_set(world, ground, 3, 22, ROCK);
#ifndef COYOTE_TILEMAP_H
#define COYOTE_TILEMAP_H

#include <coyote/catalog.h>
#include <coyote/renderable.h>

CY_BEGIN_API

// A tile's place in its tileset, where 0 is always empty, with any of the flags below.
typedef uint32_t cy_cell;

// The diagonal flip swaps x and y, and comes before the others. They turn slopes as well as pictures.
#define CY_CELL_FLIP_X 0x80000000u
#define CY_CELL_FLIP_Y 0x40000000u
#define CY_CELL_FLIP_DIAGONAL 0x20000000u
#define CY_CELL_TURN_120 0x10000000u // on hexagonal layers, where the diagonal flag turns by 60 degrees
#define CY_CELL_TILE 0x0fffffffu     // the bits that are left for the tile

typedef enum cy_tile_collision {
    CY_TILE_OPEN,
    CY_TILE_SOLID,
    CY_TILE_ONE_WAY, // stops only a fall onto its top
    CY_TILE_SLOPE,   // solid below a line; flipped upside down or diagonally, it is solid all over
} cy_tile_collision;

// The eight cells around one, as bits.
enum {
    CY_NORTH = 1,
    CY_EAST = 2,
    CY_SOUTH = 4,
    CY_WEST = 8,
    CY_NORTH_EAST = 16,
    CY_SOUTH_EAST = 32,
    CY_SOUTH_WEST = 64,
    CY_NORTH_WEST = 128,
};

typedef struct cy_tile_frame {
    cy_frame frame;
    float seconds;
} cy_tile_frame;

// The tiles of one tileset may come from any number of sheets.
typedef struct cy_tile {
    cy_color color;                 // with no frame, this fills its collision shape, or else its size
    cy_frame frame;                 // with neither, it is not drawn
    const cy_tile_frame* animation; // shown in a loop in place of `frame`, on the game's time
    int animation_count;
    cy_vec2 size;   // of the picture, whose bottom left corner is the cell's; the cell's size by default
    cy_vec2 offset; // moves the picture
    float fade;     // 1 - alpha of the picture

    cy_tile_collision collision;
    float left, right; // a slope's height at each side, from 0 (the cell's bottom) to 1 (its top)
    int tag;           // for the game, such as "hurts"

    // Tiles with the same `terrain` above 0 join up. cy_tilemap_join gives a cell its terrain's first tile
    // whose `joined` neighbours all have that terrain and whose `apart` ones all do not.
    int terrain;
    uint8_t joined, apart;
    bool fixed; // counts as a neighbour, but is never chosen or replaced, as suits a slope

    float path_cost; // of crossing it, from 0.1 to 100, or INFINITY for never; 0 is as the tile below, or 1
} cy_tile;

typedef struct cy_tileset {
    const cy_tile* tiles;
    int count;
    cy_vec2 largest;  // the greatest `size` of any tile
    cy_vec2 farthest; // the greatest `offset`, either way
} cy_tileset;

// Copies tiles, with their animations, into the catalog; tiles[0] is ignored. A failure also fails the load:
// CY_MAP_INVALID for a slope height outside 0 to 1, a frame time that is not above 0, or a bad path cost.
cy_result cy_define_tileset(cy_catalog* catalog, const char* name, const cy_tile* tiles, int count);

// A tileset by its id. The catalog owns it. NULL for an unknown id.
const cy_tileset* cy_tileset_find(const cy_catalog* catalog, cy_id tileset);

// The picture that a tile shows at a time, such as cy_time's. Never fails.
cy_frame cy_tile_frame_at(const cy_tile* tile, double seconds);

// Defines constant cells, row by row, that layers can start from. They are not copied, and must last as long
// as the catalog. A layer shares them until its first edit, so snapshots and hashes pay nothing for scenery.
// A failure also fails the load: CY_LIMIT_EXCEEDED past CY_MAX_MAP_CELLS.
cy_result cy_define_grid(cy_catalog* catalog, const char* name, const cy_cell* cells, int columns, int rows);

CY_ENUM(cy_orientation, CY_ORTHOGONAL, CY_ISOMETRIC, CY_STAGGERED, CY_HEXAGONAL, CY_OBLIQUE);

// How cells are laid out when drawn. All zeros is a plain grid, the only kind that can be solid.
CY_STRUCT(cy_tile_layout, (cy_orientation, orientation), //
          (bool, stagger_x),                             // columns are shifted, rather than rows
          (bool, stagger_even),                          // the even ones, rather than the odd
          (float, hex_side),                             // the length of a hexagon's flat side
          (bool, leftward), (bool, upward),              // the order of drawing, where pictures overlap
          (bool, repeat_x), (bool, repeat_y), // a plain grid is drawn, but not solid, again without end
          (cy_vec2, skew));                   // of an oblique grid: x for each row, and y for each column

// One layer. Make it with cy_spawn_tilemap; afterwards the fields from `solid` on are the game's to change.
CY_STRUCT(cy_tilemap, (cy_id, tileset), (int, columns), (int, rows), (cy_vec2, cell_size), //
          (cy_id, grid),            // the constant cells that it shows while `cells` is empty
          (cy_buffer, cells),       // read them with cy_tilemap_cells
          (cy_tile_layout, layout), //
          (bool, solid),            // whether its tiles stop bodies and solids; see <coyote/mover.h>
          (bool, walled),           // whether its left and right edges do, at any height
          (bool, hidden),           //
          (int, z),                 //
          (cy_color, tint),         // white by default
          (cy_blend, blend),        //
          (cy_vec2, parallax));     // how far it moves with the camera: 0 is the world, 1 the far sky

typedef struct cy_tilemap_def {
    const char* tileset;
    const char* grid;     // from cy_define_grid, which then gives the columns and rows
    const cy_cell* cells; // or else cells to copy, row by row; all empty by default
    int columns, rows;
    cy_vec2 cell_size; // 16 by 16 by default
    cy_vec2 position;
    cy_tile_layout layout;
    bool solid, walled, hidden;
    int z;
    cy_color tint;
    cy_blend blend;
    cy_vec2 parallax;
} cy_tilemap_def;

// Spawns an actor with a transform and a layer. 0, with nothing left behind, for an unknown tileset or grid,
// a bad size, a solid layer that is not orthogonal, or no memory.
cy_actor cy_spawn_tilemap(cy_world* world, const cy_tilemap_def* def);

// All of a layer's cells, row by row, valid until its next edit or a restore. NULL if a reload has taken
// away or resized the grid that it showed; it then counts as empty.
const cy_cell* cy_tilemap_cells(const cy_world* world, const cy_tilemap* tilemap);

// One cell; 0 outside the layer, or if the actor has none.
cy_cell cy_tilemap_get(const cy_world* world, cy_actor layer, int column, int row);

// Changes one cell. CY_INVALID_ARGUMENT outside the layer or for a tile that the tileset lacks;
// CY_COMPONENT_MISSING if the actor has no layer; CY_OUT_OF_MEMORY if a shared grid cannot be copied.
cy_result cy_tilemap_set(cy_world* world, cy_actor layer, int column, int row, cy_cell cell);

// As cy_tilemap_set, and then joins that cell and the eight around it.
cy_result cy_tilemap_paint(cy_world* world, cy_actor layer, int column, int row, cy_cell cell);

// Chooses each terrain cell's tile from its neighbours. Beyond the layer's edge, the terrain carries on.
// Fails as cy_tilemap_set does.
cy_result cy_tilemap_join(cy_world* world, cy_actor layer);

// Cells from (left, top) up to but not including (right, bottom).
typedef struct cy_cell_range {
    int left, top, right, bottom;
} cy_cell_range;

// The cells of an orthogonal layer that share some area with a rectangle of the world, or that hold a
// rectangle of no size. Empty if there are none, or the actor has no layer.
cy_cell_range cy_tilemap_range(const cy_world* world, cy_actor layer, cy_rect area);

CY_END_API

#endif
