// The functions that shaders have as one instruction, for files named NAME.lanes.c. They use only operations
// that round alike everywhere, and are good to about a millionth.
#ifndef COYOTE_GFX_SOFTWARE_SHADING_FUNCTIONS_H
#define COYOTE_GFX_SOFTWARE_SHADING_FUNCTIONS_H

#include <math.h>

#include "base/lanes.h"

// `phase` is in half turns: 0 for the sine, and 0.5 for the cosine. Pi is taken off in parts, to keep its
// precision.
CY_LANES_INLINE cy_floats cy_floats_wave(cy_floats angle, float phase) {
    cy_floats half_turns = cy_floats_floor(angle * 0.318309886f + (phase + 0.5f));
    cy_words sign = (cy_words)cy_floats_to_ints(half_turns) << 31;
    half_turns -= phase;
    cy_floats x = angle - half_turns * 3.140625f - half_turns * 9.67502594e-4f - half_turns * 1.50995799e-7f;
    x = cy_floats_clamp(x, cy_floats_of(-1.6f), cy_floats_of(1.6f));
    cy_floats s = x * x;
    x += x * s * (-0.16666666f + s * (0.00833324212f + s * (-0.00019822738f + s * 2.63475165e-6f)));
    return cy_floats_from_bits(cy_floats_bits(x) ^ sign);
}

CY_LANES_INLINE cy_floats cy_floats_exp2(cy_floats power) {
    power = cy_floats_clamp(power, cy_floats_of(-127), cy_floats_of(128));
    cy_floats whole = cy_floats_floor(power + 0.5f);
    cy_floats x = power - whole;
    x = 1.0f + x * (0.693147181f +
                    x * (0.24022349f + x * (0.0555038101f + x * (0.00966636852f + x * 0.00133813025f))));
    return x * cy_floats_from_bits((cy_words)(cy_floats_to_ints(whole) + 127) << 23);
}

// Minus infinity for any number that is not above 0.
CY_LANES_INLINE cy_floats cy_floats_log2(cy_floats value) {
    const uint32_t root_of_half = 0x3f3504f3;
    cy_words above = cy_floats_bits(value) - root_of_half;
    cy_floats mantissa = cy_floats_from_bits((above & 0x7fffffu) + root_of_half);
    cy_floats x = (mantissa - 1.0f) / (mantissa + 1.0f);
    cy_floats s = x * x;
    x *= 2.88539008f + s * (0.961796694f + s * (0.577078016f + s * 0.4321985f));
    return cy_floats_select(cy_floats_less(cy_floats_of(0), value),
                            cy_ints_to_floats((cy_ints)above >> 23) + x, cy_floats_of(-INFINITY));
}

// Gives 0 where C would give no result.
CY_LANES_INLINE cy_words cy_words_divide(cy_words a, cy_words b, bool is_signed) {
    cy_words result = cy_words_of(0);
    for (int lane = 0; lane < CY_LANES; lane++) {
        int64_t top = is_signed ? (int64_t)(int32_t)CY_LANE(a, lane) : CY_LANE(a, lane);
        int64_t bottom = is_signed ? (int64_t)(int32_t)CY_LANE(b, lane) : CY_LANE(b, lane);
        CY_LANE(result, lane) = bottom ? (uint32_t)(top / bottom) : 0;
    }
    return result;
}

#endif
