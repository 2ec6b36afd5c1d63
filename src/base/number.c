#include "base/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_NUMBER = 1100, // bytes, enough for every digit of any double
    LARGEST_EXPONENT = 100000,
};

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static bool is_sign(char character) {
    return character == '-' || character == '+';
}

bool cy_parse_int(const char* text, size_t length, int64_t* value) {
    const char* end = text + length;
    bool negative = length && *text == '-';
    text += length && is_sign(*text);
    if (text == end) {
        return false;
    }
    const uint64_t limit = (uint64_t)INT64_MAX + negative;
    uint64_t magnitude = 0;
    for (; text < end; text++) {
        if (!is_digit(*text) || magnitude > (limit - (uint64_t)(*text - '0')) / 10) {
            return false;
        }
        magnitude = magnitude * 10 + (uint64_t)(*text - '0');
    }
    *value = (int64_t)(negative ? 0 - magnitude : magnitude);
    return true;
}

// strtod expects the locale's decimal mark, so it is given none: "1.25e3" goes in as "125e1".
bool cy_parse_number(const char* text, size_t length, double* value) {
    char plain[LONGEST_NUMBER + CY_NUMBER_TEXT_BYTES];
    size_t used = 0;
    int places = 0;
    bool in_fraction = false;
    size_t at = 0;
    for (; at < length && at < LONGEST_NUMBER; at++) {
        if (is_digit(text[at]) || (at == 0 && is_sign(text[at]))) {
            plain[used++] = text[at];
            places += in_fraction;
        } else if (text[at] == '.' && !in_fraction) {
            in_fraction = true;
        } else {
            break;
        }
    }
    int64_t exponent = 0;
    if (at < length &&
        ((text[at] != 'e' && text[at] != 'E') || !cy_parse_int(text + at + 1, length - at - 1, &exponent) ||
         exponent > LARGEST_EXPONENT || exponent < -LARGEST_EXPONENT)) {
        return false;
    }
    snprintf(plain + used, CY_NUMBER_TEXT_BYTES, "e%d", (int)exponent - places);
    char* rest;
    double number = strtod(plain, &rest);
    if (*rest || !isfinite(number)) {
        return false;
    }
    *value = number;
    return true;
}

bool cy_parse_whole(const char* text, size_t length, int64_t* value) {
    const double largest_exact = 9007199254740992.0;
    double number;
    if (cy_parse_int(text, length, value)) {
        return true;
    }
    if (!cy_parse_number(text, length, &number) || number != floor(number) || fabs(number) > largest_exact) {
        return false;
    }
    *value = (int64_t)number;
    return true;
}

// As %g prints it, with a point for the locale's decimal mark.
static void print_digits(double value, int digits, char* text) {
    char local[CY_NUMBER_TEXT_BYTES + 8];
    snprintf(local, sizeof local, "%.*g", digits, value);
    size_t length = 0;
    for (const char* next = local; *next; next++) {
        if (is_digit(*next) || strchr("+-e", *next)) {
            text[length++] = *next;
        } else if (length > 0 && text[length - 1] != '.') {
            text[length++] = '.';
        }
    }
    text[length] = 0;
}

static char* format(double value, bool single, char* text) {
    if (!isfinite(value)) {
        snprintf(text, CY_NUMBER_TEXT_BYTES, "%s", isnan(value) ? "nan" : value > 0 ? "inf" : "-inf");
        return text;
    }
    // %g drops trailing zeros, so starting at the digits that the type always keeps loses nothing.
    for (int digits = single ? 6 : 15; digits <= 17; digits++) {
        print_digits(value, digits, text);
        double read;
        if (cy_parse_number(text, strlen(text), &read) &&
            (single ? (float)read == (float)value : read == value)) {
            break;
        }
    }
    return text;
}

char* cy_format_float(float value, char text[CY_NUMBER_TEXT_BYTES]) {
    return format((double)value, true, text);
}

char* cy_format_double(double value, char text[CY_NUMBER_TEXT_BYTES]) {
    return format(value, false, text);
}
