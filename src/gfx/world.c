// Draws a world's actors, and notes the images that they hold.
#include <coyote/tile_view.h>

#include "gfx/placing.h"
#include "sim/access.h"

// Measured back from `now`, so that a fraction of 1 gives exactly `now`, with no rounding.
CY_HOT cy_vec2 position_between(const cy_transform* before, const cy_transform* now, float fraction) {
    return cy_vec_lerp(now->position, before->position, 1 - fraction);
}

CY_HOT cy_transform transform_between(const cy_transform* before, const cy_transform* now, float fraction) {
    cy_transform place = *now;
    place.position = position_between(before, now, fraction);
    if (before->rotation != now->rotation && fraction < 1) {
        place.rotation = cy_angle_between(before->rotation, now->rotation, fraction);
    }
    if ((before->scale.x != now->scale.x || before->scale.y != now->scale.y) && fraction < 1) {
        place.scale = cy_vec(cy_scale_between(before->scale.x, now->scale.x, fraction),
                             cy_scale_between(before->scale.y, now->scale.y, fraction));
    }
    return place;
}

static const cy_shader* shader_with_id(cy_canvas* canvas, cy_id id) {
    for (size_t index = 0; index < canvas->def.shader_count && canvas->def.shaders[index]; index++) {
        if (cy_id_of(canvas->def.shaders[index]->name) == id) {
            return canvas->def.shaders[index];
        }
    }
    cy_report_unknown_shader(canvas, id);
    return NULL;
}

static cy_shown* shown_in(cy_canvas* canvas, uint32_t slot) {
    if (slot >= canvas->shown.count) {
        if (!cy_array_reserve(canvas->def.allocator, &canvas->shown, (size_t)slot + 1)) {
            return NULL;
        }
        size_t added = canvas->shown.capacity - canvas->shown.count;
        memset(canvas->shown.items + canvas->shown.count, 0, added * sizeof(cy_shown));
        canvas->shown.count = canvas->shown.capacity;
    }
    return &canvas->shown.items[slot];
}

// The frame asked for or, while that is loading or bad, the one that this actor had before.
static const cy_cut* picture_of(cy_canvas* canvas, uint32_t slot, cy_frame frame) {
    const cy_cut* cut =
        frame.sheet ? cy_find_cut(canvas, cy_want_sheet(canvas, frame.sheet), frame.index) : NULL;
    cy_shown* shown = frame.sheet || slot < canvas->shown.count ? shown_in(canvas, slot) : NULL;
    if (!shown) {
        return cut;
    }
    cy_actor actor = cy_actor_in_slot(canvas->setup.world, slot);
    if (cut || frame.sheet == 0) {
        *shown = (cy_shown){actor, frame};
        return cut;
    }
    if (shown->actor != actor) {
        return NULL;
    }
    return cy_find_cut(canvas, cy_want_sheet(canvas, shown->frame.sheet), shown->frame.index);
}

static void draw_shape(cy_canvas* canvas, const cy_renderable* look, const cy_transform* place,
                       const cy_material* material) {
    cy_shape_def shape = {.shape = look->shape,
                          .position = place->position,
                          .size = look->size,
                          .anchor = look->anchor,
                          .rotation = place->rotation,
                          .color = cy_color_alpha(cy_or_white(look->tint), 1 - look->fade),
                          .corner = look->corner,
                          .z = look->z,
                          .blend = look->blend,
                          .material = material};
    cy_draw_mirrored_shape(canvas, &shape, place->scale, look->flip_x, look->flip_y);
}

CY_HOT cy_sprite_def sprite_of(const cy_renderable* look, const cy_transform* place) {
    return (cy_sprite_def){.position = place->position,
                           .size = look->size,
                           .anchor = look->anchor,
                           .rotation = place->rotation,
                           .tint = look->tint,
                           .fade = look->fade,
                           .z = look->z,
                           .blend = look->blend,
                           .fit = look->fit,
                           .flip_x = look->flip_x,
                           .flip_y = look->flip_y};
}

// `cut` is NULL for a shape, and for a picture that is not loaded.
CY_APART void draw_any_actor(cy_canvas* canvas, const cy_renderable* look, cy_transform place,
                             const cy_cut* cut) {
    cy_material material = {.shader = look->shader ? shader_with_id(canvas, look->shader) : NULL};
    if (cut) {
        cy_sprite_def sprite = sprite_of(look, &place);
        sprite.material = material.shader ? &material : NULL;
        cy_draw_cut(canvas, cut, &sprite, place.scale);
    } else if (look->frame.sheet == 0) {
        draw_shape(canvas, look, &place, material.shader ? &material : NULL);
    }
}

CY_HOT bool is_plain(const cy_renderable* look, const cy_transform* before, const cy_transform* now) {
    const uint64_t unscaled = cy_bits_of(&(cy_vec2){1, 1}, 2);
    return !(cy_bits_of(&look->size, 2) | cy_bits_of(&look->anchor, 2) | cy_bits_of(&look->fade, 1) |
             look->flip_x | look->flip_y | cy_bits_of(&before->rotation, 1) | cy_bits_of(&now->rotation, 1) |
             (cy_bits_of(&before->scale, 2) ^ unscaled) | (cy_bits_of(&now->scale, 2) ^ unscaled));
}

CY_HOT void draw_actor(cy_canvas* canvas, const cy_renderable* look, const cy_cut* cut,
                       const cy_transform* before, const cy_transform* now) {
    float fraction = canvas->setup.fraction;
    if (!cut || look->shader || look->fit == CY_FIT_REPEAT ||
        !cy_continues_streak(canvas, cut, look->z, look->blend)) {
        draw_any_actor(canvas, look, transform_between(before, now, fraction), cut);
    } else if (is_plain(look, before, now)) {
        cy_extend_streak_plainly(canvas, cut, position_between(before, now, fraction), look->tint);
    } else {
        cy_transform place = transform_between(before, now, fraction);
        cy_sprite_def sprite = sprite_of(look, &place);
        cy_extend_streak(canvas, cut, &sprite, place.scale);
    }
}

static void draw_page(cy_canvas* canvas, const cy_page* page) {
    const cy_renderable* looks = page->items;
    cy_page_transforms transforms;
    cy_world_page_transforms(canvas->setup.world, page, &transforms);
    for (uint32_t index = 0; index < page->count; index++) {
        const cy_renderable* look = &looks[index];
        if (page->states[index] & CY_ITEM_REMOVED) {
            continue;
        }
        const cy_cut* cut = picture_of(canvas, page->slots[index], look->frame);
        if (page->states[index] == 0 && !look->hidden) {
            draw_actor(canvas, look, cut, &transforms.before[index], &transforms.now[index]);
        }
    }
}

// An animation that has not started has put no frame in its renderable yet.
static void hold_animations(cy_canvas* canvas) {
    const cy_type* type = cy_world_type_named(canvas->setup.world, "cy_animation");
    cy_page page;
    for (uint32_t number = 0; type && cy_world_page(canvas->setup.world, type, number, &page); number++) {
        const cy_animation* animations = page.items;
        for (uint32_t index = 0; index < page.count; index++) {
            if (!(page.states[index] & CY_ITEM_REMOVED)) {
                cy_want_sheet(canvas, animations[index].sheet);
            }
        }
    }
}

void cy_draw_things(cy_canvas* canvas, bool tiles_only) {
    const cy_world* world = canvas->setup.world;
    if (!world) {
        return;
    }
    cy_space space = cy_use_space(canvas, CY_SPACE_WORLD);
    (canvas->def.tiles ? canvas->def.tiles : cy_draw_tilemaps)(canvas, world, canvas->setup.fraction);
    cy_page page;
    for (uint32_t number = 0; !tiles_only && cy_world_page(world, &cy_renderable_type, number, &page);
         number++) {
        draw_page(canvas, &page);
    }
    if (!tiles_only) {
        hold_animations(canvas);
        cy_draw_bursts(canvas);
    }
    cy_use_space(canvas, space);
}

void cy_canvas_draw_world(cy_canvas* canvas) {
    const cy_frame_setup* setup = &canvas->setup;
    if (setup->world && setup->viewports) {
        canvas->port_count = 0;
        setup->viewports(canvas, setup->world, setup->fraction);
        cy_end_viewport(canvas);
    }
    // A hook that begins no viewport leaves the world its own camera.
    if (!setup->viewports || !canvas->port_count) {
        canvas->port_count = 1;
        cy_draw_things(canvas, false);
    }
}
