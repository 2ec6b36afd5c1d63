// Random streams.
#include <stdio.h>

#include "growth.h"

static const cy_game game = {.name = "streams"};

static void draw_from_each(growth_trial* trial) {
    for (int i = 0; i < trial->count; i++) {
        char name[32];
        snprintf(name, sizeof name, "actor %d", i);
        cy_random(trial->world, name);
    }
    cy_world_step(trial->world, NULL);
}

void growth_streams(bench* run) {
    static const growth_case cases[] = {
        {"Start a random stream for each actor", 2000, &game, .run = draw_from_each},
        {"Draw from a stream for each actor", 2000, &game, .prepare = draw_from_each, .run = draw_from_each},
    };
    growth_measure(run, cases, CY_COUNT(cases));
}
