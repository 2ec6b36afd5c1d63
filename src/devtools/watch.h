// Hot reload: watches the files that the game has loaded, and loads again those that change.
#ifndef COYOTE_DEVTOOLS_WATCH_H
#define COYOTE_DEVTOOLS_WATCH_H

#include "app/control.h"

typedef struct cy_watched {
    char* path;
    uint64_t loaded, seen; // its stamp when it was loaded, and at the latest look
    bool in_catalog;       // a `load` hook read it
} cy_watched;

// Set the first, and leave the rest zero.
typedef struct cy_watch {
    cy_app* app;
    CY_ARRAY(cy_watched) files;
    float wait; // seconds until the next look
    bool reloading;
    int reloads, failures;
} cy_watch;

// An asset is about to be read.
void cy_watch_note(cy_watch* watch, const char* path);

// True if a reload changed play, so that the past no longer leads to the present.
bool cy_watch_frame(cy_watch* watch, float seconds);

void cy_watch_free(cy_watch* watch);

#endif
