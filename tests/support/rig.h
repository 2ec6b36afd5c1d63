// An app in this process, with a window that the test plays: it sends the events and turns the clock.
//
//     cy_app* app = rig_start(&def, NULL, "--play");
//     rig_key("D", true);
//     rig_frames(30);
//     assert_int_equal(rig_finish(), 0);
//
// Frames are built but not drawn. Files are real: the assets are the definition's or else the scratch
// folder's, and stored files go in its folder "stored". There is one rig at a time.
#ifndef COYOTE_TESTS_RIG_H
#define COYOTE_TESTS_RIG_H

#include "app/state.h"
#include "support/program.h"

// What the test may set and read. rig_finish leaves it alone, and the next start begins it afresh.
typedef struct rig_state {
    cy_window_size size; // 640 by 360 at first
    bool is_azerty;
    bool holds_loads; // background files do not arrive meanwhile
    bool is_full_screen;
    float rumble;    // the strength of the latest
    cy_audio* audio; // what the sound device plays, for cy_audio_render
    char log[8192];  // every line so far, each with its newline
} rig_state;

extern rig_state rig;

// `tools` may be NULL; the flags follow, or NULL for none. Gives the app after its first frame, which takes
// no time, or NULL if the run is over already, as a headless one is.
#define rig_start(def, tools, ...) rig_launch(def, tools, (const char* const[]){"game", __VA_ARGS__, NULL})
cy_app* rig_launch(const cy_app_def* def, const cy_tools* tools, const char* const* arguments);

// Ends the run and gives its exit status.
int rig_finish(void);

// A whole run that needs no frame.
#define rig_run(def, ...) (rig_start(def, NULL, __VA_ARGS__), rig_finish())

// One frame, that long after the last. False once the run is over.
bool rig_frame(int64_t nanoseconds);

// That many frames of a sixtieth of a second, rounded up.
void rig_frames(int count);

// Waits for every file that is on its way, and runs a frame that takes no time.
void rig_load(void);

// These queue events for the next frame. Keys are named as in a binding.
void rig_send(cy_host_event event);
void rig_key(const char* name, bool down);

// These send a press and its release, and run two frames, after which menus have acted on it.
void rig_tap(const char* key);
void rig_tap_pad(int64_t pad, cy_pad_button button);
void rig_click(const char* widget); // by its name or label

// What the loop reports. Valid until the next call.
const char* rig_report(cy_report kind);

#endif
