// Pools of lava, with their glow and embers.
#include "parts.h"

#define GLOW_COLOR 0xff8029cc
#define GLOW_HEIGHT (4 * TILE)
#define GLOW_WIDTHS 1.15f
#define GLOW_FLICKER 0.4f
#define GLOW_RATE 7.0f // radians a second

#define EMBER_COLOR CY_RGB(0xffb347)
#define EMBER_CELL (TILE / 7)
#define EMBER_SHARE 0.14f // of the cells
#define EMBER_SECONDS 2.4f
#define EMBER_RISE (3 * TILE)

// `p` counts tiles from the pool's top. The parameters are that top and the pool's depth, in tiles.
static const cy_shader lava_shader = {
    .name = "lava",
    .source =
        "float wave(float turns) {\n"
        "    float t = fract(turns) * 2.0 - 1.0;\n"
        "    return 4.0 * t * (abs(t) - 1.0);\n"
        "}\n"
        "vec4 shade(vec2 uv) {\n"
        "    vec2 p = position / 70.0 - vec2(0, params[0].x);\n"
        "    float swell = 0.6 * wave(p.x * 0.31 - time * 0.27) + 0.4 * wave(p.x * 0.74 + time * 0.41);\n"
        "    float depth = p.y - (0.13 + 0.06 * swell) * params[0].y;\n"
        "    vec2 q = vec2(p.x - time * 0.35, depth * 1.7);\n"
        "    q.x += 0.025 * motion * wave(p.y * 2.2 + time * 1.3);\n"
        "    q += 0.3 * vec2(wave(q.y * 0.43 + q.x * 0.17 + time * 0.1), wave(q.x * 0.37 - time * 0.07));\n"
        "    q += 0.12 * vec2(wave(q.y * 0.9 - time * 0.13), wave(q.x * 0.83 + q.y * 0.2));\n"
        "    float crust = wave(q.x * 0.36 + q.y * 0.11) + wave(q.y * 0.47 - q.x * 0.09);\n"
        "    float veins = 1.0 - smoothstep(0.0, 1.1, abs(crust));\n"
        "    float heat = 0.5 + 0.4 * veins - 0.45 * depth / params[0].y + 0.3 * max(1.0 - depth * 3.0, "
        "0.0);\n"
        "    heat *= 1.0 + 0.1 * motion * wave(time * 0.35);\n"
        "    vec3 color = mix(vec3(0.45, 0.04, 0.08), vec3(1, 0.36, 0.06), smoothstep(0.05, 0.6, heat));\n"
        "    color = mix(color, vec3(1, 0.85, 0.25), smoothstep(0.55, 1.0, heat));\n"
        "    color = mix(vec3(1, 0.96, 0.65), color, smoothstep(0.05, 0.1, depth));\n"
        "    return vec4(color, 1) * smoothstep(-0.015, 0.015, depth);\n"
        "}\n"};

static void draw_ember(cy_canvas* canvas, cy_rect pool, int cell) {
    uint32_t random = (uint32_t)cell * 0x9e3779b1u;
    double lives = cy_canvas_time(canvas) / EMBER_SECONDS + mulberry32(&random);
    random += (uint32_t)lives * 0x85ebca6bu;
    if (mulberry32(&random) > EMBER_SHARE) {
        return;
    }
    float age = (float)(lives - floor(lives));
    float sway = 0.2f * TILE * age * cy_sin(age * 7 + CY_TAU * mulberry32(&random));
    float rise = EMBER_RISE * age * (0.5f + 0.5f * mulberry32(&random));
    float size = TILE * (0.08f + 0.08f * mulberry32(&random)) * (1 - 0.6f * age);
    cy_draw_shape(
        canvas, &(cy_shape_def){.shape = CY_CIRCLE,
                                .position = {((float)cell + 0.5f) * EMBER_CELL + sway, pool.y + TILE - rise},
                                .size = {size, size},
                                .color = cy_color_alpha(EMBER_COLOR, cy_min(age * 8, 2 - 2 * age)),
                                .z = Z_GLOWS,
                                .blend = CY_BLEND_ADD});
}

void draw_lava(cy_canvas* canvas, cy_rect pool) {
    cy_material lava = {.shader = &lava_shader, .params = {pool.y / TILE, pool.height / TILE}};
    cy_draw_shape(canvas, &(cy_shape_def){.rect = pool, .sharp = true, .z = Z_LAVA, .material = &lava});

    float strength = cy_flicker(canvas, GLOW_FLICKER, GLOW_RATE, pool.x);
    cy_draw_glow(canvas, &(cy_glow_def){.position = {pool.x + pool.width / 2, pool.y},
                                        .size = {pool.width * GLOW_WIDTHS + 2 * TILE, GLOW_HEIGHT * strength},
                                        .color = cy_color_alpha(GLOW_COLOR, strength),
                                        .z = Z_GLOWS});

    cy_rect view = cy_canvas_bounds(canvas);
    int first = (int)(cy_max(pool.x, view.x - TILE) / EMBER_CELL) + 1;
    int end = (int)(cy_min(pool.x + pool.width, view.x + view.width + TILE) / EMBER_CELL) - 1;
    for (int cell = first; cell < end; cell++) {
        draw_ember(canvas, pool, cell);
    }
}
