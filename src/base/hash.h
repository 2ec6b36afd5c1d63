// The 64-bit hash behind world hashes and file fingerprints. It finds accidents, not attacks.
// Replays store its results: a change here needs a new CY_HASH_VERSION.
#ifndef COYOTE_BASE_HASH_H
#define COYOTE_BASE_HASH_H

#include <coyote/base.h>

#define CY_HASH_START UINT64_C(0x436f796f74652121)

// For a given `hash`, no two values give the same result, so one changed value always shows.
static inline uint64_t cy_hash_add(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 32;
}

uint64_t cy_hash_bytes(uint64_t hash, const void* bytes, size_t size);

#define CY_FNV_START UINT32_C(2166136261)

static inline uint32_t cy_fnv_add(uint32_t hash, uint8_t byte) {
    return (hash ^ byte) * UINT32_C(16777619);
}

#endif
