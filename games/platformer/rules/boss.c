// The giant spider, and the shots that it lobs.
#include "play.h"

CY_COMPONENT(Boss, .needs = {&cy_body_type});
CY_COMPONENT(BossShot, .needs = {&cy_body_type});

cy_actor spawn_boss(cy_world* world, cy_vec2 feet) {
    cy_actor actor = spawn_body(world, feet, BOSS_BOX, cy_vec(0, 0));
    cy_add(world, actor, Boss, .health = BOSS_HEALTH, .facing = -1, .shot_left = BOSS_FIRST_SHOT_STEPS);
    return actor;
}

static int hits_taken(const Boss* boss) {
    return BOSS_HEALTH - boss->health;
}

static float shot_gravity(const cy_world* world) {
    return SHOT_GRAVITY_PART * cy_singleton(world, cy_runner_tuning)->gravity;
}

// Every shot is in the air for the same time, so the player learns one rhythm for dodging.
static void lob_shot(const Play* play, cy_rect box) {
    cy_world* world = play->world;
    cy_vec2 start = {middle_of(box).x, box.y};
    cy_vec2 goal = {play->feet->x + cy_random_range(world, RANDOM_STREAM, -SHOT_SCATTER, SHOT_SCATTER),
                    play->feet->y};
    cy_vec2 velocity = cy_vec_scale(cy_vec_sub(goal, start), 1 / SHOT_FLIGHT_SECONDS);
    velocity.y -= shot_gravity(world) * SHOT_FLIGHT_SECONDS / 2;
    cy_add(world, spawn_body(world, start, SHOT_BOX, velocity), BossShot, 0);
    cy_play_sound(world, SOUND_SHOT);
}

static void take_hit(const Play* play, Boss* boss) {
    cy_body* body = cy_get(play->world, play->area->boss, cy_body);
    cy_vec2 middle = middle_of(box_of(play->world, play->area->boss));
    boss->health--;
    boss->facing = middle.x < play->feet->x ? -1 : 1;
    boss->immune_left = boss->health > 0 ? BOSS_IMMUNE_STEPS : 0;
    body->velocity = cy_vec(0, boss->health > 0 ? -BOSS_HOP_SPEED : -BOSS_LEAP_SPEED);
    add_points(play, BOSS_HIT_POINTS, middle);
    cy_play_sound(play->world, boss->health > 0 ? SOUND_STOMP : SOUND_KICK);
    cy_play_burst(play->world, BURST_SPARKS, middle, SPARKS);
}

static bool can_be_hit(const Boss* boss) {
    return boss && boss->health > 0 && boss->immune_left == 0;
}

bool burn_boss(const Play* play, cy_rect fireball) {
    Boss* boss = cy_get(play->world, play->area->boss, Boss);
    if (!can_be_hit(boss) || !cy_rect_overlaps(fireball, box_of(play->world, play->area->boss))) {
        return false;
    }
    boss->awake = true;
    take_hit(play, boss);
    return true;
}

// A held rebound lasts as long as its immunity does, so without the guard three bounces would win.
static void touch_player(const Play* play, Boss* boss, cy_rect box) {
    boss->guarded = boss->guarded && !play->body->grounded;
    if (!can_be_hit(boss) || !cy_rect_overlaps(box, player_box(play))) {
        return;
    }
    bool stomped = play->falling && play->feet->y < box.y + BOSS_STOMP_PART * box.height;
    if (!stomped && play->session->star_left == 0) {
        hurt_player(play);
        return;
    }
    bounce_player(play, stomped ? box.y : play->feet->y);
    if (boss->guarded) {
        cy_play_sound(play->world, SOUND_BUMP);
        return;
    }
    boss->guarded = true;
    take_hit(play, boss);
}

static void pace(cy_world* world, cy_actor actor, Boss* boss) {
    // It looks before it steps, and also during a hop, so that a hit never sends it into the lava.
    if (is_at_ledge(world, actor, boss->facing) && !is_at_ledge(world, actor, -boss->facing)) {
        boss->facing = -boss->facing;
    }
    walk(world, actor, &boss->facing, BOSS_SPEED + BOSS_SPEED_GAIN * (float)hits_taken(boss));
}

void update_boss(const Play* play) {
    cy_world* world = play->world;
    cy_actor actor = play->area->boss;
    Boss* boss = cy_get(world, actor, Boss);
    if (!boss) {
        return;
    }
    if (boss->health == 0) {
        fall_through(world, actor);
        if (++boss->fall_age >= BOSS_FALL_STEPS) {
            win(play, -1);
        }
        return;
    }
    boss->awake = boss->awake || is_near_view(cy_camera_view(world), box_of(world, actor));
    if (!boss->awake) {
        return;
    }
    boss->immune_left -= boss->immune_left > 0;
    pace(world, actor, boss);
    cy_rect box = box_of(world, actor);
    if (--boss->shot_left <= 0) {
        boss->shot_left = BOSS_SHOT_STEPS - BOSS_SHOT_GAIN_STEPS * hits_taken(boss);
        if (cy_count(world, BossShot) < MAX_SHOTS) {
            lob_shot(play, box);
        }
    }
    touch_player(play, boss, box);
    if (box.y > level_height(play->level)) {
        boss->health = 0; // a level that drops it down a pit can still be won
    }
}

// False once it is gone.
static bool update_shot(const Play* play, cy_actor actor, BossShot* shot) {
    cy_world* world = play->world;
    cy_body* body = cy_get(world, actor, cy_body);
    cy_vec2* feet = feet_of(world, actor);
    shot->age++;
    body->velocity.y += shot_gravity(world) * STEP_SECONDS;
    *feet = cy_vec_add(*feet, cy_vec_scale(body->velocity, STEP_SECONDS));
    cy_rect box = cy_box_at(*feet, body->size);
    if (cy_rect_overlaps(box, player_box(play))) {
        hurt_player(play);
        return false;
    }
    return box.y < level_height(play->level) && box.x + box.width > 0 &&
           box.x < (float)play->level->columns * TILE;
}

void update_shots(const Play* play) {
    for (cy_cursor each = cy_all(play->world, BossShot); cy_next(&each);) {
        if (!update_shot(play, each.actor, each.data)) {
            cy_destroy(play->world, each.actor);
        }
    }
}
