#include <string.h>

#include "formats/image/blending.h"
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

// The pixels along one axis that make up the one at `index`: at least one, and all within the picture.
static void span_of(float start, float step, int index, int limit, int* first, int* end) {
    *first = (int)cy_clamp(ceilf(start + step * (float)index), 0, (float)limit - 1);
    *end = (int)cy_clamp(floorf(start + step * (float)(index + 1)), (float)*first + 1, (float)limit);
}

cy_result cy_bitmap_shrink(const cy_allocator* allocator, const cy_bitmap* from, cy_rect area, int width,
                           int height, cy_bitmap* to) {
    float step = cy_max(cy_max(area.width / (float)width, area.height / (float)height), 1);
    cy_result result =
        cy_bitmap_create(allocator, NULL, (int)(area.width / step), (int)(area.height / step), to, NULL);
    for (int pixel = 0; !result && pixel < to->width * to->height; pixel++) {
        int left, right, top, bottom, sums[3] = {0};
        span_of(area.x, step, pixel % to->width, from->width, &left, &right);
        span_of(area.y, step, pixel / to->width, from->height, &top, &bottom);
        int count = (right - left) * (bottom - top);
        for (int i = 0; i < count; i++) {
            const uint8_t* color = cy_bitmap_at(from, left + i % (right - left), top + i / (right - left));
            for (int channel = 0; channel < 3; channel++) {
                sums[channel] += color[channel];
            }
        }
        for (int channel = 0; channel < 4; channel++) {
            to->pixels[pixel * 4 + channel] = (uint8_t)(channel < 3 ? sums[channel] / count : 0xff);
        }
    }
    return result;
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

static void turn_half(const cy_bitmap* bitmap, cy_pixel_area area) {
    if (area.x + area.width > bitmap->width || area.y + area.height > bitmap->height) {
        return;
    }
    for (int index = 0; index < area.width * area.height / 2; index++) {
        int x = index % area.width, y = index / area.width;
        uint8_t* near = cy_bitmap_at(bitmap, area.x + x, area.y + y);
        uint8_t* far = cy_bitmap_at(bitmap, area.x + area.width - 1 - x, area.y + area.height - 1 - y);
        uint8_t kept[4];
        memcpy(kept, near, 4);
        memcpy(near, far, 4);
        memcpy(far, kept, 4);
    }
}

void cy_bitmap_treat(const cy_bitmap* bitmap, const cy_treatment* treatment) {
    for (int i = 0; i < treatment->half_turn_count; i++) {
        turn_half(bitmap, treatment->half_turns[i]);
    }
    const uint8_t* end = cy_bitmap_at(bitmap, 0, bitmap->height);
    for (uint8_t* pixel = bitmap->pixels; treatment->is_premultiplied && pixel < end; pixel += 4) {
        for (int channel = 0; channel < 3; channel++) {
            pixel[channel] = (uint8_t)cy_byte_quotient(pixel[channel], pixel[3]);
        }
    }
}
