// The fire flower, fireballs and the boss's shots.
#include "parts.h"

#define BALL_SIZE (0.7f * TILE)
#define FLOWER_SIZE (1.1f * TILE)

// A ball that flies to the right, in a quad 3 balls long and 2 high. Its halo is pure added light, while its
// body also covers, or it would vanish against the sky. The parameters are the rim's colour and brightness.
static const cy_shader ball_shader = {
    .name = "fireball",
    .source = "vec4 shade(vec2 uv) {\n"
              "    vec2 p = (uv - vec2(2.0 / 3.0, 0.5)) * vec2(6, 4);\n"
              "    float behind = max(-p.x, 0.0);\n"
              "    float lick = 0.13 * behind * sin(p.x * 3.2 + time * 34.0 * motion);\n"
              "    float reach = length(vec2(p.x + 0.6 * behind, (p.y + lick) * (1.0 + 0.45 * behind)));\n"
              "    float body = 1.0 - smoothstep(0.78, 0.95, reach);\n"
              "    vec3 color = mix(params[0].rgb, params[1].rgb, 1.0 - smoothstep(0.45, 0.75, reach));\n"
              "    color = mix(vec3(1), color, smoothstep(0.2, 0.55, length(p)));\n"
              "    float halo = max(1.0 - 0.5 * length(vec2(p.x + 0.5 * behind, p.y)), 0.0);\n"
              "    vec3 light = color * body + params[0].rgb * halo * halo * (1.0 - body) * 1.5;\n"
              "    return vec4(light * params[0].a, body * 0.9);\n"
              "}\n"};

// Flames for petals round a face, on a stem with two leaves, all outlined like the sheet's pictures.
static const cy_shader flower_shader = {
    .name = "fire flower",
    .source = "vec4 color = vec4(0);\n"
              "float edge;\n"
              "void fill(float depth, vec3 paint) {\n"
              "    color = mix(color, vec4(paint, 1), clamp(depth / edge + 0.5, 0.0, 1.0));\n"
              "}\n"
              "void solid(float depth, vec3 paint) {\n"
              "    fill(depth + 0.022, vec3(0.21, 0.13, 0.24));\n"
              "    fill(depth - 0.016, paint);\n"
              "}\n"
              "vec4 shade(vec2 uv) {\n"
              "    vec2 p = uv - vec2(0.5, 1);\n"
              "    edge = fwidth(uv.y);\n"
              "    p.x -= 0.05 * p.y * p.y * sin(time * 3.0);\n"
              "    solid(min(0.045 - abs(p.x), p.y + 0.5), vec3(0.18, 0.6, 0.29));\n"
              "    vec2 leaf = mat2(0.85, 0.53, -0.53, 0.85) * vec2(abs(p.x) - 0.19, p.y + 0.15);\n"
              "    solid(0.25 - length(vec2(leaf.x, abs(leaf.y) + 0.17)), vec3(0.38, 0.78, 0.24));\n"
              "    vec2 head = p + vec2(0, 0.61);\n"
              "    float reach = length(head);\n"
              "    float turn = atan(head.x, -head.y) * 4.0 + sin(time * 5.0) * reach * 1.5;\n"
              "    float petal = 1.0 - abs(sin(turn));\n"
              "    solid((0.26 + 0.11 * petal - reach) * 0.8, vec3(0.92, 0.24, 0.2));\n"
              "    fill(0.2 + 0.085 * petal - reach, vec3(1, 0.55, 0.15));\n"
              "    fill(0.17 - reach, vec3(1, 0.93, 0.6));\n"
              "    fill(0.027 - length(vec2(abs(head.x) - 0.06, head.y * 0.5)), vec3(0.21, 0.13, 0.24));\n"
              "    return color;\n"
              "}\n"};

static void draw_ball(cy_canvas* canvas, cy_vec2 middle, const cy_body* body, float size,
                      const cy_material* material) {
    cy_draw_sprite(canvas,
                   &(cy_sprite_def){.position = middle,
                                    .size = {3 * size, 2 * size},
                                    .anchor = {1.0f / 6, 0},
                                    .rotation = body ? cy_atan2(body->velocity.y, body->velocity.x) : 0,
                                    .z = Z_SHOTS,
                                    .material = material});
}

static void draw_flowers(cy_canvas* canvas, const cy_world* world, float fraction) {
    static const cy_material flower = {.shader = &flower_shader};
    for (cy_cursor each = cy_all(world, Item); cy_next(&each);) {
        const Item* item = each.data;
        if (item->kind == ITEM_FLOWER) {
            // While it rises it is as small as the block that hides it.
            float size = cy_approach(FLOWER_SIZE, 0.9f * TILE, (float)item->rise_left);
            cy_draw_sprite(canvas,
                           &(cy_sprite_def){.position = cy_transform_at(world, each.actor, fraction).position,
                                            .size = {size, size},
                                            .anchor = {0, 0.5f},
                                            .z = item->rise_left > 0 ? Z_RISING_FLOWER : Z_ITEMS,
                                            .material = &flower});
        }
    }
}

void draw_fire(cy_canvas* canvas, const cy_world* world, float fraction) {
    draw_flowers(canvas, world, fraction);

    cy_material orange = {.shader = &ball_shader, .params = {1, 0.36f, 0.08f, 1, 1, 0.8f, 0.2f}};
    float size = BALL_SIZE * cy_flicker(canvas, 0.3f, 40, 0);
    for (cy_cursor each = cy_all(world, Fireball); cy_next(&each);) {
        draw_ball(canvas, middle_at(world, each.actor, fraction), cy_get(world, each.actor, cy_body), size,
                  &orange);
    }

    float brightness = cy_flicker(canvas, 0.4f, 30, 0);
    cy_material green = {.shader = &ball_shader, .params = {0.3f, 0.9f, 0.25f, brightness, 0.7f, 1, 0.45f}};
    for (cy_cursor each = cy_all(world, BossShot); cy_next(&each);) {
        draw_ball(canvas, middle_at(world, each.actor, fraction), cy_get(world, each.actor, cy_body),
                  BALL_SIZE, &green);
    }
}
