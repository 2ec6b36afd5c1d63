#include "app/stored/storage.h"

cy_result cy_storage_open(cy_storage* storage, const cy_app_def* def, const cy_plan* plan, cy_world* world,
                          cy_keymap* keymap, cy_error* error) {
    const cy_store* saves = plan->has_saves ? &storage->store : NULL;
    cy_result result = cy_kept_create(&storage->kept, saves, world, def->kept, error);
    result = result ? result : cy_slots_create(&storage->slots, saves, world, def->saved, error);
    if (result) {
        return result;
    }
    cy_preferences* preferences = &storage->preferences;
    cy_preferences_load(preferences, plan->has_settings ? &storage->store : NULL, keymap, def->crt);
    if (plan->crt >= 0) {
        preferences->in_use.crt = preferences->seen.crt = plan->crt;
    }
    cy_kept_load(&storage->kept, world);
    return CY_OK;
}

void cy_storage_free(cy_storage* storage) {
    cy_shared_free(&storage->preferences.file);
    cy_kept_free(&storage->kept);
    cy_slots_free(&storage->slots);
}

static void watch(cy_storage* storage, const cy_world* world) {
    cy_preferences_watch(&storage->preferences);
    if (world) {
        cy_kept_watch(&storage->kept, world);
    }
}

void cy_storage_follow(cy_storage* storage, const cy_world* world) {
    watch(storage, world);
    if (storage->preferences.file.has_changed || storage->kept.file.has_changed) {
        int64_t now = storage->store.host->now(storage->store.host);
        cy_shared_follow(&storage->preferences.file, now);
        cy_shared_follow(&storage->kept.file, now);
    }
}

void cy_storage_flush(cy_storage* storage, const cy_world* world) {
    watch(storage, world);
    cy_shared_store(&storage->preferences.file);
    cy_shared_store(&storage->kept.file);
}
