// What happens when an enemy meets the player, a shell or a fireball.
#include "play.h"

static void flip(const Play* play, cy_actor actor, Enemy* enemy) {
    cy_vec2 middle = middle_of(box_of(play->world, actor));
    enemy->state = ENEMY_FLIPPED;
    enemy->sliding = false;
    cy_get(play->world, actor, cy_body)->velocity = cy_vec(0, -FLIP_LEAP_SPEED);
    add_points(play, KILL_POINTS, middle);
    cy_play_sound(play->world, SOUND_KICK);
    cy_play_burst(play->world, BURST_SPARKS, middle, SPARKS);
}

// The part of a plant that is inside its pipe is out of reach, however short the pipe.
static bool is_touched(const cy_world* world, cy_actor actor, const Enemy* enemy, cy_rect toucher) {
    cy_rect box = box_of(world, actor);
    if (enemy->kind == ENEMY_PLANT) {
        box.height = enemy->home_y - box.y;
    }
    return box.height > 0 && cy_rect_overlaps(box, toucher);
}

void kill_enemies_in(const Play* play, cy_rect box, cy_actor killer) {
    for (cy_cursor each = cy_all(play->world, Enemy); cy_next(&each);) {
        Enemy* enemy = each.data;
        bool alive = enemy->state == ENEMY_ASLEEP || enemy->state == ENEMY_AWAKE;
        if (alive && each.actor != killer && is_touched(play->world, each.actor, enemy, box)) {
            flip(play, each.actor, enemy);
        }
    }
}

static void kick(const Play* play, Enemy* shell, int direction, cy_vec2 place) {
    shell->sliding = true;
    shell->facing = direction;
    shell->timer = KICK_GRACE_STEPS;
    add_points(play, SHELL_POINTS, place);
    cy_play_sound(play->world, SOUND_KICK);
}

static void stomp(const Play* play, cy_actor actor, Enemy* enemy, cy_rect box) {
    cy_vec2 top = {middle_of(box).x, box.y};
    bounce_player(play, box.y);
    if (enemy->kind == ENEMY_SHELL && !enemy->sliding) {
        kick(play, enemy, play->runner->facing, top);
        return;
    }
    cy_play_sound(play->world, SOUND_STOMP);
    if (enemy->kind == ENEMY_SHELL) {
        enemy->sliding = false;
        add_points(play, SHELL_POINTS, top);
        return;
    }
    add_stomp(play, top);
    if (enemy->kind == ENEMY_SNAIL) {
        enemy->kind = ENEMY_SHELL;
        cy_get(play->world, actor, cy_body)->size = SHELL_BOX;
        return;
    }
    enemy->state = ENEMY_FLAT;
    enemy->timer = FLAT_STEPS;
}

void meet_player(const Play* play, cy_actor actor, Enemy* enemy) {
    if (!is_touched(play->world, actor, enemy, player_box(play))) {
        return;
    }
    cy_rect box = box_of(play->world, actor);
    bool is_shell = enemy->kind == ENEMY_SHELL;
    if (play->session->star_left > 0) {
        flip(play, actor, enemy);
    } else if (enemy->kind != ENEMY_PLANT && play->falling && play->feet->y < box.y + STOMP_DEPTH) {
        stomp(play, actor, enemy, box);
    } else if (is_shell && !enemy->sliding) {
        kick(play, enemy, play->feet->x < middle_of(box).x ? 1 : -1, middle_of(box));
    } else if (!is_shell || enemy->timer == 0) {
        hurt_player(play);
    }
}
