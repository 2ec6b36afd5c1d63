// A relay, with a player whose messages are damaged or invented.
#include "online.h"

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    fuzz_match(data, size, false);
    return 0;
}
