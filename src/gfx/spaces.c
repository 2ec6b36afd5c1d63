// Where things go: the view in the window, the camera, the spaces, clips and the order of a z.
#include <coyote/transform.h>

#include "gfx/internal.h"

// Clips are cut to this, far outside any surface, so that they fit an int.
#define FAR_PIXELS 1e6f

static const cy_projection plain_pixels = {.axis = {1, 0}};

static cy_vec2 project(const cy_projection* projection, cy_vec2 point) {
    return cy_vec_add(cy_turn(cy_vec_sub(point, projection->center), projection->axis), projection->offset);
}

static cy_projection inverse_of(const cy_projection* projection) {
    float square = cy_vec_dot(projection->axis, projection->axis);
    cy_vec2 axis = {projection->axis.x / square, -projection->axis.y / square};
    return (cy_projection){projection->offset, axis, projection->center};
}

static cy_rect projected_bounds(const cy_projection* projection, cy_rect rect) {
    cy_vec2 middle = project(projection, cy_vec(rect.x + rect.width / 2, rect.y + rect.height / 2));
    cy_vec2 axis = {fabsf(projection->axis.x), fabsf(projection->axis.y)};
    cy_vec2 size = {rect.width * axis.x + rect.height * axis.y, rect.width * axis.y + rect.height * axis.x};
    return (cy_rect){middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y};
}

static int whole(float pixels) {
    return (int)floorf(cy_clamp(pixels, -FAR_PIXELS, FAR_PIXELS) + 0.5f);
}

static cy_rect rect_of(cy_pixel_box box) {
    return (cy_rect){(float)box.left, (float)box.top, (float)(box.right - box.left),
                     (float)(box.bottom - box.top)};
}

static const cy_projection* projection_of(const cy_canvas* canvas, cy_space space) {
    bool in_target = canvas->pen.layer >= CY_FIRST_TARGET_LAYER;
    return in_target || (unsigned)space > CY_SPACE_WINDOW ? &plain_pixels : &canvas->projections[space];
}

// Fits the view into its area and returns the pixels to a unit.
static float fit_view(cy_canvas* canvas) {
    const cy_frame_setup* setup = &canvas->setup;
    cy_rect area = projected_bounds(&canvas->projections[CY_SPACE_WINDOW], setup->area);
    float scale = cy_min(area.width / setup->view_size.x, area.height / setup->view_size.y);
    // The margin forgives the rounding of points to pixels and back.
    float whole_scale = floorf(scale * 1.00001f);
    if (setup->whole_pixels && whole_scale >= 1) {
        scale = whole_scale;
    }
    int width = whole(cy_max(setup->view_size.x * scale, 1));
    int height = whole(cy_max(setup->view_size.y * scale, 1));
    int left = whole(area.x) + (whole(area.width) - width) / 2;
    int top = whole(area.y) + (whole(area.height) - height) / 2;
    canvas->view_box = (cy_pixel_box){left, top, left + width, top + height};
    return scale;
}

// Two sines that share no period on each axis, so that the shaking never looks like a loop.
static cy_vec2 shake_direction(float seconds) {
    return cy_vec(0.6f * cy_sin(seconds * 83) + 0.4f * cy_sin(seconds * 131 + 1),
                  0.6f * cy_sin(seconds * 97 + 2) + 0.4f * cy_sin(seconds * 149 + 3));
}

static cy_projection camera_projection(const cy_canvas* canvas) {
    const cy_frame_setup* setup = &canvas->setup;
    cy_projection projection = canvas->projections[CY_SPACE_VIEW];
    if (!setup->world) {
        return projection;
    }
    cy_camera camera = cy_camera_at(setup->world, setup->fraction);
    projection.center = camera.position;
    if (camera.shake > 0 && !setup->calm) {
        cy_vec2 shake = cy_vec_scale(shake_direction(canvas->list.time), camera.shake);
        projection.center = cy_vec_add(projection.center, shake);
    }
    float scale = projection.axis.x * (camera.zoom > 0 ? camera.zoom : 1);
    projection.axis = cy_vec_scale(cy_axis_at(-camera.rotation), scale);
    return projection;
}

uint32_t cy_add_layer(cy_canvas* canvas, cy_texture* target) {
    cy_draw_list* list = &canvas->list;
    cy_draw_layer layer = {
        .target = target,
        .box = {0, 0, target ? target->width : list->width, target ? target->height : list->height},
        .projections = {plain_pixels, plain_pixels},
        .zoom = {1, 1}};
    return cy_array_push(list->allocator, &list->layers, layer) ? (uint32_t)list->layers.count - 1 : 0;
}

void cy_begin_spaces(cy_canvas* canvas) {
    const cy_frame_setup* setup = &canvas->setup;
    cy_projection* projections = canvas->projections;
    projections[CY_SPACE_WINDOW] = (cy_projection){.axis = {setup->pixel_ratio, 0}};
    float scale = fit_view(canvas);
    cy_rect view = rect_of(canvas->view_box);
    projections[CY_SPACE_VIEW] = (cy_projection){cy_vec_scale(setup->view_size, 0.5f),
                                                 {scale, 0},
                                                 {view.x + view.width / 2, view.y + view.height / 2}};
    projections[CY_SPACE_FIXED] = projections[CY_SPACE_VIEW];
    projections[CY_SPACE_WORLD] = camera_projection(canvas);

    // This can fail only when the canvas is made, which checks for it.
    if (!cy_array_reserve(canvas->list.allocator, &canvas->list.layers, CY_FIRST_TARGET_LAYER)) {
        return;
    }
    for (int layer = 0; layer < CY_FIRST_TARGET_LAYER; layer++) {
        cy_add_layer(canvas, NULL);
    }
    cy_draw_layer* layers = canvas->list.layers.items;
    layers[CY_LAYER_WORLD].box = canvas->view_box;
    layers[CY_LAYER_WORLD].projections[0] = projections[CY_SPACE_WORLD];
    layers[CY_LAYER_WORLD].projections[1] = projections[CY_SPACE_FIXED];
    layers[CY_LAYER_VIEW].projections[0] = projections[CY_SPACE_VIEW];
    layers[CY_LAYER_WINDOW].projections[0] = projections[CY_SPACE_WINDOW];
    canvas->pen = (cy_pen){0};
    cy_use_space(canvas, CY_SPACE_WORLD);
}

cy_space cy_use_space(cy_canvas* canvas, cy_space space) {
    static const uint32_t layers[] = {CY_LAYER_WORLD, CY_LAYER_WORLD, CY_LAYER_VIEW, CY_LAYER_WINDOW};
    cy_pen* pen = &canvas->pen;
    cy_space before = pen->space;
    canvas->streak.limit = 0;
    pen->space = (unsigned)space <= CY_SPACE_WINDOW ? space : CY_SPACE_WORLD;
    if (pen->layer < CY_FIRST_TARGET_LAYER) {
        pen->layer = layers[pen->space];
    }
    cy_projection inverse = inverse_of(projection_of(canvas, pen->space));
    pen->bounds = projected_bounds(&inverse, rect_of(canvas->list.layers.items[pen->layer].box));
    return before;
}

cy_rect cy_canvas_bounds(const cy_canvas* canvas) {
    if (canvas->pen.layer != CY_LAYER_VIEW) {
        return canvas->pen.bounds;
    }
    cy_projection inverse = inverse_of(&canvas->projections[CY_SPACE_VIEW]);
    return projected_bounds(&inverse, rect_of(canvas->view_box));
}

float cy_canvas_scale(const cy_canvas* canvas) {
    return cy_vec_length(projection_of(canvas, canvas->pen.space)->axis);
}

cy_vec2 cy_canvas_convert(const cy_canvas* canvas, cy_vec2 point, cy_space from, cy_space to) {
    cy_projection inverse = inverse_of(projection_of(canvas, to));
    return project(&inverse, project(projection_of(canvas, from), point));
}

cy_rect cy_canvas_view_rect(const cy_canvas* canvas) {
    cy_projection inverse = inverse_of(&canvas->projections[CY_SPACE_WINDOW]);
    return projected_bounds(&inverse, rect_of(canvas->view_box));
}

void cy_push_clip(cy_canvas* canvas, cy_rect rect) {
    cy_draw_list* list = &canvas->list;
    canvas->streak.limit = 0;
    cy_rect pixels = projected_bounds(projection_of(canvas, canvas->pen.space), rect);
    cy_pixel_box box = {whole(pixels.x), whole(pixels.y), whole(pixels.x + pixels.width),
                        whole(pixels.y + pixels.height)};
    if (canvas->pen.clip) {
        box = cy_pixel_box_common(box, list->clips.items[canvas->pen.clip - 1]);
    }
    if (canvas->refused_clips > 0 || !cy_array_push(list->allocator, &list->clips, box) ||
        !cy_array_push(list->allocator, &canvas->clip_stack, canvas->pen.clip)) {
        canvas->refused_clips++;
        return;
    }
    canvas->pen.clip = (uint32_t)list->clips.count;
}

void cy_pop_clip(cy_canvas* canvas) {
    canvas->streak.limit = 0;
    if (canvas->refused_clips > 0) {
        canvas->refused_clips--;
    } else if (canvas->clip_stack.count > 0) {
        canvas->pen.clip = canvas->clip_stack.items[--canvas->clip_stack.count];
    }
}

// The place of a z among those sorted by y, or their count.
static size_t find_sorted(const cy_canvas* canvas, int z) {
    size_t index = 0;
    while (index < canvas->sorted_by_y.count && canvas->sorted_by_y.items[index] != z) {
        index++;
    }
    return index;
}

void cy_sort_by_y(cy_canvas* canvas, int z, bool sorted) {
    canvas->streak.limit = 0;
    size_t index = find_sorted(canvas, z);
    bool listed = index < canvas->sorted_by_y.count;
    if (sorted && !listed) {
        (void)cy_array_push(canvas->def.allocator, &canvas->sorted_by_y, z);
    } else if (listed && !sorted) {
        canvas->sorted_by_y.items[index] = canvas->sorted_by_y.items[--canvas->sorted_by_y.count];
    }
}

static bool add_material(cy_canvas* canvas, const cy_brush* brush, cy_style* style) {
    const cy_material* material = brush->material;
    const cy_rect* stored = &brush->stored;
    cy_uniforms uniforms = {.tiling = {material->repeat.x != 0 ? material->repeat.x : 1,
                                       material->repeat.y != 0 ? material->repeat.y : 1,
                                       material->scroll.x - floorf(material->scroll.x),
                                       material->scroll.y - floorf(material->scroll.y)},
                            .stored = {stored->x, stored->y, stored->width, stored->height}};
    for (size_t index = 0; index < CY_COUNT(uniforms.params); index++) {
        uniforms.params[index] = material->params[index];
    }
    bool tiled = material->repeat.x != 0 || material->repeat.y != 0 || material->scroll.x != 0 ||
                 material->scroll.y != 0;
    if (style->kind == CY_QUAD_IMAGE || style->kind == CY_QUAD_TRIMMED) {
        style->kind = tiled ? CY_QUAD_TILED : CY_QUAD_IMAGE;
    }
    style->shader = material->shader ? cy_shader_find(canvas, material->shader) : NULL;
    style->uniforms = cy_list_uniforms(&canvas->list, &uniforms);
    return style->uniforms != 0;
}

cy_quad* cy_add_quads(cy_canvas* canvas, const cy_brush* brush, size_t count) {
    const cy_pen* pen = &canvas->pen;
    canvas->streak.limit = 0;
    if (canvas->refused_targets > 0) {
        return NULL;
    }
    cy_style style = {.texture = brush->texture,
                      .clip = pen->clip,
                      .layer = pen->layer,
                      .kind = (uint8_t)brush->kind,
                      .blend = (uint8_t)brush->blend,
                      .nearest = brush->nearest,
                      .fixed = pen->space == CY_SPACE_FIXED};
    if (brush->material && !add_material(canvas, brush, &style)) {
        return NULL;
    }
    if (brush->kind == CY_QUAD_GLYPH) {
        style.uniforms = cy_list_uniforms(&canvas->list, &(cy_uniforms){.tiling = {brush->field_range}});
    }
    bool sorted = pen->layer == CY_LAYER_WORLD && find_sorted(canvas, brush->z) < canvas->sorted_by_y.count;
    cy_quad* quads = cy_list_add(&canvas->list, &style, brush->z, sorted ? brush->y : 0, count);
    if (quads && brush->texture && !sorted && style.uniforms == 0) {
        size_t room = canvas->list.quads.capacity;
        canvas->streak =
            (cy_streak){brush->texture, brush->z,       brush->blend,
                        style.kind,     brush->nearest, room < CY_MAX_QUADS ? room : CY_MAX_QUADS};
    }
    return quads;
}
