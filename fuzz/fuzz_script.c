// Input scripts, and playing their first steps.
#include "support.h"

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    fuzz_run_app("--input", data, size);
    return 0;
}
