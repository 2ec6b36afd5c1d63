#include "base/error.h"

#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"

#define NAME_OF(name) #name,

const char* cy_result_name(cy_result result) {
    static const char* const names[] = {"OK", CY_RESULTS(NAME_OF)};
    return (size_t)result < CY_COUNT(names) ? names[result] : "UNKNOWN";
}

// Messages quote files, so whatever those hold must come out as one line of whole characters.
static void copy_printable(char* out, size_t capacity, const char* text) {
    const char* end = text + strlen(text);
    size_t length = 0;
    while (text < end) {
        uint32_t character = cy_utf8_next(&text, end);
        char bytes[4];
        size_t size = cy_utf8_encode(character < ' ' || character == 0x7f ? ' ' : character, bytes);
        if (length + size >= capacity) {
            break;
        }
        memcpy(out + length, bytes, size);
        length += size;
    }
    out[length] = 0;
}

cy_result cy_fail_with(cy_error* error, cy_result code, const char* file, int line, int column,
                       const char* format, va_list arguments) {
    if (!error) {
        return code;
    }
    // A long path gives up its start, so that the cause always fits.
    const size_t longest_path = 240;
    char text[sizeof error->message + 4];
    int used = 0;
    if (file) {
        size_t cut = strlen(file) > longest_path ? strlen(file) - longest_path : 0;
        used = snprintf(text, sizeof text, "%s%s:", cut ? "..." : "", file + cut);
        if (line > 0) {
            used += snprintf(text + used, sizeof text - (size_t)used, "%d:", line);
        }
        if (line > 0 && column > 0) {
            used += snprintf(text + used, sizeof text - (size_t)used, "%d:", column);
        }
        text[used++] = ' ';
    }
    vsnprintf(text + used, sizeof text - (size_t)used, format, arguments);
    copy_printable(error->message, sizeof error->message, text);
    error->code = code;
    return code;
}

cy_result cy_fail(cy_error* error, cy_result code, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    cy_fail_with(error, code, NULL, 0, 0, format, arguments);
    va_end(arguments);
    return code;
}

cy_result cy_fail_at(cy_error* error, cy_result code, const char* file, int line, int column,
                     const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    cy_fail_with(error, code, file, line, column, format, arguments);
    va_end(arguments);
    return code;
}

void cy_print_failure(const cy_log* log, const cy_error* error) {
    if (error->code == CY_USAGE) {
        cy_print(log, CY_LOG_ERROR, "%s", error->message);
        return;
    }
    cy_print(log, CY_LOG_ERROR, "%s [%s]", error->message, cy_result_name(error->code));
}
