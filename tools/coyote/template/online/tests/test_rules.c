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
    hold(world, 5, 0, "move", 0);
    check(cy_count(world, cy_action_movement) == 1, "one racer starts");

    hold(world, 5, 1, "again", 1);
    check(cy_count(world, cy_action_movement) == 2, "a second joins with a button");

    cy_teleport(world, cy_first(world, cy_action_movement), cy_vec(130, 98));
    hold(world, 20, 0, "move", 1);
    check(cy_singleton(world, Score)->coins[0] == 1, "the first to reach the coin gets it");

    cy_world_destroy(world);
    return failures > 0;
}
