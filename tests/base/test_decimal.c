// Reading numbers, against the C library's correctly rounded strtod.
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/hash.h"
#include "base/number.h"
#include "support/check.h"

static void assert_read_as_strtod_does(const char* text) {
    double expected = strtod(text, NULL);
    double read = 0;
    bool fits = cy_parse_number(text, strlen(text), &read);
    if (fits != (bool)isfinite(expected) || (fits && read != expected)) {
        fail_msg("%s reads as %a, not %a", text, read, expected);
    }
}

TEST(ties_and_the_ends_of_the_range_round_correctly) {
    const char* const texts[] = {
        "9007199254740993",
        "9007199254740995",
        "9007199254740993.000000000000001",
        "1e23",
        "1.7976931348623158e308",
        "1.7976931348623159e308",
        "2.2250738585072011e-308",
        "2.4703282292062327e-324",
        "2.4703282292062328e-324",
        "1e-99999",
        "1e99999",
        "0e99999",
    };
    for (size_t i = 0; i < CY_COUNT(texts); i++) {
        assert_read_as_strtod_does(texts[i]);
    }
}

TEST(any_digits_with_any_exponent_round_correctly) {
    uint64_t noise = CY_HASH_START;
    for (int i = 0; i < 20000; i++) {
        char text[64];
        int length = 1 + i % 40;
        for (int digit = 0; digit < length; digit++) {
            noise = cy_hash_add(noise, 1);
            text[digit] = (char)('0' + (noise >> 32) % 10);
        }
        int range = i % 3 ? 30 : 380;
        snprintf(text + length, sizeof text - (size_t)length, "e%d",
                 (int)(noise >> 44) % (2 * range) - range);
        assert_read_as_strtod_does(text);
    }
}

RUN_TESTS(cmocka_unit_test(ties_and_the_ends_of_the_range_round_correctly),
          cmocka_unit_test(any_digits_with_any_exponent_round_correctly))
