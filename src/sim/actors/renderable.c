// The renderable, and the character preset.
#include "sim/world/parts.h"

CY_COMPONENT(cy_renderable, .needs = {&cy_transform_type});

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
               .solid = def->solid)) {
        return actor;
    }
    cy_destroy(world, actor);
    return 0;
}
