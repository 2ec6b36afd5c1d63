// PNG and JPEG files, and the zlib and gzip streams that share PNG's inflater, told apart by the first bytes.
#include <string.h>

#include "formats/image/checksum.h"
#include "formats/image/image.h"
#include "formats/image/inflate.h"
#include "support.h"

enum {
    MOST_PIXELS = 256 * 256, // more would only be slower
    STREAM_BYTES = 256,      // what the seeds unpack to
    CHUNK_FRAME = 12,        // a PNG chunk's length, type and checksum
};

// Otherwise nearly every change would be refused for its checksum alone.
static void mend_checksums(uint8_t* png, size_t size) {
    for (size_t at = strlen(CY_PNG_SIGNATURE); at + CHUNK_FRAME <= size;) {
        size_t length = cy_big_endian32(png + at);
        if (length > size - at - CHUNK_FRAME) {
            return;
        }
        uint32_t sum = cy_crc32(png + at + 4, length + 4);
        at += length + CHUNK_FRAME;
        for (size_t i = 0; i < 4; i++) {
            png[at - 1 - i] = (uint8_t)(sum >> 8 * i);
        }
    }
}

static void read_image(const uint8_t* data, size_t size) {
    cy_image_info info;
    cy_error error = {0};
    cy_result result = cy_image_measure("fuzz.png", data, size, &info, &error);
    fuzz_check_result(result, &error);
    if (result || info.width * info.height > MOST_PIXELS) {
        return;
    }
    cy_bitmap bitmap;
    result = cy_image_decode(NULL, "fuzz.png", data, size, &bitmap, &error);
    fuzz_check_result(result, &error);
    fuzz_require(result || (bitmap.width == info.width && bitmap.height == info.height));
    cy_free(NULL, bitmap.pixels);
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    cy_image_format format = cy_image_format_of(data, size);
    if (format == CY_IMAGE_UNKNOWN) {
        uint8_t unpacked[STREAM_BYTES];
        cy_inflate(data, size, unpacked, sizeof unpacked);
    }
    uint8_t* mended = format == CY_IMAGE_PNG ? cy_alloc(NULL, size) : NULL;
    if (mended) {
        mend_checksums(memcpy(mended, data, size), size);
    }
    read_image(mended ? mended : data, size);
    cy_free(NULL, mended);
    return 0;
}
