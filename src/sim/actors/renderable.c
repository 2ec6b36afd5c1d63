// The renderable, the fence, and the character preset.
#include "sim/world/parts.h"

CY_COMPONENT(cy_renderable, .needs = {&cy_transform_type});

static float fence_in(float place, float start, float length, float size) {
    float half = cy_min(fabsf(size), length) / 2;
    return cy_clamp(place, start + half, start + length - half);
}

static void keep_inside(cy_world* world, cy_actor self, void* data) {
    cy_rect area = ((const cy_fence*)data)->area;
    if (!(area.width > 0 && area.height > 0)) {
        area = (cy_rect){0, 0, world->game.size.x, world->game.size.y};
    }
    const cy_renderable* look = cy_get(world, self, cy_renderable);
    cy_vec2 size = look ? look->size : cy_vec(0, 0);
    cy_transform* place = cy_get(world, self, cy_transform);
    place->position.x = fence_in(place->position.x, area.x, area.width, size.x * place->scale.x);
    place->position.y = fence_in(place->position.y, area.y, area.height, size.y * place->scale.y);
}

CY_COMPONENT(cy_fence, .phase = CY_PHASE_LATE, .needs = {&cy_transform_type}, .update = keep_inside);

static const cy_vec2 plain_size = {32, 32};
static const float plain_corner = 0.25f; // of the shorter side
static const cy_color plain_tint = CY_RGB(0xf4a259);
static const float default_speed = 200;

static cy_renderable look_of(const cy_character_def* def) {
    cy_renderable look = {.frame = def->frame, .size = def->size, .tint = def->tint};
    if (def->frame.sheet) {
        return look;
    }
    if (look.size.x == 0 && look.size.y == 0) {
        look.size = plain_size;
    }
    look.corner = cy_min(look.size.x, look.size.y) * plain_corner;
    look.tint = look.tint ? look.tint : plain_tint;
    return look;
}

cy_actor cy_spawn_character(cy_world* world, const cy_character_def* def) {
    def = def ? def : &(const cy_character_def){0};
    cy_renderable look = look_of(def);
    float side = cy_min(look.size.x, look.size.y);
    cy_actor actor = cy_spawn_at(world, def->position);
    if (actor && cy_component_add(world, actor, &cy_renderable_type, &look) &&
        cy_add(world, actor, cy_motion, .speed = def->speed != 0 ? def->speed : default_speed) &&
        cy_add(world, actor, cy_action_movement, .action = cy_note_name(world, def->action),
               .player = def->player) &&
        cy_add(world, actor, cy_collider, .radius = (side > 0 ? side : plain_size.x) / 2,
               .solid = def->solid) &&
        (!def->fenced || cy_component_add(world, actor, &cy_fence_type, &(cy_fence){0}))) {
        return actor;
    }
    cy_destroy(world, actor);
    return 0;
}
