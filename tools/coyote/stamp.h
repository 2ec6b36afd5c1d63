// Drawing pictures without a graphics card, with the rounding and filtering that Tiled has.
#ifndef COYOTE_TOOL_STAMP_H
#define COYOTE_TOOL_STAMP_H

#include "formats/image/image.h"
#include "sim/sprites/sheet.h"
#include "sim/tiles/tile_layout.h"

typedef struct Stamp {
    const cy_bitmap* image; // premultiplied
    cy_sheet_frame frame;   // inside the image, and not turned
    cy_vec2 middle, size;   // before it is turned
    cy_tile_pose pose;
    cy_color tint;
    cy_blend blend;
} Stamp;

// Blends it into a premultiplied bitmap. What falls outside is left out.
void draw_stamp(const cy_bitmap* bitmap, const Stamp* stamp);

void premultiply(const cy_bitmap* bitmap);
void unpremultiply(const cy_bitmap* bitmap);

#endif
