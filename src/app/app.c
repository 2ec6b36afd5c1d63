// The calls that a game's hooks make on the app.
#include <stdarg.h>
#include <stdio.h>

#include "app/state.h"
#include "base/error.h"

const cy_app* cy_app_of(const cy_canvas* canvas) {
    return cy_canvas_owner(canvas);
}

void* cy_app_memory(const cy_app* app) {
    return app->memory;
}

cy_world* cy_app_world(const cy_app* app) {
    return app->world;
}

void cy_app_quit(cy_app* app) {
    app->ended = true;
}

bool cy_app_can_quit(const cy_app* app) {
    return !app->window || app->window->can_quit;
}

bool cy_app_can_pause(const cy_app* app) {
    return app->def.can_pause ? app->def.can_pause(app->world) : !app->ui || !cy_ui_has_focus(app->ui);
}

void cy_app_pause(cy_app* app, bool paused) {
    app->paused = paused && !cy_options_of(app)->headless;
    app->paused_for_settings = false;
}

bool cy_app_is_paused(const cy_app* app) {
    return app->paused;
}

bool cy_app_is_replaying(const cy_app* app) {
    return app->replaying;
}

bool cy_app_pressed(const cy_app* app, const char* action) {
    int index = cy_action_index(app->world, action);
    return index >= 0 && app->router.pressed >> index & 1;
}

void cy_app_play_sound(cy_app* app, const char* sound) {
    if (app->audio) {
        cy_audio_play(app->audio, &(cy_cue){.sound = cy_id_of(sound)});
    }
}

cy_loading cy_app_loading(const cy_app* app) {
    const cy_loader* loader = &app->loader;
    cy_canvas_stats stats = app->canvas ? cy_canvas_measure(app->canvas) : (cy_canvas_stats){0};
    // The canvas knows of an image a moment before the loader does.
    size_t pending =
        (size_t)stats.images_loading > loader->pending ? (size_t)stats.images_loading : loader->pending;
    size_t done = loader->pending ? loader->done : 0;
    return (cy_loading){.images = (size_t)stats.images,
                        .pending = pending,
                        .failed = (size_t)stats.images_failed,
                        .progress = pending ? (float)done / (float)(done + pending) : 1};
}

cy_settings* cy_app_settings(const cy_app* app) {
    return (cy_settings*)&app->settings;
}

void cy_app_show_settings(cy_app* app, bool shown) {
    if (shown && !app->paused && cy_app_can_pause(app)) {
        cy_app_pause(app, true);
        app->paused_for_settings = true;
    } else if (!shown && app->paused_for_settings) {
        cy_app_pause(app, false);
    }
    app->settings_shown = shown;
    app->router.listening &= shown;
}

bool cy_app_is_showing_settings(const cy_app* app) {
    return app->settings_shown;
}

void cy_app_notify(cy_app* app, cy_log_level level, const char* format, ...) {
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    cy_print(app->def.log, level, "%s", line);
    if (app->ui && !cy_options_of(app)->headless) {
        cy_ui_toast(app->ui, level, "%s", line);
    }
}

cy_result cy_app_fail(cy_app* app, const cy_error* error) {
    cy_print_failure(app->def.log, error);
    if (!app->failure.code) {
        app->failure = *error;
    }
    return error->code;
}

cy_result cy_app_out_of_memory(cy_error* error) {
    return cy_fail(error, CY_OUT_OF_MEMORY, "there is not enough memory to run the game");
}
