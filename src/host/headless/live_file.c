// The host's `open_live`.
#include <string.h>

#include "host/headless/headless.h"
#include "os/platform.h"

typedef struct live_file {
    cy_live_file file;
    const cy_allocator* allocator;
    FILE* stream;
} live_file;

static bool write_at(cy_live_file* file, size_t offset, const void* bytes, size_t size) {
    FILE* stream = ((live_file*)file)->stream;
    return fseek(stream, (long)offset, SEEK_SET) == 0 && fwrite(bytes, 1, size, stream) == size;
}

static void close_file(cy_live_file* file) {
    live_file* self = (live_file*)file;
    fclose(self->stream);
    cy_free(self->allocator, self);
}

cy_live_file* cy_live_file_open(cy_host* host, const char* path, const cy_string* first) {
    const cy_allocator* allocator = cy_headless_allocator(host);
    if (strcmp(path, "-") == 0 || cy_file_inspect(path).kind == CY_FILE_SPECIAL ||
        cy_file_write(allocator, path, first->text, first->length, NULL)) {
        return NULL;
    }
    live_file* self = cy_alloc(allocator, sizeof *self);
    FILE* stream = self ? cy_os_open(path, "r+b") : NULL;
    if (!stream) {
        cy_free(allocator, self);
        return NULL;
    }
    setvbuf(stream, NULL, _IONBF, 0);
    *self = (live_file){{write_at, close_file}, allocator, stream};
    return &self->file;
}
