// After a correction, things are drawn where they were, and glide to where they are.
#include "sim/world/parts.h"

#define GLIDE_SECONDS 0.07f // in which a nudge shrinks to a third
#define LEAST_SHARE 0.01f
#define FARTHEST 0.2f // of the view's width. What is farther has jumped, and is not seen on its way

static float share_at(const cy_world* world, float fraction) {
    return cy_lerp(world->smoothing.share_before, world->smoothing.share, cy_clamp(fraction, 0, 1));
}

void cy_nudge_transform(const cy_world* world, uint32_t slot, float fraction, cy_transform* transform) {
    const cy_nudge* nudge =
        slot < world->smoothing.nudges.count ? &world->smoothing.nudges.items[slot] : NULL;
    if (nudge && nudge->actor && nudge->actor == cy_actor_in_slot(world, slot)) {
        float share = share_at(world, fraction);
        transform->position = cy_vec_add(transform->position, cy_vec_scale(nudge->position, share));
        transform->rotation += nudge->rotation * share;
    }
}

cy_vec2 cy_camera_nudge(const cy_world* world, float fraction) {
    return cy_vec_scale(world->smoothing.camera, share_at(world, fraction));
}

void cy_smoothing_end(cy_world* world) {
    world->smoothing = (cy_smoothing){.nudges = world->smoothing.nudges};
    world->smoothing.nudges.count = 0;
}

// Until they are settled, the nudges hold places.
void cy_smoothing_mark(cy_world* world) {
    cy_smoothing* smoothing = &world->smoothing;
    size_t count = smoothing->nudges.count, slots = world->actors.count;
    if (!cy_array_reserve(world->allocator, &smoothing->nudges, slots + 1)) {
        cy_smoothing_end(world);
        return;
    }
    cy_nudge* nudges = smoothing->nudges.items;
    const cy_pool* pool = world->transforms;
    for (uint32_t slot = 0; slot < slots; slot++) {
        uint32_t index = cy_pool_index(pool, slot);
        cy_actor actor = index == CY_NO_INDEX ? 0 : world->actors.items[slot].handle;
        cy_nudge mark = {actor};
        if (actor) {
            const cy_transform* transform = cy_pool_item(pool, index);
            cy_nudge old = slot < count && nudges[slot].actor == actor ? nudges[slot] : mark;
            mark.position = cy_vec_add(transform->position, cy_vec_scale(old.position, smoothing->share));
            mark.rotation = transform->rotation + old.rotation * smoothing->share;
        }
        nudges[slot] = mark;
    }
    smoothing->nudges.count = slots;
    smoothing->camera =
        cy_vec_add(world->camera->position, cy_vec_scale(smoothing->camera, smoothing->share));
    smoothing->scene_serial = world->fixed.core.scene_serial;
    smoothing->share = smoothing->share_before = 0;
}

static bool is_near(cy_vec2 way, float farthest) {
    return cy_vec_dot(way, way) <= farthest * farthest;
}

void cy_smoothing_settle(cy_world* world, const cy_world* truth) {
    cy_smoothing* smoothing = &world->smoothing;
    float farthest = FARTHEST * world->game.size.x / (truth->camera->zoom > 0 ? truth->camera->zoom : 1);
    smoothing->camera = cy_vec_sub(smoothing->camera, truth->camera->position);
    smoothing->camera = is_near(smoothing->camera, farthest) ? smoothing->camera : cy_vec(0, 0);
    bool is_needed = smoothing->camera.x != 0 || smoothing->camera.y != 0;
    for (uint32_t slot = 0; slot < smoothing->nudges.count; slot++) {
        cy_nudge* nudge = &smoothing->nudges.items[slot];
        uint32_t index =
            cy_record_of(truth, nudge->actor) ? cy_pool_index(truth->transforms, slot) : CY_NO_INDEX;
        if (index != CY_NO_INDEX) {
            const cy_transform* transform = cy_pool_item(truth->transforms, index);
            nudge->position = cy_vec_sub(nudge->position, transform->position);
            nudge->rotation = cy_angle_between(0, nudge->rotation - transform->rotation, 1);
        }
        bool glides = index != CY_NO_INDEX &&
                      (nudge->position.x != 0 || nudge->position.y != 0 || nudge->rotation != 0) &&
                      is_near(nudge->position, farthest) && isfinite(nudge->rotation);
        nudge->actor = glides ? nudge->actor : 0;
        is_needed |= glides;
    }
    smoothing->share = smoothing->share_before = 1;
    if (!is_needed || smoothing->scene_serial != truth->fixed.core.scene_serial) {
        cy_smoothing_end(world);
    }
}

void cy_smoothing_fade(cy_world* world) {
    cy_smoothing* smoothing = &world->smoothing;
    smoothing->share_before = smoothing->share;
    smoothing->share *= cy_exp(-1 / (GLIDE_SECONDS * (float)world->game.step_rate));
    smoothing->camera = world->camera_jumped ? cy_vec(0, 0) : smoothing->camera;
    if (smoothing->share_before < LEAST_SHARE) {
        cy_smoothing_end(world);
    }
}
