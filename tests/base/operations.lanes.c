#include "operations.h"

#include "base/lanes.h"

// The bits of a NaN may differ between processors.
static cy_words bits_of(cy_floats value) {
    return cy_words_select(cy_floats_equal(value, value), cy_floats_bits(value), cy_words_of(1));
}

void CY_LANES_NAME(apply_operations)(const float* a, const float* b, uint32_t (*results)[OPERANDS]) {
    for (int at = 0; at < OPERANDS; at += CY_LANES) {
        cy_floats x = cy_floats_load(a + at);
        cy_floats y = cy_floats_load(b + at);
        cy_ints i = cy_floats_to_ints(x);
        cy_ints j = cy_floats_to_ints(y);
        cy_ints lane = cy_lane_numbers();
        cy_words all[OPERATIONS] = {
            (cy_words)i,
            bits_of(cy_floats_floor(x)),
            bits_of(cy_floats_min(x, y)),
            bits_of(cy_floats_max(x, y)),
            bits_of(cy_floats_sqrt(x)),
            bits_of(x * y + 0.1f),
            bits_of(cy_floats_abs(x) / y),
            bits_of(cy_floats_of(b[0])),
            bits_of(cy_ints_to_floats(i)),
            bits_of(cy_floats_select(cy_floats_less(x, y), x, -y)),
            bits_of(cy_floats_gather(a, j & (OPERANDS - 1))),
            cy_floats_at_most(x, y),
            (cy_words)cy_ints_min(i, j),
            (cy_words)cy_ints_max(i, j),
            (cy_words)(i >> 3) * (cy_words)j + (cy_words)(lane + at),
        };
        for (int index = 0; index < CY_LANES; index++) {
            CY_LANE(all[OPERATIONS - 1], index) = cy_mask_bits(cy_ints_less(i, j)) >> index & 1;
        }
        for (int operation = 0; operation < OPERATIONS; operation++) {
            cy_words_store(&results[operation][at], all[operation]);
        }
    }
}
