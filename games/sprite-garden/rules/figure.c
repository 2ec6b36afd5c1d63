// What everything that stands in the garden has in common.
#include "cast.h"

cy_actor spawn_standing(cy_world* world, cy_frame frame, cy_vec2 position) {
    cy_actor actor = cy_spawn(world);
    cy_add(world, actor, cy_transform, .position = position, .scale = {1 / ART_ZOOM, 1 / ART_ZOOM});
    cy_add(world, actor, cy_renderable, .frame = frame, .anchor = {0, 0.45f}, .z = Z_GROUND);
    return actor;
}

void face(cy_world* world, cy_actor actor, cy_vec2 direction) {
    if (direction.x != 0) {
        cy_get(world, actor, cy_renderable)->flip_x = direction.x < 0;
    }
}

bool is_hopping(const cy_world* world, cy_actor actor) {
    const cy_animation* animation = cy_get(world, actor, cy_animation);
    return animation->clip == cy_id_of("hop") && animation->state == CY_CLIP_PLAYING;
}
