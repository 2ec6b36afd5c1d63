// The walking character, animated from an Aseprite sheet: WASD, the arrows, a gamepad or a touch stick.
#include <coyote/coyote.h>

static void load(cy_catalog* catalog) {
    cy_load_atlas(catalog, "hero", "hero.json");
}

static void start(cy_world* world) {
    cy_spawn_character(
        world, &(cy_character_def){{320, 180}, {64, 64}, cy_frame_at(world, "hero", 0), .fenced = true});
}

static void update(cy_world* world) {
    cy_vec2 move = cy_axis2(world, 0, "move");
    cy_animate(world, cy_first(world, cy_motion), "hero", cy_vec_length(move) > 0 ? "walk" : "idle");
    cy_get(world, cy_first(world, cy_motion), cy_renderable)->flip_x = move.x < 0;
}

static const cy_scene meadow = {.name = "meadow", .start = start, .update = update};
static const cy_game game = {.name = "animation", .scenes = {&meadow}, .load = load};

int main(int argc, char** argv) {
    return cy_run(&(cy_app_def){.game = &game}, argc, argv);
}
