// Makes a world from a portable one. Nothing of the game's runs, but its `load` hook, until all of it has
// passed.
#include <stdio.h>

#include "base/error.h"
#include "sim/portable/reading.h"

bool cy_old_afford(cy_old_world* old, size_t count, size_t size) {
    return old->world->meter.live_bytes + (uint64_t)count * size <= CY_MAX_WORLD_MEMORY ||
           cy_old_refuse_as(&old->cursor, CY_LIMIT_EXCEEDED,
                            "it would take more than the limit of 1 GB of memory");
}

static void choose_params(const cy_old_world* old, const cy_world_def* given, cy_param_def* params) {
    memcpy(params, old->params, sizeof old->params);
    for (const cy_param_def* param = given->params; param < given->params + CY_MAX_PARAMS; param++) {
        cy_param_def* place = params;
        while (param->name && place < params + CY_MAX_PARAMS && place->name &&
               strcmp(place->name, param->name) != 0) {
            place++;
        }
        if (param->name && place < params + CY_MAX_PARAMS &&
            (place->name ? place->is_path && param->is_path : param->view_only)) {
            *place = *param;
        }
    }
}

static bool check_game(cy_old_world* old) {
    const cy_game* game = &old->world->game;
    old->is_changed = game->version != old->cover.game_version || game->step_rate != old->step_rate;
    if (old->has_no_game || strcmp(game->name, old->cover.game) == 0) {
        return true;
    }
    char cause[sizeof old->error.message];
    snprintf(cause, sizeof cause, "this is a world of \"%s\", not of \"%s\"", old->cover.game, game->name);
    return cy_old_refuse_as(&old->cursor, CY_WORLD_MISMATCH, cause);
}

static bool load_catalog(cy_old_world* old, const cy_world_def* given) {
    cy_world_def def = *given;
    choose_params(old, given, def.params);
    return !cy_catalog_create(&def, &old->world->catalog, &old->error);
}

cy_world* cy_old_load(cy_old_world* old, const cy_world_def* def) {
    static bool (*const stages[])(cy_old_world*) = {
        cy_load_types,  cy_load_core,  cy_load_slots, cy_load_pools,   cy_load_chains,
        cy_load_family, cy_load_tasks, cy_load_lists, cy_load_buffers,
    };
    cy_world* world = old->world = cy_world_create_empty(def, &old->error);
    if (!world) {
        return NULL;
    }
    world->log = &(const cy_log){cy_log_nothing}; // a refusal on the way becomes the load's own
    bool is_good = check_game(old) && load_catalog(old, def);
    for (size_t i = 0; i < CY_COUNT(stages) && is_good; i++) {
        is_good = stages[i](old);
    }
    world->log = def->log;
    if (!is_good) {
        cy_world_destroy(world);
        return NULL;
    }
    cy_caches_forget(world);
    world->camera_jumped = true;
    cy_old_finish(old);
    return world;
}

cy_world* cy_world_load_guarded(const cy_world_def* def, const char* name, cy_bytes bytes,
                                bool (*accepts)(const cy_world_def* def, const cy_param_def* param),
                                cy_error* error) {
    cy_old_world old;
    bool is_good = !cy_old_open(&old, def->allocator, name, bytes);
    for (size_t i = 0; is_good && accepts && i < CY_MAX_PARAMS && old.params[i].name; i++) {
        is_good = accepts(def, &old.params[i]) ||
                  cy_old_refuse_as(&old.cursor, CY_WORLD_MISMATCH, "it was started with other flags");
    }
    cy_world* world = is_good ? cy_old_load(&old, def) : NULL;
    if (!world) {
        cy_fail(error, old.error.code, "%s", old.error.message);
    }
    cy_old_close(&old);
    return world;
}

cy_world* cy_world_load(const cy_world_def* def, const char* name, cy_bytes bytes, cy_error* error) {
    if (!def || !def->game) {
        cy_fail(error, CY_INVALID_ARGUMENT, "a world needs a game");
        return NULL;
    }
    return cy_world_load_guarded(def, name ? name : "the world", bytes, NULL, error);
}
