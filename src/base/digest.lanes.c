#include "base/digest.h"
#include "base/lanes.h"

enum {
    HALF = CY_DIGEST_STRIPE / 2
};

// Each word of a stripe's first half is multiplied by the one at its place in the second.
CY_LANES_INLINE uint64_t sum_block(const uint8_t* bytes, size_t size) {
    const uint8_t* keys = (const uint8_t*)cy_digest_keys;
    cy_sum sum = {0};
    for (size_t stripe = 0; stripe < size; stripe += CY_DIGEST_STRIPE) {
        for (size_t at = stripe; at < stripe + HALF; at += sizeof(cy_words)) {
            sum = cy_sum_add_products(sum, cy_words_load(bytes + at) + cy_words_load(keys + at),
                                      cy_words_load(bytes + at + HALF) + cy_words_load(keys + at + HALF));
        }
    }
    return cy_sum_total(sum);
}

uint64_t CY_LANES_NAME(cy_digest_stripes)(uint64_t hash, const uint8_t* bytes, size_t size) {
    for (; size > CY_DIGEST_BLOCK; bytes += CY_DIGEST_BLOCK, size -= CY_DIGEST_BLOCK) {
        hash = cy_hash_add(hash, sum_block(bytes, CY_DIGEST_BLOCK));
    }
    return size ? cy_hash_add(hash, sum_block(bytes, size)) : hash;
}
