// Vector code, written once. A file named NAME.lanes.c includes this header and is compiled once for each
// instruction set. It names what it exports with CY_LANES_NAME; callers use base/lane_sets.h.
//
// A value holds CY_LANES numbers: 1, 4 or 8. C's arithmetic, shift and bit operators work on the three types,
// also with a plain number of the same type on one side (`x * 0.5f`, `bits >> 8`). Comparisons and casts do
// not, and have functions. A mask is a cy_words with all bits or none set in each lane.
//
// Every function gives the same bits in each lane on every set, except for the sign and payload of a NaN. So
// results do not depend on the width, as long as lanes are not combined with each other.
#ifndef COYOTE_BASE_LANES_H
#define COYOTE_BASE_LANES_H

#include <stdint.h>
#include <string.h>

#include "base/lane_sets.h"

#ifdef __GNUC__
#define CY_LANES_INLINE static inline __attribute__((always_inline))
#else
#define CY_LANES_INLINE static inline
#endif

// These two define the types cy_floats, cy_ints and cy_words (unsigned, so it may wrap), and the functions
// that differ between sets. The scalar one says what each means.
#if defined(CY_COMPILE_NARROW) || defined(CY_COMPILE_WIDE)
#include "base/lanes_vector.h"
#else
#include "base/lanes_scalar.h"
#endif

// Loads and stores need no alignment.
CY_LANES_INLINE cy_floats cy_floats_load(const float* from) {
    cy_floats value;
    memcpy(&value, from, sizeof value);
    return value;
}

CY_LANES_INLINE cy_ints cy_ints_load(const int32_t* from) {
    cy_ints value;
    memcpy(&value, from, sizeof value);
    return value;
}

CY_LANES_INLINE cy_words cy_words_load(const void* from) {
    cy_words value;
    memcpy(&value, from, sizeof value);
    return value;
}

CY_LANES_INLINE void cy_floats_store(float* to, cy_floats value) {
    memcpy(to, &value, sizeof value);
}

CY_LANES_INLINE void cy_ints_store(int32_t* to, cy_ints value) {
    memcpy(to, &value, sizeof value);
}

CY_LANES_INLINE void cy_words_store(void* to, cy_words value) {
    memcpy(to, &value, sizeof value);
}

// The same bits as another type. Between cy_ints and cy_words, a cast does it.
CY_LANES_INLINE cy_words cy_floats_bits(cy_floats value) {
    return cy_words_load(&value);
}

CY_LANES_INLINE cy_floats cy_floats_from_bits(cy_words bits) {
    cy_floats value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

// One number in every lane.
CY_LANES_INLINE cy_words cy_words_of(uint32_t value) {
    return (cy_words){0} + value;
}

CY_LANES_INLINE cy_ints cy_ints_of(int32_t value) {
    return (cy_ints){0} + value;
}

CY_LANES_INLINE cy_floats cy_floats_of(float value) {
    return value - (cy_floats){0}; // adding would turn -0 into 0
}

// 0, 1, 2 and so on.
CY_LANES_INLINE cy_ints cy_lane_numbers(void) {
    static const int32_t numbers[CY_MAX_LANES] = {0, 1, 2, 3, 4, 5, 6, 7};
    return cy_ints_load(numbers);
}

// Comparisons give masks. With a NaN they are false.
CY_LANES_INLINE cy_words cy_floats_less(cy_floats a, cy_floats b) {
    return CY_MASK_OF(a < b);
}

CY_LANES_INLINE cy_words cy_floats_at_most(cy_floats a, cy_floats b) {
    return CY_MASK_OF(a <= b);
}

CY_LANES_INLINE cy_words cy_floats_equal(cy_floats a, cy_floats b) {
    return CY_MASK_OF(a == b);
}

CY_LANES_INLINE cy_words cy_ints_less(cy_ints a, cy_ints b) {
    return CY_MASK_OF(a < b);
}

CY_LANES_INLINE cy_words cy_words_equal(cy_words a, cy_words b) {
    return CY_MASK_OF(a == b);
}

CY_LANES_INLINE bool cy_mask_any(cy_words mask) {
    return cy_mask_bits(mask) != 0;
}

CY_LANES_INLINE bool cy_mask_all(cy_words mask) {
    return cy_mask_bits(mask) == (1u << CY_LANES) - 1;
}

CY_LANES_INLINE cy_floats cy_floats_select(cy_words mask, cy_floats yes, cy_floats no) {
    return cy_floats_from_bits(cy_words_select(mask, cy_floats_bits(yes), cy_floats_bits(no)));
}

CY_LANES_INLINE cy_ints cy_ints_select(cy_words mask, cy_ints yes, cy_ints no) {
    return (cy_ints)cy_words_select(mask, (cy_words)yes, (cy_words)no);
}

CY_LANES_INLINE cy_floats cy_floats_abs(cy_floats value) {
    return cy_floats_from_bits(cy_floats_bits(value) & 0x7fffffffu);
}

// A NaN becomes `low`.
CY_LANES_INLINE cy_floats cy_floats_clamp(cy_floats value, cy_floats low, cy_floats high) {
    return cy_floats_min(cy_floats_max(value, low), high);
}

CY_LANES_INLINE cy_ints cy_ints_clamp(cy_ints value, cy_ints low, cy_ints high) {
    return cy_ints_min(cy_ints_max(value, low), high);
}

// from[index] for each lane. Every lane's index must be valid.
CY_LANES_INLINE cy_floats cy_floats_gather(const float* from, cy_ints index) {
    return cy_floats_from_bits(cy_words_gather(from, index));
}

// to[index] = value, from the first lane to the last.
CY_LANES_INLINE void cy_floats_scatter(float* to, cy_ints index, cy_floats value) {
    for (int lane = 0; lane < CY_LANES; lane++) {
        to[CY_LANE(index, lane)] = CY_LANE(value, lane);
    }
}

#endif
