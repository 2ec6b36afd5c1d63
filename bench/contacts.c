// The whole step of a crowd of triggers, beside Chipmunk and beside other crowds.
#include <stdlib.h>

#include "bench.h"
#include "harness/crowd.h"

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
#include <chipmunk/chipmunk.h>

static uint64_t count_meetings(void* user) {
    return crowd_meetings(((our_run*)user)->world);
}

typedef struct chipmunk_run {
    crowd_def crowd;
    int steps;
    bool hashed; // the spatial hash in place of the tree
    cpSpace* space;
    cpShape** shapes;
    uint64_t meetings;
} chipmunk_run;

static cpBool begin(cpArbiter* arbiter, cpSpace* space, cpDataPointer user) {
    (void)arbiter;
    (void)space;
    ((chipmunk_run*)user)->meetings++;
    return cpTrue;
}

static void free_space(chipmunk_run* peer) {
    if (!peer->space) {
        return;
    }
    cpSpaceFree(peer->space);
    for (int i = 0; i < peer->crowd.count; i++) {
        cpBody* body = cpShapeGetBody(peer->shapes[i]);
        cpShapeFree(peer->shapes[i]);
        cpBodyFree(body);
    }
    free((void*)peer->shapes);
    peer->space = NULL;
}

static void make_space(void* user) {
    chipmunk_run* peer = user;
    free_space(peer);
    peer->meetings = 0;
    peer->space = cpSpaceNew();
    peer->shapes = (cpShape**)calloc((size_t)peer->crowd.count, sizeof *peer->shapes);
    if (peer->hashed) {
        cpSpaceUseSpatialHash(peer->space, 24, 10 * peer->crowd.count);
    }
    cpCollisionHandler* handler = cpSpaceAddCollisionHandler(peer->space, 0, 0);
    handler->beginFunc = begin;
    handler->userData = peer;
    for (int i = 0; i < peer->crowd.count; i++) {
        crowd_member member = crowd_member_at(&peer->crowd, i);
        cpBody* body = cpSpaceAddBody(peer->space, cpBodyNew(1, INFINITY));
        cpBodySetPosition(body, cpv(member.position.x, member.position.y));
        cpBodySetVelocity(body, cpv(member.stride.x * 60, member.stride.y * 60));
        // Touching counts for us and not for Chipmunk. This much more makes the two agree.
        peer->shapes[i] = cpCircleShapeNew(body, member.radius + 1e-8, cpvzero);
        cpShapeSetSensor(peer->shapes[i], cpTrue);
        cpSpaceAddShape(peer->space, peer->shapes[i]);
    }
}

static void step_space(void* user) {
    chipmunk_run* peer = user;
    for (int step = 0; step < peer->steps; step++) {
        cpSpaceStep(peer->space, 1.0 / 60);
    }
}

static uint64_t count_begins(void* user) {
    return ((chipmunk_run*)user)->meetings;
}

static bench_side faster_chipmunk(bench* run, chipmunk_run* peer) {
    bench_side side = {"Chipmunk's tree", peer, make_space, step_space, count_begins, peer->steps};
    double tree = bench_time(run, &side, BENCH_THREAD);
    peer->hashed = true;
    peer->hashed = bench_time(run, &side, BENCH_THREAD) < tree;
    side.name = peer->hashed ? "Chipmunk's hash" : side.name;
    return side;
}

static void beside_chipmunk(bench* run, our_run* ours) {
    chipmunk_run peer = {ours->crowd, ours->steps};
    bench_comparison comparison = {
        .name = "10,000 trigger circles, the whole step",
        .item = "a step",
        .ours = {"Coyote", ours, make_world, step_world, count_meetings, ours->steps},
        .peer = faster_chipmunk(run, &peer),
        .at_most = 1.0 / 8,
        .rounds = 5,
    };
    bench_compare(run, &comparison);
    bench_figure(run, "Enter events that both count", (double)peer.meetings, "pairs", 0, 0);
    free_space(&peer);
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
                                          our_side(&usual, "the plain 10,000"), .at_most = 2, .rounds = 5});
        cy_world_destroy(other.world);
    }
    cy_world_destroy(usual.world);
}
