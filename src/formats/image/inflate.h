// Deflate streams (RFC 1951) in their zlib (RFC 1950) and gzip (RFC 1952) wrappers.
#ifndef COYOTE_FORMATS_IMAGE_INFLATE_H
#define COYOTE_FORMATS_IMAGE_INFLATE_H

#include <coyote/base.h>

enum {
    CY_DEFLATE_BEST_RATIO = 1032 // no stream unpacks to more than this many times its size
};

// Unpacks a zlib or gzip stream, told apart by its first bytes, that must give exactly `out_size` bytes.
// It allocates nothing. NULL if all is well, and otherwise the cause, such as "has a wrong checksum".
const char* cy_inflate(const uint8_t* bytes, size_t size, uint8_t* out, size_t out_size);

#endif
