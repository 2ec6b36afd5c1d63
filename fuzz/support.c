#include "support.h"

#include <string.h>

cy_result fuzz_copy(const uint8_t* data, size_t size, const char* path, const cy_allocator* allocator,
                    cy_bytes* bytes, cy_error* error) {
    *bytes = (cy_bytes){cy_alloc(allocator, size + 1), size};
    if (!bytes->data) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, path, 0, 0, "no memory");
    }
    memcpy(bytes->data, data, size);
    return CY_OK;
}

static void drop_line(void* user, cy_log_level level, const char* line) {
    (void)user;
    (void)level;
    (void)line;
}

const cy_log fuzz_log = {drop_line};
