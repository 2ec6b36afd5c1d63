// `--check-rollback`: runs every step a second time, in a world restored from a few steps before.
#ifndef COYOTE_APP_ROLLBACK_H
#define COYOTE_APP_ROLLBACK_H

#include "app/tape.h"

typedef struct cy_rollback cy_rollback;

// Checks from the world's present step on. The caller destroys it. NULL when there is no memory.
cy_rollback* cy_rollback_create(const cy_world* world);
void cy_rollback_destroy(cy_rollback* rollback); // NULL is ignored

// Call it after each step. CY_DIVERGED names step, actor, component and field.
cy_result cy_rollback_step(cy_rollback* rollback, const cy_replay* tape, const cy_world* world,
                           cy_error* error);

// Checks the steps that still wait for it, as at the end of a run.
cy_result cy_rollback_flush(cy_rollback* rollback, const cy_replay* tape, cy_error* error);

#endif
