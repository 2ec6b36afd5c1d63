#include "base/decimal.h"

#include <math.h>

enum {
    EXACT_DIGITS = 15, // so many digits, and powers of ten up to the next, are exact as doubles
    EXACT_POWER = 22,
    MOST_MAGNITUDE = 330, // beyond 10 to this, either way, all is infinite or zero
    MANTISSA_BITS = 53,
    LEAST_BINARY_EXPONENT = -1074,
    DIGITS_IN_A_LIMB = 9,
    MOST_LIMBS = (MOST_MAGNITUDE + CY_DECIMAL_DIGITS) / DIGITS_IN_A_LIMB + 2,
};

// Two long whole numbers, lowest limb first.
typedef struct fraction {
    uint32_t above[MOST_LIMBS], below[MOST_LIMBS];
    int limbs;
} fraction;

static void multiply_add(uint32_t* number, int limbs, uint32_t factor, uint64_t carry) {
    for (int i = 0; i < limbs; i++) {
        carry += (uint64_t)number[i] * factor;
        number[i] = (uint32_t)carry;
        carry >>= 32;
    }
}

// Below 0, 0 or above 0, as the fraction is to 1.
static int compare_to_one(const fraction* value) {
    for (int i = value->limbs - 1; i >= 0; i--) {
        if (value->above[i] != value->below[i]) {
            return value->above[i] > value->below[i] ? 1 : -1;
        }
    }
    return 0;
}

// One step of long division: gives the whole part of a fraction under 2, and doubles the rest.
static unsigned take_bit(fraction* value) {
    unsigned bit = compare_to_one(value) >= 0;
    uint64_t borrow = 0;
    for (int i = 0; bit && i < value->limbs; i++) {
        uint64_t difference = (uint64_t)value->above[i] - value->below[i] - borrow;
        value->above[i] = (uint32_t)difference;
        borrow = difference >> 63;
    }
    multiply_add(value->above, value->limbs, 2, 0);
    return bit;
}

static double divide(fraction* value) {
    int exponent = 0; // of the next bit
    for (; compare_to_one(value) >= 0; exponent++) {
        multiply_add(value->below, value->limbs, 2, 0);
    }
    uint64_t mantissa = 0;
    for (; !(mantissa >> (MANTISSA_BITS - 1)) && exponent >= LEAST_BINARY_EXPONENT; exponent--) {
        mantissa = mantissa * 2 + take_bit(value);
    }
    int rest = compare_to_one(value);
    mantissa += rest > 0 || (rest == 0 && mantissa % 2 == 1);
    return ldexp((double)mantissa, exponent + 1);
}

// With both sides exact, one operation rounds correctly.
static double short_value(const cy_decimal* decimal, int places) {
    double whole = 0;
    for (int i = 0; i < decimal->count; i++) {
        whole = whole * 10 + decimal->digits[i];
    }
    double power = 1;
    for (int i = 0; i < places; i++) {
        power *= 10;
    }
    return decimal->exponent < 0 ? whole / power : whole * power;
}

double cy_decimal_value(const cy_decimal* decimal) {
    int64_t magnitude = decimal->count + decimal->exponent;
    if (decimal->count == 0 || magnitude < -MOST_MAGNITUDE) {
        return 0;
    }
    if (magnitude > MOST_MAGNITUDE) {
        return INFINITY;
    }
    int places = (int)(decimal->exponent < 0 ? -decimal->exponent : decimal->exponent);
    if (decimal->count <= EXACT_DIGITS && places <= EXACT_POWER) {
        return short_value(decimal, places);
    }
    int longest = decimal->exponent > 0 ? (int)magnitude : places > decimal->count ? places : decimal->count;
    fraction value = {.below = {1}, .limbs = longest / DIGITS_IN_A_LIMB + 2};
    for (int i = 0; i < decimal->count; i++) {
        multiply_add(value.above, value.limbs, 10, decimal->digits[i]);
    }
    for (int i = 0; i < places; i++) {
        multiply_add(decimal->exponent < 0 ? value.below : value.above, value.limbs, 10, 0);
    }
    return divide(&value);
}
