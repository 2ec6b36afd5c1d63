// `--check-rollback`: runs every step a second time, in a world restored from a few steps before.
#ifndef COYOTE_RUN_RECHECK_H
#define COYOTE_RUN_RECHECK_H

#include "run/run.h"

// Batches grow to this many steps and start again at 1, so that state outside the world with a period of its
// own cannot stay in time with them.
enum {
    CY_LONGEST_RECHECK = 8
};

typedef struct cy_recheck {
    const cy_game_run* run; // it has a tape
    uint32_t jumps;         // the run's, when the check began
    cy_game_run shadow;
    cy_snapshot* states[CY_LONGEST_RECHECK + 1]; // before the batch, and after each of its steps
    uint64_t hashes[CY_LONGEST_RECHECK + 1];
    int length, wanted_length;
} cy_recheck;

// Checks from the run's present step on. `recheck` starts as zeros, and the caller frees it either way.
cy_result cy_recheck_start(cy_recheck* recheck, const cy_game_run* run, cy_error* error);
void cy_recheck_free(cy_recheck* recheck);

// Call it after each step. CY_DIVERGED names step, actor, component and field.
cy_result cy_recheck_step(cy_recheck* recheck, cy_error* error);

// Checks the steps that still wait for it, as at the end of a run.
cy_result cy_recheck_flush(cy_recheck* recheck, cy_error* error);

#endif
