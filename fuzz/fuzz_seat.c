// A player, with a relay whose messages are damaged or invented.
#include "online.h"

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    fuzz_match(data, size, true);
    return 0;
}
