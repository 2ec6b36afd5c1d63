// Arithmetic on a pixel in each lane, for files named NAME.lanes.c. Red and blue, and then green and alpha,
// are worked on as the two 16-bit halves of a word. Every set rounds alike.
#ifndef COYOTE_GFX_SOFTWARE_PIXELS_H
#define COYOTE_GFX_SOFTWARE_PIXELS_H

#include "base/lanes.h"
#include "gfx/software/mapping.h"

#define CY_LOW_BYTES UINT32_C(0x00ff00ff)
#define CY_HALVES_HALF UINT32_C(0x00800080)
#define CY_ALPHA_BYTE UINT32_C(0xff000000)

#if CY_LANES > 1
typedef uint16_t cy_halves __attribute__((vector_size(CY_LANES * 4)));
#endif

// No product may pass 16 bits.
CY_LANES_INLINE cy_words cy_halves_multiply(cy_words a, cy_words b) {
#if CY_LANES > 1
    return (cy_words)((cy_halves)a * (cy_halves)b);
#else
    return (a & UINT16_MAX) * (b & UINT16_MAX) | (a >> 16) * (b >> 16) << 16;
#endif
}

CY_LANES_INLINE cy_words cy_high_bytes(cy_words words) {
#if CY_LANES > 1
    return (cy_words)((cy_halves)words >> 8);
#else
    return words >> 8 & CY_LOW_BYTES;
#endif
}

// Each half, which is a product of two bytes, over 255 and rounded.
CY_LANES_INLINE cy_words cy_halves_over_255(cy_words products) {
    products += CY_HALVES_HALF;
#if defined(CY_AVX2)
    return (cy_words)_mm256_mulhi_epu16((__m256i)products, _mm256_set1_epi16(257));
#elif defined(CY_SSE2)
    return (cy_words)_mm_mulhi_epu16((__m128i)products, _mm_set1_epi16(257));
#else
    return cy_high_bytes(products + cy_high_bytes(products));
#endif
}

// Each channel stops at 255.
CY_LANES_INLINE cy_words cy_pixels_add(cy_words a, cy_words b) {
#if defined(CY_AVX2)
    return (cy_words)_mm256_adds_epu8((__m256i)a, (__m256i)b);
#elif defined(CY_SSE2)
    return (cy_words)_mm_adds_epu8((__m128i)a, (__m128i)b);
#elif defined(CY_NEON)
    return (cy_words)vqaddq_u8((uint8x16_t)a, (uint8x16_t)b);
#elif defined(CY_WASM_SIMD)
    return (cy_words)wasm_u8x16_add_sat((v128_t)a, (v128_t)b);
#else
    uint32_t low = (a & CY_LOW_BYTES) + (b & CY_LOW_BYTES), high = cy_high_bytes(a) + cy_high_bytes(b);
    return ((low | cy_high_bytes(low) * 0xff) & CY_LOW_BYTES) |
           ((high | cy_high_bytes(high) * 0xff) & CY_LOW_BYTES) << 8;
#endif
}

// A number below 65536, in both halves.
CY_LANES_INLINE cy_words cy_halves_of(cy_words number) {
    return number | number << 16;
}

// 255 less the alpha, in both halves.
CY_LANES_INLINE cy_words cy_pixels_clearness(cy_words pixels) {
#ifdef CY_AVX2
    const cy_words order = {0x80038003, 0x80078007, 0x800b800b, 0x800f800f,
                            0x80038003, 0x80078007, 0x800b800b, 0x800f800f};
    return (cy_words)_mm256_shuffle_epi8((__m256i)~pixels, (__m256i)order);
#else
    return cy_halves_of(~pixels >> 24);
#endif
}

// Red and blue times the halves of `low`, and green and alpha times those of `high`, where 255 is 1.
CY_LANES_INLINE cy_words cy_pixels_scale(cy_words pixels, cy_words low, cy_words high) {
    return cy_halves_over_255(cy_halves_multiply(pixels & CY_LOW_BYTES, low)) |
           cy_halves_over_255(cy_halves_multiply(cy_high_bytes(pixels), high)) << 8;
}

CY_LANES_INLINE cy_words cy_pixels_multiply(cy_words a, cy_words b) {
    return cy_pixels_scale(a, b & CY_LOW_BYTES, cy_high_bytes(b));
}

// How much of each of two pixels goes into their mix, laid out as the set needs it.
typedef struct cy_weights {
    cy_words parts[2];
} cy_weights;

// They add up to at most CY_TEXEL. AVX2 multiplies pairs of bytes by signed ones, which reach -128 but not
// 128.
CY_LANES_INLINE cy_weights cy_weights_of(cy_words first, cy_words second) {
#ifdef CY_AVX2
    __m256i pairs = _mm256_sub_epi8(_mm256_setzero_si256(), (__m256i)cy_halves_of(first | second << 8));
    return (cy_weights){
        {(cy_words)_mm256_unpacklo_epi32(pairs, pairs), (cy_words)_mm256_unpackhi_epi32(pairs, pairs)}};
#else
    return (cy_weights){{cy_halves_of(first), cy_halves_of(second)}};
#endif
}

CY_LANES_INLINE cy_words cy_pixels_mix(cy_words a, cy_words b, cy_weights weights) {
#ifdef CY_AVX2
    const __m256i back = _mm256_set1_epi16(-(1 << 15) / CY_TEXEL);
    __m256i low =
        _mm256_maddubs_epi16(_mm256_unpacklo_epi8((__m256i)a, (__m256i)b), (__m256i)weights.parts[0]);
    __m256i high =
        _mm256_maddubs_epi16(_mm256_unpackhi_epi8((__m256i)a, (__m256i)b), (__m256i)weights.parts[1]);
    return (cy_words)_mm256_packus_epi16(_mm256_mulhrs_epi16(low, back), _mm256_mulhrs_epi16(high, back));
#else
    const uint32_t half = CY_HALVES_HALF >> (8 - CY_TEXEL_BITS);
    cy_words low = cy_halves_multiply(a & CY_LOW_BYTES, weights.parts[0]) +
                   cy_halves_multiply(b & CY_LOW_BYTES, weights.parts[1]);
    cy_words high = cy_halves_multiply(cy_high_bytes(a), weights.parts[0]) +
                    cy_halves_multiply(cy_high_bytes(b), weights.parts[1]);
    return ((low + half) >> CY_TEXEL_BITS & CY_LOW_BYTES) |
           ((high + half) << (8 - CY_TEXEL_BITS) & ~CY_LOW_BYTES);
#endif
}

// Colours are premultiplied. Adding and multiplying leave a target's alpha as it is.
CY_LANES_INLINE cy_words cy_pixels_blend(cy_blend blend, cy_words over, cy_words under) {
    if (blend == CY_BLEND_OPAQUE) {
        return over;
    }
    if (blend == CY_BLEND_ADD) {
        return cy_pixels_add(over & ~CY_ALPHA_BYTE, under);
    }
    cy_words clearness = cy_pixels_clearness(over);
    cy_words left = cy_pixels_scale(under, clearness, clearness);
    if (blend == CY_BLEND_MULTIPLY) {
        return (cy_pixels_add(cy_pixels_multiply(over, under), left) & ~CY_ALPHA_BYTE) |
               (under & CY_ALPHA_BYTE);
    }
    return cy_pixels_add(over, left);
}

CY_LANES_INLINE cy_floats cy_floats_saturate(cy_floats value) {
    return cy_floats_clamp(value, cy_floats_of(0), cy_floats_of(1));
}

// From 0 to 1, or else the nearer of them, as a byte.
CY_LANES_INLINE cy_words cy_byte_of(cy_floats value) {
    return (cy_words)cy_floats_to_ints(cy_floats_saturate(value) * 255.0f + 0.5f);
}

// A colour times the tint at v, as a pixel.
CY_LANES_INLINE cy_words cy_pixels_tinted(const cy_floats color[4], const cy_tint* tint, cy_floats v) {
    cy_words pixels = cy_words_of(0);
    for (int channel = 0; channel < 4; channel++) {
        cy_floats factor =
            tint->varies ? tint->top[channel] + tint->change[channel] * v : cy_floats_of(tint->top[channel]);
        pixels |= cy_byte_of(color[channel] * factor) << 8 * channel;
    }
    return pixels;
}

// Whole numbers from `first` on.
CY_LANES_INLINE cy_floats cy_floats_from(int first) {
    return cy_ints_to_floats(cy_lane_numbers() + first);
}

CY_LANES_INLINE cy_floats cy_plane_at(cy_plane plane, cy_floats x, cy_floats y) {
    return (plane.start + plane.per_x * x) + plane.per_y * y;
}

#endif
