// The one place where stb_vorbis is compiled.
#include <stdatomic.h>
#include <stdbool.h>

// Its assertions hold only for good files, and it goes on safely without them.
#ifndef NDEBUG
#define NDEBUG
#endif

// Each time that it opens a file it refills a shared table, which the audio thread may be reading. These
// rename its definition, `crc32_init(void)`, and send its call, `crc32_init()`, through a guard.
static void fill_table_once(void);
#define crc32_init(parameters) CY_CRC_INIT_##parameters
#define CY_CRC_INIT_void fill_table(void)
#define CY_CRC_INIT_ fill_table_once()

#include "audio/vorbis.h"

static void fill_table_once(void) {
    static atomic_flag is_claimed = ATOMIC_FLAG_INIT;
    static atomic_bool is_filled;
    if (!atomic_flag_test_and_set(&is_claimed)) {
        fill_table();
        atomic_store(&is_filled, true);
    }
    while (!atomic_load(&is_filled)) {
    }
}
