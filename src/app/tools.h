// Where the developer tools plug into the app, and what they may do to it.
//
// The app never names them: cy_run passes a cy_tools and cy_run_shipped does not, so a shipped game links
// none. They exist only in a run with a window. They may read all of struct cy_app, and write its `pace`.
#ifndef COYOTE_APP_TOOLS_H
#define COYOTE_APP_TOOLS_H

#include <coyote/app.h>

#include "host/host.h"

// All but the first two are optional. `self` is what `create` gave.
typedef struct cy_tools {
    void* (*create)(cy_app* app); // before the world is made. NULL when there is no memory
    void (*destroy)(void* self);  // while the world and the canvas, if they were made, are still there
    void (*start)(void* self);    // all is made, and no step has run
    void (*file_read)(void* self, const char* path); // an asset, other than those that load in the background
    bool (*event)(void* self,
                  const cy_host_event* event); // first of all. True takes it; leave releases alone
    void (*frame)(void* self, float seconds);  // after the events and before the steps
    void (*stepped)(void* self);               // after each cy_app_step that ran
    void (*draw)(void* self, cy_canvas* canvas, float fraction); // after the game's `draw`
    void (*ui)(void* self, cy_ui* ui);                           // after the game's menus and the engine's
    void (*report)(void* self, cy_json_writer* json);            // adds members to CY_REPORT_APP
} cy_tools;

typedef struct cy_launch {
    int argc;
    char** argv;
    const cy_tools* tools;                           // or NULL
    cy_host* (*create_host)(const cy_host_def* def); // cy_host_create, or a test's
} cy_launch;

// What cy_run does.
int cy_app_launch(const cy_app_def* def, const cy_launch* launch);

// How the loop runs steps.
typedef struct cy_tempo {
    float speed; // 1 at first
    bool held;   // it runs none, as in a pause but with no menu, and the picture shows the latest whole
} cy_tempo;

// What the latest frame took, in nanoseconds.
typedef struct cy_timing {
    int64_t frame; // since the one before
    int64_t steps, drawing;
    int step_count;
} cy_timing;

// Runs one step as the loop does, with its sound: from the tape while a replay plays, and else from the
// player, cutting off whatever the tape holds from here on. False if none ran, as at a replay's end.
bool cy_app_step(cy_app* app);

// Runs one step of `app->world` again from `app->tape`, silently. False at the tape's end, or after a
// failure, which ends the run: a replay is verified on the way.
bool cy_app_step_again(cy_app* app);

// Call it after restoring `app->world` or running its steps again, before anything else steps or draws it.
void cy_app_jumped(cy_app* app);

// Ends a replay where it stands. The player plays on from there.
void cy_app_take_over(cy_app* app);

// Loads the catalog again. A failure changes nothing. If a file that affects play differs, `*changed` is set,
// the recording ends at the step before and the player is told, and snapshots from before are of no more use.
cy_result cy_app_reload(cy_app* app, bool* changed, cy_error* error);

// Logs a message and shows it to the player.
void cy_app_notify(cy_app* app, cy_log_level level, const char* format, ...) CY_PRINTF_(3, 4);

// The game's assets, as for cy_audio_load.
cy_files cy_app_files(cy_app* app);

#endif
