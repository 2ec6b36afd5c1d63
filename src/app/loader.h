// Carries images and sound files from the host, which reads them in the background, to those who asked.
#ifndef COYOTE_APP_LOADER_H
#define COYOTE_APP_LOADER_H

#include "gfx/canvas.h"
#include "host/host.h"

typedef struct cy_load cy_load;

// Set the first three, and `canvas` once there is one.
typedef struct cy_loader {
    cy_host* host;
    const cy_allocator* allocator;
    const cy_log* log;
    cy_canvas* canvas;
    CY_ARRAY(cy_load*) loads; // those that the host has
    size_t pending;           // of them, those that are still wanted
    size_t done;              // since none was pending
} cy_loader;

// Starts on every file of the audio's definition.
void cy_loader_add_sounds(cy_loader* loader, cy_audio* audio);

// Between frames: starts what the canvas asks for, cancels what it no longer wants, and hands over what has
// come. With `wait`, a host that can wait finishes all of it. True if anything was handed over.
bool cy_loader_pump(cy_loader* loader, bool wait);

// Call it after the host is destroyed.
void cy_loader_free(cy_loader* loader);

#endif
