// The blend modes of paint programs, on one channel from 0 to 255.
#ifndef COYOTE_FORMATS_IMAGE_BLENDING_H
#define COYOTE_FORMATS_IMAGE_BLENDING_H

#include <coyote/renderable.h>

// The product of two such values, where 255 is 1. The first may be below 0.
static inline int cy_byte_product(int a, int b) {
    int raised = a * b + 0x80 + (0x101 << 16); // keeps it above 0, so that shifting rounds down
    return (((raised >> 8) + raised - (0x101 << 8)) >> 8) - (0x101 << 8);
}

// `a` over `b`, which is not 0 where `a` is less, and at most 255.
static inline int cy_byte_quotient(int a, int b) {
    return a == 0 ? 0 : a >= b ? 255 : (a * 255 + b / 2) / b;
}

// What an opaque `over` makes of an opaque `under`.
int cy_blend_channel(cy_blend blend, int under, int over);

#endif
