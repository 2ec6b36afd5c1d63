#include "icon.h"

#include "devtools/live/live.h"
#include "os/file.h"
#include "template.h"

enum {
    SIDE = 256
};

// The mean of a square of pixels, weighted by their opacity. Those outside the picture are transparent.
static void sample(const cy_bitmap* from, int left, int top, int side, uint8_t* pixel) {
    uint64_t sums[4] = {0};
    for (int y = top < 0 ? 0 : top; y < top + side && y < from->height; y++) {
        for (int x = left < 0 ? 0 : left; x < left + side && x < from->width; x++) {
            const uint8_t* each = from->pixels + 4 * ((size_t)y * (size_t)from->width + (size_t)x);
            for (int i = 0; i < 4; i++) {
                sums[i] += (uint64_t)each[3] * (i < 3 ? each[i] : 1);
            }
        }
    }
    for (int i = 0; sums[3] && i < 4; i++) {
        pixel[i] = (uint8_t)(sums[i] / (i < 3 ? sums[3] : (uint64_t)side * (uint64_t)side));
    }
}

// Centred in the square. Pixel art stays sharp.
static void fit(const cy_bitmap* from, const cy_bitmap* to) {
    int longest = from->width > from->height ? from->width : from->height;
    for (int i = 0; i < SIDE * SIDE; i++) {
        sample(from, i % SIDE * longest / SIDE - (longest - from->width) / 2,
               i / SIDE * longest / SIDE - (longest - from->height) / 2, (longest + SIDE - 1) / SIDE,
               to->pixels + 4 * (size_t)i);
    }
}

// One entry, which is the PNG itself.
static cy_result write_ico(const char* path, cy_bytes png, cy_error* error) {
    uint8_t header[22] = {[2] = 1, [4] = 1, [10] = 1, [12] = 32, [18] = sizeof header};
    for (int i = 0; i < 4; i++) {
        header[14 + i] = (uint8_t)(png.size >> 8 * i);
    }
    cy_draft* draft;
    cy_result result = cy_draft_open(NULL, path, &draft, error);
    if (result) {
        return result;
    }
    cy_draft_add(draft, header, sizeof header);
    cy_draft_add(draft, png.data, png.size);
    return cy_draft_commit(draft, error);
}

static cy_result read_icon(const char* path, cy_bitmap* picture, cy_error* error) {
    if (cy_file_inspect(path).kind == CY_FILE_NONE) {
        const TemplateFile* own = find_template_file("common", "icon.png");
        return cy_image_decode(NULL, own->path, own->bytes, own->size, picture, error);
    }
    cy_bytes bytes = {0};
    cy_result result = cy_file_read(NULL, path, &bytes, error);
    result = result ? result : cy_image_decode(NULL, path, bytes.data, bytes.size, picture, error);
    cy_free(NULL, bytes.data);
    return result;
}

cy_result write_icons(const char* source, const char* folder, cy_error* error) {
    cy_bitmap picture = {0}, square = {0};
    cy_bytes png = {0};
    cy_result result = read_icon(cy_live_file_in(source, "icon.png").text, &picture, error);
    result = result ? result : cy_bitmap_create(NULL, "icon.png", SIDE, SIDE, &square, error);
    if (!result) {
        fit(&picture, &square);
        result = cy_png_encode(NULL, &square, &png, error);
    }
    result = result
                 ? result
                 : cy_file_write(NULL, cy_live_file_in(folder, "icon.png").text, png.data, png.size, error);
    result = result ? result : write_ico(cy_live_file_in(folder, "icon.ico").text, png, error);
    cy_free(NULL, picture.pixels);
    cy_free(NULL, square.pixels);
    cy_free(NULL, png.data);
    return result;
}
