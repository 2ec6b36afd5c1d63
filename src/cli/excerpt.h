// The recordings that are not simply the run's tape: one that begins at `--from`, and those that a load cuts
// off.
#ifndef COYOTE_CLI_EXCERPT_H
#define COYOTE_CLI_EXCERPT_H

#include "app/control.h"

// Set the first three, and leave the rest zero. With no `path` it does nothing.
typedef struct cy_excerpt {
    cy_app* app;
    const char* path;
    int64_t from;    // or 0
    cy_world* start; // a copy of the world at that step
    int parts;       // written so far
} cy_excerpt;

// Call it at the start and after each step.
void cy_excerpt_follow(cy_excerpt* excerpt);

// The tape is about to start again from another world. Writes what it holds to PATH.1, PATH.2 and so on.
void cy_excerpt_keep_part(cy_excerpt* excerpt);

// Adds the replay file. Running out of memory shows in `text`.
void cy_excerpt_write(cy_excerpt* excerpt, cy_string* text);

#endif
