// A vsnprintf of a third of the C library's size, for lean modules that are built WITHOUT printf.
#ifndef COYOTE_HOST_WEB_LEAN_FORMAT_H
#define COYOTE_HOST_WEB_LEAN_FORMAT_H

#include <stdarg.h>
#include <stddef.h>

// Writes just what vsnprintf does, and rounds as exactly. Gives -1 for what it lacks: %a, %n, %p, long
// doubles, wide characters, numbered arguments, and numbers with a precision above 1000.
int cy_format_plainly(char* text, size_t size, const char* format, va_list arguments);

#endif
