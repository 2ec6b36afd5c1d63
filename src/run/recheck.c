#include "run/recheck.h"

static cy_result fail_for_memory(cy_error* error) {
    return cy_fail(error, CY_OUT_OF_MEMORY, "no memory for the rollback check");
}

cy_result cy_recheck_start(cy_recheck* recheck, const cy_game_run* run, cy_error* error) {
    cy_recheck_free(recheck);
    *recheck = (cy_recheck){run, run->jumps, .wanted_length = 1};
    bool has_memory = cy_run_follow(&recheck->shadow, run, "--check-rollback");
    for (int i = 0; has_memory && i <= CY_LONGEST_RECHECK; i++) {
        recheck->states[i] = cy_snapshot_create(run->world);
        has_memory = recheck->states[i] != NULL;
    }
    return has_memory ? CY_OK : fail_for_memory(error);
}

void cy_recheck_free(cy_recheck* recheck) {
    for (int i = 0; i <= CY_LONGEST_RECHECK; i++) {
        cy_snapshot_destroy(recheck->states[i]);
    }
    cy_run_free(&recheck->shadow);
}

static cy_result name_difference(const cy_recheck* recheck, int index, cy_error* error) {
    cy_error difference = {CY_DIVERGED, "the hashes differ"};
    cy_world* first = cy_world_clone(recheck->shadow.world, NULL);
    if (first && !cy_world_restore(first, recheck->states[index])) {
        cy_world_compare(first, recheck->shadow.world, &difference);
    }
    cy_world_destroy(first);
    return cy_fail(error, CY_DIVERGED,
                   "--check-rollback: a step went another way when it was run again, so some state is kept "
                   "outside the world: %s",
                   difference.message);
}

cy_result cy_recheck_flush(cy_recheck* recheck, cy_error* error) {
    int length = recheck->jumps == recheck->run->jumps ? recheck->length : 0;
    recheck->length = 0;
    if (recheck->run->tape->out_of_memory || cy_run_restore(&recheck->shadow, recheck->states[0])) {
        return fail_for_memory(error);
    }
    for (int i = 1; i <= length; i++) {
        cy_result result = cy_run_step_tape(&recheck->shadow, error);
        if (result && result != CY_DIVERGED) {
            return result;
        }
        if (cy_world_settled_hash(recheck->shadow.world) != recheck->hashes[i]) {
            return name_difference(recheck, i, error);
        }
    }
    cy_snapshot* last = recheck->states[length];
    recheck->states[length] = recheck->states[0];
    recheck->states[0] = last;
    return CY_OK;
}

cy_result cy_recheck_step(cy_recheck* recheck, cy_error* error) {
    const cy_world* world = recheck->run->world;
    bool is_next = cy_steps(world) == cy_steps(recheck->shadow.world) + recheck->length + 1;
    if (!is_next || recheck->jumps != recheck->run->jumps) {
        return cy_recheck_start(recheck, recheck->run, error);
    }
    if (cy_snapshot_take(recheck->states[recheck->length + 1], world)) {
        return fail_for_memory(error);
    }
    recheck->hashes[++recheck->length] = cy_world_settled_hash(world);
    if (recheck->length < recheck->wanted_length) {
        return CY_OK;
    }
    recheck->wanted_length = recheck->wanted_length % CY_LONGEST_RECHECK + 1;
    return cy_recheck_flush(recheck, error);
}
