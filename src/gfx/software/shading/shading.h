// Shaders on the processor. A shader's GLSL is compiled once, for every kind of quad, into a program that
// works on many pixels at a time. The back end asks for a block of a quad's pixels and then blends them.
#ifndef COYOTE_GFX_SOFTWARE_SHADING_SHADING_H
#define COYOTE_GFX_SOFTWARE_SHADING_SHADING_H

#include "base/lane_sets.h"
#include "gfx/list.h"

enum {
    CY_SHADING_SCRATCH_BYTES = 1 << 20 // of which a usual shader touches 20 KB
};

// It does not change once compiled, so threads may share it.
typedef struct cy_shading cy_shading;

// A value over the surface. At a pixel it is (start + per_x * x) + per_y * y, with x and y the pixel's whole
// column and row: `start` is the value at the centre of the surface's first pixel.
typedef struct cy_plane {
    float start, per_x, per_y;
} cy_plane;

// All that a shader can read while it paints one quad.
typedef struct cy_shading_inputs {
    const cy_quad* quad;         // for its colours, and its frame in the texture
    const cy_style* style;       // for its kind, texture and filter
    const cy_uniforms* uniforms; // NULL for zeros
    cy_plane uv[2], position[2];
    cy_vec2 resolution;
    float time, motion;
    int flipped_height; // the window's height, since GL counts its rows upwards; 0 for a target
} cy_shading_inputs;

// Where a block's pixels go. Both arrays start at its top left pixel.
typedef struct cy_shading_output {
    uint32_t* pixels; // premultiplied and tinted, as bytes R, G, B and A; zero where discarded
    uint8_t* kept;    // 0 where discarded and 255 elsewhere; may be NULL
    size_t stride;    // of both, in pixels
} cy_shading_output;

// CY_SHADER_INVALID names `name`, the line and the cause. The text need not outlive the call.
cy_result cy_shading_compile(const cy_allocator* allocator, const char* name, const char* text,
                             cy_shading** shading, cy_error* error);

// NULL is ignored.
void cy_shading_free(const cy_allocator* allocator, cy_shading* shading);

// Whether it may discard pixels. If not, `kept` is left untouched.
bool cy_shading_discards(const cy_shading* shading);

// Writes every pixel of the box, which may reach past the quad, and nothing else. A pixel's value does not
// depend on the box. `scratch` is CY_SHADING_SCRATCH_BYTES of this thread's own, with any content.
// False, with the output unfinished, if the shader's loops ran past the limit.
bool cy_shading_run(const cy_shading* shading, cy_lane_set lanes, const cy_shading_inputs* inputs,
                    cy_pixel_box box, const cy_shading_output* output, void* scratch);

// The CY_SHADER_INVALID to report when a run has failed.
cy_result cy_shading_fail_overrun(const char* name, cy_error* error);

#endif
