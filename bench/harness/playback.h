// One of the three games, playing its committed replay as `--headless --replay` does.
#ifndef COYOTE_BENCH_PLAYBACK_H
#define COYOTE_BENCH_PLAYBACK_H

#include "run/run.h"

typedef struct playback {
    const char* name; // of the game's folder; set it, and leave the rest zero
    cy_game_run run;
    cy_snapshot* start;
    cy_error error; // the first failure; after it, nothing more is done
} playback;

// Starts, or starts again, from step 0.
void playback_rewind(playback* game);

// Plays and verifies as far as a step.
void playback_run(playback* game, int64_t step);

void playback_close(playback* game);

#endif
