#include "gfx/software/mapping.h"

bool cy_style_wraps(const cy_style* style, const cy_uniforms* uniforms) {
    if (!uniforms || (style->kind != CY_QUAD_TILED && style->kind != CY_QUAD_PADDED)) {
        return false;
    }
    const float* tiling = uniforms->tiling;
    return style->kind == CY_QUAD_TILED || tiling[0] != 1 || tiling[1] != 1 || tiling[2] != 0 ||
           tiling[3] != 0;
}

cy_sampler cy_sampler_of(const cy_style* style, const cy_uniforms* uniforms, const cy_quad* quad,
                         const uint8_t* pixels) {
    uint32_t flags = style->kind == CY_QUAD_GLYPH ? 0 : quad->flags;
    cy_sampler sampler = {
        .pixels = pixels,
        .width = style->texture->width,
        .is_turned = flags & CY_TURNED,
        .wraps = cy_style_wraps(style, uniforms),
        .is_soft = (style->kind == CY_QUAD_TRIMMED || style->kind == CY_QUAD_PADDED) && flags & ~CY_TURNED,
        .is_nearest = style->nearest,
    };
    int sides[] = {style->texture->width, style->texture->height};
    for (int index = 0; index < 2; index++) {
        cy_texture_axis* axis = &sampler.axes[index];
        int along = index ^ sampler.is_turned; // 0 for u, and 1 for v
        bool is_reversed = sampler.is_turned && index == 0;
        axis->last = (quad->source[index + 2] < sides[index] ? quad->source[index + 2] : sides[index]) - 1;
        axis->last = axis->last > 0 ? axis->last : 0;
        axis->first = quad->source[index] < axis->last ? quad->source[index] : axis->last;
        float size = (float)(axis->last + 1 - axis->first);
        float start = is_reversed ? (float)axis->last + 1 : (float)axis->first;
        size = is_reversed ? -size : size;
        if (style->kind == CY_QUAD_PADDED && uniforms) {
            size /= uniforms->stored[along + 2];
            start -= uniforms->stored[along] * size;
        }
        axis->repeat = sampler.wraps ? uniforms->tiling[along] : 1;
        axis->scroll = sampler.wraps ? uniforms->tiling[along + 2] : 0;
        axis->scale = size * CY_TEXEL;
        // The last half rounds. It is also the 256th by which GL keeps a nearest sample from falling between
        // two texels.
        axis->offset = (start + 0.5f) * CY_TEXEL + 0.5f;
        bool is_soft[] = {sampler.is_soft && flags & (along ? CY_SOFT_TOP : CY_SOFT_LEFT),
                          sampler.is_soft && flags & (along ? CY_SOFT_BOTTOM : CY_SOFT_RIGHT)};
        axis->low = (float)((axis->first + 1 - is_soft[is_reversed]) * CY_TEXEL);
        axis->high = (float)((axis->last + 1 + is_soft[!is_reversed]) * CY_TEXEL);
    }
    return sampler;
}

static float channel_of(cy_color color, int channel) {
    float alpha = (float)(color & 0xff) / 0xff;
    return channel == 3 ? alpha : (float)(color >> (24 - 8 * channel) & 0xff) / 0xff * alpha;
}

cy_tint cy_tint_of(cy_color top, cy_color bottom) {
    cy_tint tint = {.varies = top != bottom};
    for (int channel = 0; channel < 4; channel++) {
        tint.top[channel] = channel_of(top, channel);
        tint.change[channel] = channel_of(bottom, channel) - tint.top[channel];
    }
    return tint;
}
