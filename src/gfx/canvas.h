// The canvas as the app drives it.
//
//     cy_canvas_begin(canvas, &setup);   cy_canvas_draw_world(canvas);   the game's hooks;
//     cy_canvas_end(canvas);
//
// The back end is used only inside create, destroy, end, read_pixels, restored and cy_shader_prepare.
#ifndef COYOTE_GFX_CANVAS_H
#define COYOTE_GFX_CANVAS_H

#include <coyote/effects.h>
#include <coyote/viewport.h>

#include "base/phrases.h"
#include "gfx/backend.h"

typedef void cy_draw_hook(cy_canvas* canvas, const cy_world* world, float fraction);

// What drives an action, as rich text shows it.
typedef struct cy_prompt {
    char text[64];
    bool is_round;
} cy_prompt;

// The lists are not copied. Each ends at its count or its first NULL.
typedef struct cy_canvas_def {
    cy_backend_def backend;
    const cy_allocator* allocator;
    const cy_log* log;
    cy_files files;                  // for shaders and fonts
    cy_filter filter;                // for sheets and targets that name none; linear by default
    const cy_shader* const* shaders; // those that renderables can name
    size_t shader_count;
    const cy_particles* const* particles;
    size_t particle_count;
    void* owner;               // for cy_canvas_owner
    cy_draw_hook* tiles;       // draws tile layers, before the actors; cy_draw_tilemaps by default
    const cy_phrases* phrases; // may be NULL, and may change between frames
    cy_prompt (*prompt)(void* owner, int player,
                        const char* action); // may be NULL; player -1 is this machine's first
} cy_canvas_def;

// The caller destroys it, while the context is current. NULL for CY_DEVICE_FAILED or CY_OUT_OF_MEMORY.
cy_canvas* cy_canvas_create(const cy_canvas_def* def, cy_error* error);
void cy_canvas_destroy(cy_canvas* canvas); // NULL is ignored

// The game's code has been replaced. Still pictures are painted again.
void cy_canvas_redefine(cy_canvas* canvas, cy_filter filter, cy_draw_hook* tiles);

void* cy_canvas_owner(const cy_canvas* canvas);

typedef struct cy_frame_setup {
    int width, height;     // of the window, in pixels
    float pixel_ratio;     // pixels to a point; 1 by default
    const cy_world* world; // may be NULL, as on an error screen; it must not change until the frame ends
    float fraction;        // of the latest step
    cy_vec2 view_size;     // by default the game's size, or with no world the window's in points
    cy_rect area;          // in points, where the view is fitted; the whole window by default
    bool whole_pixels;     // scales the view by a whole number, where it fits at least once
    bool calm;             // no flicker or shake
    float render_scale;    // of the world's picture, from 0.25 to 1; by default what cy_canvas_pace finds
    cy_color background;   // of the view; black by default
    cy_color bars;         // around it; black by default
    bool pixel_art;
    cy_draw_hook* viewports; // in place of the world's camera
} cy_frame_setup;

void cy_canvas_begin(cy_canvas* canvas, const cy_frame_setup* setup);

// Tile layers, renderables and bursts. It also notes which images the world holds.
void cy_canvas_draw_world(cy_canvas* canvas);

// Frees the images that nothing used in this frame (unless it had no world), and draws. The caller swaps.
void cy_canvas_end(cy_canvas* canvas);

// As cy_canvas_end without drawing: a way to learn which images a frame needs.
void cy_canvas_skip(cy_canvas* canvas);

// Where the view lies in the window, in points. This and cy_canvas_convert hold until the next begin.
cy_rect cy_canvas_view_rect(const cy_canvas* canvas);

// The place in the world under a point of the window, through the viewport that shows there.
cy_vec2 cy_canvas_pointer(const cy_canvas* canvas, cy_vec2 point);

// The frame just ended, before the swap. The caller frees the pixels with the canvas's allocator.
cy_result cy_canvas_read_pixels(cy_canvas* canvas, cy_bitmap* bitmap, cy_error* error);

// The frame just ended, as the software back end keeps it until the next one ends: opaque RGBA, from the top
// row down. It has no pixels with GL, before the first frame, or when there was no memory for them.
cy_bitmap cy_canvas_picture(const cy_canvas* canvas);

// Tells how long a frame took from one swap to the next and how long it should, so that the render scale can
// follow. Without these calls, as for a screenshot, it stays 1.
void cy_canvas_pace(cy_canvas* canvas, float seconds, float wanted_seconds);

// The GL context is gone, or back. In between, frames are built and not drawn. Nothing is loaded again.
void cy_canvas_lost(cy_canvas* canvas);
cy_result cy_canvas_restored(cy_canvas* canvas, cy_error* error);

// The canvas reads no image file. After each frame, the app takes its requests and answers when it can.
typedef struct cy_image_request {
    uint32_t ticket;  // never 0
    const char* path; // valid until the next call on the canvas

    bool all_frames; // for cy_animated_decode
} cy_image_request;

// Gives each request once. False when there is none left.
bool cy_canvas_next_request(cy_canvas* canvas, cy_image_request* request);

// False once a request is cancelled, replaced or answered, so that its work can be dropped.
bool cy_canvas_awaits(const cy_canvas* canvas, uint32_t ticket);

// Answers with pixels from the canvas's allocator, which it takes even if it no longer wants them, or else
// with a failure. The next cy_canvas_next_request logs that, or after CY_FILE_MISSING may ask for an atlas's
// other image. Call it between frames.
void cy_canvas_deliver(cy_canvas* canvas, uint32_t ticket, const cy_bitmap* bitmap, const cy_error* failure);

// The first failure among the images held and the frames that the last frame asked for; or else the first
// shader, font or particle effect that was ever missing; or NULL.
const cy_error* cy_canvas_failure(const cy_canvas* canvas);

// The files that the canvas holds, images, fonts and then shaders, for a watcher. NULL past the last.
const char* cy_canvas_file(const cy_canvas* canvas, size_t index);

// A file changed. An image is requested again and a shader is read again, and the old one stays if that
// fails. Fonts are read afresh. NULL means every file. Gives CY_NOT_FOUND if it holds no such file, and a
// shader's failure.
cy_result cy_canvas_reload(cy_canvas* canvas, const char* path, cy_error* error);

// The world's catalog was reloaded, or the world replaced. Images that are still used are not loaded again.
void cy_canvas_catalog_changed(cy_canvas* canvas);

#endif
