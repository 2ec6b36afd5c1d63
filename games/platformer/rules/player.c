// The coyote: steering, crouching, head bumps and poses. The jump itself is the engine's cy_runner.
#include <string.h>

#include "play.h"

CY_COMPONENT(Player, .needs = {&cy_runner_type});

cy_actor spawn_player(cy_world* world, cy_vec2 feet) {
    cy_actor actor = spawn_body(world, feet, SMALL_BOX, cy_vec(0, 0));
    if (!cy_add(world, actor, cy_runner, .manual = true) || !cy_add(world, actor, Player, 0)) {
        cy_destroy(world, actor);
        return 0;
    }
    cy_body* body = cy_get(world, actor, cy_body);
    body->corner = CORNER_NUDGE;
    body->grounded = cy_box_drop(world, cy_box_at(feet, SMALL_BOX), 1) == 0;
    return actor;
}

void count_down_player(const Play* play) {
    play->player->immune_left -= play->player->immune_left > 0;
    play->player->reload_left -= play->player->reload_left > 0;
    play->session->star_left -= play->session->star_left > 0;
}

// The big box is also wider, so beside a wall or on a slope the player must give a little to fit.
static bool make_room_to_stand(const Play* play) {
    float give = (BIG_BOX.x - SMALL_BOX.x) / 2;
    const cy_vec2 shifts[] = {{0, 0}, {give, 0}, {-give, 0}};
    for (size_t i = 0; i < sizeof shifts / sizeof *shifts; i++) {
        cy_vec2 feet = cy_vec_add(*play->feet, shifts[i]);
        if (cy_box_fits(play->world, cy_box_at(feet, BIG_BOX))) {
            *play->feet = feet;
            return true;
        }
    }
    return false;
}

void fit_player(const Play* play) {
    bool wants_to_stand = play->session->form != FORM_SMALL && !play->player->crouching;
    bool stands = wants_to_stand && make_room_to_stand(play);
    play->player->cramped = wants_to_stand && !stands;
    play->body->size = stands ? BIG_BOX : SMALL_BOX;
}

static void steer(const Play* play, float move) {
    cy_world* world = play->world;
    bool was_skidding = play->runner->skidding;
    cy_runner_steer(world, play->area->player,
                    (cy_intent){.move = move,
                                .run = cy_held(world, 0, "run"),
                                .jump_pressed = cy_pressed(world, 0, "jump"),
                                .jump_held = cy_held(world, 0, "jump")});
    if (play->runner->jumped) {
        cy_play_sound(world, SOUND_JUMP);
    }
    if (play->runner->skidding && (!was_skidding || play->area->age % DUST_STEPS == 0)) {
        cy_play_burst(world, BURST_DUST, *play->feet, -play->runner->facing);
    }
}

void move_player(Play* play) {
    cy_body* body = play->body;
    float move = cy_axis(play->world, 0, "move");
    play->player->crouching = body->grounded && fabsf(move) < CROUCH_TILT && cy_held(play->world, 0, "down");
    fit_player(play);
    steer(play, play->player->crouching ? 0 : move);
    bool rising = body->velocity.y < 0;
    cy_body_move(play->world, play->area->player);
    if (rising && body->hit_y.side < 0) {
        strike_block(play, body->hit_y.column, body->hit_y.row);
    }
    if (body->grounded) {
        play->player->chain = 0;
    }
    play->falling = body->velocity.y > 0;
}

void bounce_player(const Play* play, float top) {
    cy_vec2 feet = {play->feet->x, cy_min(top, play->feet->y)};
    cy_rect way =
        cy_box_at(*play->feet, cy_vec(play->body->size.x, play->body->size.y + play->feet->y - feet.y));
    if (cy_box_fits(play->world, way)) {
        *play->feet = feet;
    }
    play->body->grounded = false;
    cy_runner_launch(play->world, play->area->player, REBOUND_SPEED);
}

static Pose choose_pose(const Play* play) {
    Player* player = play->player;
    bool walking = play->body->grounded && fabsf(play->body->velocity.x) > WALK_POSE_SPEED;
    player->stride = walking ? player->stride + 1 : 0;
    if (player->crouching || player->cramped) {
        return POSE_CROUCH;
    }
    if (!play->body->grounded) {
        return POSE_AIR;
    }
    if (!walking) {
        return POSE_STAND;
    }
    return player->stride * WALK_FRAME_RATE / STEP_RATE % 2 ? POSE_WALK_2 : POSE_WALK_1;
}

void pose_player(const Play* play) {
    Player* player = play->player;
    player->pose = choose_pose(play);
    if (play->session->star_left == 0) {
        player->trail_count = 0;
    } else if (play->area->age % TRAIL_STEPS == 0) {
        memmove(player->trail + 1, player->trail, sizeof player->trail - sizeof *player->trail);
        player->trail[0] = (PastPose){*play->feet, player->pose, play->runner->facing};
        player->trail_count += player->trail_count < TRAIL_LENGTH;
    }
}

void end_effects(const Play* play) {
    play->session->star_left = 0;
    play->player->immune_left = 0;
    play->player->trail_count = 0;
    cy_play_music(play->world, NULL);
}
