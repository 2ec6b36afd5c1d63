#include "base/base64.h"

#include <string.h>

#define DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
#define SPACES " \n\t\r"

void cy_base64_add(cy_string* text, const uint8_t* bytes, size_t size) {
    for (size_t at = 0; at < size; at += 3) {
        size_t left = size - at;
        uint32_t bits =
            (uint32_t)bytes[at] << 16 | (left > 1 ? bytes[at + 1] << 8 : 0) | (left > 2 ? bytes[at + 2] : 0);
        char digits[] = "====";
        for (size_t i = 0; i < 4 && i <= left; i++) {
            digits[i] = DIGITS[bits >> (18 - 6 * i) & 63];
        }
        cy_string_append(text, digits, 4);
    }
}

static int digit_of(char letter) {
    if (letter >= 'A' && letter <= 'Z') {
        return letter - 'A';
    }
    if (letter >= 'a' && letter <= 'z') {
        return letter - 'a' + 26;
    }
    if (letter >= '0' && letter <= '9') {
        return letter - '0' + 52;
    }
    return letter == '+' ? 62 : letter == '/' ? 63 : -1;
}

size_t cy_base64_read(const char** text, uint8_t* bytes, size_t capacity) {
    size_t size = 0;
    uint32_t bits = 0;
    int bit_count = 0;
    const char* next = *text;
    for (int digit; (digit = digit_of(*next)) >= 0 || (*next && strchr(SPACES, *next)); next++) {
        bits = digit < 0 ? bits : bits << 6 | (uint32_t)digit;
        bit_count += digit < 0 ? 0 : 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[size < capacity ? size : 0] = (uint8_t)(bits >> bit_count);
            size++;
        }
    }
    *text = next + strspn(next, "=" SPACES);
    return size;
}
