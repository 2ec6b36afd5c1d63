#include "mission.h"

static const float entry_y = -28;
static const float margin = 20;     // from the field's sides
static const float tilt = 0.18f;    // radians
static const float firing_top = 20; // they fire only between these heights
static const float firing_bottom = 450;
static const float muzzle_y = 20;
static const float least_aim_y = 50; // so that a shot always heads down
static const float spread = 0.35f;   // of a gunner's side shots

cy_actor spawn_enemy(cy_world* world, UnitKind kind, float lane, float phase) {
    cy_actor enemy = spawn_unit(world, kind, cy_vec(lane, entry_y), cy_vec(0, 1));
    cy_add(world, enemy, Enemy, .lane = lane, .phase = phase,
           .cooldown = cy_steps_in(world, 1.1 + phase / 6));
    return enemy;
}

float sway_angle(UnitKind kind, const Enemy* enemy, float age) {
    return age * unit_stats[kind].sway_speed + enemy->phase;
}

float sway_x(UnitKind kind, const Enemy* enemy, float angle) {
    return enemy->lane + unit_stats[kind].sway * cy_sin(angle);
}

static void fire(cy_world* world, UnitKind kind, cy_vec2 at) {
    cy_vec2 player = cy_position(world, cy_singleton(world, Raid)->player);
    cy_vec2 from = cy_vec(at.x, at.y + muzzle_y);
    spawn_unit(world, ENEMY_SHOT, from, cy_vec(player.x - at.x, cy_max(least_aim_y, player.y - at.y)));
    if (kind == GUNNER) {
        spawn_unit(world, ENEMY_SHOT, from, cy_vec(-spread, 1));
        spawn_unit(world, ENEMY_SHOT, from, cy_vec(spread, 1));
    }
    cy_play_sound(world, "enemy_shot");
}

static void attack(cy_world* world, cy_actor self, void* data) {
    Enemy* enemy = data;
    const Unit* unit = cy_get(world, self, Unit);
    cy_transform* transform = cy_get(world, self, cy_transform);
    float age = (float)(unit->age + 1) / RAID_STEP_RATE; // the unit counts this step when it ends
    float angle = sway_angle(unit->kind, enemy, age);
    transform->position.x = cy_clamp(sway_x(unit->kind, enemy, angle), margin, FIELD_WIDTH - margin);
    transform->rotation = CY_PI + tilt * cy_cos(angle);

    count_down(&enemy->cooldown);
    int reload = unit_stats[unit->kind].reload;
    float y = transform->position.y;
    if (reload && enemy->cooldown == 0 && y > firing_top && y < firing_bottom) {
        enemy->cooldown = reload;
        fire(world, unit->kind, transform->position);
    }
}

static void face_down(cy_world* world, cy_actor self, void* data) {
    (void)data;
    cy_get(world, self, cy_transform)->rotation = CY_PI;
}

CY_COMPONENT(Enemy, .phase = CY_PHASE_INPUT, .needs = {&Unit_type}, .start = face_down, .update = attack);
