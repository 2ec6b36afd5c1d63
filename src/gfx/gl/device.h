// The GL back end's own state.
#ifndef COYOTE_GFX_GL_DEVICE_H
#define COYOTE_GFX_GL_DEVICE_H

#include "gfx/backend.h"
#include "gfx/gl/functions.h"

enum {
    CY_GL_BUFFERS = 3,

    // A program's variant is its kind of quad, plus any of these.
    CY_GL_MESH = CY_QUAD_KINDS,
    CY_GL_MIXED = 2 * CY_QUAD_KINDS, // with a copy of what lies under it, by a blend mode that GL lacks
    CY_GL_VARIANTS = 4 * CY_QUAD_KINDS,
};

typedef struct cy_program {
    unsigned name;
    int frame_location, params_location;
} cy_program;

// The uniform `cy_frame`, which glsl.c names vector by vector.
typedef struct cy_frame_uniforms {
    float matrix[4];  // the space's axes in the surface's pixels
    float center[2];  // in the space
    float offset[2];  // in pixels
    float to_clip[4]; // scale and offset from pixels
    float texel[2];   // 1 / the texture's size
    float snap;       // whether upright quads go to whole pixels
    float blend;      // counted from CY_BLEND_SCREEN
    float tiling[4];
    float resolution[2];
    float time, motion;
    float stored[4];
} cy_frame_uniforms;

// A shader's `compiled`. A program's name is 0 until that kind of quad is drawn.
typedef struct cy_gl_shader {
    cy_program programs[CY_GL_VARIANTS];
} cy_gl_shader;

// A texture's `kept`.
typedef struct cy_gl_texture {
    unsigned name, framebuffer;
    int filter;
    bool refused; // too large for this GPU, and reported
} cy_gl_texture;

typedef struct cy_gl_device {
    cy_backend backend;
    cy_gl gl;
    const cy_allocator* allocator;
    const cy_log* log;
    bool embedded; // ES or WebGL
    bool offscreen;
    int largest_texture;
    unsigned vertex_array;
    unsigned backdrop; // the texture for that copy, or 0
    unsigned buffers[CY_GL_BUFFERS];
    size_t buffer_sizes[CY_GL_BUFFERS];
    int turn;          // of the buffers
    cy_texture window; // when offscreen
    cy_shader_source plain;
} cy_gl_device;

static inline const cy_gl* cy_gl_of(const cy_gl_device* device) {
#ifdef __EMSCRIPTEN__
    (void)device;
    return &cy_webgl;
#else
    return &device->gl;
#endif
}

// The engine's GLSL. Each stage is compiled as a prelude, the shared part, and its own.
extern const char cy_glsl_shared[], cy_glsl_vertex[], cy_glsl_fragment[];

// The program for a style: the plain one if its shader is broken, and NULL if that is too.
const cy_program* cy_program_for(cy_gl_device* device, const cy_style* style);

cy_result cy_gl_compile(cy_backend* backend, cy_shader_source* shader, cy_error* error);
void cy_gl_drop_shader(cy_backend* backend, cy_shader_source* shader);

// Uploads what the GPU lacks. False for a texture that is too large, or when there is no memory.
bool cy_gl_bind_texture(cy_gl_device* device, cy_texture* texture, int filter);

// Sends what follows into a target, or for NULL into the window.
bool cy_gl_bind_surface(cy_gl_device* device, cy_texture* target);

void cy_gl_drop_texture(cy_backend* backend, cy_texture* texture);

#endif
