// Warping: down a pipe, through black, and up into the next area.
#include "play.h"

// The stage's age at each turn.
#define BLACK_AGE (SINK_STEPS + HALF_IRIS_STEPS)
#define RISE_AGE (BLACK_AGE + HALF_IRIS_STEPS)
#define ARRIVAL_AGE (RISE_AGE + RISE_STEPS)

static void face_front(const Play* play, cy_vec2 mouth) {
    Player* player = play->player;
    player->pose = POSE_FRONT;
    player->in_pipe = true;
    player->crouching = false;
    player->trail_count = 0;
    player->immune_left = 0;
    player->anchor = mouth;
    play->body->velocity = cy_vec(0, 0);
}

// `depth` is from 0, standing on the mouth, to 1, out of sight.
static cy_vec2 place_in_pipe(const Play* play, float depth) {
    float full = play->session->form == FORM_SMALL ? SMALL_PIPE_DEPTH : BIG_PIPE_DEPTH;
    return cy_vec_add(play->player->anchor, cy_vec(0, full * cy_ease(CY_EASE_SMOOTH, depth)));
}

void try_pipe(const Play* play) {
    if (!play->body->grounded || play->area->pipe_lock > 0 || !cy_held(play->world, 0, "down")) {
        return;
    }
    const Level* level = play->level;
    for (int i = 0; i < level->pipe_count; i++) {
        cy_rect box = level->pipes[i].box;
        if (level->pipes[i].leads_on &&
            cy_rect_contains((cy_rect){box.x, box.y - 1, box.width, 2}, *play->feet)) {
            set_stage(play, STAGE_WARP);
            face_front(play, cy_vec(middle_of(box).x, box.y));
            // The camera stays where it is, rather than jumping to the middle of the pipe with the player.
            play->area->look_ahead += play->feet->x - play->player->anchor.x;
            *play->feet = play->player->anchor;
            cy_play_sound(play->world, SOUND_PIPE);
            return;
        }
    }
}

void arrive_by_pipe(const Play* play) {
    if (play->level->starts_on_pipe) {
        face_front(play, *play->feet);
        cy_teleport(play->world, play->area->player, place_in_pipe(play, 1));
    }
}

static void rise(const Play* play, int age) {
    Player* player = play->player;
    if (player->in_pipe) {
        *play->feet = place_in_pipe(play, (float)(ARRIVAL_AGE - age) / RISE_STEPS);
    }
    if (player->in_pipe && age == RISE_AGE) {
        cy_play_sound(play->world, SOUND_PIPE);
    }
    if (age >= ARRIVAL_AGE) {
        player->in_pipe = false;
        player->pose = POSE_STAND;
        play->area->pipe_lock = PIPE_LOCK_STEPS;
        set_stage(play, STAGE_PLAY);
    }
}

void run_warp(const Play* play) {
    int age = play->session->stage_age;
    if (age <= SINK_STEPS) {
        *play->feet = place_in_pipe(play, (float)age / SINK_STEPS);
    }
    if (age == SINK_STEPS && is_last_area(play->world)) {
        win(play, -1);
    } else if (age == BLACK_AGE) {
        go_on_to(play, play->session->area == AREA_GRASSLAND ? AREA_CAVE : AREA_CASTLE);
    } else if (age >= RISE_AGE) {
        rise(play, age);
    }
}

float iris_opening(const cy_world* world, float fraction) {
    const Session* session = cy_singleton(world, Session);
    if (session->stage != STAGE_WARP) {
        return 1;
    }
    // The areas swap at the end of a step, so all of that step is black.
    float from_black = (float)(session->stage_age - BLACK_AGE) + fraction;
    float steps = from_black < 0 ? -from_black : cy_max(from_black - 1, 0);
    return cy_min(steps / HALF_IRIS_STEPS, 1);
}
