#include "mission.h"

enum {
    GUN_COOLDOWN = 20, // steps
    BLINKS_A_SECOND = 16,
};

static const cy_vec2 start_position = {180, 492};
static const cy_vec2 top_left = {18, 40};
static const cy_vec2 bottom_right = {342, 518};
static const cy_vec2 muzzle = {7, -23};
static const float blink_fade = 0.65f;

cy_actor spawn_player(cy_world* world) {
    cy_actor player = spawn_unit(world, PLAYER, start_position, cy_vec(0, 0));
    cy_add(world, player, cy_action_movement, 0);
    cy_add(world, player, Dash, .factor = 2);
    cy_add(world, player, Gun, 0);
    return player;
}

static void dash(cy_world* world, cy_actor self, void* data) {
    float factor = ((const Dash*)data)->factor;
    cy_get(world, self, cy_action_movement)->scale = cy_held(world, 0, "sprint") ? factor : 1;
}

CY_COMPONENT(Dash, .phase = CY_PHASE_INPUT, .needs = {&cy_action_movement_type}, .update = dash);

static void fly(cy_world* world, cy_actor self, void* data) {
    Gun* gun = data;
    cy_vec2* at = &cy_get(world, self, cy_transform)->position;
    at->x = cy_clamp(at->x, top_left.x, bottom_right.x);
    at->y = cy_clamp(at->y, top_left.y, bottom_right.y);

    count_down(&gun->cooldown);
    if (gun->cooldown == 0 && (cy_held(world, 0, "fire") || cy_pressed(world, 0, "fire"))) {
        gun->cooldown = GUN_COOLDOWN;
        spawn_unit(world, PLAYER_SHOT, cy_vec(at->x - muzzle.x, at->y + muzzle.y), cy_vec(0, -1));
        spawn_unit(world, PLAYER_SHOT, cy_vec(at->x + muzzle.x, at->y + muzzle.y), cy_vec(0, -1));
        cy_play_sound(world, "shot");
    }

    const Raid* raid = cy_singleton(world, Raid);
    bool is_dim = raid->immunity > 0 && raid->elapsed * BLINKS_A_SECOND / RAID_STEP_RATE % 2 == 0;
    cy_get(world, self, cy_renderable)->fade = is_dim ? blink_fade : 0;
}

CY_COMPONENT(Gun, .phase = CY_PHASE_LATE, .needs = {&cy_renderable_type}, .update = fly);
