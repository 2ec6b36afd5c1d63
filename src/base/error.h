// For functions that take printf arguments of their own and pass them on to an error.
#ifndef COYOTE_BASE_ERROR_H
#define COYOTE_BASE_ERROR_H

#include <stdarg.h>

#include <coyote/base.h>

// As cy_fail_at; `file` may be NULL. The arguments may include the error's own earlier message.
cy_result cy_fail_with(cy_error* error, cy_result code, const char* file, int line, int column,
                       const char* format, va_list arguments) CY_PRINTF_(6, 0);

// Logs the message and then the code's name, by which the manual lists it.
void cy_print_failure(const cy_log* log, const cy_error* error);

// The `write` of a log that drops every line.
void cy_log_nothing(void* user, cy_log_level level, const char* line);

#endif
