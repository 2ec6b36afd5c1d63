// The geometry behind the mover: where the solid layers stop a box that goes along one axis.
//
// A cell is solid from its bottom up to a line, which is level with its top unless it is a slope. A box rests
// on the highest point under it, so on a slope it stands on one corner and the joins need no special case.
#ifndef COYOTE_SIM_TILES_TERRAIN_H
#define COYOTE_SIM_TILES_TERRAIN_H

#include <coyote/mover.h>

#include "sim/tiles/tile_layout.h"

typedef struct cy_terrain_layer {
    cy_actor actor;
    const cy_tileset* tileset;
    const cy_cell* cells; // NULL if only its walls count
    cy_vec2 corner, cell_size;
    int columns, rows;
    bool walled;
} cy_terrain_layer;

// The layers near one move, looked up once.
typedef struct cy_terrain {
    float skin; // an overlap up to this is rounding, and counts as touching
    bool ignores_one_way;
    int count;
    cy_terrain_layer layers[CY_MAX_SOLID_LAYERS + 1]; // one more, to look at a layer that may be too many
} cy_terrain;

// Where an edge of a box ends up. Start with `at` as the goal and the rest zero; each search brings it
// nearer.
typedef struct cy_stop {
    float at;
    cy_hit hit;
    float low, high; // the part of the edge that touches what it hit
} cy_stop;

void cy_terrain_gather(cy_terrain* terrain, const cy_world* world, cy_edges reach);
bool cy_terrain_gather_all(cy_terrain* terrain, const cy_world* world); // false if there are too many

// Offers a face that an edge going toward `hit.side` would meet. The nearest wins, and then the widest.
void cy_stop_offer(cy_stop* stop, const cy_stop* offer, float skin);

// Faces that the box is already past never stop it, so a box inside a solid can leave.
void cy_terrain_sweep_x(const cy_terrain* terrain, cy_edges box, int side, cy_stop* stop);
void cy_terrain_sweep_up(const cy_terrain* terrain, cy_edges box, cy_stop* stop);
void cy_terrain_sweep_down(const cy_terrain* terrain, cy_edges box, cy_stop* stop);

// The highest point of the slopes that the box's feet cut into; no hit if there is none.
cy_stop cy_terrain_ramp(const cy_terrain* terrain, cy_edges box);

bool cy_terrain_is_clear(const cy_terrain* terrain, cy_edges box);

// Feet that begin a step this far below a one-way top still land on it.
#define CY_ONE_WAY_DEPTH 1.0f

#endif
