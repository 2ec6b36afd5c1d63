#include "app/stored/kept.h"

#include <string.h>

#include "sim/access.h"

static void read(void* owner, cy_stored_file* file) {
    cy_singletons_read(&((cy_kept*)owner)->latest, file);
}

static void describe(const void* owner, cy_json_writer* json) {
    const cy_kept* kept = owner;
    cy_singletons_write(&kept->latest, kept->file.store->game, json);
}

cy_result cy_kept_create(cy_kept* kept, const cy_store* store, const cy_world* world,
                         const cy_type* const* types, cy_error* error) {
    static const cy_shared_def def = {{CY_PLACE_SAVES, {"kept.json"}, CY_SAVE_FORMAT},
                                      CY_MERGE_FARTHEST,
                                      "Progress was not stored",
                                      read,
                                      describe};
    *kept = (cy_kept){{&def, types[0] ? store : NULL, kept}};
    return cy_singletons_create(&kept->latest, world, types, error);
}

void cy_kept_free(cy_kept* kept) {
    cy_shared_free(&kept->file);
    cy_singletons_free(&kept->latest);
}

void cy_kept_load(cy_kept* kept, cy_world* world) {
    cy_error error;
    cy_shared_store(&kept->file);
    if (cy_shared_load(&kept->file) && cy_singletons_post(&kept->latest, world, &error)) {
        // The world's initial values must not replace the file's.
        cy_print(&kept->file.store->player, CY_LOG_WARNING, "Progress was not loaded: %s", error.message);
        kept->file.store = NULL;
    }
    kept->step = cy_steps(world);
    kept->queued = cy_world_queued_count(world);
}

void cy_kept_watch(cy_kept* kept, const cy_world* world) {
    // Commands are tried on a copy of the world, which is too dear to do in every frame of a pause.
    size_t queued = cy_world_queued_count(world);
    if (kept->file.store && (!queued || queued != kept->queued || cy_steps(world) != kept->step)) {
        kept->file.has_changed |= cy_singletons_take(&kept->latest, world);
        kept->step = cy_steps(world);
        kept->queued = queued;
    }
}

void cy_kept_carry(cy_kept* kept, const cy_world* present, cy_world* loaded) {
    const cy_singletons* latest = &kept->latest;
    if (present) {
        kept->file.has_changed |= cy_singletons_take(&kept->latest, present) && kept->file.store;
    }
    for (int i = 0; i < latest->count; i++) {
        const cy_type* type = latest->types[i];
        memcpy(cy_singleton_get(loaded, type), latest->values[i], type->layout->size);
    }
    // Its commands are from the past too, and may be the very ones that loaded the kept values of then.
    const cy_type* type;
    const void* value;
    for (size_t i = 0; cy_world_queued(loaded, i, &type, &value); i++) {
        for (int own = 0; own < latest->count; own++) {
            if (latest->types[own] == type) {
                memcpy((void*)value, latest->values[own], type->layout->size);
            }
        }
    }
}
