#include "formats/replay/replay.h"

#include <string.h>

#include "formats/json/json.h"
#include "formats/replay/journal.h"

enum {
    MOST_PLAIN_BYTES = 4 << 20, // in a journal. The plain form is several times as large
    COMMAND_BYTES = 64,         // and values, around a command's own
    COMMAND_VALUES = 8,
    // What is left of the limits holds the start, a day's hashes and the step that fills the replay.
    FULL_BYTES = CY_MAX_FILE_BYTES / 16 * 15,
    FULL_VALUES = CY_MAX_JSON_VALUES / 10 * 9,
};

const char* cy_action_kind_name(cy_action_kind kind) {
    static const char* const names[] = {"button", "axis", "axis2", "pointer"};
    return names[kind];
}

const char* cy_replay_keep(cy_replay* replay, const char* text, size_t length) {
    char* copy = cy_alloc(replay->allocator, length + 1);
    if (!copy || !cy_array_push(replay->allocator, &replay->texts, copy)) {
        cy_free(replay->allocator, copy);
        replay->out_of_memory = true;
        return "";
    }
    return length ? memcpy(copy, text, length) : copy;
}

void cy_replay_add_change(cy_replay* replay, const cy_replay_change* change, cy_action_value before) {
    size_t count = replay->changes.count;
    char packed[CY_PACKED_CHANGE_BYTES];
    int64_t since = count ? replay->changes.items[count - 1].step : replay->first_step;
    replay->journal_bytes += cy_change_pack(replay, change, since, before, packed);
    replay->out_of_memory |= !cy_array_push(replay->allocator, &replay->changes, *change);
}

bool cy_replay_is_full(const cy_replay* replay) {
    return replay->journal_bytes + replay->world.size / 3 * 4 > FULL_BYTES ||
           replay->journal_values > FULL_VALUES;
}

void cy_replay_add_command(cy_replay* replay, int64_t step, const char* type, const char* value,
                           size_t length) {
    cy_string* text = &replay->command_text;
    text->allocator = replay->allocator;
    cy_replay_command command = {step, text->length, text->length + strlen(type) + 1};
    cy_string_append(text, type, strlen(type) + 1);
    cy_string_append(text, value, length);
    cy_string_append(text, "", 1);
    if (text->failed || !cy_array_push(replay->allocator, &replay->commands, command)) {
        replay->out_of_memory = true;
    }
    replay->journal_bytes += COMMAND_BYTES + strlen(type) + length;
    replay->journal_values += COMMAND_VALUES;
    for (size_t i = 0; i < length; i++) {
        replay->journal_values += value[i] == ',' || value[i] == ':' || value[i] == '[';
    }
}

void cy_replay_free(cy_replay* replay) {
    const cy_allocator* allocator = replay->allocator;
    for (size_t i = 0; i < replay->texts.count; i++) {
        cy_free(allocator, replay->texts.items[i]);
    }
    cy_free(allocator, replay->world.data);
    cy_array_free(allocator, &replay->texts);
    cy_array_free(allocator, &replay->files);
    cy_array_free(allocator, &replay->changes);
    cy_array_free(allocator, &replay->commands);
    cy_array_free(allocator, &replay->hashes);
    cy_string_free(&replay->command_text);
    *replay = (cy_replay){.allocator = allocator};
}

void cy_replay_write_start(const cy_replay* replay, cy_json_writer* json) {
    cy_write_string(json, "game", replay->game);
    cy_write_int(json, "game_version", replay->game_version);
    cy_write_string(json, "engine", replay->engine);
    cy_write_int(json, "hash_version", replay->hash_version);
    cy_write_int(json, "seed", replay->seed);
    cy_write_int(json, "step_rate", replay->step_rate);
    cy_write_int(json, "players", replay->players);
    cy_write_array(json, "actions");
    for (int i = 0; i < replay->action_count; i++) {
        cy_write_object(json, NULL);
        cy_write_string(json, "name", replay->actions[i].name);
        cy_write_string(json, "kind", cy_action_kind_name(replay->actions[i].kind));
        cy_write_end(json);
    }
    cy_write_end(json);
    cy_write_object(json, "params");
    for (int i = 0; i < CY_MAX_PARAMS && replay->params[i].name; i++) {
        cy_write_string(json, replay->params[i].name, replay->params[i].value);
    }
    cy_write_end(json);
    cy_write_object(json, "files");
    for (size_t i = 0; i < replay->files.count; i++) {
        cy_write_hash(json, replay->files.items[i].path, replay->files.items[i].hash);
    }
    cy_write_end(json);
}

static void write_changes(const cy_replay* replay, int64_t steps, cy_json_writer* json) {
    cy_write_array(json, "input");
    int64_t previous = 0;
    for (size_t i = 0; i < replay->changes.count && replay->changes.items[i].step < steps; i++) {
        const cy_replay_change* change = &replay->changes.items[i];
        cy_write_int(json, NULL, change->step - previous);
        cy_write_int(json, NULL, change->player * replay->action_count + change->action);
        cy_write_int(json, NULL, change->value.x);
        cy_write_int(json, NULL, change->value.y);
        previous = change->step;
    }
    cy_write_end(json);
}

static void write_plain(const cy_replay* replay, const cy_replay_end* end, cy_json_writer* json) {
    cy_write_object(json, NULL);
    cy_write_string(json, "format", CY_REPLAY_FORMAT);
    cy_write_int(json, "version", CY_REPLAY_PLAIN);
    cy_replay_write_start(replay, json);
    cy_write_int(json, "steps", end->step);
    write_changes(replay, end->step, json);
    cy_write_array(json, "commands");
    for (size_t i = 0; i < replay->commands.count && replay->commands.items[i].step < end->step; i++) {
        cy_replay_write_command(replay, i, json);
    }
    cy_write_end(json);
    cy_write_array(json, "hashes");
    for (size_t i = 0; i < replay->hashes.count && cy_replay_hash_step(replay, i) <= end->step; i++) {
        cy_write_hash(json, NULL, replay->hashes.items[i]);
    }
    cy_write_end(json);
    cy_write_hash(json, "hash", end->hash);
    cy_write_raw(json, "summary", end->summary, strlen(end->summary));
    cy_write_end(json);
    cy_string_add(&json->out, "\n");
}

void cy_replay_write_command(const cy_replay* replay, size_t index, cy_json_writer* json) {
    const cy_replay_command* command = &replay->commands.items[index];
    const char* value = replay->command_text.text + command->value;
    cy_write_object(json, NULL);
    cy_write_int(json, "step", command->step);
    cy_write_string(json, "type", replay->command_text.text + command->type);
    cy_write_raw(json, "value", value, strlen(value));
    cy_write_end(json);
}

void cy_replay_write(const cy_replay* replay, const cy_replay_end* end, cy_string* text) {
    text->failed |= replay->out_of_memory || replay->hashes.count == 0;
    if (text->failed) {
        return;
    }
    if (end->summary && !replay->world.size && replay->journal_bytes <= MOST_PLAIN_BYTES) {
        cy_json_writer json = {.out = *text, .broken_depth = 1};
        write_plain(replay, end, &json);
        *text = json.out;
        return;
    }
    cy_journal journal;
    cy_journal_begin(&journal, replay, text);
    cy_journal_add(&journal, end->step, text);
    cy_journal_end(&journal, end, text);
}
