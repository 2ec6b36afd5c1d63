#include <string.h>

#include "base/error.h"
#include "gfx/internal.h"

typedef struct target_state {
    cy_texture* texture;
    uint32_t paint_revision, image_revision;
    bool used_sheet; // when it was painted
    bool painting;
    bool reported;
} target_state;

static target_state* state_of(cy_canvas* canvas, const cy_target* target) {
    return target ? cy_canvas_attachment(canvas, target, sizeof(target_state), NULL) : NULL;
}

static cy_pixel_box box_of(const cy_canvas* canvas, const cy_target* target) {
    const cy_pixel_box* view = &canvas->view_box;
    if (target->width == 0 && target->height == 0) {
        return (cy_pixel_box){0, 0, view->right - view->left, view->bottom - view->top};
    }
    return (cy_pixel_box){0, 0, target->width, target->height};
}

static cy_result check_size(int width, int height, cy_error* error) {
    if (width < 1 || height < 1) {
        return cy_fail(error, CY_INVALID_ARGUMENT, "a target cannot be %dx%d", width, height);
    }
    if (width > CY_MAX_IMAGE_SIDE || height > CY_MAX_IMAGE_SIDE) {
        return cy_fail(error, CY_LIMIT_EXCEEDED, "a target of %dx%d is past the limit of %d pixels a side",
                       width, height, CY_MAX_IMAGE_SIDE);
    }
    return CY_OK;
}

static bool has_size(const cy_texture* texture, cy_pixel_box box) {
    return texture && texture->width == box.right && texture->height == box.bottom;
}

// Gives the state a texture of the right size, with or without pixels of its own.
static cy_result fit_texture(cy_canvas* canvas, target_state* state, cy_pixel_box box, bool with_pixels) {
    cy_error error;
    if (check_size(box.right, box.bottom, &error)) {
        if (!state->reported) {
            cy_report_mistake(canvas, &error);
        }
        state->reported = true;
        return error.code;
    }
    if (has_size(state->texture, box) && (state->texture->pixels != NULL) == with_pixels) {
        return CY_OK;
    }
    cy_texture* texture = with_pixels ? cy_texture_create(canvas, box.right, box.bottom, 4)
                                      : cy_texture_create_blank(canvas, box.right, box.bottom);
    if (!texture) {
        return CY_OUT_OF_MEMORY;
    }
    cy_texture_release(canvas, state->texture);
    state->texture = texture;
    return CY_OK;
}

static uint32_t add_target_layer(cy_canvas* canvas, const cy_target* target) {
    target_state* state = state_of(canvas, target);
    cy_draw_list* list = &canvas->list;
    // With this room, ending the target cannot fail.
    if (!state || canvas->refused_targets > 0 || fit_texture(canvas, state, box_of(canvas, target), false) ||
        !cy_array_reserve(list->allocator, &list->order, list->layers.count)) {
        return 0;
    }
    return cy_add_layer(canvas, state->texture);
}

void cy_begin_target(cy_canvas* canvas, const cy_target* target) {
    canvas->streak.limit = 0;
    uint32_t layer = add_target_layer(canvas, target);
    if (layer == 0 || !cy_array_push(canvas->def.allocator, &canvas->target_stack, canvas->pen)) {
        canvas->refused_targets++;
        return;
    }
    canvas->list.layers.items[layer].cleared = true;
    canvas->pen = (cy_pen){.layer = layer};
    cy_use_space(canvas, CY_SPACE_WORLD);
}

void cy_end_target(cy_canvas* canvas) {
    canvas->streak.limit = 0;
    if (canvas->refused_targets > 0) {
        canvas->refused_targets--;
    } else if (canvas->target_stack.count > 0) {
        canvas->list.order.items[canvas->list.order.count++] = canvas->pen.layer;
        canvas->pen = canvas->target_stack.items[--canvas->target_stack.count];
    }
}

cy_result cy_write_target(cy_canvas* canvas, const cy_target* target, const uint8_t* pixels) {
    if (!target || !pixels) {
        return CY_INVALID_ARGUMENT;
    }
    target_state* state = state_of(canvas, target);
    cy_pixel_box box = {0, 0, target->width, target->height};
    cy_result result = state ? fit_texture(canvas, state, box, true) : CY_OUT_OF_MEMORY;
    if (result == CY_OK) {
        memcpy(state->texture->pixels, pixels, (size_t)target->width * (size_t)target->height * 4);
        cy_texture_premultiply(state->texture);
    }
    return result;
}

static bool needs_paint(const cy_canvas* canvas, const cy_target* target, const target_state* state) {
    return !has_size(state->texture, box_of(canvas, target)) ||
           state->paint_revision != canvas->paint_revision ||
           (state->used_sheet && state->image_revision != canvas->store.revision);
}

static void paint(cy_canvas* canvas, const cy_target* target, target_state* state) {
    bool outer_used_sheet = canvas->used_sheet;
    canvas->used_sheet = false;
    state->painting = true;
    cy_begin_target(canvas, target);
    if (canvas->refused_targets == 0) {
        target->paint(canvas);
        state->paint_revision = canvas->paint_revision;
    }
    cy_end_target(canvas);
    state->painting = false;
    state->image_revision = canvas->store.revision;
    state->used_sheet = canvas->used_sheet;
    canvas->used_sheet = outer_used_sheet;
}

cy_texture* cy_target_texture(cy_canvas* canvas, const cy_target* target) {
    target_state* state = state_of(canvas, target);
    if (!state || state->painting) {
        return NULL;
    }
    if (target->paint && needs_paint(canvas, target, state)) {
        paint(canvas, target, state);
    }
    // The map of cy_draw_darkness is unsmoothed for speed, and is no pixel art.
    if (target->width > 0 && cy_is_nearest(canvas, target->filter) &&
        target != &canvas->ports[canvas->port].light_map) {
        cy_keep_sharp(canvas);
    }
    canvas->used_sheet |= state->used_sheet;
    return state->texture;
}
