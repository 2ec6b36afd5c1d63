// The camera is part of the rules, because enemies wake as it nears them.
#include "play.h"

// In a level that is taller than the view.
#define EYE_HEIGHT (1.5f * TILE) // of the view's middle, above the feet
#define SLACK_ABOVE (5 * TILE)   // how far the player may rise before the view follows
#define SLACK_BELOW (1 * TILE)
#define CLIMB_SHARE 0.06f // of the way, in each step

void start_camera(const Play* play) {
    cy_camera* camera = cy_singleton(play->world, cy_camera);
    camera->bounds = (cy_rect){0, 0, (float)play->level->columns * TILE, level_height(play->level)};
    camera->target = play->area->player;
    camera->offset.x = play->area->look_ahead;
    if (is_tall(play->level)) {
        camera->position.y = play->level->start.y - EYE_HEIGHT;
        camera->offset.y = -EYE_HEIGHT;
    }
    cy_camera_cut(play->world);
}

// It looks ahead only while the player moves, so that turning on the spot does not swing the view.
void follow_player(const Play* play) {
    float pace = cy_clamp(play->body->velocity.x / WALK_SPEED, -1, 1);
    play->area->look_ahead = cy_approach(play->area->look_ahead, pace > 0 ? LOOK_AHEAD : -LOOK_AHEAD,
                                         fabsf(pace) * LOOK_AHEAD_SPEED * STEP_SECONDS);
    cy_singleton(play->world, cy_camera)->offset.x = play->area->look_ahead;
}

// A jump leaves the view where it is, unless it nears an edge. The view catches up once the player has
// landed.
void follow_height(const Play* play) {
    if (!is_tall(play->level) || !play->player) {
        return;
    }
    cy_camera* camera = cy_singleton(play->world, cy_camera);
    float height = camera->position.y, wanted = play->feet->y - EYE_HEIGHT;
    if (play->session->stage == STAGE_PLAY) {
        height = play->body->grounded ? cy_lerp(height, wanted, CLIMB_SHARE) : height;
        height = cy_clamp(height, wanted - SLACK_BELOW, wanted + SLACK_ABOVE);
    }
    camera->offset.y = height - play->feet->y;
}

void sweep_camera(const Play* play) {
    cy_camera* camera = cy_singleton(play->world, cy_camera);
    float there_and_back = (float)(play->area->age % (2 * TITLE_SWEEP_STEPS)) / TITLE_SWEEP_STEPS;
    float along = 1 - fabsf(1 - there_and_back);
    camera->position.x = cy_lerp(VIEW_WIDTH / 2, camera->bounds.width - VIEW_WIDTH / 2, along);
}

bool is_near_view(cy_rect view, cy_rect box) {
    return box.x < view.x + view.width + WAKE_MARGIN && box.x + box.width > view.x - WAKE_MARGIN &&
           box.y < view.y + view.height + WAKE_MARGIN && box.y + box.height > view.y - WAKE_MARGIN;
}
