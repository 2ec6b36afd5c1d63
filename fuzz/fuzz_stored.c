// Settings and saved games. The input stands for both files, and its "format" says which it is.
#include "support.h"

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    fuzz_run_app("--storage", data, size);
    return 0;
}
