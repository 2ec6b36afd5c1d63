// What the map importers and cy_spawn_map agree on.
#ifndef COYOTE_SIM_TILES_MAP_H
#define COYOTE_SIM_TILES_MAP_H

#include <stdio.h>

#include <coyote/map.h>

#define CY_MAP_KIND "map"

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
