// The app from its start to its end, and each frame between: events, the steps that are due, and a picture.
#include "app/state.h"

#define LONGEST_FRAME (CY_NANOSECONDS / 4) // time beyond it is dropped, so a stall is not raced after
#define USUAL_REFRESH_RATE 60

void cy_app_apply_settings(cy_app* app) {
    const cy_settings* settings = cy_app_settings(app);
    if (settings->full_screen != app->view.is_full_screen && !app->plan.is_headless) {
        app->view.is_full_screen = settings->full_screen;
        app->window->set_full_screen(app->window, settings->full_screen);
    }
    if (app->audio) {
        cy_audio_set_volume(app->audio, CY_BUS_MASTER, settings->master_volume);
        cy_audio_set_volume(app->audio, CY_BUS_MUSIC, settings->music_volume);
        cy_audio_set_volume(app->audio, CY_BUS_EFFECTS, settings->effects_volume);
    }
}

// Values from the past, from another's game, or from the middle of a step that crashed, must not replace the
// player's progress.
const cy_world* cy_app_world_to_keep(const cy_app* app) {
    bool is_own = !app->party.is_in_match || app->party.keeps;
    return is_own && app->run.mode == CY_RUN_LIVE && !app->run.is_stepping ? app->run.world : NULL;
}

static void store(void* user) {
    cy_app* app = user;
    if (app->progress.has_started) {
        cy_storage_flush(&app->storage, cy_app_world_to_keep(app));
    }
}

static void handle(cy_app* app, const cy_host_event* event) {
    cy_error error;
    if (event->kind == CY_HOST_QUIT) {
        cy_app_quit(app);
    } else if (event->kind == CY_HOST_CONTEXT && !event->down) {
        cy_canvas_lost(app->view.canvas);
    } else if (event->kind == CY_HOST_CONTEXT) {
        if (cy_canvas_restored(app->view.canvas, &error)) {
            cy_app_fail(app, &error);
        }
    } else if (cy_app_failure(app)) {
        app->progress.has_ended |= event->kind == CY_HOST_KEY && event->down && event->code == CY_KEY_ESCAPE;
    } else if (event->kind == CY_HOST_FULL_SCREEN) {
        cy_app_settings(app)->full_screen = app->view.is_full_screen = event->down;
    } else if (!app->tools.self || !app->tools.event(app->tools.self, event)) {
        cy_router_feed(&app->router, event);
    }
    if (event->kind == CY_HOST_FOCUS) { // another window may be next, or may have been
        store(app);
        cy_storage_look_again(&app->storage);
    }
}

// Gives how far the picture is through the latest step.
static float run_steps(cy_app* app, int64_t elapsed) {
    cy_tempo* tempo = &app->tempo;
    bool is_halted = app->pause.is_on || tempo->held;
    if (tempo->held) {
        tempo->owed = CY_NANOSECONDS - 1;
    } else if (!app->pause.is_on) {
        tempo->owed += (int64_t)((double)(elapsed * cy_world_game(app->run.world)->step_rate) * tempo->speed);
    }
    for (; tempo->owed >= CY_NANOSECONDS; tempo->owed -= CY_NANOSECONDS) {
        cy_router_pause_if_away(&app->router);
        if (app->pause.is_on || cy_app_is_done(app) || !cy_app_step(app)) {
            tempo->owed = CY_NANOSECONDS - 1;
            is_halted = true;
            break;
        }
        app->clock.timing.step_count++;
    }
    if (is_halted && app->audio) {
        cy_audio_halt(app->audio);
    }
    return (float)tempo->owed / (float)CY_NANOSECONDS;
}

static void play_frame(cy_app* app, int64_t elapsed, float seconds) {
    cy_host* host = app->host;
    cy_timing* timing = &app->clock.timing;
    cy_app_settle_saves(app);
    cy_router_frame(&app->router, seconds);
    if (app->tools.self) {
        app->tools.frame(app->tools.self, seconds);
    }
    int64_t begun = host->now(host);
    timing->step_count = 0;
    cy_party_frame(app, app->clock.latest);
    float fraction = !app->party.driver       ? run_steps(app, elapsed)
                     : app->party.is_in_match ? cy_online_state(app->party.driver)->fraction
                                              : 1;
    int64_t stepped = host->now(host);
    timing->steps = stepped - begun;
    cy_view_draw(&app->view, fraction, seconds);
    timing->drawing = host->now(host) - stepped;

    int rate = cy_view_size(&app->view).refresh_rate;
    cy_canvas_pace(app->view.canvas, seconds, 1.0f / (float)(rate > 0 ? rate : USUAL_REFRESH_RATE));
    cy_app_apply_settings(app);
    cy_storage_follow(&app->storage, cy_app_world_to_keep(app));
}

static void load_or_play(cy_app* app, int64_t elapsed, float seconds) {
    cy_view* view = &app->view;
    cy_loader_pump(&view->loader, false);
    if (!view->is_ready) {
        cy_party_frame(app, app->clock.latest);
        cy_view_draw_loading(view, seconds);
        app->router.pressed = 0;
        elapsed = 0;
    }
    if (view->is_ready) {
        play_frame(app, elapsed, seconds);
        app->router.pressed = 0;
    }
    cy_loader_pump(&view->loader, false);
}

static bool is_interrupted(const cy_app* app) {
    return app->host->interruption && app->host->interruption(app->host);
}

static bool run_frame(void* user, int64_t nanoseconds) {
    cy_app* app = user;
    cy_window* window = app->window;
    cy_frame_clock* clock = &app->clock;
    clock->timing.frame = clock->is_set && nanoseconds > clock->latest ? nanoseconds - clock->latest : 0;
    clock->is_set = true;
    clock->latest = nanoseconds;
    int64_t elapsed = clock->timing.frame < LONGEST_FRAME ? clock->timing.frame : LONGEST_FRAME;

    cy_host_event event;
    while (window->poll(window, &event)) {
        handle(app, &event);
    }
    app->progress.has_ended |= is_interrupted(app);
    if (!cy_app_failure(app)) {
        load_or_play(app, elapsed, (float)elapsed / (float)CY_NANOSECONDS);
    } else if (app->progress.has_ended || app->plan.last_step >= 0 || window->shows_failures) {
        return false;
    } else {
        if (app->audio) {
            cy_audio_halt(app->audio);
        }
        cy_view_draw_failure(&app->view, cy_app_failure(app), app->progress.has_started);
    }
    if (window->present) {
        window->present(window, cy_canvas_picture(app->view.canvas));
    }
    return cy_app_failure(app) || !cy_app_is_done(app);
}

// Events are read too, so that the keys which were held are let go.
static void idle(void* user, int64_t nanoseconds) {
    cy_app* app = user;
    if (app->party.driver && !cy_app_failure(app)) {
        cy_host_event event;
        while (app->window->poll(app->window, &event)) {
            handle(app, &event);
        }
        cy_party_frame(app, nanoseconds);
    }
}

// They have been logged. Where nobody watches, a game that got something wrong must not seem to have passed.
static cy_result first_mistake(const cy_app* app) {
    const cy_error* mistake = app->run.world ? cy_world_mistake(app->run.world) : NULL;
    mistake = mistake || !app->view.canvas ? mistake : cy_canvas_failure(app->view.canvas);
    return mistake && app->plan.is_headless ? mistake->code : CY_OK;
}

static int finish(void* user) {
    cy_app* app = user;
    cy_observer observer = app->plan.observer;
    cy_error error;
    if (app->plan.rechecks && !cy_app_failure(app) && cy_recheck_flush(&app->recheck, &error)) {
        cy_app_fail(app, &error);
    }
    app->party.shows_truth = true;
    cy_app_settle_saves(app);
    store(app);
    observer.end(observer.user,
                 app->progress.has_started && (!app->plan.online.starts || app->party.has_played));
    if (app->progress.has_started && app->def.stop) {
        app->def.stop(app);
        cy_app_settle_saves(app);
        store(app);
    }
    cy_result result = cy_app_failure(app) ? cy_app_failure(app)->code : first_mistake(app);
    cy_app_destroy(app);
    return observer.release(observer.user, result);
}

int cy_app_play(cy_app* app, const cy_plan* plan) {
    app->plan = *plan;
    app->plan.plays_unfocused = app->tools.live != NULL;
    if (app->host->guard) {
        app->host->guard(app->host, store, app);
    }
    cy_error error;
    if (cy_app_failure(app) || (cy_app_start(app, &error) && cy_app_fail(app, &error))) {
        // With a last step, nobody is there to read a red screen.
        bool is_watched =
            !plan->is_headless && plan->last_step < 0 && cy_app_failure(app)->code != CY_DEVICE_FAILED;
        if (!is_watched || (!app->view.canvas && cy_app_open_view(app, NULL))) {
            return finish(app);
        }
    }
    if (!plan->is_headless) {
        return app->window->run(app->window, &(cy_loop){run_frame, finish, cy_app_report, store, app, idle});
    }
    while (app->party.driver && !is_interrupted(app) && !cy_app_is_done(app)) {
        cy_party_frame(app, app->host->now(app->host));
        cy_storage_follow(&app->storage, cy_app_world_to_keep(app));
        app->host->rest(app->host);
    }
    while (!is_interrupted(app) && !cy_app_is_done(app) && !app->party.driver && cy_app_step(app)) {
        if (app->tools.self) {
            app->tools.frame(app->tools.self, 0);
        }
    }
    return finish(app);
}
