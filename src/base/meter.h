// An allocator that counts what passes through it on the way to another.
#ifndef COYOTE_BASE_METER_H
#define COYOTE_BASE_METER_H

#include <stdatomic.h>

#include <coyote/base.h>

typedef struct cy_meter {
    cy_allocator allocator; // hand out this one
    const cy_allocator* source;
    atomic_size_t live_bytes;
    atomic_size_t allocations; // calls that made or resized a block
} cy_meter;

// The meter must not move afterwards. Blocks from it may also be freed through `source`, uncounted.
void cy_meter_init(cy_meter* meter, const cy_allocator* source);

#endif
