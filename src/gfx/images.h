// The shared images, and the sheets that hold them.
//
// Nothing counts users from outside. Each frame marks the sheets that the world or the game's draw calls
// want, and its end frees the rest. So what is held follows from the world, also after a restore, and a new
// scene takes its images before the old one's go.
#ifndef COYOTE_GFX_IMAGES_H
#define COYOTE_GFX_IMAGES_H

#include "base/array.h"
#include "gfx/quad.h"
#include "sim/sprites/sheet.h"

typedef struct cy_image {
    char* path; // NULL for pixels that came from the catalog
    cy_color color_key;
    int users;           // pages of held sheets
    cy_texture* texture; // NULL until it is in
    uint32_t ticket;     // of the load under way, or 0
    bool requested;
    cy_error failure; // of the latest load
    struct cy_image* next;
} cy_image;

// A frame, ready to draw. Lengths are in its pixels.
typedef struct cy_cut {
    cy_texture* texture; // NULL until it is worked out
    uint16_t source[4];
    cy_vec2 full;   // the size before trimming
    cy_vec2 trim;   // where the stored part lies in that
    cy_vec2 size;   // of the stored part, upright
    cy_vec2 corner; // its top left, from the pivot
    uint8_t flags;
    uint8_t kind;
    bool nearest;
} cy_cut;

typedef struct cy_held_sheet {
    cy_id id;
    bool wanted; // in this frame
    bool drawn;  // by the game's own calls, in this scene
    CY_ARRAY(cy_cut) cuts;
    const cy_sheet* sheet; // NULL if the catalog has none such
    CY_ARRAY(cy_image*) pages;
    bool trimmed;
    uint64_t fault_frame; // the latest frame that asked for what is not there, or 0
    cy_error fault;
    struct cy_held_sheet* next;
} cy_held_sheet;

enum {
    CY_RECENT_SHEETS = 64
};

typedef struct cy_image_store {
    cy_held_sheet* recent[CY_RECENT_SHEETS]; // by the low bits of the id
    const cy_held_sheet* latest;             // drawn by the game in this frame, and so marked already
    cy_held_sheet* sheets;
    cy_image* images;
    const cy_catalog* catalog;
    bool catalog_changed;
    uint32_t scene_serial;
    uint32_t last_ticket;
    int loads;
    uint32_t revision; // rises with each image that arrives
} cy_image_store;

// The image for a page, with one more user. NULL when there is no memory.
cy_image* cy_image_take(cy_canvas* canvas, const cy_sheet_page* page, cy_color color_key);
void cy_image_let_go(cy_canvas* canvas, cy_image* image);

// Requests the images with that path again, or all for NULL. False if there is none.
bool cy_images_reload(cy_canvas* canvas, const char* path);

// Marks a sheet as wanted in this frame. NULL with no world or no memory.
cy_held_sheet* cy_sheets_want(cy_canvas* canvas, cy_id id);

// NULL while the frame's image is not in, and for a frame that is not there.
const cy_cut* cy_sheets_cut(cy_canvas* canvas, cy_held_sheet* held, int index);

void cy_sheets_begin_frame(cy_canvas* canvas);
void cy_sheets_end_frame(cy_canvas* canvas);
void cy_sheets_image_changed(cy_canvas* canvas, const cy_image* image);
void cy_sheets_free(cy_canvas* canvas);

#endif
