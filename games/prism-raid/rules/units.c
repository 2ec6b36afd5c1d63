// What flies, what happens when two units meet, and when one leaves.
#include "mission.h"

enum {
    PLAYERS = 1,
    PLAYER_SHOTS = 2,
    ENEMIES = 4,
    ENEMY_SHOTS = 8,
    SECOND = RAID_STEP_RATE,
    IMMUNITY = SECOND,
};

#define ENEMY_BODY .layer = ENEMIES, .mask = PLAYERS | PLAYER_SHOTS, .life = 20 * SECOND

// clang-format off
const UnitStats unit_stats[] = {
    [PLAYER] = {
        {.shape = CY_TRIANGLE, .size = {28, 36}, .tint = CY_RGB(0x65a8ed), .z = 10},
        .radius = 11, .layer = PLAYERS, .mask = ENEMIES | ENEMY_SHOTS, .speed = 220},
    [SCOUT] = {
        {.shape = CY_TRIANGLE, .size = {28, 34}, .tint = CY_RGB(0xff887e), .z = 3},
        ENEMY_BODY, .radius = 14, .speed = 75, .hp = 1, .score = 100, .sway = 12, .sway_speed = 1.3f},
    [DRIFTER] = {
        {.shape = CY_TRIANGLE, .size = {36, 30}, .tint = CY_RGB(0xffcc73), .z = 3},
        ENEMY_BODY, .radius = 14, .speed = 55, .hp = 2, .score = 160, .sway = 28, .sway_speed = 1.8f,
        .reload = 22 * SECOND / 10},
    [GUNNER] = {
        {.shape = CY_TRIANGLE, .size = {42, 48}, .tint = CY_RGB(0xbf9af0), .fade = 0.12f, .z = 4},
        ENEMY_BODY, .radius = 19, .speed = 42, .hp = 3, .score = 220, .sway = 28, .sway_speed = 1.8f,
        .reload = 15 * SECOND / 10},
    [PLAYER_SHOT] = {
        {.shape = CY_RECTANGLE, .size = {4, 16}, .tint = CY_RGB(0x9be9ff), .z = 6},
        .radius = 6, .layer = PLAYER_SHOTS, .mask = ENEMIES, .speed = 300, .life = 3 * SECOND},
    [ENEMY_SHOT] = {
        {.shape = CY_CIRCLE, .size = {10, 10}, .tint = CY_RGB(0xff698d), .z = 7},
        .radius = 5, .layer = ENEMY_SHOTS, .mask = PLAYERS, .speed = 165, .life = 5 * SECOND},
};
// clang-format on

cy_actor spawn_unit(cy_world* world, UnitKind kind, cy_vec2 position, cy_vec2 direction) {
    const UnitStats* stats = &unit_stats[kind];
    cy_actor unit = cy_spawn_at(world, position);
    cy_component_add(world, unit, &cy_renderable_type, &stats->look);
    cy_add(world, unit, cy_motion, .direction = cy_vec_normalize(direction), .speed = stats->speed);
    cy_add(world, unit, cy_collider, .radius = stats->radius, .layer = stats->layer, .mask = stats->mask);
    cy_add(world, unit, Unit, .kind = kind, .hp = stats->hp);
    return unit;
}

static void lose_hp(cy_world* world, cy_vec2 where) {
    count_down(&cy_singleton(world, Raid)->hp);
    cy_play_sound(world, "hurt");
    cy_play_burst(world, "hurt", where, PLAYER);
}

static void expire(cy_world* world, cy_actor self, void* data) {
    Unit* unit = data;
    unit->age++;
    cy_vec2 at = cy_position(world, self);
    bool is_inside = at.x >= -60 && at.x <= 420 && at.y >= -70 && at.y <= 575;
    if (unit->kind == PLAYER || (is_inside && unit->age <= unit_stats[unit->kind].life)) {
        return;
    }
    if (unit_stats[unit->kind].layer == ENEMIES) {
        lose_hp(world, cy_vec(at.x, FIELD_HEIGHT)); // a breach, which immunity does not stop
    }
    cy_destroy(world, self);
}

static void hit_enemy(cy_world* world, cy_actor enemy, cy_vec2 where) {
    Unit* unit = cy_get(world, enemy, Unit);
    if (--unit->hp > 0) {
        cy_play_sound(world, "hit");
        cy_play_burst(world, "hit", where, (int)unit->kind);
        return;
    }
    Raid* raid = cy_singleton(world, Raid);
    raid->score += unit_stats[unit->kind].score;
    raid->kills++;
    cy_play_sound(world, "kill");
    cy_play_burst(world, "kill", cy_position(world, enemy), (int)unit->kind);
    cy_play_burst(world, "score", cy_position(world, enemy), unit_stats[unit->kind].score);
    cy_destroy(world, enemy);
}

static void hit_player(cy_world* world) {
    Raid* raid = cy_singleton(world, Raid);
    if (raid->immunity == 0) {
        raid->immunity = IMMUNITY;
        lose_hp(world, cy_position(world, raid->player));
    }
}

// The layers leave only two kinds of meeting: a player's shot with an enemy, and the player with anything.
static void meet(cy_world* world, cy_actor self, void* data, const cy_contact* contact) {
    UnitKind kind = ((const Unit*)data)->kind;
    if (contact->state == CY_EXIT) {
        return;
    }
    if (kind == PLAYER_SHOT) {
        cy_vec2 where = cy_position(world, self);
        cy_destroy(world, self);
        hit_enemy(world, contact->other, where);
    } else if (kind == PLAYER) {
        cy_destroy(world, contact->other);
        hit_player(world);
    }
}

CY_COMPONENT(Unit, .phase = CY_PHASE_LATE, .needs = {&cy_transform_type}, .update = expire, .contact = meet);
