// A level: the constant plan from which an area is built afresh on each entry. docs/levels.md has the format.
//
//     . or space  empty          B  brick            g  slime         [ ]  the two sides of a pipe
//     #  ground                  ?  coin block       n  snail         { }  the mouth of one that leads on
//     =  floating stone          M  power block      f  flyer         v    a plant, above a pipe's mouth
//     -  one-way ledge           S  star block       K  the boss      H    a ferry, going 5 tiles right
//     ^  spikes                  o  coin             p  start         L    a lift, going 4 tiles up
//     ~  lava                    t  torch            F  flag
//     / \  steep slopes          1 2  a gentle slope up to the right       3 4  and down again
#ifndef PLATFORMER_LEVEL_H
#define PLATFORMER_LEVEL_H

#include <coyote/sim.h>

#include "units.h"

// What an area's cells hold.
typedef enum Tile {
    TILE_EMPTY,
    TILE_GROUND_BURIED, // ground picks one of these five from its neighbours
    TILE_GROUND_MIDDLE,
    TILE_GROUND_LEFT,
    TILE_GROUND_RIGHT,
    TILE_GROUND_SINGLE,
    TILE_SLOPE_UP, // "up" rises to the right
    TILE_SLOPE_DOWN,
    TILE_GENTLE_UP_LOW,
    TILE_GENTLE_UP_HIGH,
    TILE_GENTLE_DOWN_HIGH,
    TILE_GENTLE_DOWN_LOW,
    TILE_STONE,
    TILE_LEDGE,
    TILE_BRICK,
    TILE_COIN_BLOCK,
    TILE_POWER_BLOCK,
    TILE_STAR_BLOCK,
    TILE_SPENT_BLOCK,
    TILE_PIPE,   // solid; the level's `pipes` say where each whole one is
    TILE_LAVA,   // likewise its `pools`
    TILE_SPIKES, // they fill the lower half of the cell
    TILE_COIN,
    TILE_COUNT,
} Tile;

typedef enum Theme {
    THEME_GRASSLAND,
    THEME_CAVE,
    THEME_CASTLE,
} Theme;

typedef struct Pipe {
    cy_rect box; // 2 tiles wide, and usually 2 tall
    bool leads_on;
} Pipe;

// A symbol that becomes an actor.
typedef struct Spawn {
    char symbol;
    cy_vec2 feet; // the middle of its cell's bottom edge; for a plant, of its pipe's mouth
} Spawn;

typedef struct Level {
    Theme theme;
    int columns, rows;
    const cy_cell* cells; // Tiles, row by row
    cy_vec2 start;        // of the player's feet
    bool starts_on_pipe;
    const Spawn* spawns;
    const Pipe* pipes;
    const cy_rect* pools;   // of lava
    const cy_vec2* torches; // the middle of each one's cell
    int spawn_count, pipe_count, pool_count, torch_count;
} Level;

enum {
    MAX_LEVEL_COLUMNS = 4096,
    MAX_LEVEL_CELLS = 1 << 20,
};

static inline float level_height(const Level* level) {
    return (float)level->rows * TILE;
}

static inline bool is_tall(const Level* level) {
    return level->rows > VIEW_ROWS;
}

// A level as bare symbols, which is what a text file or an editor's map comes down to.
typedef struct LevelPlan {
    const char* file; // for messages
    Theme theme;
    int columns, rows;   // fewer than VIEW_ROWS rows get sky on top
    const char* symbols; // row by row, with nothing between rows
    int first_line;      // what messages call the top row; 1 by default
} LevelPlan;

// Refuses a plan that is too large at `line`, before a reader takes memory for it.
cy_result check_plan_size(const LevelPlan* plan, int line, cy_error* error);

// Each gives a level that the catalog owns, or fails the load and gives NULL.
const Level* level_from_plan(cy_catalog* catalog, const LevelPlan* plan);
const Level* level_from_text_file(cy_catalog* catalog, const char* path);

#endif
