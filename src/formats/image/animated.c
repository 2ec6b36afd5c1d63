// Images with frames: Aseprite's files and GIFs.
#include "formats/aseprite/aseprite.h"
#include "formats/image/gif.h"

// An empty frame takes a few bytes in a file, whatever its size.
#define MOST_STRIP_PIXELS (INT64_C(1) << 26)

cy_result cy_strip_columns(const char* file, int width, int height, int count, int* columns,
                           cy_error* error) {
    int across = 1;
    while (across < count && (int64_t)across * across * width < (int64_t)count * height &&
           (across + 1) * width <= CY_MAX_IMAGE_SIDE) {
        across++;
    }
    *columns = across;
    if ((int64_t)width * height * count > MOST_STRIP_PIXELS ||
        (int64_t)((count + across - 1) / across) * height > CY_MAX_IMAGE_SIDE) {
        return cy_fail_at(error, CY_LIMIT_EXCEEDED, file, 0, 0,
                          "%d frames of %d by %d are past the limit of 67,108,864 pixels", count, width,
                          height);
    }
    return CY_OK;
}

static cy_result create_strip(const cy_allocator* allocator, const char* file, int width, int height,
                              int count, cy_bitmap* strip, cy_error* error) {
    int columns;
    cy_result result = cy_strip_columns(file, width, height, count, &columns, error);
    return result ? result
                  : cy_bitmap_create(allocator, file, (int64_t)columns * width,
                                     (int64_t)((count + columns - 1) / columns) * height, strip, error);
}

cy_result cy_animated_decode(const cy_allocator* allocator, const char* file, const void* bytes, size_t size,
                             bool all_frames, cy_bitmap* strip, cy_error* error) {
    cy_result result;
    *strip = (cy_bitmap){0};
    if (cy_image_format_of(bytes, size) == CY_IMAGE_GIF) {
        cy_gif gif = {file, bytes, size, .allocator = allocator};
        result = cy_gif_read(&gif, error);
        gif.wanted = all_frames ? gif.frame_count : 1;
        gif.strip = strip;
        result =
            result ? result : create_strip(allocator, file, gif.width, gif.height, gif.wanted, strip, error);
        result = result ? result : cy_gif_read(&gif, error);
    } else {
        cy_aseprite sprite;
        result = cy_aseprite_read(allocator, file, bytes, size, &sprite, error);
        int count = all_frames ? (int)sprite.frames.count : 1;
        result =
            result ? result : create_strip(allocator, file, sprite.width, sprite.height, count, strip, error);
        result = result ? result : cy_aseprite_draw(&sprite, count, strip, error);
        cy_aseprite_free(&sprite);
    }
    if (result) {
        cy_free(allocator, strip->pixels);
        *strip = (cy_bitmap){0};
    }
    return result;
}
