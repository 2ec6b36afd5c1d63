// The singletons that are loaded at the start and stored whenever they change, such as a best score.
#ifndef COYOTE_APP_STORED_KEPT_H
#define COYOTE_APP_STORED_KEPT_H

#include "app/stored/shared.h"
#include "app/stored/singletons.h"

typedef struct cy_kept {
    cy_shared_file file;
    cy_singletons latest; // a copy, so that it can be stored after a crash in mid-step
    int64_t step;         // of the world that it was taken from
    size_t queued;        // and its commands
} cy_kept;

// With no `store`, it only checks the types. The caller frees it either way.
cy_result cy_kept_create(cy_kept* kept, const cy_store* store, const cy_world* world,
                         const cy_type* const* types, cy_error* error);
void cy_kept_free(cy_kept* kept);

// Posts what the file holds.
void cy_kept_load(cy_kept* kept, cy_world* world);

// Gives a loaded world the player's values: those of the `present` world, or with none as they were last
// seen.
void cy_kept_carry(cy_kept* kept, const cy_world* present, cy_world* loaded);

// Looks for a change, between steps.
void cy_kept_watch(cy_kept* kept, const cy_world* world);

#endif
