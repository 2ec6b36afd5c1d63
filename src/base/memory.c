#include <stdlib.h>
#include <string.h>

#include "base/meter.h"

// Each block starts with its size, so that allocators are told sizes that callers need not keep.
enum {
    HEADER_BYTES = 16
};

static void* resize(const cy_allocator* allocator, void* memory, size_t old_size, size_t new_size) {
    if (allocator && allocator->resize) {
        return allocator->resize(allocator->user, memory, old_size, new_size);
    }
    if (new_size == 0) {
        free(memory);
        return NULL;
    }
    return realloc(memory, new_size);
}

static uint8_t* block_of(void* memory, size_t* size) {
    if (!memory) {
        *size = 0;
        return NULL;
    }
    uint8_t* block = (uint8_t*)memory - HEADER_BYTES;
    memcpy(size, block, sizeof *size);
    return block;
}

void* cy_realloc(const cy_allocator* allocator, void* memory, size_t size) {
    if (size > SIZE_MAX / 2) {
        return NULL;
    }
    size_t old_size;
    uint8_t* block = block_of(memory, &old_size);
    size_t new_size = size + HEADER_BYTES;
    block = resize(allocator, block, old_size, new_size);
    if (!block) {
        return NULL;
    }
    memcpy(block, &new_size, sizeof new_size);
    return block + HEADER_BYTES;
}

void* cy_alloc(const cy_allocator* allocator, size_t size) {
    void* memory = cy_realloc(allocator, NULL, size);
    return memory ? memset(memory, 0, size) : NULL;
}

void cy_free(const cy_allocator* allocator, void* memory) {
    size_t size;
    uint8_t* block = block_of(memory, &size);
    if (block) {
        resize(allocator, block, size, 0);
    }
}

static void* metered_resize(void* user, void* memory, size_t old_size, size_t new_size) {
    cy_meter* meter = user;
    void* resized = resize(meter->source, memory, old_size, new_size);
    if (resized || new_size == 0) {
        meter->live_bytes += new_size - old_size;
        meter->allocations += new_size > 0;
    }
    return resized;
}

void cy_meter_init(cy_meter* meter, const cy_allocator* source) {
    meter->allocator = (cy_allocator){metered_resize, meter};
    meter->source = source;
    atomic_init(&meter->live_bytes, 0);
    atomic_init(&meter->allocations, 0);
}
