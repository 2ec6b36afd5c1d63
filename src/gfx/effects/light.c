// Darkness is a small map of the light, multiplied over the view. So any number of lights cost one pass.
#include "gfx/internal.h"

#define DEFAULT_FLICKER_RATE 9.0f

// Light changes so gradually that this is fine enough unsmoothed, which halves a software GPU's work.
static const cy_target fine_map = {640, 360, CY_FILTER_NEAREST};
static const cy_target coarse_map = {320, 180, CY_FILTER_NEAREST}; // for a low render scale

static const cy_shader light_shader = {
    .name = "light",
    .source = "vec4 shade(vec2 uv) {\n"
              "    return vec4(1.0 - smoothstep(params[0].x, 1.0, length(uv * 2.0 - 1.0)));\n"
              "}\n"};

static const cy_shader glow_shader = {.name = "glow",
                                      .source = "vec4 shade(vec2 uv) {\n"
                                                "    float near = max(1.0 - length(uv * 2.0 - 1.0), 0.0);\n"
                                                "    return vec4(near * near);\n"
                                                "}\n"};

bool cy_is_light_map(const cy_target* target) {
    return target == &fine_map || target == &coarse_map;
}

float cy_flicker(const cy_canvas* canvas, float depth, float rate, float seed) {
    if (canvas->setup.calm) {
        return 1 - depth / 2;
    }
    float phase = canvas->list.time * rate + seed;
    float wave = 0.6f * cy_sin(phase) + 0.4f * cy_sin(phase * 1.73f + seed * 2.3f);
    return 1 - depth * (0.5f - 0.5f * wave);
}

// Into the map, which is the current target.
static void draw_light(cy_canvas* canvas, const cy_light* light) {
    const cy_pixel_box* view = &canvas->view_box;
    cy_rect map = cy_canvas_bounds(canvas);
    cy_vec2 scale = {map.width / (float)(view->right - view->left),
                     map.height / (float)(view->bottom - view->top)};
    const cy_projection* camera = &canvas->projections[CY_SPACE_WORLD];
    cy_vec2 pixels = cy_turn(cy_vec_sub(light->position, camera->center), camera->axis);
    float width = 2 * light->radius * cy_vec_length(camera->axis);
    cy_material material = {.shader = &light_shader, .params = {cy_clamp(light->core, 0, 0.99f)}};
    cy_draw_sprite(canvas, &(cy_sprite_def){.position = {pixels.x * scale.x + map.width / 2,
                                                         pixels.y * scale.y + map.height / 2},
                                            .size = cy_vec_scale(scale, width),
                                            .tint = light->color,
                                            .material = &material});
}

void cy_draw_darkness(cy_canvas* canvas, const cy_darkness_def* def) {
    const cy_target* map = canvas->render_scale > 0.5f ? &fine_map : &coarse_map;
    cy_begin_target(canvas, map);
    cy_draw_shape(canvas, &(cy_shape_def){.rect = cy_canvas_bounds(canvas),
                                          .color = def->ambient | 0xff,
                                          .blend = CY_BLEND_OPAQUE});
    for (int index = 0; index < def->light_count; index++) {
        draw_light(canvas, &def->lights[index]);
    }
    cy_end_target(canvas);

    cy_space space = cy_use_space(canvas, CY_SPACE_FIXED);
    cy_rect bounds = cy_canvas_bounds(canvas);
    cy_draw_sprite(canvas, &(cy_sprite_def){.target = map,
                                            .position = {bounds.x, bounds.y},
                                            .size = {bounds.width, bounds.height},
                                            .anchor = {-0.5f, -0.5f},
                                            .fit = CY_FIT_STRETCH,
                                            .z = def->z,
                                            .blend = CY_BLEND_MULTIPLY});
    cy_use_space(canvas, space);
}

void cy_draw_glow(cy_canvas* canvas, const cy_glow_def* def) {
    static const cy_material glow = {.shader = &glow_shader};
    float strength =
        cy_flicker(canvas, def->flicker, def->rate > 0 ? def->rate : DEFAULT_FLICKER_RATE, def->position.x);
    cy_draw_sprite(canvas, &(cy_sprite_def){.position = def->position,
                                            .size = cy_vec_scale(def->size, strength),
                                            .tint = def->color,
                                            .fade = 1 - strength,
                                            .z = def->z,
                                            .blend = CY_BLEND_ADD,
                                            .material = &glow});
}
