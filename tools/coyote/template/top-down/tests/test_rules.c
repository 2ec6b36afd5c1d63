// Tests the rules with no window: make a world, step it with some input, and look. It is given the assets'
// folder.
#include <stdio.h>

#include "../rules.h"

static int failures;

static void check(bool holds, const char* claim) {
    printf("%s: %s\n", holds ? "ok" : "FAILED", claim);
    failures += !holds;
}

static void play(cy_world* world, int steps, float x, float y) {
    cy_input input = {0};
    cy_input_set(&input, world, 0, "move", x, y);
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
    cy_actor hero = cy_first(world, cy_action_movement);
    float start = cy_position(world, hero).x;

    play(world, 30, 1, 0);
    check(cy_position(world, hero).x > start, "the hero walks to the right");
    check(cy_get(world, hero, cy_animation)->clip == cy_id_of("walk"), "it plays the clip from its sheet");

    play(world, 60 * 60, 0, 0);
    check(game.outcome(world) == CY_LOST, "the wasp stings a hero who stands still");

    cy_world_destroy(world);
    return failures > 0;
}
