#include "app/rollback.h"

// Runs of steps grow to this length and start again at 1, so that outside state with a period of its own
// cannot stay in time with them.
enum {
    LONGEST_RUN = 8
};

struct cy_rollback {
    cy_world* shadow;
    cy_tape_head head;
    cy_snapshot* states[LONGEST_RUN + 1]; // before the run, and after each of its steps
    uint64_t hashes[LONGEST_RUN + 1];
    int length, wanted_length;
};

cy_rollback* cy_rollback_create(const cy_world* world) {
    cy_world* shadow = cy_world_clone(world, NULL);
    cy_rollback* rollback = shadow ? cy_alloc(cy_world_allocator(world), sizeof *rollback) : NULL;
    if (!rollback) {
        cy_world_destroy(shadow);
        return NULL;
    }
    rollback->shadow = shadow;
    rollback->wanted_length = 1;
    for (int i = 0; i <= LONGEST_RUN; i++) {
        rollback->states[i] = cy_snapshot_create(world);
        if (!rollback->states[i]) {
            cy_rollback_destroy(rollback);
            return NULL;
        }
    }
    return rollback;
}

void cy_rollback_destroy(cy_rollback* rollback) {
    if (!rollback) {
        return;
    }
    const cy_allocator* allocator = cy_world_allocator(rollback->shadow);
    for (int i = 0; i <= LONGEST_RUN; i++) {
        cy_snapshot_destroy(rollback->states[i]);
    }
    cy_world_destroy(rollback->shadow);
    cy_free(allocator, rollback);
}

static cy_result fail_for_memory(cy_error* error) {
    return cy_fail(error, CY_OUT_OF_MEMORY, "no memory for the rollback check");
}

static cy_result name_difference(const cy_rollback* rollback, int index, cy_error* error) {
    cy_error difference = {CY_DIVERGED, "the hashes differ"};
    cy_world* first = cy_world_clone(rollback->shadow, NULL);
    if (first && !cy_world_restore(first, rollback->states[index])) {
        cy_world_compare(first, rollback->shadow, &difference);
    }
    cy_world_destroy(first);
    return cy_fail(error, CY_DIVERGED,
                   "--check-rollback: a step went another way when it was run again, so some state is kept "
                   "outside the world: %s",
                   difference.message);
}

cy_result cy_rollback_flush(cy_rollback* rollback, const cy_replay* tape, cy_error* error) {
    int length = rollback->length;
    rollback->length = 0;
    if (tape->out_of_memory || cy_world_restore(rollback->shadow, rollback->states[0])) {
        return fail_for_memory(error);
    }
    for (int i = 1; i <= length; i++) {
        cy_result result = cy_tape_play(tape, &rollback->head, rollback->shadow, "--check-rollback", error);
        if (result) {
            return result;
        }
        if (cy_world_hash(rollback->shadow) != rollback->hashes[i]) {
            return name_difference(rollback, i, error);
        }
    }
    cy_snapshot* last = rollback->states[length];
    rollback->states[length] = rollback->states[0];
    rollback->states[0] = last;
    return CY_OK;
}

cy_result cy_rollback_step(cy_rollback* rollback, const cy_replay* tape, const cy_world* world,
                           cy_error* error) {
    if (cy_snapshot_take(rollback->states[rollback->length + 1], world)) {
        return fail_for_memory(error);
    }
    rollback->hashes[++rollback->length] = cy_world_hash(world);
    if (rollback->length < rollback->wanted_length) {
        return CY_OK;
    }
    rollback->wanted_length = rollback->wanted_length % LONGEST_RUN + 1;
    return cy_rollback_flush(rollback, tape, error);
}
