#include <stdarg.h>
#include <stdio.h>

#include "devtools/live/live.h"

cy_live_path cy_live_file_in(const char* folder, const char* format, ...) {
    char name[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    cy_live_path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

bool cy_live_write(cy_live_path path, const void* bytes, size_t size) {
    char draft[sizeof path.text + sizeof ".new"];
    snprintf(draft, sizeof draft, "%s.new", path.text);
    FILE* file = fopen(draft, "wb");
    bool is_written = file && fwrite(bytes, 1, size, file) == size;
    return file && fclose(file) == 0 && is_written && rename(draft, path.text) == 0;
}
