// One frame in a window: events, the steps that its time has paid for, and a picture.
#include "app/state.h"

#define LONGEST_FRAME (CY_NANOSECONDS / 4) // time beyond it is dropped, so a stall is not raced after
#define USUAL_REFRESH_RATE 60

static void handle(cy_app* app, const cy_host_event* event) {
    cy_error error;
    if (event->kind == CY_HOST_QUIT) {
        app->ended = true;
    } else if (event->kind == CY_HOST_CONTEXT && !event->down) {
        cy_canvas_lost(app->canvas);
    } else if (event->kind == CY_HOST_CONTEXT) {
        if (cy_canvas_restored(app->canvas, &error)) {
            cy_app_fail(app, &error);
        }
    } else if (app->failure.code) {
        app->ended |= event->kind == CY_HOST_KEY && event->down && event->code == CY_KEY_ESCAPE;
    } else if (event->kind == CY_HOST_FULL_SCREEN) {
        app->storage.settings_changed |= app->settings.full_screen != event->down;
        app->settings.full_screen = app->storage.applied.full_screen = event->down;
    } else if (!cy_app_has_tools(app) || !app->tools->event || !app->tools->event(app->tools_state, event)) {
        cy_router_feed(app, event);
    }
}

// Gives how far the picture is through the latest step.
static float run_steps(cy_app* app, int64_t elapsed) {
    bool is_halted = app->paused || app->pace.held;
    if (app->pace.held) {
        app->owed = CY_NANOSECONDS - 1;
    } else if (!app->paused) {
        app->owed += (int64_t)((double)(elapsed * cy_world_game(app->world)->step_rate) * app->pace.speed);
    }
    for (; app->owed >= CY_NANOSECONDS; app->owed -= CY_NANOSECONDS) {
        cy_router_pause_if_away(app);
        if (app->paused || cy_app_is_done(app) || !cy_app_step(app)) {
            app->owed = CY_NANOSECONDS - 1;
            is_halted = true;
            break;
        }
        app->timing.step_count++;
    }
    if (is_halted && app->audio) {
        cy_audio_halt(app->audio);
    }
    return (float)app->owed / (float)CY_NANOSECONDS;
}

static void play_frame(cy_app* app, int64_t elapsed, float seconds) {
    cy_host* host = app->host;
    cy_router_frame(app, seconds);
    if (cy_app_has_tools(app) && app->tools->frame) {
        app->tools->frame(app->tools_state, seconds);
    }
    int64_t begun = host->now(host);
    app->timing.step_count = 0;
    float fraction = run_steps(app, elapsed);
    int64_t stepped = host->now(host);
    app->timing.steps = stepped - begun;
    cy_view_draw(app, fraction, seconds);
    app->timing.drawing = host->now(host) - stepped;

    int rate = cy_view_size(app).refresh_rate;
    cy_canvas_pace(app->canvas, seconds, 1.0f / (float)(rate > 0 ? rate : USUAL_REFRESH_RATE));
    cy_storage_frame(app, seconds);
}

bool cy_app_frame(void* user, int64_t nanoseconds) {
    cy_app* app = user;
    cy_window* window = app->window;
    app->timing.frame = app->has_clock && nanoseconds > app->clock ? nanoseconds - app->clock : 0;
    app->has_clock = true;
    app->clock = nanoseconds;
    int64_t elapsed = app->timing.frame < LONGEST_FRAME ? app->timing.frame : LONGEST_FRAME;
    float seconds = (float)elapsed / (float)CY_NANOSECONDS;

    cy_host_event event;
    while (window->poll(window, &event)) {
        handle(app, &event);
    }
    if (app->failure.code) {
        if (app->ended || cy_options_of(app)->steps >= 0 || window->shows_failures) {
            return false;
        }
        if (app->audio) {
            cy_audio_halt(app->audio);
        }
        cy_view_draw_failure(app);
    } else {
        cy_loader_pump(&app->loader, false);
        if (!app->ready) {
            cy_view_draw_loading(app, seconds);
            elapsed = 0;
        }
        if (app->ready) {
            play_frame(app, elapsed, seconds);
        }
        cy_loader_pump(&app->loader, false);
    }
    if (window->present) {
        window->present(window);
    }
    return app->failure.code || !cy_app_is_done(app);
}
