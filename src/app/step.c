// One step of the run, with all that goes before and after it.
#include "app/state.h"

static bool is_at_replay_end(const cy_app* app) {
    return cy_app_is_replaying(app) && !cy_run_has_tape_ahead(&app->run);
}

bool cy_app_is_done(const cy_app* app) {
    const cy_world* world = app->run.world;
    if (app->progress.has_ended || cy_app_failure(app)) {
        return true;
    }
    if (app->party.driver && !app->party.is_in_match) {
        return false;
    }
    if (app->plan.last_step >= 0) {
        return cy_steps(world) >= app->plan.last_step;
    }
    if (!app->plan.is_headless) {
        return false;
    }
    return cy_app_is_replaying(app) ? is_at_replay_end(app) : app->def.game->outcome(world) != CY_PLAYING;
}

static void tell_if_sealed(cy_app* app) {
    if (app->run.sealed_because && app->plan.records && !app->progress.is_sealing_told) {
        app->progress.is_sealing_told = true;
        cy_app_notify(app, CY_LOG_INFO, "%s, so the recording ends at step %lld.", app->run.sealed_because,
                      (long long)app->run.sealed_step);
    }
}

static cy_result step_live(cy_app* app, cy_error* error) {
    const cy_world* world = app->run.world;
    bool has_run_a_day =
        ++app->progress.live_steps > (int64_t)CY_MAX_REPLAY_SECONDS * cy_world_game(world)->step_rate;
    if (app->plan.is_headless && app->plan.last_step < 0 && has_run_a_day) {
        return cy_fail(error, CY_LIMIT_EXCEEDED,
                       "the game is neither won nor lost after 24 hours of play; give --steps");
    }
    if (cy_bots_play(&app->bots, world, cy_steps(world), error)) {
        if (app->plan.is_headless) {
            return error->code;
        }
        cy_app_notify(app, CY_LOG_WARNING, "%s", error->message);
    }
    cy_input input;
    cy_router_take(&app->router, &input);
    if (app->tools.steer) {
        app->tools.steer(app->tools.self, &input);
    }
    return cy_run_step(&app->run, &input, error);
}

cy_result cy_app_observe_step(cy_app* app, cy_error* error) {
    const cy_observer* observer = &app->plan.observer;
    tell_if_sealed(app);
    cy_flashback_note(app);
    cy_result result = app->plan.rechecks ? cy_recheck_step(&app->recheck, error) : CY_OK;
    return result ? result : observer->stepped(observer->user, error);
}

static cy_result step_and_check(cy_app* app, cy_error* error) {
    cy_result result = cy_app_is_replaying(app) ? cy_run_step_tape(&app->run, error) : step_live(app, error);
    return result ? result : cy_app_observe_step(app, error);
}

bool cy_app_step(cy_app* app) {
    if (is_at_replay_end(app) && app->plan.last_step >= 0) {
        cy_app_take_over(app);
    }
    cy_error error;
    if (cy_app_failure(app) || is_at_replay_end(app) ||
        (step_and_check(app, &error) && cy_app_fail(app, &error))) {
        return false;
    }
    cy_sound_names_check_step(&app->sound_names, app->run.world);
    if (app->audio) {
        cy_audio_step(app->audio, app->run.world);
    }
    size_t count = 0;
    for (const cy_cue* cue = cy_world_cues(app->run.world, &count); count-- > 0 && !cy_app_is_replaying(app);
         cue++) {
        cy_router_rumble(&app->router, cue);
    }
    cy_storage_follow(&app->storage, app->run.world);
    if (app->tools.self) {
        app->tools.stepped(app->tools.self);
    }
    if (is_at_replay_end(app) && !app->plan.is_headless) {
        cy_app_notify(app, CY_LOG_INFO, "The replay is over, and it played as it was recorded.");
    }
    return true;
}

void cy_app_jumped(cy_app* app) {
    app->tempo.owed = CY_NANOSECONDS - 1;
    cy_bots_catch_up(&app->bots, app->run.world);
    if (app->audio) {
        cy_audio_halt(app->audio);
    }
    // They entered with the first step, which is about to be cut from the tape.
    if (cy_steps(app->run.world) == 0 && app->run.tape && !app->run.tape->world.size) {
        cy_kept_load(&app->storage.kept, app->run.world);
    }
}

void cy_app_take_over(cy_app* app) {
    if (cy_app_is_replaying(app)) {
        cy_run_take_over(&app->run);
        cy_controls_forget_taps(app->router.controls);
    }
}

cy_result cy_app_reload(cy_app* app, bool* changed, cy_error* error) {
    cy_result result = cy_run_reload(&app->run, changed, error);
    if (!result) {
        cy_canvas_catalog_changed(app->view.canvas);
    }
    if (*changed) {
        tell_if_sealed(app);
        cy_app_jumped(app);
    }
    return result;
}
