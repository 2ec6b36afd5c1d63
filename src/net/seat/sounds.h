// Plays each sound once, however often its step is run. A correction may move a sound by a few steps, bring
// one that was not guessed, or take one back.
#ifndef COYOTE_NET_SEAT_SOUNDS_H
#define COYOTE_NET_SEAT_SOUNDS_H

#include <coyote/online.h>

enum {
    CY_MAX_HEARD = 1024
};

typedef struct cy_heard {
    cy_id sound;
    int64_t frame;
    int64_t doubted; // the shown frame when a correction undid its step, or 0 while a step has it
    bool is_stopped;
} cy_heard;

// Set the first two, and leave the rest zero.
typedef struct cy_sound_ledger {
    const cy_online_def* def;
    int step_rate;
    cy_heard heard[CY_MAX_HEARD];
    int count;
} cy_sound_ledger;

// The steps from `frame` on are to be run again.
void cy_sounds_doubt(cy_sound_ledger* ledger, int64_t frame, int64_t shown);

// A world has run a frame, for the first time or again.
void cy_sounds_hear(cy_sound_ledger* ledger, const cy_world* world, int64_t frame, int64_t shown);

// After the steps of an update.
void cy_sounds_settle(cy_sound_ledger* ledger, int64_t confirmed, int64_t shown);

#endif
