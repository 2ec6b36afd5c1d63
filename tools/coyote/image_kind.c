#include "tool.h"

static bool recognize(const Content* content, const Outline* outline) {
    (void)outline;
    return cy_image_format_of(content->bytes.data, content->bytes.size) != CY_IMAGE_UNKNOWN;
}

static cy_result render(const Content* content, cy_bitmap* picture, cy_error* error) {
    return cy_image_decode(NULL, content->path, content->bytes.data, content->bytes.size, picture, error);
}

static bool is_opaque(const cy_bitmap* bitmap) {
    size_t count = (size_t)bitmap->width * (size_t)bitmap->height;
    for (size_t i = 0; i < count; i++) {
        if (bitmap->pixels[i * 4 + 3] != UINT8_MAX) {
            return false;
        }
    }
    return true;
}

// It decodes the image, so that one which passes here also loads in a game.
static cy_result inspect(const Content* content, cy_json_writer* json, cy_error* error) {
    cy_image_info info;
    cy_bitmap bitmap;
    cy_result result =
        cy_image_measure(content->path, content->bytes.data, content->bytes.size, &info, error);
    result = result ? result : render(content, &bitmap, error);
    if (result) {
        return result;
    }
    cy_write_string(json, "format",
                    (const char*[]){"", "PNG", "JPEG", "BMP", "GIF", "Aseprite"}[info.format]);
    cy_write_int(json, "width", info.width);
    cy_write_int(json, "height", info.height);
    cy_write_int(json, "channels", info.channels);
    cy_write_int(json, "bits", info.bits);
    cy_write_bool(json, "opaque", is_opaque(&bitmap));
    cy_free(NULL, bitmap.pixels);
    return CY_OK;
}

const Kind image_kind = {"image", recognize, inspect, render};
