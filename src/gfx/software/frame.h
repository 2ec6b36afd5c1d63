// What the stages of the software back end share.
//
// A pass is the layers that go to one surface in a row. Its quads are placed (outline.c) and sorted into the
// tiles that they touch (bins.c). Then threads take a tile each, leave out what is hidden (hiding.c), and
// paint the rest in a buffer of their own (paint.lanes.c).
#ifndef COYOTE_GFX_SOFTWARE_FRAME_H
#define COYOTE_GFX_SOFTWARE_FRAME_H

#include <stdatomic.h>

#include "gfx/software/shading/shading.h"

enum {
    CY_TILE_WIDTH = 128,
    CY_TILE_HEIGHT = 64,
    CY_TILE_STRIDE = CY_TILE_WIDTH + 2 * CY_MAX_LANES, // a vector may start at any pixel
};

// A shader's `compiled`.
typedef struct cy_software_shader {
    cy_shading* shading;
    atomic_bool has_overrun;
} cy_software_shader;

// A batch, with all that its quads need looked up.
typedef struct cy_ink {
    cy_style style;
    const cy_uniforms* uniforms; // or NULL
    const uint8_t* pixels;       // of the texture, or NULL
    uint32_t version;            // of those
    cy_software_shader* shader;  // or NULL
    float matrix[4];             // the space's axes in the surface's pixels
    cy_vec2 center, offset;
    cy_pixel_box clip;
    cy_vec2 resolution;
    bool is_in_window;
    cy_quad clearing; // what a layer's clearing is drawn as
} cy_ink;

// A quad on the surface.
typedef struct cy_outline {
    const cy_quad* quad;
    const cy_ink* ink;
    cy_vec2 corners[4]; // top left, top right, bottom left and bottom right of the picture
    cy_vec2 low, high;  // the shares of the quad at the first and the last; it may have grown for a soft edge
    cy_pixel_box box;   // around the pixels that it may change
    int solid_top, solid_bottom; // rows of the box that hide what is under them
    bool is_boxed;               // it covers every pixel of the box
    bool is_triangle;            // without the last corner
} cy_outline;

// The part of a quad that is painted in one tile.
typedef struct cy_piece {
    const cy_outline* outline;
    cy_pixel_box box;
} cy_piece;

// Which rows of a frame of a texture are clear and which opaque, counted from its first.
typedef struct cy_frame_rows {
    uint32_t version;
    uint16_t source[4];
    int first_seen, end_seen;
    int first_opaque, end_opaque; // the longest run
} cy_frame_rows;

enum {
    CY_REMEMBERED_FRAMES = 1024
};

typedef struct cy_pass {
    const cy_allocator* allocator;
    const cy_draw_list* list;
    uint32_t* pixels; // of the surface
    int width, height;
    bool is_window;
    int columns, rows; // of tiles
    CY_ARRAY(cy_ink) inks;
    CY_ARRAY(cy_outline) outlines;
    CY_ARRAY(uint32_t) starts; // by tile, and one more: its first place in `binned`
    CY_ARRAY(uint32_t) binned; // places among the outlines
    size_t fullest_bin;
    uint64_t area; // of all the boxes
    cy_frame_rows frames[CY_REMEMBERED_FRAMES];
} cy_pass;

// A thread's own memory.
typedef struct cy_easel {
    uint32_t tile[CY_TILE_HEIGHT * CY_TILE_STRIDE];
    uint32_t shaded[(CY_TILE_HEIGHT + 3) * CY_TILE_STRIDE], discarded[(CY_TILE_HEIGHT + 3) * CY_TILE_STRIDE];
    CY_ARRAY(cy_piece) pieces;
    CY_ARRAY(float) registers;
} cy_easel;

// outline.c. Placing gives false if the quad changes no pixel.
bool cy_outline_place(cy_outline* outline, const cy_ink* ink, const cy_quad* quad);

// The shares of the quad across and down.
void cy_outline_planes(const cy_outline* outline, cy_plane planes[2]);

// For each row of a box, the columns from `lefts` up to `rights` whose middles are inside.
void cy_outline_spans(const cy_outline* outline, cy_pixel_box box, int* lefts, int* rights);

// A shape's form, in pixels.
typedef struct cy_form {
    cy_vec2 extent; // between its sides
    cy_vec2 radii;  // the same halved, but at least half a pixel
    float corner, stroke, blur;
    float slope;    // of a wedge's distance from its long side
    float strength; // below 1 for what is thinner than a pixel
} cy_form;

cy_form cy_form_of(const cy_ink* ink, const cy_quad* quad);

// bins.c. Adding needs room among the outlines. Sorting gives false when there is no memory.
void cy_pass_add(cy_pass* pass, const cy_ink* ink, const cy_quad* quads, size_t count);
bool cy_pass_sort(cy_pass* pass);

// hiding.c. The first sets an outline's solid rows, and takes its clear ones off its box.
void cy_outline_inspect(cy_pass* pass, cy_outline* outline);

// Lists what can be seen of a tile's quads, from the top down. Gives whether they hide all that was there.
bool cy_pass_find_pieces(const cy_pass* pass, int tile, cy_pixel_box box, cy_easel* easel);

CY_LANES_DECLARE(void, cy_paint_tile,
                 (const cy_pass* pass, cy_pixel_box box, bool is_covered, cy_easel* easel));

#endif
