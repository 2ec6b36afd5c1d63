// The flag at the end of an area: hoisting it, sliding down and walking off.
#include "play.h"

CY_COMPONENT(Flag, .needs = {&cy_transform_type});

#define STEP_OFF_AGE (HOIST_STEPS + SLIDE_STEPS)

cy_actor spawn_flag(cy_world* world, cy_vec2 foot) {
    cy_actor actor = cy_spawn_at(world, foot);
    cy_add(world, actor, Flag, .height = cy_clamp(foot.y - TILE, TILE, POLE_HEIGHT));
    return actor;
}

// In a tall level, other floors may pass above and below the flag.
bool is_at_flag(const cy_world* world, cy_vec2 feet) {
    const cy_transform* flag = cy_get(world, cy_singleton(world, Area)->flag, cy_transform);
    if (!flag || fabsf(feet.x - flag->position.x) > TILE / 2) {
        return false;
    }
    float above = flag->position.y - feet.y;
    return !is_tall(current_level(world)) ||
           (above > -TILE && above <= POLE_HEIGHT &&
            cy_box_drop(world, (cy_rect){flag->position.x, feet.y - 1, 0, 0}, above) >= above);
}

void try_flag(const Play* play) {
    if (!is_at_flag(play->world, *play->feet)) {
        return;
    }
    const cy_vec2* foot = feet_of(play->world, play->area->flag);
    end_effects(play);
    set_stage(play, STAGE_CLEAR);
    play->session->bonus = pay_time_bonus(play);
    play->player->anchor = *play->feet;
    play->player->pose = POSE_CLING_1;
    play->player->crouching = false;
    play->runner->facing = play->feet->x < foot->x ? 1 : -1;
    play->body->velocity = cy_vec(0, 0);
    cy_play_sound(play->world, SOUND_CLEAR);
}

static void cling(const Play* play, int age) {
    Flag* flag = cy_get(play->world, play->area->flag, Flag);
    if (!flag) {
        return; // a reload has taken it away
    }
    flag->raised = cy_ease(CY_EASE_SMOOTH, (float)age / HOIST_STEPS);
    cy_vec2 anchor = play->player->anchor;
    float above_foot = cy_max(feet_of(play->world, play->area->flag)->y - anchor.y, 0);
    float slide = cy_box_drop(play->world, cy_box_at(anchor, play->body->size), above_foot);
    play->feet->y = anchor.y + slide * cy_ease(CY_EASE_SMOOTH, (float)(age - HOIST_STEPS) / SLIDE_STEPS);
    play->player->pose = age * CLING_FRAME_RATE / STEP_RATE % 2 ? POSE_CLING_2 : POSE_CLING_1;
}

static void walk_off(const Play* play, int age) {
    if (age == STEP_OFF_AGE + 1) {
        float gravity = cy_singleton(play->world, cy_runner_tuning)->gravity;
        play->body->velocity.y = -gravity * STEP_OFF_SECONDS / 2;
    }
    int facing = 1;
    play->runner->facing = facing;
    walk(play->world, play->area->player, &facing, WALK_OFF_SPEED);
    pose_player(play);
}

void run_clear(const Play* play) {
    Session* session = play->session;
    int age = session->stage_age;
    if (age <= STEP_OFF_AGE) {
        cling(play, age);
        return;
    }
    walk_off(play, age);
    if (age < STEP_OFF_AGE + WALK_OFF_STEPS) {
        return;
    }
    if (is_last_area(play->world)) {
        win(play, session->bonus);
        return;
    }
    set_stage(play, STAGE_READY);
    session->after_flag = true;
    session->clock = CLOCK_STEPS;
    go_on_to(play, AREA_CASTLE);
}
