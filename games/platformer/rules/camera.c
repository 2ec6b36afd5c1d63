// The camera is part of the rules, because enemies wake as it nears them.
#include "play.h"

void start_camera(const Play* play) {
    cy_camera* camera = cy_singleton(play->world, cy_camera);
    camera->bounds = (cy_rect){0, 0, (float)play->level->columns * TILE, AREA_HEIGHT};
    camera->target = play->area->player;
    camera->offset.x = play->area->look_ahead;
    cy_camera_cut(play->world);
}

// It looks ahead only while the player moves, so that turning on the spot does not swing the view.
void follow_player(const Play* play) {
    float pace = cy_clamp(play->body->velocity.x / WALK_SPEED, -1, 1);
    play->area->look_ahead = cy_approach(play->area->look_ahead, pace > 0 ? LOOK_AHEAD : -LOOK_AHEAD,
                                         fabsf(pace) * LOOK_AHEAD_SPEED * STEP_SECONDS);
    cy_singleton(play->world, cy_camera)->offset.x = play->area->look_ahead;
}

void sweep_camera(const Play* play) {
    cy_camera* camera = cy_singleton(play->world, cy_camera);
    float there_and_back = (float)(play->area->age % (2 * TITLE_SWEEP_STEPS)) / TITLE_SWEEP_STEPS;
    float along = 1 - fabsf(1 - there_and_back);
    camera->position.x = cy_lerp(VIEW_WIDTH / 2, camera->bounds.width - VIEW_WIDTH / 2, along);
}

bool is_near_view(cy_rect view, cy_rect box) {
    return box.x < view.x + view.width + WAKE_MARGIN && box.x + box.width > view.x - WAKE_MARGIN;
}
