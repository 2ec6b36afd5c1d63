// Tests the rules with no window: make a world, step it with some input, and look. It is given the assets'
// folder.
#include <stdio.h>

#include "../rules.h"

static int failures;

static void check(bool holds, const char* claim) {
    printf("%s: %s\n", holds ? "ok" : "FAILED", claim);
    failures += !holds;
}

static void hold(cy_world* world, int steps, int player, const char* action, float x) {
    cy_input input = {0};
    cy_input_set(&input, world, player, action, x, 0);
    for (int step = 0; step < steps; step++) {
        cy_world_step(world, &input);
    }
}

int main(int argc, char** argv) {
    cy_error error;
    const cy_world_def def = {.game = &game, .files = cy_folder_files(argc > 1 ? argv[1] : "assets")};
    cy_world* world = cy_world_create(&def, &error);
    if (!world) {
        printf("FAILED: %s\n", error.message);
        return 1;
    }
    cy_actor hero = cy_first(world, cy_runner);
    hold(world, 60, 0, "move", 1);
    check(cy_singleton(world, Score)->gems == 1, "the hero runs into the first gem");

    float ground = cy_position(world, hero).y;
    hold(world, 15, 0, "jump", 1);
    check(cy_position(world, hero).y < ground - 16, "a jump clears a tile");

    cy_get(world, hero, cy_body)->velocity = cy_vec(0, 0);
    cy_teleport(world, hero, cy_vec(304, 100));
    hold(world, 90, 0, "move", 0);
    check(cy_singleton(world, Score)->falls == 1, "a pit sends the hero back");

    cy_world_destroy(world);
    return failures > 0;
}
