// The engine's drawing of tilemaps, for a game that wants them drawn again elsewhere, as into a target for a
// minimap, or whose own `tiles` hook adds to it.
#ifndef COYOTE_TILE_VIEW_H
#define COYOTE_TILE_VIEW_H

#include <coyote/draw.h>
#include <coyote/tilemap.h>

CY_BEGIN_API

// Draws the cells in view of every enabled layer, and holds the images of their tilesets. A layer's picture
// follows its actor's rotation and scale, though collision does not. Never fails.
void cy_draw_tilemaps(cy_canvas* canvas, const cy_world* world, float fraction);

CY_END_API

#endif
