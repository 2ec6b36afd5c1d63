// The calls that a game's hooks, and the layers above, make on the app.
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
    return app->party.is_in_match && !app->party.shows_truth ? cy_online_shown(app->party.driver)
                                                             : app->run.world;
}

void cy_app_quit(cy_app* app) {
    app->progress.has_ended = true;
}

bool cy_app_can_quit(const cy_app* app) {
    return !app->window || app->window->can_quit;
}

bool cy_app_can_pause(const cy_app* app) {
    const cy_ui* ui = app->view.ui;
    return app->def.can_pause ? app->def.can_pause(cy_app_world(app)) : !ui || !cy_ui_has_focus(ui);
}

void cy_app_pause(cy_app* app, bool paused) {
    app->pause.is_on = paused && !app->plan.is_headless;
    app->pause.is_for_screen = false;
}

bool cy_app_is_paused(const cy_app* app) {
    return app->pause.is_on;
}

static void pause_for_screen(cy_app* app, bool shown) {
    if (shown && !app->pause.is_on && cy_app_can_pause(app)) {
        cy_app_pause(app, true);
        app->pause.is_for_screen = true;
    } else if (!shown && app->pause.is_for_screen) {
        cy_app_pause(app, false);
    }
}

void cy_app_show_settings(cy_app* app, bool shown) {
    pause_for_screen(app, shown || app->pause.slots || app->pause.shows_online);
    app->pause.shows_settings = shown;
    app->router.listening &= shown;
}

void cy_app_show_slots(cy_app* app, cy_slot_menu menu) {
    app->pause.slots = app->def.save_slots && app->plan.has_saves ? menu : CY_SLOTS_HIDDEN;
    pause_for_screen(app, app->pause.slots || app->pause.shows_settings || app->pause.shows_online);
    cy_storage_look_again(&app->storage);
}

void cy_app_show_online(cy_app* app, bool shown) {
    app->pause.shows_online = shown && !app->plan.is_headless && !cy_app_is_replaying(app);
    pause_for_screen(app, app->pause.shows_online || app->pause.slots || app->pause.shows_settings);
}

bool cy_app_is_showing_online(const cy_app* app) {
    return app->pause.shows_online;
}

bool cy_app_copy(const cy_app* app, const char* text) {
    return app->window && app->window->copy && app->window->copy(app->window, text);
}

cy_slot_menu cy_app_slots_shown(const cy_app* app) {
    return app->pause.slots;
}

bool cy_app_is_showing_settings(const cy_app* app) {
    return app->pause.shows_settings;
}

bool cy_app_is_replaying(const cy_app* app) {
    return app->run.mode == CY_RUN_REPLAYING;
}

void cy_app_autopilot(cy_app* app, bool on) {
    cy_bots_pilot(&app->bots, on);
}

bool cy_app_is_autopilot(const cy_app* app) {
    return app->bots.is_piloting;
}

void cy_app_follow_script(cy_app* app, cy_script* script) {
    app->bots.script = *script;
    *script = (cy_script){0};
    cy_bots_catch_up(&app->bots, app->run.world);
}

bool cy_app_pressed(const cy_app* app, const char* action) {
    int index = cy_require_action(app->run.world, action);
    return index >= 0 && app->router.pressed >> index & 1;
}

void cy_app_play_sound(cy_app* app, const char* sound) {
    cy_sound_names_check(&app->sound_names, app->run.world, sound);
    if (app->audio) {
        cy_audio_play(app->audio, &(cy_cue){.sound = cy_id_of(sound)});
    }
}

cy_settings* cy_app_settings(const cy_app* app) {
    return (cy_settings*)&app->storage.preferences.in_use;
}

void cy_app_notify(cy_app* app, cy_log_level level, const char* format, ...) {
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    cy_print(app->def.log, level, "%s", line);
    va_start(arguments, format);
    vsnprintf(line, sizeof line, cy_phrase_format(&app->view.tongue.phrases, format), arguments);
    va_end(arguments);
    if (app->view.ui && !app->plan.is_headless) {
        cy_ui_toast(app->view.ui, level, "%s", line);
    }
}

cy_result cy_app_fail(cy_app* app, const cy_error* error) {
    cy_print_failure(app->def.log, error);
    if (!app->progress.failure.code) {
        app->progress.failure = *error;
    }
    return error->code;
}

const cy_error* cy_app_failure(const cy_app* app) {
    return app->progress.failure.code ? &app->progress.failure : NULL;
}

cy_result cy_app_capture(cy_app* app, float fraction, cy_bitmap* bitmap, cy_error* error) {
    return cy_view_capture(&app->view, fraction, bitmap, error);
}

const cy_app_def* cy_app_definition(const cy_app* app) {
    return &app->def;
}

const cy_plan* cy_app_plan(const cy_app* app) {
    return &app->plan;
}

cy_game_run* cy_app_run(const cy_app* app) {
    return (cy_game_run*)&app->run;
}

cy_router* cy_app_router(const cy_app* app) {
    return (cy_router*)&app->router;
}

cy_host* cy_app_host(const cy_app* app) {
    return app->host;
}

const cy_store* cy_app_store(const cy_app* app) {
    return &app->storage.store;
}

cy_canvas* cy_app_canvas(const cy_app* app) {
    return app->view.canvas;
}

cy_ui* cy_app_ui(const cy_app* app) {
    return app->view.ui;
}

cy_audio* cy_app_audio(const cy_app* app) {
    return app->audio;
}

cy_tempo* cy_app_tempo(cy_app* app) {
    return &app->tempo;
}

cy_timing cy_app_timing(const cy_app* app) {
    return app->clock.timing;
}

cy_window_size cy_app_size(const cy_app* app) {
    return cy_view_size(&app->view);
}

bool cy_app_is_alt_held(const cy_app* app) {
    return app->router.alt_held;
}
