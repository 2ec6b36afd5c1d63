// Keeps the file of `--record` whole while the game runs. Each step is on disk before it runs, so a crash in
// it leaves a replay that crashes the same way.
#ifndef COYOTE_CLI_RECORDING_H
#define COYOTE_CLI_RECORDING_H

#include "app/control.h"
#include "formats/replay/journal.h"

// Set the first two, and leave the rest zero. With no `path` it does nothing.
typedef struct cy_recording {
    cy_app* app;
    const char* path;
    cy_live_file* file;
    cy_journal journal;
    cy_string text;
    size_t length;  // of the file without its end
    uint32_t jumps; // the run's, when the file was begun
    bool is_over;   // the file can take no more
} cy_recording;

// Call it whenever a live step has been put on the tape.
void cy_recording_follow(cy_recording* recording);
void cy_recording_close(cy_recording* recording);

#endif
