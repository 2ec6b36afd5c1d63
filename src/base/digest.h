// A 64-bit hash of many bytes, at the speed of copying them. It finds accidents, not attacks.
//
// Each block of 1,024 bytes is summed as UMAC's NH does, and the sums are chained. The result does not depend
// on the pieces in which the bytes arrive. Replays and portable worlds store it, so it must not change.
#ifndef COYOTE_BASE_DIGEST_H
#define COYOTE_BASE_DIGEST_H

#include "base/hash.h"
#include "base/lane_sets.h"

enum {
    CY_DIGEST_STRIPE = 64,
    CY_DIGEST_BLOCK = 1024,
    CY_DIGEST_BATCH = 8 * CY_DIGEST_BLOCK,
};

typedef struct cy_digest {
    uint64_t hash;
    size_t waiting;
    _Alignas(32) uint8_t bytes[CY_DIGEST_BATCH + CY_DIGEST_BLOCK];
} cy_digest;

uint64_t cy_digest_of(const void* bytes, size_t size);

static inline void cy_digest_start(cy_digest* digest) {
    digest->hash = CY_HASH_START;
    digest->waiting = 0;
}

// Write up to CY_DIGEST_BLOCK bytes here, and then say how many to cy_digest_advance.
static inline uint8_t* cy_digest_room(cy_digest* digest) {
    return digest->bytes + digest->waiting;
}

void cy_digest_advance(cy_digest* digest, size_t size);

// Gives the hash, and starts again.
uint64_t cy_digest_finish(cy_digest* digest);

// For digest.c. `size` is a whole number of stripes.
extern const uint32_t cy_digest_keys[CY_DIGEST_BLOCK / 4];
CY_LANES_DECLARE(uint64_t, cy_digest_stripes, (uint64_t hash, const uint8_t* bytes, size_t size));

#endif
