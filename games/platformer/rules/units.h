// The measures that all of Coyote Run shares. Lengths are world units and y points down.
#ifndef PLATFORMER_UNITS_H
#define PLATFORMER_UNITS_H

#define TILE 70.0f

enum {
    STEP_RATE = 120,
    ROWS = 14, // of every area, and of the view
};

#define AREA_HEIGHT (ROWS * TILE)
#define VIEW_WIDTH (AREA_HEIGHT * 16 / 9)

// Every timer in the rules counts whole steps. These go between steps and seconds.
#define STEPS(seconds) ((int)((seconds)*STEP_RATE + 0.999))
#define SECONDS(steps) ((float)(steps) / STEP_RATE)
#define STEP_SECONDS SECONDS(1)

#endif
