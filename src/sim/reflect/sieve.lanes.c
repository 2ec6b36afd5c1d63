#include "sim/reflect/sieve.h"
#include "base/lanes.h"

enum {
    INFINITY_BITS = 0x7f800000
};

bool CY_LANES_NAME(cy_mask_copy)(const cy_sieve* sieve, uint8_t* to, const uint8_t* from, size_t size) {
    cy_words dropped = {0};
    size_t at = 0;
    for (; at + sizeof dropped <= size; at += sizeof dropped) {
        cy_words value = cy_words_load(from + at), kept = cy_words_load(sieve->kept + at);
        cy_words_store(to + at, value & kept);
        dropped |= value & ~kept;
    }
    bool has_dropped = !cy_mask_all(cy_words_equal(dropped, cy_words_of(0)));
    for (; at < size; at++) {
        to[at] = from[at] & sieve->kept[at];
        has_dropped |= to[at] != from[at];
    }
    return has_dropped;
}

void CY_LANES_NAME(cy_mask_hashed)(const cy_sieve* sieve, uint8_t* to, const uint8_t* from, size_t size) {
    size_t at = 0;
    for (; at + sizeof(cy_words) <= size; at += sizeof(cy_words)) {
        cy_words value = cy_words_load(from + at);
        cy_ints magnitude = (cy_ints)(value & cy_words_load(sieve->floats + at));
        cy_words_store(to + at, (value & cy_words_load(sieve->kept + at)) |
                                    cy_ints_less(cy_ints_of(INFINITY_BITS), magnitude));
    }
    for (uint32_t value, kept, floats; at + sizeof value <= size; at += sizeof value) {
        memcpy(&value, from + at, sizeof value);
        memcpy(&kept, sieve->kept + at, sizeof kept);
        memcpy(&floats, sieve->floats + at, sizeof floats);
        value = (value & floats) > INFINITY_BITS ? UINT32_MAX : value & kept;
        memcpy(to + at, &value, sizeof value);
    }
    for (; at < size; at++) {
        to[at] = from[at] & sieve->kept[at];
    }
}
