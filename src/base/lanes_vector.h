// Four or eight lanes, as the compiler's vector types. base/lanes_scalar.h says what each function means.
// Include base/lanes.h, not this.
#ifndef COYOTE_BASE_LANES_VECTOR_H
#define COYOTE_BASE_LANES_VECTOR_H

#ifdef CY_COMPILE_WIDE
#define CY_LANES 8
#define CY_LANES_NAME(name) name##_wide
#else
#define CY_LANES 4
#define CY_LANES_NAME(name) name##_narrow
#endif

#if defined(CY_COMPILE_WIDE)
#define CY_AVX2
#include <immintrin.h>
#elif defined(__x86_64__)
#define CY_SSE2
#include <emmintrin.h>
#elif defined(__aarch64__)
#define CY_NEON
#include <arm_neon.h>
#else
#define CY_WASM_SIMD
#include <wasm_simd128.h>
#endif

#define CY_LANE(value, lane) (value)[lane]
#define CY_MASK_OF(comparison) ((cy_words)(comparison))

typedef float cy_floats __attribute__((vector_size(CY_LANES * 4)));
typedef int32_t cy_ints __attribute__((vector_size(CY_LANES * 4)));
typedef uint32_t cy_words __attribute__((vector_size(CY_LANES * 4)));

CY_LANES_INLINE unsigned cy_mask_bits(cy_words mask) {
#if defined(CY_AVX2)
    return (unsigned)_mm256_movemask_ps((__m256)mask);
#elif defined(CY_SSE2)
    return (unsigned)_mm_movemask_ps((__m128)mask);
#elif defined(CY_NEON)
    return vaddvq_u32((uint32x4_t)(mask & (cy_words){1, 2, 4, 8}));
#else
    return (unsigned)wasm_i32x4_bitmask((v128_t)mask);
#endif
}

CY_LANES_INLINE cy_words cy_words_select(cy_words mask, cy_words yes, cy_words no) {
#ifdef CY_AVX2
    return (cy_words)_mm256_blendv_ps((__m256)no, (__m256)yes, (__m256)mask);
#else
    return (mask & yes) | (~mask & no);
#endif
}

CY_LANES_INLINE cy_floats cy_floats_min(cy_floats a, cy_floats b) {
#if defined(CY_AVX2)
    return _mm256_min_ps(a, b);
#elif defined(CY_SSE2)
    return _mm_min_ps(a, b);
#elif defined(CY_NEON)
    return vbslq_f32(vcltq_f32(a, b), a, b);
#else
    return (cy_floats)wasm_f32x4_pmin((v128_t)b, (v128_t)a);
#endif
}

CY_LANES_INLINE cy_floats cy_floats_max(cy_floats a, cy_floats b) {
#if defined(CY_AVX2)
    return _mm256_max_ps(a, b);
#elif defined(CY_SSE2)
    return _mm_max_ps(a, b);
#elif defined(CY_NEON)
    return vbslq_f32(vcgtq_f32(a, b), a, b);
#else
    return (cy_floats)wasm_f32x4_pmax((v128_t)b, (v128_t)a);
#endif
}

CY_LANES_INLINE cy_ints cy_ints_min(cy_ints a, cy_ints b) {
#if defined(CY_AVX2)
    return (cy_ints)_mm256_min_epi32((__m256i)a, (__m256i)b);
#elif defined(CY_SSE2)
    return (cy_ints)cy_words_select(CY_MASK_OF(a < b), (cy_words)a, (cy_words)b);
#elif defined(CY_NEON)
    return vminq_s32(a, b);
#else
    return (cy_ints)wasm_i32x4_min((v128_t)a, (v128_t)b);
#endif
}

CY_LANES_INLINE cy_ints cy_ints_max(cy_ints a, cy_ints b) {
#if defined(CY_AVX2)
    return (cy_ints)_mm256_max_epi32((__m256i)a, (__m256i)b);
#elif defined(CY_SSE2)
    return (cy_ints)cy_words_select(CY_MASK_OF(a > b), (cy_words)a, (cy_words)b);
#elif defined(CY_NEON)
    return vmaxq_s32(a, b);
#else
    return (cy_ints)wasm_i32x4_max((v128_t)a, (v128_t)b);
#endif
}

CY_LANES_INLINE cy_floats cy_floats_sqrt(cy_floats value) {
#if defined(CY_AVX2)
    return _mm256_sqrt_ps(value);
#elif defined(CY_SSE2)
    return _mm_sqrt_ps(value);
#elif defined(CY_NEON)
    return vsqrtq_f32(value);
#else
    return (cy_floats)wasm_f32x4_sqrt((v128_t)value);
#endif
}

CY_LANES_INLINE cy_ints cy_floats_to_ints(cy_floats value) {
#if defined(CY_AVX2)
    return (cy_ints)_mm256_cvttps_epi32(value);
#elif defined(CY_SSE2)
    return (cy_ints)_mm_cvttps_epi32(value);
#else
#ifdef CY_NEON
    cy_words saturated = (cy_words)vcvtq_s32_f32(value);
#else
    cy_words saturated = (cy_words)wasm_i32x4_trunc_sat_f32x4((v128_t)value);
#endif
    return (cy_ints)cy_words_select(CY_MASK_OF(value < 0x1p31f), saturated, (cy_words){0} + 0x80000000u);
#endif
}

CY_LANES_INLINE cy_floats cy_ints_to_floats(cy_ints value) {
    return __builtin_convertvector(value, cy_floats);
}

CY_LANES_INLINE cy_floats cy_floats_floor(cy_floats value) {
#if defined(CY_AVX2)
    return _mm256_floor_ps(value);
#elif defined(CY_SSE2)
    // From 2 to the 23rd up, every float is whole already. The sign is put back for the sake of -0.
    cy_floats whole = cy_ints_to_floats(cy_floats_to_ints(value));
    whole += cy_ints_to_floats(whole > value);
    cy_words small = CY_MASK_OF((cy_floats)((cy_words)value & 0x7fffffffu) < 0x1p23f);
    return (cy_floats)cy_words_select(small, (cy_words)whole | ((cy_words)value & 0x80000000u),
                                      (cy_words)value);
#elif defined(CY_NEON)
    return vrndmq_f32(value);
#else
    return (cy_floats)wasm_f32x4_floor((v128_t)value);
#endif
}

CY_LANES_INLINE cy_words cy_words_gather(const void* from, cy_ints index) {
#ifdef CY_AVX2
    return (cy_words)_mm256_i32gather_epi32(from, (__m256i)index, 4);
#else
    typedef uint32_t any_word __attribute__((may_alias, aligned(1)));
    const any_word* words = from;
    return (cy_words){words[index[0]], words[index[1]], words[index[2]], words[index[3]]};
#endif
}

CY_LANES_INLINE cy_words cy_words_gather_bytes(const void* from, cy_ints offset) {
    typedef uint32_t any_word __attribute__((may_alias, aligned(1)));
    cy_words words = {0};
    for (int lane = 0; lane < CY_LANES; lane++) {
        words[lane] = *(const any_word*)((const char*)from + offset[lane]);
    }
    return words;
}

#endif
