// The engine draws each unit's plain shape. This adds its light, facets, exhaust and trail.
#include "view.h"

#define HOT_CORE 0xffffffd0u
#define PIP_PITCH 7.0f // between the marks of an enemy's hit points

static void draw_glow(cy_canvas* canvas, cy_vec2 position, cy_vec2 size, cy_color color, float strength) {
    cy_draw_glow(canvas, &(cy_glow_def){.position = position,
                                        .size = size,
                                        .color = cy_color_alpha(color, strength),
                                        .z = Z_GLOW});
}

// A tail that fades out behind something that flies along `heading`.
static void draw_tail(cy_canvas* canvas, cy_vec2 from, cy_vec2 heading, cy_vec2 size, cy_color color) {
    cy_draw_shape(canvas, &(cy_shape_def){.shape = CY_TRIANGLE,
                                          .position = from,
                                          .size = size,
                                          .anchor = {0, 0.5f},
                                          .rotation = cy_atan2(-heading.x, heading.y),
                                          .color = cy_color_alpha(color, 0),
                                          .bottom = color,
                                          .z = Z_TRAILS,
                                          .blend = CY_BLEND_ADD});
}

static void draw_exhaust(cy_canvas* canvas, const prism* ship, float thrust) {
    cy_vec2 heading = cy_vec_rotate(cy_vec(0, -1), ship->rotation);
    cy_vec2 stern = cy_vec_sub(ship->position, cy_vec_scale(heading, ship->size.y / 2));
    float length = thrust * cy_flicker(canvas, 0.3f, 40, ship->size.x);
    draw_tail(canvas, stern, heading, cy_vec(0.55f * ship->size.x, length),
              cy_color_alpha(ship->color, 0.9f * ship->opacity));
    draw_tail(canvas, stern, heading, cy_vec(0.22f * ship->size.x, 0.6f * length),
              cy_color_alpha(HOT_CORE, ship->opacity));
}

static void draw_ship(cy_canvas* canvas, const prism* ship, float thrust) {
    draw_glow(canvas, ship->position, cy_vec_scale(ship->size, 3), ship->color, 0.55f * ship->opacity);
    draw_exhaust(canvas, ship, thrust);
    draw_facets(canvas, ship);
}

static void draw_player(cy_canvas* canvas, const cy_world* world, cy_actor player, const prism* ship) {
    cy_vec2 direction = cy_get(world, player, cy_motion)->direction;
    draw_ship(canvas, ship, 30 + 14 * cy_vec_length(direction));
    // A dash leaves images of the ship behind it.
    for (int i = 1; i <= 3 && cy_vec_length(direction) > 1.05f; i++) {
        cy_draw_shape(canvas, &(cy_shape_def){.shape = CY_TRIANGLE,
                                              .position = cy_vec_sub(ship->position,
                                                                     cy_vec_scale(direction, 5 * (float)i)),
                                              .size = ship->size,
                                              .color = cy_color_alpha(ship->color, 0.36f / (float)i),
                                              .z = Z_TRAILS,
                                              .blend = CY_BLEND_ADD});
    }
    float shield = seconds_of(cy_singleton(world, Raid)->immunity);
    if (shield > 0) {
        cy_draw_shape(canvas, &(cy_shape_def){.shape = CY_CIRCLE,
                                              .position = {ship->position.x, ship->position.y + 3},
                                              .size = {56, 56},
                                              .color = cy_color_alpha(ACCENT_COLOR, shield),
                                              .stroke = 1.5f,
                                              .z = ship->z});
    }
}

static void draw_enemy(cy_canvas* canvas, const Unit* unit, const prism* ship) {
    draw_ship(canvas, ship, 14 + 0.25f * unit_stats[unit->kind].speed);
    int whole = unit_stats[unit->kind].hp;
    for (int i = 0; i < whole && unit->hp < whole; i++) {
        cy_vec2 offset = {PIP_PITCH * ((float)i - (float)(whole - 1) / 2), -ship->size.y / 2 - 8};
        cy_draw_shape(canvas, &(cy_shape_def){.position = cy_vec_add(ship->position, offset),
                                              .size = {PIP_PITCH - 2, 2.5f},
                                              .color = cy_color_alpha(TEXT_COLOR, i < unit->hp ? 1 : 0.25f),
                                              .z = ship->z});
    }
}

static void draw_shot(cy_canvas* canvas, const cy_world* world, cy_actor actor, const prism* shot) {
    const cy_motion* motion = cy_get(world, actor, cy_motion);
    float flown = motion->speed * seconds_of(cy_get(world, actor, Unit)->age);
    draw_glow(canvas, shot->position, cy_vec_add(shot->size, cy_vec(30, 30)), shot->color, 0.6f);
    draw_tail(canvas, shot->position, motion->direction, cy_vec(shot->size.x, cy_min(flown, 40)),
              cy_color_alpha(shot->color, 0.7f));
    cy_draw_shape(canvas, &(cy_shape_def){.shape = CY_CIRCLE,
                                          .position = shot->position,
                                          .size = cy_vec_scale(shot->size, 0.5f),
                                          .color = HOT_CORE,
                                          .z = shot->z});
}

void draw_units(cy_canvas* canvas, const cy_world* world, float fraction) {
    for (cy_cursor each = cy_all(world, Unit); cy_next(&each);) {
        const Unit* unit = each.data;
        const cy_renderable* look = cy_get(world, each.actor, cy_renderable);
        cy_transform place = cy_transform_at(world, each.actor, fraction);
        prism body = {place.position, look->size, place.rotation, look->tint, 1 - look->fade, look->z};
        if (unit->kind == PLAYER) {
            draw_player(canvas, world, each.actor, &body);
        } else if (unit->kind == PLAYER_SHOT || unit->kind == ENEMY_SHOT) {
            draw_shot(canvas, world, each.actor, &body);
        } else {
            draw_enemy(canvas, unit, &body);
        }
    }
}
