// How a frame is put together: the world, straight to the window or through passes, and then the rest.
#include "gfx/internal.h"

void cy_add_pass(cy_canvas* canvas, const cy_material* material) {
    if (material) {
        (void)cy_array_push(canvas->def.allocator, &canvas->passes, *material);
    }
}

static bool schedule(cy_canvas* canvas, uint32_t layer) {
    return cy_array_push(canvas->list.allocator, &canvas->list.order, layer);
}

static cy_texture* scene_texture(cy_canvas* canvas, size_t turn) {
    const cy_pixel_box* view = &canvas->view_box;
    int width = (int)ceilf((float)(view->right - view->left) * canvas->render_scale);
    int height = (int)ceilf((float)(view->bottom - view->top) * canvas->render_scale);
    cy_texture** scene = &canvas->scenes[turn % 2];
    if (!*scene || (*scene)->width != width || (*scene)->height != height) {
        cy_texture_release(canvas, *scene);
        *scene = cy_texture_create_blank(canvas, width, height);
    }
    return *scene;
}

// Draws one texture over the whole of another, or over the view for NULL.
static bool add_copy(cy_canvas* canvas, cy_texture* from, cy_texture* to, const cy_material* material) {
    uint32_t index = cy_add_layer(canvas, to);
    if (index == 0) {
        return false;
    }
    cy_draw_layer* layer = &canvas->list.layers.items[index];
    if (!to) {
        layer->box = canvas->view_box;
    }
    cy_vec2 size = {(float)(layer->box.right - layer->box.left), (float)(layer->box.bottom - layer->box.top)};
    layer->projections[0].offset = cy_vec((float)layer->box.left, (float)layer->box.top);
    canvas->pen = (cy_pen){.layer = index};

    // Doubled pixels stay even, and a software GPU copies them in half the time that it takes to smooth them.
    bool doubled = !material && canvas->render_scale == 0.5f;
    cy_brush brush = {.texture = from, .nearest = doubled, .blend = CY_BLEND_OPAQUE, .material = material};
    cy_quad* quad = cy_add_quads(canvas, &brush, 1);
    if (!quad) {
        return false;
    }
    *quad = (cy_quad){.across = {size.x, 0},
                      .down = {0, size.y},
                      .source = {0, 0, (uint16_t)from->width, (uint16_t)from->height},
                      .color = CY_WHITE};
    return schedule(canvas, index);
}

static void send_world_to(cy_canvas* canvas, cy_texture* scene) {
    const cy_pixel_box* view = &canvas->view_box;
    cy_draw_layer* world = &canvas->list.layers.items[CY_LAYER_WORLD];
    world->target = scene;
    world->box = (cy_pixel_box){0, 0, scene->width, scene->height};
    world->origin = cy_vec((float)view->left, (float)view->top);
    world->zoom = cy_vec((float)scene->width / (float)(view->right - view->left),
                         (float)scene->height / (float)(view->bottom - view->top));
}

// At a lowered scale the passes run at that scale too, and one more copy enlarges the result.
static bool add_passes(cy_canvas* canvas) {
    size_t copies = canvas->passes.count + (canvas->render_scale < 1);
    cy_texture* from = copies > 0 ? scene_texture(canvas, 0) : NULL;
    if (!from) {
        return true;
    }
    send_world_to(canvas, from);
    for (size_t index = 0; index < copies; index++) {
        bool last = index + 1 == copies;
        cy_texture* to = last ? NULL : scene_texture(canvas, index + 1);
        const cy_material* material = index < canvas->passes.count ? &canvas->passes.items[index] : NULL;
        if ((!last && !to) || !add_copy(canvas, from, to, material)) {
            return false;
        }
        from = to;
    }
    return true;
}

bool cy_compose_frame(cy_canvas* canvas) {
    cy_draw_layer* layers = canvas->list.layers.items;
    const cy_pixel_box* view = &canvas->view_box;
    layers[CY_LAYER_BARS].cleared = view->left > 0 || view->top > 0 || view->right < canvas->list.width ||
                                    view->bottom < canvas->list.height;
    layers[CY_LAYER_BARS].clear_color = canvas->setup.bars;
    layers[CY_LAYER_WORLD].cleared = true;
    layers[CY_LAYER_WORLD].clear_color = canvas->setup.background;

    canvas->refused_targets = 0;
    cy_pen pen = canvas->pen;
    bool composed = schedule(canvas, CY_LAYER_BARS) && schedule(canvas, CY_LAYER_WORLD) &&
                    add_passes(canvas) && schedule(canvas, CY_LAYER_VIEW) &&
                    schedule(canvas, CY_LAYER_WINDOW);
    canvas->pen = pen;
    return composed;
}
