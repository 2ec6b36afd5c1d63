// The two checksums of PNG, zlib and gzip.
#ifndef COYOTE_FORMATS_IMAGE_CHECKSUM_H
#define COYOTE_FORMATS_IMAGE_CHECKSUM_H

#include <coyote/base.h>

uint32_t cy_crc32(const uint8_t* bytes, size_t size);
uint32_t cy_adler32(const uint8_t* bytes, size_t size);

static inline uint32_t cy_big_endian32(const uint8_t* bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

#endif
