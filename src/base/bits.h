// Finding a word's set bits.
#ifndef COYOTE_BASE_BITS_H
#define COYOTE_BASE_BITS_H

#include <stdint.h>

#ifdef _MSC_VER
#include <intrin.h>
#endif

// The number of the lowest set bit, of which there is one.
static inline int cy_lowest_bit(uint64_t bits) {
#ifdef _MSC_VER
    unsigned long number;
    _BitScanForward64(&number, bits);
    return (int)number;
#else
    return __builtin_ctzll(bits);
#endif
}

static inline int cy_highest_bit(uint64_t bits) {
#ifdef _MSC_VER
    unsigned long number;
    _BitScanReverse64(&number, bits);
    return (int)number;
#else
    return 63 - __builtin_clzll(bits);
#endif
}

#endif
