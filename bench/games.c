// The three games: how fast they replay, and how soon they draw.
#include <stdio.h>

#include "bench.h"
#include "harness/playback.h"
#include "os/system.h"

static const char* const names[] = {"prism-raid", "platformer", "sprite-garden"};

static void start_again(void* user) {
    playback_rewind(user);
}

static void play_all(void* user) {
    playback* game = user;
    playback_run(game, game->run.tape->end.step);
}

static void time_replay(bench* run, const char* name) {
    char title[100];
    snprintf(title, sizeof title, "%s, playing and verifying its replay", name);
    playback game = {.name = name};
    double time = bench_time(run, &(bench_side){name, &game, start_again, play_all}, BENCH_THREAD);
    if (game.error.code) {
        bench_fail(run, title, game.error.message);
    } else {
        double steps_a_second = (double)game.run.tape->end.step / time * 1e9;
        bench_figure(run, title, steps_a_second, "steps a second", 300000, 0);
        bench_figure(run, "  against real time", steps_a_second / game.run.tape->step_rate, "times", 2500, 0);
    }
    playback_close(&game);
}

#ifndef __EMSCRIPTEN__
typedef struct launch {
    char program[1024];
    bool failed;
} launch;

static void draw_first_frame(void* user) {
    launch* game = user;
    const char* arguments[] = {game->program, "--headless",   "--steps",   "0", "--size",
                               "1280x720",    "--screenshot", "/dev/null", NULL};
    cy_process* process = NULL;
    game->failed |= cy_process_start(NULL, arguments, &process, NULL) || !cy_process_finish(process);
}

static void time_launch(bench* run, const char* name) {
    char title[100];
    snprintf(title, sizeof title, "%s, from launch to its first frame as a PNG", name);
    launch game = {0};
    snprintf(game.program, sizeof game.program, BIN_DIR "/%s", name);
    double time = bench_time(run, &(bench_side){name, &game, NULL, draw_first_frame}, BENCH_WALL);
    if (game.failed) {
        bench_fail(run, title, "the game failed");
    } else {
        bench_figure(run, title, time / 1e6, "ms", 0, 0);
    }
}
#endif

void bench_games(bench* run) {
    for (size_t i = 0; i < CY_COUNT(names); i++) {
        time_replay(run, names[i]);
#ifndef __EMSCRIPTEN__
        time_launch(run, names[i]);
#endif
    }
}
