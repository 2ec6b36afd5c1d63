// Turns the flags, and the files that they name, into the app's plan.
#ifndef COYOTE_CLI_INPUTS_H
#define COYOTE_CLI_INPUTS_H

#include "app/control.h"
#include "cli/options.h"

// Set the first two, and the replay's allocator.
typedef struct cy_inputs {
    cy_app* app;
    const cy_options* options;
    cy_replay replay; // the one to play, if any. It also holds the text of the start parameters
    cy_bytes world;   // of `--load-world`
} cy_inputs;

// Fills in all but the observer, also after a failure.
cy_result cy_inputs_plan(cy_inputs* inputs, cy_plan* plan, cy_error* error);

// Reads what needs the app's world.
cy_result cy_inputs_begin(cy_inputs* inputs, cy_error* error);

// Where a file that the replay names is now. NULL unless it has moved and is found.
const char* cy_moved_file(cy_inputs* inputs, const char* recorded);

#endif
