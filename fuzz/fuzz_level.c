// Coyote Run's text levels.
#include "rules/level.h"
#include "support.h"

static void load(cy_catalog* catalog) {
    const Level* level = level_from_text_file(catalog, "fuzz.txt");
    for (int i = 0; level && i < level->columns * level->rows; i++) {
        fuzz_require(level->cells[i] < TILE_COUNT);
    }
    fuzz_require(!level || (level->start.x > 0 && level->start.x < (float)level->columns * TILE));
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    cy_world_destroy(fuzz_world(load, data, size));
    return 0;
}
