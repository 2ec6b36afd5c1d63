// The camera: following, bounds and shake.
//
// Most of its numbers are worked out from their last values, so one that is not finite would stay so for
// ever.
#include "sim/world/parts.h"

CY_SINGLETON(cy_camera);

static cy_camera first_camera(const cy_world* world) {
    return (cy_camera){.position = cy_vec_scale(world->game.size, 0.5f), .zoom = 1};
}

void cy_camera_reset(cy_world* world) {
    *world->camera = first_camera(world);
    world->camera_jumped = true;
}

static float finite_or(float value, float spare) {
    return isfinite(value) ? value : spare;
}

// Replaces each number that is not finite by that of `spare`. Bounds and lag are safe with any value.
static void mend(cy_camera* camera, cy_camera spare) {
    camera->position = cy_vec_is_finite(camera->position) ? camera->position : spare.position;
    camera->offset = cy_vec_is_finite(camera->offset) ? camera->offset : spare.offset;
    camera->zoom = finite_or(camera->zoom, spare.zoom);
    camera->rotation = finite_or(camera->rotation, spare.rotation);
    camera->shake = finite_or(camera->shake, spare.shake);
}

static cy_vec2 view_size(const cy_world* world, const cy_camera* camera) {
    float zoom = camera->zoom > 0 ? camera->zoom : 1;
    return cy_vec(world->game.size.x / zoom, world->game.size.y / zoom);
}

static float keep_inside(float middle, float size, float start, float length) {
    float inside =
        size >= length ? start + length / 2 : cy_clamp(middle, start + size / 2, start + length - size / 2);
    return finite_or(inside, middle);
}

// Closes `share` of the gap to the target, and keeps to the bounds. It waits for a target that is nowhere.
static void follow(cy_world* world, float share) {
    cy_camera* camera = world->camera;
    mend(camera, first_camera(world));
    const cy_transform* target = cy_get(world, camera->target, cy_transform);
    cy_vec2 goal = target ? cy_vec_add(target->position, camera->offset) : camera->position;
    if (target && cy_vec_is_finite(goal)) {
        cy_vec2 between = cy_vec_lerp(camera->position, goal, share);
        camera->position = share < 1 && cy_vec_is_finite(between) ? between : goal;
    }
    cy_rect bounds = camera->bounds;
    if (bounds.width > 0 && bounds.height > 0) {
        cy_vec2 size = view_size(world, camera);
        camera->position.x = keep_inside(camera->position.x, size.x, bounds.x, bounds.width);
        camera->position.y = keep_inside(camera->position.y, size.y, bounds.y, bounds.height);
    }
}

void cy_camera_run(cy_world* world) {
    cy_camera* camera = world->camera;
    float dt = world->fixed.dt;
    mend(camera, world->camera_before);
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
    cy_camera camera = cy_camera_at(world, 1);
    cy_vec2 size = view_size(world, &camera);
    return (cy_rect){camera.position.x - size.x / 2, camera.position.y - size.y / 2, size.x, size.y};
}

static cy_camera camera_between(const cy_world* world, float fraction) {
    cy_camera now = *world->camera;
    mend(&now, first_camera(world));
    if (world->camera_jumped || !(fraction < 1)) {
        return now;
    }
    const cy_camera* before = &world->camera_before;
    cy_camera camera = now;
    camera.position = cy_vec_lerp(before->position, now.position, fraction);
    camera.zoom = before->zoom > 0 && now.zoom > 0 ? cy_lerp(before->zoom, now.zoom, fraction) : now.zoom;
    camera.rotation = cy_angle_between(before->rotation, now.rotation, fraction);
    mend(&camera, now);
    return camera;
}

cy_camera cy_camera_at(const cy_world* world, float fraction) {
    cy_camera camera = camera_between(world, fraction);
    if (cy_is_smoothing(world)) {
        camera.position = cy_vec_add(camera.position, cy_camera_nudge(world, fraction));
    }
    return camera;
}
