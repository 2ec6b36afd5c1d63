// A copy of the world that plays the run's past again, for the definition's `flashback`.
#ifndef COYOTE_APP_FLASHBACK_H
#define COYOTE_APP_FLASHBACK_H

#include "app/control.h"
#include "run/history.h"

typedef struct cy_flashback {
    cy_history history;
    uint32_t jumps; // the run's, as of that history
    cy_game_run past;
} cy_flashback;

void cy_flashback_note(cy_app* app); // after each step
void cy_flashback_free(cy_flashback* flashback);

// The world to draw, and the fraction to draw it at.
const cy_world* cy_app_drawn_world(cy_app* app, float* fraction);

#endif
