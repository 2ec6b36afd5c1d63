// A run from its command line to its exit status.
#include "app/state.h"
#include "base/error.h"

enum {
    STATUS_FAILED = 1,
    STATUS_USAGE = 2,
};

// Someone who makes the game should see its warnings without looking at a terminal.
static void write_log(void* user, cy_log_level level, const char* line) {
    cy_app* app = user;
    if (cy_app_has_tools(app) && level != CY_LOG_INFO) {
        cy_app_notify(app, level, "%s", line);
    } else {
        cy_print(app->def.log, level, "%s", line);
    }
}

static void destroy(cy_app* app) {
    const cy_allocator* allocator = app->def.allocator;
    if (cy_app_has_tools(app)) {
        app->tools->destroy(app->tools_state);
        app->tools_state = NULL;
    }
    cy_programs_stop(app);
    cy_rollback_destroy(app->rollback);
    cy_touch_destroy(app->touch);
    cy_ui_destroy(app->ui);
    cy_canvas_destroy(app->canvas);
    cy_controls_destroy(app->controls);
    cy_world_destroy(app->world);
    // The sound device and the loading thread both use the audio, so they go before it.
    if (app->window) {
        app->window->close(app->window);
    }
    if (app->host) {
        app->host->destroy(app->host);
    }
    cy_loader_free(&app->loader);
    cy_audio_destroy(app->audio);
    cy_storage_free(app);
    cy_array_free(allocator, &app->keymap.controls);
    cy_replay_free(&app->tape);
    cy_string_free(&app->recording);
    cy_options_free(&app->options, allocator);
    cy_free(allocator, app->memory);
    cy_free(allocator, app);
}

static int finish(void* user) {
    cy_app* app = user;
    cy_error error;
    if (app->rollback && !app->failure.code && cy_rollback_flush(app->rollback, &app->tape, &error)) {
        cy_app_fail(app, &error);
    }
    cy_outputs_close(app, app->started);
    if (app->started) {
        if (app->def.stop) {
            app->def.stop(app);
        }
        cy_storage_flush(app);
    }
    cy_result result = app->failure.code;
    destroy(app);
    return result == CY_USAGE ? STATUS_USAGE : result ? STATUS_FAILED : 0;
}

static cy_result print_about(cy_app* app, cy_error* error) {
    const cy_game* game = app->def.game;
    cy_string text = {.allocator = app->def.allocator};
    if (cy_app_option(app, CY_OPTION_HELP)) {
        cy_options_help(&app->def, &text);
    } else {
        cy_string_format(&text, "%s, version %d, on Coyote " CY_VERSION "\n", game->name,
                         game->version ? game->version : 1);
    }
    cy_result result = cy_stored_write(app, CY_PLACE_USER, "-", &text, error);
    cy_string_free(&text);
    return result;
}

static cy_result read_options(cy_app* app, int argc, char** argv, cy_error* error) {
    void* arguments = cy_host_arguments(app->def.allocator, &argc, &argv);
    cy_result result = cy_options_read(&app->options, &app->def, argc, argv, error);
    cy_free(app->def.allocator, arguments);
    return result;
}

static cy_result prepare(cy_app* app, const cy_launch* launch, cy_error* error) {
    const cy_app_def* def = &app->def;
    cy_result result = read_options(app, launch->argc, launch->argv, error);
    if (result) {
        return result;
    }
    app->host = launch->create_host(
        &(cy_host_def){def->game->name, def->assets, cy_app_option(app, CY_OPTION_STORAGE), def->allocator});
    app->loader = (cy_loader){app->host, def->allocator, &app->log};
    if (!app->host) {
        return cy_app_out_of_memory(error);
    }
    return cy_options_check_outputs(&app->options, def, app->host, error);
}

static int run(cy_app* app) {
    cy_error error;
    if (cy_app_start(app, &error)) {
        cy_app_fail(app, &error);
        // With `--steps` nobody is there to read a red screen.
        bool is_watched =
            !cy_options_of(app)->headless && cy_options_of(app)->steps < 0 && error.code != CY_DEVICE_FAILED;
        if (!is_watched || (!app->canvas && cy_view_open(app, NULL))) {
            return finish(app);
        }
    }
    if (!cy_options_of(app)->headless) {
        return app->window->run(app->window, &(cy_loop){cy_app_frame, finish, cy_app_report, app});
    }
    while (!cy_app_is_done(app) && cy_app_step(app)) {
    }
    return finish(app);
}

int cy_app_launch(const cy_app_def* def, const cy_launch* launch) {
    if (!def || !def->game) {
        cy_print(def ? def->log : NULL, CY_LOG_ERROR, "the app's definition names no game");
        return STATUS_FAILED;
    }
    cy_error error;
    cy_app* app = cy_alloc(def->allocator, sizeof *app);
    if (!app) {
        cy_app_out_of_memory(&error);
        cy_print_failure(def->log, &error);
        return STATUS_FAILED;
    }
    app->def = *def;
    app->game = *def->game;
    app->game.name = app->game.name ? app->game.name : "game";
    app->def.game = &app->game;
    app->log = (cy_log){write_log, app};
    app->tools = launch->tools;
    app->pace.speed = 1;
    app->tape.allocator = app->recording.allocator = def->allocator;
    cy_result result = prepare(app, launch, &error);
    if (!result && !cy_app_option(app, CY_OPTION_HELP) && !cy_app_option(app, CY_OPTION_VERSION)) {
        return run(app);
    }
    if (result || print_about(app, &error)) {
        cy_app_fail(app, &error);
    }
    return finish(app);
}

int cy_run_shipped(const cy_app_def* def, int argc, char** argv) {
    return cy_app_launch(def, &(cy_launch){argc, argv, NULL, cy_host_create});
}
