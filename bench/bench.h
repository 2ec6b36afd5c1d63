// The benchmarks. Each file bench/NAME.c is a suite that defines `void bench_NAME(bench* run)`.
//
// A comparison runs Coyote and a peer in turns within one process, checks that they get the same answer, and
// reports the median times and the median of their ratios.
#ifndef COYOTE_BENCH_H
#define COYOTE_BENCH_H

#include <stdbool.h>
#include <stdint.h>

typedef struct bench bench;

typedef struct bench_side {
    const char* name;
    void* user;
    void (*prepare)(void* user);    // before each round, untimed; may be NULL
    void (*run)(void* user);        // timed
    uint64_t (*answer)(void* user); // after each round, untimed; compared if both sides have one
    double items;                   // that one run handles, such as actors times steps; 1 by default
} bench_side;

typedef enum bench_clock {
    BENCH_THREAD,  // CPU time of the calling thread, which other programs disturb least
    BENCH_PROCESS, // CPU time of all threads, such as a software rasteriser's
    BENCH_WALL,
} bench_clock;

typedef struct bench_comparison {
    const char* name;
    const char* item; // such as "a step" or "an actor"
    bench_side ours;
    bench_side peer; // without a `run`, ours is timed alone
    double at_most; // the aim for our time over the peer's, for each item: 0.125 is 8 times faster; 0 is none
    int rounds;     // 7 by default, after one that warms up
    bench_clock clock;
} bench_comparison;

// Reports a comparison, and gives our median in nanoseconds for each item.
double bench_compare(bench* run, const bench_comparison* comparison);

// As bench_compare, without a report: for choosing among peers, or working out a figure.
double bench_time(bench* run, const bench_side* side, bench_clock clock);

// Reports something that is not a comparison of times. Each aim may be 0, for none.
void bench_figure(bench* run, const char* name, double value, const char* unit, double at_least,
                  double at_most);

// Says that the work was wrong or could not be done. The program goes on, and ends with status 1.
void bench_fail(bench* run, const char* name, const char* cause);

// Whether `--quick` asked only to see that everything runs and agrees. Suites then use small sizes.
bool bench_is_quick(const bench* run);

#include "suites.h" // made by the build: BENCH_SUITES(X), and a declaration for each

#endif
