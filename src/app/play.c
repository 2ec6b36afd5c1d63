// One step of a run, and all that goes with it.
#include "app/state.h"

static bool is_at_replay_end(const cy_app* app) {
    return cy_app_is_replaying(app) && cy_steps(app->world) >= app->tape.end.step;
}

static bool has_run_a_day(const cy_app* app) {
    return cy_steps(app->world) >= (int64_t)CY_MAX_REPLAY_SECONDS * cy_world_game(app->world)->step_rate;
}

bool cy_app_is_done(const cy_app* app) {
    if (app->ended || app->failure.code) {
        return true;
    }
    if (cy_options_of(app)->steps >= 0) {
        return cy_steps(app->world) >= cy_options_of(app)->steps;
    }
    if (!cy_options_of(app)->headless) {
        return false;
    }
    return cy_app_is_replaying(app) ? is_at_replay_end(app) : app->game.outcome(app->world) != CY_PLAYING;
}

// From here on the tape serves only for rewinding.
static void end_recording(cy_app* app, cy_string* recording, const char* cause) {
    if (app->recording.length || app->recording.failed) {
        cy_string_free(recording);
        return;
    }
    app->recording = *recording;
    if (cy_app_option(app, CY_OPTION_RECORD) || (app->window && app->window->keeps_replay)) {
        cy_app_notify(app, CY_LOG_INFO, "%s, so the recording ends at step %lld.", cause,
                      (long long)cy_steps(app->world));
    }
}

static cy_result step_from_tape(cy_app* app, cy_error* error) {
    const char* file = cy_app_is_replaying(app) ? cy_app_option(app, CY_OPTION_REPLAY) : "the recording";
    cy_result result = cy_tape_play(&app->tape, &app->head, app->world, file, error);
    if (result || !cy_app_is_replaying(app)) {
        return result;
    }
    if (!app->trusts_hashes) {
        cy_tape_note_hash(&app->tape, app->world);
    }
    return cy_tape_verify(&app->tape, app->world, app->trusts_hashes, file, error);
}

static cy_result step_from_player(cy_app* app, cy_error* error) {
    cy_input input;
    cy_controls_take(app->controls, &input);
    if (app->is_taping) {
        if (has_run_a_day(app) && !app->recording.length) {
            cy_string recording = {.allocator = app->def.allocator};
            cy_tape_write(&app->tape, app->world, &recording);
            end_recording(app, &recording, "A replay holds at most 24 hours");
        }
        cy_tape_record(&app->tape, &app->head, app->world, &input);
    }
    cy_result result = cy_world_step(app->world, &input);
    if (app->is_taping) {
        cy_tape_note_hash(&app->tape, app->world);
    }
    return result ? cy_fail(error, result, "%s", cy_world_error(app->world)->message) : CY_OK;
}

// False if no step can run now.
static bool prepare_step(cy_app* app) {
    if (is_at_replay_end(app) && cy_options_of(app)->steps >= 0) {
        cy_app_take_over(app);
    }
    if (cy_app_is_replaying(app)) {
        return !is_at_replay_end(app);
    }
    if (cy_options_of(app)->headless && cy_options_of(app)->steps < 0 && has_run_a_day(app)) {
        cy_app_fail(app,
                    &(cy_error){CY_LIMIT_EXCEEDED,
                                "the game is neither won nor lost after 24 hours of play; give --steps"});
        return false;
    }
    cy_programs_run(app);
    return true;
}

bool cy_app_step(cy_app* app) {
    if (app->failure.code || !prepare_step(app) || app->failure.code) {
        return false;
    }
    cy_error error;
    cy_result result = cy_app_is_replaying(app) ? step_from_tape(app, &error) : step_from_player(app, &error);
    if (!result && app->rollback) {
        result = cy_rollback_step(app->rollback, &app->tape, app->world, &error);
    }
    if (result || (cy_outputs_step(app, &error))) {
        cy_app_fail(app, &error);
        return false;
    }
    if (app->audio) {
        cy_audio_step(app->audio, app->world);
    }
    if (cy_app_has_tools(app) && app->tools->stepped) {
        app->tools->stepped(app->tools_state);
    }
    if (is_at_replay_end(app) && !cy_options_of(app)->headless) {
        cy_app_notify(app, CY_LOG_INFO, "The replay is over, and it played as it was recorded.");
    }
    return true;
}

bool cy_app_step_again(cy_app* app) {
    if (app->failure.code || cy_steps(app->world) >= app->tape.end.step) {
        return false;
    }
    cy_error error;
    return !step_from_tape(app, &error) || !cy_app_fail(app, &error);
}

void cy_app_jumped(cy_app* app) {
    app->owed = CY_NANOSECONDS - 1;
    cy_world_drop_queued(app->world);
    cy_programs_restart(app);
    if (app->audio) {
        cy_audio_halt(app->audio);
    }
    if (app->rollback) {
        cy_rollback_destroy(app->rollback);
        app->rollback = cy_rollback_create(app->world);
    }
    // They entered with the first step, which is about to be cut from the tape.
    if (cy_steps(app->world) == 0) {
        cy_kept_load(app);
    }
}

void cy_app_take_over(cy_app* app) {
    if (cy_app_is_replaying(app)) {
        app->replaying = false;
        cy_world_drop_queued(app->world);
        cy_controls_forget_taps(app->controls);
    }
}

cy_result cy_app_reload(cy_app* app, bool* changed, cy_error* error) {
    // The game's `reloaded` hook changes the world, so the recording's end has to be taken first.
    cy_string recording = {.allocator = app->def.allocator};
    if (!app->recording.length) {
        cy_tape_write(&app->tape, app->world, &recording);
    }
    *changed = false;
    cy_result result = cy_world_reload(app->world, changed, error);
    if (!result) {
        cy_canvas_catalog_changed(app->canvas);
    }
    if (result || !*changed) {
        cy_string_free(&recording);
        return result;
    }
    end_recording(app, &recording, "A file that affects play has changed");
    cy_app_take_over(app);
    cy_app_jumped(app);
    return CY_OK;
}
