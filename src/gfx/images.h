// The shared images, and the sheets that hold them.
//
// A game never loads or frees an image. Each frame marks the sheets that the world or the game's draw calls
// want, and its end frees the rest. So what is held follows from the world, also after a restore, and a new
// scene takes its images before the old one's go.
#ifndef COYOTE_GFX_IMAGES_H
#define COYOTE_GFX_IMAGES_H

#include "base/array.h"
#include "base/table.h"
#include "gfx/quad.h"
#include "sim/sprites/sheet.h"

typedef struct cy_image {
    char* path; // NULL for pixels that came from the catalog
    cy_color color_key;
    cy_treatment treatment; // with its own copy of the areas
    uint64_t key;
    int users;           // pages of held sheets
    cy_texture* texture; // NULL until it is loaded
    uint32_t ticket;     // of the load under way, or 0
    size_t place;        // in the store's `files`
    cy_error failure;    // of the latest load
    bool failure_is_new; // it has not been logged
} cy_image;

// A frame, ready to draw. Lengths are in its pixels.
typedef struct cy_cut {
    cy_texture* texture; // NULL until it is worked out
    uint16_t source[4];
    cy_vec2 full;        // the size before trimming
    cy_vec2 trim;        // where the stored part lies in that
    cy_vec2 size;        // of the stored part, upright
    cy_vec2 corner;      // its top left, from the pivot
    uint16_t borders[4]; // of a nine-patch: left, top, right and bottom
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
    cy_table sheets_by_id;
    const cy_catalog* catalog;
    bool catalog_changed;
    uint32_t scene_serial;

    CY_ARRAY(cy_image*) files; // the images that come from one
    cy_table images_by_path, images_by_ticket;
    uint32_t last_ticket, last_requested;
    bool has_new_failures;
    bool has_stale_cuts;    // an image was replaced
    uint32_t revision;      // rises with each image that arrives
    cy_canvas_stats totals; // those of its members that count images
} cy_image_store;

// The image for a page, with one more user. NULL when there is no memory.
cy_image* cy_image_take(cy_canvas* canvas, const cy_sheet_page* page, cy_color color_key);
void cy_image_let_go(cy_canvas* canvas, cy_image* image);

// Requests the images with that path again, or all for NULL. False if there is none.
bool cy_images_reload(cy_canvas* canvas, const char* path);

// Marks a sheet as wanted in this frame. NULL with no world or no memory.
cy_held_sheet* cy_sheets_want(cy_canvas* canvas, cy_id id);

// NULL while the frame's image is not loaded, and for a frame that is not there.
const cy_cut* cy_sheets_cut(cy_canvas* canvas, cy_held_sheet* held, int index);

// Moves each page whose file is missing on to its fallback.
void cy_sheets_fall_back(cy_canvas* canvas);

void cy_sheets_begin_frame(cy_canvas* canvas);
void cy_sheets_end_frame(cy_canvas* canvas);
void cy_sheets_free(cy_canvas* canvas);

#endif
