// Makes an app's parts as its plan asks, and takes them down again.
#include <string.h>

#include "app/state.h"

static cy_result fail_for_memory(cy_error* error) {
    return cy_fail(error, CY_OUT_OF_MEMORY, "there is not enough memory to run the game");
}

// Someone who makes the game should see its warnings without looking at a terminal.
static void write_log(void* user, cy_log_level level, const char* line) {
    cy_app* app = user;
    if (app->tools.self && level != CY_LOG_INFO) {
        cy_app_notify(app, level, "%s", line);
    } else {
        cy_print(app->def.log, level, "%s", line);
    }
}

static void tell_player(void* app, cy_log_level level, const char* line) {
    cy_app_notify(app, level, "%s", line);
}

cy_app* cy_app_create(const cy_app_def* def, cy_host* host, const cy_tools* tools) {
    cy_app* app = cy_alloc(def->allocator, sizeof *app);
    if (!app) {
        return NULL;
    }
    app->def = *def;
    app->def.title = def->title ? def->title : def->game->name;
    app->host = host;
    app->tools = tools ? *tools : (cy_tools){0};
    app->log = (cy_log){write_log, app};
    app->view = (cy_view){app, &app->tools};
    app->storage.store = (cy_store){host, def->allocator, def->game, {tell_player, app}};
    app->tempo.speed = 1;
    cy_sound_names_list(&app->sound_names, def->audio);
    return app;
}

static cy_result read_asset(void* user, const char* path, const cy_allocator* allocator, cy_bytes* bytes,
                            cy_error* error) {
    cy_app* app = user;
    if (app->tools.self) {
        app->tools.file_read(app->tools.self, path);
    }
    return app->host->read(app->host, CY_PLACE_ASSETS, path, allocator, bytes, error);
}

cy_files cy_app_files(cy_app* app) {
    return (cy_files){read_asset, app};
}

// The view's files cannot affect play, so a replay outlasts a change of art.
static void load_both(cy_catalog* catalog) {
    const cy_app* app = cy_catalog_plain_files(catalog).user;
    if (app->def.game->load) {
        app->def.game->load(catalog);
    }
    if (app->def.load) {
        cy_catalog_stop_noting(catalog);
        app->def.load(catalog);
    }
}

cy_world_def cy_app_world_def(cy_app* app) {
    app->rules = *app->def.game;
    app->rules.load = load_both;
    cy_world_def def = {.game = &app->rules,
                        .seed = app->plan.seed,
                        .files = cy_app_files(app),
                        .allocator = app->def.allocator,
                        .log = &app->log,
                        .unseen = !app->plan.is_drawn};
    memcpy(def.params, app->plan.params, sizeof def.params);
    return def;
}

static cy_result start_world(cy_app* app, cy_error* error) {
    const cy_plan* plan = &app->plan;
    bool has_tools = app->tools.create && (!plan->is_headless || app->tools.live);
    app->tools.self = has_tools ? app->tools.create(app, app->tools.live) : NULL;
    app->memory = app->def.memory_size ? cy_alloc(app->def.allocator, app->def.memory_size) : NULL;
    if ((has_tools && !app->tools.self) || (app->def.memory_size && !app->memory)) {
        return fail_for_memory(error);
    }
    cy_world_def def = cy_app_world_def(app);
    cy_world* world = plan->world_name ? cy_world_load(&def, plan->world_name, plan->world, error)
                                       : cy_world_create(&def, error);
    app->run = (cy_game_run){world, .taped = plan->observer.taped, .user = plan->observer.user};
    if (!world) {
        return error->code;
    }
    return plan->replay ? cy_run_replay(&app->run, plan->replay, plan->replay_name, error) : CY_OK;
}

cy_result cy_app_start_input(cy_app* app, cy_error* error) {
    cy_result result = cy_router_create(&app->router, app, &app->view, error);
    if (result) {
        return result;
    }
    if (!cy_bots_create(&app->bots, app->run.world, app->router.controls)) {
        return fail_for_memory(error);
    }
    cy_bots_pilot(&app->bots, app->plan.starts_autopilot);
    return app->bots.is_piloting == app->plan.starts_autopilot ? CY_OK : fail_for_memory(error);
}

cy_result cy_app_open_view(cy_app* app, cy_error* error) {
    cy_vec2 size = cy_view_first_size(&app->view); // a page gives the canvas its size
    cy_window_def window = {app->def.title,
                            (int)size.x,
                            (int)size.y,
                            .exact = app->plan.width > 0,
                            .hidden = app->plan.is_headless,
                            app->plan.renderer};
    bool needs_window = !app->plan.is_headless || app->plan.renderer == CY_RENDERER_GL;
    cy_result result = app->window || !needs_window
                           ? CY_OK
                           : app->host->open_window(app->host, &window, &app->window, error);
    return result ? result : cy_view_open(&app->view, app->window, &app->log, error);
}

static cy_result start_view(cy_app* app, cy_error* error) {
    if (!app->plan.is_drawn) {
        return CY_OK;
    }
    cy_result result = cy_app_open_view(app, error);
    return result || cy_view_add_menus(&app->view, app->router.controls) ? result : fail_for_memory(error);
}

cy_result cy_app_start_sound(cy_app* app, cy_error* error) {
    cy_audio* before = app->audio;
    if (app->plan.is_headless || (!app->def.audio && !before)) {
        return CY_OK;
    }
    cy_audio* audio;
    cy_result result = cy_audio_create(app->def.audio, app->def.allocator, &audio, error);
    if (result) {
        return result;
    }
    cy_error cause;
    app->audio = app->window->open_sound(app->window, audio, &cause) ? NULL : audio;
    cy_audio_destroy(before);
    if (app->audio) {
        cy_loader_add_sounds(&app->view.loader, audio);
    } else {
        cy_print(app->def.log, CY_LOG_WARNING, "there is no sound device, so the game is silent: %s",
                 cause.message);
        cy_audio_destroy(audio);
    }
    return CY_OK;
}

static cy_result start_tape(cy_app* app, cy_error* error) {
    app->plan.records |= app->window && app->window->keeps_replay;
    bool needs_tape = app->plan.records || app->plan.rechecks || app->tools.self ||
                      (app->def.flashback && app->plan.is_drawn);
    cy_result result =
        needs_tape && !app->run.tape ? cy_run_record(&app->run, !app->plan.world_name, error) : CY_OK;
    return result || !app->plan.rechecks ? result : cy_recheck_start(&app->recheck, &app->run, error);
}

static cy_result start_storage(cy_app* app, cy_error* error) {
    cy_result result =
        cy_storage_open(&app->storage, &app->def, &app->plan, app->run.world, &app->router.keymap, error);
    if (!result) {
        // A size that was asked for wins over the stored full screen, for this run.
        app->view.is_full_screen = app->plan.width > 0 && cy_app_settings(app)->full_screen;
        cy_app_apply_settings(app);
    }
    return result;
}

static cy_result start_observer(cy_app* app, cy_error* error) {
    const cy_observer* observer = &app->plan.observer;
    return observer->begin(observer->user, error);
}

static cy_result start_party(cy_app* app, cy_error* error) {
    if (app->plan.online.starts && app->plan.is_headless && !app->host->rest) {
        return cy_fail(error, CY_UNSUPPORTED,
                       "a WebAssembly build has no ENet, so it plays online only in a page");
    }
    return app->plan.online.starts ? cy_party_join(app, &app->plan.online, error) : CY_OK;
}

cy_result cy_app_start(cy_app* app, cy_error* error) {
    static cy_result (*const stages[])(cy_app*, cy_error*) = {
        start_world, cy_app_start_input, start_view,  cy_app_start_sound,
        start_tape,  start_storage,      start_party, start_observer,
    };
    for (size_t i = 0; i < CY_COUNT(stages); i++) {
        cy_result result = stages[i](app, error);
        if (result) {
            return result;
        }
    }
    app->progress.has_started = true;
    if (app->def.start) {
        app->def.start(app);
    }
    if (app->tools.self) {
        app->tools.start(app->tools.self);
    }
    cy_app_settle_saves(app);
    return CY_OK;
}

void cy_app_destroy(cy_app* app) {
    app->progress.has_started = false; // so that a crash from here on rescues nothing
    if (app->tools.self) {
        app->tools.destroy(app->tools.self);
        app->tools.self = NULL;
    }
    cy_world_destroy(app->arrival.world);
    cy_party_free(&app->party);
    cy_bots_free(&app->bots);
    cy_recheck_free(&app->recheck);
    cy_flashback_free(&app->flashback);
    cy_view_close(&app->view);
    cy_router_free(&app->router);
    cy_run_free(&app->run);
    // The sound device and the loading thread both use the audio, so they go before it.
    if (app->window) {
        app->window->close(app->window);
    }
    app->host->destroy(app->host);
    cy_loader_free(&app->view.loader);
    cy_audio_destroy(app->audio);
    cy_storage_free(&app->storage);
    cy_free(app->def.allocator, app->memory);
    cy_free(app->def.allocator, app);
}
