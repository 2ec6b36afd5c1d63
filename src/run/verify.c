// Whether a replay belongs to a game, and whether a world still agrees with it.
#include <string.h>

#include "formats/stored.h"
#include "run/tape.h"

#define MISMATCH(...) cy_fail_at(error, CY_REPLAY_MISMATCH, file, 0, 0, __VA_ARGS__)

cy_result cy_tape_check_game(const cy_replay* tape, const cy_game* game, const char* file, cy_error* error) {
    if (strcmp(tape->game, game->name) != 0) {
        return MISMATCH("this is a replay of \"%s\", not of \"%s\"", tape->game, game->name);
    }
    int version = game->version ? game->version : 1;
    if (tape->game_version != version) {
        return MISMATCH("it was recorded with version %d of the game, and this is version %d",
                        tape->game_version, version);
    }
    return CY_OK;
}

static cy_result check_actions(const cy_replay* tape, const cy_world* world, const char* file,
                               cy_error* error) {
    const cy_action* actions = cy_world_game(world)->actions;
    int count = cy_action_count(world);
    for (int i = 0; i < count || i < tape->action_count; i++) {
        const cy_replay_action* recorded = &tape->actions[i];
        if (i >= count) {
            return MISMATCH("it has an action \"%s\" that the game lacks", recorded->name);
        }
        if (i >= tape->action_count) {
            return MISMATCH("it lacks the game's action \"%s\"", actions[i].name);
        }
        if (strcmp(recorded->name, actions[i].name) != 0 || recorded->kind != actions[i].kind) {
            return MISMATCH("its action %d is the %s \"%s\", and the game's is the %s \"%s\"", i + 1,
                            cy_action_kind_name(recorded->kind), recorded->name,
                            cy_action_kind_name(actions[i].kind), actions[i].name);
        }
    }
    return CY_OK;
}

// By content alone, so that a level which has moved still plays.
static cy_result check_files(const cy_replay* tape, const cy_world* world, const char* file,
                             cy_error* error) {
    size_t count;
    const cy_noted_file* files = cy_catalog_noted(cy_world_catalog(world), &count);
    for (size_t i = 0; i < tape->files.count; i++) {
        size_t match = 0;
        while (match < count && files[match].hash != tape->files.items[i].hash) {
            match++;
        }
        if (match == count) {
            return MISMATCH("it was recorded with another \"%s\"", tape->files.items[i].path);
        }
    }
    return CY_OK;
}

cy_result cy_tape_check_world(const cy_replay* tape, const cy_world* world, const char* file,
                              cy_error* error) {
    const cy_game* game = cy_world_game(world);
    if (tape->step_rate != game->step_rate) {
        return MISMATCH("it has %d steps a second, and the game has %d", tape->step_rate, game->step_rate);
    }
    if (tape->players != game->players) {
        return MISMATCH("it has %d players, and the game has %d", tape->players, game->players);
    }
    if (tape->seed != cy_world_seed(world)) {
        return MISMATCH("its seed is %lu, and the world's is %lu", (unsigned long)tape->seed,
                        (unsigned long)cy_world_seed(world));
    }
    if (cy_steps(world) < tape->first_step || cy_steps(world) > tape->end.step) {
        return MISMATCH("it runs from step %lld to %lld, and the world is at step %lld",
                        (long long)tape->first_step, (long long)tape->end.step, (long long)cy_steps(world));
    }
    cy_result result = check_actions(tape, world, file, error);
    return result ? result : check_files(tape, world, file, error);
}

static cy_result check_hash(const cy_replay* tape, const cy_world* world, uint64_t recorded, const char* file,
                            cy_error* error) {
    uint64_t hash = cy_world_settled_hash(world);
    if (hash == recorded) {
        return CY_OK;
    }
    long long step = cy_steps(world);
    if (step == tape->first_step) {
        return cy_fail_at(error, CY_DIVERGED, file, 0, 0,
                          "diverged at step %lld: the world starts differently", step);
    }
    return cy_fail_at(
        error, CY_DIVERGED, file, 0, 0,
        "diverged at step %lld: the hash is %016llx, not %016llx (the last check to agree was at "
        "step %lld)",
        step, (unsigned long long)hash, (unsigned long long)recorded,
        step - 1 - (step - 1 - tape->first_step) % tape->step_rate);
}

// Members that the game has added since are left out of it.
static cy_result compare_summaries(cy_json recorded, cy_json actual, long long step, const char* file,
                                   cy_error* error) {
    CY_JSON_EACH(wanted, recorded) {
        cy_json found = cy_json_get(actual, wanted.key);
        if (!cy_json_equal(wanted, found)) {
            size_t found_length, wanted_length;
            const char* found_text = cy_json_raw(found, &found_length);
            const char* wanted_text = cy_json_raw(wanted, &wanted_length);
            // What was recorded may have been spread over lines, and a message is one line.
            size_t line_length = strcspn(wanted_text, "\n");
            return cy_fail_at(error, CY_DIVERGED, file, 0, 0,
                              "diverged by step %lld: the summary's \"%s\" is %s%.*s, not %.*s", step,
                              wanted.key, found.kind ? "" : "missing", (int)found_length, found_text,
                              (int)(line_length < wanted_length ? line_length : wanted_length), wanted_text);
        }
    }
    return CY_OK;
}

static cy_result check_summary(const cy_replay* tape, const cy_world* world, const char* file,
                               cy_error* error) {
    cy_json_writer json = {.out = {.allocator = tape->allocator}};
    cy_write_summary(&json, NULL, world);
    cy_json_document recorded = {.allocator = tape->allocator, .file = file};
    cy_json_document actual = {.allocator = tape->allocator, .file = "the game's summary"};
    cy_result result = json.out.failed ? cy_fail(error, CY_OUT_OF_MEMORY, "no memory for the summary")
                                       : cy_json_parse(&actual, json.out.text, json.out.length, error);
    result = result ? result : cy_json_parse(&recorded, tape->end.summary, strlen(tape->end.summary), error);
    if (!result) {
        result =
            compare_summaries(cy_json_root(&recorded), cy_json_root(&actual), cy_steps(world), file, error);
    }
    cy_json_free(&recorded);
    cy_json_free(&actual);
    cy_string_free(&json.out);
    return result;
}

cy_result cy_tape_verify(const cy_replay* tape, const cy_world* world, const char* file, cy_error* error) {
    int64_t step = cy_steps(world);
    size_t second = (size_t)((step - tape->first_step) / tape->step_rate);
    if (step == cy_replay_hash_step(tape, second) && second < tape->hashes.count &&
        check_hash(tape, world, tape->hashes.items[second], file, error)) {
        return CY_DIVERGED;
    }
    if (step != tape->end.step || !tape->end.summary) {
        return CY_OK;
    }
    if (tape->end.has_hash && check_hash(tape, world, tape->end.hash, file, error)) {
        return CY_DIVERGED;
    }
    return check_summary(tape, world, file, error);
}
