// Split screen and a minimap, with cameras that belong to the view. One walks with WASD and one with the
// arrows.
#include <coyote/coyote.h>

static void start(cy_world* world) {
    for (int i = 0; i < 200; i++) {
        float x = cy_random_range(world, "trees", -600, 600);
        float y = cy_random_range(world, "trees", -400, 400);
        cy_add(world, cy_spawn_at(world, cy_vec(x, y)), cy_renderable, .shape = CY_TRIANGLE, .size = {36, 64},
               .tint = CY_RGB(0x3f9460));
    }
    cy_spawn_character(world, &(cy_character_def){{-60, 0}});
    cy_spawn_character(world, &(cy_character_def){{60, 30}, .tint = CY_RGB(0x4cc9f0), .player = 1});
}

static void viewports(cy_canvas* canvas, const cy_world* world, float fraction) {
    (void)fraction;
    cy_sort_by_feet(canvas, 0, true);
    int part = 0;
    for (cy_cursor each = cy_all(world, cy_action_movement); cy_next(&each); part++) {
        cy_begin_viewport(
            canvas, &(cy_viewport){cy_split_view(canvas, part, 2), {.target = each.actor, .lag = 0.2f}});
        cy_end_viewport(canvas);
    }
    cy_begin_viewport(canvas,
                      &(cy_viewport){{255, 262, 130, 90}, {.zoom = 0.1f}, .background = CY_RGB(0x0b1020)});
    cy_end_viewport(canvas);
}

static const cy_scene forest = {.name = "forest", .start = start};

static const cy_game game = {
    .name = "viewports",
    .players = 2,
    .scenes = {&forest},
    .actions = {{"move", CY_ACTION_AXIS2, "WASD, pad:LeftStick; Arrows, pad:LeftStick", .touch = "stick"}},
};

int main(int argc, char** argv) {
    return cy_run(&(cy_app_def){.game = &game, .viewports = viewports}, argc, argv);
}
