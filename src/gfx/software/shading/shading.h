// Shaders on the processor. A shader's GLSL is compiled once, for every kind of quad, into a program that
// works on many pixels at a time. The back end asks for a block of a quad's pixels and then blends them.
//
// text -> tokens.h -> compiler.h -> graph.h -> schedule.c -> program.h -> run.lanes.c
#ifndef COYOTE_GFX_SOFTWARE_SHADING_SHADING_H
#define COYOTE_GFX_SOFTWARE_SHADING_SHADING_H

#include "base/lane_sets.h"
#include "gfx/software/mapping.h"

// It does not change once compiled, so threads may share it.
typedef struct cy_shading cy_shading;

// Each is an x and then a y.
typedef enum cy_plane_number {
    CY_PLANE_UV = 0,
    CY_PLANE_POSITION = 2,
    CY_PLANE_FRAGMENT = 4, // gl_FragCoord
    CY_PLANES = 6,
} cy_plane_number;

// All that a shader can read while it paints one quad.
typedef struct cy_shading_inputs {
    const cy_sampler* sampler; // NULL for white
    const cy_tint* tint;
    const float* params; // NULL for zeros
    cy_plane planes[CY_PLANES];
    int left, top; // the pixel from which the planes count
    cy_vec2 resolution;
    float time, motion;
    bool counts_upwards; // as GL does in a window
    bool is_wrapped;     // so uv has to stay off the quad's very edge
} cy_shading_inputs;

// Where a block's pixels go. Both arrays start at its top left pixel, and may be written one row above and
// below it, one column before it and 8 after it.
typedef struct cy_shading_output {
    uint32_t* pixels;    // premultiplied and tinted; zero where discarded
    uint32_t* discarded; // masks; written only by a shader that may discard
    ptrdiff_t stride;    // of both, in pixels
} cy_shading_output;

// CY_SHADER_INVALID names `name`, the line and the cause. The text need not outlive the call.
cy_result cy_shading_compile(const cy_allocator* allocator, const char* name, const char* text,
                             cy_shading** shading, cy_error* error);

// NULL is ignored.
void cy_shading_free(const cy_allocator* allocator, cy_shading* shading);

bool cy_shading_discards(const cy_shading* shading);
size_t cy_shading_scratch_bytes(const cy_shading* shading);

// Paints every pixel of the box, which may reach past the quad. A pixel's value does not depend on the box.
// `scratch` is this thread's own, with any content. False, with the output unfinished, if the shader's loops
// ran past the limit.
CY_LANES_DECLARE(bool, cy_shading_run,
                 (const cy_shading* shading, const cy_shading_inputs* inputs, cy_pixel_box box,
                  const cy_shading_output* output, float* scratch));

// The CY_SHADER_INVALID to report when a run has failed.
cy_result cy_shading_fail_overrun(const char* name, cy_error* error);

#endif
