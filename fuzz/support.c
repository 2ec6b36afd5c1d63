#include "support.h"

#include <string.h>

#include "base/error.h"

cy_result fuzz_copy(const uint8_t* data, size_t size, const char* path, const cy_allocator* allocator,
                    cy_bytes* bytes, cy_error* error) {
    *bytes = (cy_bytes){cy_alloc(allocator, size + 1), size};
    if (!bytes->data) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, path, 0, 0, "no memory");
    }
    memcpy(bytes->data, data, size);
    return CY_OK;
}

const cy_log fuzz_log = {cy_log_nothing};
