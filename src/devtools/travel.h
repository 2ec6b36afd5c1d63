// Moves a run about in time: pausing, stepping, speed, rewinding and seeking.
//
// Going back loses nothing until the player plays on from there, so the steps ahead can be visited again.
#ifndef COYOTE_DEVTOOLS_TRAVEL_H
#define COYOTE_DEVTOOLS_TRAVEL_H

#include "app/control.h"
#include "run/history.h"

typedef struct cy_travel {
    cy_app* app;
    cy_game_run* run;
    cy_history history;
    bool paused;
    bool rewinding;       // the key is down
    float rewind_seconds; // for how long
    double rewind_owed;   // the part of a step that is left over
    bool seeking;
    int64_t goal;
    bool went_back; // since its owner last cleared this
    int speed;      // in notches from normal

    // While a replay plays, a copy of the world runs ahead through it to fill the history.
    cy_game_run scout;
} cy_travel;

void cy_travel_start(cy_travel* travel, cy_app* app);
void cy_travel_free(cy_travel* travel);

// Before each frame's steps, and after each step.
void cy_travel_frame(cy_travel* travel, float seconds);
void cy_travel_stepped(cy_travel* travel);

// The steps that can be reached, and the one that the world is at or on its way to.
int64_t cy_travel_first(const cy_travel* travel);
int64_t cy_travel_last(const cy_travel* travel);
int64_t cy_travel_place(const cy_travel* travel);

// Goes there in the next frame, or over several if it is far from any snapshot.
void cy_travel_seek(cy_travel* travel, int64_t step);

// Pauses one step earlier or later. False if that step has yet to be played, which is then the caller's to
// do.
bool cy_travel_nudge(cy_travel* travel, int direction);

void cy_travel_toggle_pause(cy_travel* travel);
void cy_travel_change_speed(cy_travel* travel, int notches);

// Ends a replay here, and plays on at normal speed.
void cy_travel_take_over(cy_travel* travel);

// Forgets the past, which no longer leads to the present.
void cy_travel_forget(cy_travel* travel);

#endif
