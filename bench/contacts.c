// The whole step of a crowd of triggers, beside Chipmunk and beside other crowds.
#include "bench.h"
#include "harness/crowd.h"
#include "harness/space.h"

typedef struct our_run {
    crowd_def crowd;
    int steps;
    cy_world* world;
} our_run;

static void make_world(void* user) {
    our_run* ours = user;
    cy_world_destroy(ours->world);
    ours->world = crowd_create(&ours->crowd);
}

static void step_world(void* user) {
    our_run* ours = user;
    for (int step = 0; step < ours->steps; step++) {
        cy_world_step(ours->world, NULL);
    }
}

static bench_side our_side(our_run* ours, const char* name) {
    return (bench_side){name, ours, make_world, step_world, .items = (double)ours->steps * ours->crowd.count};
}

#ifdef BENCH_CHIPMUNK
static uint64_t count_meetings(void* user) {
    return crowd_meetings(((our_run*)user)->world);
}

static void step_space(void* user) {
    crowd_space* peer = user;
    for (int step = 0; step < peer->steps; step++) {
        cpSpaceStep(peer->space, 1.0 / 60);
    }
}

static void beside_chipmunk(bench* run, our_run* ours) {
    crowd_space peer = {ours->crowd, ours->steps};
    bench_comparison comparison = {
        .name = "10,000 trigger circles, the whole step",
        .item = "a step",
        .ours = {"Coyote", ours, make_world, step_world, count_meetings, ours->steps},
        .peer = space_at_its_best(run, &peer, step_space),
        .at_most = 1.0 / 12,
        .rounds = 5,
    };
    bench_compare(run, &comparison);
    bench_figure(run, "Enter events that both count", (double)peer.count, "pairs", 0, 0);
    space_free(&peer);
}
#else
static void beside_chipmunk(bench* run, our_run* ours) {
    bench_side side = {"Coyote", ours, make_world, step_world, .items = ours->steps};
    bench_compare(run, &(bench_comparison){"10,000 trigger circles, the whole step", "a step", side});
}
#endif

void bench_contacts(bench* run) {
    int steps = bench_is_quick(run) ? 5 : 200;
    our_run usual = {{10000}, steps};
    beside_chipmunk(run, &usual);
    const struct {
        const char* name;
        crowd_def crowd;
    } others[] = {
        {"1,000 at equal density", {1000}},
        {"100,000 at equal density", {100000}},
        {"10,000, of which 4 have a radius of 400", {10000, .huge = 4}},
        {"10,000, of which one is far away", {10000, .outlier = true}},
        {"10,000, of which 90% are at rest", {10000, .resting_share = 9}},
    };
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        our_run other = {others[i].crowd, steps};
        bench_compare(run,
                      &(bench_comparison){others[i].name, "an actor", our_side(&other, "Coyote"),
                                          our_side(&usual, "the plain 10,000"), .at_most = 1.5, .rounds = 5});
        cy_world_destroy(other.world);
    }
    cy_world_destroy(usual.world);
}
