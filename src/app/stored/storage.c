#include "app/stored/storage.h"

#include <string.h>

cy_result cy_storage_create(cy_storage* storage, const cy_app_def* def, const cy_plan* plan,
                            const cy_world* world, cy_error* error) {
    const cy_store* saves = plan->has_saves ? &storage->store : NULL;
    if (def->save_slots < 0 || def->save_slots > CY_MAX_SAVE_SLOTS) {
        return cy_fail(error, CY_INVALID_DEFINITION, "`save_slots` is %d; it can be 0 to %d", def->save_slots,
                       CY_MAX_SAVE_SLOTS);
    }
    storage->worlds.store = saves;
    storage->worlds.allocator = def->allocator;
    // A world from a file goes on as it was, and what is reached there is not the player's progress.
    cy_result result =
        cy_kept_create(&storage->kept, plan->world_name ? NULL : saves, world, def->kept, error);
    return result ? result : cy_slots_create(&storage->slots, saves, world, def->saved, error);
}

// The slots of whole worlds stay as they are, since the canvas has their pictures.
static void free_files(cy_storage* storage) {
    cy_shared_free(&storage->preferences.file);
    cy_kept_free(&storage->kept);
    cy_slots_free(&storage->slots);
    *storage = (cy_storage){storage->store, .worlds = storage->worlds};
}

cy_result cy_storage_open(cy_storage* storage, const cy_app_def* def, const cy_plan* plan, cy_world* world,
                          cy_keymap* keymap, cy_error* error) {
    free_files(storage);
    cy_result result = cy_storage_create(storage, def, plan, world, error);
    if (result) {
        return result;
    }
    cy_preferences* preferences = &storage->preferences;
    cy_preferences_load(preferences, plan->has_settings ? &storage->store : NULL, keymap, def->crt);
    if (plan->crt >= 0) {
        preferences->in_use.crt = preferences->seen.crt = plan->crt;
    }
    if (plan->language[0]) {
        memcpy(preferences->in_use.language, plan->language, sizeof plan->language);
        memcpy(preferences->seen.language, plan->language, sizeof plan->language);
    }
    cy_kept_load(&storage->kept, world);
    return CY_OK;
}

void cy_storage_free(cy_storage* storage) {
    free_files(storage);
    cy_world_slots_free(&storage->worlds);
}

void cy_storage_look_again(cy_storage* storage) {
    cy_slots_look_again(&storage->slots);
    cy_world_slots_look_again(&storage->worlds);
}

static void watch(cy_storage* storage, const cy_world* world) {
    cy_preferences_watch(&storage->preferences);
    if (world) {
        cy_kept_watch(&storage->kept, world);
    }
}

void cy_storage_follow(cy_storage* storage, const cy_world* world) {
    cy_host* host = storage->store.host;
    cy_error error;
    if (storage->worlds.first && host->late_failure && host->late_failure(host, &error)) {
        cy_print(&storage->store.player, CY_LOG_ERROR, "The game was not saved: %s", error.message);
        cy_storage_look_again(storage);
    }
    watch(storage, world);
    if (storage->preferences.file.has_changed || storage->kept.file.has_changed) {
        int64_t now = host->now(host);
        cy_shared_follow(&storage->preferences.file, now);
        cy_shared_follow(&storage->kept.file, now);
    }
}

void cy_storage_flush(cy_storage* storage, const cy_world* world) {
    watch(storage, world);
    cy_shared_store(&storage->preferences.file);
    cy_shared_store(&storage->kept.file);
}
