// All that a run stores for its player: settings, kept values and saved games.
#ifndef COYOTE_APP_STORED_STORAGE_H
#define COYOTE_APP_STORED_STORAGE_H

#include "app/plan.h"
#include "app/stored/kept.h"
#include "app/stored/settings.h"
#include "app/stored/world_slots.h"

typedef struct cy_storage {
    cy_store store;
    cy_preferences preferences;
    cy_kept kept;
    cy_slots slots;
    cy_world_slots worlds;
} cy_storage;

// Only checks the definition. The caller frees it either way.
cy_result cy_storage_create(cy_storage* storage, const cy_app_def* def, const cy_plan* plan,
                            const cy_world* world, cy_error* error);

// Set `store` first. That, and then loads the settings and posts the kept values; also again, for another
// definition.
cy_result cy_storage_open(cy_storage* storage, const cy_app_def* def, const cy_plan* plan, cy_world* world,
                          cy_keymap* keymap, cy_error* error);
void cy_storage_free(cy_storage* storage);

// Between steps: stores what has changed, unless it has been written too often of late. With no `world`, the
// kept values stay as they were last seen.
void cy_storage_follow(cy_storage* storage, const cy_world* world);

// Another window may have saved meanwhile.
void cy_storage_look_again(cy_storage* storage);

// As cy_storage_follow, without delay.
void cy_storage_flush(cy_storage* storage, const cy_world* world);

#endif
