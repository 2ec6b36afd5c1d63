// What turns a draw list into pixels: src/gfx/gl or src/gfx/software. Each is reached only through its
// `open`, so a program holds only those that it names.
#ifndef COYOTE_GFX_BACKEND_H
#define COYOTE_GFX_BACKEND_H

#include "base/error.h"
#include "base/lane_sets.h"
#include "base/parallel.h"
#include "formats/image/image.h"
#include "gfx/list.h"

typedef struct cy_backend cy_backend;
typedef struct cy_backend_def cy_backend_def;

// NULL for CY_DEVICE_FAILED or CY_OUT_OF_MEMORY.
typedef cy_backend* cy_backend_open(const cy_backend_def* def, const cy_allocator* allocator,
                                    const cy_log* log, cy_error* error);

cy_backend_open cy_open_gl, cy_open_software;

struct cy_backend_def {
    cy_backend_open* open; // with NULL, frames are built and images held, but none is drawn

    // For GL. `load_gl` finds a function of the current context: OpenGL 3.3 core, ES 3.0 or WebGL 2. In a
    // browser they are linked directly and it is never called.
    void* (*load_gl)(const char* name);
    bool offscreen; // draws into a buffer of its own, of each frame's size, and not into the window

    // For software. Neither changes the picture.
    cy_parallel parallel; // must outlive the canvas
    cy_lane_set lanes;
};

// The first member of each back end's own state.
struct cy_backend {
    // Draws a sorted list, and returns how many draw calls that took.
    int (*draw)(cy_backend* backend, const cy_draw_list* list);

    // Copies the window's RGBA pixels, from the top row down.
    void (*read)(cy_backend* backend, const cy_bitmap* bitmap);

    // Compiles a shader before it is drawn. CY_SHADER_INVALID names the user's line.
    cy_result (*compile)(cy_backend* backend, cy_shader_source* shader, cy_error* error);

    // These free what the back end made from a texture or shader. It is made again if it is drawn again.
    void (*drop_texture)(cy_backend* backend, cy_texture* texture);
    void (*drop_shader)(cy_backend* backend, cy_shader_source* shader);

    // Drop every texture and shader first.
    void (*destroy)(cy_backend* backend);

    bool lost;         // set by the canvas when the device is gone: the last three then free memory alone
    cy_bitmap picture; // the last frame, where the back end draws into memory
    cy_error first_failure; // of a shader that it was to draw with
};

// Logs why a shader cannot be drawn with, which is then left out.
static inline void cy_backend_break_shader(cy_backend* backend, const cy_log* log, cy_shader_source* shader,
                                           const cy_error* error) {
    shader->broken = true;
    cy_print_failure(log, error);
    backend->first_failure = backend->first_failure.code ? backend->first_failure : *error;
}

#endif
