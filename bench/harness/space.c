#include "harness/space.h"

#include <stdlib.h>

#ifdef BENCH_CHIPMUNK
static cpBool begin(cpArbiter* arbiter, cpSpace* space, cpDataPointer user) {
    (void)arbiter;
    (void)space;
    ((crowd_space*)user)->count++;
    return cpTrue;
}

void space_free(void* user) {
    crowd_space* peer = user;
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

void space_make(void* user) {
    crowd_space* peer = user;
    space_free(peer);
    peer->count = 0;
    peer->space = cpSpaceNew();
    peer->shapes = (cpShape**)calloc((size_t)peer->crowd.count, sizeof *peer->shapes);
    if (peer->cell > 0) {
        cpSpaceUseSpatialHash(peer->space, peer->cell, 10 * peer->crowd.count);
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
        if (peer->are_loners) {
            cpShapeSetFilter(peer->shapes[i], cpShapeFilterNew(1, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
        }
        cpSpaceAddShape(peer->space, peer->shapes[i]);
    }
}

uint64_t space_count(void* user) {
    return ((crowd_space*)user)->count;
}

bench_side space_at_its_best(bench* run, crowd_space* peer, void (*work)(void* user)) {
    static const double cells[] = {0, 24, 48};
    bench_side side = {NULL, peer, space_make, work, space_count, peer->steps};
    double best = 0, least = INFINITY;
    for (size_t i = 0; i < sizeof cells / sizeof *cells; i++) {
        peer->cell = cells[i];
        double time = bench_time(run, &side, BENCH_THREAD);
        best = time < least ? cells[i] : best;
        least = time < least ? time : least;
    }
    peer->cell = best;
    side.name = best > 0 ? "Chipmunk's hash" : "Chipmunk's tree";
    return side;
}
#endif
