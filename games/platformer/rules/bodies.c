// What everything that moves has in common.
#include "play.h"

// The rules move each body themselves, because the order in which things move and meet is part of them.
cy_actor spawn_body(cy_world* world, cy_vec2 feet, cy_vec2 size, cy_vec2 velocity) {
    cy_actor actor = cy_spawn_at(world, feet);
    if (!cy_add(world, actor, cy_body, .size = size, .velocity = velocity, .manual = true)) {
        cy_destroy(world, actor);
        return 0;
    }
    return actor;
}

cy_vec2* feet_of(cy_world* world, cy_actor actor) {
    cy_transform* transform = cy_get(world, actor, cy_transform);
    return transform ? &transform->position : NULL;
}

cy_rect box_of(const cy_world* world, cy_actor actor) {
    return cy_box_at(cy_get(world, actor, cy_transform)->position, cy_get(world, actor, cy_body)->size);
}

cy_rect player_box(const Play* play) {
    return cy_box_at(*play->feet, play->body->size);
}

cy_vec2 middle_of(cy_rect box) {
    return cy_vec(box.x + box.width / 2, box.y + box.height / 2);
}

cy_vec2 middle_of_cell(int column, int row) {
    return cy_vec(((float)column + 0.5f) * TILE, ((float)row + 0.5f) * TILE);
}

void pull_down(const cy_world* world, cy_body* body) {
    const cy_runner_tuning* tuning = cy_singleton(world, cy_runner_tuning);
    body->velocity.y = cy_min(body->velocity.y + tuning->gravity * STEP_SECONDS, tuning->max_fall_speed);
}

void fall_through(cy_world* world, cy_actor actor) {
    cy_body* body = cy_get(world, actor, cy_body);
    cy_vec2* feet = feet_of(world, actor);
    pull_down(world, body);
    body->grounded = false;
    *feet = cy_vec_add(*feet, cy_vec_scale(body->velocity, STEP_SECONDS));
}

bool walk(cy_world* world, cy_actor actor, int* facing, float speed) {
    cy_body* body = cy_get(world, actor, cy_body);
    body->velocity.x = (float)*facing * speed;
    pull_down(world, body);
    cy_body_move(world, actor);
    if (speed == 0 || body->hit_x.side != *facing) {
        return false;
    }
    *facing = -*facing;
    return true;
}

// Whether the row that a body stands on has a whole tile at `x`. It usually has, which saves a sweep.
static bool is_floor(const cy_world* world, cy_hit ground, float x) {
    Tile tile = (Tile)cy_tilemap_get(world, ground.actor, (int)floorf(x / TILE), ground.row);
    return collision_of(tile) == CY_TILE_SOLID || collision_of(tile) == CY_TILE_ONE_WAY;
}

bool is_at_ledge(const cy_world* world, cy_actor actor, int facing) {
    const cy_body* body = cy_get(world, actor, cy_body);
    cy_rect box = cy_box_at(cy_get(world, actor, cy_transform)->position, body->size);
    float x = facing > 0 ? box.x + box.width + LEDGE_PROBE : box.x - LEDGE_PROBE;
    if (body->grounded && is_floor(world, body->hit_y, x)) {
        return false;
    }
    // Going down the steepest slope, the box rests on its back corner and the ground ahead is a width lower.
    // The probe starts above the feet so that it finds a slope that rises, too.
    float above = 2 * LEDGE_PROBE;
    float reach = above + cy_min(box.width + 2 * LEDGE_PROBE, TILE - LEDGE_PROBE);
    return cy_box_drop(world, (cy_rect){x, box.y + box.height - above, 0, 0}, reach) >= reach;
}

bool is_in_pit_or_lava(const Play* play, cy_rect box) {
    if (box.y >= level_height(play->level) + PIT_DEPTH) {
        return true;
    }
    const Level* level = play->level;
    for (int i = 0; i < level->pool_count; i++) {
        cy_rect pool = level->pools[i];
        cy_rect deadly = {pool.x + LAVA_INSET, pool.y + LAVA_DEPTH, pool.width - 2 * LAVA_INSET,
                          pool.height - LAVA_DEPTH};
        if (cy_rect_overlaps(box, deadly)) {
            return true;
        }
    }
    return false;
}
