#include <limits.h>
#include <string.h>

#include "formats/image/checksum.h"
#include "formats/image/inflate.h"

// Only stb's inflater is wanted here, writing to a buffer that it may not grow.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ASSERT(condition) ((void)0)
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>

enum {
    ZLIB_HEADER_BYTES = 2,
    ZLIB_TRAILER_BYTES = 4,
    GZIP_HEADER_BYTES = 10,
    GZIP_TRAILER_BYTES = 8,
    METHOD_DEFLATE = 8,
    ZLIB_DICTIONARY = 32,
    GZIP_HEADER_CRC = 2,
    GZIP_EXTRA = 4,
    GZIP_NAME = 8,
    GZIP_COMMENT = 16,
};

static size_t after_text(const uint8_t* bytes, size_t size, size_t at) {
    while (at < size && bytes[at]) {
        at++;
    }
    return at + 1;
}

// Where the stream starts, which may be past the end.
static size_t gzip_header_size(const uint8_t* bytes, size_t size) {
    uint8_t flags = bytes[3];
    size_t at = GZIP_HEADER_BYTES;
    if (flags & GZIP_EXTRA) {
        at += 2 + (bytes[at] | (size_t)bytes[at + 1] << 8);
    }
    if (flags & GZIP_NAME) {
        at = after_text(bytes, size, at);
    }
    if (flags & GZIP_COMMENT) {
        at = after_text(bytes, size, at);
    }
    return flags & GZIP_HEADER_CRC ? at + 2 : at;
}

// The trailer goes in too, because stb reads a few bytes ahead.
static const char* inflate_raw(const uint8_t* bytes, size_t size, uint8_t* out, size_t out_size) {
    int length = stbi_zlib_decode_noheader_buffer((char*)out, (int)out_size, (const char*)bytes, (int)size);
    if (length < 0) {
        const char* reason = stbi_failure_reason();
        bool overflowed = reason && strcmp(reason, "output buffer limit") == 0;
        stbi__g_failure_reason = NULL;
        return overflowed ? "unpacks to more bytes than it should" : "is damaged or cut short";
    }
    return (size_t)length == out_size ? NULL : "unpacks to fewer bytes than it should";
}

static const char* inflate_gzip(const uint8_t* bytes, size_t size, uint8_t* out, size_t out_size) {
    if (size < GZIP_HEADER_BYTES + GZIP_TRAILER_BYTES) {
        return "is cut short";
    }
    size_t start = gzip_header_size(bytes, size);
    if (bytes[2] != METHOD_DEFLATE || start > size - GZIP_TRAILER_BYTES) {
        return "has a bad gzip header";
    }
    const char* cause = inflate_raw(bytes + start, size - start, out, out_size);
    if (cause) {
        return cause;
    }
    const uint8_t* sum = bytes + size - GZIP_TRAILER_BYTES;
    uint8_t reversed[4] = {sum[3], sum[2], sum[1], sum[0]};
    return cy_big_endian32(reversed) == cy_crc32(out, out_size) ? NULL : "has a wrong checksum";
}

const char* cy_inflate(const uint8_t* bytes, size_t size, uint8_t* out, size_t out_size) {
    if (size > INT_MAX || out_size > INT_MAX) {
        return "is too large";
    }
    if (size < ZLIB_HEADER_BYTES + ZLIB_TRAILER_BYTES) {
        return "is cut short";
    }
    if (bytes[0] == 0x1f && bytes[1] == 0x8b) {
        return inflate_gzip(bytes, size, out, out_size);
    }
    if ((bytes[0] & 15) != METHOD_DEFLATE || (bytes[0] << 8 | bytes[1]) % 31 || bytes[1] & ZLIB_DICTIONARY) {
        return "is neither zlib nor gzip";
    }
    const char* cause = inflate_raw(bytes + ZLIB_HEADER_BYTES, size - ZLIB_HEADER_BYTES, out, out_size);
    if (cause) {
        return cause;
    }
    uint32_t sum = cy_big_endian32(bytes + size - ZLIB_TRAILER_BYTES);
    return sum == cy_adler32(out, out_size) ? NULL : "has a wrong checksum";
}
