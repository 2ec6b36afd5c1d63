// What turns a draw list into pixels. src/gfx/gl is the one that there is.
#ifndef COYOTE_GFX_BACKEND_H
#define COYOTE_GFX_BACKEND_H

#include "gfx/canvas.h"
#include "gfx/list.h"

typedef struct cy_backend cy_backend;

// NULL for CY_DEVICE_FAILED or CY_OUT_OF_MEMORY.
cy_backend* cy_backend_create(const cy_canvas_def* def, cy_error* error);

// Drop every texture and shader first.
void cy_backend_destroy(cy_backend* backend);

// The context is gone: dropping and destroying now free memory alone.
void cy_backend_abandon(cy_backend* backend);

// Draws a sorted list, and returns how many draw calls that took.
int cy_backend_draw(cy_backend* backend, const cy_draw_list* list);

// Reads the window's RGBA pixels, from the top row down.
void cy_backend_read(cy_backend* backend, const cy_bitmap* bitmap);

// Compiles a shader for one kind of quad, unless that is done. CY_SHADER_INVALID names the user's line.
cy_result cy_backend_compile(cy_backend* backend, cy_shader_source* shader, cy_quad_kind kind,
                             cy_error* error);

// Frees what the back end made from these. They are made again if they are drawn again.
void cy_backend_drop_texture(cy_backend* backend, cy_texture* texture);
void cy_backend_drop_shader(cy_backend* backend, cy_shader_source* shader);

#endif
