// The lean module's formatter, against the C library's.
#include <float.h>
#include <stdio.h>

#include "base/array.h"
#include "base/hash.h"
#include "host/web/lean/format.h"
#include "support/check.h"

enum {
    ROOM = 1500
};

static int format(char* text, size_t size, const char* pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    int length = cy_format_plainly(text, size, pattern, arguments);
    va_end(arguments);
    return length;
}

static void assert_same(const char* pattern, ...) {
    char expected[ROOM];
    char written[ROOM];
    va_list arguments;
    va_start(arguments, pattern);
    int expected_length = vsnprintf(expected, ROOM, pattern, arguments);
    va_end(arguments);
    va_start(arguments, pattern);
    int length = cy_format_plainly(written, ROOM, pattern, arguments);
    va_end(arguments);
    if (length != expected_length || strcmp(written, expected) != 0) {
        fail_msg("%s gives \"%s\" (%d), not \"%s\" (%d)", pattern, written, length, expected,
                 expected_length);
    }
}

static const char* const flags[] = {"", "-", "+", " ", "#", "0", "-0", "+0", "#0", "+ ", "-+#"};

// Such as "%+0*.*lld".
static const char* pattern_of(size_t flag, const char* size, char kind) {
    static char pattern[16];
    snprintf(pattern, sizeof pattern, "%%%s*.*%s%c", flags[flag], size, kind);
    return pattern;
}

TEST(whole_numbers_of_every_size_with_every_flag) {
    const long long numbers[] = {0,    1,     -1,        8,         127,       128,
                                 -129, 65535, INT32_MAX, INT32_MIN, INT64_MAX, INT64_MIN};
    const int amounts[][2] = {{0, -1}, {0, 0}, {7, -1}, {-7, 3}, {30, 25}, {2, 1}};
    for (size_t i = 0; i < CY_COUNT(flags) * CY_COUNT(numbers) * CY_COUNT(amounts); i++) {
        size_t flag = i % CY_COUNT(flags);
        long long number = numbers[i / CY_COUNT(flags) % CY_COUNT(numbers)];
        const int* amount = amounts[i / CY_COUNT(flags) / CY_COUNT(numbers)];
        for (const char* kind = "diouxX"; *kind; kind++) {
            assert_same(pattern_of(flag, "", *kind), amount[0], amount[1], (int)number);
            assert_same(pattern_of(flag, "h", *kind), amount[0], amount[1], (int)number);
            assert_same(pattern_of(flag, "hh", *kind), amount[0], amount[1], (int)number);
            assert_same(pattern_of(flag, "l", *kind), amount[0], amount[1], (long)number);
            assert_same(pattern_of(flag, "ll", *kind), amount[0], amount[1], number);
            assert_same(pattern_of(flag, "j", *kind), amount[0], amount[1], (intmax_t)number);
            assert_same(pattern_of(flag, "z", *kind), amount[0], amount[1], (size_t)number);
            assert_same(pattern_of(flag, "t", *kind), amount[0], amount[1], (ptrdiff_t)number);
        }
    }
}

TEST(ties_carries_and_the_ends_of_the_range) {
    const double numbers[] = {0,      -0.0,     0.5,     1.5,     2.5,          0.125,    0.05,      0.95,
                              9.5,    99.9999,  0.00001, 0.0001,  0.000099999,  100000,   1e15,      1e23,
                              0x1p63, 123456.5, DBL_MAX, DBL_MIN, DBL_TRUE_MIN, INFINITY, -INFINITY, NAN};
    const int precisions[] = {-1, 0, 1, 2, 5, 17, 40, 1000};
    for (size_t i = 0; i < CY_COUNT(flags) * CY_COUNT(numbers) * CY_COUNT(precisions); i++) {
        size_t flag = i % CY_COUNT(flags);
        double number = numbers[i / CY_COUNT(flags) % CY_COUNT(numbers)];
        int precision = precisions[i / CY_COUNT(flags) / CY_COUNT(numbers)];
        // When rounding lifts %#g into an exponent, glibc drops the zeros that the standard keeps.
        for (const char* kind = strchr(flags[flag], '#') ? "eEfF" : "eEfFgG"; *kind; kind++) {
            assert_same(pattern_of(flag, "", *kind), i % 2 ? 12 : 0, precision, number);
        }
    }
    assert_same("%#g %#.0g %#.3G %lf", 1.5, 2.0, 1e-9, 0.25);
}

TEST(any_double_rounds_as_the_c_library_does) {
    uint64_t noise = CY_HASH_START;
    for (int i = 0; i < 3000; i++) {
        noise = cy_hash_add(noise, 1);
        double number;
        memcpy(&number, &noise, sizeof number);
        number = i % 4 ? (double)(int32_t)noise / (double)(1 << (noise >> 40) % 31) : number;
        int precision = (int)(noise >> 50) % 19;
        assert_same("%.*g %.*e %.*f", precision, number, precision, number, precision, number);
    }
}

TEST(text_is_padded_and_cut) {
    const char unended[] = {'a', 'b'};
    assert_same("");
    assert_same("★ %s|%5s|%-5s|%.2s|%.s|%.*s|100%%", "Zoë", "ab", "ab", "abc", "abc", 2, unended);
    assert_same("%c%3c%-3c|%012d|%.10s|%.2000s", 'a', 'b', 'c', -45, "short", "long");
}

TEST(a_short_buffer_is_filled_and_ended_and_the_whole_length_is_given) {
    char text[8] = "#######";
    assert_int_equal(format(NULL, 0, "%d%s", 123, "abc"), 6);
    assert_int_equal(format(text, 1, "%d%s", 123, "abc"), 6);
    assert_memory_equal(text, "\0######", sizeof text);
    assert_int_equal(format(text, 5, "%d%9s", 123, "abc"), 12);
    assert_memory_equal(text, "123 \0##", sizeof text);
}

TEST(what_it_lacks_is_refused) {
    const char* const patterns[] = {"%a",   "%n",      "%p", "%Lf", "%ls", "%lc",
                                    "%1$d", "%.1001f", "%y", "%",   "%5"};
    for (size_t i = 0; i < CY_COUNT(patterns); i++) {
        char text[8];
        assert_int_equal(format(text, sizeof text, patterns[i]), -1);
    }
}

RUN_TESTS(cmocka_unit_test(whole_numbers_of_every_size_with_every_flag),
          cmocka_unit_test(ties_carries_and_the_ends_of_the_range),
          cmocka_unit_test(any_double_rounds_as_the_c_library_does), cmocka_unit_test(text_is_padded_and_cut),
          cmocka_unit_test(a_short_buffer_is_filled_and_ended_and_the_whole_length_is_given),
          cmocka_unit_test(what_it_lacks_is_refused))
