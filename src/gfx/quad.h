// What text, tile layers and effects draw with: quads, the brush that they share, and textures.
#ifndef COYOTE_GFX_QUAD_H
#define COYOTE_GFX_QUAD_H

#include <coyote/draw.h>

enum {
    CY_TEXTURE_SLACK = 68 // bytes after the last pixel, so that two vectors and a pixel can be read from any
};

// Pixels that the canvas keeps, uploads when they are drawn, and uploads again after a lost context.
typedef struct cy_texture {
    uint8_t* pixels; // row by row from the top; NULL for one that is only drawn into
    int width, height;
    int channels; // 1, or 4 with premultiplied alpha

    // The rest belongs to the canvas and its back end.
    int stale_top, stale_bottom; // rows written since the back end last looked
    void* kept;                  // what the back end has made of it
    bool released;               // it goes at the end of the frame
    struct cy_texture* next;
} cy_texture;

// With zeroed pixels. NULL when there is no memory. The canvas frees any that are left when it goes.
cy_texture* cy_texture_create(cy_canvas* canvas, int width, int height, int channels);

// Says that rows from `top` up to `bottom` were written. A frame shows a texture as it is at the frame's end.
void cy_texture_touch(cy_texture* texture, int top, int bottom);

// It lasts to the end of the frame, for the quads that use it. NULL is ignored.
void cy_texture_release(cy_canvas* canvas, cy_texture* texture);

typedef enum cy_quad_kind {
    CY_QUAD_IMAGE,
    CY_QUAD_TRIMMED, // an image whose CY_SOFT_ sides fade out as if transparent pixels lay beyond
    CY_QUAD_TILED,   // an image that repeats and scrolls
    CY_QUAD_PADDED,  // a trimmed image at its untrimmed size, for a material to work on
    CY_QUAD_GLYPH,   // a one-channel distance field: 0.5 on the edge, more inside
    CY_QUAD_SHAPE,
    CY_QUAD_FILL, // a colour or gradient, with hard edges
    CY_QUAD_KINDS,
} cy_quad_kind;

// An image quad's flags. The sides are those of the upright picture.
enum {
    CY_TURNED = 1,
    CY_SOFT_LEFT = 2,
    CY_SOFT_TOP = 4,
    CY_SOFT_RIGHT = 8,
    CY_SOFT_BOTTOM = 16,
};

// A parallelogram, as the GPU gets it.
typedef struct cy_quad {
    cy_vec2 origin;       // the picture's top left corner
    cy_vec2 across, down; // from there to its top right and bottom left
    uint16_t source[4];   // left, top, right and bottom in the texture's pixels; a shape's form
    cy_color color;       // not premultiplied; here 0 is transparent
    union {
        uint32_t flags;  // of an image
        cy_color bottom; // of a shape or fill
        float edge;      // of a glyph: the field's value at its outline; lower is bolder
    };
} cy_quad;

// A mesh's triangle takes two records. In the first, `origin`, `across` and `down` are its three corners
// themselves, so that neighbours agree on them exactly. This is the second.
typedef struct cy_mesh_paints {
    cy_vec2 uv[3];
    cy_color colors[4]; // the last is spare
} cy_mesh_paints;

_Static_assert(sizeof(cy_mesh_paints) == sizeof(cy_quad), "both are records of one list");

typedef struct cy_brush {
    cy_quad_kind kind;
    cy_texture* texture;
    bool nearest;
    cy_blend blend;
    const cy_material* material;
    cy_rect stored;    // for a padded image: where its pixels lie, in shares of the quad
    float field_range; // for glyphs: the texture pixels over which the field goes from 0 to 1
    int z;
    float y;      // the order within a z that is sorted by y
    float feet;   // and within one that is sorted by the feet
    bool is_mesh; // of the kind CY_QUAD_PADDED or CY_QUAD_FILL
} cy_brush;

// Room for `count` quads in the current space and clip, all of which the caller fills before its next call
// on the canvas. NULL when there is no memory.
cy_quad* cy_add_quads(cy_canvas* canvas, const cy_brush* brush, size_t count);

// One tile, stretched over a box. Neighbours that give the same number for a shared edge show no seam.
typedef struct cy_tile_quad {
    cy_frame frame;
    float left, top, right, bottom;
    bool flip_x, flip_y;
    bool flip_diagonal; // swaps the picture's x and y within the box, before the other flips
    float rotation;     // about the middle of the box
    cy_color tint;
    int z;
    cy_blend blend;
} cy_tile_quad;

void cy_draw_tile(cy_canvas* canvas, const cy_tile_quad* tile);

// The middle of the current viewport in the world, without any shake.
cy_vec2 cy_canvas_camera(const cy_canvas* canvas);

// Holds a sheet's images for this frame, as the world does for what it has, even if hidden.
void cy_hold_sheet_id(cy_canvas* canvas, cy_id sheet);

// Zeroed memory that the canvas keeps under an address, the same on every call. NULL when there is none.
// `release`, which may be NULL, is called before it is freed with the canvas.
void* cy_canvas_attachment(cy_canvas* canvas, const void* key, size_t size,
                           void (*release)(cy_canvas* canvas, void* data));

const cy_allocator* cy_canvas_allocator(const cy_canvas* canvas);
const cy_log* cy_canvas_log(const cy_canvas* canvas);

// Reads one of the game's assets. The caller frees the bytes with the canvas's allocator.
cy_result cy_canvas_read_file(cy_canvas* canvas, const char* path, cy_bytes* bytes, cy_error* error);

#endif
