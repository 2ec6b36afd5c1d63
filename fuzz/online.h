// What the two ends' fuzz targets share: a short match of three, with messages changed on their way.
#ifndef COYOTE_FUZZ_ONLINE_H
#define COYOTE_FUZZ_ONLINE_H

#include "support.h"

// The input changes what the last to come sends or, with `from_relay`, what it is sent.
void fuzz_match(const uint8_t* data, size_t size, bool from_relay);

#endif
