#include "sim/world/parts.h"

CY_SINGLETON(cy_camera);

void cy_camera_reset(cy_world* world) {
    *world->camera = (cy_camera){.position = cy_vec_scale(world->game.size, 0.5f), .zoom = 1};
    world->camera_jumped = true;
}

static cy_vec2 view_size(const cy_world* world) {
    float zoom = world->camera->zoom > 0 ? world->camera->zoom : 1;
    return cy_vec(world->game.size.x / zoom, world->game.size.y / zoom);
}

static float keep_inside(float middle, float size, float start, float length) {
    if (size >= length) {
        return start + length / 2;
    }
    return cy_clamp(middle, start + size / 2, start + length - size / 2);
}

// Closes `share` of the gap to the target, and keeps to the bounds.
static void follow(cy_world* world, float share) {
    cy_camera* camera = world->camera;
    if (cy_record_of(world, camera->target)) {
        const cy_transform* target = cy_pool_find(world->transforms, cy_slot_of(camera->target));
        cy_vec2 goal = target ? cy_vec_add(target->position, camera->offset) : camera->position;
        camera->position = share < 1 ? cy_vec_lerp(camera->position, goal, share) : goal;
    }
    cy_rect bounds = camera->bounds;
    if (bounds.width > 0 && bounds.height > 0) {
        cy_vec2 size = view_size(world);
        camera->position.x = keep_inside(camera->position.x, size.x, bounds.x, bounds.width);
        camera->position.y = keep_inside(camera->position.y, size.y, bounds.y, bounds.height);
    }
}

void cy_camera_run(cy_world* world) {
    cy_camera* camera = world->camera;
    float dt = world->fixed.dt;
    follow(world, camera->lag > 0 ? 1 - cy_exp(-dt / camera->lag) : 1);
    camera->shake = cy_max(camera->shake - camera->shake_decay * dt, 0);
}

void cy_camera_cut(cy_world* world) {
    follow(world, 1);
    world->camera_jumped = true;
}

void cy_camera_shake(cy_world* world, float distance, float seconds) {
    cy_camera* camera = world->camera;
    if (distance >= camera->shake && seconds > 0 && isfinite(distance / seconds)) {
        camera->shake = distance;
        camera->shake_decay = distance / seconds;
    }
}

cy_rect cy_camera_view(const cy_world* world) {
    cy_vec2 size = view_size(world);
    cy_vec2 middle = world->camera->position;
    return (cy_rect){middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y};
}

cy_camera cy_camera_at(const cy_world* world, float fraction) {
    cy_camera camera = *world->camera;
    if (!world->camera_jumped && fraction < 1) {
        const cy_camera* before = &world->camera_before;
        camera.position = cy_vec_lerp(before->position, camera.position, fraction);
        camera.zoom = cy_lerp(before->zoom, camera.zoom, fraction);
        camera.rotation = cy_angle_between(before->rotation, camera.rotation, fraction);
    }
    return camera;
}
