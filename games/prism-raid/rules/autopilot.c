// A pilot that lines up under the lowest enemy, and steps aside from shots.
#include "mission.h"

enum {
    STEPS_BETWEEN_DECISIONS = 6
};

static const float danger_above = 100; // the band, around the player's height, in which a shot is a threat
static const float danger_below = 15;
static const float danger_width = 24;
static const float dodge = 65;
static const float near_enough = 7;

static cy_actor lowest_enemy(const cy_world* world, cy_vec2 player) {
    cy_actor lowest = 0;
    cy_vec2 best = {0, -INFINITY};
    for (cy_cursor each = cy_all(world, Enemy); cy_next(&each);) {
        cy_vec2 at = cy_position(world, each.actor);
        if (at.y > best.y || (at.y == best.y && fabsf(at.x - player.x) < fabsf(best.x - player.x))) {
            lowest = each.actor;
            best = at;
        }
    }
    return lowest;
}

// Where the lowest enemy will be when a shot reaches it.
static float aim(const cy_world* world, cy_vec2 player) {
    cy_actor target = lowest_enemy(world, player);
    if (!target) {
        return FIELD_WIDTH / 2.0f;
    }
    const Unit* unit = cy_get(world, target, Unit);
    const Enemy* enemy = cy_get(world, target, Enemy);
    float closing_speed = unit_stats[PLAYER_SHOT].speed + unit_stats[unit->kind].speed;
    float ahead = cy_max(0, (player.y - cy_position(world, target).y) / closing_speed);
    return sway_x(unit->kind, enemy,
                  sway_angle(unit->kind, enemy, (float)unit->age / RAID_STEP_RATE + ahead));
}

static float choose_goal(const cy_world* world, cy_vec2 player) {
    for (cy_cursor each = cy_all(world, Unit); cy_next(&each);) {
        if (((const Unit*)each.data)->kind != ENEMY_SHOT) {
            continue;
        }
        cy_vec2 at = cy_position(world, each.actor);
        float arrival_x = at.x + cy_get(world, each.actor, cy_motion)->direction.x * (player.y - at.y);
        if (at.y > player.y - danger_above && at.y < player.y + danger_below &&
            fabsf(arrival_x - player.x) < danger_width) {
            return player.x < at.x ? player.x - dodge : player.x + dodge;
        }
    }
    return aim(world, player);
}

void steer_autopilot(cy_pilot* pilot, const cy_world* world) {
    const Raid* raid = cy_singleton(world, Raid);
    if (raid->elapsed % STEPS_BETWEEN_DECISIONS != 0) {
        return;
    }
    cy_vec2 player = cy_position(world, raid->player);
    float distance = cy_is_alive(world, raid->player) ? choose_goal(world, player) - player.x : 0;
    float move = distance > near_enough ? 1 : distance < -near_enough ? -1 : 0;
    cy_input_set(&pilot->input, world, 0, "move", move, 0);
    cy_input_set(&pilot->input, world, 0, "fire", 1, 0);
}
