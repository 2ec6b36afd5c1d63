// Taking and restoring a snapshot, beside copying as many bytes out and back.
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

// Gives the snapshot's size.
static double compare(bench* run, const char* name, cy_world* world, int repeats) {
    copies work = {.repeats = bench_is_quick(run) ? 1 : repeats, .world = world};
    work.snapshot = cy_snapshot_create(world);
    work.size = cy_snapshot_size(work.snapshot);
    work.live = cy_alloc(NULL, work.size);
    work.kept = cy_alloc(NULL, work.size);
    uint64_t hash = cy_world_hash(world);
    bench_compare(run, &(bench_comparison){
                           .name = name,
                           .item = "for both",
                           .ours = {"Coyote", &work, NULL, take_and_restore, .items = work.repeats},
                           .peer = {"memcpy", &work, NULL, copy_out_and_back, .items = work.repeats},
                           .at_most = 2,
                           .rounds = 21,
                       });
    cy_world_step(world, NULL);
    if (cy_world_restore(world, work.snapshot) || cy_world_hash(world) != hash) {
        bench_fail(run, name, "the restored world differs");
    }
    cy_snapshot_destroy(work.snapshot);
    cy_free(NULL, work.live);
    cy_free(NULL, work.kept);
    return (double)work.size;
}

void bench_snapshots(bench* run) {
    const crowd_def crowd = {10000};
    cy_world* world = crowd_create(&crowd);
    cy_world_step(world, NULL);
    double size = compare(run, "Snapshot and restore of 10,000 colliding actors", world, 100);
    bench_figure(run, "  its size", size / crowd.count, "bytes an actor", 0, 200);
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
