// What ten times the count costs. Each file growth/NAME.c defines `void growth_NAME(bench* run)`, which hands
// a table of cases to growth_measure. The environment variable GROWTH picks one subject by that name.
#ifndef COYOTE_BENCH_GROWTH_H
#define COYOTE_BENCH_GROWTH_H

#include <coyote/sim.h>

#include "base/array.h"
#include "bench.h"

// One run of a case at one size.
typedef struct growth_trial {
    int count;
    const cy_allocator* allocator; // the most that is held from it at once is the trial's memory
    cy_world* world;               // a fresh one if the case has a game; destroyed afterwards
    void* data;                    // the case's own
    const char* failure;           // set it if the work was refused or wrong
} growth_trial;

typedef struct growth_case {
    const char* name;
    int count; // the smaller size; the work should take 0.1 ms or more
    const cy_game* game;
    void (*prepare)(growth_trial* trial); // untimed; may be NULL
    void (*run)(growth_trial* trial);     // timed
    void (*finish)(growth_trial* trial);  // untimed; checks the result and frees `data`; may be NULL
} growth_case;

// Reports how each case's time and memory grow. A case fails if its world refuses anything.
void growth_measure(bench* run, const growth_case* cases, size_t count);

#include "growth_subjects.h" // made by the build: GROWTH_SUBJECTS(X), and a declaration for each

#endif
