// Where things go: the view in the window, the spaces, clips and the order of a z.
#include "gfx/internal.h"

// Clips are cut to this, far outside any surface, so that they fit an int.
#define FAR_PIXELS 1e6f

static const cy_projection plain_pixels = {.axis = {1, 0}};

cy_vec2 cy_project(const cy_projection* projection, cy_vec2 point) {
    return cy_vec_add(cy_turn(cy_vec_sub(point, projection->center), projection->axis), projection->offset);
}

cy_projection cy_inverse_projection(const cy_projection* projection) {
    float square = cy_vec_dot(projection->axis, projection->axis);
    cy_vec2 axis = {projection->axis.x / square, -projection->axis.y / square};
    return (cy_projection){projection->offset, axis, projection->center};
}

cy_rect cy_projected_bounds(const cy_projection* projection, cy_rect rect) {
    cy_vec2 middle = cy_project(projection, cy_vec(rect.x + rect.width / 2, rect.y + rect.height / 2));
    cy_vec2 axis = {fabsf(projection->axis.x), fabsf(projection->axis.y)};
    cy_vec2 size = {rect.width * axis.x + rect.height * axis.y, rect.width * axis.y + rect.height * axis.x};
    return (cy_rect){middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y};
}

static int whole(float pixels) {
    return (int)floorf(cy_clamp(pixels, -FAR_PIXELS, FAR_PIXELS) + 0.5f);
}

cy_rect cy_rect_of_box(cy_pixel_box box) {
    return (cy_rect){(float)box.left, (float)box.top, (float)(box.right - box.left),
                     (float)(box.bottom - box.top)};
}

cy_pixel_box cy_box_of_rect(cy_rect rect) {
    return (cy_pixel_box){whole(rect.x), whole(rect.y), whole(rect.x + rect.width),
                          whole(rect.y + rect.height)};
}

static const cy_projection* projection_of(const cy_canvas* canvas, cy_space space) {
    bool in_target = canvas->pen.layer >= CY_FIRST_TARGET_LAYER;
    return in_target || (unsigned)space > CY_SPACE_WINDOW ? &plain_pixels : &canvas->projections[space];
}

// Fits the view into its area and returns the pixels to a unit.
static float fit_view(cy_canvas* canvas) {
    const cy_frame_setup* setup = &canvas->setup;
    cy_rect area = cy_projected_bounds(&canvas->projections[CY_SPACE_WINDOW], setup->area);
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
    float scale = canvas->view_scale = fit_view(canvas);
    cy_rect view = cy_rect_of_box(canvas->view_box);
    projections[CY_SPACE_VIEW] = (cy_projection){cy_vec_scale(setup->view_size, 0.5f),
                                                 {scale, 0},
                                                 {view.x + view.width / 2, view.y + view.height / 2}};

    // This can fail only when the canvas is made, which checks for it.
    if (!cy_array_reserve(canvas->list.allocator, &canvas->list.layers, CY_FIRST_TARGET_LAYER)) {
        return;
    }
    for (int layer = 0; layer < CY_FIRST_TARGET_LAYER; layer++) {
        cy_add_layer(canvas, NULL);
    }
    cy_draw_layer* layers = canvas->list.layers.items;
    layers[CY_LAYER_VIEW].projections[0] = projections[CY_SPACE_VIEW];
    layers[CY_LAYER_WINDOW].projections[0] = projections[CY_SPACE_WINDOW];
    canvas->pen = (cy_pen){0};
    cy_begin_viewports(canvas);
}

cy_space cy_use_space(cy_canvas* canvas, cy_space space) {
    static const uint32_t layers[] = {CY_LAYER_WORLD, CY_LAYER_WORLD, CY_LAYER_VIEW, CY_LAYER_WINDOW};
    cy_pen* pen = &canvas->pen;
    cy_space before = pen->space;
    canvas->streak.limit = 0;
    pen->space = (unsigned)space <= CY_SPACE_WINDOW ? space : CY_SPACE_WORLD;
    if (pen->layer < CY_FIRST_TARGET_LAYER) {
        pen->layer = layers[pen->space] + (pen->space <= CY_SPACE_FIXED ? (uint32_t)canvas->port : 0);
    }
    cy_projection inverse = cy_inverse_projection(projection_of(canvas, pen->space));
    cy_rect pixels = cy_rect_of_box(canvas->list.layers.items[pen->layer].box);
    pen->bounds =
        cy_projected_bounds(&inverse, cy_is_in_viewport(canvas) ? canvas->ports[canvas->port].reach : pixels);
    return before;
}

cy_rect cy_canvas_bounds(const cy_canvas* canvas) {
    if (canvas->pen.layer != CY_LAYER_VIEW) {
        return canvas->pen.bounds;
    }
    cy_projection inverse = cy_inverse_projection(&canvas->projections[CY_SPACE_VIEW]);
    return cy_projected_bounds(&inverse, cy_rect_of_box(canvas->view_box));
}

float cy_canvas_scale(const cy_canvas* canvas) {
    float scale = cy_vec_length(projection_of(canvas, canvas->pen.space)->axis);
    return cy_is_in_pixel_art(canvas) ? scale / canvas->view_scale : scale;
}

cy_vec2 cy_canvas_convert(const cy_canvas* canvas, cy_vec2 point, cy_space from, cy_space to) {
    cy_projection inverse = cy_inverse_projection(projection_of(canvas, to));
    return cy_project(&inverse, cy_project(projection_of(canvas, from), point));
}

cy_rect cy_canvas_view_rect(const cy_canvas* canvas) {
    cy_projection inverse = cy_inverse_projection(&canvas->projections[CY_SPACE_WINDOW]);
    return cy_projected_bounds(&inverse, cy_rect_of_box(canvas->view_box));
}

void cy_push_clip(cy_canvas* canvas, cy_rect rect) {
    cy_draw_list* list = &canvas->list;
    canvas->streak.limit = 0;
    cy_rect pixels = cy_projected_bounds(projection_of(canvas, canvas->pen.space), rect);
    cy_pixel_box box = cy_box_of_rect(pixels);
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
    while (index < canvas->sorted_by_y.count && canvas->sorted_by_y.items[index].z != z) {
        index++;
    }
    return index;
}

static void set_order(cy_canvas* canvas, cy_sorted_z order, bool sorted) {
    canvas->streak.limit = 0;
    size_t index = find_sorted(canvas, order.z);
    if (index < canvas->sorted_by_y.count) {
        canvas->sorted_by_y.items[index] = canvas->sorted_by_y.items[--canvas->sorted_by_y.count];
    }
    if (sorted) {
        (void)cy_array_push(canvas->def.allocator, &canvas->sorted_by_y, order);
    }
}

void cy_sort_by_y(cy_canvas* canvas, int z, bool sorted) {
    set_order(canvas, (cy_sorted_z){z, false}, sorted);
}

void cy_sort_by_feet(cy_canvas* canvas, int z, bool sorted) {
    set_order(canvas, (cy_sorted_z){z, true}, sorted);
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
    if (canvas->refused_targets > 0 || (canvas->is_port_refused && pen->space <= CY_SPACE_FIXED)) {
        return NULL;
    }
    cy_style style = {.texture = brush->texture,
                      .clip = pen->clip,
                      .layer = pen->layer,
                      .kind = (uint8_t)brush->kind,
                      .blend = (uint8_t)brush->blend,
                      .nearest = brush->nearest,
                      .fixed = pen->space == CY_SPACE_FIXED,
                      .is_mesh = brush->is_mesh};
    if (brush->material && !add_material(canvas, brush, &style)) {
        return NULL;
    }
    if (brush->kind == CY_QUAD_GLYPH) {
        style.uniforms = cy_list_uniforms(&canvas->list, &(cy_uniforms){.tiling = {brush->field_range}});
    }
    size_t order = find_sorted(canvas, brush->z);
    bool sorted = cy_is_in_viewport(canvas) && order < canvas->sorted_by_y.count;
    float y = !sorted ? 0 : canvas->sorted_by_y.items[order].by_feet ? brush->feet : brush->y;
    cy_quad* quads = cy_list_add(&canvas->list, &style, brush->z, y, count);
    if (quads && brush->texture && !sorted && style.uniforms == 0) {
        size_t room = canvas->list.quads.capacity;
        canvas->streak =
            (cy_streak){brush->texture, brush->z,       brush->blend,
                        style.kind,     brush->nearest, room < CY_MAX_QUADS ? room : CY_MAX_QUADS};
    }
    return quads;
}
