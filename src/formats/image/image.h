// Image files to pixels, and pixels to PNG. Measuring, decoding and encoding each link only when used.
#ifndef COYOTE_FORMATS_IMAGE_IMAGE_H
#define COYOTE_FORMATS_IMAGE_IMAGE_H

#include "sim/sprites/sheet.h"

enum {
    CY_USUAL_FRAME_MILLISECONDS = 100
};

// Four bytes a pixel (red, green, blue, alpha; not premultiplied), row by row from the top, with no gaps.
typedef struct cy_bitmap {
    uint8_t* pixels;
    int width, height;
} cy_bitmap;

typedef enum cy_image_format {
    CY_IMAGE_UNKNOWN,
    CY_IMAGE_PNG,
    CY_IMAGE_JPEG,
    CY_IMAGE_BMP,
    CY_IMAGE_GIF, // this and the next have frames
    CY_IMAGE_ASEPRITE,
} cy_image_format;

typedef struct cy_image_info {
    cy_image_format format;
    int width, height;
    int channels; // as stored: 1 for grey or a palette, up to 4
    int bits;     // of each
} cy_image_info;

#define CY_PNG_SIGNATURE "\x89PNG\r\n\x1a\n"

// CY_IMAGE_INVALID for an empty size, and CY_LIMIT_EXCEEDED past CY_MAX_IMAGE_SIDE. `file` may be NULL.
cy_result cy_image_check_size(const char* file, int64_t width, int64_t height, cy_error* error);

// Checks the size and makes a transparent bitmap. The caller frees `bitmap->pixels`.
cy_result cy_bitmap_create(const cy_allocator* allocator, const char* file, int64_t width, int64_t height,
                           cy_bitmap* bitmap, cy_error* error);

// Makes an opaque picture of an area, no larger than `width` by `height`, and in proportion. The caller frees
// it.
cy_result cy_bitmap_shrink(const cy_allocator* allocator, const cy_bitmap* from, cy_rect area, int width,
                           int height, cy_bitmap* to);

static inline uint8_t* cy_bitmap_at(const cy_bitmap* bitmap, int x, int y) {
    return bitmap->pixels + ((size_t)y * (size_t)bitmap->width + (size_t)x) * 4;
}

// What the first bytes claim to be.
cy_image_format cy_image_format_of(const void* bytes, size_t size);

// Reads the size, allocating nothing, and but for an Aseprite file checks that it is whole.
// CY_IMAGE_INVALID names the byte at
// fault; also CY_LIMIT_EXCEEDED and CY_UNSUPPORTED. `file` is only for messages.
cy_result cy_image_measure(const char* file, const void* bytes, size_t size, cy_image_info* info,
                           cy_error* error);

// Measures, and only then decodes. The caller frees `bitmap->pixels`. Safe on any thread.
cy_result cy_image_decode(const cy_allocator* allocator, const char* file, const void* bytes, size_t size,
                          cy_bitmap* bitmap, cy_error* error);

// A strip holds equal frames row by row, in as many columns as make it about square. CY_LIMIT_EXCEEDED if it
// is too large.
cy_result cy_strip_columns(const char* file, int width, int height, int count, int* columns, cy_error* error);

// As cy_image_decode, for the first frame or a strip of all, of a GIF or an Aseprite file.
cy_result cy_animated_decode(const cy_allocator* allocator, const char* file, const void* bytes, size_t size,
                             bool all_frames, cy_bitmap* strip, cy_error* error);

// Does the rest of a page's treatment, once it is decoded.
void cy_bitmap_treat(const cy_bitmap* bitmap, const cy_treatment* treatment);

// The same pixels give the same bytes on every machine. The caller frees `png->data`.
cy_result cy_png_encode(const cy_allocator* allocator, const cy_bitmap* bitmap, cy_bytes* png,
                        cy_error* error);

// Makes every pixel of that colour transparent, whatever the alpha of either.
void cy_bitmap_key_out(const cy_bitmap* bitmap, uint32_t color);

#endif
