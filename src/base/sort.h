// Sorting that allocates nothing and takes linear time.
#ifndef COYOTE_BASE_SORT_H
#define COYOTE_BASE_SORT_H

#include <coyote/base.h>

// Puts keys in rising order. `spare` has room for as many.
void cy_sort_keys(uint64_t* keys, uint64_t* spare, size_t count);

#endif
