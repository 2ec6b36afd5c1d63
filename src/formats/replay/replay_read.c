#include <string.h>

#include "formats/replay/replay.h"
#include "formats/stored.h"

enum {
    HASH_DIGITS = 16,
    FASTEST_STEP_RATE = 1000000,
    POINTER_REACH = 8000000 * CY_INPUT_UNIT,
};

static bool has_failed(cy_json value) {
    return cy_json_result(value.document, NULL) != CY_OK;
}

static const char* keep(cy_replay* replay, const char* text) {
    return cy_replay_keep(replay, text, strlen(text));
}

static cy_action_kind read_kind(cy_json value) {
    const char* name = cy_json_string(value);
    for (int kind = CY_ACTION_BUTTON; kind <= CY_ACTION_POINTER; kind++) {
        if (strcmp(name, cy_action_kind_name((cy_action_kind)kind)) == 0) {
            return (cy_action_kind)kind;
        }
    }
    cy_json_fail(value, "\"%s\" is no kind of action", name);
    return CY_ACTION_BUTTON;
}

// The object or array, or a missing value after a failure if it has too many members.
static cy_json at_most(cy_json table, size_t most) {
    if (cy_json_count(table) > most) {
        cy_json_fail(table, "\"%s\" has more than %d members", table.key, (int)most);
        table.kind = CY_JSON_MISSING;
    }
    return table;
}

static void read_start(cy_replay* replay, cy_json root) {
    replay->game = keep(replay, cy_json_string(cy_json_get(root, "game")));
    replay->game_version = (int)cy_json_int(cy_json_get(root, "game_version"), INT32_MIN, INT32_MAX);
    replay->engine = keep(replay, cy_json_string(cy_json_get(root, "engine")));
    replay->hash_version = (int)cy_json_int(cy_json_get(root, "hash_version"), 0, INT32_MAX);
    replay->seed = (uint32_t)cy_json_int(cy_json_get(root, "seed"), 0, UINT32_MAX);
    replay->step_rate = (int)cy_json_int(cy_json_get(root, "step_rate"), 1, FASTEST_STEP_RATE);
    replay->players = (int)cy_json_int(cy_json_get(root, "players"), 1, CY_MAX_PLAYERS);
    CY_JSON_EACH(action, at_most(cy_json_array(cy_json_get(root, "actions")), CY_MAX_ACTIONS)) {
        cy_replay_action* kept = &replay->actions[replay->action_count++];
        kept->name = keep(replay, cy_json_string(cy_json_get(action, "name")));
        kept->kind = read_kind(cy_json_get(action, "kind"));
    }
    cy_param_def* kept = replay->params;
    CY_JSON_EACH(param, at_most(cy_json_object(cy_json_get(root, "params")), CY_MAX_PARAMS)) {
        kept->name = keep(replay, param.key);
        kept->value = keep(replay, cy_json_string(param));
        kept++;
    }
    CY_JSON_EACH(file, at_most(cy_json_object(cy_json_get(root, "files")), CY_MAX_JSON_VALUES)) {
        cy_noted_file noted = {keep(replay, file.key), cy_read_hexadecimal(file, "", HASH_DIGITS)};
        replay->out_of_memory |= !cy_array_push(replay->allocator, &replay->files, noted);
    }
}

static void read_end(cy_replay* replay, cy_json root) {
    cy_json steps = cy_json_get(root, "steps");
    replay->end.step = cy_json_int(steps, 0, INT64_MAX);
    if (replay->end.step > (int64_t)CY_MAX_REPLAY_SECONDS * replay->step_rate) {
        cy_json_fail_as(steps, CY_LIMIT_EXCEEDED, "the replay is longer than the limit of 24 hours");
    }
    replay->end.hash = cy_read_hexadecimal(cy_json_get(root, "hash"), "", HASH_DIGITS);
    size_t length;
    const char* summary = cy_json_raw(cy_json_object(cy_json_get(root, "summary")), &length);
    replay->end.summary = cy_replay_keep(replay, summary, length);
}

static int64_t take_number(cy_json* cursor, int64_t low, int64_t high) {
    int64_t number = cy_json_int(*cursor, low, high);
    *cursor = cy_json_next(*cursor);
    return number;
}

static cy_action_value take_value(cy_json* cursor, cy_action_kind kind) {
    int32_t high = kind == CY_ACTION_BUTTON ? 1 : kind == CY_ACTION_POINTER ? POINTER_REACH : CY_INPUT_UNIT;
    int32_t low = kind == CY_ACTION_BUTTON ? 0 : -high;
    bool has_y = kind != CY_ACTION_AXIS;
    cy_action_value value;
    value.x = (int32_t)take_number(cursor, low, high);
    value.y = (int32_t)take_number(cursor, has_y ? low : 0, has_y ? high : 0);
    return value;
}

static void read_changes(cy_replay* replay, cy_json input) {
    size_t numbers = cy_json_count(input);
    if (numbers % 4 != 0 || (numbers > 0 && (replay->action_count == 0 || replay->end.step == 0))) {
        cy_json_fail(input, "\"input\" must hold four numbers for each change of an action in a step");
        return;
    }
    int64_t step = 0;
    for (cy_json cursor = cy_json_first(input); cursor.kind && !has_failed(input);) {
        step += take_number(&cursor, 0, replay->end.step - 1 - step);
        int channel = (int)take_number(&cursor, 0, replay->players * replay->action_count - 1);
        cy_replay_change change = {step, channel / replay->action_count, channel % replay->action_count};
        change.value = take_value(&cursor, replay->actions[change.action].kind);
        replay->out_of_memory |= !cy_array_push(replay->allocator, &replay->changes, change);
    }
}

static void read_commands(cy_replay* replay, cy_json commands) {
    int64_t step = 0;
    for (cy_json each = cy_json_first(commands); each.kind && !has_failed(commands);
         each = cy_json_next(each)) {
        step = cy_json_int(cy_json_get(cy_json_object(each), "step"), step, replay->end.step - 1);
        size_t length;
        const char* value = cy_json_raw(cy_json_object(cy_json_get(each, "value")), &length);
        cy_replay_add_command(replay, step, cy_json_string(cy_json_get(each, "type")), value, length);
    }
}

static void read_hashes(cy_replay* replay, cy_json hashes) {
    size_t wanted = (size_t)(replay->end.step / replay->step_rate) + 1;
    if (cy_json_count(hashes) != wanted) {
        cy_json_fail(hashes, "%lld steps need %d hashes, and there are %d", (long long)replay->end.step,
                     (int)wanted, (int)cy_json_count(hashes));
        return;
    }
    CY_JSON_EACH(hash, hashes) {
        uint64_t value = cy_read_hexadecimal(hash, "", HASH_DIGITS);
        replay->out_of_memory |= !cy_array_push(replay->allocator, &replay->hashes, value);
    }
}

static void read_document(cy_replay* replay, cy_json root) {
    if (cy_stored_check(root, CY_REPLAY_FORMAT, CY_REPLAY_VERSION)) {
        return;
    }
    read_start(replay, root);
    read_end(replay, root);
    if (has_failed(root)) {
        return;
    }
    read_changes(replay, cy_json_array(cy_json_get(root, "input")));
    read_commands(replay, cy_json_array(cy_json_get(root, "commands")));
    read_hashes(replay, cy_json_array(cy_json_get(root, "hashes")));
    if (replay->out_of_memory) {
        cy_json_fail_as(root, CY_OUT_OF_MEMORY, "no memory for the replay");
    }
}

cy_result cy_replay_read(cy_replay* replay, const char* file, const void* bytes, size_t size,
                         cy_error* error) {
    cy_json_document document = {.allocator = replay->allocator, .file = file, .invalid = CY_REPLAY_INVALID};
    cy_result result = cy_json_parse(&document, bytes, size, error);
    if (!result) {
        read_document(replay, cy_json_root(&document));
        result = cy_json_result(&document, error);
    }
    cy_json_free(&document);
    return result;
}
