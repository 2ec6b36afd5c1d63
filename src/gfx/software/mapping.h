// How a quad's values vary over its pixels, and how its picture is laid on it.
#ifndef COYOTE_GFX_SOFTWARE_MAPPING_H
#define COYOTE_GFX_SOFTWARE_MAPPING_H

#include "gfx/list.h"

// A value over the surface. At a pixel it is (start + per_x * x) + per_y * y, with x and y counted in whole
// pixels from the corner of the quad's box. So it does not depend on how the quad is cut into tiles or lanes.
typedef struct cy_plane {
    float start, per_x, per_y;
} cy_plane;

enum {
    CY_TEXEL_BITS = 7,
    CY_TEXEL = 1 << CY_TEXEL_BITS,
};

// One axis of a texture. A share of the quad, from 0 to 1, becomes a place in 128ths of a texel, where 0 is
// the middle of texel -1.
typedef struct cy_texture_axis {
    float repeat, scroll;
    float scale, offset;
    float low, high; // of the place; a soft side goes one texel past the frame, where all is clear
    int first, last; // the frame's texels
} cy_texture_axis;

typedef struct cy_sampler {
    const uint8_t* pixels;
    int width;
    cy_texture_axis axes[2];
    bool is_turned; // the texture's x goes by the quad's v, and its y by u
    bool wraps, is_soft, is_nearest;
} cy_sampler;

// A premultiplied colour from 0 to 1, which may change along v.
typedef struct cy_tint {
    float top[4], change[4];
    bool varies;
} cy_tint;

// `pixels` are the texture's. `uniforms` may be NULL.
cy_sampler cy_sampler_of(const cy_style* style, const cy_uniforms* uniforms, const cy_quad* quad,
                         const uint8_t* pixels);

cy_tint cy_tint_of(cy_color top, cy_color bottom);

// A colour as a pixel: premultiplied, with red in the lowest byte.
static inline uint32_t cy_pixel_of(cy_color color) {
    uint32_t alpha = color & 0xff;
    uint32_t pixel = alpha << 24;
    for (int channel = 0; channel < 3; channel++) {
        pixel |= ((color >> (24 - 8 * channel) & 0xff) * alpha + 127) / 255 << 8 * channel;
    }
    return pixel;
}

// Whether the picture repeats or scrolls.
bool cy_style_wraps(const cy_style* style, const cy_uniforms* uniforms);

#endif
