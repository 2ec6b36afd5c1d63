// Draws the player, the enemies and the boss.
#include "scene.h"

#define WALK_FPS 6
#define FLAP_FPS 12
#define SHELL_ROCK 0.12f // radians, while it slides
#define SHELL_ROCK_RATE 40.0f
#define PLAYER_BLINK_RATE 16 // toggles a second
#define BOSS_BLINK_RATE 12
#define BLINK_FADE 0.75f // never quite gone, so that the player keeps track of it
#define CALM_FADE 0.45f  // in place of blinking

static float immunity_fade(const Scene* scene, int steps_left, int rate) {
    if (steps_left <= 0 || scene->session->stage != STAGE_PLAY) {
        return 0;
    }
    if (cy_canvas_reduced_motion(scene->canvas)) {
        return CALM_FADE;
    }
    return alternate(SECONDS(steps_left), rate) ? BLINK_FADE : 0;
}

// Its back goes where the top of its box is, whatever room the frame has above it.
static void turn_over(const Scene* scene, cy_actor actor, cy_sprite_def* sprite) {
    sprite->flip_y = true;
    sprite->anchor = AT_TOP;
    sprite->position.y -= cy_get(scene->world, actor, cy_body)->size.y;
}

static Thing enemy_picture(const Scene* scene, const Enemy* enemy) {
    static const struct {
        Thing first, flat;
        int fps; // 0 for a single frame
    } looks[] = {
        [ENEMY_SLIME] = {ART_SLIME_1, ART_SLIME_FLAT, WALK_FPS},
        [ENEMY_SNAIL] = {ART_SNAIL_1, ART_SHELL, WALK_FPS},
        [ENEMY_SHELL] = {ART_SHELL, ART_SHELL, 0},
        [ENEMY_FLYER] = {ART_FLYER_1, ART_FLYER_FLAT, FLAP_FPS},
        [ENEMY_PLANT] = {ART_PLANT_1, ART_PLANT_2, WALK_FPS},
    };
    if (enemy->state == ENEMY_FLAT) {
        return looks[enemy->kind].flat;
    }
    int fps = enemy->state == ENEMY_FLIPPED ? 0 : looks[enemy->kind].fps;
    return looks[enemy->kind].first + alternate(SECONDS(scene->area->age), fps);
}

static void draw_enemy(const Scene* scene, cy_actor actor, const Enemy* enemy) {
    bool flipped = enemy->state == ENEMY_FLIPPED;
    int z = enemy->kind == ENEMY_PLANT && !flipped ? Z_IN_PIPE : Z_ENEMIES;
    const Picture* picture = &scene->art->things[enemy_picture(scene, enemy)];
    cy_sprite_def sprite = picture_sprite(picture, drawn_feet(scene, actor), AT_FEET, enemy->facing, z);
    if (flipped) {
        turn_over(scene, actor, &sprite);
    } else if (enemy->sliding && scene->session->stage == STAGE_PLAY) {
        sprite.rotation = SHELL_ROCK * wave(scene, SHELL_ROCK_RATE, 0);
    }
    cy_draw_sprite(scene->canvas, &sprite);
}

static void draw_boss(const Scene* scene) {
    cy_actor actor = scene->area->boss;
    const Boss* boss = cy_get(scene->world, actor, Boss);
    if (!boss) {
        return;
    }
    const Picture* picture = &scene->art->things[ART_BOSS_1 + alternate(SECONDS(scene->area->age), WALK_FPS)];
    cy_sprite_def sprite =
        picture_sprite(picture, drawn_feet(scene, actor), AT_FEET, boss->facing, Z_ENEMIES);
    if (boss->health > 0) {
        sprite.fade = immunity_fade(scene, boss->immune_left, BOSS_BLINK_RATE);
    } else {
        turn_over(scene, actor, &sprite);
    }
    cy_draw_sprite(scene->canvas, &sprite);
}

void draw_enemies(const Scene* scene) {
    for (cy_cursor each = cy_all(scene->world, Enemy); cy_next(&each);) {
        draw_enemy(scene, each.actor, each.data);
    }
    draw_boss(scene);
}

static void draw_trail(const Scene* scene, const Player* player, const Picture* poses) {
    for (int i = player->trail_count - 1; i >= 0; i--) {
        const PastPose* past = &player->trail[i];
        draw_star_trail(scene->canvas,
                        picture_sprite(&poses[past->pose], past->feet, AT_FEET, past->facing, 0), i);
    }
}

void draw_player(const Scene* scene) {
    cy_actor actor = scene->area->player;
    const Player* player = cy_get(scene->world, actor, Player);
    if (!player) {
        return;
    }
    const Picture* poses = scene->art->player[scene->session->form];
    draw_trail(scene, player, poses);

    int facing = cy_get(scene->world, actor, cy_runner)->facing;
    Pose pose = player->cramped && player->pose != POSE_DEAD ? POSE_CROUCH : player->pose;
    int z = player->in_pipe ? Z_IN_PIPE : Z_PLAYER;
    cy_sprite_def sprite = picture_sprite(&poses[pose], drawn_feet(scene, actor), AT_FEET, facing, z);
    sprite.fade = immunity_fade(scene, player->immune_left, PLAYER_BLINK_RATE);
    if (scene->session->star_left > 0) {
        draw_star_skin(scene->canvas, sprite, scene->session->star_left);
    } else {
        cy_draw_sprite(scene->canvas, &sprite);
    }
}
