// Testing one box against four at once. It only compares, so every version gives the same answer.
#ifndef COYOTE_SIM_CONTACT_LANES_H
#define COYOTE_SIM_CONTACT_LANES_H

#include "sim/contact/shape.h"

#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

enum {
    CY_LANES = 4
};

// Bounds with each edge in an array of its own, which can be read CY_LANES past its end.
typedef struct cy_edge_lanes {
    float *left, *top, *right, *bottom;
} cy_edge_lanes;

// Bit i says whether the bounds at `first + i` touch `box`.
static inline unsigned cy_touching_plainly(cy_edge_lanes edges, uint32_t first, cy_bounds box) {
    unsigned bits = 0;
    for (uint32_t i = 0; i < CY_LANES; i++) {
        uint32_t at = first + i;
        cy_bounds other = {edges.left[at], edges.top[at], edges.right[at], edges.bottom[at]};
        bits |= (unsigned)cy_bounds_touch(box, other) << i;
    }
    return bits;
}

static inline unsigned cy_touching(cy_edge_lanes edges, uint32_t first, cy_bounds box) {
#if defined(__SSE2__)
    __m128 x = _mm_and_ps(_mm_cmple_ps(_mm_loadu_ps(edges.left + first), _mm_set1_ps(box.right)),
                          _mm_cmple_ps(_mm_set1_ps(box.left), _mm_loadu_ps(edges.right + first)));
    __m128 y = _mm_and_ps(_mm_cmple_ps(_mm_loadu_ps(edges.top + first), _mm_set1_ps(box.bottom)),
                          _mm_cmple_ps(_mm_set1_ps(box.top), _mm_loadu_ps(edges.bottom + first)));
    return (unsigned)_mm_movemask_ps(_mm_and_ps(x, y));
#elif defined(__aarch64__)
    uint32x4_t x = vandq_u32(vcleq_f32(vld1q_f32(edges.left + first), vdupq_n_f32(box.right)),
                             vcleq_f32(vdupq_n_f32(box.left), vld1q_f32(edges.right + first)));
    uint32x4_t y = vandq_u32(vcleq_f32(vld1q_f32(edges.top + first), vdupq_n_f32(box.bottom)),
                             vcleq_f32(vdupq_n_f32(box.top), vld1q_f32(edges.bottom + first)));
    return vaddvq_u32(vandq_u32(vandq_u32(x, y), (uint32x4_t){1, 2, 4, 8}));
#else
    return cy_touching_plainly(edges, first, box);
#endif
}

#endif
