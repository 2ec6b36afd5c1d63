// Seeking in ten minutes of each game, as the replay viewer does once it has indexed them.
#include <stdio.h>

#include "bench.h"
#include "harness/playback.h"
#include "run/history.h"

enum {
    SECONDS = 600,
    SEEKS = 200,
};

typedef struct recording {
    playback game;
    cy_history history;
    int64_t goal;
} recording;

static uint32_t roll(uint32_t* state, uint32_t sides) {
    *state = *state * 1664525 + 1013904223;
    return (*state >> 8) % sides;
}

// Someone who keeps pressing everything, and so also starts again whenever the game is over.
static void record(recording* run, int64_t steps) {
    cy_world* world = run->game.run.world;
    const cy_action* actions = cy_world_game(world)->actions;
    cy_input input = {0};
    uint32_t state = 1;
    cy_history_note(&run->history, world);
    while (cy_steps(world) < steps) {
        const cy_action* action = &actions[roll(&state, (uint32_t)cy_action_count(world))];
        if (roll(&state, 4) == 0 && !action->app_only) {
            float x =
                action->kind == CY_ACTION_BUTTON ? (float)roll(&state, 2) : (float)roll(&state, 5) / 2 - 1;
            float y = action->kind == CY_ACTION_AXIS2 ? (float)roll(&state, 3) - 1 : 0;
            cy_input_set(&input, world, 0, action->name, x, y);
        }
        cy_run_step(&run->game.run, &input, &run->game.error);
        cy_history_note(&run->history, world);
    }
}

static void seek(void* user) {
    recording* run = user;
    cy_run_restore(&run->game.run, cy_history_before(&run->history, run->goal)->snapshot);
    playback_run(&run->game, run->goal);
}

// Each goal is the step before a snapshot, which is the farthest from the one before it.
static double longest_seek(bench* suite, recording* run) {
    const cy_history* history = &run->history;
    uint32_t state = 2;
    double longest = 0;
    for (int i = 0; i < (bench_is_quick(suite) ? 2 : SEEKS); i++) {
        run->goal =
            history->keyframes.items[1 + roll(&state, (uint32_t)history->keyframes.count - 1)].step - 1;
        longest = fmax(longest, bench_time(suite, &(bench_side){"Coyote", run, .run = seek}, BENCH_THREAD));
    }
    return longest;
}

static void measure(bench* suite, const char* folder, const char* title) {
    char name[96];
    snprintf(name, sizeof name, "Longest seek in ten minutes of %s", title);
    recording run = {.game = {folder}, .history = {.budget = CY_HISTORY_BYTES, .even = true}};
    playback_rewind(&run.game);
    if (!run.game.error.code) {
        record(&run, (int64_t)(bench_is_quick(suite) ? 5 : SECONDS) * run.game.run.tape->step_rate);
        bench_figure(suite, name, longest_seek(suite, &run) / 1e6, "ms", 0, 100);
        bench_figure(suite, "  its snapshots", (double)run.history.bytes / 1e6, "MB", 0, 32);
    }
    if (run.game.error.code) {
        bench_fail(suite, name, run.game.error.message);
    }
    cy_history_free(&run.history);
    playback_close(&run.game);
}

void bench_seeking(bench* run) {
    measure(run, "platformer", "Coyote Run");
    measure(run, "prism-raid", "Prism Raid");
    measure(run, "sprite-garden", "Sprite Garden");
}
