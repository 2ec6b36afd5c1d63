// From a sprite's definition to its quad. This is the hottest code in the renderer, so it is inline, for
// direct calls and for actors alike.
#ifndef COYOTE_GFX_PLACING_H
#define COYOTE_GFX_PLACING_H

#include <string.h>

#include "gfx/internal.h"

#ifdef __GNUC__
#define CY_HOT static inline __attribute__((always_inline))
#define CY_APART static __attribute__((noinline)) // so that a hot caller need not save registers for it
#else
#define CY_HOT static inline
#define CY_APART static
#endif

static inline cy_color cy_faded(cy_color tint, float fade) {
    return fade == 0 ? cy_or_white(tint) : cy_color_alpha(cy_or_white(tint), 1 - fade);
}

static inline void cy_set_picture(cy_quad* quad, const cy_cut* cut, cy_color color) {
    memcpy(quad->source, cut->source, sizeof quad->source);
    quad->color = color;
    quad->flags = cut->flags;
}

static inline cy_brush cy_brush_of(const cy_cut* cut, cy_blend blend, int z, float y) {
    return (cy_brush){.kind = cut->kind,
                      .texture = cut->texture,
                      .nearest = cut->nearest,
                      .blend = blend,
                      .z = z,
                      .y = y,
                      .feet = y};
}

// The point `share` of the way between two edges: exactly one of them at 0 or 1.
static inline float cy_between_edges(float from, float to, float share) {
    return share == 1 ? to : cy_lerp(from, to, share);
}

// The units for each of the picture's pixels. A size that was left out is filled in.
CY_HOT cy_vec2 cy_fit_picture(cy_vec2 full, cy_fit fit, cy_vec2* size) {
    if (size->x == 0 && size->y == 0) {
        *size = full;
        return cy_vec(1, 1);
    }
    cy_vec2 pixel = {size->x / full.x, size->y / full.y};
    if (size->x == 0 || size->y == 0) {
        float scale = pixel.x + pixel.y;
        *size = cy_vec_scale(full, scale);
        return cy_vec(scale, scale);
    }
    if (fit == CY_FIT_STRETCH) {
        return pixel;
    }
    float scale = cy_min(pixel.x, pixel.y);
    return cy_vec(scale, scale);
}

// Fills a quad, unless none of it could be seen. `scale` is an actor's.
CY_HOT bool cy_place_cut(const cy_canvas* canvas, const cy_cut* cut, const cy_sprite_def* def, cy_vec2 scale,
                         cy_quad* quad) {
    cy_vec2 size = def->size;
    cy_vec2 pixel = cy_fit_picture(cut->full, def->fit, &size);
    pixel.x *= def->flip_x ? -scale.x : scale.x;
    pixel.y *= def->flip_y ? -scale.y : scale.y;
    cy_vec2 corner = {cut->corner.x * pixel.x - def->anchor.x * size.x * scale.x,
                      cut->corner.y * pixel.y - def->anchor.y * size.y * scale.y};
    cy_vec2 across = {cut->size.x * pixel.x, 0};
    cy_vec2 down = {0, cut->size.y * pixel.y};
    if (def->rotation != 0) {
        cy_vec2 axis = cy_axis_at(def->rotation);
        corner = cy_turn(corner, axis);
        down = cy_vec_scale(cy_vec(-axis.y, axis.x), down.y);
        across = cy_vec_scale(axis, across.x);
    }
    cy_vec2 origin = cy_vec_add(def->position, corner);
    if (!cy_in_sight(canvas, origin, across, down)) {
        return false;
    }
    quad->origin = origin;
    quad->across = across;
    quad->down = down;
    cy_set_picture(quad, cut, cy_faded(def->tint, def->fade));
    return true;
}

// Whether a sprite with no material can go straight onto the end of the list, in the run of the one before.
CY_HOT bool cy_continues_streak(const cy_canvas* canvas, const cy_cut* cut, int z, cy_blend blend) {
    const cy_streak* streak = &canvas->streak;
    return streak->texture == cut->texture && streak->z == z && streak->blend == blend &&
           streak->kind == cut->kind && streak->nearest == cut->nearest &&
           canvas->list.quads.count < streak->limit;
}

CY_HOT void cy_extend_streak(cy_canvas* canvas, const cy_cut* cut, const cy_sprite_def* def, cy_vec2 scale) {
    if (cy_place_cut(canvas, cut, def, scale, &canvas->list.quads.items[canvas->list.quads.count])) {
        canvas->list.quads.count++;
    }
}

// The bits of one float or two, so that many can be tested for zero at once.
CY_HOT uint64_t cy_bits_of(const void* floats, size_t count) {
    uint64_t bits = 0;
    memcpy(&bits, floats, count * sizeof(float));
    return bits;
}

// For the next commonest: turned or resized, but solid and about its own pivot. `size` is zero, or else above
// it.
CY_HOT void cy_extend_streak_turned(cy_canvas* canvas, const cy_cut* cut, const cy_sprite_def* def) {
    cy_vec2 pixel = {1, 1};
    if (def->size.x > 0) {
        pixel = cy_vec(def->size.x / cut->full.x, def->size.y / cut->full.y);
        float least = cy_min(pixel.x, pixel.y);
        pixel = def->fit == CY_FIT_STRETCH ? pixel : cy_vec(least, least);
    }
    cy_vec2 axis = cy_axis_at(def->rotation);
    cy_vec2 right = cy_vec_scale(axis, pixel.x), below = cy_vec(-axis.y * pixel.y, axis.x * pixel.y);
    cy_quad* quad = &canvas->list.quads.items[canvas->list.quads.count];
    quad->origin = cy_vec_add(
        def->position, cy_vec_add(cy_vec_scale(right, cut->corner.x), cy_vec_scale(below, cut->corner.y)));
    quad->across = cy_vec_scale(right, cut->size.x);
    quad->down = cy_vec_scale(below, cut->size.y);
    cy_set_picture(quad, cut, cy_or_white(def->tint));
    const cy_rect* bounds = &canvas->pen.bounds;
    cy_vec2 inset = {quad->origin.x - bounds->x, quad->origin.y - bounds->y};
    canvas->list.quads.count +=
        (inset.x >= 0 && inset.y >= 0 && inset.x <= bounds->width && inset.y <= bounds->height) ||
        cy_in_sight(canvas, quad->origin, quad->across, quad->down);
}

// For the commonest sprite: upright, solid and at its own size, which needs no multiplying.
CY_HOT void cy_extend_streak_plainly(cy_canvas* canvas, const cy_cut* cut, cy_vec2 position, cy_color tint) {
    const cy_rect* bounds = &canvas->pen.bounds;
    cy_vec2 origin = cy_vec_add(position, cut->corner);
    cy_vec2 size = cut->size;
    cy_vec2 inset = {origin.x - bounds->x, origin.y - bounds->y};
    if (inset.x <= bounds->width && inset.y <= bounds->height && inset.x >= -size.x && inset.y >= -size.y) {
        cy_quad* quad = &canvas->list.quads.items[canvas->list.quads.count++];
        quad->origin = origin;
        quad->across = cy_vec(size.x, 0);
        quad->down = cy_vec(0, size.y);
        cy_set_picture(quad, cut, cy_or_white(tint));
    }
}

#endif
