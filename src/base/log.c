#include <stdarg.h>
#include <stdio.h>

#include "base/error.h"

void cy_print(const cy_log* log, cy_log_level level, const char* format, ...) {
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (log && log->write) {
        log->write(log->user, level, line);
        return;
    }
    const char* prefix = level == CY_LOG_ERROR ? "error: " : level == CY_LOG_WARNING ? "warning: " : "";
    fprintf(stderr, "%s%s\n", prefix, line);
}

void cy_log_nothing(void* user, cy_log_level level, const char* line) {
    (void)user;
    (void)level;
    (void)line;
}
