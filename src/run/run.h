// A run is a world, its tape and its mode. It is the one place that steps a world, and it knows no window,
// file, flag or clock.
//
// Start from `{.world = world}`, which is a live run with no tape. The run owns the world.
#ifndef COYOTE_RUN_RUN_H
#define COYOTE_RUN_RUN_H

#include "run/tape.h"

typedef enum cy_run_mode {
    CY_RUN_LIVE,      // each step takes new input, which goes on the tape
    CY_RUN_REPLAYING, // each step comes from a replay, and is checked against it
    CY_RUN_REWOUND,   // a live run that has gone back. The steps ahead stay on the tape until it plays on
    CY_RUN_CHECKING, // a copy of another run's world, which follows that run's tape and is checked against it
} cy_run_mode;

typedef struct cy_game_run {
    cy_world* world;
    cy_run_mode mode;
    cy_replay* tape; // NULL if nothing is recorded
    cy_tape_head head;
    const char* name; // of the tape, for messages
    uint32_t jumps;   // rises whenever the world moves other than by a step
    bool is_stepping; // still true after a hook has crashed

    // A recording that can take no more is sealed: this is its file, and the tape goes on only for rewinding.
    cy_string sealed;
    const char* sealed_because; // the start of a sentence, or NULL
    int64_t sealed_step;

    // Optional: called when a live step is on the tape and has yet to run.
    void (*taped)(void* user);
    void* user;
} cy_game_run;

// Starts a tape at the world's present step. Unless the world `is_new`, as it was made, the tape holds all of
// it.
cy_result cy_run_record(cy_game_run* run, bool is_new, cy_error* error);

// The world has been replaced by one that the tape does not lead to. Starts any tape again from there, live.
cy_result cy_run_restart(cy_game_run* run, bool is_new, cy_error* error);

// Starts to play a replay from the step that the world is at, which was made for it, and checks that it was.
// The run takes the replay's contents either way. `name` must outlive the run.
cy_result cy_run_replay(cy_game_run* run, cy_replay* replay, const char* name, cy_error* error);

// Makes `copy` a checking run at the leader's step. Free it before the leader. False if there is no memory.
bool cy_run_follow(cy_game_run* copy, const cy_game_run* leader, const char* name);

// Leaves it all zeros.
void cy_run_free(cy_game_run* run);

// Runs a step with new input, and cuts off whatever the tape held from here on.
cy_result cy_run_step(cy_game_run* run, const cy_input* input, cy_error* error);

// Whether the tape holds the next step.
bool cy_run_has_tape_ahead(const cy_game_run* run);

// Runs that step. CY_DIVERGED if the mode checks steps and this one went another way.
cy_result cy_run_step_tape(cy_game_run* run, cy_error* error);

// Goes to a snapshot of this run.
cy_result cy_run_restore(cy_game_run* run, const cy_snapshot* snapshot);

// Ends a replay where it stands, so that new input can follow.
void cy_run_take_over(cy_game_run* run);

// Loads the catalog again. A failure changes nothing. If a file that affects play differs, `*changed` is set,
// the recording is sealed, a replay is taken over, and snapshots from before are of no more use.
cy_result cy_run_reload(cy_game_run* run, bool* changed, cy_error* error);

// Adds the replay file, as far as the world's step. Running out of memory shows in `text`.
void cy_run_write(const cy_game_run* run, cy_string* text);

// The same from an earlier state of the run's world, which it takes, and plays again to find the hashes.
// False, with nothing added, if that does not lead to the present.
bool cy_run_write_from(const cy_game_run* run, cy_world* start, cy_string* text);

#endif
