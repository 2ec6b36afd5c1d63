// The measures that all of Coyote Run shares. Lengths are world units and y points down.
#ifndef PLATFORMER_UNITS_H
#define PLATFORMER_UNITS_H

#define TILE 70.0f

enum {
    STEP_RATE = 120,
    VIEW_ROWS = 14, // and the fewest of an area
};

#define VIEW_HEIGHT (VIEW_ROWS * TILE)
#define VIEW_WIDTH (VIEW_HEIGHT * 16 / 9)

// Every timer in the rules counts whole steps. These go between steps and seconds.
#define STEPS(seconds) ((int)((seconds)*STEP_RATE + 0.999))
#define SECONDS(steps) ((float)(steps) / STEP_RATE)
#define STEP_SECONDS SECONDS(1)

#endif
