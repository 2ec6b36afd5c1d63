// Gives a running app another definition, with new code in it, and keeps the window and the world.
#include "app/state.h"
#include "sim/portable/format.h"

// All that can be wrong with a definition is found while the old one can still play on.
static cy_result check_definition(const cy_app_def* def, const cy_world* world, cy_error* error) {
    cy_keymap keymap = {0};
    cy_storage storage = {0};
    cy_audio* audio = NULL;
    cy_result result = cy_keymap_create(&keymap, def->allocator, cy_world_game(world), error);
    result = result ? result : cy_storage_create(&storage, def, &(cy_plan){0}, world, error);
    result = result ? result : cy_audio_create(def->audio, def->allocator, &audio, error);
    cy_audio_destroy(audio);
    cy_storage_free(&storage);
    cy_array_free(def->allocator, &keymap.controls);
    return result;
}

static cy_world* carry_world(cy_app* app, const cy_app_def* def, cy_error* error) {
    cy_bytes bytes;
    if (cy_world_save(app->run.world, &bytes, error)) {
        return NULL;
    }
    const cy_app_def old = app->def;
    app->def = *def;
    cy_world* world = cy_app_load_world(app, "the running world", bytes, error);
    app->def = old;
    cy_free(def->allocator, bytes.data);
    if (world && check_definition(def, world, error)) {
        cy_world_destroy(world);
        return NULL;
    }
    return world;
}

static void take_down(cy_app* app) {
    cy_storage_flush(&app->storage, cy_app_world_to_keep(app));
    if (app->def.stop) {
        app->def.stop(app);
    }
    app->progress.has_started = false;
    app->plan.observer.restarting(app->plan.observer.user);
    app->plan.starts_autopilot = app->bots.is_piloting;
    if (app->view.canvas) {
        cy_loader_pump(&app->view.loader, true);
    }
    cy_bots_pilot(&app->bots, false);
    cy_touch_destroy(app->view.touch);
    app->view.touch = NULL;
    cy_free(app->def.allocator, app->memory);
}

static cy_result set_up_input(cy_app* app, cy_error* error) {
    cy_script script = app->bots.script;
    cy_router old = app->router;
    app->plan.starts_autopilot &= app->def.game->autopilot.decide != NULL;
    cy_result result = cy_app_start_input(app, error);
    app->bots.script = script;
    for (size_t i = 0; !result && i < CY_COUNT(old.devices.pads); i++) {
        if (old.devices.pads[i].source) {
            cy_devices_plug(&app->router.devices, old.devices.pads[i].id);
        }
    }
    cy_router_free(&old);
    return result;
}

static cy_result set_up(cy_app* app, bool had_sound, cy_error* error) {
    app->memory = app->def.memory_size ? cy_alloc(app->def.allocator, app->def.memory_size) : NULL;
    cy_result result = set_up_input(app, error);
    if (!result && ((app->def.memory_size && !app->memory) ||
                    (app->view.canvas && !cy_view_redefine(&app->view, app->router.controls)))) {
        result = cy_fail(error, CY_OUT_OF_MEMORY, "there is no memory for the new code");
    }
    cy_sound_names_list(&app->sound_names, app->def.audio);
    // Where no device would open before, it is not tried again.
    return result || (had_sound && !app->audio) ? result : cy_app_start_sound(app, error);
}

// The world has had its kept values, and all that `start` posts, once already.
static cy_result start_again(cy_app* app, cy_error* error) {
    cy_world* world = app->run.world;
    size_t queued = cy_world_queued_count(world);
    app->storage.store.game = app->def.game;
    cy_result result =
        cy_storage_open(&app->storage, &app->def, &app->plan, world, &app->router.keymap, error);
    if (result) {
        return result;
    }
    cy_kept_carry(&app->storage.kept, NULL, world);
    app->progress.has_started = true;
    if (app->def.start) {
        app->def.start(app);
    }
    cy_world_keep_queued(world, queued);
    cy_world_destroy(app->arrival.world);
    app->arrival = (cy_arrival){0};
    return cy_app_restart_tape(app, error);
}

cy_result cy_app_swap(cy_app* app, const cy_app_def* def, cy_error* error) {
    cy_party_leave(app);
    cy_app_def next = *def;
    next.title = app->def.title;
    next.allocator = app->def.allocator;
    next.log = app->def.log;
    cy_world* world = carry_world(app, &next, error);
    if (!world) {
        return error->code;
    }
    cy_world_follow_initials(world, app->def.game);
    bool had_sound = app->def.audio != NULL;
    take_down(app);
    app->def = next;
    cy_world* old_world = app->run.world;
    app->run.world = world;
    cy_result result = set_up(app, had_sound, error);
    cy_world_destroy(old_world);
    result = result ? result : start_again(app, error);
    return result ? cy_app_fail(app, error) : CY_OK;
}
