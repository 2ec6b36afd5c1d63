// A level from Tiled, with slopes, ledges, parallax and animated tiles. Collect the gems: A and D or the
// arrows walk, and Space jumps. Open assets/meadow.tmx in Tiled to change it.
#include <coyote/coyote.h>

CY_STRUCT(Gem, (float, reach));

static void wait_for_hero(cy_world* world, cy_actor self, void* data) {
    cy_vec2 hero = cy_get(world, cy_first(world, cy_runner), cy_transform)->position;
    cy_vec2 gap = cy_vec_sub(cy_get(world, self, cy_transform)->position, cy_vec(hero.x, hero.y - 8));
    if (cy_vec_length(gap) < ((Gem*)data)->reach) {
        cy_destroy(world, self);
    }
}

CY_COMPONENT(Gem, .update = wait_for_hero);

static void make_gem(cy_world* world, cy_actor actor, const cy_map_object* object) {
    cy_add(world, actor, Gem, .reach = (float)cy_property_number(object->properties, "reach", 12));
}

static void make_hero(cy_world* world, cy_actor actor, const cy_map_object* object) {
    (void)object;
    cy_add(world, actor, cy_renderable, .frame = cy_frame_at(world, "hero", 0), .anchor = {0, 0.5f}, .z = 10);
    cy_add(world, actor, cy_body, .size = {6, 14}, .corner = 3);
    cy_add(world, actor, cy_runner, 0);
    cy_singleton(world, cy_camera)->target = actor;
}

static void load(cy_catalog* catalog) {
    cy_load_atlas(catalog, "hero", "hero.json");
    cy_load_map(catalog, &(cy_map_def){.name = "meadow", .path = "meadow.tmx"});
}

static void start(cy_world* world) {
    cy_spawn_map(world,
                 &(cy_map_spawn_def){.map = "meadow", .spawners = {{"hero", make_hero}, {"gem", make_gem}}});
    cy_get(world, cy_map_layer_actor(world, "meadow", "ground"), cy_tilemap)->walled = true;
    cy_singleton(world, cy_camera)->bounds = cy_map_find(cy_world_catalog(world), "meadow")->bounds;
    cy_camera_cut(world);
}

static void update(cy_world* world) {
    cy_actor hero = cy_first(world, cy_runner);
    cy_animate(world, hero, "hero", cy_axis(world, 0, "move") != 0 ? "walk" : "idle");
    cy_get(world, hero, cy_renderable)->flip_x = cy_get(world, hero, cy_runner)->facing < 0;
}

static const cy_scene meadow = {.name = "meadow", .start = start, .update = update};
static const cy_game game = {
    .name = "map",
    .size = {336, 192},
    .types = {CY_RUNNER_TYPES, &Gem_type},
    .scenes = {&meadow},
    .actions = {{"move", CY_ACTION_AXIS, "A/D, Left/Right, pad:LeftX", .touch = "pad"},
                {"jump", CY_ACTION_BUTTON, "Space, W, Up, pad:A", .touch = "A"}},
    .load = load,
};

int main(int argc, char** argv) {
    cy_app_def app = {.game = &game, .background = CY_RGB(0xc4e8f8), .filter = CY_FILTER_NEAREST};
    return cy_run(&app, argc, argv);
}
