// Blending blocks of pixels onto a tile.
#include "formats/image/blending.h"
#include "gfx/software/paint.h"

CY_LANES_INLINE void blend_block(cy_blend blend, bool is_tinted, uint32_t* under, const uint8_t* over,
                                 ptrdiff_t over_stride, int width, int height, uint32_t tint) {
    const cy_words tints = cy_words_of(tint);
    const ptrdiff_t whole = width & -CY_LANES;
    const cy_words in_tail = cy_ints_less(cy_lane_numbers(), cy_ints_of(width % CY_LANES));
    for (int row = 0; row < height; row++, under += CY_TILE_STRIDE, over += 4 * over_stride) {
        for (ptrdiff_t x = 0; x < whole; x += CY_LANES) {
            cy_words pixels = cy_words_load(over + 4 * x);
            pixels = is_tinted ? cy_pixels_multiply(pixels, tints) : pixels;
            cy_words_store(under + x, cy_pixels_blend(blend, pixels, cy_words_load(under + x)));
        }
        if (whole < width) {
            cy_words pixels = cy_words_load(over + 4 * whole), old = cy_words_load(under + whole);
            pixels = is_tinted ? cy_pixels_multiply(pixels, tints) : pixels;
            cy_words_store(under + whole, cy_words_select(in_tail, cy_pixels_blend(blend, pixels, old), old));
        }
    }
}

#define BLENDER(name, blend, is_tinted) \
    static void name(uint32_t* under, const void* over, ptrdiff_t stride, int width, int height, \
                     uint32_t tint) { \
        blend_block(blend, is_tinted, under, over, stride, width, height, tint); \
    }

BLENDER(lay, CY_BLEND_ALPHA, false)
BLENDER(lay_tinted, CY_BLEND_ALPHA, true)
BLENDER(add, CY_BLEND_ADD, false)
BLENDER(add_tinted, CY_BLEND_ADD, true)
BLENDER(multiply, CY_BLEND_MULTIPLY, false)
BLENDER(multiply_tinted, CY_BLEND_MULTIPLY, true)
BLENDER(replace, CY_BLEND_OPAQUE, false)
BLENDER(replace_tinted, CY_BLEND_OPAQUE, true)

// The modes of paint programs are rare enough to go pixel by pixel. What lies under counts as opaque.
static void mix_block(cy_blend blend, uint32_t* under, const uint8_t* over, ptrdiff_t stride, int width,
                      int height, uint32_t tint) {
    for (int row = 0; row < height; row++, under += CY_TILE_STRIDE, over += 4 * stride) {
        for (ptrdiff_t x = 0; x < width; x++) {
            uint8_t* below = (uint8_t*)&under[x];
            int alpha = cy_byte_product(over[4 * x + 3], (int)(tint >> 24));
            for (int channel = 0; alpha && channel < 3; channel++) {
                int tinted = cy_byte_product(over[4 * x + channel], (int)(tint >> 8 * channel & 0xff));
                int mixed = cy_blend_channel(blend, below[channel], cy_byte_quotient(tinted, alpha));
                below[channel] = (uint8_t)(below[channel] + cy_byte_product(mixed - below[channel], alpha));
            }
        }
    }
}

#define MIXED_MODES(X) \
    X(SCREEN) \
    X(OVERLAY) X(DARKEN) X(LIGHTEN) X(DODGE) X(BURN) X(HARD_LIGHT) X(SOFT_LIGHT) X(DIFFERENCE) X(EXCLUSION)
#define MIXER(mode) \
    static void mix_##mode(uint32_t* under, const void* over, ptrdiff_t stride, int width, int height, \
                           uint32_t tint) { \
        mix_block(CY_BLEND_##mode, under, over, stride, width, height, tint); \
    }
#define MIXER_ENTRY(mode) [CY_BLEND_##mode] = mix_##mode,

MIXED_MODES(MIXER)

cy_blender* CY_LANES_NAME(cy_blender_for)(cy_blend blend, uint32_t tint) {
    static cy_blender* const mixers[] = {MIXED_MODES(MIXER_ENTRY)};
    if (blend >= CY_BLEND_SCREEN && blend < CY_COUNT(mixers)) {
        return mixers[blend];
    }
    bool is_tinted = tint != UINT32_MAX;
    switch (blend) {
    case CY_BLEND_ADD:
        return is_tinted ? add_tinted : add;
    case CY_BLEND_MULTIPLY:
        return is_tinted ? multiply_tinted : multiply;
    case CY_BLEND_OPAQUE:
        return is_tinted ? replace_tinted : replace;
    default:
        return is_tinted ? lay_tinted : lay;
    }
}
