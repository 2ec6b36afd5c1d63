#include "base/hash.h"

#include <string.h>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Coyote's hashes assume a little-endian processor"
#endif

uint64_t cy_hash_bytes(uint64_t hash, const void* bytes, size_t size) {
    const uint8_t* next = bytes;
    hash = cy_hash_add(hash, size);
    uint64_t word;
    for (; size >= sizeof word; size -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        hash = cy_hash_add(hash, word);
    }
    for (word = 0; size > 0; size--) {
        word = word << 8 | *next++;
    }
    return cy_hash_add(hash, word);
}

cy_id cy_id_of(const char* name) {
    if (!name || !*name) {
        return 0;
    }
    uint32_t hash = CY_FNV_START;
    for (; *name; name++) {
        hash = cy_fnv_add(hash, (uint8_t)*name);
    }
    return hash ? hash : 1;
}
