// Replays are described without their game, so nothing here verifies one.
#include <string.h>

#include "formats/replay/replay.h"
#include "tool.h"

static bool recognize(const Content* content, const Outline* outline) {
    (void)content;
    cy_json format = cy_json_get(outline->json, "format");
    return format.kind == CY_JSON_STRING && strcmp(cy_json_string(format), CY_REPLAY_FORMAT) == 0;
}

static void write_course(const cy_replay* replay, cy_json_writer* json) {
    cy_write_int(json, "input_changes", (int64_t)replay->changes.count);
    cy_write_int(json, "commands", (int64_t)replay->commands.count);
    cy_write_bool(json, "from_world", replay->world.size > 0);
    cy_write_int(json, "first_step", replay->first_step);
    cy_write_int(json, "steps", replay->end.step);
    cy_write_float(json, "seconds",
                   (float)(replay->end.step - replay->first_step) / (float)replay->step_rate);
    cy_write_bool(json, "finished", replay->end.summary != NULL);
    if (replay->end.summary) {
        cy_write_hash(json, "hash", replay->end.hash);
        cy_write_raw(json, "summary", replay->end.summary, strlen(replay->end.summary));
    }
}

static cy_result inspect(const Content* content, cy_json_writer* json, cy_error* error) {
    cy_replay replay = {0};
    cy_result result =
        cy_replay_read(&replay, content->path, content->bytes.data, content->bytes.size, error);
    if (!result) {
        cy_replay_write_start(&replay, json);
        write_course(&replay, json);
    }
    cy_replay_free(&replay);
    return result;
}

const Kind replay_kind = {"replay", recognize, inspect};
