// Makes the world, and all around it, as the flags ask.
#include <string.h>

#include "app/state.h"
#include "base/hash.h"

static cy_result read_asset(void* user, const char* path, const cy_allocator* allocator, cy_bytes* bytes,
                            cy_error* error) {
    cy_app* app = user;
    if (cy_app_has_tools(app) && app->tools->file_read) {
        app->tools->file_read(app->tools_state, path);
    }
    return app->host->read(app->host, CY_PLACE_ASSETS, path, allocator, bytes, error);
}

cy_files cy_app_files(cy_app* app) {
    return (cy_files){read_asset, app};
}

// The view's files cannot affect play, so a replay outlasts a change of art.
static void load_both(cy_catalog* catalog) {
    const cy_app* app = cy_catalog_plain_files(catalog).user;
    if (app->load_rules) {
        app->load_rules(catalog);
    }
    if (app->def.load) {
        cy_catalog_stop_noting(catalog);
        app->def.load(catalog);
    }
}

static cy_result read_replay(cy_app* app, const char* file, cy_error* error) {
    cy_bytes bytes;
    cy_result result = app->host->read(app->host, CY_PLACE_USER, file, app->def.allocator, &bytes, error);
    if (result) {
        return result;
    }
    result = cy_replay_read(&app->tape, file, bytes.data, bytes.size, error);
    cy_free(app->def.allocator, bytes.data);
    app->replaying = true;
    return result ? result : cy_tape_check_game(&app->tape, &app->game, file, error);
}

// The place with that name, or else the first free one. NULL if there is neither.
static cy_param_def* find_param(cy_world_def* world, const char* name) {
    for (cy_param_def* param = world->params; param < world->params + CY_MAX_PARAMS; param++) {
        if (!param->name || strcmp(param->name, name) == 0) {
            return param;
        }
    }
    return NULL;
}

static void warn_ignored(const cy_app* app, const char* flag) {
    cy_print(&app->log, CY_LOG_WARNING, "--%s is ignored: a replay starts as it was recorded", flag);
}

// With a replay, a path may say where the recorded file is now. Its content is checked later.
static void add_flag(cy_app* app, cy_world_def* world, const cy_flag_def* flag, const char* value) {
    if (flag->kind == CY_FLAG_PATH) {
        cy_string path = {.allocator = app->def.allocator};
        app->host->locate(app->host, CY_PLACE_USER, value, &path);
        value = cy_replay_keep(&app->tape, path.text, path.length);
        cy_string_free(&path);
    }
    cy_param_def* param = find_param(world, flag->name);
    if (param &&
        (!cy_app_is_replaying(app) || flag->view_only || (flag->kind == CY_FLAG_PATH && param->name))) {
        *param = (cy_param_def){flag->name, value};
    } else if (!param || !param->name || strcmp(param->value, value) != 0) {
        warn_ignored(app, flag->name);
    }
}

// For a path flag that the replay has and the command line lacks.
static void follow_moved_file(cy_app* app, cy_world_def* world, const cy_flag_def* flag) {
    cy_param_def* param = find_param(world, flag->name);
    const char* moved = param && param->name ? cy_moved_file(app, param->value) : NULL;
    if (moved) {
        param->value = moved;
    }
}

static uint32_t choose_seed(const cy_app* app) {
    const cy_options* options = cy_options_of(app);
    if (cy_app_is_replaying(app)) {
        if (options->seed >= 0 && options->seed != app->tape.seed) {
            warn_ignored(app, "seed");
        }
        return app->tape.seed;
    }
    if (options->seed >= 0) {
        return (uint32_t)options->seed;
    }
    bool is_player = !options->headless && !cy_app_option(app, CY_OPTION_AUTOPILOT) &&
                     !cy_app_option(app, CY_OPTION_INPUT);
    return app->def.vary_seed && is_player
               ? (uint32_t)cy_hash_add(CY_HASH_START, (uint64_t)app->host->now(app->host))
               : app->def.seed;
}

static bool is_drawn(const cy_app* app) {
    return !cy_options_of(app)->headless || cy_app_option(app, CY_OPTION_SCREENSHOT) ||
           cy_app_option(app, CY_OPTION_VIDEO);
}

static cy_result create_world(cy_app* app, cy_error* error) {
    app->load_rules = app->game.load;
    app->game.load = load_both;
    cy_world_def world = {.game = &app->game,
                          .seed = choose_seed(app),
                          .files = cy_app_files(app),
                          .allocator = app->def.allocator,
                          .log = &app->log,
                          .unseen = !is_drawn(app)};
    if (cy_app_is_replaying(app)) {
        memcpy(world.params, app->tape.params, sizeof world.params);
    } else if (cy_options_of(app)->play) {
        world.params[0] = (cy_param_def){"play", "1"};
    }
    for (int i = 0; i < CY_MAX_FLAGS; i++) {
        const char* given = cy_app_option(app, CY_OPTION_OWN + i);
        if (given) {
            add_flag(app, &world, &app->def.flags[i], given);
        } else if (cy_app_is_replaying(app) && app->def.flags[i].kind == CY_FLAG_PATH) {
            follow_moved_file(app, &world, &app->def.flags[i]);
        }
    }
    app->world = cy_world_create(&world, error);
    return app->world ? CY_OK : error->code;
}

static cy_result check_replay(cy_app* app, const char* file, cy_error* error) {
    cy_result result = cy_tape_check_world(&app->tape, app->world, file, error);
    if (result) {
        return result;
    }
    app->trusts_hashes = app->tape.hash_version == CY_HASH_VERSION;
    if (!app->trusts_hashes) {
        cy_print(&app->log, CY_LOG_WARNING,
                 "%s: its hashes are of version %d and this engine's of version %d, so only its summary is "
                 "checked",
                 file, app->tape.hash_version, CY_HASH_VERSION);
    }
    return cy_tape_verify(&app->tape, app->world, app->trusts_hashes, file, error);
}

static void forget_view_flags(cy_replay* tape, const cy_flag_def* flags) {
    int kept = 0;
    for (int i = 0; i < CY_MAX_PARAMS && tape->params[i].name; i++) {
        cy_param_def param = tape->params[i];
        tape->params[i] = (cy_param_def){0};
        bool is_for_view = false;
        for (const cy_flag_def* flag = flags; flag < flags + CY_MAX_FLAGS; flag++) {
            is_for_view |= flag->name && flag->view_only && strcmp(flag->name, param.name) == 0;
        }
        if (!is_for_view) {
            tape->params[kept++] = param;
        }
    }
}

static cy_result start_tape(cy_app* app, cy_error* error) {
    bool checks_rollback = cy_app_option(app, CY_OPTION_CHECK_ROLLBACK);
    app->is_taping = cy_app_is_replaying(app) || checks_rollback || cy_app_has_tools(app) ||
                     cy_app_option(app, CY_OPTION_RECORD) || (app->window && app->window->keeps_replay);
    if (app->is_taping) {
        cy_tape_begin(&app->tape, app->world);
        forget_view_flags(&app->tape, app->def.flags);
    }
    app->rollback = checks_rollback ? cy_rollback_create(app->world) : NULL;
    return app->tape.out_of_memory || (checks_rollback && !app->rollback) ? cy_app_out_of_memory(error)
                                                                          : CY_OK;
}

static cy_result start_input(cy_app* app, cy_error* error) {
    cy_result result = cy_keymap_create(&app->keymap, app->def.allocator, cy_world_game(app->world), error);
    if (result) {
        return result;
    }
    app->controls = cy_controls_create(app->world);
    if (!app->controls || !cy_devices_open(&app->devices, &app->keymap, app->controls)) {
        return cy_app_out_of_memory(error);
    }
    return cy_programs_start(app, error);
}

static cy_result start_view(cy_app* app, cy_error* error) {
    if (!is_drawn(app)) {
        return CY_OK;
    }
    cy_result result = cy_view_open(app, error);
    if (result) {
        return result;
    }
    app->ui = cy_ui_create(app->def.allocator);
    app->touch = cy_touch_create(app->def.allocator, cy_world_game(app->world), app->controls);
    app->screens = (cy_screens){.has_sound = app->def.audio != NULL,
                                .has_music = app->def.audio && app->def.audio->tunes[0].name,
                                .has_crt = app->def.crt > 0};
    return app->ui && app->touch ? CY_OK : cy_app_out_of_memory(error);
}

static cy_result start_sound(cy_app* app, cy_error* error) {
    if (cy_options_of(app)->headless || !app->def.audio) {
        return CY_OK;
    }
    cy_result result = cy_audio_create(app->def.audio, app->def.allocator, &app->log, &app->audio, error);
    if (result) {
        return result;
    }
    cy_error cause;
    if (app->window->open_sound(app->window, app->audio, &cause)) {
        cy_print(app->def.log, CY_LOG_WARNING, "there is no sound device, so the game is silent: %s",
                 cause.message);
        cy_audio_destroy(app->audio);
        app->audio = NULL;
    } else {
        cy_loader_add_sounds(&app->loader, app->audio);
    }
    return CY_OK;
}

static cy_result start_world(cy_app* app, cy_error* error) {
    bool has_tools = app->tools && !cy_options_of(app)->headless;
    app->tools_state = has_tools ? app->tools->create(app) : NULL;
    app->memory = app->def.memory_size ? cy_alloc(app->def.allocator, app->def.memory_size) : NULL;
    if ((has_tools && !app->tools_state) || (app->def.memory_size && !app->memory)) {
        return cy_app_out_of_memory(error);
    }
    const char* replay = cy_app_option(app, CY_OPTION_REPLAY);
    cy_result result = replay ? read_replay(app, replay, error) : CY_OK;
    result = result ? result : create_world(app, error);
    return result || !replay ? result : check_replay(app, replay, error);
}

cy_result cy_app_start(cy_app* app, cy_error* error) {
    static cy_result (*const stages[])(cy_app*, cy_error*) = {
        start_world, start_input, cy_outputs_open,  start_view,
        start_sound, start_tape,  cy_storage_start, cy_video_start,
    };
    for (size_t i = 0; i < CY_COUNT(stages); i++) {
        cy_result result = stages[i](app, error);
        if (result) {
            return result;
        }
    }
    app->started = true;
    if (app->def.start) {
        app->def.start(app);
    }
    if (cy_app_has_tools(app) && app->tools->start) {
        app->tools->start(app->tools_state);
    }
    return CY_OK;
}
