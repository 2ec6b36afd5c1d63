// The forms of a world: a snapshot beside memcpy, the portable world beside a snapshot, and the hash beside a
// step.
#include <string.h>

#include "bench.h"
#include "harness/crowd.h"
#include "harness/playback.h"

typedef struct copies {
    int repeats;
    cy_world* world;
    cy_snapshot* snapshot;
    size_t size;
    uint8_t *live, *kept;
    cy_bytes file;
    uint64_t hash;
} copies;

static void take_and_restore(void* user) {
    copies* work = user;
    for (int i = 0; i < work->repeats; i++) {
        cy_snapshot_take(work->snapshot, work->world);
        cy_world_restore(work->world, work->snapshot);
    }
}

static void copy_out_and_back(void* user) {
    static void* (*const volatile copy)(void*, const void*, size_t) = memcpy; // so that none is left out
    copies* work = user;
    for (int i = 0; i < work->repeats; i++) {
        copy(work->kept, work->live, work->size);
        copy(work->live, work->kept, work->size);
    }
}

static void take(void* user) {
    copies* work = user;
    for (int i = 0; i < work->repeats; i++) {
        cy_snapshot_take(work->snapshot, work->world);
    }
}

static void restore(void* user) {
    copies* work = user;
    for (int i = 0; i < work->repeats; i++) {
        cy_world_restore(work->world, work->snapshot);
    }
}

static void save(void* user) {
    copies* work = user;
    for (int i = 0; i < work->repeats; i++) {
        cy_free(NULL, work->file.data);
        cy_world_save(work->world, &work->file, NULL);
    }
}

static cy_world* load_once(const copies* work) {
    return cy_world_load(&(cy_world_def){.game = cy_world_game(work->world)}, "the crowd", work->file, NULL);
}

static void load(void* user) {
    copies* work = user;
    for (int i = 0; i < work->repeats; i++) {
        cy_world_destroy(load_once(work));
    }
}

static void hash(void* user) {
    copies* work = user;
    for (int i = 0; i < work->repeats; i++) {
        work->hash = cy_world_hash(work->world);
    }
}

static void step(void* user) {
    copies* work = user;
    for (int i = 0; i < work->repeats; i++) {
        cy_world_step(work->world, NULL);
    }
}

static void return_to_snapshot(void* user) {
    copies* work = user;
    cy_world_restore(work->world, work->snapshot);
}

static void compare_forms(bench* run, const char* title, cy_world* world) {
    copies work = {bench_is_quick(run) ? 1 : 20, world, cy_snapshot_create(world)};
    const bench_comparison comparisons[] = {
        {title, "each", {"hash", &work, return_to_snapshot, hash}, {"a step", &work, NULL, step}, 0.5},
        {"  writing it as a portable world",
         "each",
         {"save", &work, return_to_snapshot, save},
         {"snapshot", &work, NULL, take},
         5},
        {"  reading that into a new world, and freeing it",
         "each",
         {"load", &work, NULL, load},
         {"restore", &work, NULL, restore},
         5},
    };
    for (size_t i = 0; i < sizeof comparisons / sizeof *comparisons; i++) {
        bench_comparison comparison = comparisons[i];
        comparison.ours.items = comparison.peer.items = work.repeats;
        comparison.rounds = 21;
        bench_compare(run, &comparison);
    }
    bench_figure(run, "  its size", (double)work.file.size / (double)cy_snapshot_size(work.snapshot),
                 "of a snapshot's", 0, 1);
    cy_world* loaded = load_once(&work);
    if (!loaded || cy_world_hash(loaded) != work.hash) {
        bench_fail(run, title, "the loaded world differs");
    }
    cy_world_destroy(loaded);
    cy_free(NULL, work.file.data);
    cy_snapshot_destroy(work.snapshot);
}

// Gives the snapshot's size.
static double compare(bench* run, const char* name, cy_world* world, int repeats) {
    copies work = {.repeats = bench_is_quick(run) ? 1 : repeats, .world = world};
    work.snapshot = cy_snapshot_create(world);
    work.size = cy_snapshot_size(work.snapshot);
    work.live = cy_alloc(NULL, work.size);
    work.kept = cy_alloc(NULL, work.size);
    uint64_t before = cy_world_hash(world);
    bench_compare(run, &(bench_comparison){
                           .name = name,
                           .item = "for both",
                           .ours = {"Coyote", &work, NULL, take_and_restore, .items = work.repeats},
                           .peer = {"memcpy", &work, NULL, copy_out_and_back, .items = work.repeats},
                           .at_most = 2,
                           .rounds = 21,
                       });
    cy_world_step(world, NULL);
    if (cy_world_restore(world, work.snapshot) || cy_world_hash(world) != before) {
        bench_fail(run, name, "the restored world differs");
    }
    cy_snapshot_destroy(work.snapshot);
    cy_free(NULL, work.live);
    cy_free(NULL, work.kept);
    return (double)work.size;
}

void bench_state(bench* run) {
    const crowd_def crowd = {10000};
    cy_world* world = crowd_create(&crowd);
    cy_world_step(world, NULL);
    double size = compare(run, "Snapshot and restore of 10,000 colliding actors", world, 100);
    bench_figure(run, "  its size", size / crowd.count, "bytes an actor", 0, 200);
    compare_forms(run, "The hash of 10,000 colliding actors", world);
    cy_world_destroy(world);

    const char* name = "Snapshot and restore of Coyote Run, 5 s into 1-1";
    playback game = {.name = "platformer"};
    playback_rewind(&game);
    playback_run(&game, 5 * (int64_t)game.run.tape->step_rate);
    if (game.error.code) {
        bench_fail(run, name, game.error.message);
    } else {
        bench_figure(run, "  its size", compare(run, name, game.run.world, 5000) / 1024, "KB", 0, 64);
    }
    playback_close(&game);
}
