// A talk with choices, from the script assets/ferry.yarn. Space goes on, and the arrows pick.
#include <coyote/coyote.h>

static void load(cy_catalog* catalog) {
    cy_load_dialogue(catalog, "ferry.yarn");
}

static void start(cy_world* world) {
    cy_actor hero = cy_spawn_at(world, cy_vec(320, 100));
    cy_add(world, hero, cy_renderable, .shape = CY_CIRCLE, .size = {48, 48}, .tint = CY_RGB(0xffa94d));
}

static void update(cy_world* world) {
    if (!cy_count(world, cy_dialogue)) {
        cy_start_dialogue(world, cy_first(world, cy_renderable), &(cy_dialogue_def){.node = "Ferry"});
    }
}

static void draw(cy_canvas* canvas, const cy_world* world, float fraction) {
    (void)fraction;
    cy_draw_dialogue(canvas, world, cy_first(world, cy_dialogue), NULL);
}

static const cy_scene shore = {.name = "shore", .start = start, .update = update};

static const cy_game game = {
    .name = "dialogue",
    .types = {CY_DIALOGUE_TYPES},
    .scenes = {&shore},
    .actions = {{"move", CY_ACTION_AXIS2, "WASD, Arrows, pad:LeftStick", .touch = "pad"},
                {"talk", .bind = "Space, Enter, pad:A", .touch = "Talk"}},
    .load = load,
};

int main(int argc, char** argv) {
    return cy_run(&(cy_app_def){.game = &game, .draw = draw}, argc, argv);
}
