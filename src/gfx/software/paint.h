// What the files that paint a piece share, in the version for one set of lanes.
#ifndef COYOTE_GFX_SOFTWARE_PAINT_H
#define COYOTE_GFX_SOFTWARE_PAINT_H

#include "gfx/software/frame.h"
#include "gfx/software/sampling.h"

// Pixels side by side, which can be read and written a whole vector past the last.
typedef struct cy_row {
    _Alignas(32) uint32_t pixels[CY_TILE_STRIDE];
} cy_row;

// Blends a block onto the tile, after multiplying it by `tint`. It reads whole vectors.
typedef void cy_blender(uint32_t* under, const void* over, ptrdiff_t over_stride, int width, int height,
                        uint32_t tint);

// A piece while it is painted.
typedef struct cy_stroke {
    const cy_outline* outline;
    cy_pixel_box box;
    uint32_t* under; // the tile's pixel at the top left of the box
    cy_blender* blend;
    uint32_t tint;
} cy_stroke;

// blend.lanes.c
cy_blender* CY_LANES_NAME(cy_blender_for)(cy_blend blend, uint32_t tint);

// upright.lanes.c: a picture whose rows and columns lie along the surface's. False for any other.
bool CY_LANES_NAME(cy_paint_copy)(const cy_stroke* stroke);
bool CY_LANES_NAME(cy_paint_upright)(const cy_stroke* stroke, const cy_sampler* sampler,
                                     const cy_plane shares[2]);

// coverage.lanes.c. Each multiplies `count` colours by how much of their pixels is covered, from the pixel
// that the planes count as (x, y) on.
void CY_LANES_NAME(cy_cover_shape)(const cy_form* given, int kind, const cy_plane shares[2], int x, int y,
                                   int count, const uint32_t* colors, uint32_t* covered);
void CY_LANES_NAME(cy_cover_glyph)(const cy_sampler* given, float edge, float sharpness,
                                   const cy_plane shares[2], int x, int y, int count, const uint32_t* colors,
                                   uint32_t* covered);

#endif
