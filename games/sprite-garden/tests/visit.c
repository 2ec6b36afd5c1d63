#include "visit.h"

#include <stdio.h>

#include "os/file.h"
#include "view/view.h"

static cy_result read_asset(void* user, const char* path, const cy_allocator* allocator, cy_bytes* bytes,
                            cy_error* error) {
    (void)user;
    char full[1024];
    snprintf(full, sizeof full, SOURCE_DIR "/games/sprite-garden/assets/%s", path);
    return cy_file_read(allocator, full, bytes, error);
}

cy_world* open_garden(const cy_allocator* allocator) {
    static cy_game game;
    game = garden_game(load_garden);
    cy_error error = {0};
    cy_world* world =
        cy_world_create(&(cy_world_def){&game, 1, .files = {read_asset}, .allocator = allocator}, &error);
    assert_string_equal(error.message, "");
    return world;
}

void wait_steps(cy_world* world, int steps) {
    for (int i = 0; i < steps; i++) {
        assert_ok(cy_world_step(world, NULL));
    }
}

void pilot_step(cy_world* world) {
    cy_pilot pilot = {0};
    cy_world_game(world)->autopilot.decide(&pilot, world);
    assert_ok(cy_world_step(world, &pilot.input));
}

void travel(cy_world* world) {
    assert_ok(cy_post(world, cy_scene_command, cy_id_of(other_scene(world))));
    wait_steps(world, 1);
}
