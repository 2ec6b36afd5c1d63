// The cameras of a frame. The first is the world's own, unless the game's `viewports` hook replaces it.
//
// In pixel art each has a small picture whose pixels are the world's whole units, so that all things in it
// keep to one grid. The camera's fraction of a unit only moves the enlarged picture.
#include "gfx/internal.h"

#define FARTHEST_UNIT 1e9f
#define LONGEST_GLIDE 0.5 // seconds; after a longer gap between frames, a camera cuts

// Two sines that share no period on each axis, so that the shaking never looks like a loop.
static cy_vec2 shake_direction(float seconds) {
    return cy_vec(0.6f * cy_sin(seconds * 83) + 0.4f * cy_sin(seconds * 131 + 1),
                  0.6f * cy_sin(seconds * 97 + 2) + 0.4f * cy_sin(seconds * 149 + 3));
}

// As the back ends take a picture to a whole pixel.
static float nearest_pixel(float pixels) {
    return floorf(pixels + 0.49f);
}

// A camera that keeps exactly to its target takes the same whole pixels, or the target would tremble.
static float in_step_with(float middle, float locked, float target, float zoom) {
    bool is_locked = fabsf(middle - locked) * zoom < 1.0f / 64;
    return is_locked ? middle + (nearest_pixel(target * zoom) / zoom - target) : middle;
}

static void lay_pixel_grid(const cy_canvas* canvas, cy_port* port, const cy_camera* camera) {
    cy_projection* world = &port->projections[0];
    float scale = canvas->view_scale, zoom = camera->zoom > 0 ? camera->zoom : 1;
    if (camera->rotation == 0 && fabsf(world->center.x) + fabsf(world->center.y) < FARTHEST_UNIT) {
        cy_vec2 whole = {floorf(world->center.x * zoom) / zoom, floorf(world->center.y * zoom) / zoom};
        cy_vec2 offset =
            cy_vec_add(world->offset, cy_vec_scale(cy_vec_sub(whole, world->center), scale * zoom));
        world->center = whole;
        world->offset = cy_vec(floorf(offset.x + 0.5f), floorf(offset.y + 0.5f));
    }
    cy_rect box = cy_rect_of_box(port->box);
    port->reach.x = world->offset.x - ceilf((world->offset.x - box.x) / scale) * scale;
    port->reach.y = world->offset.y - ceilf((world->offset.y - box.y) / scale) * scale;
    port->reach.width = (ceilf(box.width / scale) + 1) * scale;
    port->reach.height = (ceilf(box.height / scale) + 1) * scale;
}

static void aim(cy_canvas* canvas, int number, const cy_viewport* viewport) {
    const cy_frame_setup* setup = &canvas->setup;
    const cy_camera* camera = &viewport->camera;
    cy_port* port = &canvas->ports[number];
    cy_rect pixels = cy_projected_bounds(&canvas->projections[CY_SPACE_VIEW], viewport->rect);
    cy_pixel_box whole = cy_box_of_rect(pixels);
    port->box = cy_pixel_box_common(whole, canvas->view_box);
    port->reach = cy_rect_of_box(port->box);
    port->size = cy_vec(viewport->rect.width, viewport->rect.height);
    port->middle = camera->position;
    port->background = viewport->background ? viewport->background : setup->background;
    port->ignores_pointer = viewport->ignores_pointer;
    cy_vec2 offset = {(float)(whole.left + whole.right) / 2, (float)(whole.top + whole.bottom) / 2};
    port->projections[1] = (cy_projection){cy_vec_scale(port->size, 0.5f), {canvas->view_scale, 0}, offset};

    float zoom = camera->zoom > 0 ? camera->zoom : 1;
    cy_vec2 center = camera->position;
    if (setup->pixel_art && setup->world && cy_get(setup->world, camera->target, cy_transform)) {
        cy_vec2 target = cy_transform_at(setup->world, camera->target, setup->fraction).position;
        center.x =
            in_step_with(center.x, target.x + camera->offset.x, target.x, camera->lag > 0 ? NAN : zoom);
        center.y =
            in_step_with(center.y, target.y + camera->offset.y, target.y, camera->lag > 0 ? NAN : zoom);
    }
    if (camera->shake > 0 && !setup->calm) {
        center = cy_vec_add(center, cy_vec_scale(shake_direction(canvas->list.time), camera->shake));
    }
    port->projections[0] = (cy_projection){
        center, cy_vec_scale(cy_axis_at(-camera->rotation), canvas->view_scale * zoom), offset};
    if (setup->pixel_art) {
        lay_pixel_grid(canvas, port, camera);
    }
    cy_draw_layer* layer = &canvas->list.layers.items[CY_LAYER_WORLD + number];
    layer->box = port->box;
    layer->projections[0] = port->projections[0];
    layer->projections[1] = port->projections[1];
}

static void look_through(cy_canvas* canvas, int number) {
    canvas->port = number;
    canvas->projections[CY_SPACE_WORLD] = canvas->ports[number].projections[0];
    canvas->projections[CY_SPACE_FIXED] = canvas->ports[number].projections[1];
    cy_use_space(canvas, canvas->pen.space);
}

static cy_rect whole_view(const cy_canvas* canvas) {
    return (cy_rect){0, 0, canvas->setup.view_size.x, canvas->setup.view_size.y};
}

void cy_begin_viewports(cy_canvas* canvas) {
    const cy_frame_setup* setup = &canvas->setup;
    cy_viewport own = {whole_view(canvas), {.position = cy_vec_scale(setup->view_size, 0.5f)}};
    own.camera = setup->world ? cy_camera_at(setup->world, setup->fraction) : own.camera;
    canvas->port_count = 1;
    canvas->is_port_open = canvas->is_port_refused = false;
    aim(canvas, 0, &own);
    look_through(canvas, 0);
}

static float keep_inside(float middle, float size, float start, float length) {
    return size >= length ? start + length / 2
                          : cy_clamp(middle, start + size / 2, start + length - size / 2);
}

// Where a camera is in this frame. It glides toward its bounds too, so a new level slides into view.
static cy_vec2 follow(cy_canvas* canvas, cy_port* port, const cy_viewport* viewport) {
    const cy_camera* camera = &viewport->camera;
    const cy_world* world = canvas->setup.world;
    cy_vec2 goal = camera->position;
    if (world && cy_get(world, camera->target, cy_transform)) {
        goal = cy_vec_add(cy_transform_at(world, camera->target, canvas->setup.fraction).position,
                          camera->offset);
    }
    cy_vec2 size = cy_vec_scale(cy_vec(viewport->rect.width, viewport->rect.height),
                                camera->zoom > 0 ? 1 / camera->zoom : 1);
    if (camera->bounds.width > 0 && camera->bounds.height > 0) {
        goal.x = keep_inside(goal.x, size.x, camera->bounds.x, camera->bounds.width);
        goal.y = keep_inside(goal.y, size.y, camera->bounds.y, camera->bounds.height);
    }
    double seconds = canvas->time - port->glide.time;
    cy_vec2 gap = cy_vec_sub(port->glide.position, goal);
    bool glides = camera->lag > 0 && port->glide.frame + 1 == canvas->frame &&
                  port->glide.target == camera->target && seconds >= 0 && seconds < LONGEST_GLIDE &&
                  fabsf(gap.x) < 1.5f * size.x && fabsf(gap.y) < 1.5f * size.y;
    goal = glides ? cy_vec_add(goal, cy_vec_scale(gap, cy_exp((float)-seconds / camera->lag))) : goal;
    port->glide = (cy_glide){goal, camera->target, canvas->time, canvas->frame};
    return goal;
}

void cy_begin_viewport(cy_canvas* canvas, const cy_viewport* given) {
    cy_end_viewport(canvas);
    canvas->is_port_open = true;
    canvas->space_before_port = cy_use_space(canvas, CY_SPACE_WORLD);
    canvas->is_port_refused =
        canvas->port_count == CY_MAX_VIEWPORTS || canvas->pen.layer >= CY_FIRST_TARGET_LAYER;
    if (canvas->is_port_refused) {
        cy_report_once(canvas, "viewport", CY_LIMIT_EXCEEDED,
                       "a frame has at most %d viewports, and none inside a target", CY_MAX_VIEWPORTS);
        return;
    }
    int number = canvas->port_count++;
    cy_viewport viewport = given ? *given : (cy_viewport){0};
    viewport.rect = viewport.rect.width > 0 && viewport.rect.height > 0 ? viewport.rect : whole_view(canvas);
    viewport.camera.position = follow(canvas, &canvas->ports[number], &viewport);
    aim(canvas, number, &viewport);
    look_through(canvas, number);
    cy_draw_things(canvas, viewport.tiles_only);
}

void cy_end_viewport(cy_canvas* canvas) {
    if (canvas->is_port_open) {
        canvas->is_port_open = canvas->is_port_refused = false;
        canvas->pen.space = canvas->space_before_port;
        look_through(canvas, 0);
    }
}

cy_rect cy_split_view(const cy_canvas* canvas, int index, int count) {
    if (count < 2 || index < 0 || index >= count) {
        return whole_view(canvas);
    }
    int columns = (int)ceilf(sqrtf((float)count)), rows = (count - 1) / columns + 1;
    int column = index % columns, row = index / columns;
    cy_vec2 size = canvas->setup.view_size;
    float gap = 2 * ceilf(size.y / 360);
    size = cy_vec(floorf((size.x + gap) / (float)columns), floorf((size.y + gap) / (float)rows));
    return (cy_rect){(float)column * size.x, (float)row * size.y, size.x - gap, size.y - gap};
}

cy_vec2 cy_canvas_camera(const cy_canvas* canvas) {
    return canvas->ports[canvas->port].middle;
}

cy_vec2 cy_canvas_pointer(const cy_canvas* canvas, cy_vec2 point) {
    cy_vec2 pixel = cy_vec_scale(point, canvas->setup.pixel_ratio);
    int number = canvas->port_count - 1;
    while (number > 0 && (canvas->ports[number].ignores_pointer ||
                          !cy_rect_contains(cy_rect_of_box(canvas->ports[number].box), pixel))) {
        number--;
    }
    cy_projection inverse = cy_inverse_projection(&canvas->ports[number > 0 ? number : 0].projections[0]);
    return cy_project(&inverse, pixel);
}
