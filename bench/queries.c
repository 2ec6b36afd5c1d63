// 10,000 moving actors that each ask for their neighbours in every step, beside Chipmunk's queries.
#include "bench.h"
#include "harness/crowd.h"
#include "harness/space.h"

enum {
    COUNT = 10000,
    RANGE = 32,
    MOST_FOUND = 32,
};

CY_STRUCT(Asker, (cy_vec2, stride), (uint64_t, found));
CY_STRUCT(Manner, (bool, moves_itself), (bool, wants_nearest));

static void ask(cy_world* world, cy_actor self, void* data) {
    Asker* asker = data;
    cy_actor found[MOST_FOUND];
    const Manner* manner = cy_singleton(world, Manner);
    cy_vec2* place = &cy_get(world, self, cy_transform)->position;
    asker->found += manner->wants_nearest ? cy_query_nearest(world, *place, 500, 0, found, 5)
                                          : cy_query_circle(world, *place, RANGE, 0, found, MOST_FOUND);
    if (manner->moves_itself) {
        *place = cy_vec_add(*place, asker->stride);
    }
}

CY_COMPONENT(Asker, .phase = CY_PHASE_LATE, .update = ask);
CY_SINGLETON(Manner);

static const cy_game game = {.name = "askers", .types = {&Asker_type, &Manner_type}};

typedef struct our_run {
    int steps;
    Manner manner;
    cy_world* world;
} our_run;

static void make_world(void* user) {
    our_run* ours = user;
    cy_world_destroy(ours->world);
    cy_world* world = ours->world = cy_world_create(&(cy_world_def){.game = &game}, NULL);
    *cy_singleton(world, Manner) = ours->manner;
    for (int i = 0; i < COUNT; i++) {
        crowd_member member = crowd_member_at(&(crowd_def){COUNT}, i);
        cy_actor actor = cy_spawn_at(world, member.position);
        cy_add(world, actor, cy_collider, .radius = member.radius, .mask = 2);
        cy_add(world, actor, Asker, member.stride);
        if (!ours->manner.moves_itself) {
            cy_add(world, actor, cy_motion, .direction = member.stride, .speed = 60);
        }
    }
}

static void step_world(void* user) {
    our_run* ours = user;
    for (int step = 0; step < ours->steps; step++) {
        cy_world_step(ours->world, NULL);
    }
}

static uint64_t count_found(void* user) {
    uint64_t found = 0;
    for (cy_cursor each = cy_all(((our_run*)user)->world, Asker); cy_next(&each);) {
        found += ((const Asker*)each.data)->found;
    }
    return found;
}

#ifdef BENCH_CHIPMUNK
static void count_shape(cpShape* shape, cpVect point, cpFloat distance, cpVect gradient, void* user) {
    (void)shape, (void)point, (void)distance, (void)gradient;
    ((crowd_space*)user)->count++;
}

// As ours do, its shapes pass each other by, so a step only moves and indexes them.
static void ask_space(void* user) {
    crowd_space* peer = user;
    for (int step = 0; step < peer->steps; step++) {
        cpSpaceStep(peer->space, 1.0 / 60);
        for (int i = 0; i < COUNT; i++) {
            cpVect place = cpBodyGetPosition(cpShapeGetBody(peer->shapes[i]));
            cpSpacePointQuery(peer->space, place, RANGE, CP_SHAPE_FILTER_ALL, count_shape, peer);
        }
    }
}
#endif

void bench_queries(bench* run) {
    int steps = bench_is_quick(run) ? 2 : 40;
    our_run usual = {steps};
    bench_comparison comparison = {"10,000 that each ask for their neighbours, the whole step",
                                   "a step",
                                   {"Coyote", &usual, make_world, step_world, count_found, steps},
                                   .rounds = 5};
#ifdef BENCH_CHIPMUNK
    crowd_space peer = {{COUNT}, steps, .are_loners = true};
    comparison.peer = space_at_its_best(run, &peer, ask_space);
    comparison.at_most = 1.0 / 3;
    bench_compare(run, &comparison);
    space_free(&peer);
#else
    bench_compare(run, &comparison);
#endif
    static const char* const names[] = {"The same, each writing to its transform after it asks",
                                        "The same, asking for the nearest five"};
    for (int i = 0; i < 2; i++) {
        our_run other = {steps, {.moves_itself = i == 0, .wants_nearest = i == 1}};
        bench_compare(run, &(bench_comparison){names[i],
                                               "a step",
                                               {"Coyote", &other, make_world, step_world, .items = steps},
                                               {"the first", &usual, make_world, step_world, .items = steps},
                                               .rounds = 5});
        cy_world_destroy(other.world);
    }
    cy_world_destroy(usual.world);
}
