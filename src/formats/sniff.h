// Telling JSON from XML before either is parsed.
#ifndef COYOTE_FORMATS_SNIFF_H
#define COYOTE_FORMATS_SNIFF_H

#include <coyote/base.h>

// The first byte that is not white space or part of a byte-order mark, in UTF-8 or UTF-16. 0 if there is
// none.
static inline uint8_t cy_first_mark(const uint8_t* bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] > ' ' && !(i < 3 && bytes[i] >= 0xbb)) {
            return bytes[i];
        }
    }
    return 0;
}

#endif
