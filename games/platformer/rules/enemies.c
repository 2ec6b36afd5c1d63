// How slimes, snails, shells, flyers and plants move. What happens when they meet something is in combat.c.
#include "play.h"

CY_COMPONENT(Enemy, .needs = {&cy_body_type});

// A flyer that a tile has held back catches up with its bob no faster than this.
#define FLYER_CLIMB_SPEED (1.5f * FLYER_BOB * FLYER_BOB_RATE)
#define FLYER_CYCLE_STEPS STEPS(CY_TAU / FLYER_BOB_RATE)

// How far a plant is out of its pipe, from 0 to 1.
static float plant_reach(int phase) {
    float since_rest = SECONDS(phase) - PLANT_REST_SECONDS;
    float until_rest = SECONDS(PLANT_CYCLE_STEPS - phase);
    return cy_clamp(cy_min(since_rest, until_rest) / PLANT_SLIDE_SECONDS, 0, 1);
}

static float plant_y(const Enemy* plant) {
    return plant->home_y + PLANT_TRAVEL * (1 - plant_reach(plant->phase));
}

void spawn_enemy(cy_world* world, EnemyKind kind, cy_vec2 feet) {
    const cy_vec2 sizes[] = {SLIME_BOX, SNAIL_BOX, SHELL_BOX, FLYER_BOX, PLANT_BOX};
    Enemy enemy = {.kind = kind, .facing = -1, .home_y = feet.y};
    if (kind == ENEMY_FLYER) {
        enemy.phase = cy_random_int(world, RANDOM_STREAM, 0, FLYER_CYCLE_STEPS - 1);
    } else if (kind == ENEMY_PLANT) {
        bool watched = fabsf(current_level(world)->start.x - feet.x) < PLANT_SHY_DISTANCE;
        enemy.phase = watched ? 0 : cy_random_int(world, RANDOM_STREAM, 0, PLANT_CYCLE_STEPS - 1);
        feet.y = plant_y(&enemy);
    }
    cy_component_add(world, spawn_body(world, feet, sizes[kind], cy_vec(0, 0)), &Enemy_type, &enemy);
}

static void move_plant(const Play* play, cy_actor actor, Enemy* plant) {
    cy_vec2* feet = feet_of(play->world, actor);
    int next = (plant->phase + 1) % PLANT_CYCLE_STEPS;
    bool watched = play->player && fabsf(play->feet->x - feet->x) < PLANT_SHY_DISTANCE;
    if (watched && plant_reach(plant->phase) == 0 && plant_reach(next) > 0) {
        return;
    }
    plant->phase = next;
    feet->y = plant_y(plant);
}

static void move_flyer(cy_world* world, cy_actor actor, Enemy* flyer, float speed) {
    flyer->phase++;
    float goal = flyer->home_y + FLYER_BOB * cy_sin(FLYER_BOB_RATE * SECONDS(flyer->phase));
    float climb = (goal - feet_of(world, actor)->y) * STEP_RATE;
    cy_body* body = cy_get(world, actor, cy_body);
    body->velocity =
        cy_vec((float)flyer->facing * speed, cy_clamp(climb, -FLYER_CLIMB_SPEED, FLYER_CLIMB_SPEED));
    if (cy_body_move(world, actor)->hit_x.side == flyer->facing) {
        flyer->facing = -flyer->facing;
    }
}

static void move_crawler(cy_world* world, cy_actor actor, Enemy* crawler) {
    bool turned = walk(world, actor, &crawler->facing, CRAWL_SPEED);
    if (!turned && cy_get(world, actor, cy_body)->grounded && is_at_ledge(world, actor, crawler->facing)) {
        crawler->facing = -crawler->facing;
    }
}

static void move_shell(const Play* play, cy_actor actor, Enemy* shell, cy_rect view) {
    shell->timer -= shell->timer > 0;
    bool turned = walk(play->world, actor, &shell->facing, shell->sliding ? SHELL_SPEED : 0);
    cy_rect box = box_of(play->world, actor);
    if (turned && is_near_view(view, box)) {
        cy_play_sound(play->world, SOUND_BUMP);
    }
    if (shell->sliding) {
        kill_enemies_in(play, box, actor);
    }
}

static void move_living(const Play* play, cy_actor actor, Enemy* enemy, cy_rect view) {
    switch (enemy->kind) {
    case ENEMY_SLIME:
    case ENEMY_SNAIL:
        move_crawler(play->world, actor, enemy);
        break;
    case ENEMY_SHELL:
        move_shell(play, actor, enemy, view);
        break;
    case ENEMY_FLYER:
        move_flyer(play->world, actor, enemy, FLYER_SPEED);
        break;
    case ENEMY_PLANT:
        move_plant(play, actor, enemy);
        break;
    }
}

// False once it is gone.
static bool update_enemy(const Play* play, cy_actor actor, Enemy* enemy, cy_rect view) {
    cy_world* world = play->world;
    if (enemy->state == ENEMY_FLAT) {
        return --enemy->timer > 0;
    }
    if (enemy->state == ENEMY_FLIPPED) {
        fall_through(world, actor);
        return box_of(world, actor).y < level_height(play->level) + PIT_DEPTH;
    }
    if (enemy->state == ENEMY_ASLEEP && !is_near_view(view, box_of(world, actor))) {
        return true;
    }
    enemy->state = ENEMY_AWAKE;
    move_living(play, actor, enemy, view);
    cy_rect box = box_of(world, actor);
    if (cy_rect_overlaps(box, player_box(play))) {
        meet_player(play, actor, enemy);
    }
    bool can_sink = enemy->kind != ENEMY_FLYER && enemy->kind != ENEMY_PLANT;
    return !can_sink || !is_in_pit_or_lava(play, box);
}

void update_enemies(const Play* play) {
    cy_rect view = cy_camera_view(play->world);
    for (cy_cursor each = cy_all(play->world, Enemy); play->session->stage == STAGE_PLAY && cy_next(&each);) {
        if (!update_enemy(play, each.actor, each.data, view)) {
            cy_destroy(play->world, each.actor);
        }
    }
}

void animate_enemies(const Play* play) {
    for (cy_cursor each = cy_all(play->world, Enemy); cy_next(&each);) {
        Enemy* enemy = each.data;
        if (enemy->kind == ENEMY_FLYER) {
            move_flyer(play->world, each.actor, enemy, 0);
        } else if (enemy->kind == ENEMY_PLANT) {
            move_plant(play, each.actor, enemy);
        }
    }
}
