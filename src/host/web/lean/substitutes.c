// Smaller versions of functions of the C library. Lean.cmake has the linker send a lean module's calls here.
#include <stdio.h>
#include <string.h>

#include "base/lean.h"
#include "host/web/lean/format.h"

// The declaration has the compiler check that both versions have one type.
// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses)
#define INSTEAD(Result, name) \
    __typeof__(name) __wrap_##name; \
    Result __wrap_##name

__typeof__(vsnprintf) __real_vsnprintf;

INSTEAD(int, vsnprintf)(char* text, size_t size, const char* format, va_list arguments) {
    if (CY_HAS(printf)) {
        return __real_vsnprintf(text, size, format, arguments);
    }
    int length = cy_format_plainly(text, size, format, arguments);
    if (length < 0) {
        CY_NEED(printf);
    }
    return length;
}

INSTEAD(int, snprintf)(char* text, size_t size, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = __wrap_vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return length;
}

// The C library's searches are built for long texts.

INSTEAD(char*, strchr)(const char* text, int wanted) {
    while (*text && *text != (char)wanted) {
        text++;
    }
    return *text == (char)wanted ? (char*)text : NULL;
}

static size_t span(const char* text, const char* set, bool inside) {
    size_t length = 0;
    while (text[length] && (__wrap_strchr(set, text[length]) != NULL) == inside) {
        length++;
    }
    return length;
}

INSTEAD(size_t, strspn)(const char* text, const char* set) {
    return span(text, set, true);
}

INSTEAD(size_t, strcspn)(const char* text, const char* set) {
    return span(text, set, false);
}

INSTEAD(void*, memchr)(const void* bytes, int wanted, size_t size) {
    for (const unsigned char* at = bytes; size > 0; at++, size--) {
        if (*at == (unsigned char)wanted) {
            return (void*)at;
        }
    }
    return NULL;
}

INSTEAD(char*, strstr)(const char* text, const char* wanted) {
    for (size_t length = strlen(wanted); strncmp(text, wanted, length) != 0; text++) {
        if (!*text) {
            return NULL;
        }
    }
    return (char*)text;
}
// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)
