// Crowded scenes of every kind of quad, at random, across several of the software renderer's tiles.
#ifndef COYOTE_TESTS_GFX_JUMBLE_H
#define COYOTE_TESTS_GFX_JUMBLE_H

#include "gfx/software/frame.h"
#include "gfx/stage.h"

enum {
    JUMBLE_WIDTH = 2 * CY_TILE_WIDTH + 45,
    JUMBLE_HEIGHT = 3 * CY_TILE_HEIGHT + 7,
    JUMBLES = 40,
};

// Opens the stage afresh.
void open_jumble(cy_backend_def backend);
cy_bitmap draw_jumble(int number);

#endif
