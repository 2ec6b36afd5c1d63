// Pictures as quads: sprites and tiles.
#include "gfx/placing.h"

// A shader may draw where a frame was trimmed away, and a repeat is of the whole picture.
static cy_cut pad_cut(const cy_cut* cut, cy_brush* brush) {
    brush->kind = CY_QUAD_PADDED;
    brush->stored = cy_stored_share(cut);
    cy_cut padded = *cut;
    padded.corner = cy_vec_sub(cut->corner, cut->trim);
    padded.size = cut->full;
    return padded;
}

// How far below its position a picture stands.
static float drop_to_feet(const cy_cut* cut, const cy_sprite_def* def, cy_vec2 scale) {
    cy_vec2 size = def->size;
    float pixel = cy_fit_picture(cut->full, def->fit, &size).y;
    float middle = (cut->corner.y - cut->trim.y + cut->full.y / 2) * (def->flip_y ? -pixel : pixel) -
                   def->anchor.y * size.y;
    return middle * scale.y < 0 ? 0 : middle * scale.y + fabsf(cut->full.y * pixel * scale.y) / 2;
}

void cy_draw_cut(cy_canvas* canvas, const cy_cut* cut, const cy_sprite_def* def, cy_vec2 scale) {
    if (def->fit == CY_FIT_REPEAT && def->size.x > 0 && def->size.y > 0) {
        cy_repeat_cut(canvas, cut, def, scale);
        return;
    }
    cy_brush brush = cy_brush_of(cut, def->blend, def->z, def->position.y);
    brush.material = def->material;
    brush.feet += canvas->sorted_by_y.count ? drop_to_feet(cut, def, scale) : 0;
    cy_cut padded;
    if (def->material && (cut->flags & ~CY_TURNED)) {
        padded = pad_cut(cut, &brush);
        cut = &padded;
    }
    cy_quad placed;
    cy_quad* quad = cy_place_cut(canvas, cut, def, scale, &placed) ? cy_add_quads(canvas, &brush, 1) : NULL;
    if (quad) {
        *quad = placed;
    }
}

bool cy_target_cut(cy_canvas* canvas, const cy_target* target, cy_cut* cut) {
    cy_texture* texture = cy_target_texture(canvas, target);
    if (texture) {
        cy_vec2 size = {(float)texture->width, (float)texture->height};
        *cut = (cy_cut){texture,
                        {0, 0, (uint16_t)texture->width, (uint16_t)texture->height},
                        .full = size,
                        .size = size,
                        .corner = cy_vec_scale(size, -0.5f),
                        .nearest = cy_is_nearest(canvas, target->filter)};
    }
    return texture != NULL;
}

static void draw_target(cy_canvas* canvas, const cy_sprite_def* def) {
    cy_cut cut;
    if (cy_target_cut(canvas, def->target, &cut)) {
        cy_draw_cut(canvas, &cut, def, cy_vec(1, 1));
    }
}

static void draw_blank(cy_canvas* canvas, const cy_sprite_def* def) {
    cy_color color = cy_faded(def->tint, def->fade);
    cy_shape_def shape = {.position = def->position,
                          .size = def->size,
                          .anchor = def->anchor,
                          .rotation = def->rotation,
                          .color = color,
                          .sharp = true,
                          .z = def->z,
                          .blend = def->blend,
                          .material = def->material};
    cy_draw_mirrored_shape(canvas, &shape, cy_vec(1, 1), def->flip_x, def->flip_y);
}

CY_APART void draw_any_sprite(cy_canvas* canvas, const cy_sprite_def* def) {
    if (def->target) {
        draw_target(canvas, def);
    } else if (def->frame.sheet == 0) {
        draw_blank(canvas, def);
    } else {
        const cy_cut* cut = cy_drawn_cut(canvas, def->frame);
        if (cut) {
            cy_draw_cut(canvas, cut, def, cy_vec(1, 1));
        }
    }
}

CY_APART void extend_streak(cy_canvas* canvas, const cy_sprite_def* def, const cy_cut* cut) {
    cy_extend_streak(canvas, cut, def, cy_vec(1, 1));
}

CY_APART void extend_streak_turned(cy_canvas* canvas, const cy_sprite_def* def, const cy_cut* cut) {
    cy_extend_streak_turned(canvas, cut, def);
}

// The sprite's frame, if it can be added with no more ado than its own quad.
CY_HOT const cy_cut* cut_in_streak(const cy_canvas* canvas, const cy_sprite_def* def) {
    const cy_held_sheet* held = canvas->store.latest;
    if (!held || held->id != def->frame.sheet || (size_t)def->frame.index >= held->cuts.count ||
        def->target || def->material || def->fit == CY_FIT_REPEAT) {
        return NULL;
    }
    const cy_cut* cut = &held->cuts.items[def->frame.index];
    return cy_continues_streak(canvas, cut, def->z, def->blend) ? cut : NULL;
}

void cy_draw_sprite(cy_canvas* canvas, const cy_sprite_def* def) {
    const cy_cut* cut = cut_in_streak(canvas, def);
    if (!cut) {
        draw_any_sprite(canvas, def);
    } else if (cy_bits_of(&def->anchor, 2) | cy_bits_of(&def->fade, 1) | def->flip_x | def->flip_y) {
        extend_streak(canvas, def, cut);
    } else if (cy_bits_of(&def->size, 2) | cy_bits_of(&def->rotation, 1)) {
        bool is_usual = (def->size.x > 0 && def->size.y > 0) || !cy_bits_of(&def->size, 2);
        (is_usual ? extend_streak_turned : extend_streak)(canvas, def, cut);
    } else {
        cy_extend_streak_plainly(canvas, cut, def->position, def->tint);
    }
}

cy_vec2 cy_canvas_frame_size(cy_canvas* canvas, cy_frame frame) {
    const cy_cut* cut = cy_drawn_cut(canvas, frame);
    return cut ? cut->full : cy_vec(0, 0);
}

// Where a point of the untrimmed picture, given in its pixels, lands.
static cy_vec2 tile_point(const cy_tile_quad* tile, const cy_cut* cut, float x, float y) {
    cy_vec2 share = {x / cut->full.x, y / cut->full.y};
    if (tile->flip_diagonal) {
        share = cy_vec(share.y, share.x);
    }
    cy_vec2 point = {cy_between_edges(tile->left, tile->right, tile->flip_x ? 1 - share.x : share.x),
                     cy_between_edges(tile->top, tile->bottom, tile->flip_y ? 1 - share.y : share.y)};
    if (tile->rotation == 0) {
        return point;
    }
    cy_vec2 middle = {(tile->left + tile->right) / 2, (tile->top + tile->bottom) / 2};
    return cy_vec_add(middle, cy_turn(cy_vec_sub(point, middle), cy_axis_at(tile->rotation)));
}

void cy_draw_tile(cy_canvas* canvas, const cy_tile_quad* tile) {
    const cy_cut* cut = cy_find_cut(canvas, cy_want_sheet(canvas, tile->frame.sheet), tile->frame.index);
    if (!cut) {
        return;
    }
    cy_brush brush = cy_brush_of(cut, tile->blend, tile->z, tile->bottom);
    cy_quad* quad = cy_add_quads(canvas, &brush, 1);
    if (quad) {
        quad->origin = tile_point(tile, cut, cut->trim.x, cut->trim.y);
        quad->across =
            cy_vec_sub(tile_point(tile, cut, cut->trim.x + cut->size.x, cut->trim.y), quad->origin);
        quad->down = cy_vec_sub(tile_point(tile, cut, cut->trim.x, cut->trim.y + cut->size.y), quad->origin);
        cy_set_picture(quad, cut, cy_or_white(tile->tint));
    }
}
