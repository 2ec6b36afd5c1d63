#include "run/tape.h"

#include <string.h>

#include "formats/stored.h"

// Enough for many minutes of play, so that recording does not allocate as it goes.
enum {
    CHANGES_AT_FIRST = 8192,
    HASHES_AT_FIRST = 3600,
};

static const char* keep(cy_replay* tape, const char* text) {
    return cy_replay_keep(tape, text, strlen(text));
}

static void note_sources(cy_replay* tape, const cy_catalog* catalog) {
    size_t count;
    const cy_param_def* params = cy_catalog_params(catalog, &count);
    memset(tape->params, 0, sizeof tape->params);
    for (size_t i = 0, kept = 0; i < count; i++) {
        if (!params[i].view_only) {
            tape->params[kept++] = (cy_param_def){keep(tape, params[i].name), keep(tape, params[i].value)};
        }
    }
    const cy_noted_file* files = cy_catalog_noted(catalog, &count);
    tape->files.count = 0;
    for (size_t i = 0; i < count; i++) {
        cy_noted_file file = {keep(tape, files[i].path), files[i].hash};
        tape->out_of_memory |= !cy_array_push(tape->allocator, &tape->files, file);
    }
}

cy_result cy_tape_begin(cy_replay* tape, const cy_world* world, cy_error* error) {
    const cy_game* game = cy_world_game(world);
    if (tape->hash_version != CY_HASH_VERSION) {
        tape->hashes.count = 0;
        tape->end.has_hash = false;
    }
    tape->game = game->name;
    tape->game_version = game->version;
    tape->engine = CY_VERSION;
    tape->hash_version = CY_HASH_VERSION;
    tape->seed = cy_world_seed(world);
    tape->step_rate = game->step_rate;
    tape->players = game->players;
    tape->action_count = cy_action_count(world);
    for (int i = 0; i < tape->action_count; i++) {
        tape->actions[i] = (cy_replay_action){game->actions[i].name, game->actions[i].kind};
    }
    note_sources(tape, cy_world_catalog(world));
    tape->out_of_memory |= !cy_array_reserve(tape->allocator, &tape->changes, CHANGES_AT_FIRST) ||
                           !cy_array_reserve(tape->allocator, &tape->hashes, HASHES_AT_FIRST);
    cy_tape_note_hash(tape, world);
    return tape->out_of_memory ? cy_fail(error, CY_OUT_OF_MEMORY, "no memory for the recording") : CY_OK;
}

const char* cy_tape_why_full(const cy_replay* tape, const cy_world* world) {
    if (cy_steps(world) - tape->first_step >= (int64_t)CY_MAX_REPLAY_SECONDS * tape->step_rate) {
        return "A replay holds at most 24 hours";
    }
    return cy_replay_is_full(tape) ? "A replay's file can hold no more" : NULL;
}

static void take_changes(const cy_replay* tape, cy_tape_head* head, int64_t before) {
    for (; head->change < tape->changes.count; head->change++) {
        const cy_replay_change* change = &tape->changes.items[head->change];
        if (change->step >= before) {
            break;
        }
        head->input.values[change->player][change->action] = change->value;
    }
}

static void wind(const cy_replay* tape, cy_tape_head* head, int64_t step) {
    if (step < head->step) {
        *head = (cy_tape_head){0};
    }
    take_changes(tape, head, step);
    while (head->command < tape->commands.count && tape->commands.items[head->command].step < step) {
        head->command++;
    }
    head->step = step;
}

static void cut(cy_replay* tape, const cy_tape_head* head) {
    if (head->command < tape->commands.count) {
        tape->command_text.length = tape->commands.items[head->command].type;
    }
    tape->commands.count = head->command;
    tape->changes.count = head->change;
    size_t hashes = (size_t)((head->step - tape->first_step) / tape->step_rate) + 1;
    tape->hashes.count = hashes < tape->hashes.count ? hashes : tape->hashes.count;
    tape->end = (cy_replay_end){.step = head->step};
}

static void record_commands(cy_replay* tape, const cy_world* world) {
    const cy_type* type;
    const void* value;
    for (size_t i = 0; cy_world_queued(world, i, &type, &value); i++) {
        cy_json_writer json = {.out = {.allocator = tape->allocator}};
        cy_write_value(&json, NULL, world, type->layout, value);
        tape->out_of_memory |= json.out.failed;
        if (!json.out.failed) {
            cy_replay_add_command(tape, cy_steps(world), type->layout->name, json.out.text, json.out.length);
        }
        cy_string_free(&json.out);
    }
}

void cy_tape_record(cy_replay* tape, cy_tape_head* head, const cy_world* world, const cy_input* input) {
    const cy_game* game = cy_world_game(world);
    wind(tape, head, cy_steps(world));
    cut(tape, head);
    record_commands(tape, world);
    for (int player = 0; player < tape->players; player++) {
        for (int action = 0; action < tape->action_count; action++) {
            cy_replay_change change = {head->step, player, action, input->values[player][action]};
            cy_action_value held = head->input.values[player][action];
            if (!game->actions[action].app_only && (change.value.x != held.x || change.value.y != held.y)) {
                cy_replay_add_change(tape, &change, held);
            }
        }
    }
    wind(tape, head, ++tape->end.step);
}

void cy_tape_note_hash(cy_replay* tape, const cy_world* world) {
    if (cy_steps(world) == cy_replay_hash_step(tape, tape->hashes.count)) {
        tape->out_of_memory |= !cy_array_push(tape->allocator, &tape->hashes, cy_world_settled_hash(world));
    }
}

void* cy_command_read(const cy_world* world, const cy_type* type, const char* text, cy_error* error) {
    const cy_allocator* allocator = cy_world_allocator(world);
    cy_json_document document = {.allocator = allocator, .file = type->layout->name};
    void* value = cy_alloc(allocator, type->layout->size);
    cy_result result = value ? cy_json_parse(&document, text, strlen(text), error)
                             : cy_fail(error, CY_OUT_OF_MEMORY, "no memory for it");
    if (!result) {
        cy_read_value(cy_json_root(&document), world, type->layout, value);
        result = cy_json_result(&document, error);
    }
    cy_json_free(&document);
    if (result) {
        cy_free(allocator, value);
    }
    return result ? NULL : value;
}

static cy_result post_json(cy_world* world, const cy_type* type, const char* text, cy_error* error) {
    void* value = cy_command_read(world, type, text, error);
    if (value && cy_command_post(world, type, value)) {
        *error = *cy_world_error(world);
    } else if (value) {
        error->code = CY_OK;
    }
    cy_free(cy_world_allocator(world), value);
    return error->code;
}

static cy_result post_command(const cy_replay* tape, const cy_replay_command* command, cy_world* world,
                              const char* file, cy_error* error) {
    const char* name = tape->command_text.text + command->type;
    const cy_type* type = cy_world_type_named(world, name);
    cy_error cause;
    if (!type || (type->role != CY_ROLE_COMMAND && type->role != CY_ROLE_SINGLETON)) {
        cy_fail(&cause, CY_NOT_FOUND, "the game has no command \"%s\"", name);
    } else if (!post_json(world, type, tape->command_text.text + command->value, &cause)) {
        return CY_OK;
    }
    return cy_fail_at(error, CY_REPLAY_INVALID, file, 0, 0, "the command at step %lld: %s",
                      (long long)command->step, cause.message);
}

cy_result cy_tape_feed(const cy_replay* tape, cy_tape_head* head, cy_world* world, const char* file,
                       cy_error* error) {
    wind(tape, head, cy_steps(world));
    size_t first = head->command;
    wind(tape, head, head->step + 1);
    for (size_t i = first; i < head->command; i++) {
        cy_result result = post_command(tape, &tape->commands.items[i], world, file, error);
        if (result) {
            return result;
        }
    }
    return CY_OK;
}

void cy_tape_write(const cy_replay* tape, const cy_world* world, cy_string* text) {
    cy_json_writer summary = {.out = {.allocator = tape->allocator}};
    cy_write_summary(&summary, NULL, world);
    text->failed |= summary.out.failed;
    if (!text->failed) {
        cy_replay_write(
            tape, &(cy_replay_end){cy_steps(world), summary.out.text, true, cy_world_settled_hash(world)},
            text);
    }
    cy_string_free(&summary.out);
}
