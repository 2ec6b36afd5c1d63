// Numbers to and from text, the same in every locale.
#ifndef COYOTE_BASE_NUMBER_H
#define COYOTE_BASE_NUMBER_H

#include <coyote/base.h>

enum {
    CY_NUMBER_TEXT_BYTES = 32
};

// These read exactly `length` bytes: an optional sign and decimal digits, and for a number a fraction
// and exponent too. False for anything else, and for a value that does not fit.
bool cy_parse_int(const char* text, size_t length, int64_t* value);
bool cy_parse_number(const char* text, size_t length, double* value);

// As cy_parse_int, but 3 may also be written as 3.0 or 3e0.
bool cy_parse_whole(const char* text, size_t length, int64_t* value);

// The shortest text that reads back as the same value, or "nan", "inf" or "-inf". They return `text`.
char* cy_format_float(float value, char text[CY_NUMBER_TEXT_BYTES]);
char* cy_format_double(double value, char text[CY_NUMBER_TEXT_BYTES]);

#endif
