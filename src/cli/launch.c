#include "cli/launch.h"

#include "base/error.h"
#include "cli/inputs.h"
#include "cli/outputs.h"

enum {
    STATUS_FAILED = 1,
    STATUS_USAGE = 2,
    STATUS_SIGNAL = 128, // plus its number, as a shell gives it
};

typedef struct program {
    cy_app_def def;
    cy_game game;
    cy_options options;
    cy_inputs inputs;
    cy_outputs outputs;
    int interruption;
} program;

static cy_result begin(void* user, cy_error* error) {
    program* self = user;
    cy_result result = cy_inputs_begin(&self->inputs, error);
    return result ? result : cy_outputs_begin(&self->outputs, error);
}

static void taped(void* user) {
    cy_recording_follow(&((program*)user)->outputs.recording);
}

static cy_result stepped(void* user, cy_error* error) {
    return cy_outputs_step(&((program*)user)->outputs, error);
}

static void restarting(void* user) {
    cy_outputs* outputs = &((program*)user)->outputs;
    cy_excerpt_keep_part(&outputs->excerpt);
    outputs->recording.is_over = false;
}

static void end(void* user, bool has_begun) {
    program* self = user;
    cy_host* host = cy_app_host(self->outputs.app);
    // A script must not take a run that was cut short for one that passed. A window is simply closed.
    self->interruption = host->interruption && self->options.headless ? host->interruption(host) : 0;
    cy_outputs_close(&self->outputs, has_begun);
}

static int release(void* user, cy_result result) {
    program* self = user;
    int interrupted = self->interruption ? STATUS_SIGNAL + self->interruption : 0;
    cy_replay_free(&self->inputs.replay);
    cy_free(self->def.allocator, self->inputs.world.data);
    cy_options_free(&self->options, self->def.allocator);
    cy_free(self->def.allocator, self);
    return result == CY_USAGE ? STATUS_USAGE : result ? STATUS_FAILED : interrupted;
}

static cy_result read_options(program* self, int argc, char** argv, cy_error* error) {
    void* arguments = cy_host_arguments(self->def.allocator, &argc, &argv);
    cy_result result = cy_options_read(&self->options, &self->def, argc, argv, error);
    cy_free(self->def.allocator, arguments);
    return result;
}

static cy_result print_about(const program* self, cy_host* host, cy_error* error) {
    cy_string text = {self->def.allocator};
    if (self->options.given[CY_OPTION_HELP]) {
        cy_options_help(&self->def, &text);
    } else {
        cy_string_format(&text, "%s, version %d, on Coyote " CY_VERSION "\n", self->game.name,
                         self->game.version ? self->game.version : 1);
    }
    cy_result result = cy_host_write(host, CY_PLACE_USER, "-", &text, error);
    cy_string_free(&text);
    return result;
}

static int play(void* user) {
    program* self = user;
    cy_app* app = self->inputs.app;
    cy_plan plan;
    cy_error error;
    if (cy_inputs_plan(&self->inputs, &plan, &error) || cy_outputs_open(&self->outputs, &error)) {
        cy_app_fail(app, &error);
    }
    plan.observer = (cy_observer){begin, taped, stepped, restarting, end, release, self};
    return cy_app_play(app, &plan);
}

static int start(program* self, const cy_launch* launch) {
    const cy_app_def* def = &self->def;
    char* const* given = self->options.given;
    cy_error error = {CY_OUT_OF_MEMORY, "there is not enough memory to run the game"};
    cy_host* host = NULL;
    if (!read_options(self, launch->argc, launch->argv, &error)) {
        host = launch->create_host(
            &(cy_host_def){def->game->name, def->assets, given[CY_OPTION_STORAGE], def->allocator});
    }
    if (host && (given[CY_OPTION_HELP] || given[CY_OPTION_VERSION])) {
        error.code = print_about(self, host, &error);
    } else if (host && !cy_options_check_outputs(&self->options, def, host, &error)) {
        cy_app* app = cy_app_create(def, host, launch->tools);
        if (app) {
            self->inputs = (cy_inputs){app, &self->options, {def->allocator}};
            self->outputs = (cy_outputs){app, &self->options};
            return def->save_slots && host->open_worlds ? host->open_worlds(host, play, self) : play(self);
        }
    }
    if (host) {
        host->destroy(host);
    }
    if (error.code) {
        cy_print_failure(def->log, &error);
    }
    return release(self, error.code);
}

int cy_launch_game(const cy_app_def* def, const cy_launch* launch) {
    if (!def || !def->game) {
        cy_print(def ? def->log : NULL, CY_LOG_ERROR, "the app's definition names no game");
        return STATUS_FAILED;
    }
    program* self = cy_alloc(def->allocator, sizeof *self);
    if (!self) {
        cy_print_failure(def->log,
                         &(cy_error){CY_OUT_OF_MEMORY, "there is not enough memory to run the game"});
        return STATUS_FAILED;
    }
    self->def = *def;
    self->game = *def->game;
    self->game.name = self->game.name ? self->game.name : "game";
    self->def.game = &self->game;
    return start(self, launch);
}

int cy_run_shipped(const cy_app_def* def, int argc, char** argv) {
    return cy_launch_game(def, &(cy_launch){argc, argv, NULL, cy_host_create});
}
