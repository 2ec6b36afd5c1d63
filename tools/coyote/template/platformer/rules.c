// All that affects play. State lives in the world, and only actions change it, so every game can be replayed.
#include "rules.h"

CY_STRUCT(Hero, (cy_vec2, home));
CY_STRUCT(Gem, (bool, is_goal));

static cy_rect level_bounds(const cy_world* world) {
    return cy_map_find(cy_world_catalog(world), "level")->bounds;
}

// The engine's runner walks and jumps by the actions "move" and "jump". F2 tunes it while the game runs.
static void run(cy_world* world, cy_actor self, void* data) {
    cy_animate(world, self, "hero", cy_axis(world, 0, "move") != 0 ? "walk" : "idle");
    cy_get(world, self, cy_renderable)->flip_x = cy_get(world, self, cy_runner)->facing < 0;
    if (cy_get(world, self, cy_runner)->jumped) {
        cy_play_sound(world, "jump");
    }
    if (cy_position(world, self).y > level_bounds(world).height + 32) {
        cy_singleton(world, Score)->falls++;
        cy_teleport(world, self, ((const Hero*)data)->home);
        cy_play_sound(world, "fall");
    }
}

static void wait_for_hero(cy_world* world, cy_actor self, void* data) {
    const Gem* gem = data;
    cy_vec2 feet = cy_position(world, cy_first(world, Hero));
    cy_vec2 gap = cy_vec_sub(cy_position(world, self), cy_vec(feet.x, feet.y - 8));
    if (cy_vec_length(gap) < (gem->is_goal ? 20 : 12)) {
        Score* score = cy_singleton(world, Score);
        score->gems++;
        score->won |= gem->is_goal;
        cy_play_sound(world, "gem");
        cy_destroy(world, self);
    }
}

CY_COMPONENT(Hero, .phase = CY_PHASE_LATE, .update = run);
CY_COMPONENT(Gem, .update = wait_for_hero);
CY_SINGLETON(Score);

// Each object of the map comes to the spawner for its class.
static void make_hero(cy_world* world, cy_actor actor, const cy_map_object* object) {
    cy_add(world, actor, cy_renderable, .frame = cy_frame_at(world, "hero", 0), .anchor = {0, 0.5f}, .z = 10);
    cy_add(world, actor, cy_body, .size = {8, 14}, .corner = 3);
    cy_add(world, actor, cy_runner, 0);
    cy_add(world, actor, Hero, .home = object->position);
    cy_singleton(world, cy_camera)->target = actor;
}

static void make_gem(cy_world* world, cy_actor actor, const cy_map_object* object) {
    cy_add(world, actor, Gem, .is_goal = cy_id_of(object->type) == cy_id_of("goal"));
}

static void start(cy_world* world) {
    *cy_singleton(world, Score) = (Score){0};
    cy_spawn_map(
        world, &(cy_map_spawn_def){.map = "level",
                                   .spawners = {{"hero", make_hero}, {"gem", make_gem}, {"goal", make_gem}}});
    cy_get(world, cy_map_layer_actor(world, "level", "ground"), cy_tilemap)->walled = true;
    cy_singleton(world, cy_camera)->bounds = level_bounds(world);
    cy_camera_cut(world);
}

static void update(cy_world* world) {
    if (cy_singleton(world, Score)->won) {
        cy_time_set_scale(world, 0);
        if (cy_pressed(world, 0, "jump")) {
            cy_scene_change(world, "level");
        }
    }
}

static void load(cy_catalog* catalog) {
    cy_load_atlas(catalog, "hero", "hero.json");
    cy_load_map(catalog, &(cy_map_def){.name = "level", .path = "level.tmx"});
}

static cy_outcome outcome(const cy_world* world) {
    return cy_singleton(world, Score)->won ? CY_WON : CY_PLAYING;
}

// What `--state` shows, and replays check at their end.
static void summarize(const cy_world* world, cy_json_writer* json) {
    cy_write_int(json, "gems", cy_singleton(world, Score)->gems);
    cy_write_int(json, "falls", cy_singleton(world, Score)->falls);
}

// The autopilot runs to the right, and jumps at a wall or a pit.
static void steer(cy_pilot* pilot, const cy_world* world) {
    cy_actor hero = cy_first(world, Hero);
    const cy_body* body = cy_get(world, hero, cy_body);
    cy_vec2 ahead = cy_vec_add(cy_position(world, hero), cy_vec(8, 0));
    cy_rect box = cy_box_at(ahead, body->size);
    bool is_stopped = !cy_box_fits(world, box) || cy_box_drop(world, box, 64) == 64;
    cy_input_set(&pilot->input, world, 0, "move", 1, 0);
    cy_input_set(&pilot->input, world, 0, "jump", body->grounded ? is_stopped : body->velocity.y < 0, 0);
}

static const cy_scene level = {.name = "level", .start = start, .update = update};

const cy_game game = {
    .name = "@TARGET@",
    .size = {336, 192},
    .types = {CY_RUNNER_TYPES, &Score_type, &Hero_type, &Gem_type},
    .scenes = {&level},
    .actions = {{"move", CY_ACTION_AXIS, "A/D, Left/Right, pad:LeftX", "Run"},
                {"jump", CY_ACTION_BUTTON, "Space, W, Up, pad:A", "Jump"}},
    .load = load,
    .outcome = outcome,
    .summary = summarize,
    .autopilot = {.decide = steer},
};
