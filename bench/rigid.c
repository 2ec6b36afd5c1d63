// Rigid bodies, beside Box2D 2.4 and Chipmunk. Each engine runs at its usual settings, and then at the least
// that keep the scene as near to right as the others must.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <coyote/sim.h>

#include "base/array.h"
#include "bench.h"
#include "rigid/engine.h"

enum {
    STEPS = 20,          // in a round
    WATCHED_STEPS = 100, // the last of settling: a scene that swings may be right for a moment
};

#define SIDE RIGID_METRE
#define TOLERANCE 0.5 // percent, of every scene's error

typedef struct trial {
    const struct scene* scene;
    const rigid_engine* engine;
    void* world;
    int effort, size, count, steps;
    double error; // the worst of the watched steps
} trial;

typedef struct scene {
    const char *name, *fault;
    int size, quick_size, settling_steps;
    void (*build)(trial* own);
    double (*error)(const trial* own); // a percentage
    bool sleeps;
} scene;

static void add_body(trial* own, rigid_box box) {
    own->engine->add_body(own->world, box);
    own->count++;
}

static void add_pyramid(trial* own, float x, int rows) {
    for (int row = 0; row < rows; row++) {
        for (int i = row; i < rows; i++) {
            add_body(own, (rigid_box){x + SIDE * ((float)i - (float)(row + rows - 1) / 2),
                                      -SIDE * ((float)row + 0.5f), SIDE, SIDE});
        }
    }
}

static void build_pyramid(trial* own) {
    own->engine->add_ground(own->world, &(rigid_box){0, SIDE, 400 * SIDE, 2 * SIDE}, 1, 0);
    add_pyramid(own, 0, own->size);
}

static double top_error(const trial* own) {
    rigid_box top = own->engine->place(own->world, own->count - 1);
    return 100 * hypot(top.x, top.y + SIDE * (own->size - 0.5)) / (SIDE * (double)own->size);
}

static float drum_radius(const trial* own) {
    return 0.8f * SIDE / 2 * sqrtf((float)own->size);
}

static void build_tumbler(trial* own) {
    float radius = drum_radius(own), middle = radius + SIDE / 2, length = 2 * radius + 2 * SIDE;
    const rigid_box walls[] = {{0, middle, length, SIDE},
                               {0, -middle, length, SIDE},
                               {middle, 0, SIDE, length},
                               {-middle, 0, SIDE, length}};
    own->engine->add_ground(own->world, walls, 4, 0.4f);
    for (int i = 0, columns = (int)sqrtf((float)own->size); i < own->size; i++) {
        int row = i / columns;
        add_body(own, (rigid_box){0.6f * SIDE * ((float)(i % columns) - (float)columns / 2),
                                  0.6f * SIDE * ((float)row - (float)columns / 2), SIDE / 2, SIDE / 2});
    }
}

// The share of the boxes that are a tenth or more inside another, even at their narrowest.
static double crush_error(const trial* own) {
    int crushed = 0;
    for (int i = 0; i < own->count; i++) {
        rigid_box at = own->engine->place(own->world, i);
        bool is_crushed = !(hypotf(at.x, at.y) < 1.5f * drum_radius(own));
        for (int j = 0; j < own->count && !is_crushed; j++) {
            rigid_box other = own->engine->place(own->world, j);
            is_crushed = j != i && fabsf(at.x - other.x) < SIDE &&
                         hypotf(at.x - other.x, at.y - other.y) < 0.9f * SIDE / 2;
        }
        crushed += is_crushed;
    }
    return 100.0 * crushed / own->count;
}

// A net that hangs by the middle half of its top.
static void build_net(trial* own) {
    for (int i = 0; i < own->size * own->size; i++) {
        int column = i % own->size, row = i / own->size;
        float x = SIDE * (float)column, y = SIDE * (float)row;
        add_body(own, (rigid_box){x, y, 0.8f * SIDE});
        if (column) {
            own->engine->add_hinge(own->world, i - 1, i, x - SIDE / 2, y);
        }
        if (row || abs(2 * column - own->size) <= own->size / 2) {
            own->engine->add_hinge(own->world, row ? i - own->size : -1, i, x, y - SIDE / 2);
        }
    }
}

static double stretch_error(const trial* own) {
    double length = own->engine->place(own->world, own->count - own->size / 2).y;
    return 100 * fabs(length / (SIDE * (own->size - 1.0)) - 1);
}

// Pyramids of ten boxes.
static void build_field(trial* own) {
    own->engine->add_ground(own->world, &(rigid_box){0, SIDE, SIDE * (float)own->size, 2 * SIDE}, 1, 0);
    for (int i = 0; i < own->size / 10; i++) {
        add_pyramid(own, SIDE * (5 * (float)i - (float)own->size / 4), 4);
    }
}

static const scene scenes[] = {
    {"pyramid of 1,830", "its top is off by", 60, 10, 600, build_pyramid, top_error},
    {"tumbler of 2,000", "boxes crushed or lost", 2000, 100, 240, build_tumbler, crush_error},
    {"net of 7,000 hinges", "it has stretched by", 60, 8, 240, build_net, stretch_error},
    {"10,000 mostly asleep", NULL, 10000, 200, 180, build_field, .sleeps = true},
};

// Where they may sleep, one pyramid's top is tossed every fourth step.
static void run_steps(void* user) {
    trial* own = user;
    for (int i = 0; i < STEPS; i++, own->steps++) {
        if (own->scene->sleeps && own->steps % 4 == 0) {
            own->engine->nudge(own->world, own->steps / 4 * 37 % (own->count / 10) * 10 + 9, -80);
        }
        own->engine->step(own->world);
    }
}

static trial start_trial(bench* run, const scene* chosen, const rigid_engine* engine, int effort) {
    trial own = {chosen, engine, engine->create(effort, chosen->sleeps), effort,
                 bench_is_quick(run) ? chosen->quick_size : chosen->size};
    chosen->build(&own);
    while (own.steps < chosen->settling_steps) {
        run_steps(&own);
        if (chosen->error && own.steps >= chosen->settling_steps - WATCHED_STEPS) {
            double error = chosen->error(&own);
            own.error = error <= own.error ? own.error : error;
        }
    }
    return own;
}

static void report_error(bench* run, const trial* own) {
    if (own->scene->error) {
        char name[128];
        snprintf(name, sizeof name, "%s, %s at %d: %s", own->scene->name, own->engine->name, own->effort,
                 own->scene->fault);
        bench_figure(run, name, own->error, "%", 0, 0);
    }
}

static bool is_stable(const trial* own) {
    return own->error <= TOLERANCE;
}

// At the least effort that is stable, or else at the greatest.
static trial start_stable_trial(bench* run, const scene* chosen, const rigid_engine* engine) {
    static const int efforts[] = {1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 32};
    trial own = start_trial(run, chosen, engine, efforts[0]);
    for (size_t i = 1; i < CY_COUNT(efforts) && !is_stable(&own); i++) {
        engine->destroy(own.world);
        own = start_trial(run, chosen, engine, efforts[i]);
    }
    return own;
}

typedef struct copying {
    cy_world* world;
    cy_snapshot* snapshot;
    size_t size;
    char* bytes;
} copying;

static void take_and_restore(void* user) {
    copying* own = user;
    cy_snapshot_take(own->snapshot, own->world);
    cy_world_restore(own->world, own->snapshot);
}

static void copy_twice(void* user) {
    copying* own = user;
    memcpy(own->bytes + own->size, own->bytes, own->size);
    __asm__ volatile("" ::: "memory");
    memcpy(own->bytes, own->bytes + own->size, own->size);
}

static void compare_snapshots(bench* run, const trial* ours) {
    copying own = {*(cy_world**)ours->world};
    own.snapshot = cy_snapshot_create(own.world);
    cy_snapshot_take(own.snapshot, own.world);
    own.size = cy_snapshot_size(own.snapshot);
    own.bytes = calloc(2, own.size);
    char name[128];
    snprintf(name, sizeof name, "%s: snapshot and restore, %zu KB", ours->scene->name, own.size / 1000);
    bench_compare(run, &(bench_comparison){name,
                                           "a pair",
                                           {"Coyote", &own, .run = take_and_restore},
                                           {"memcpy", &own, .run = copy_twice},
                                           2,
                                           31});
    free(own.bytes);
    cy_snapshot_destroy(own.snapshot);
}

static const struct {
    const rigid_engine* engine;
    int usual_effort;
    double aim;
} peers[] = {{&box2d_engine, 8, 1.0 / 6}, {&chipmunk_engine, 10, 0}};

static void compare_steps(bench* run, const char* settings, trial* ours, trial* peer, double aim) {
    char name[128];
    snprintf(name, sizeof name, "%s, %s", ours->scene->name, settings);
    bench_compare(run, &(bench_comparison){name,
                                           "a step",
                                           {"Coyote", ours, .run = run_steps, .items = STEPS},
                                           {peer->engine->name, peer, .run = run_steps, .items = STEPS},
                                           aim});
}

static void compare_as_usual(bench* run, const scene* chosen) {
    trial ours = start_trial(run, chosen, &coyote_engine, 4);
    report_error(run, &ours);
    for (size_t i = 0; i < CY_COUNT(peers); i++) {
        trial peer = start_trial(run, chosen, peers[i].engine, peers[i].usual_effort);
        report_error(run, &peer);
        compare_steps(run, "usual settings", &ours, &peer, peers[i].aim);
        peer.engine->destroy(peer.world);
    }
    compare_snapshots(run, &ours);
    coyote_engine.destroy(ours.world);
}

static void compare_when_stable(bench* run, const scene* chosen) {
    trial ours = start_stable_trial(run, chosen, &coyote_engine);
    report_error(run, &ours);
    for (size_t i = 0; is_stable(&ours) && i < CY_COUNT(peers); i++) {
        trial peer = start_stable_trial(run, chosen, peers[i].engine);
        report_error(run, &peer);
        if (is_stable(&peer)) {
            compare_steps(run, "equal stability", &ours, &peer, peers[i].aim);
        }
        peer.engine->destroy(peer.world);
    }
    coyote_engine.destroy(ours.world);
}

void bench_rigid(bench* run) {
    for (const scene* chosen = scenes; chosen < scenes + CY_COUNT(scenes); chosen++) {
        compare_as_usual(run, chosen);
        if (chosen->error) {
            compare_when_stable(run, chosen);
        }
    }
}
