#include "run/run.h"

static cy_result make_tape(cy_game_run* run, cy_error* error) {
    const cy_allocator* allocator = cy_world_allocator(run->world);
    run->tape = run->tape ? run->tape : cy_alloc(allocator, sizeof *run->tape);
    if (!run->tape) {
        return cy_fail(error, CY_OUT_OF_MEMORY, "no memory for the recording");
    }
    *run->tape = (cy_replay){allocator, .first_step = cy_steps(run->world), .end.step = cy_steps(run->world)};
    run->sealed.allocator = allocator;
    run->name = "the recording";
    return CY_OK;
}

cy_result cy_run_record(cy_game_run* run, bool is_new, cy_error* error) {
    cy_result result = make_tape(run, error);
    result = result ? result : cy_tape_begin(run->tape, run->world, error);
    return result || is_new ? result : cy_world_save(run->world, &run->tape->world, error);
}

cy_result cy_run_restart(cy_game_run* run, bool is_new, cy_error* error) {
    cy_string_free(&run->sealed);
    run->sealed_because = NULL;
    run->head = (cy_tape_head){0};
    run->mode = CY_RUN_LIVE;
    run->jumps++;
    if (!run->tape) {
        return CY_OK;
    }
    cy_replay_free(run->tape);
    return cy_run_record(run, is_new, error);
}

cy_result cy_run_replay(cy_game_run* run, cy_replay* replay, const char* name, cy_error* error) {
    if (make_tape(run, error)) {
        cy_replay_free(replay);
        return CY_OUT_OF_MEMORY;
    }
    *run->tape = *replay;
    *replay = (cy_replay){replay->allocator};
    run->name = name;
    run->mode = CY_RUN_REPLAYING;
    cy_result result = cy_tape_check_world(run->tape, run->world, name, error);
    result = result ? result : cy_tape_begin(run->tape, run->world, error);
    return result ? result : cy_tape_verify(run->tape, run->world, name, error);
}

bool cy_run_follow(cy_game_run* copy, const cy_game_run* leader, const char* name) {
    *copy = (cy_game_run){cy_world_clone(leader->world, NULL), CY_RUN_CHECKING, leader->tape, .name = name};
    return copy->world != NULL;
}

void cy_run_free(cy_game_run* run) {
    if (run->tape && run->mode != CY_RUN_CHECKING) {
        cy_replay_free(run->tape);
        cy_free(run->tape->allocator, run->tape);
    }
    cy_string_free(&run->sealed);
    cy_world_destroy(run->world);
    *run = (cy_game_run){0};
}

static cy_result step_world(cy_game_run* run, const cy_input* input, cy_error* error) {
    run->is_stepping = true;
    cy_result result = cy_world_step(run->world, input);
    run->is_stepping = false;
    if (run->tape) {
        cy_tape_note_hash(run->tape, run->world);
    }
    return result ? cy_fail(error, result, "%s", cy_world_error(run->world)->message) : CY_OK;
}

cy_result cy_run_step(cy_game_run* run, const cy_input* input, cy_error* error) {
    run->mode = CY_RUN_LIVE;
    if (run->tape) {
        const char* cause = run->sealed_because ? NULL : cy_tape_why_full(run->tape, run->world);
        if (cause) {
            cy_run_write(run, &run->sealed);
            run->sealed_because = cause;
            run->sealed_step = cy_steps(run->world);
        }
        cy_tape_record(run->tape, &run->head, run->world, input);
        if (run->taped) {
            run->taped(run->user);
        }
    }
    return step_world(run, input, error);
}

bool cy_run_has_tape_ahead(const cy_game_run* run) {
    return run->tape && cy_steps(run->world) < run->tape->end.step;
}

static void play_on(cy_game_run* run) {
    run->mode = cy_run_has_tape_ahead(run) ? CY_RUN_REWOUND : CY_RUN_LIVE;
}

static bool is_checked(const cy_game_run* run) {
    return run->mode == CY_RUN_REPLAYING || run->mode == CY_RUN_CHECKING;
}

cy_result cy_run_step_tape(cy_game_run* run, cy_error* error) {
    cy_world_keep_queued(run->world, 0);
    cy_result result = cy_tape_feed(run->tape, &run->head, run->world, run->name, error);
    result = result ? result : step_world(run, &run->head.input, error);
    if (is_checked(run)) {
        return result ? result : cy_tape_verify(run->tape, run->world, run->name, error);
    }
    play_on(run);
    return result;
}

cy_result cy_run_restore(cy_game_run* run, const cy_snapshot* snapshot) {
    cy_result result = cy_world_restore(run->world, snapshot);
    if (!result) {
        cy_world_keep_queued(run->world, 0); // the tape has them
        run->jumps++;
    }
    if (!is_checked(run)) {
        play_on(run);
    }
    return result;
}

void cy_run_take_over(cy_game_run* run) {
    if (run->mode == CY_RUN_REPLAYING) {
        cy_world_keep_queued(run->world, 0);
        play_on(run);
    }
    // A replay that was joined midway, and whose hashes were of another version, has none for its start.
    if (run->tape && run->tape->hashes.count == 0) {
        cy_run_restart(run, false, NULL);
    }
}

cy_result cy_run_reload(cy_game_run* run, bool* changed, cy_error* error) {
    // The game's `reloaded` hook changes the world, so the recording's end has to be written first.
    bool is_open = run->tape && !run->sealed_because;
    if (is_open) {
        cy_run_write(run, &run->sealed);
        run->sealed_step = cy_steps(run->world);
    }
    *changed = false;
    cy_result result = cy_world_reload(run->world, changed, error);
    if (*changed) {
        run->sealed_because = is_open ? "A file that affects play has changed" : run->sealed_because;
        run->jumps++;
        cy_run_take_over(run);
    } else if (is_open) {
        cy_string_free(&run->sealed);
    }
    return result;
}

void cy_run_write(const cy_game_run* run, cy_string* text) {
    if (run->sealed_because) {
        cy_string_append(text, run->sealed.text, run->sealed.length);
        text->failed |= run->sealed.failed;
    } else if (run->is_stepping) {
        cy_replay_write(run->tape, &(cy_replay_end){cy_steps(run->world)}, text);
    } else {
        cy_tape_write(run->tape, run->world, text);
    }
}

bool cy_run_write_from(const cy_game_run* run, cy_world* start, cy_string* text) {
    cy_game_run excerpt = {start};
    cy_tape_head head = {0};
    cy_error error;
    cy_world_keep_queued(start, 0);
    cy_result result = cy_run_record(&excerpt, false, &error);
    while (!result && cy_steps(start) < cy_steps(run->world)) {
        result = cy_tape_feed(run->tape, &head, start, run->name, &error);
        result = result ? result : cy_run_step(&excerpt, &head.input, &error);
    }
    bool leads_here = !result && cy_world_settled_hash(start) == cy_world_settled_hash(run->world);
    if (leads_here) {
        cy_run_write(&excerpt, text);
    }
    cy_run_free(&excerpt);
    return leads_here;
}
