#include "parts.h"

#define IRIS_RADIUS (1.35f * VIEW_HEIGHT)

cy_vec2 middle_at(const cy_world* world, cy_actor actor, float fraction) {
    cy_vec2 feet = cy_transform_at(world, actor, fraction).position;
    const cy_body* body = cy_get(world, actor, cy_body);
    return body ? cy_vec(feet.x, feet.y - body->size.y / 2) : feet;
}

float mulberry32(uint32_t* state) {
    *state += 0x6d2b79f5u;
    uint32_t bits = (*state ^ *state >> 15) * (*state | 1);
    bits ^= bits + (bits ^ bits >> 7) * (bits | 61);
    return (float)((bits ^ bits >> 14) >> 8) / (1 << 24);
}

void draw_effects(cy_canvas* canvas, const cy_world* world, float fraction) {
    const Level* level = current_level(world);
    if (level->theme == THEME_GRASSLAND) {
        draw_countryside(canvas, level);
    } else {
        draw_interior(canvas, level->theme);
        draw_lighting(canvas, world, fraction);
    }
    for (int pool = 0; pool < level->pool_count; pool++) {
        draw_lava(canvas, level->pools[pool]);
    }
    draw_fire(canvas, world, fraction);
    cy_draw_wipe(canvas, &(cy_wipe_def){.amount = 1 - iris_opening(world, fraction), .radius = IRIS_RADIUS});
}
