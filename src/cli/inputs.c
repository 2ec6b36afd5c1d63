#include "cli/inputs.h"

#include <stdio.h>
#include <string.h>

#include "app/language.h"
#include "base/hash.h"

static cy_result read_file(const cy_inputs* inputs, cy_option option, cy_bytes* bytes, cy_error* error) {
    cy_host* host = cy_app_host(inputs->app);
    return host->read(host, CY_PLACE_USER, inputs->options->given[option], inputs->replay.allocator, bytes,
                      error);
}

static cy_result read_replay(cy_inputs* inputs, const char* file, cy_error* error) {
    const cy_app_def* def = cy_app_definition(inputs->app);
    cy_replay* replay = &inputs->replay;
    cy_bytes bytes = {0};
    cy_result result = read_file(inputs, CY_OPTION_REPLAY, &bytes, error);
    result = result ? result : cy_replay_read(replay, file, bytes.data, bytes.size, error);
    cy_free(def->allocator, bytes.data);
    result = result ? result : cy_tape_check_game(replay, def->game, file, error);
    if (!result && replay->is_cut_short) {
        cy_print(def->log, CY_LOG_WARNING, "%s: the file is cut short, so it plays only as far as step %lld",
                 file, (long long)replay->end.step);
    }
    if (!result && replay->hash_version != CY_HASH_VERSION) {
        cy_print(def->log, CY_LOG_WARNING,
                 "%s: its hashes are of version %d and this engine's of version %d, so only its summary is "
                 "checked",
                 file, replay->hash_version, CY_HASH_VERSION);
    }
    return result;
}

// The place with that name, or else the first free one. NULL if there is neither.
static cy_param_def* find_param(cy_plan* plan, const char* name) {
    for (cy_param_def* param = plan->params; param < plan->params + CY_MAX_PARAMS; param++) {
        if (!param->name || strcmp(param->name, name) == 0) {
            return param;
        }
    }
    return NULL;
}

static void warn_ignored(const cy_inputs* inputs, const char* flag) {
    cy_print(cy_app_definition(inputs->app)->log, CY_LOG_WARNING, "--%s is ignored: %s", flag,
             inputs->options->given[CY_OPTION_REPLAY] ? "a replay starts as it was recorded"
                                                      : "a world goes on as it was saved");
}

static const char* absolute_path(cy_inputs* inputs, const char* given) {
    cy_host* host = cy_app_host(inputs->app);
    cy_string path = {inputs->replay.allocator};
    host->locate(host, CY_PLACE_USER, given, &path);
    const char* kept = cy_replay_keep(&inputs->replay, path.text, path.length);
    cy_string_free(&path);
    return kept;
}

// With a replay, a path may say where the recorded file is now. Its content is checked later.
static void add_flag(cy_inputs* inputs, cy_plan* plan, const cy_flag_def* flag, const char* given) {
    bool is_path = flag->kind == CY_FLAG_PATH;
    cy_param_def* param = find_param(plan, flag->name);
    bool is_new = !plan->replay && !plan->world_name;
    bool is_recorded = param && param->name;
    if (given && param && (is_new || flag->view_only || (is_path && (is_recorded || !plan->replay)))) {
        *param = (cy_param_def){flag->name, is_path ? absolute_path(inputs, given) : given};
    } else if (given && (!is_recorded || strcmp(param->value, given) != 0)) {
        warn_ignored(inputs, flag->name);
    } else if (is_path && is_recorded) {
        const char* moved = cy_moved_file(inputs, param->value);
        param->value = moved ? moved : param->value;
    }
    if (param && param->name) {
        param->view_only = flag->view_only;
        param->is_path = is_path;
    }
}

static uint32_t choose_seed(const cy_inputs* inputs, const cy_plan* plan) {
    const cy_app_def* def = cy_app_definition(inputs->app);
    int64_t given = inputs->options->seed;
    if (plan->replay) {
        if (given >= 0 && given != plan->replay->seed) {
            warn_ignored(inputs, "seed");
        }
        return plan->replay->seed;
    }
    if (given >= 0) {
        if (plan->world_name) {
            warn_ignored(inputs, "seed");
        }
        return (uint32_t)given;
    }
    cy_host* host = cy_app_host(inputs->app);
    bool is_varied = def->vary_seed && !plan->is_headless && !plan->is_programmed;
    return is_varied ? (uint32_t)cy_hash_add(CY_HASH_START, (uint64_t)host->now(host)) : def->seed;
}

static cy_result choose_language(const cy_inputs* inputs, cy_plan* plan, cy_error* error) {
    const cy_app_def* def = cy_app_definition(inputs->app);
    const char* code = inputs->options->given[CY_OPTION_LANGUAGE];
    int chosen = cy_language_suiting(def, code);
    if (chosen >= 0) {
        snprintf(plan->language, sizeof plan->language, "%s", def->languages[chosen].code);
        return CY_OK;
    }
    cy_string known = {def->allocator};
    for (int i = 0; i < CY_MAX_LANGUAGES && def->languages[i].code; i++) {
        cy_string_format(&known, "%s%s", i ? ", " : "", def->languages[i].code);
    }
    cy_fail(error, CY_USAGE, "--language: the game is not in \"%s\"; it has %s", code, known.text);
    cy_string_free(&known);
    return CY_USAGE;
}

cy_result cy_inputs_plan(cy_inputs* inputs, cy_plan* plan, cy_error* error) {
    const cy_options* options = inputs->options;
    char* const* given = options->given;
    bool is_programmed = given[CY_OPTION_AUTOPILOT] || given[CY_OPTION_INPUT];
    *plan = (cy_plan){
        .is_headless = options->headless,
        .is_drawn = !options->headless || given[CY_OPTION_SCREENSHOT] || given[CY_OPTION_VIDEO],
        .is_programmed = is_programmed,
        .last_step = options->steps,
        .width = options->width,
        .height = options->height,
        .renderer = options->renderer,
        .crt = given[CY_OPTION_CRT] ? options->crt : -1,
        .replay = given[CY_OPTION_REPLAY] ? &inputs->replay : NULL,
        .replay_name = given[CY_OPTION_REPLAY],
        .starts_autopilot = given[CY_OPTION_AUTOPILOT],
        .records = given[CY_OPTION_RECORD],
        .rechecks = given[CY_OPTION_CHECK_ROLLBACK],
        .online = options->online,
        .has_settings = given[CY_OPTION_STORAGE] || !options->headless,
        .has_saves =
            !given[CY_OPTION_REPLAY] && (given[CY_OPTION_STORAGE] || (!options->headless && !is_programmed)),
    };
    if (given[CY_OPTION_LANGUAGE] && choose_language(inputs, plan, error)) {
        return error->code;
    }
    if (plan->replay) {
        cy_result result = read_replay(inputs, plan->replay_name, error);
        if (result) {
            return result;
        }
        memcpy(plan->params, plan->replay->params, sizeof plan->params);
    } else if (options->play) {
        plan->params[0] = (cy_param_def){"play", "1"};
    }
    if (given[CY_OPTION_LOAD_WORLD] && read_file(inputs, CY_OPTION_LOAD_WORLD, &inputs->world, error)) {
        return error->code;
    }
    if (given[CY_OPTION_LOAD_WORLD] || inputs->replay.world.size) {
        plan->world_name = given[CY_OPTION_LOAD_WORLD] ? given[CY_OPTION_LOAD_WORLD] : plan->replay_name;
        plan->world = given[CY_OPTION_LOAD_WORLD] ? inputs->world : inputs->replay.world;
    }
    plan->seed = choose_seed(inputs, plan);
    const cy_flag_def* flags = cy_app_definition(inputs->app)->flags;
    for (int i = 0; i < CY_MAX_FLAGS; i++) {
        if (flags[i].name) {
            add_flag(inputs, plan, &flags[i], given[CY_OPTION_OWN + i]);
        }
    }
    return CY_OK;
}

cy_result cy_inputs_begin(cy_inputs* inputs, cy_error* error) {
    const char* file = inputs->options->given[CY_OPTION_INPUT];
    if (inputs->options->given[CY_OPTION_LANGUAGE] && cy_app_follow_language(inputs->app, error)) {
        return error->code;
    }
    if (!file) {
        return CY_OK;
    }
    const cy_allocator* allocator = inputs->replay.allocator;
    cy_bytes bytes = {0};
    cy_script script = {0};
    cy_result result = read_file(inputs, CY_OPTION_INPUT, &bytes, error);
    if (!result) {
        result = cy_script_read(allocator, cy_world_game(cy_app_world(inputs->app)), file, bytes.data,
                                bytes.size, &script, error);
    }
    cy_app_follow_script(inputs->app, &script);
    cy_free(allocator, bytes.data);
    return result;
}
