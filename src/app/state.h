// The app is the loop that joins a run to a host, a view and a mixer. Each part below owns its own state, and
// only the files beside this one see them all.
#ifndef COYOTE_APP_STATE_H
#define COYOTE_APP_STATE_H

#include "app/control.h"
#include "app/input/bots.h"
#include "app/input/router.h"
#include "app/stored/storage.h"
#include "app/view.h"
#include "audio/names.h"
#include "run/recheck.h"

typedef struct cy_pause {
    bool is_on;
    bool shows_settings;
    bool is_for_settings; // so it ends when they are closed
} cy_pause;

typedef struct cy_progress {
    bool has_started; // the `start` hook has run
    bool has_ended;
    bool is_sealing_told;
    cy_error failure; // the first
} cy_progress;

typedef struct cy_frame_clock {
    bool is_set;
    int64_t latest;
    cy_timing timing;
} cy_frame_clock;

struct cy_app {
    cy_app_def def;
    cy_plan plan;
    cy_host* host;
    cy_window* window; // in a headless run, a hidden one if it draws with GL
    cy_tools tools;    // `self` is NULL where there are none
    cy_log log;
    void* memory; // the game's
    cy_progress progress;

    cy_router router;
    cy_bots bots;
    cy_game_run run;
    cy_recheck recheck;
    cy_view view;
    cy_audio* audio;
    cy_sound_names sound_names;
    cy_storage storage;

    cy_pause pause;
    cy_tempo tempo;
    cy_frame_clock clock;
};

// start.c
cy_result cy_app_start(cy_app* app, cy_error* error);
cy_result cy_app_open_view(cy_app* app, cy_error* error);
void cy_app_destroy(cy_app* app);

// step.c
bool cy_app_is_done(const cy_app* app);

// loop.c
void cy_app_apply_settings(cy_app* app);

#endif
