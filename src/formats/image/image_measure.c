// Walks a file's structure before any decoder sees it. stb checks no checksums, decodes half a JPEG without
// complaint, and takes the memory for whatever size a header claims.
#include <stdlib.h>
#include <string.h>

#include "formats/bytes.h"
#include "formats/foreign.h"
#include "formats/image/checksum.h"
#include "formats/image/gif.h"
#include "formats/image/image.h"
#include "formats/image/inflate.h"

typedef struct Image {
    const char* file;
    const uint8_t* bytes;
    size_t size;
    cy_image_info* info;
    cy_error* error;
} Image;

static cy_result damaged(const Image* image, size_t at, const char* cause) {
    return cy_fail_at(image->error, CY_IMAGE_INVALID, image->file, 0, 0, "byte %llu: %s",
                      (unsigned long long)at, cause);
}

cy_result cy_image_check_size(const char* file, int64_t width, int64_t height, cy_error* error) {
    if (width < 1 || height < 1) {
        return cy_fail_at(error, CY_IMAGE_INVALID, file, 0, 0, "an image of %lld by %lld pixels is empty",
                          (long long)width, (long long)height);
    }
    if (width > CY_MAX_IMAGE_SIDE || height > CY_MAX_IMAGE_SIDE) {
        return cy_fail_at(error, CY_LIMIT_EXCEEDED, file, 0, 0,
                          "an image of %lld by %lld pixels is past the limit of %d a side", (long long)width,
                          (long long)height, CY_MAX_IMAGE_SIDE);
    }
    return CY_OK;
}

enum {
    PNG_SIGNATURE_BYTES = 8,
    PNG_CHUNK_OVERHEAD = 12, // length, type and checksum
    PNG_HEADER_BYTES = 13,
};

static cy_result read_png_header(const Image* image) {
    // By colour type: its channels, and its bit depths, which are powers of two, added up.
    static const uint8_t channels[] = {1, 0, 3, 1, 2, 0, 4};
    static const uint8_t depths[] = {31, 0, 24, 15, 24, 0, 24};
    const size_t at = PNG_SIGNATURE_BYTES + 8;
    if (image->size < at + PNG_HEADER_BYTES) {
        return damaged(image, image->size, "the PNG is cut short");
    }
    const uint8_t* header = image->bytes + at;
    if (memcmp(header - 4, "IHDR", 4) != 0 || cy_big_endian32(header - 8) != PNG_HEADER_BYTES) {
        return damaged(image, PNG_SIGNATURE_BYTES, "the PNG does not start with its IHDR chunk");
    }
    uint32_t width = cy_big_endian32(header);
    uint32_t height = cy_big_endian32(header + 4);
    cy_result result = cy_image_check_size(image->file, width, height, image->error);
    if (result) {
        return result;
    }
    uint8_t bits = header[8];
    uint8_t color = header[9];
    if (color >= sizeof channels || !channels[color]) {
        return damaged(image, at + 9, "PNG has no such colour type");
    }
    if (!(bits & depths[color]) || bits & (bits - 1)) {
        return damaged(image, at + 8, "PNG has no such bit depth for this colour type");
    }
    *image->info = (cy_image_info){CY_IMAGE_PNG, (int)width, (int)height, channels[color], bits};
    return CY_OK;
}

static cy_result measure_png(const Image* image) {
    cy_result result = read_png_header(image);
    if (result) {
        return result;
    }
    uint64_t packed_bytes = 0;
    size_t at = PNG_SIGNATURE_BYTES;
    for (;;) {
        const uint8_t* chunk = image->bytes + at;
        size_t left = image->size - at;
        if (left < PNG_CHUNK_OVERHEAD || cy_big_endian32(chunk) > left - PNG_CHUNK_OVERHEAD) {
            return damaged(image, image->size, "the PNG is cut short");
        }
        size_t length = cy_big_endian32(chunk);
        // Tools that edit a comment often leave its checksum stale, and the pixels are none the worse.
        bool matters = !(chunk[4] & 0x20) || memcmp(chunk + 4, "tRNS", 4) == 0;
        if (matters && cy_crc32(chunk + 4, length + 4) != cy_big_endian32(chunk + 8 + length)) {
            return damaged(image, at, "this chunk of the PNG has a wrong checksum");
        }
        if (memcmp(chunk + 4, "IEND", 4) == 0) {
            break;
        }
        packed_bytes += memcmp(chunk + 4, "IDAT", 4) == 0 ? length : 0;
        at += length + PNG_CHUNK_OVERHEAD;
    }
    const cy_image_info* info = image->info;
    uint64_t bits = (uint64_t)info->width * (uint64_t)info->height * (uint64_t)(info->channels * info->bits);
    if (packed_bytes * CY_DEFLATE_BEST_RATIO * 8 < bits) {
        return damaged(image, at, "the PNG ends with too little data for its size");
    }
    return CY_OK;
}

enum {
    JPEG_BASELINE = 0xc0,
    JPEG_PROGRESSIVE = 0xc2,
    JPEG_HUFFMAN_TABLE = 0xc4,
    JPEG_ARITHMETIC_TABLE = 0xcc,
    JPEG_FIRST_RESTART = 0xd0,
    JPEG_START = 0xd8,
    JPEG_END = 0xd9,
    JPEG_SCAN = 0xda,
    JPEG_FRAME_BYTES = 8,
    JPEG_HUFFMAN_HEADER_BYTES = 17,
    JPEG_MOST_CODES = 256,
    JPEG_PIXELS_PER_BYTE = 8 * 8 * 8, // at best, since each block of 8 by 8 takes a bit
};

static int big_endian16(const uint8_t* bytes) {
    return bytes[0] << 8 | bytes[1];
}

static bool starts_jpeg_frame(uint8_t marker) {
    return (marker & 0xf0) == JPEG_BASELINE && marker != JPEG_HUFFMAN_TABLE &&
           marker != JPEG_ARITHMETIC_TABLE;
}

// `at` is the segment's length, which follows its marker.
static cy_result read_jpeg_frame(const Image* image, size_t at) {
    const uint8_t* frame = image->bytes + at;
    if (big_endian16(frame) < JPEG_FRAME_BYTES || image->info->format) {
        return damaged(image, at, "the JPEG has a bad frame header");
    }
    if (frame[-1] > JPEG_PROGRESSIVE || frame[2] != 8) {
        return cy_fail_at(image->error, CY_UNSUPPORTED, image->file, 0, 0,
                          "this JPEG is lossless, arithmetic-coded or not 8-bit; save it as a plain one");
    }
    *image->info =
        (cy_image_info){CY_IMAGE_JPEG, big_endian16(frame + 5), big_endian16(frame + 3), frame[7], 8};
    return cy_image_check_size(image->file, image->info->width, image->info->height, image->error);
}

// stb_image before 2.28 writes past its tables when one claims more codes than there are bytes.
static cy_result check_huffman_tables(const Image* image, size_t at) {
    size_t end = at + (size_t)big_endian16(image->bytes + at);
    for (at += 2; at < end;) {
        size_t codes = 0;
        for (size_t i = 1; i < JPEG_HUFFMAN_HEADER_BYTES && at + i < end; i++) {
            codes += image->bytes[at + i];
        }
        if (codes > JPEG_MOST_CODES || JPEG_HUFFMAN_HEADER_BYTES + codes > end - at) {
            return damaged(image, at, "the JPEG has a bad Huffman table");
        }
        at += JPEG_HUFFMAN_HEADER_BYTES + codes;
    }
    return CY_OK;
}

static cy_result check_jpeg_segment(const Image* image, size_t at) {
    if (image->bytes[at] == JPEG_HUFFMAN_TABLE) {
        return check_huffman_tables(image, at + 1);
    }
    return starts_jpeg_frame(image->bytes[at]) ? read_jpeg_frame(image, at + 1) : CY_OK;
}

// Skips coded data, padding and restarts. Returns the position of the next marker's code, or the size.
static size_t next_jpeg_marker(const Image* image, size_t at) {
    for (at++; at < image->size; at++) {
        uint8_t code = image->bytes[at];
        bool restart = code >= JPEG_FIRST_RESTART && code < JPEG_START;
        if (image->bytes[at - 1] == 0xff && code != 0 && code != 0xff && !restart) {
            return at;
        }
    }
    return image->size;
}

static cy_result measure_jpeg(const Image* image) {
    size_t first_scan = 0;
    size_t at = next_jpeg_marker(image, 2);
    while (at == image->size || image->bytes[at] != JPEG_END) {
        if (image->size - at < 3 || (size_t)big_endian16(image->bytes + at + 1) >= image->size - at) {
            return damaged(image, image->size, "the JPEG is cut short");
        }
        cy_result result = check_jpeg_segment(image, at);
        if (result) {
            return result;
        }
        if (image->bytes[at] == JPEG_SCAN && !first_scan) {
            first_scan = at;
        }
        at = next_jpeg_marker(image, at + 1 + (size_t)big_endian16(image->bytes + at + 1));
    }
    uint64_t pixels = (uint64_t)image->info->width * (uint64_t)image->info->height;
    if (!pixels || !first_scan || (uint64_t)(at - first_scan) * JPEG_PIXELS_PER_BYTE < pixels) {
        return damaged(image, at, "the JPEG ends with too little data for its size");
    }
    return CY_OK;
}

enum {
    BMP_OLDEST_HEADER_BYTES = 12,
    BMP_BIT_FIELDS = 3,
};

static cy_result measure_bmp(const Image* image) {
    cy_byte_reader from = {image->bytes, 0, image->size};
    cy_read_bytes(&from, 10);
    uint64_t start = cy_read_unsigned(&from, 4), header = cy_read_unsigned(&from, 4);
    int field = header == BMP_OLDEST_HEADER_BYTES ? 2 : 4;
    int64_t width = cy_read_signed(&from, field), height = llabs(cy_read_signed(&from, field));
    cy_read_word(&from);
    int bits = cy_read_word(&from);
    uint32_t packing = header == BMP_OLDEST_HEADER_BYTES ? 0 : cy_read_unsigned(&from, 4);
    if (from.is_short) {
        return damaged(image, image->size, "the BMP is cut short");
    }
    // stb miscounts the colours after the oldest header.
    if ((packing && packing != BMP_BIT_FIELDS) || (bits <= 8 && header == BMP_OLDEST_HEADER_BYTES)) {
        return cy_fail_at(image->error, CY_UNSUPPORTED, image->file, 0, 0,
                          "this BMP is compressed, or from OS/2; save it without compression, or as a PNG");
    }
    cy_result result = cy_image_check_size(image->file, width, height, image->error);
    if (result) {
        return result;
    }
    *image->info = (cy_image_info){CY_IMAGE_BMP, (int)width, (int)height,
                                   bits > 24  ? 4
                                   : bits > 8 ? 3
                                              : 1,
                                   bits < 8 ? bits : 8};
    if (!bits || start < 14 + header) {
        return damaged(image, 10, "the BMP has a bad header");
    }
    uint64_t end = start + (uint64_t)((width * bits + 31) / 32 * 4 * height);
    return end > image->size ? damaged(image, image->size, "the BMP is cut short") : CY_OK;
}

static cy_result measure_gif(const Image* image) {
    cy_gif gif = {image->file, image->bytes, image->size};
    cy_result result = cy_gif_read(&gif, image->error);
    *image->info = (cy_image_info){CY_IMAGE_GIF, gif.width, gif.height, 1, 8};
    return result;
}

static cy_result measure_aseprite(const Image* image) {
    cy_byte_reader from = {image->bytes, 0, image->size};
    cy_read_bytes(&from, 8);
    *image->info = (cy_image_info){CY_IMAGE_ASEPRITE, cy_read_word(&from), .bits = 8};
    image->info->height = cy_read_word(&from);
    image->info->channels = cy_read_word(&from) / 8;
    return from.is_short
               ? damaged(image, image->size, "the Aseprite file is cut short in its header")
               : cy_image_check_size(image->file, image->info->width, image->info->height, image->error);
}

cy_image_format cy_image_format_of(const void* bytes, size_t size) {
    const uint8_t* start = bytes;
    if (size >= 6 && memcmp(start + 4, "\xe0\xa5", 2) == 0 && (size < 14 || start[13] == 0)) {
        return CY_IMAGE_ASEPRITE;
    }
    if (size >= 6 && (memcmp(bytes, "GIF87a", 6) == 0 || memcmp(bytes, "GIF89a", 6) == 0)) {
        return CY_IMAGE_GIF;
    }
    if (size >= 18 && memcmp(bytes, "BM", 2) == 0 && memcmp(start + 15, "\0\0", 3) == 0) {
        return CY_IMAGE_BMP;
    }
    if (size >= 4 && memcmp(bytes, CY_PNG_SIGNATURE, 4) == 0) {
        return CY_IMAGE_PNG;
    }
    return size >= 3 && memcmp(bytes, "\xff\xd8\xff", 3) == 0 ? CY_IMAGE_JPEG : CY_IMAGE_UNKNOWN;
}

cy_result cy_image_measure(const char* file, const void* bytes, size_t size, cy_image_info* info,
                           cy_error* error) {
    Image image = {file, bytes, size, info, error};
    *info = (cy_image_info){0};
    if (size > CY_MAX_FILE_BYTES) {
        return cy_fail_at(error, CY_LIMIT_EXCEEDED, file, 0, 0, "the file is past the limit of 256 MB");
    }
    switch (cy_image_format_of(bytes, size)) {
    case CY_IMAGE_PNG:
        if (size >= PNG_SIGNATURE_BYTES && memcmp(bytes, CY_PNG_SIGNATURE, PNG_SIGNATURE_BYTES) != 0) {
            return damaged(&image, 4, "the PNG's line ends were changed, as by a transfer in text mode");
        }
        return measure_png(&image);
    case CY_IMAGE_JPEG:
        return measure_jpeg(&image);
    case CY_IMAGE_BMP:
        return measure_bmp(&image);
    case CY_IMAGE_GIF:
        return measure_gif(&image);
    case CY_IMAGE_ASEPRITE:
        return measure_aseprite(&image);
    default:
        return cy_refuse_foreign(file, bytes, size, error)
                   ? CY_UNSUPPORTED
                   : damaged(&image, 0,
                             size ? "this is not a PNG, JPEG, BMP, GIF or Aseprite file"
                                  : "the file is empty");
    }
}
