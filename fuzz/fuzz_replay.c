// Replays: the reader, the comparison with the game, and playing their first steps.
#include "support.h"

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    fuzz_run_app("--replay", data, size);
    return 0;
}
