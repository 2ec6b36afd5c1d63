// Joins a replay to a world: records what enters each step, and feeds it back.
//
// The same tape serves `--record`, `--replay`, the rollback check and rewinding, so each of them tests the
// others. `file` is only for messages.
#ifndef COYOTE_RUN_TAPE_H
#define COYOTE_RUN_TAPE_H

#include "formats/replay/replay.h"

// A place on a tape. All zeros is the start. Each call below first winds it to the world's step.
typedef struct cy_tape_head {
    int64_t step;
    size_t change, command; // the next of each
    cy_input input;         // of the step before
} cy_tape_head;

// Writes down how the world began, in place of what the tape said of that. Hashes of another version go.
cy_result cy_tape_begin(cy_replay* tape, const cy_world* world, cy_error* error);

// Why a file of the tape could not be read back if it held the world's next step, or NULL.
const char* cy_tape_why_full(const cy_replay* tape, const cy_world* world);

// Before a step: cuts the tape at the world's step, and adds the queued commands and the input.
void cy_tape_record(cy_replay* tape, cy_tape_head* head, const cy_world* world, const cy_input* input);

// Before a step that the tape holds: queues its commands, and leaves its input in the
// head. CY_REPLAY_INVALID for a command that the game cannot take.
cy_result cy_tape_feed(const cy_replay* tape, cy_tape_head* head, cy_world* world, const char* file,
                       cy_error* error);

// A command's value from its text on a tape. The caller frees it with the world's allocator.
void* cy_command_read(const cy_world* world, const cy_type* type, const char* text, cy_error* error);

// After a step: if it ended a whole second that has no hash yet, keeps the world's.
void cy_tape_note_hash(cy_replay* tape, const cy_world* world);

// Adds the finished replay file, as far as the world's step. Running out of memory shows in `text`.
void cy_tape_write(const cy_replay* tape, const cy_world* world, cy_string* text);

// CY_REPLAY_MISMATCH, naming the difference, unless the tape was made by this game.
cy_result cy_tape_check_game(const cy_replay* tape, const cy_game* game, const char* file, cy_error* error);

// The same for what only a world tells: its step rate, seed, step, actions and the files that it read.
cy_result cy_tape_check_world(const cy_replay* tape, const cy_world* world, const char* file,
                              cy_error* error);

// CY_DIVERGED if the tape has a hash or summary for the world's step and it differs.
cy_result cy_tape_verify(const cy_replay* tape, const cy_world* world, const char* file, cy_error* error);

#endif
