// Moving, making and keeping many actors.
#include <coyote/sim.h>
#include <string.h>

#include "base/hash.h"
#include "bench.h"
#include "harness/crowd.h"

enum {
    MOVERS = 100000,
    SPAWNS = 10000,
    MILLION = 1000000,
};

static const cy_game empty_game = {.name = "actors"};

typedef struct movers {
    int steps;
    cy_world* world;
    cy_vec2 *positions, *directions; // the plain loop's, with the next
    float* speeds;
} movers;

static cy_actor spawn_mover(cy_world* world, cy_vec2 position, cy_vec2 direction) {
    cy_actor actor = cy_spawn_at(world, position);
    cy_add(world, actor, cy_motion, .direction = direction, .speed = 50);
    return actor;
}

static void step_world(void* user) {
    movers* all = user;
    for (int step = 0; step < all->steps; step++) {
        cy_world_step(all->world, NULL);
    }
}

static void step_arrays(void* user) {
    movers* all = user;
    cy_vec2* restrict positions = all->positions;
    const cy_vec2* restrict directions = all->directions;
    const float* restrict speeds = all->speeds;
    for (volatile int step = 0; step < all->steps; step++) { // so that the compiler cannot merge steps
        for (int i = 0; i < MOVERS; i++) {
            float distance = speeds[i] * (1.0f / 60);
            positions[i].x += directions[i].x * distance;
            positions[i].y += directions[i].y * distance;
        }
    }
}

static uint64_t hash_world_places(void* user) {
    uint64_t hash = 0;
    for (cy_cursor each = cy_all(((movers*)user)->world, cy_transform); cy_next(&each);) {
        hash = cy_hash_bytes(hash, &((cy_transform*)each.data)->position, sizeof(cy_vec2));
    }
    return hash;
}

static uint64_t hash_array_places(void* user) {
    uint64_t hash = 0;
    for (int i = 0; i < MOVERS; i++) {
        hash = cy_hash_bytes(hash, &((movers*)user)->positions[i], sizeof(cy_vec2));
    }
    return hash;
}

static void compare_motion(bench* run, const char* name, bool unseen) {
    movers all = {
        .steps = bench_is_quick(run) ? 2 : 100,
        .world = cy_world_create(&(cy_world_def){.game = &empty_game, .unseen = unseen}, NULL),
        .positions = cy_alloc(NULL, MOVERS * sizeof(cy_vec2)),
        .directions = cy_alloc(NULL, MOVERS * sizeof(cy_vec2)),
        .speeds = cy_alloc(NULL, MOVERS * sizeof(float)),
    };
    for (int i = 0; i < MOVERS; i++) {
        crowd_member member = crowd_member_at(&(crowd_def){MOVERS}, i);
        spawn_mover(all.world, member.position, member.stride);
        all.positions[i] = member.position;
        all.directions[i] = member.stride;
        all.speeds[i] = 50;
    }
    double items = (double)MOVERS * all.steps;
    bench_compare(run, &(bench_comparison){
                           .name = name,
                           .item = "an actor",
                           .ours = {"Coyote", &all, NULL, step_world, hash_world_places, items},
                           .peer = {"a plain loop", &all, NULL, step_arrays, hash_array_places, items},
                           .at_most = 3,
                           .rounds = 15,
                       });
    cy_world_destroy(all.world);
    cy_free(NULL, all.positions);
    cy_free(NULL, all.directions);
    cy_free(NULL, all.speeds);
}

static void replace_all(void* user) {
    movers* all = user;
    for (int step = 0; step < all->steps; step++) {
        for (cy_cursor each = cy_all(all->world, cy_transform); cy_next(&each);) {
            cy_destroy(all->world, each.actor);
        }
        for (int i = 0; i < SPAWNS; i++) {
            spawn_mover(all->world, cy_vec((float)i, 0), cy_vec(0, 1));
        }
        cy_world_step(all->world, NULL);
    }
}

static void time_spawning(bench* run) {
    movers all = {.steps = 20, .world = cy_world_create(&(cy_world_def){.game = &empty_game}, NULL)};
    bench_side side = {"Coyote", &all, NULL, replace_all, .items = all.steps};
    bench_compare(run, &(bench_comparison){"Spawning and destroying 10,000 moving actors", "a step", side});
    cy_world_destroy(all.world);
}

static void measure_million(bench* run) {
    const char* name = "Memory of a million moving actors";
    cy_world* world = cy_world_create(&(cy_world_def){.game = &empty_game}, NULL);
    for (int i = 0; i < MILLION; i++) {
        spawn_mover(world, cy_vec((float)i, 0), cy_vec(0, 1));
    }
    if (cy_world_step(world, NULL) || cy_count(world, cy_motion) != MILLION) {
        bench_fail(run, name, cy_world_error(world)->message);
    } else {
        bench_figure(run, name, (double)cy_world_measure(world).live_bytes / 1e6, "MB", 0, 0);
    }
    cy_world_destroy(world);
}

void bench_actors(bench* run) {
    compare_motion(run, "100,000 with Transform and Motion, headless", true);
    compare_motion(run, "The same, keeping transforms to interpolate", false);
    time_spawning(run);
    measure_million(run);
}
