// The app's state, and how its parts call each other.
#ifndef COYOTE_APP_STATE_H
#define COYOTE_APP_STATE_H

#include "app/input/devices.h"
#include "app/loader.h"
#include "app/options.h"
#include "app/rollback.h"
#include "app/screens/screens.h"
#include "app/tools.h"
#include "formats/json/json.h"
#include "formats/replay/script.h"
#include "ui/feed.h"

#define CY_NANOSECONDS INT64_C(1000000000) // in a second

// The autopilot and the input script.
typedef struct cy_programs {
    bool piloting;
    cy_pilot pilot;
    cy_source pilot_sources[CY_MAX_PLAYERS];
    cy_script script;
    size_t next_line;
    cy_source script_sources[CY_MAX_PLAYERS];
} cy_programs;

// The way from a window's events to menus and actions.
typedef struct cy_router {
    bool shifted, alt_held;
    bool was_cut_off; // from the game, by a pause or a menu
    bool is_away;     // the focus has gone, so the game is to pause as soon as it can
    bool has_pointer;
    cy_vec2 pointer; // in points
    bool finger_down;
    int64_t finger;   // the one that stands in for the mouse
    uint32_t pressed; // app-only actions since the last frame, a bit for each
    bool listening;
    cy_binding listener;
    cy_code repeating; // a pad's direction, held in a menu
    float repeat_wait;
} cy_router;

// The files that flags ask for. They are opened at the start, so that a bad path fails at once.
typedef struct cy_outputs {
    cy_output* files[CY_OPTION_VIDEO]; // by flag
    cy_json_writer trace;
    cy_audio* audio;
    cy_string wav;
    cy_video* video;
    int64_t video_frames;
} cy_outputs;

// A settings file or a saved game.
typedef struct cy_stored_file {
    cy_place place;
    cy_label name;
    const char* format;
    cy_string path; // for messages
    cy_json_document document;
    bool is_open;
    bool is_foreign; // it is there but could not be used, so it must not be replaced
} cy_stored_file;

typedef struct cy_slot_note {
    cy_label file;
    bool is_there;
} cy_slot_note;

typedef struct cy_storage {
    bool has_settings, has_saves; // whether this run may touch those files
    cy_stored_file settings_file; // as it was read, for the entries that this program does not know
    cy_settings applied;
    float flag_crt_hides; // the player's own strength, while `--crt` stands in for it; else below 0
    bool settings_changed;
    bool kept_is_foreign;
    uint64_t kept_hash;
    cy_json_writer kept_text;
    float since_check;
    CY_ARRAY(cy_slot_note) slots;
} cy_storage;

// The small members that are used most come first, where WebAssembly reaches them with a one-byte offset.
struct cy_app {
    cy_host* host;
    cy_world* world;
    cy_controls* controls;
    cy_window* window; // a hidden one in a headless run that draws
    cy_canvas* canvas;
    cy_ui* ui;
    cy_touch* touch;
    cy_audio* audio;
    cy_keymap keymap;

    bool started; // the `start` hook has run
    bool ready;   // the first frame's images are in
    bool paused, settings_shown, paused_for_settings;
    bool ended;
    cy_router router;
    cy_settings settings;

    cy_app_def def;
    cy_game game; // a copy of the definition's, with a `load` hook that runs the view's too
    void (*load_rules)(cy_catalog* catalog);
    cy_options options;
    cy_log log;
    void* memory;
    const cy_tools* tools;
    void* tools_state;
    cy_error failure; // the first

    cy_programs programs;
    cy_replay tape;
    cy_tape_head head;
    bool is_taping;
    bool replaying;
    bool trusts_hashes;  // of the replay
    cy_string recording; // the replay file, once the recording has had to end
    cy_rollback* rollback;
    cy_outputs outputs;

    cy_loader loader;
    cy_devices devices;
    cy_screens screens;
    cy_storage storage;

    cy_tempo pace;
    cy_timing timing;
    bool has_clock;
    int64_t clock;   // at the latest frame
    int64_t owed;    // time not yet stepped, in nanoseconds times the step rate
    float load_wait; // seconds for which images have been on their way
};

// Read the options and the tools through these, so that a lean module drops all that depends on them.
static inline const cy_options* cy_options_of(const cy_app* app) {
    return &app->options;
}

static inline const char* cy_app_option(const cy_app* app, cy_option option) {
    return app->options.given[option];
}

static inline bool cy_app_has_tools(const cy_app* app) {
    return app->tools_state;
}

// app.c
cy_result cy_app_fail(cy_app* app, const cy_error* error); // logs it, ends the run and gives its code
cy_result cy_app_out_of_memory(cy_error* error);
bool cy_app_can_pause(const cy_app* app);

// start.c
cy_result cy_app_start(cy_app* app, cy_error* error);

// moved_files.c
const char* cy_moved_file(cy_app* app, const char* recorded); // NULL unless it has moved and is found

// programs.c
cy_result cy_programs_start(cy_app* app, cy_error* error);
void cy_programs_run(cy_app* app); // before a step
void cy_programs_restart(cy_app* app);
void cy_programs_stop(cy_app* app);

// play.c
bool cy_app_is_done(const cy_app* app); // by the flags

// loop.c
bool cy_app_frame(void* user, int64_t nanoseconds);

// view.c
cy_result cy_view_open(cy_app* app, cy_error* error);
void cy_view_draw(cy_app* app, float fraction, float seconds);
void cy_view_draw_loading(cy_app* app, float seconds);
void cy_view_draw_failure(cy_app* app);
cy_result cy_view_capture(cy_app* app, float fraction, cy_bitmap* bitmap, cy_error* error);
cy_window_size cy_view_size(const cy_app* app);

// outputs.c
cy_result cy_outputs_open(cy_app* app, cy_error* error);
cy_result cy_outputs_step(cy_app* app, cy_error* error);
void cy_outputs_close(cy_app* app, bool commit);
cy_result cy_app_report(void* user, cy_report kind, cy_string* text, cy_error* error);

// video.c
cy_result cy_video_start(cy_app* app, cy_error* error);
cy_result cy_video_step(cy_app* app, cy_error* error);
cy_result cy_video_finish(cy_app* app, bool commit, cy_error* error);

// input/router.c
void cy_router_feed(cy_app* app, const cy_host_event* event);
void cy_router_frame(cy_app* app, float seconds);
void cy_router_pause_if_away(cy_app* app);

// input/binding.c
bool cy_binding_capture(cy_app* app, cy_code code); // true if a slot was waiting for a press

// storage.c
cy_result cy_stored_open(cy_app* app, cy_stored_file* file, cy_error* error);
cy_result cy_stored_settle(cy_app* app, cy_stored_file* file, cy_error* error);
void cy_stored_close(cy_stored_file* file);
void cy_stored_begin(cy_json_writer* json, const char* format);
cy_result cy_stored_write(cy_app* app, cy_place place, const char* name, const cy_string* text,
                          cy_error* error);
cy_result cy_storage_start(cy_app* app, cy_error* error);
void cy_storage_frame(cy_app* app, float seconds);
void cy_storage_flush(cy_app* app);
void cy_storage_free(cy_app* app);

// settings.c
void cy_settings_load(cy_app* app);
void cy_settings_apply(cy_app* app);
void cy_settings_store(cy_app* app); // if they changed

// saves.c
cy_result cy_saves_check(const cy_app* app, cy_error* error);
void cy_kept_load(cy_app* app);
void cy_kept_store(cy_app* app); // if they changed

// Images and recordings together, for the loading screen. Games have cy_canvas_measure.
typedef struct cy_loading {
    size_t images;  // held now; one path is one image, however many frames and actors use it
    size_t pending; // files on their way; 0 means ready
    size_t failed;  // held images that could not be loaded
    float progress; // from 0 to 1, of what was asked for since nothing was pending
} cy_loading;

cy_loading cy_app_loading(const cy_app* app);

#endif
