// Times each operation that takes a count at N and at 10 N, and weighs its memory.
#include "growth/growth.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
    FACTOR = 10,
    AIM = 15,
    QUICK_DIVISOR = 10,
    ROUNDS = 5,
};

typedef struct sized_case {
    const growth_case* work;
    int count;
    cy_allocator allocator;
    size_t held_bytes, most_bytes;
    growth_trial trial;
    cy_error error;
} sized_case;

static void* counting_resize(void* user, void* memory, size_t old_size, size_t new_size) {
    sized_case* sized = user;
    sized->held_bytes += new_size - old_size;
    sized->most_bytes = sized->held_bytes > sized->most_bytes ? sized->held_bytes : sized->most_bytes;
    if (new_size == 0) {
        free(memory);
        return NULL;
    }
    return realloc(memory, new_size);
}

static void begin_trial(void* user) {
    sized_case* sized = user;
    sized->allocator = (cy_allocator){counting_resize, sized};
    sized->trial = (growth_trial){.count = sized->count, .allocator = &sized->allocator};
    if (sized->work->game) {
        cy_world_def def = {.game = sized->work->game, .allocator = &sized->allocator};
        sized->trial.world = cy_world_create(&def, &sized->error);
    }
    if (sized->work->prepare && !sized->error.code) {
        sized->work->prepare(&sized->trial);
    }
}

static void run_trial(void* user) {
    sized_case* sized = user;
    if (!sized->error.code) {
        sized->work->run(&sized->trial);
    }
}

static uint64_t end_trial(void* user) {
    sized_case* sized = user;
    growth_trial* trial = &sized->trial;
    if (sized->work->finish && !sized->error.code) {
        sized->work->finish(trial);
    }
    if (trial->failure) {
        cy_fail(&sized->error, CY_DIVERGED, "%s", trial->failure);
    } else if (trial->world && cy_world_error(trial->world)->code) {
        sized->error = *cy_world_error(trial->world);
    }
    cy_world_destroy(trial->world);
    return 0;
}

static void measure(bench* run, const growth_case* work) {
    int count = bench_is_quick(run) ? (work->count + QUICK_DIVISOR - 1) / QUICK_DIVISOR : work->count;
    sized_case few = {.work = work, .count = count};
    sized_case many = {.work = work, .count = count * FACTOR};
    char many_name[32];
    char few_name[32];
    snprintf(many_name, sizeof many_name, "for %d", many.count);
    snprintf(few_name, sizeof few_name, "for %d", few.count);
    bench_compare(run, &(bench_comparison){
                           .name = work->name,
                           .item = many_name,
                           .ours = {many_name, &many, begin_trial, run_trial, end_trial, 1},
                           .peer = {few_name, &few, begin_trial, run_trial, end_trial, 1},
                           .at_most = AIM,
                           .rounds = ROUNDS,
                       });
    if (few.error.code || many.error.code) {
        bench_fail(run, work->name, few.error.code ? few.error.message : many.error.message);
    } else if (few.most_bytes) {
        bench_figure(run, "  its memory", (double)many.most_bytes / (double)few.most_bytes, "times", 0, AIM);
    }
}

void growth_measure(bench* run, const growth_case* cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        measure(run, &cases[i]);
    }
}

#define SUBJECT(name) {#name, growth_##name},

void bench_growth(bench* run) {
    static const struct {
        const char* name;
        void (*run)(bench* run);
    } subjects[] = {GROWTH_SUBJECTS(SUBJECT)};
#ifdef __GLIBC__
    // Otherwise only the larger size would pay the system for fresh pages in every round.
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, INT_MAX);
#endif
    const char* chosen = getenv("GROWTH");
    for (size_t i = 0; i < CY_COUNT(subjects); i++) {
        if (!chosen || strcmp(chosen, subjects[i].name) == 0) {
            subjects[i].run(run);
        }
    }
}
