// Painting on an opaque bitmap without a graphics card. What falls outside it is left out.
#ifndef COYOTE_TOOL_PAINT_H
#define COYOTE_TOOL_PAINT_H

#include <coyote/math.h>

#include "formats/image/image.h"

// Blends by the colour's alpha.
void paint_pixel(const cy_bitmap* bitmap, int x, int y, cy_color color);

// Writes one line in the built-in font from a point on its baseline, and returns its width. With no bitmap
// it only measures.
float paint_text(const cy_bitmap* bitmap, cy_vec2 position, float size, cy_color color, const char* text);

#endif
