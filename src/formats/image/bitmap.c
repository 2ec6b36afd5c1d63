#include <string.h>

#include "formats/image/image.h"

cy_result cy_bitmap_create(const cy_allocator* allocator, const char* file, int64_t width, int64_t height,
                           cy_bitmap* bitmap, cy_error* error) {
    *bitmap = (cy_bitmap){0};
    cy_result result = cy_image_check_size(file, width, height, error);
    if (result) {
        return result;
    }
    uint8_t* pixels = cy_alloc(allocator, (size_t)(width * height * 4));
    if (!pixels) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, file, 0, 0, "no memory for %d by %d pixels", (int)width,
                          (int)height);
    }
    *bitmap = (cy_bitmap){pixels, (int)width, (int)height};
    return CY_OK;
}

void cy_bitmap_key_out(const cy_bitmap* bitmap, uint32_t color) {
    const uint8_t key[3] = {(uint8_t)(color >> 24), (uint8_t)(color >> 16), (uint8_t)(color >> 8)};
    for (int y = 0; y < bitmap->height; y++) {
        for (int x = 0; x < bitmap->width; x++) {
            uint8_t* pixel = cy_bitmap_at(bitmap, x, y);
            if (memcmp(pixel, key, sizeof key) == 0) {
                memset(pixel, 0, 4);
            }
        }
    }
}
