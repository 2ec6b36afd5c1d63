#include "base/number.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/decimal.h"

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

// Steps over a sign, and says whether it was a minus.
static bool read_sign(const char** text, const char* end) {
    if (*text < end && (**text == '-' || **text == '+')) {
        return *(*text)++ == '-';
    }
    return false;
}

bool cy_parse_int(const char* text, size_t length, int64_t* value) {
    const char* end = text + length;
    bool negative = read_sign(&text, end);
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

bool cy_parse_number(const char* text, size_t length, double* value) {
    enum {
        LARGEST_EXPONENT = 100000
    };
    const char* end = text + length;
    bool negative = read_sign(&text, end);
    cy_decimal decimal = {0};
    bool has_digit = false;
    bool in_fraction = false;
    for (; text < end && (is_digit(*text) || (*text == '.' && !in_fraction)); text++) {
        if (*text == '.') {
            in_fraction = true;
            continue;
        }
        has_digit = true;
        decimal.exponent -= in_fraction;
        if (decimal.count == CY_DECIMAL_DIGITS) {
            decimal.exponent++;
        } else if (decimal.count > 0 || *text != '0') {
            decimal.digits[decimal.count++] = (uint8_t)(*text - '0');
        }
    }
    int64_t written = 0;
    if (text < end &&
        ((*text != 'e' && *text != 'E') || !cy_parse_int(text + 1, (size_t)(end - text - 1), &written))) {
        return false;
    }
    if (!has_digit || written > LARGEST_EXPONENT || written < -LARGEST_EXPONENT) {
        return false;
    }
    decimal.exponent += written;
    double magnitude = cy_decimal_value(&decimal);
    if (!isfinite(magnitude)) {
        return false;
    }
    *value = negative ? -magnitude : magnitude;
    return true;
}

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
