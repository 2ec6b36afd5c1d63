// A game under `coyote dev`, which takes new code while it runs.
//
// The tool builds each version of the code, and watches over the game's process. They talk through the files
// of one folder, each of which is replaced whole:
//
//     N.so          version N of the code, counted from 1
//     news          from the tool: the version to run, and from the next line on a message to show
//     seen          from the game: the latest version that it has been told of, and the one that it runs
//     N.world       the world as version N left it
//     latest.world  the world of a second or two ago
//     loop.replay   the stretch that loops, if one does
//     crash         where in its code the game crashed, as the offset in N.so
#ifndef COYOTE_DEVTOOLS_LIVE_LIVE_H
#define COYOTE_DEVTOOLS_LIVE_LIVE_H

#include <coyote/app.h>

#define CY_LIVE_NEWS "news"
#define CY_LIVE_SEEN "seen"
#define CY_LIVE_LATEST "latest.world"
#define CY_LIVE_LOOP "loop.replay"
#define CY_LIVE_CRASH "crash"

enum {
    CY_LIVE_UNUSABLE = 125 // the game's exit status when its first code cannot be loaded
};

typedef struct cy_live_def {
    const char* folder;
    int version;       // of the code that starts
    const char* world; // the file in the folder to go on from, or NULL
    // Loads a version for good, and gives the definition that its `main` runs, which lasts as long.
    const cy_app_def* (*open_code)(int version, cy_error* error);
} cy_live_def;

// As cy_run.
int cy_run_live(const cy_app_def* def, int argc, char** argv, const cy_live_def* live);

// A file of the folder. The text lasts for the statement.
typedef struct cy_live_path {
    char text[4200];
} cy_live_path;

cy_live_path cy_live_file_in(const char* folder, const char* format, ...) CY_PRINTF_(2, 3);

// Replaces a file whole. It need not outlast the machine, so this does not wait for the disk.
bool cy_live_write(cy_live_path path, const void* bytes, size_t size);

#endif
