// Windows takes paths as UTF-16.
#ifndef COYOTE_OS_WIN32_WIDE_H
#define COYOTE_OS_WIN32_WIDE_H

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum {
    CY_WIDE_LENGTH = 4096
};

// Returned by value, so `widen(path).text` lasts to the end of the statement.
typedef struct cy_wide {
    wchar_t text[CY_WIDE_LENGTH];
} cy_wide;

// Text that is too long becomes empty, which no call takes for a file.
static inline cy_wide widen(const char* text) {
    cy_wide wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, CY_WIDE_LENGTH)) {
        wide.text[0] = 0;
    }
    return wide;
}

// The bytes written, with the zero; 0 if they do not fit. With no capacity, the bytes needed.
static inline int narrow(const wchar_t* text, char* out, int capacity) {
    return WideCharToMultiByte(CP_UTF8, 0, text, -1, out, capacity, NULL, NULL);
}

#endif
