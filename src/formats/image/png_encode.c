#include <stdlib.h>
#include <string.h>

#include "formats/image/checksum.h"
#include "formats/image/deflate.h"
#include "formats/image/image.h"

enum {
    FILTER_NONE,
    FILTER_LEFT,
    FILTER_UP,
    FILTER_AVERAGE,
    FILTER_PAETH,
};

static int predict(int filter, int left, int up, int corner) {
    switch (filter) {
    case FILTER_LEFT:
        return left;
    case FILTER_UP:
        return up;
    case FILTER_AVERAGE:
        return (left + up) / 2;
    case FILTER_PAETH: {
        int from_left = abs(up - corner);
        int from_up = abs(left - corner);
        int from_corner = abs(left + up - 2 * corner);
        if (from_left <= from_up && from_left <= from_corner) {
            return left;
        }
        return from_up <= from_corner ? up : corner;
    }
    default:
        return 0;
    }
}

// Returns the sum of the differences, which is a fair guess at how badly the row will compress.
static size_t filter_row(int filter, const uint8_t* row, const uint8_t* above, size_t size, uint8_t* out) {
    size_t cost = 0;
    out[0] = (uint8_t)filter;
    for (size_t i = 0; i < size; i++) {
        int left = i >= 4 ? row[i - 4] : 0;
        int up = above ? above[i] : 0;
        int corner = above && i >= 4 ? above[i - 4] : 0;
        uint8_t difference = (uint8_t)(row[i] - predict(filter, left, up, corner));
        out[i + 1] = difference;
        cost += difference < 128 ? difference : 256u - difference;
    }
    return cost;
}

static void filter_rows(const cy_bitmap* bitmap, uint8_t* out) {
    size_t size = (size_t)bitmap->width * 4;
    for (int y = 0; y < bitmap->height; y++, out += size + 1) {
        const uint8_t* row = bitmap->pixels + y * size;
        const uint8_t* above = y ? row - size : NULL;
        if (above && memcmp(row, above, size) == 0) {
            out[0] = FILTER_UP;
            memset(out + 1, 0, size);
            continue;
        }
        int best = FILTER_NONE;
        size_t best_cost = SIZE_MAX;
        for (int filter = FILTER_NONE; filter <= FILTER_PAETH; filter++) {
            size_t cost = filter_row(filter, row, above, size, out);
            if (cost < best_cost) {
                best = filter;
                best_cost = cost;
            }
        }
        filter_row(best, row, above, size, out);
    }
}

static void store_number(void* to, size_t number) {
    uint8_t bytes[4] = {(uint8_t)(number >> 24), (uint8_t)(number >> 16), (uint8_t)(number >> 8),
                        (uint8_t)number};
    memcpy(to, bytes, 4);
}

static void add_number(cy_string* out, size_t number) {
    uint8_t bytes[4];
    store_number(bytes, number);
    cy_string_append(out, bytes, 4);
}

// Returns where the chunk starts, for end_chunk.
static size_t begin_chunk(cy_string* out, const char* type) {
    size_t start = out->length;
    add_number(out, 0);
    cy_string_add(out, type);
    return start;
}

static void end_chunk(cy_string* out, size_t start) {
    if (!out->failed) {
        store_number(out->text + start, out->length - start - 8);
        add_number(out, cy_crc32((const uint8_t*)out->text + start + 4, out->length - start - 4));
    }
}

cy_result cy_png_encode(const cy_allocator* allocator, const cy_bitmap* bitmap, cy_bytes* png,
                        cy_error* error) {
    static const uint8_t rgba_format[] = {8, 6, 0, 0, 0};
    *png = (cy_bytes){0};
    cy_result result = cy_image_check_size(NULL, bitmap->width, bitmap->height, error);
    if (result) {
        return result;
    }
    size_t size = ((size_t)bitmap->width * 4 + 1) * (size_t)bitmap->height;
    uint8_t* rows = cy_realloc(allocator, NULL, size);
    cy_string out = {.allocator = allocator, .failed = !rows};
    if (rows) {
        filter_rows(bitmap, rows);
        cy_string_add(&out, CY_PNG_SIGNATURE);
        size_t chunk = begin_chunk(&out, "IHDR");
        add_number(&out, (size_t)bitmap->width);
        add_number(&out, (size_t)bitmap->height);
        cy_string_append(&out, rgba_format, sizeof rgba_format);
        end_chunk(&out, chunk);
        chunk = begin_chunk(&out, "IDAT");
        cy_deflate(rows, size, &out);
        end_chunk(&out, chunk);
        end_chunk(&out, begin_chunk(&out, "IEND"));
        cy_free(allocator, rows);
    }
    if (out.failed) {
        cy_string_free(&out);
        return cy_fail(error, CY_OUT_OF_MEMORY, "no memory to write a PNG of %d by %d pixels", bitmap->width,
                       bitmap->height);
    }
    *png = (cy_bytes){(uint8_t*)out.text, out.length};
    return CY_OK;
}
