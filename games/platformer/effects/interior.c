// The backdrops of the cave and the castle. Each is painted once, at the size of the view, so its shader can
// be as long as it likes. In both, `p` counts tiles from the top left.
#include "parts.h"

#define PAINTING_TOOLS \
    "float hash(vec2 p) {\n" \
    "    vec3 q = fract(p.xyx * 0.1031);\n" \
    "    q += dot(q, q.yzx + 33.33);\n" \
    "    return fract((q.x + q.y) * q.z);\n" \
    "}\n" \
    "float inside(float depth) {\n" \
    "    return clamp(depth * resolution.y / 14.0 + 0.5, 0.0, 1.0);\n" \
    "}\n"

// Ranks of dripstones, each nearer and darker than the last, before a blue haze.
static const cy_shader cave_shader = {
    .name = "cave",
    .source = PAINTING_TOOLS
    "float spikes(float x, float seed) {\n"
    "    float reach = 0.0;\n"
    "    for (float cell = floor(x) - 1.0; cell < floor(x) + 1.5; cell++) {\n"
    "        float middle = cell + 0.2 + 0.6 * hash(vec2(cell, seed));\n"
    "        float size = hash(vec2(seed, cell + 7.0));\n"
    "        float near = max(1.0 - length(vec2(x - middle, 0.04)) / (0.55 + 0.4 * size), 0.0);\n"
    "        reach = max(reach, (0.25 + size * size) * near * near);\n"
    "    }\n"
    "    return reach;\n"
    "}\n"
    "vec4 shade(vec2 uv) {\n"
    "    vec2 p = uv * vec2(24.9, 14);\n"
    "    vec3 color = mix(vec3(0.27, 0.36, 0.56), vec3(0.2, 0.2, 0.42), smoothstep(0.0, 5.0, abs(p.y - "
    "7.5)));\n"
    "    for (float rank = 0.0; rank < 3.0; rank++) {\n"
    "        float x = p.x / (1.5 + rank * 0.8) + rank * 5.3;\n"
    "        float above = 4.6 - rank * 1.3 + 3.6 * spikes(x, rank + 1.0) + 0.4 * sin(x * 1.3) - p.y;\n"
    "        float below = p.y - 10.2 - rank * 0.9 + 3.0 * spikes(x + 0.4, rank + 11.0) + 0.3 * sin(x * "
    "0.9);\n"
    "        float depth = max(above, below);\n"
    "        vec3 rock = mix(vec3(0.21, 0.25, 0.46), vec3(0.12, 0.11, 0.27), rank / 2.0);\n"
    "        color = mix(color, rock, clamp(depth / max(fwidth(depth), 1e-4) + 0.5, 0.0, 1.0));\n"
    "    }\n"
    "    vec2 cell = floor(p * 0.8);\n"
    "    vec2 glint = fract(p * 0.8) - 0.2 - 0.6 * vec2(hash(cell + 3.0), hash(cell + 9.0));\n"
    "    float spark = step(hash(cell), 0.2) * exp(-length(glint) * 26.0);\n"
    "    return vec4(color + spark * vec3(0.3, 0.9, 0.9), 1);\n"
    "}\n"};

// Courses of stone, with tall windows on the night.
static const cy_shader castle_shader = {
    .name = "castle",
    .source = PAINTING_TOOLS
    "vec3 masonry(vec2 p) {\n"
    "    vec2 place = vec2(p.x / 1.5 + 0.5 * floor(p.y / 0.7), p.y / 0.7);\n"
    "    vec2 past = (abs(fract(place) - 0.5) - 0.5) * vec2(1.5, 0.7) + 0.1;\n"
    "    float depth = 0.075 - length(max(past, 0.0));\n"
    "    vec3 stone = vec3(0.27, 0.21, 0.35) * (0.92 + 0.16 * hash(floor(place)));\n"
    "    return mix(vec3(0.22, 0.165, 0.29), stone, inside(depth));\n"
    "}\n"
    "vec3 night(vec2 p) {\n"
    "    vec3 color = mix(vec3(0.08, 0.08, 0.25), vec3(0.5, 0.25, 0.5), smoothstep(3.5, 9.5, p.y));\n"
    "    vec2 cell = floor(p * 2.0);\n"
    "    vec2 star = fract(p * 2.0) - 0.2 - 0.6 * vec2(hash(cell + 3.0), hash(cell + 9.0));\n"
    "    color += step(hash(cell), 0.3) * inside(0.03 - 0.5 * length(star)) * 0.7;\n"
    "    float moon = length(p - vec2(15.9, 4.7));\n"
    "    color += vec3(0.3, 0.3, 0.35) * exp(-moon * 1.2);\n"
    "    color = mix(color, vec3(1, 0.96, 0.85), inside(0.42 - moon));\n"
    "    float peaks = 7.6 + 0.9 * abs(fract(p.x * 0.31) - 0.5) + 0.5 * abs(fract(p.x * 0.83) - 0.5);\n"
    "    return mix(color, vec3(0.15, 0.1, 0.27), inside(p.y - peaks));\n"
    "}\n"
    "vec4 shade(vec2 uv) {\n"
    "    vec2 p = uv * vec2(24.9, 14);\n"
    "    float x = abs(mod(p.x, 6.225) - 3.1125);\n"
    "    float opening = min(1.9 - length(vec2(x + 0.9, min(p.y - 4.9, 0.0))), 8.6 - p.y);\n"
    "    vec3 color = masonry(p);\n"
    "    color = mix(color, vec3(0.19, 0.14, 0.26), inside(opening + 0.32));\n"
    "    color = mix(color, vec3(0.35, 0.28, 0.43), inside(opening + 0.26));\n"
    "    float bars = min(x, abs(mod(p.y - 4.3, 1.3) - 0.65)) - 0.025;\n"
    "    color = mix(color, mix(vec3(0.13, 0.1, 0.2), night(p), inside(min(bars, opening - 0.05))),\n"
    "                inside(opening));\n"
    "    float pillar = x - 2.62 + 0.14 * inside(abs(p.y - 7.0) - 4.3);\n"
    "    color *= 1.0 - 0.25 * smoothstep(-0.4, 0.0, pillar);\n"
    "    vec3 fluted = vec3(0.29, 0.23, 0.38) * (0.95 + 0.07 * sign(cos(x * 25.0)));\n"
    "    color = mix(color, fluted, inside(pillar));\n"
    "    return vec4(color * mix(0.7, 1.05, smoothstep(1.0, 9.0, p.y)), 1);\n"
    "}\n"};

static void paint_with(cy_canvas* canvas, const cy_shader* shader) {
    cy_draw_shape(canvas, &(cy_shape_def){.rect = cy_canvas_bounds(canvas),
                                          .blend = CY_BLEND_OPAQUE,
                                          .material = &(cy_material){.shader = shader}});
}

static void paint_cave(cy_canvas* canvas) {
    paint_with(canvas, &cave_shader);
}

static void paint_castle(cy_canvas* canvas) {
    paint_with(canvas, &castle_shader);
}

static const cy_target cave = {.filter = CY_FILTER_NEAREST, .paint = paint_cave};
static const cy_target castle = {.filter = CY_FILTER_NEAREST, .paint = paint_castle};

void draw_interior(cy_canvas* canvas, Theme theme) {
    cy_space space = cy_use_space(canvas, CY_SPACE_FIXED);
    cy_rect view = cy_canvas_bounds(canvas);
    cy_draw_sprite(canvas, &(cy_sprite_def){.target = theme == THEME_CAVE ? &cave : &castle,
                                            .position = {view.x, view.y},
                                            .size = {view.width, view.height},
                                            .anchor = {-0.5f, -0.5f},
                                            .fit = CY_FIT_STRETCH,
                                            .z = Z_BACKDROP,
                                            .blend = CY_BLEND_OPAQUE});
    cy_use_space(canvas, space);
}
