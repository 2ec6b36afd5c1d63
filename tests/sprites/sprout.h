// The three frames that every fixture atlas holds; see fixtures/README.md.
#ifndef COYOTE_TESTS_SPRITES_SPROUT_H
#define COYOTE_TESTS_SPRITES_SPROUT_H

#include "base/array.h"
#include "stage.h"

typedef struct Sprout {
    const char* name;
    int width, height;
    cy_rect solid; // the rest is transparent
} Sprout;

static const Sprout sprouts[] = {
    {"leaf", 8, 6, {0, 0, 8, 6}},
    {"stem", 12, 10, {3, 2, 4, 7}},
    {"seed", 9, 11, {2, 1, 3, 8}},
};

static const char* const sprout_atlases[] = {
    FIXTURES "starling.xml", FIXTURES "generic.xml", FIXTURES "hash.json",   FIXTURES "array.json",
    FIXTURES "phaser.json",  FIXTURES "pack-0.json", FIXTURES "pack-1.json", FIXTURES "aseprite.json",
};

// 0 where it is transparent.
static inline cy_color sprout_pixel(size_t frame, int x, int y) {
    bool solid = cy_rect_contains(sprouts[frame].solid, cy_vec((float)x, (float)y));
    return solid ? CY_RGB(80 * ((int)frame + 1) << 16 | 20 * x << 8 | 20 * y) : 0;
}

#endif
