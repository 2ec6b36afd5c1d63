#include "formats/image/image.h"

typedef struct Budget {
    const cy_allocator* allocator;
    uint64_t largest_block; // stb would otherwise unpack a PNG's data however long it went on
    bool exceeded, out_of_memory;
} Budget;

// stb passes its allocator no context. This is set only while a thread is inside cy_image_decode.
static _Thread_local Budget* budget;

static void* resize_block(void* memory, size_t size) {
    if (size > budget->largest_block) {
        budget->exceeded = true;
        return NULL;
    }
    void* resized = memory ? cy_realloc(budget->allocator, memory, size) : cy_alloc(budget->allocator, size);
    budget->out_of_memory |= !resized;
    return resized;
}

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_MAX_DIMENSIONS CY_MAX_IMAGE_SIDE
#define STBI_ASSERT(condition) ((void)0)
#define STBI_MALLOC(size) resize_block(NULL, size)
#define STBI_REALLOC(memory, size) resize_block(memory, size)
#define STBI_FREE(memory) cy_free(budget->allocator, memory)
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>

// Buffers that double as they fill, of up to 8 bytes a pixel, with rows and columns rounded up to blocks.
static uint64_t largest_block(const cy_image_info* info, size_t file_size) {
    const uint64_t tables = 1 << 16;
    return 2 * (8 * (uint64_t)(info->width + 32) * (uint64_t)(info->height + 32) + file_size) + tables;
}

cy_result cy_image_decode(const cy_allocator* allocator, const char* file, const void* bytes, size_t size,
                          cy_bitmap* bitmap, cy_error* error) {
    *bitmap = (cy_bitmap){0};
    cy_image_info info;
    cy_result result = cy_image_measure(file, bytes, size, &info, error);
    if (result) {
        return result;
    }
    if (info.format >= CY_IMAGE_GIF) {
        return cy_animated_decode(allocator, file, bytes, size, false, bitmap, error);
    }
    Budget spent = {allocator, largest_block(&info, size)};
    cy_bitmap decoded = {0};
    budget = &spent;
    stbi__g_failure_reason = "bad data";
    decoded.pixels = stbi_load_from_memory(bytes, (int)size, &decoded.width, &decoded.height, NULL, 4);
    budget = NULL;
    if (decoded.pixels) {
        *bitmap = decoded;
        return CY_OK;
    }
    if (spent.out_of_memory) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, file, 0, 0, "no memory for %d by %d pixels", info.width,
                          info.height);
    }
    return cy_fail_at(error, CY_IMAGE_INVALID, file, 0, 0, "the pixels cannot be decoded: %s",
                      spent.exceeded ? "there is far more data than the image's size allows"
                                     : stbi_failure_reason());
}
