// A marked stretch of play, which loops with the same input whatever becomes of the code.
#ifndef COYOTE_DEVTOOLS_LIVE_STRETCH_H
#define COYOTE_DEVTOOLS_LIVE_STRETCH_H

#include "app/control.h"
#include "devtools/live/live.h"

// Set the first two, and leave the rest zero.
typedef struct cy_stretch {
    cy_app* app;
    cy_live_path path; // where it is kept while it loops, so that it outlives a crash
    cy_world* start;   // while it is being marked
    bool is_looping, is_jumping;
    cy_replay replay;
    cy_tape_head head;
} cy_stretch;

// Goes on with one that was looping before a crash.
void cy_stretch_resume(cy_stretch* stretch);
void cy_stretch_free(cy_stretch* stretch);

// What its key does: begins to mark, ends that and loops, or plays on.
void cy_stretch_press(cy_stretch* stretch);

// Between frames.
void cy_stretch_frame(cy_stretch* stretch);

// Before a live step: replaces the input.
void cy_stretch_steer(cy_stretch* stretch, cy_input* input);

// The running world was replaced.
void cy_stretch_restarted(cy_stretch* stretch);

// Around a swap of the code. `old` is the game as it was, or NULL if the swap was refused.
void cy_stretch_before_swap(cy_stretch* stretch);
void cy_stretch_after_swap(cy_stretch* stretch, const cy_game* old);

#endif
