#include "gfx/internal.h"

static cy_vec2 picture_size(cy_canvas* canvas, const cy_parallax_def* def) {
    if (def->target) {
        const cy_texture* texture = cy_target_texture(canvas, def->target);
        return texture ? cy_vec((float)texture->width, (float)texture->height) : cy_vec(0, 0);
    }
    return cy_canvas_frame_size(canvas, def->frame);
}

void cy_draw_parallax(cy_canvas* canvas, const cy_parallax_def* def) {
    cy_vec2 size = def->size.x > 0 && def->size.y > 0 ? def->size : picture_size(canvas, def);
    if (size.x == 0) {
        return;
    }
    // How far the world has slid, leaving out any turn of the camera.
    cy_vec2 view = canvas->ports[canvas->port].size;
    const cy_projection* camera = &canvas->projections[CY_SPACE_WORLD];
    float zoom = cy_vec_length(camera->axis) / canvas->projections[CY_SPACE_VIEW].axis.x;
    cy_vec2 slid = cy_vec_sub(cy_vec_scale(camera->center, zoom), cy_vec_scale(view, 0.5f));

    cy_space space = cy_use_space(canvas, CY_SPACE_FIXED);
    cy_rect bounds = cy_canvas_bounds(canvas);
    float top = def->top - slid.y * def->follow.y;
    double scroll = (bounds.x + slid.x * def->follow.x) / size.x + def->drift * canvas->time;
    cy_material material = {.repeat = {bounds.width / size.x, 1},
                            .scroll = {(float)(scroll - floor(scroll)), 0}};
    cy_draw_sprite(canvas, &(cy_sprite_def){.frame = def->frame,
                                            .target = def->target,
                                            .position = {bounds.x, top},
                                            .size = {bounds.width, size.y},
                                            .anchor = {-0.5f, -0.5f},
                                            .fit = CY_FIT_STRETCH,
                                            .tint = def->tint,
                                            .z = def->z,
                                            .blend = def->blend,
                                            .material = &material});
    float bottom = def->bottom > 0 ? def->bottom : bounds.y + bounds.height;
    cy_rect rest = {bounds.x, top + size.y, bounds.width, bottom - top - size.y};
    if (def->below && rest.height > 0) {
        cy_blend blend =
            (def->below & 0xff) == 0xff && def->blend == CY_BLEND_ALPHA ? CY_BLEND_OPAQUE : def->blend;
        cy_draw_shape(
            canvas,
            &(cy_shape_def){.rect = rest, .color = def->below, .sharp = true, .z = def->z, .blend = blend});
    }
    cy_use_space(canvas, space);
}
