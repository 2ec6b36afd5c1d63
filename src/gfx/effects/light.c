// Darkness is a small map of the light, multiplied over the view. So any number of lights cost one pass.
#include "gfx/internal.h"

#define DEFAULT_FLICKER_RATE 9.0f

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
    cy_rect reach = canvas->ports[canvas->port].reach;
    cy_rect map = cy_canvas_bounds(canvas);
    cy_vec2 scale = {map.width / reach.width, map.height / reach.height};
    const cy_projection* camera = &canvas->projections[CY_SPACE_WORLD];
    cy_vec2 pixels = cy_vec_sub(cy_project(camera, light->position), cy_vec(reach.x, reach.y));
    float width = 2 * light->radius * cy_vec_length(camera->axis);
    cy_material material = {.shader = &light_shader, .params = {cy_clamp(light->core, 0, 0.99f)}};
    cy_draw_sprite(canvas, &(cy_sprite_def){.position = {pixels.x * scale.x, pixels.y * scale.y},
                                            .size = cy_vec_scale(scale, width),
                                            .tint = light->color,
                                            .material = &material});
}

// Light changes so gradually that this is fine enough unsmoothed, which halves a software GPU's work.
static const cy_target* light_map(cy_canvas* canvas) {
    cy_port* port = &canvas->ports[canvas->port];
    cy_pixel_box size = canvas->setup.pixel_art       ? cy_port_pixels(canvas, port)
                        : canvas->render_scale > 0.5f ? (cy_pixel_box){0, 0, 640, 360}
                                                      : (cy_pixel_box){0, 0, 320, 180};
    port->light_map = (cy_target){size.right, size.bottom, CY_FILTER_NEAREST};
    return &port->light_map;
}

void cy_draw_darkness(cy_canvas* canvas, const cy_darkness_def* def) {
    if (cy_pixel_box_is_empty(canvas->ports[canvas->port].box)) {
        return;
    }
    const cy_target* map = light_map(canvas);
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
