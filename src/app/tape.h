// Joins a replay to a world: records what enters each step, and plays it back.
//
// The same tape serves `--record`, `--replay`, the rollback check and rewinding, so each of them proves the
// others.
#ifndef COYOTE_APP_TAPE_H
#define COYOTE_APP_TAPE_H

#include "formats/replay/replay.h"

// A place on a tape. All zeros is the start. It finds its way to whatever step the world is at.
typedef struct cy_tape_head {
    int64_t step;
    size_t change, command; // the next of each
    cy_input input;         // of the step before
} cy_tape_head;

// Writes down how a world that has run no step began, in place of what the tape said of that.
void cy_tape_begin(cy_replay* tape, const cy_world* world);

// CY_REPLAY_MISMATCH, naming the difference, unless the tape was made by this game. `file` is for messages.
cy_result cy_tape_check_game(const cy_replay* tape, const cy_game* game, const char* file, cy_error* error);

// The same for what only a world tells: its step rate, actions and the files that it read.
cy_result cy_tape_check_world(const cy_replay* tape, const cy_world* world, const char* file,
                              cy_error* error);

// Before a step: cuts the tape at the world's step, and adds the queued commands and the input.
void cy_tape_record(cy_replay* tape, cy_tape_head* head, const cy_world* world, const cy_input* input);

// After a step: if it ended a whole second, keeps the world's hash.
void cy_tape_note_hash(cy_replay* tape, const cy_world* world);

// Runs the world's next step from the tape, which must have it. What was queued is dropped. Gives the step's
// failure, or CY_REPLAY_INVALID for a command that the game cannot take.
cy_result cy_tape_play(const cy_replay* tape, cy_tape_head* head, cy_world* world, const char* file,
                       cy_error* error);

// CY_DIVERGED if the tape has a hash or summary for the world's step and it differs.
cy_result cy_tape_verify(const cy_replay* tape, const cy_world* world, bool by_hashes, const char* file,
                         cy_error* error);

// Adds the replay file, as far as the world's step, to `text`. Running out of memory shows in `text`.
void cy_tape_write(const cy_replay* tape, const cy_world* world, cy_string* text);

#endif
