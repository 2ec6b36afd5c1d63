// The app is the loop that joins a run to a host, a view and a mixer. Each part below owns its own state, and
// only the files beside this one see them all.
#ifndef COYOTE_APP_STATE_H
#define COYOTE_APP_STATE_H

#include "app/control.h"
#include "app/flashback.h"
#include "app/input/bots.h"
#include "app/input/router.h"
#include "app/party.h"
#include "app/stored/storage.h"
#include "app/view.h"
#include "audio/names.h"
#include "run/recheck.h"

typedef struct cy_pause {
    bool is_on;
    bool shows_settings, shows_online;
    cy_slot_menu slots;
    bool is_for_screen; // one of those, so it ends when that is closed
} cy_pause;

// A saved game that takes the running world's place when the frame is over.
typedef struct cy_arrival {
    cy_world* world;
    size_t queued; // commands that the running world had by then
} cy_arrival;

typedef struct cy_progress {
    bool has_started; // the `start` hook has run
    bool has_ended;
    bool is_sealing_told;
    int64_t live_steps;
    cy_error failure; // the first
} cy_progress;

typedef struct cy_frame_clock {
    bool is_set;
    int64_t latest;
    cy_timing timing;
} cy_frame_clock;

struct cy_app {
    cy_app_def def;
    cy_game rules; // the definition's game, which also loads what the view needs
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
    cy_flashback flashback;
    cy_view view;
    cy_audio* audio;
    cy_sound_names sound_names;
    cy_storage storage;
    cy_arrival arrival;
    cy_party party;

    cy_pause pause;
    cy_tempo tempo;
    cy_frame_clock clock;
};

// start.c
cy_result cy_app_start(cy_app* app, cy_error* error);
cy_world_def cy_app_world_def(cy_app* app);
cy_result cy_app_start_input(cy_app* app, cy_error* error);
cy_result cy_app_start_sound(cy_app* app, cy_error* error); // also in place of the sound that it has
cy_result cy_app_open_view(cy_app* app, cy_error* error);
void cy_app_destroy(cy_app* app);

// saves.c. Call the first between frames, and the second once the world has been replaced.
void cy_app_settle_saves(cy_app* app);
cy_result cy_app_restart_tape(cy_app* app, cy_error* error);

// step.c
bool cy_app_is_done(const cy_app* app);
cy_result cy_app_observe_step(cy_app* app, cy_error* error); // of the run, for its checks and its files

// loop.c
void cy_app_apply_settings(cy_app* app);
const cy_world* cy_app_world_to_keep(const cy_app* app); // or NULL

#endif
