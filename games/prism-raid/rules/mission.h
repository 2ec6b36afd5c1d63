// What the parts of the rules share.
#ifndef PRISM_RAID_MISSION_H
#define PRISM_RAID_MISSION_H

#include "rules.h"

CY_STRUCT(Gun, (int, cooldown)); // the player's
CY_STRUCT(Dash, (float, factor));
CY_STRUCT(Enemy, (float, lane), (float, phase), (int, cooldown));

extern const cy_scene mission_scene, demo_scene;

cy_actor spawn_unit(cy_world* world, UnitKind kind, cy_vec2 position, cy_vec2 direction);
cy_actor spawn_player(cy_world* world);
cy_actor spawn_enemy(cy_world* world, UnitKind kind, float lane, float phase);

// The angle of an enemy's sway at an age in seconds, and where that puts it before the field's edges count.
float sway_angle(UnitKind kind, const Enemy* enemy, float age);
float sway_x(UnitKind kind, const Enemy* enemy, float angle);

void steer_autopilot(cy_pilot* pilot, const cy_world* world);

static inline void count_down(int* clock) {
    *clock -= *clock > 0;
}

#endif
