// Passes values on without the bits that mean nothing, many at a time: into a hash, or to and from a file.
//
// A copy loses its padding, and all but the lowest bit of each bool. A hash also loses the bits of a NaN, the
// slot of an actor and what follows a string's end, and it gets a buffer's items in place of its handle.
#ifndef COYOTE_SIM_REFLECT_SIEVE_H
#define COYOTE_SIM_REFLECT_SIEVE_H

#include "base/digest.h"
#include "sim/world/state.h"

enum {
    CY_SIEVE_BYTES = CY_DIGEST_BLOCK,
    CY_SIEVE_SPECIALS = 32,
};

// For a hash, set the first two. For a copy, set `cursor`.
typedef struct cy_sink {
    cy_digest* digest;
    const cy_world* world; // that holds the buffers
    uint8_t* cursor;
    size_t passed;
    bool has_dropped; // a copy: a bit that means nothing was set
} cy_sink;

// A string, double or buffer, for which a mask will not do.
typedef struct cy_sieve_special {
    uint16_t offset, size;
    cy_kind kind;
} cy_sieve_special;

// Masks for a row of values. A value that is too large for them goes field by field.
typedef struct cy_sieve {
    const cy_layout* layout;
    size_t row; // how many values; 0 if there are no masks
    bool keeps_all;
    size_t special_count;
    cy_sieve_special specials[CY_SIEVE_SPECIALS];
    _Alignas(32) uint8_t kept[CY_SIEVE_BYTES];
    _Alignas(32) uint8_t floats[CY_SIEVE_BYTES]; // all but the sign of each
} cy_sieve;

// `most` is the most values that will be passed at once. The sieve suits any sink of the same kind.
void cy_sieve_prepare(cy_sieve* sieve, const cy_sink* sink, const cy_layout* layout, size_t most);
void cy_sieve_pass(const cy_sieve* sieve, cy_sink* sink, const void* items, size_t count);

// Both at once.
void cy_sift(cy_sink* sink, const cy_layout* layout, const void* items, size_t count);

// The living items of a pool, in order.
void cy_sift_pool(cy_sink* sink, const cy_pool* pool);

// For sieve.c. The first gives whether it dropped a bit, and the second fills each NaN with ones.
CY_LANES_DECLARE(bool, cy_mask_copy, (const cy_sieve* sieve, uint8_t* to, const uint8_t* from, size_t size));
CY_LANES_DECLARE(void, cy_mask_hashed,
                 (const cy_sieve* sieve, uint8_t* to, const uint8_t* from, size_t size));

#endif
