// What the fuzz targets share.
#ifndef COYOTE_FUZZ_SUPPORT_H
#define COYOTE_FUZZ_SUPPORT_H

#include <stdlib.h>

#include <coyote/game.h>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's entry point
int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size);

// A world whose `load` hook reads the input as files, or NULL if it was refused.
//
// Four form feeds part one file from the next. Whatever path is asked for, each read gets the next file, and
// after the last they start again; so files can be made to refer to each other without end.
cy_world* fuzz_world(void (*load)(cy_catalog* catalog), const uint8_t* data, size_t size);
cy_world* fuzz_world_of(const cy_game* game, const uint8_t* data, size_t size);

// Runs a few steps of a small game, headless, with a flag whose file or files are the input.
void fuzz_run_app(const char* flag, const uint8_t* data, size_t size);

// Gives bytes as a cy_files does.
cy_result fuzz_copy(const uint8_t* data, size_t size, const char* path, const cy_allocator* allocator,
                    cy_bytes* bytes, cy_error* error);

// Drops every line.
extern const cy_log fuzz_log;

static inline void fuzz_require(bool condition) {
    if (!condition) {
        abort();
    }
}

// Ends the program unless a failure has its code and a message.
static inline void fuzz_check_result(cy_result result, const cy_error* error) {
    fuzz_require(!result || (error->code == result && error->message[0]));
}

#endif
