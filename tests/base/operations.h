// Every operation on lanes, applied to two arrays.
#ifndef COYOTE_TESTS_BASE_OPERATIONS_H
#define COYOTE_TESTS_BASE_OPERATIONS_H

#include <stdint.h>

#include "base/lane_sets.h"

enum {
    OPERANDS = 16,
    OPERATIONS = 16,
};

CY_LANES_DECLARE(void, apply_operations, (const float* a, const float* b, uint32_t (*results)[OPERANDS]));

#endif
