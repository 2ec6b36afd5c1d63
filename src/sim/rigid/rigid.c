// The types of rigid bodies, and the calls that push them.
#include "sim/rigid/rigids.h"

static void start_rigid(cy_world* world, cy_actor self, void* data) {
    cy_rigid* rigid = data;
    rigid->density = rigid->density == 0 ? 1 : rigid->density;
    rigid->friction = rigid->friction == 0                  ? CY_USUAL_FRICTION
                      : rigid->friction == CY_TUNED_TO_ZERO ? 0
                                                            : rigid->friction;
    rigid->gravity_scale = rigid->gravity_scale == 0                  ? 1
                           : rigid->gravity_scale == CY_TUNED_TO_ZERO ? 0
                                                                      : rigid->gravity_scale;
    rigid->island = 0;
    cy_collider* collider = cy_get(world, self, cy_collider);
    if (collider) {
        collider->solid = true;
    }
}

static void enlist(cy_world* world, cy_actor self, void* data) {
    (void)self, (void)data;
    world->collision->move_rigids = cy_rigids_move;
    world->collision->free_rigids = cy_rigids_free;
}

static const cy_physics usual_physics = {
    .gravity = {0, 1000}, .substeps = 4, .sleep_speed = 2, .bounce_speed = 30, .parting_speed = 120};

CY_COMPONENT(cy_rigid, .needs = {&cy_transform_type}, .start = start_rigid);
CY_COMPONENT(cy_surface);
CY_SINGLETON(cy_physics, .initial = &usual_physics, .tunable = true);
CY_SINGLETON(cy_rigid_memory, .update = enlist);

cy_result cy_apply_impulse(cy_world* world, cy_actor actor, cy_vec2 impulse, cy_vec2 place) {
    cy_rigid* rigid = cy_get(world, actor, cy_rigid);
    if (!rigid) {
        return cy_refuse(world, cy_is_alive(world, actor) ? CY_COMPONENT_MISSING : CY_ACTOR_GONE,
                         "only an actor with a cy_rigid can be pushed");
    }
    float twist = cy_cross(cy_vec_sub(place, cy_position(world, actor)), impulse);
    if (!isfinite(twist + impulse.x + impulse.y)) {
        return cy_mistake(world, CY_INVALID_ARGUMENT, "an impulse, a force or its place is not finite");
    }
    rigid->impulse = cy_vec_add(rigid->impulse, impulse);
    rigid->twist += twist;
    return CY_OK;
}

cy_result cy_apply_force(cy_world* world, cy_actor actor, cy_vec2 force, cy_vec2 place) {
    return cy_apply_impulse(world, actor, cy_vec_scale(force, cy_dt(world)), place);
}
