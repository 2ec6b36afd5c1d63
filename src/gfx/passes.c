// How a frame is put together: the viewports, straight to the window or through passes, and then the rest.
#include "gfx/internal.h"

void cy_add_pass(cy_canvas* canvas, const cy_material* material) {
    if (material) {
        (void)cy_array_push(canvas->def.allocator, &canvas->passes, *material);
    }
}

static bool schedule(cy_canvas* canvas, uint32_t layer) {
    return cy_array_push(canvas->list.allocator, &canvas->list.order, layer);
}

static cy_texture* fit_texture(cy_canvas* canvas, cy_texture** texture, int width, int height) {
    if (!*texture || (*texture)->width != width || (*texture)->height != height) {
        cy_texture_release(canvas, *texture);
        *texture = cy_texture_create_blank(canvas, width, height);
    }
    return *texture;
}

static cy_texture* scene_texture(cy_canvas* canvas, size_t turn) {
    cy_rect view = cy_rect_of_box(canvas->view_box);
    return fit_texture(canvas, &canvas->scenes[turn % 2], (int)ceilf(view.width * canvas->render_scale),
                       (int)ceilf(view.height * canvas->render_scale));
}

// Sends a layer that was laid out for the window into a texture, which stands for that part of it.
static void send_to(cy_draw_layer* layer, cy_texture* texture, cy_rect part) {
    if (texture) {
        layer->target = texture;
        layer->origin = cy_vec(part.x, part.y);
        layer->zoom = cy_vec((float)texture->width / part.width, (float)texture->height / part.height);
        cy_rect box = cy_rect_of_box(layer->box);
        layer->box =
            cy_box_of_rect((cy_rect){(box.x - part.x) * layer->zoom.x, (box.y - part.y) * layer->zoom.y,
                                     box.width * layer->zoom.x, box.height * layer->zoom.y});
    }
}

// Schedules a new layer that draws a texture over a rectangle, within `box`. NULL when there is no memory.
static cy_draw_layer* add_copy(cy_canvas* canvas, cy_brush brush, cy_rect rect, cy_pixel_box box) {
    uint32_t index = cy_add_layer(canvas, NULL);
    canvas->pen = (cy_pen){.layer = index};
    brush.blend = CY_BLEND_OPAQUE;
    cy_quad* quad = index ? cy_add_quads(canvas, &brush, 1) : NULL;
    if (!quad || !schedule(canvas, index)) {
        return NULL;
    }
    *quad = (cy_quad){.across = {rect.width, 0},
                      .down = {0, rect.height},
                      .source = {0, 0, (uint16_t)brush.texture->width, (uint16_t)brush.texture->height},
                      .color = CY_WHITE};
    cy_draw_layer* layer = &canvas->list.layers.items[index];
    layer->box = box;
    layer->projections[0].offset = cy_vec(rect.x, rect.y);
    return layer;
}

static bool add_viewport(cy_canvas* canvas, int number, cy_texture* scene) {
    cy_port* port = &canvas->ports[number];
    cy_draw_layer* layer = &canvas->list.layers.items[CY_LAYER_WORLD + number];
    if (cy_pixel_box_is_empty(port->box)) {
        return true;
    }
    layer->cleared = true;
    layer->clear_color = port->background;
    if (!schedule(canvas, CY_LAYER_WORLD + (uint32_t)number)) {
        return false;
    }
    cy_pixel_box small = cy_port_pixels(canvas, port);
    if (canvas->setup.pixel_art && fit_texture(canvas, &port->picture, small.right, small.bottom)) {
        send_to(layer, port->picture, port->reach);
        layer->box = small;
        layer =
            add_copy(canvas, (cy_brush){.texture = port->picture, .nearest = true}, port->reach, port->box);
    }
    if (layer) {
        send_to(layer, scene, cy_rect_of_box(canvas->view_box));
    }
    return layer != NULL;
}

// Draws one texture over the whole of another, or over the view for NULL.
static bool add_pass(cy_canvas* canvas, cy_texture* from, cy_texture* to, const cy_material* material) {
    cy_pixel_box box = to ? (cy_pixel_box){0, 0, to->width, to->height} : canvas->view_box;
    // Doubled pixels stay even, and a software GPU copies them in half the time that it takes to smooth them.
    bool doubled = !material && canvas->render_scale == 0.5f;
    cy_draw_layer* layer =
        add_copy(canvas, (cy_brush){.texture = from, .nearest = doubled, .material = material},
                 cy_rect_of_box(box), box);
    if (layer) {
        layer->target = to;
    }
    return layer != NULL;
}

// Where the first viewport leaves some of the view, the border shows.
static bool add_ground(cy_canvas* canvas, cy_texture* scene) {
    cy_draw_layer* ground = &canvas->list.layers.items[CY_LAYER_GROUND];
    cy_pixel_box first = canvas->ports[0].box, view = canvas->view_box;
    ground->box = view;
    ground->cleared = first.left > view.left || first.top > view.top || first.right < view.right ||
                      first.bottom < view.bottom;
    ground->clear_color = canvas->setup.bars;
    send_to(ground, scene, cy_rect_of_box(view));
    return !ground->cleared || schedule(canvas, CY_LAYER_GROUND);
}

// At a lowered scale the passes run at that scale too, and one more copy enlarges the result.
static bool add_world(cy_canvas* canvas) {
    size_t copies = canvas->passes.count + (canvas->render_scale < 1);
    cy_texture* from = copies > 0 ? scene_texture(canvas, 0) : NULL;
    bool is_whole = add_ground(canvas, from);
    for (int number = 0; number < canvas->port_count && is_whole; number++) {
        is_whole = add_viewport(canvas, number, from);
    }
    for (size_t index = 0; from && index < copies && is_whole; index++) {
        bool last = index + 1 == copies;
        cy_texture* to = last ? NULL : scene_texture(canvas, index + 1);
        is_whole =
            (last || to) &&
            add_pass(canvas, from, to, index < canvas->passes.count ? &canvas->passes.items[index] : NULL);
        from = to;
    }
    return is_whole;
}

bool cy_compose_frame(cy_canvas* canvas) {
    cy_draw_layer* bars = &canvas->list.layers.items[CY_LAYER_BARS];
    const cy_pixel_box* view = &canvas->view_box;
    bars->cleared = view->left > 0 || view->top > 0 || view->right < canvas->list.width ||
                    view->bottom < canvas->list.height;
    bars->clear_color = canvas->setup.bars;
    canvas->refused_targets = 0;
    cy_pen pen = canvas->pen;
    bool composed = schedule(canvas, CY_LAYER_BARS) && add_world(canvas) && schedule(canvas, CY_LAYER_VIEW) &&
                    schedule(canvas, CY_LAYER_WINDOW);
    canvas->pen = pen;
    return composed;
}
