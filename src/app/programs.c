// The players that are programs: the game's autopilot, and an input script.
#include "app/state.h"

static bool open_sources(cy_app* app, cy_source* sources) {
    for (int player = 0; player < cy_world_game(app->world)->players; player++) {
        sources[player] = cy_source_open(app->controls, &(cy_source_def){player, .lasting = true});
        if (!sources[player]) {
            return false;
        }
    }
    return true;
}

static void release_sources(cy_app* app, const cy_source* sources) {
    for (int player = 0; player < CY_MAX_PLAYERS; player++) {
        cy_source_release(app->controls, sources[player]);
    }
}

static void stop_pilot(cy_app* app) {
    cy_programs* programs = &app->programs;
    if (!programs->piloting) {
        return;
    }
    programs->piloting = false;
    if (app->game.autopilot.stop) {
        app->game.autopilot.stop(&programs->pilot);
    }
    cy_free(app->def.allocator, programs->pilot.memory);
    release_sources(app, programs->pilot_sources);
}

void cy_app_autopilot(cy_app* app, bool on) {
    const cy_autopilot* autopilot = &app->game.autopilot;
    cy_programs* programs = &app->programs;
    stop_pilot(app);
    if (!on || !autopilot->decide) {
        return;
    }
    programs->pilot = (cy_pilot){.allocator = app->def.allocator};
    programs->pilot.memory =
        autopilot->memory_size ? cy_alloc(app->def.allocator, autopilot->memory_size) : NULL;
    programs->piloting = programs->pilot.memory || !autopilot->memory_size;
}

bool cy_app_is_autopilot(const cy_app* app) {
    return app->programs.piloting;
}

static cy_result read_script(cy_app* app, const char* file, cy_error* error) {
    cy_bytes bytes;
    cy_result result = app->host->read(app->host, CY_PLACE_USER, file, app->def.allocator, &bytes, error);
    if (!result) {
        result = cy_script_read(app->def.allocator, cy_world_game(app->world), file, bytes.data, bytes.size,
                                &app->programs.script, error);
        cy_free(app->def.allocator, bytes.data);
    }
    return result;
}

cy_result cy_programs_start(cy_app* app, cy_error* error) {
    cy_programs* programs = &app->programs;
    bool wants_pilot = cy_app_option(app, CY_OPTION_AUTOPILOT);
    cy_app_autopilot(app, wants_pilot);
    if (wants_pilot != programs->piloting || !open_sources(app, programs->pilot_sources) ||
        !open_sources(app, programs->script_sources)) {
        return cy_app_out_of_memory(error);
    }
    const char* file = cy_app_option(app, CY_OPTION_INPUT);
    return file ? read_script(app, file, error) : CY_OK;
}

static void follow_script(cy_app* app, int64_t last_step) {
    cy_programs* programs = &app->programs;
    for (; programs->next_line < programs->script.count; programs->next_line++) {
        const cy_script_line* line = &programs->script.items[programs->next_line];
        if (line->step > last_step) {
            break;
        }
        cy_source_set(app->controls, programs->script_sources[line->player], line->action, line->x, line->y);
    }
}

static void give_up(cy_app* app) {
    cy_error error;
    cy_fail(&error, CY_NOT_FOUND, "the autopilot gave up at step %lld: %.*s", (long long)cy_steps(app->world),
            (int)sizeof app->programs.pilot.gave_up, app->programs.pilot.gave_up);
    stop_pilot(app);
    if (cy_options_of(app)->headless) {
        cy_app_fail(app, &error);
    } else {
        cy_app_notify(app, CY_LOG_WARNING, "%s", error.message);
    }
}

void cy_programs_run(cy_app* app) {
    cy_programs* programs = &app->programs;
    follow_script(app, cy_steps(app->world));
    if (!programs->piloting) {
        return;
    }
    app->game.autopilot.decide(&programs->pilot, app->world);
    if (programs->pilot.gave_up[0]) {
        give_up(app);
        return;
    }
    for (int player = 0; player < cy_world_game(app->world)->players; player++) {
        cy_source_copy(app->controls, programs->pilot_sources[player], &programs->pilot.input);
    }
}

void cy_programs_restart(cy_app* app) {
    cy_app_autopilot(app, app->programs.piloting);
    release_sources(app, app->programs.script_sources);
    app->programs.next_line = 0;
    follow_script(app, cy_steps(app->world) - 1);
    cy_controls_forget_taps(app->controls);
}

void cy_programs_stop(cy_app* app) {
    stop_pilot(app);
    cy_array_free(app->def.allocator, &app->programs.script);
}
