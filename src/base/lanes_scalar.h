// One lane, in plain C: what the vector sets must equal. Include base/lanes.h, not this.
#ifndef COYOTE_BASE_LANES_SCALAR_H
#define COYOTE_BASE_LANES_SCALAR_H

#include <math.h>

#define CY_LANES 1
#define CY_LANES_NAME(name) name##_scalar

// One lane of a variable, to read or to assign.
#define CY_LANE(value, lane) (value)

#define CY_MASK_OF(comparison) ((comparison) ? UINT32_MAX : 0)

typedef float cy_floats;
typedef int32_t cy_ints;
typedef uint32_t cy_words;

// A running sum of 64 bits, which wraps. How it is spread over lanes is not defined. Start from {0}.
typedef uint64_t cy_sum;

// Adds each lane's whole product.
CY_LANES_INLINE cy_sum cy_sum_add_products(cy_sum sum, cy_words a, cy_words b) {
    return sum + (uint64_t)a * b;
}

CY_LANES_INLINE uint64_t cy_sum_total(cy_sum sum) {
    return sum;
}

// Bit n is set if lane n is.
CY_LANES_INLINE unsigned cy_mask_bits(cy_words mask) {
    return mask >> 31;
}

CY_LANES_INLINE cy_words cy_words_select(cy_words mask, cy_words yes, cy_words no) {
    return mask ? yes : no;
}

// With a NaN, or two zeros, these give `b`.
CY_LANES_INLINE cy_floats cy_floats_min(cy_floats a, cy_floats b) {
    return a < b ? a : b;
}

CY_LANES_INLINE cy_floats cy_floats_max(cy_floats a, cy_floats b) {
    return a > b ? a : b;
}

CY_LANES_INLINE cy_ints cy_ints_min(cy_ints a, cy_ints b) {
    return a < b ? a : b;
}

CY_LANES_INLINE cy_ints cy_ints_max(cy_ints a, cy_ints b) {
    return a > b ? a : b;
}

CY_LANES_INLINE cy_floats cy_floats_sqrt(cy_floats value) {
    return sqrtf(value);
}

CY_LANES_INLINE cy_floats cy_floats_floor(cy_floats value) {
    return floorf(value);
}

// Towards zero. A NaN, or a number that does not fit, gives INT32_MIN.
CY_LANES_INLINE cy_ints cy_floats_to_ints(cy_floats value) {
    return fabsf(value) < 0x1p31f ? (int32_t)value : INT32_MIN;
}

CY_LANES_INLINE cy_floats cy_ints_to_floats(cy_ints value) {
    return (float)value;
}

// The 32-bit word at from + 4 * index, for each lane. Every lane's index must be valid.
CY_LANES_INLINE cy_words cy_words_gather(const void* from, cy_ints index) {
    uint32_t word;
    memcpy(&word, (const char*)from + (intptr_t)index * 4, sizeof word);
    return word;
}

// The same at from + offset.
CY_LANES_INLINE cy_words cy_words_gather_bytes(const void* from, cy_ints offset) {
    return cy_words_gather((const char*)from + offset, 0);
}

// The words at `index` and after it.
CY_LANES_INLINE void cy_words_gather_pairs(const void* from, cy_ints index, cy_words* first,
                                           cy_words* second) {
    *first = cy_words_gather(from, index);
    *second = cy_words_gather(from, index + 1);
}

// Each lane's index picks a record of four floats, and `fields` gets, or gives, their first to fourth.
CY_LANES_INLINE void cy_floats_gather_fours(const void* records, const int32_t* indices,
                                            cy_floats fields[4]) {
    memcpy(fields, (const char*)records + (intptr_t)indices[0] * 16, 16);
}

CY_LANES_INLINE void cy_floats_scatter_fours(void* records, const int32_t* indices,
                                             const cy_floats fields[4]) {
    memcpy((char*)records + (intptr_t)indices[0] * 16, fields, 16);
}

#endif
