// The images that a map must look into while it loads: those of unknown size, and those inside it.
#include <string.h>

#include "base/base64.h"
#include "formats/image/image.h"
#include "formats/map/builder.h"
#include "sim/access.h"

bool cy_map_measure_image(cy_node place, cy_tile_sheet* image) {
    cy_map_builder* builder = place.file->builder;
    cy_files files = cy_catalog_plain_files(builder->catalog);
    cy_bytes bytes = {0};
    cy_image_info info = {0};
    cy_error error;
    cy_result result = files.read(files.user, image->path, builder->allocator, &bytes, &error);
    result = result ? result : cy_image_measure(image->path, bytes.data, bytes.size, &info, &error);
    cy_free(builder->allocator, bytes.data);
    image->width = info.width;
    image->height = info.height;
    return !result || cy_node_fail_as(place, NULL, result, "%s", error.message);
}

bool cy_map_embed_image(cy_node place, const char* base64, cy_tile_sheet* image) {
    cy_map_builder* builder = place.file->builder;
    size_t capacity = strlen(base64) + 1;
    uint8_t* bytes = cy_alloc(builder->allocator, capacity);
    if (!cy_map_had_memory(builder, bytes != NULL)) {
        return false;
    }
    size_t size = cy_base64_read(&base64, bytes, capacity);
    cy_bitmap bitmap = {0};
    cy_error error;
    if (*base64) {
        cy_node_fail(place, NULL, "this image is not base64 from \"%.12s\" on", base64);
    } else if (cy_image_decode(builder->allocator, NULL, bytes, size, &bitmap, &error)) {
        cy_node_fail_as(place, NULL, error.code, "in the image inside the map: %s", error.message);
    }
    cy_free(builder->allocator, bytes);
    if (!bitmap.pixels ||
        !cy_map_had_memory(builder, cy_array_push(builder->allocator, &builder->embedded, bitmap.pixels))) {
        cy_free(builder->allocator, bitmap.pixels);
        return false;
    }
    image->path = "pixels:embedded";
    image->pixels = bitmap.pixels;
    image->width = bitmap.width;
    image->height = bitmap.height;
    return cy_map_claim_cells(place, bitmap.width, bitmap.height);
}
