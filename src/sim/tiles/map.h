// What the map importers and cy_spawn_map agree on.
#ifndef COYOTE_SIM_TILES_MAP_H
#define COYOTE_SIM_TILES_MAP_H

#include <stdio.h>

#include <coyote/map.h>

#define CY_MAP_KIND "map"
#define CY_LEVELS_KIND "levels"

// Hears of each new actor before any spawner does. `object` is NULL for a layer. False stops the spawning.
typedef bool cy_spawn_hook(cy_world* world, cy_actor actor, const cy_map* map, const cy_map_object* object);

// As cy_spawn_map. `hook` may be NULL.
cy_result cy_spawn_map_with(cy_world* world, const cy_map_spawn_def* def, const cy_map* map,
                            cy_spawn_hook* hook);

typedef struct cy_tile_clip_name {
    char text[16];
} cy_tile_clip_name;

// An animated tile that an object shows has a clip of this name in its sheet.
static inline cy_tile_clip_name cy_tile_clip(cy_cell cell) {
    cy_tile_clip_name name;
    snprintf(name.text, sizeof name.text, "tile %u", (unsigned)(cell & CY_CELL_TILE));
    return name;
}

#endif
