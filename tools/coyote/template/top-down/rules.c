// All that affects play. State lives in the world, and only actions change it, so every game can be replayed.
#include "rules.h"

#define HERO_SPEED 100.0f // units a second
#define WASP_SPEED 28.0f
#define WASP_ANGER 3.0f // added to that for each berry

static const cy_rect field = {16, 36, 288, 128};

CY_STRUCT(Hero, (cy_actor, berry));
CY_STRUCT(Wasp, (cy_actor, prey));

static cy_vec2 way_to(const cy_world* world, cy_actor from, cy_actor to) {
    return cy_vec_normalize(cy_vec_sub(cy_position(world, to), cy_position(world, from)));
}

static cy_outcome outcome(const cy_world* world) {
    const Score* score = cy_singleton(world, Score);
    return score->stung ? CY_LOST : score->berries == BERRIES_TO_WIN ? CY_WON : CY_PLAYING;
}

static cy_actor spawn_berry(cy_world* world) {
    float x = cy_random_range(world, "berries", field.x, field.x + field.width);
    float y = cy_random_range(world, "berries", field.y, field.y + field.height);
    cy_actor berry = cy_spawn_at(world, cy_vec(x, y));
    cy_add(world, berry, cy_renderable, .shape = CY_CIRCLE, .size = {9, 9}, .tint = CY_RGB(0xff5d73),
           .z = -1);
    cy_add(world, berry, cy_collider, .radius = 5);
    return berry;
}

static void walk(cy_world* world, cy_actor self, void* data) {
    (void)data;
    cy_vec2 move = cy_axis2(world, 0, "move");
    cy_animate(world, self, "hero", cy_vec_length(move) > 0 ? "walk" : "idle");
    if (move.x != 0) {
        cy_get(world, self, cy_renderable)->flip_x = move.x < 0;
    }
}

static void touch(cy_world* world, cy_actor self, void* data, const cy_contact* contact) {
    Hero* hero = data;
    Score* score = cy_singleton(world, Score);
    if (contact->state != CY_ENTER || outcome(world) != CY_PLAYING) {
        return;
    }
    if (contact->other != hero->berry) {
        score->stung = true;
        cy_get(world, self, cy_renderable)->flip_y = true;
        cy_play_sound(world, "sting");
        return;
    }
    score->berries++;
    cy_destroy(world, hero->berry);
    hero->berry = outcome(world) == CY_WON ? 0 : spawn_berry(world);
    cy_play_sound(world, "berry");
}

static void chase(cy_world* world, cy_actor self, void* data) {
    const Wasp* wasp = data;
    cy_motion* motion = cy_get(world, self, cy_motion);
    motion->direction = way_to(world, self, wasp->prey);
    motion->speed = WASP_SPEED + WASP_ANGER * (float)cy_singleton(world, Score)->berries;
    cy_get(world, self, cy_transform)->rotation = cy_atan2(motion->direction.x, -motion->direction.y);
}

CY_COMPONENT(Hero, .phase = CY_PHASE_LATE, .update = walk, .contact = touch);
CY_COMPONENT(Wasp, .needs = {&cy_motion_type}, .update = chase);
CY_SINGLETON(Score);

static void start(cy_world* world) {
    *cy_singleton(world, Score) = (Score){0};
    const cy_character_def character = {
        {160, 100}, .frame = cy_frame_at(world, "hero", 0), .speed = HERO_SPEED};
    cy_actor hero = cy_spawn_character(world, &character);
    cy_add(world, hero, cy_fence, field);
    cy_add(world, hero, Hero, .berry = spawn_berry(world));

    cy_actor wasp = cy_spawn_at(world, cy_vec(-20, 40));
    cy_add(world, wasp, cy_renderable, .shape = CY_TRIANGLE, .size = {9, 13}, .tint = CY_RGB(0xffd23f));
    cy_add(world, wasp, cy_collider, .radius = 2);
    cy_add(world, wasp, cy_motion, 0);
    cy_add(world, wasp, Wasp, .prey = hero);
}

static void update(cy_world* world) {
    if (outcome(world) == CY_PLAYING) {
        return;
    }
    cy_time_set_scale(world, 0);
    if (cy_pressed(world, 0, "again")) {
        cy_scene_change(world, "meadow");
    }
}

static void load(cy_catalog* catalog) {
    cy_load_atlas(catalog, "hero", "hero.json");
}

// What `--state` shows, and replays check at their end.
static void summarize(const cy_world* world, cy_json_writer* json) {
    cy_write_int(json, "berries", cy_singleton(world, Score)->berries);
    cy_write_bool(json, "stung", cy_singleton(world, Score)->stung);
}

// The autopilot heads for the berry, and sidesteps the wasp when it is near.
static void steer(cy_pilot* pilot, const cy_world* world) {
    cy_actor hero = cy_first(world, Hero);
    cy_actor berry = cy_get(world, hero, Hero)->berry;
    cy_vec2 way = berry ? way_to(world, hero, berry) : cy_vec(0, 0);
    cy_vec2 away = cy_vec_sub(cy_position(world, hero), cy_position(world, cy_first(world, Wasp)));
    if (cy_vec_length(away) < 32 && cy_vec_dot(way, away) < 0) {
        float side = away.x * way.y > away.y * way.x ? 1 : -1;
        way = cy_vec_rotate(cy_vec_normalize(away), side * CY_PI / 3);
    }
    cy_input_set(&pilot->input, world, 0, "move", cy_clamp(way.x, -1, 1), cy_clamp(way.y, -1, 1));
}

static const cy_scene meadow = {.name = "meadow", .start = start, .update = update};

const cy_game game = {
    .name = "@TARGET@",
    .size = {320, 180},
    .types = {&Score_type, &Hero_type, &Wasp_type},
    .scenes = {&meadow},
    .actions = {{"move", CY_ACTION_AXIS2, "WASD, Arrows, pad:LeftStick", "Move", .touch = "stick"},
                {"again", CY_ACTION_BUTTON, "Space, pad:A", "Play again", .touch = "Again"}},
    .load = load,
    .outcome = outcome,
    .summary = summarize,
    .autopilot = {.decide = steer},
};
