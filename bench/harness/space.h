// The crowd as sensors in a Chipmunk space.
#ifndef COYOTE_BENCH_SPACE_H
#define COYOTE_BENCH_SPACE_H

#ifdef BENCH_CHIPMUNK
#include <chipmunk/chipmunk.h>

#include "bench.h"
#include "harness/crowd.h"

typedef struct crowd_space {
    crowd_def crowd;
    int steps;
    bool are_loners;
    double cell; // of its spatial hash; 0 for its tree
    cpSpace* space;
    cpShape** shapes;
    uint64_t count; // of what the workload counts; a step adds its Enter events
} crowd_space;

// These take a crowd_space. Making one frees the last.
void space_make(void* user);
void space_free(void* user);
uint64_t space_count(void* user);

// A side that runs a workload with whichever index, and size of cell, is the quickest at it.
bench_side space_at_its_best(bench* run, crowd_space* peer, void (*work)(void* user));
#endif

#endif
