#include "run/history.h"

#include <string.h>

enum {
    KEYFRAMES_A_SECOND = 2,
    NEAR_SECONDS = 60,
    FEWEST_KEYFRAMES = 4, // that a budget must hold, with the spare; a larger world has no history
};

static size_t count_up_to(const cy_history* history, int64_t step) {
    size_t low = 0;
    size_t high = history->keyframes.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (history->keyframes.items[middle].step <= step) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const cy_keyframe* cy_history_before(const cy_history* history, int64_t step) {
    size_t count = count_up_to(history, step);
    return count ? &history->keyframes.items[count - 1] : NULL;
}

static void drop(cy_history* history, size_t index) {
    cy_keyframe* keyframe = &history->keyframes.items[index];
    history->bytes -= cy_snapshot_size(keyframe->snapshot);
    cy_snapshot_destroy(history->spare);
    history->spare = keyframe->snapshot;
    memmove(keyframe, keyframe + 1, (--history->keyframes.count - index) * sizeof *keyframe);
}

// The one that leaves the smallest gap, where a gap counts for less the farther it is from the world's step.
// The first and the last always stay.
static size_t missed_least(const cy_history* history, const cy_world* world) {
    const cy_keyframe* keyframes = history->keyframes.items;
    double near = (double)NEAR_SECONDS * cy_world_game(world)->step_rate;
    size_t best = 1;
    double best_cost = INFINITY;
    for (size_t i = 1; i + 1 < history->keyframes.count; i++) {
        double distance = history->even ? 0 : fabs((double)(keyframes[i].step - cy_steps(world)));
        double cost = (double)(keyframes[i + 1].step - keyframes[i - 1].step) / (near + distance);
        if (cost < best_cost) {
            best = i;
            best_cost = cost;
        }
    }
    return best;
}

static cy_snapshot* take_snapshot(cy_history* history, const cy_world* world) {
    if (!history->spare) {
        history->spare = cy_snapshot_create(world);
        return history->spare;
    }
    return cy_snapshot_take(history->spare, world) ? NULL : history->spare;
}

static bool is_due(const cy_history* history, const cy_world* world) {
    int spacing = (cy_world_game(world)->step_rate + KEYFRAMES_A_SECOND - 1) / KEYFRAMES_A_SECOND;
    int64_t step = cy_steps(world);
    const cy_keyframe* before = cy_history_before(history, step);
    if (before && before->step == step) {
        return false;
    }
    return step % spacing == 0 || (!before && !history->too_large);
}

void cy_history_note(cy_history* history, const cy_world* world) {
    if (!is_due(history, world) ||
        !cy_array_reserve(history->allocator, &history->keyframes, history->keyframes.count + 1)) {
        return;
    }
    cy_snapshot* snapshot = take_snapshot(history, world);
    size_t size = snapshot ? cy_snapshot_size(snapshot) : SIZE_MAX;
    history->too_large = size > history->budget / FEWEST_KEYFRAMES;
    if (history->too_large) {
        return;
    }
    size_t index = count_up_to(history, cy_steps(world));
    cy_keyframe* place = &history->keyframes.items[index];
    memmove(place + 1, place, (history->keyframes.count++ - index) * sizeof *place);
    *place = (cy_keyframe){cy_steps(world), snapshot};
    history->spare = NULL;
    history->bytes += size;
    while (history->bytes + size > history->budget && history->keyframes.count > 2) {
        drop(history, missed_least(history, world));
    }
}

void cy_history_cut(cy_history* history, int64_t step) {
    for (size_t kept = count_up_to(history, step); history->keyframes.count > kept;) {
        drop(history, history->keyframes.count - 1);
    }
}

void cy_history_free(cy_history* history) {
    cy_history_cut(history, -1);
    cy_snapshot_destroy(history->spare);
    cy_array_free(history->allocator, &history->keyframes);
}
