// Decimal digits to the nearest double. The C library's own would add 7 KB to every game's download.
#ifndef COYOTE_BASE_DECIMAL_H
#define COYOTE_BASE_DECIMAL_H

#include <coyote/base.h>

enum {
    CY_DECIMAL_DIGITS = 40
};

// The whole number that `digits` spell, times 10 to the `exponent`, with ties to even. It is infinite if it
// is too large.
typedef struct cy_decimal {
    uint8_t digits[CY_DECIMAL_DIGITS]; // from 0 to 9; the first is not 0
    int count;
    int64_t exponent;
} cy_decimal;

double cy_decimal_value(const cy_decimal* decimal);

#endif
