// What one run of the app is to do. src/cli makes it from a command line.
#ifndef COYOTE_APP_PLAN_H
#define COYOTE_APP_PLAN_H

#include <coyote/app.h>

#include "formats/replay/replay.h"
#include "net/address.h"

// Who follows the run, to write its files.
typedef struct cy_observer {
    cy_result (*begin)(void* user, cy_error* error);   // all is made, and the game's `start` hook is next
    void (*taped)(void* user);                         // a live step is on the tape, and has yet to run
    cy_result (*stepped)(void* user, cy_error* error); // it has run
    void (*restarting)(void* user);               // the world is about to be replaced, and its tape with it
    void (*end)(void* user, bool has_begun);      // the run is over, and its world is still there
    int (*release)(void* user, cy_result result); // the app is gone. Gives the exit status
    void* user;
} cy_observer;

// How to go online. The numbers are as in cy_online_def.
typedef struct cy_online_plan {
    bool starts;                    // the run does so at once
    char address[CY_ADDRESS_BYTES]; // to dial, or to listen on; empty for the game's usual one
    char room[CY_CODE_BYTES], name[CY_NAME_BYTES];
    bool hosts, watches, joins_only, waits;
    bool goes_on; // the first match starts from the running world
    int seats, players, added_ms;
    float loss;
} cy_online_plan;

typedef struct cy_plan {
    bool is_headless;   // no window, sound device or waiting
    bool is_drawn;      // there is a window, or pictures are wanted
    bool is_programmed; // an autopilot or a script plays
    int64_t last_step;  // or -1
    int width, height;  // of the picture in pixels, or 0
    cy_renderer renderer;
    char language[CY_LANGUAGE_CODE_BYTES]; // for this run only, or empty
    float crt;                             // for this run only, or -1

    uint32_t seed;
    cy_param_def params[CY_MAX_PARAMS];
    cy_replay* replay; // to play, or NULL. The run takes its contents
    const char* replay_name;
    cy_bytes world; // a portable one to start from, if it has a name
    const char* world_name;

    bool starts_autopilot;
    bool plays_unfocused;
    bool records;
    bool rechecks;                // runs each step twice
    bool has_settings, has_saves; // whether it may touch those files
    cy_online_plan online;
    cy_observer observer;
} cy_plan;

#endif
