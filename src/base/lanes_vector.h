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

typedef union cy_stored_ints {
    cy_ints all;
    int32_t each[CY_LANES];
} cy_stored_ints;

typedef uint64_t cy_sum __attribute__((vector_size(CY_LANES * 4)));

CY_LANES_INLINE cy_sum cy_sum_add_products(cy_sum sum, cy_words a, cy_words b) {
#if defined(CY_AVX2)
    return sum + (cy_sum)_mm256_mul_epu32((__m256i)a, (__m256i)b) +
           (cy_sum)_mm256_mul_epu32((__m256i)((cy_sum)a >> 32), (__m256i)((cy_sum)b >> 32));
#elif defined(CY_SSE2)
    return sum + (cy_sum)_mm_mul_epu32((__m128i)a, (__m128i)b) +
           (cy_sum)_mm_mul_epu32((__m128i)((cy_sum)a >> 32), (__m128i)((cy_sum)b >> 32));
#elif defined(CY_NEON)
    uint64x2_t low = vmlal_u32((uint64x2_t)sum, vget_low_u32((uint32x4_t)a), vget_low_u32((uint32x4_t)b));
    return (cy_sum)vmlal_high_u32(low, (uint32x4_t)a, (uint32x4_t)b);
#else
    return sum + (cy_sum)wasm_u64x2_extmul_low_u32x4((v128_t)a, (v128_t)b) +
           (cy_sum)wasm_u64x2_extmul_high_u32x4((v128_t)a, (v128_t)b);
#endif
}

CY_LANES_INLINE uint64_t cy_sum_total(cy_sum sum) {
    uint64_t total = 0;
    for (int pair = 0; pair < CY_LANES / 2; pair++) {
        total += sum[pair];
    }
    return total;
}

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

// Loading each lane was measured to be quicker than AVX2's own gather. The places go through memory, since
// taking them out of a register costs more.
CY_LANES_INLINE cy_words cy_words_gather_scaled(const void* from, cy_ints places, intptr_t scale) {
    typedef uint32_t any_word __attribute__((may_alias, aligned(1)));
    volatile cy_stored_ints stored;
    stored.all = places;
#define WORD(lane) *(const any_word*)((const char*)from + stored.each[lane] * scale)
#if CY_LANES == 8
    return (cy_words){WORD(0), WORD(1), WORD(2), WORD(3), WORD(4), WORD(5), WORD(6), WORD(7)};
#else
    return (cy_words){WORD(0), WORD(1), WORD(2), WORD(3)};
#endif
#undef WORD
}

CY_LANES_INLINE cy_words cy_words_gather(const void* from, cy_ints index) {
    return cy_words_gather_scaled(from, index, 4);
}

CY_LANES_INLINE cy_words cy_words_gather_bytes(const void* from, cy_ints offset) {
    return cy_words_gather_scaled(from, offset, 1);
}

CY_LANES_INLINE void cy_words_gather_pairs(const void* from, cy_ints index, cy_words* first,
                                           cy_words* second) {
    typedef uint64_t any_pair __attribute__((may_alias, aligned(1)));
    typedef uint64_t pairs __attribute__((vector_size(CY_LANES * 4)));
    volatile cy_stored_ints stored;
    stored.all = index;
#define PAIR(lane) *(const any_pair*)((const char*)from + (intptr_t)stored.each[lane] * 4)
#if CY_LANES == 8
    cy_floats a = (cy_floats)(pairs){PAIR(0), PAIR(1), PAIR(4), PAIR(5)};
    cy_floats b = (cy_floats)(pairs){PAIR(2), PAIR(3), PAIR(6), PAIR(7)};
    *first = (cy_words)_mm256_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0));
    *second = (cy_words)_mm256_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1));
#else
    cy_words a = (cy_words)(pairs){PAIR(0), PAIR(1)}, b = (cy_words)(pairs){PAIR(2), PAIR(3)};
    *first = (cy_words){a[0], a[2], b[0], b[2]};
    *second = (cy_words){a[1], a[3], b[1], b[3]};
#endif
#undef PAIR
}

// Each group of four lanes swaps its rows and columns.
CY_LANES_INLINE void cy_floats_transpose(const cy_floats from[4], cy_floats to[4]) {
#if defined(CY_AVX2)
    __m256 low = _mm256_unpacklo_ps(from[0], from[1]), next_low = _mm256_unpacklo_ps(from[2], from[3]);
    __m256 high = _mm256_unpackhi_ps(from[0], from[1]), next_high = _mm256_unpackhi_ps(from[2], from[3]);
    to[0] = _mm256_shuffle_ps(low, next_low, 0x44);
    to[1] = _mm256_shuffle_ps(low, next_low, 0xee);
    to[2] = _mm256_shuffle_ps(high, next_high, 0x44);
    to[3] = _mm256_shuffle_ps(high, next_high, 0xee);
#elif defined(CY_SSE2)
    __m128 a = from[0], b = from[1], c = from[2], d = from[3];
    _MM_TRANSPOSE4_PS(a, b, c, d);
    to[0] = a, to[1] = b, to[2] = c, to[3] = d;
#else
    for (int i = 0; i < 4; i++) {
        to[i] = (cy_floats){from[0][i], from[1][i], from[2][i], from[3][i]};
    }
#endif
}

CY_LANES_INLINE void cy_floats_gather_fours(const void* records, const int32_t* indices,
                                            cy_floats fields[4]) {
    const float* floats = records;
    cy_floats rows[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
#ifdef CY_AVX2
        rows[i] =
            _mm256_loadu2_m128(floats + (intptr_t)indices[i + 4] * 4, floats + (intptr_t)indices[i] * 4);
#else
        __builtin_memcpy(&rows[i], floats + (intptr_t)indices[i] * 4, 16);
#endif
    }
    cy_floats_transpose(rows, fields);
}

CY_LANES_INLINE void cy_floats_scatter_fours(void* records, const int32_t* indices,
                                             const cy_floats fields[4]) {
    float* floats = records;
    cy_floats rows[4];
    cy_floats_transpose(fields, rows);
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
#ifdef CY_AVX2
        _mm256_storeu2_m128(floats + (intptr_t)indices[i + 4] * 4, floats + (intptr_t)indices[i] * 4,
                            rows[i]);
#else
        __builtin_memcpy(floats + (intptr_t)indices[i] * 4, &rows[i], 16);
#endif
    }
}

#endif
