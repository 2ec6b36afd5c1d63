// The app as the layers above it drive it: src/cli starts and runs it, and the developer tools plug into it.
#ifndef COYOTE_APP_CONTROL_H
#define COYOTE_APP_CONTROL_H

#include <coyote/app.h>

#include "app/plan.h"
#include "app/stored/file.h"
#include "formats/replay/script.h"
#include "gfx/canvas.h"
#include "run/run.h"
#include "ui/feed.h"

#define CY_NANOSECONDS INT64_C(1000000000) // in a second

// The app never names the tools: cy_run passes them and cy_run_shipped does not, so a shipped game links
// none. They exist only in a run with a window. `self` is what `create` gave.
typedef struct cy_tools {
    void* (*create)(cy_app* app, const void* live); // before the world is made. NULL when there is no memory
    void (*destroy)(void* self); // while the world and the canvas, if they were made, are still there
    void (*start)(void* self);   // all is made, and no step has run
    void (*file_read)(void* self, const char* path); // an asset, other than those that load in the background
    bool (*event)(void* self, const cy_host_event* event); // true takes it; leave releases alone
    void (*frame)(void* self, float seconds);              // after the events and before the steps
    void (*stepped)(void* self);                           // after each cy_app_step that ran
    void (*restarted)(void* self);               // the world was replaced, and the tape begins there
    cy_rect (*room)(void* self, cy_vec2 window); // the part of the window that the tools leave to the game
    void (*draw)(void* self, cy_canvas* canvas, float fraction); // after the game's `draw`
    void (*ui)(void* self, cy_ui* ui);                           // after the game's menus and the engine's
    void (*report)(void* self, cy_json_writer* json);            // adds members to CY_REPORT_APP
    void (*steer)(void* self,
                  cy_input* input); // optional: may replace a live step's input, and post commands
    const void*
        live; // under `coyote dev`: they are there without a window too, and the game plays on unfocused
    void* self;
} cy_tools;

// How the loop runs steps.
typedef struct cy_tempo {
    float speed;  // 1 at first
    bool held;    // it runs none, as in a pause but with no menu, and the picture shows the latest whole
    int64_t owed; // time not yet stepped, in nanoseconds times the step rate
} cy_tempo;

// What the latest frame took, in nanoseconds.
typedef struct cy_timing {
    int64_t frame; // since the one before
    int64_t steps, drawing;
    int step_count;
} cy_timing;

// Takes the host, and copies the rest. `tools` may be NULL. NULL, with nothing taken, when there is no
// memory.
cy_app* cy_app_create(const cy_app_def* def, cy_host* host, const cy_tools* tools);

// Makes all that the plan needs, plays to the end, destroys the app and gives the observer's exit status. A
// failure from before, by cy_app_fail, is shown in place of the game. In a browser it gives 0 at once, and
// the rest follows later.
int cy_app_play(cy_app* app, const cy_plan* plan);

// Logs a failure, ends the run and gives its code.
cy_result cy_app_fail(cy_app* app, const cy_error* error);
const cy_error* cy_app_failure(const cy_app* app); // the first, or NULL

// Logs a message and shows it to the player.
void cy_app_notify(cy_app* app, cy_log_level level, const char* format, ...) CY_PRINTF_(3, 4);

// Runs one step as the loop does, with its sound: from the tape while a replay plays, and else from the
// player, cutting off whatever the tape holds from here on. False if none ran, as at a replay's end.
bool cy_app_step(cy_app* app);

// Call it after moving the run about in time, before anything else steps or draws it.
void cy_app_jumped(cy_app* app);

// A portable world, with the app's files and parameters. The caller destroys it, or passes it to the next.
cy_world* cy_app_load_world(cy_app* app, const char* name, cy_bytes bytes, cy_error* error);

// Between frames: takes a world, and plays on from it. The player's kept values stay as they are.
cy_result cy_app_go_on_from(cy_app* app, cy_world* world, cy_error* error);

// Between frames: plays on with another definition, whose `load` and `start` hooks run. The world is carried
// over as a saved one is. A refusal changes nothing, unless memory ran out, which ends the run.
cy_result cy_app_swap(cy_app* app, const cy_app_def* def, cy_error* error);

// Ends a replay where it stands. The player plays on from there.
void cy_app_take_over(cy_app* app);

// As cy_run_reload, with all that follows from it.
cy_result cy_app_reload(cy_app* app, bool* changed, cy_error* error);

// Plays a script from here on, and takes its lines.
void cy_app_follow_script(cy_app* app, cy_script* script);

// The `report` of a cy_loop. `user` is the app.
cy_result cy_app_report(void* user, cy_report kind, cy_string* text, cy_error* error);

// Draws a frame, waiting for its images. The caller frees the pixels.
cy_result cy_app_capture(cy_app* app, float fraction, cy_bitmap* bitmap, cy_error* error);

// Its parts. Each is NULL, or empty, in a run that has none.
const cy_app_def* cy_app_definition(const cy_app* app);
const cy_plan* cy_app_plan(const cy_app* app);
cy_game_run* cy_app_run(const cy_app* app);
cy_host* cy_app_host(const cy_app* app);
cy_files cy_app_files(cy_app* app); // the game's assets
const cy_store* cy_app_store(const cy_app* app);
cy_canvas* cy_app_canvas(const cy_app* app);
cy_ui* cy_app_ui(const cy_app* app);
cy_audio* cy_app_audio(const cy_app* app);
cy_tempo* cy_app_tempo(cy_app* app);
cy_timing cy_app_timing(const cy_app* app);
cy_window_size cy_app_size(const cy_app* app);

bool cy_app_copy(const cy_app* app, const char* text); // to the clipboard, if there is one
bool cy_app_can_pause(const cy_app* app);
bool cy_app_is_alt_held(const cy_app* app);

#endif
