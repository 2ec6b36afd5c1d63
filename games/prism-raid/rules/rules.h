// Prism Raid's rules, and the state that its view and tests read. Clocks count steps.
//
// Scenes: "menu", "mission", and "demo", which is a mission that sets no record.
// Sounds: "shot", "enemy_shot", "hit", "kill", "hurt", "wave", "won", "lost".
// Bursts: "hit", "kill" and "hurt", whose value is a UnitKind, and "score", whose value is the points.
#ifndef PRISM_RAID_RULES_H
#define PRISM_RAID_RULES_H

#include <coyote/sim.h>

enum {
    RAID_STEP_RATE = 120,
    RAID_SEED = 2026,
    FIELD_WIDTH = 360,
    FIELD_HEIGHT = 540,
    RAID_WAVES = 3,
    RAID_STEPS = 75 * RAID_STEP_RATE, // the mission is lost when they run out
    PLAYER_HP = 5,
};

CY_ENUM(RaidStatus, RAID_PLAYING, RAID_WON, RAID_LOST);
CY_ENUM(UnitKind, PLAYER, SCOUT, DRIFTER, GUNNER, PLAYER_SHOT, ENEMY_SHOT);

// The singleton of the mission under way, or the last one.
CY_STRUCT(Raid, (RaidStatus, status), (int, score), (int, hp), (int, kills), (int, wave), //
          (int, spawned),                                                                 // in all waves
          (int, wave_spawned), (int, elapsed), (int, immunity),                           //
          (int, gap),                                                                     // before the wave
          (int, since_end), (bool, set_record), (cy_actor, player), (uint64_t, spawner));

// The singleton that the app stores.
CY_STRUCT(Record, (int, best_score));

// On everything that flies.
CY_STRUCT(Unit, (UnitKind, kind), (int, hp), (int, age));

typedef struct UnitStats {
    cy_renderable look;
    float radius;
    uint32_t layer, mask;
    float speed; // units a second
    int hp, score;
    int life;         // steps
    float sway;       // units to either side of the lane
    float sway_speed; // radians a second
    int reload;       // steps between shots; 0 never fires
} UnitStats;

extern const UnitStats unit_stats[ENEMY_SHOT + 1];
extern const cy_game raid_game;

#endif
