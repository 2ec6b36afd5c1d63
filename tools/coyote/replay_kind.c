// Replays are described without their game, so nothing here verifies one.
#include <string.h>

#include "formats/replay.h"
#include "tool.h"

static bool recognize(const Content* content, const Outline* outline) {
    (void)content;
    cy_json format = cy_json_get(outline->json, "format");
    return format.kind == CY_JSON_STRING && strcmp(cy_json_string(format), CY_REPLAY_FORMAT) == 0;
}

static void write_start(cy_json_writer* json, const cy_replay* replay) {
    cy_write_string(json, "game", replay->game);
    cy_write_int(json, "game_version", replay->game_version);
    cy_write_string(json, "engine", replay->engine);
    cy_write_int(json, "hash_version", replay->hash_version);
    cy_write_int(json, "seed", replay->seed);
    cy_write_int(json, "step_rate", replay->step_rate);
    cy_write_int(json, "players", replay->players);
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

static void write_actions(cy_json_writer* json, const cy_replay* replay) {
    int64_t changes[CY_MAX_ACTIONS] = {0};
    for (size_t i = 0; i < replay->changes.count; i++) {
        changes[replay->changes.items[i].action]++;
    }
    cy_write_array(json, "actions");
    for (int i = 0; i < replay->action_count; i++) {
        cy_write_object(json, NULL);
        cy_write_string(json, "name", replay->actions[i].name);
        cy_write_string(json, "kind", cy_action_kind_name(replay->actions[i].kind));
        cy_write_int(json, "changes", changes[i]);
        cy_write_end(json);
    }
    cy_write_end(json);
    cy_write_int(json, "commands", (int64_t)replay->commands.count);
}

static void write_end(cy_json_writer* json, const cy_replay* replay) {
    cy_write_int(json, "steps", replay->end.step);
    cy_write_float(json, "seconds", (float)replay->end.step / (float)replay->step_rate);
    cy_write_hash(json, "hash", replay->end.hash);
    cy_write_raw(json, "summary", replay->end.summary, strlen(replay->end.summary));
}

static cy_result inspect(const Content* content, cy_json_writer* json, cy_error* error) {
    cy_replay replay = {0};
    cy_result result =
        cy_replay_read(&replay, content->path, content->bytes.data, content->bytes.size, error);
    if (!result) {
        write_start(json, &replay);
        write_actions(json, &replay);
        write_end(json, &replay);
    }
    cy_replay_free(&replay);
    return result;
}

const Kind replay_kind = {"replay", recognize, inspect};
