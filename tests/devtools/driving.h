// Running the workshop, or another game, on the rig with the developer tools.
#ifndef COYOTE_TESTS_DRIVING_H
#define COYOTE_TESTS_DRIVING_H

#include "devtools/tools.h"
#include "support/rig.h"
#include "workshop.h"

extern cy_app* app; // of the latest start

// Empties the scratch folder and writes the workshop's assets there. The song has a new note each second.
void write_assets(void);

// Writes sheet.png: two frames of 8 by 8 pixels, side by side.
void write_image(cy_color left, cy_color right);

// Writes sheet.xml, with its one frame at that x.
void write_atlas(int x);

// These start in a window of 1280 by 720 with the images in, before any step. The flags follow, or NULL.
#define start_game(def, ...) start_with(def, (const char* const[]){"game", __VA_ARGS__, NULL})
#define start_workshop(...) start_game(&workshop_app, __VA_ARGS__)
void start_with(const cy_app_def* def, const char* const* arguments);

cy_devtools* tools(void);
int64_t step_now(void);
cy_vec2 ball_position(void);

// Runs frames of a quarter of a second, the longest that count in full.
void play_seconds(int seconds);

void click_at(cy_vec2 position);

// Clicks a slider that far along its track.
void click_slider(const char* name, float part);

// The text beside a label in the frame last drawn, or NULL. For a heading it is "".
const char* value_shown(const char* label);

// Ends a run that was started with `--record`, and plays that file with no window or tools to the same hash.
void finish_and_verify(const cy_app_def* def, const char* file);

// Plays for ten minutes and then watches the replay, checking what a rewind or a seek would have to run and
// the memory that it takes. How long that lasts is in the benchmarks.
void check_ten_minutes_of(const cy_app_def* def);

// Runs frames while the sound device plays. Gives the loudest sample, and the pitch of the last half in Hz.
typedef struct heard {
    float peak, pitch;
} heard;

heard listen(int frames);

#endif
