// The fire flower's shots.
#include "play.h"

CY_COMPONENT(Fireball, .needs = {&cy_body_type});

void shoot(const Play* play) {
    cy_world* world = play->world;
    if (play->session->form != FORM_FIRE || !cy_pressed(world, 0, "run") || play->player->reload_left > 0 ||
        cy_count(world, Fireball) >= MAX_FIREBALLS) {
        return;
    }
    cy_rect box = player_box(play);
    float facing = (float)play->runner->facing;
    float speed = FIREBALL_SPEED + cy_max(play->body->velocity.x * facing, 0);
    cy_vec2 feet = {play->feet->x, box.y + FIREBALL_START * box.height + FIREBALL_BOX.y / 2};
    cy_add(world, spawn_body(world, feet, FIREBALL_BOX, cy_vec(facing * speed, FIREBALL_DOWN_SPEED)),
           Fireball, 0);
    play->player->reload_left = RELOAD_STEPS;
    cy_play_sound(world, SOUND_SHOT);
}

// False once it has ended.
static bool fly(const Play* play, cy_actor actor, Fireball* fireball) {
    cy_world* world = play->world;
    cy_body* body = cy_get(world, actor, cy_body);
    pull_down(world, body);
    cy_body_move(world, actor);
    if (body->grounded) {
        body->velocity.y = -FIREBALL_REBOUND_SPEED;
    }
    cy_rect box = box_of(world, actor);
    kill_enemies_in(play, box, actor);
    if (burn_boss(play, box) || body->hit_x.side) {
        cy_play_burst(world, BURST_SPARKS, middle_of(box), BRICK_SPARKS);
        return false;
    }
    return ++fireball->age < FIREBALL_STEPS && !is_in_pit_or_lava(play, box);
}

void update_fireballs(const Play* play) {
    for (cy_cursor each = cy_all(play->world, Fireball); cy_next(&each);) {
        if (!fly(play, each.actor, each.data)) {
            cy_destroy(play->world, each.actor);
        }
    }
}
