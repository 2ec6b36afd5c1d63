#include <string.h>

#include "base/base64.h"
#include "formats/replay/journal.h"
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

static void read_world(cy_replay* replay, cy_json root) {
    replay->first_step = cy_json_int(cy_json_get(root, "first_step"), 0, INT64_MAX / 2);
    cy_json world = cy_json_get(root, "world");
    const char* text = cy_json_string(world);
    size_t capacity = strlen(text) / 4 * 3 + 3;
    replay->world.data = cy_realloc(replay->allocator, NULL, capacity);
    replay->out_of_memory |= !replay->world.data;
    replay->world.size = replay->world.data ? cy_base64_read(&text, replay->world.data, capacity) : 0;
    if (replay->world.data && (*text || !replay->world.size)) {
        cy_json_fail(world, "\"world\" is not a saved world in base64");
    }
}

// A journal lacks `steps` if it was mended, and the other two if its run never finished.
static void read_end(cy_replay* replay, cy_json root, bool is_journal) {
    cy_json steps = cy_json_get(root, "steps"), hash = cy_json_get(root, "hash");
    int64_t latest = cy_replay_hash_step(replay, CY_MAX_REPLAY_SECONDS);
    replay->end.step = steps.kind || !is_journal ? cy_json_int(steps, replay->first_step, INT64_MAX) : latest;
    if (replay->end.step > latest) {
        cy_json_fail_as(steps, CY_LIMIT_EXCEEDED, "the replay is longer than the limit of 24 hours");
    }
    if (hash.kind || !is_journal) {
        replay->end.has_hash = true;
        replay->end.hash = cy_read_hexadecimal(hash, "", HASH_DIGITS);
        size_t length;
        const char* summary = cy_json_raw(cy_json_object(cy_json_get(root, "summary")), &length);
        replay->end.summary = cy_replay_keep(replay, summary, length);
    }
}

static int64_t take_number(cy_json* cursor, int64_t low, int64_t high) {
    int64_t number = cy_json_int(*cursor, low, high);
    *cursor = cy_json_next(*cursor);
    return number;
}

// `input` has the values before the change, and gets its value.
static void add_change(cy_replay* replay, cy_json place, const cy_replay_change* change, cy_input* input) {
    cy_action_kind kind = replay->actions[change->action].kind;
    int32_t high = kind == CY_ACTION_BUTTON ? 1 : kind == CY_ACTION_POINTER ? POINTER_REACH : CY_INPUT_UNIT;
    int32_t low = kind == CY_ACTION_BUTTON ? 0 : -high;
    cy_action_value value = change->value;
    if (value.x < low || value.x > high || value.y < low || value.y > high ||
        (kind == CY_ACTION_AXIS && value.y)) {
        cy_json_fail(place, "the %s \"%s\" cannot be %d, %d", cy_action_kind_name(kind),
                     replay->actions[change->action].name, (int)value.x, (int)value.y);
    }
    cy_replay_add_change(replay, change, input->values[change->player][change->action]);
    input->values[change->player][change->action] = value;
}

static void read_changes(cy_replay* replay, cy_json input) {
    size_t numbers = cy_json_count(input);
    if (numbers % 4 != 0 || (numbers > 0 && (replay->action_count == 0 || replay->end.step == 0))) {
        cy_json_fail(input, "\"input\" must hold four numbers for each change of an action in a step");
        return;
    }
    int64_t step = 0;
    cy_input held = {0};
    for (cy_json cursor = cy_json_first(input); cursor.kind && !has_failed(input);) {
        step += take_number(&cursor, 0, replay->end.step - 1 - step);
        int channel = (int)take_number(&cursor, 0, replay->players * replay->action_count - 1);
        cy_replay_change change = {step, channel / replay->action_count, channel % replay->action_count};
        cy_json place = cursor;
        change.value.x = (int32_t)take_number(&cursor, INT32_MIN, INT32_MAX);
        change.value.y = (int32_t)take_number(&cursor, INT32_MIN, INT32_MAX);
        add_change(replay, place, &change, &held);
    }
}

static void read_command(cy_replay* replay, cy_json command) {
    size_t count = replay->commands.count, length;
    int64_t earliest = count ? replay->commands.items[count - 1].step : replay->first_step;
    int64_t step = cy_json_int(cy_json_get(cy_json_object(command), "step"), earliest, replay->end.step - 1);
    const char* value = cy_json_raw(cy_json_object(cy_json_get(command, "value")), &length);
    if (!has_failed(command)) {
        cy_replay_add_command(replay, step, cy_json_string(cy_json_get(command, "type")), value, length);
    }
}

static void read_hash(cy_replay* replay, cy_json hash) {
    uint64_t value = cy_read_hexadecimal(hash, "", HASH_DIGITS);
    replay->out_of_memory |= !cy_array_push(replay->allocator, &replay->hashes, value);
}

static void read_plain(cy_replay* replay, cy_json root) {
    read_changes(replay, cy_json_array(cy_json_get(root, "input")));
    CY_JSON_EACH(command, cy_json_array(cy_json_get(root, "commands"))) {
        read_command(replay, command);
    }
    CY_JSON_EACH(hash, cy_json_array(cy_json_get(root, "hashes"))) {
        read_hash(replay, hash);
    }
}

static void read_journal(cy_replay* replay, cy_json entries) {
    cy_replay_change change = {replay->first_step};
    cy_input unpacked = {0}, held = {0};
    for (cy_json entry = cy_json_first(entries); entry.kind && !has_failed(entry);
         entry = cy_json_next(entry)) {
        if (entry.kind == CY_JSON_STRING) {
            for (const char* text = cy_json_string(entry); *text && !has_failed(entry);) {
                if (cy_change_unpack(replay, &text, &change, &unpacked) && change.step < replay->end.step) {
                    add_change(replay, entry, &change, &held);
                } else {
                    cy_json_fail(entry, "this is not the packed input of the replay's steps");
                }
            }
        } else if (cy_json_get(entry, "hash").kind) {
            read_hash(replay, cy_json_get(entry, "hash"));
        } else {
            read_command(replay, entry);
        }
    }
}

// The last step of an unfinished run may have ended a second, and never have given its hash.
static void count_hashes(const cy_replay* replay, cy_json hashes) {
    int64_t steps = replay->end.step - replay->first_step;
    size_t wanted = (size_t)(steps / replay->step_rate) + 1;
    bool may_lack_one = !replay->end.summary && steps > 0 && steps % replay->step_rate == 0;
    if (replay->hashes.count != wanted && replay->hashes.count != wanted - may_lack_one) {
        cy_json_fail(hashes, "%lld steps need %d hashes, and there are %d", (long long)steps, (int)wanted,
                     (int)replay->hashes.count);
    }
}

static void read_document(cy_replay* replay, cy_json root) {
    if (cy_stored_check(root, CY_REPLAY_FORMAT, CY_REPLAY_FROM_WORLD)) {
        return;
    }
    double version = cy_json_number(cy_json_get(root, "version"));
    bool is_journal = version >= CY_REPLAY_JOURNAL;
    read_start(replay, root);
    if (version == CY_REPLAY_FROM_WORLD) {
        read_world(replay, root);
    }
    read_end(replay, root, is_journal);
    if (has_failed(root)) {
        return;
    }
    if (is_journal) {
        read_journal(replay, cy_json_array(cy_json_get(root, "journal")));
    } else {
        read_plain(replay, root);
    }
    if (replay->out_of_memory) {
        cy_json_fail_as(root, CY_OUT_OF_MEMORY, "no memory for the replay");
    }
    if (!cy_json_get(root, "steps").kind && replay->hashes.count) {
        replay->end.step = cy_replay_hash_step(replay, replay->hashes.count - 1);
        replay->is_cut_short = true;
    }
    count_hashes(replay, cy_json_get(root, is_journal ? "journal" : "hashes"));
}

cy_result cy_replay_read(cy_replay* replay, const char* file, const void* bytes, size_t size,
                         cy_error* error) {
    const cy_json_document empty = {replay->allocator, file, CY_REPLAY_INVALID};
    cy_json_document document = empty;
    cy_result result = cy_json_parse(&document, bytes, size, error);
    cy_string mended = {replay->allocator};
    if (result == CY_SYNTAX && cy_journal_mend(bytes, size, &mended)) {
        document = empty;
        result = cy_json_parse(&document, mended.text, mended.length, NULL) ? result : CY_OK;
    }
    cy_string_free(&mended);
    if (!result) {
        read_document(replay, cy_json_root(&document));
        result = cy_json_result(&document, error);
    }
    cy_json_free(&document);
    return result;
}
