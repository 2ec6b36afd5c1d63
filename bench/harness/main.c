// Runs the suites, times their comparisons and prints the results.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/json_writer.h"
#include "bench.h"

enum {
    DEFAULT_ROUNDS = 7,
    MAX_ROUNDS = 101,
};

struct bench {
    const char* suite;
    bool as_json, quick, failed;
    cy_json_writer json;
};

#ifdef __EMSCRIPTEN__
#include <emscripten/emscripten.h>

// WebAssembly has no CPU clock, but Node has one for the whole process.
static double now(bench_clock clock) {
    const char* microseconds = "(used => used.user + used.system)(process.cpuUsage())";
    return clock == BENCH_WALL ? emscripten_get_now() * 1e6 : emscripten_run_script_int(microseconds) * 1e3;
}
#else
static double now(bench_clock clock) {
    static const clockid_t clocks[] = {CLOCK_THREAD_CPUTIME_ID, CLOCK_PROCESS_CPUTIME_ID, CLOCK_MONOTONIC};
    struct timespec time;
    clock_gettime(clocks[clock], &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}
#endif

static double time_once(const bench_side* side, bench_clock clock) {
    if (side->prepare) {
        side->prepare(side->user);
    }
    double start = now(clock);
    side->run(side->user);
    return (now(clock) - start) / (side->items > 0 ? side->items : 1);
}

static int by_value(const void* a, const void* b) {
    return (*(const double*)a > *(const double*)b) - (*(const double*)a < *(const double*)b);
}

static double median(double* values, int count) {
    qsort(values, (size_t)count, sizeof *values, by_value);
    return values[count / 2];
}

static int rounds_of(const bench* run, int wanted) {
    return run->quick ? 1 : wanted <= 0 ? DEFAULT_ROUNDS : wanted < MAX_ROUNDS ? wanted : MAX_ROUNDS;
}

// Short work gets more rounds, since one disturbance would otherwise decide its median.
double bench_time(bench* run, const bench_side* side, bench_clock clock) {
    const double enough = 0.5e9;
    double times[MAX_ROUNDS];
    double start = now(BENCH_WALL);
    int rounds = 0;
    do {
        times[rounds++] = time_once(side, clock);
    } while (!run->quick && rounds < MAX_ROUNDS && (rounds < 3 || now(BENCH_WALL) - start < enough));
    return median(times, rounds);
}

static void begin_result(bench* run, const char* name) {
    cy_write_object(&run->json, NULL);
    cy_write_string(&run->json, "suite", run->suite);
    cy_write_string(&run->json, "name", name);
    printf("  %-62s", name);
}

static void end_result(bench* run, double value, double at_least, double at_most) {
    if (at_least > 0 || at_most > 0) {
        bool reached = at_least > 0 ? value >= at_least : value <= at_most;
        cy_write_double(&run->json, at_least > 0 ? "at_least" : "at_most", at_least > 0 ? at_least : at_most);
        cy_write_bool(&run->json, "reached", reached);
        printf("  [aim %s %g: %s]", at_least > 0 ? ">=" : "<=", at_least > 0 ? at_least : at_most,
               reached ? "reached" : "MISSED");
    }
    cy_write_end(&run->json);
    putchar('\n');
    fflush(stdout);
}

static void print_time(double nanoseconds) {
    static const char* const units[] = {"ns", "us", "ms", "s"};
    int unit = 0;
    for (; unit < 3 && nanoseconds >= 999.5; unit++) {
        nanoseconds /= 1000;
    }
    printf(" %.3g %s", nanoseconds, units[unit]);
}

static void report(bench* run, const bench_comparison* comparison, double ours, double peer, double ratio) {
    begin_result(run, comparison->name);
    cy_write_string(&run->json, "item", comparison->item);
    cy_write_double(&run->json, "ns", ours);
    print_time(ours);
    printf(" %s", comparison->item ? comparison->item : "");
    if (comparison->peer.run) {
        cy_write_string(&run->json, "peer", comparison->peer.name);
        cy_write_double(&run->json, "peer_ns", peer);
        cy_write_double(&run->json, "ratio", ratio);
        printf("; %s", comparison->peer.name);
        print_time(peer);
        printf("; ratio %.3g", ratio);
        if (ratio < 1) {
            printf(" (%.1fx faster)", 1 / ratio);
        }
    }
    end_result(run, ratio, 0, comparison->at_most);
}

double bench_compare(bench* run, const bench_comparison* comparison) {
    const bench_side* ours = &comparison->ours;
    const bench_side* peer = &comparison->peer;
    double our_times[MAX_ROUNDS] = {0};
    double peer_times[MAX_ROUNDS] = {0};
    double ratios[MAX_ROUNDS] = {0};
    int rounds = rounds_of(run, comparison->rounds);
    for (int round = run->quick ? 0 : -1; round < rounds; round++) {
        int place = round < 0 ? 0 : round;
        our_times[place] = time_once(ours, comparison->clock);
        uint64_t answer = ours->answer ? ours->answer(ours->user) : 0;
        if (!peer->run) {
            continue;
        }
        peer_times[place] = time_once(peer, comparison->clock);
        ratios[place] = our_times[place] / peer_times[place];
        uint64_t peer_answer = ours->answer && peer->answer ? peer->answer(peer->user) : answer;
        if (answer != peer_answer) {
            char cause[200];
            snprintf(cause, sizeof cause, "the answer is %llu, and %s's is %llu", (unsigned long long)answer,
                     peer->name, (unsigned long long)peer_answer);
            bench_fail(run, comparison->name, cause);
            return our_times[place];
        }
    }
    double time = median(our_times, rounds);
    report(run, comparison, time, median(peer_times, rounds), median(ratios, rounds));
    return time;
}

void bench_figure(bench* run, const char* name, double value, const char* unit, double at_least,
                  double at_most) {
    begin_result(run, name);
    cy_write_double(&run->json, "value", value);
    cy_write_string(&run->json, "unit", unit);
    printf(value >= 1000 ? " %.0f %s" : " %.3g %s", value, unit);
    end_result(run, value, at_least, at_most);
}

void bench_fail(bench* run, const char* name, const char* cause) {
    run->failed = true;
    begin_result(run, name);
    cy_write_string(&run->json, "error", cause);
    printf(" FAILED: %s", cause);
    end_result(run, 0, 0, 0);
}

bool bench_is_quick(const bench* run) {
    return run->quick;
}

typedef struct suite {
    const char* name;
    void (*run)(bench* run);
    bool chosen;
} suite;

#define ENTRY(name) {#name, bench_##name, false},
#define WORD(name) " " #name

int main(int argc, char** argv) {
    suite suites[] = {BENCH_SUITES(ENTRY)};
    bench run = {.json = {.broken_depth = 1}};
    bool any_chosen = false;
    for (int i = 1; i < argc; i++) {
        bool* flag = strcmp(argv[i], "--json") == 0    ? &run.as_json
                     : strcmp(argv[i], "--quick") == 0 ? &run.quick
                                                       : NULL;
        for (size_t each = 0; each < CY_COUNT(suites) && !flag; each++) {
            flag = strcmp(argv[i], suites[each].name) == 0 ? &suites[each].chosen : NULL;
            any_chosen |= flag != NULL;
        }
        if (!flag) {
            bool is_help = strcmp(argv[i], "--help") == 0;
            fputs("Usage: bench [--json] [--quick] [SUITE...]\nSuites:" BENCH_SUITES(WORD) "\n",
                  is_help ? stdout : stderr);
            return is_help ? 0 : 2;
        }
        *flag = true;
    }
#ifdef __EMSCRIPTEN__
    if (run.as_json) {
        fputs("bench: only the native build has --json\n", stderr);
        return 2;
    }
#endif
    // Chipmunk greets on standard output, so the JSON gets that for itself and all else goes to standard
    // error.
    FILE* results = run.as_json ? fdopen(dup(STDOUT_FILENO), "w") : NULL;
    if (results) {
        dup2(STDERR_FILENO, STDOUT_FILENO);
    }
    cy_write_array(&run.json, NULL);
    for (size_t i = 0; i < CY_COUNT(suites); i++) {
        if (suites[i].chosen || !any_chosen) {
            run.suite = suites[i].name;
            printf("%s\n", run.suite);
            suites[i].run(&run);
        }
    }
    cy_write_end(&run.json);
    if (results) {
        run.failed |= run.json.out.failed || fprintf(results, "%s\n", run.json.out.text) < 0;
        run.failed |= fclose(results) != 0;
    }
    cy_string_free(&run.json.out);
    return run.failed;
}
