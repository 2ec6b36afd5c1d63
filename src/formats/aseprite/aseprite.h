// Aseprite's own files, by its docs/ase-file-specs.md. Reading checks the whole structure and unpacks no
// pixel.
#ifndef COYOTE_FORMATS_ASEPRITE_ASEPRITE_H
#define COYOTE_FORMATS_ASEPRITE_ASEPRITE_H

#include "base/array.h"
#include "formats/bytes.h"
#include "formats/image/image.h"

enum {
    CY_MAX_ASEPRITE_LAYERS = 4096,
    CY_ASEPRITE_COLORS = 256, // that a pixel can name
    CY_ASEPRITE_BLEND_MODES = 19,
    CY_ASEPRITE_NO_PARENT = -1,
};

// Not followed by a zero.
typedef struct cy_aseprite_text {
    const char* bytes;
    int length;
} cy_aseprite_text;

typedef struct cy_aseprite_layer {
    int parent, depth;
    int blend, opacity;
    uint32_t tileset;
    bool is_shown, is_background, is_group;
} cy_aseprite_layer;

// Pixels or tile numbers, as the file has them.
typedef struct cy_aseprite_block {
    size_t at, size;
    int width, height;
    int item_bytes;
    bool is_packed;
} cy_aseprite_block;

// A linked cel has the block and masks of the one that it names.
typedef struct cy_aseprite_cel {
    int layer;
    int x, y, z, opacity;
    cy_aseprite_block block;
    bool has_tiles;
    uint32_t number_mask, flip_x_mask, flip_y_mask, diagonal_mask;
} cy_aseprite_cel;

typedef struct cy_aseprite_frame {
    int milliseconds;
    size_t first_cel, end_cel; // in the order of their layers
    size_t end_palette;        // of the changes that apply up to this frame
} cy_aseprite_frame;

typedef struct cy_aseprite_palette {
    int chunk_type;
    cy_byte_reader chunk;
} cy_aseprite_palette;

typedef struct cy_aseprite_tileset {
    uint32_t id, count;
    int tile_height;
    cy_aseprite_block block; // the tiles, one below another
    bool has_empty_first;
} cy_aseprite_tileset;

typedef struct cy_aseprite_tag {
    cy_aseprite_text name;
    int from, to, direction, passes;
} cy_aseprite_tag;

// A slice, from one frame on. The keys of a slice are side by side.
typedef struct cy_aseprite_key {
    cy_aseprite_text name;
    int frame;
    int box[4], center[4]; // x, y, width and height; the second from the box's corner
    int pivot[2];
    bool is_first, has_center, has_pivot;
} cy_aseprite_key;

// It points into the file's bytes.
typedef struct cy_aseprite {
    const cy_allocator* allocator;
    const char* file;
    const uint8_t* bytes;
    int width, height;
    int pixel_bytes; // 4 for colour, 2 for grey and 1 for indexed
    int clear_index;
    bool composes_groups;
    CY_ARRAY(cy_aseprite_layer) layers;
    CY_ARRAY(cy_aseprite_frame) frames;
    CY_ARRAY(cy_aseprite_cel) cels;
    CY_ARRAY(cy_aseprite_palette) palettes;
    CY_ARRAY(cy_aseprite_tileset) tilesets;
    CY_ARRAY(cy_aseprite_tag) tags;
    CY_ARRAY(cy_aseprite_key) keys;
} cy_aseprite;

// The caller frees the sprite, whatever the result. CY_IMAGE_INVALID names the byte at fault.
cy_result cy_aseprite_read(const cy_allocator* allocator, const char* file, const void* bytes, size_t size,
                           cy_aseprite* sprite, cy_error* error);
void cy_aseprite_free(cy_aseprite* sprite);

// NULL if the sprite has none with that id.
const cy_aseprite_tileset* cy_aseprite_find_tileset(const cy_aseprite* sprite, uint32_t id);

// Changes the colours that a chunk names. False if it is cut short.
bool cy_aseprite_apply_palette(cy_aseprite_palette palette, uint8_t colors[CY_ASEPRITE_COLORS][4]);

// Draws the first frames, as Aseprite exports them, onto a transparent bitmap that is laid out as a strip.
cy_result cy_aseprite_draw(const cy_aseprite* sprite, int frame_count, const cy_bitmap* strip,
                           cy_error* error);

// Lays one pixel on another, by the number that the file has for a blend mode.
void cy_aseprite_blend(int mode, bool is_grey, uint8_t under[4], const uint8_t over[4], int opacity);

#endif
