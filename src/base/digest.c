#include "base/digest.h"

#include <string.h>

// Key number n is the high half of `mix(mix(n + 1))`, where mix(x) is cy_hash_add(CY_HASH_START, x).
#define MULTIPLY(x) ((CY_HASH_START ^ (x)) * UINT64_C(0x9e3779b97f4a7c15))
#define MIX(x) (MULTIPLY(x) ^ MULTIPLY(x) >> 32)
#define KEY(n) (uint32_t)(MULTIPLY(MIX((n) + 1u)) >> 32)
#define KEYS_4(n) KEY(n), KEY((n) + 1), KEY((n) + 2), KEY((n) + 3)
#define KEYS_16(n) KEYS_4(n), KEYS_4((n) + 4), KEYS_4((n) + 8), KEYS_4((n) + 12)
#define KEYS_64(n) KEYS_16(n), KEYS_16((n) + 16), KEYS_16((n) + 32), KEYS_16((n) + 48)

_Alignas(32) const uint32_t cy_digest_keys[] = {KEYS_64(0), KEYS_64(64), KEYS_64(128), KEYS_64(192)};

static uint64_t add_stripes(uint64_t hash, const uint8_t* bytes, size_t size) {
    return CY_LANES_PICK(CY_LANES_BEST, cy_digest_stripes)(hash, bytes, size);
}

// The bytes have room to be filled up to a whole stripe.
static uint64_t add_last(uint64_t hash, uint8_t* bytes, size_t size) {
    size_t filling = (0 - size) % CY_DIGEST_STRIPE;
    memset(bytes + size, 0, filling);
    return cy_hash_add(add_stripes(hash, bytes, size + filling), size % CY_DIGEST_BLOCK);
}

uint64_t cy_digest_of(const void* bytes, size_t size) {
    uint8_t last[CY_DIGEST_BLOCK];
    size_t rest = size % CY_DIGEST_BLOCK;
    memcpy(last, (const uint8_t*)bytes + size - rest, rest);
    return add_last(add_stripes(CY_HASH_START, bytes, size - rest), last, rest);
}

void cy_digest_advance(cy_digest* digest, size_t size) {
    digest->waiting += size;
    if (digest->waiting >= CY_DIGEST_BATCH) {
        digest->hash = add_stripes(digest->hash, digest->bytes, CY_DIGEST_BATCH);
        digest->waiting -= CY_DIGEST_BATCH;
        memcpy(digest->bytes, digest->bytes + CY_DIGEST_BATCH, digest->waiting);
    }
}

uint64_t cy_digest_finish(cy_digest* digest) {
    uint64_t hash = add_last(digest->hash, digest->bytes, digest->waiting);
    cy_digest_start(digest);
    return hash;
}
