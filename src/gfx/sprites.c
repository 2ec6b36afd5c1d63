// Pictures as quads: sprites, tiles and nine-slice panels.
#include <string.h>

#include "gfx/internal.h"

static cy_color faded(cy_color tint, float fade) {
    return fade == 0 ? cy_or_white(tint) : cy_color_alpha(cy_or_white(tint), 1 - fade);
}

static cy_brush brush_of(const cy_cut* cut, cy_blend blend, int z, float y) {
    return (cy_brush){
        .kind = cut->kind, .texture = cut->texture, .nearest = cut->nearest, .blend = blend, .z = z, .y = y};
}

static void set_picture(cy_quad* quad, const cy_cut* cut, cy_color color) {
    memcpy(quad->source, cut->source, sizeof quad->source);
    quad->color = color;
    quad->flags = cut->flags;
}

// The units for each of the picture's pixels. A size that was left out is filled in.
static cy_vec2 fit_picture(cy_vec2 full, cy_fit fit, cy_vec2* size) {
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

// A shader may draw where a frame was trimmed away, and a repeat is of the whole picture.
static cy_cut pad_cut(const cy_cut* cut, cy_brush* brush) {
    brush->kind = CY_QUAD_PADDED;
    brush->stored = (cy_rect){cut->trim.x / cut->full.x, cut->trim.y / cut->full.y, cut->size.x / cut->full.x,
                              cut->size.y / cut->full.y};
    cy_cut padded = *cut;
    padded.corner = cy_vec_sub(cut->corner, cut->trim);
    padded.size = cut->full;
    return padded;
}

void cy_draw_cut(cy_canvas* canvas, const cy_cut* cut, const cy_sprite_def* def, cy_vec2 scale) {
    cy_brush brush = brush_of(cut, def->blend, def->z, def->position.y);
    brush.material = def->material;
    cy_cut padded;
    if (def->material && (cut->flags & ~CY_TURNED)) {
        padded = pad_cut(cut, &brush);
        cut = &padded;
    }
    cy_vec2 size = def->size;
    cy_vec2 pixel = fit_picture(cut->full, def->fit, &size);
    pixel.x *= def->flip_x ? -scale.x : scale.x;
    pixel.y *= def->flip_y ? -scale.y : scale.y;
    cy_vec2 corner = {cut->corner.x * pixel.x - def->anchor.x * size.x * scale.x,
                      cut->corner.y * pixel.y - def->anchor.y * size.y * scale.y};
    cy_vec2 across = {cut->size.x * pixel.x, 0};
    cy_vec2 down = {0, cut->size.y * pixel.y};
    if (def->rotation != 0) {
        cy_vec2 axis = cy_axis_at(def->rotation);
        corner = cy_turn(corner, axis);
        across = cy_turn(across, axis);
        down = cy_turn(down, axis);
    }
    cy_vec2 origin = cy_vec_add(def->position, corner);
    if (!cy_in_sight(canvas, origin, across, down)) {
        return;
    }
    cy_quad* quad = cy_add_quads(canvas, &brush, 1);
    if (quad) {
        quad->origin = origin;
        quad->across = across;
        quad->down = down;
        set_picture(quad, cut, faded(def->tint, def->fade));
    }
}

static cy_cut whole_cut(cy_vec2 size) {
    return (cy_cut){.full = size, .size = size, .corner = cy_vec_scale(size, -0.5f)};
}

static void draw_target(cy_canvas* canvas, const cy_sprite_def* def) {
    cy_texture* texture = cy_target_texture(canvas, def->target);
    if (!texture) {
        return;
    }
    cy_cut cut = whole_cut(cy_vec((float)texture->width, (float)texture->height));
    cut.texture = texture;
    cut.source[2] = (uint16_t)texture->width;
    cut.source[3] = (uint16_t)texture->height;
    cut.nearest = cy_is_nearest(canvas, def->target->filter);
    cy_draw_cut(canvas, &cut, def, cy_vec(1, 1));
}

static void draw_blank(cy_canvas* canvas, const cy_sprite_def* def) {
    cy_color color = faded(def->tint, def->fade);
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

void cy_draw_sprite(cy_canvas* canvas, const cy_sprite_def* def) {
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

// The point `share` of the way between two edges: exactly one of them at 0 or 1.
static float between(float from, float to, float share) {
    return share == 1 ? to : cy_lerp(from, to, share);
}

// Where a point of the untrimmed picture, given in its pixels, lands.
static cy_vec2 tile_point(const cy_tile_quad* tile, const cy_cut* cut, float x, float y) {
    cy_vec2 share = {x / cut->full.x, y / cut->full.y};
    if (tile->flip_diagonal) {
        share = cy_vec(share.y, share.x);
    }
    cy_vec2 point = {between(tile->left, tile->right, tile->flip_x ? 1 - share.x : share.x),
                     between(tile->top, tile->bottom, tile->flip_y ? 1 - share.y : share.y)};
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
    cy_brush brush = brush_of(cut, tile->blend, tile->z, tile->bottom);
    cy_quad* quad = cy_add_quads(canvas, &brush, 1);
    if (quad) {
        quad->origin = tile_point(tile, cut, cut->trim.x, cut->trim.y);
        quad->across =
            cy_vec_sub(tile_point(tile, cut, cut->trim.x + cut->size.x, cut->trim.y), quad->origin);
        quad->down = cy_vec_sub(tile_point(tile, cut, cut->trim.x, cut->trim.y + cut->size.y), quad->origin);
        set_picture(quad, cut, cy_or_white(tile->tint));
    }
}

// One of the three bands of a nine-slice along an axis: its stored pixels, and where they are drawn.
typedef struct slice {
    int first, last;
    float from, to;
} slice;

typedef struct slicing {
    float pixels[4]; // the cuts through the untrimmed picture
    float places[4];
    float trim, stored;
} slicing;

static slicing slice_axis(float full, int before, int after, float start, float length, float scale) {
    float low = cy_clamp((float)before, 0, full);
    float high = cy_clamp((float)after, 0, full - low);
    return (slicing){.pixels = {0, low, full - high, full},
                     .places = {start, start + low * scale, start + length - high * scale, start + length}};
}

static slice band_of(const slicing* axis, int band) {
    float low = axis->pixels[band];
    float high = axis->pixels[band + 1];
    float first = cy_max(low, axis->trim);
    float last = cy_min(high, axis->trim + axis->stored);
    if (first >= last) {
        return (slice){0};
    }
    return (slice){(int)(first - axis->trim), (int)(last - axis->trim),
                   between(axis->places[band], axis->places[band + 1], (first - low) / (high - low)),
                   between(axis->places[band], axis->places[band + 1], (last - low) / (high - low))};
}

static void draw_slice(cy_canvas* canvas, const cy_cut* cut, const cy_nine_slice_def* def, slice x, slice y) {
    if (x.first == x.last || y.first == y.last) {
        return;
    }
    cy_brush brush = brush_of(cut, def->blend, def->z, def->rect.y);
    cy_quad* quad = cy_add_quads(canvas, &brush, 1);
    if (!quad) {
        return;
    }
    const uint16_t* source = cut->source;
    int upright[4] = {source[0] + x.first, source[1] + y.first, source[0] + x.last, source[1] + y.last};
    int turned[4] = {source[2] - y.last, source[1] + x.first, source[2] - y.first, source[1] + x.last};
    *quad = (cy_quad){.origin = {x.from, y.from},
                      .across = {x.to - x.from, 0},
                      .down = {0, y.to - y.from},
                      .color = cy_or_white(def->tint),
                      .flags = cut->flags & CY_TURNED};
    for (int side = 0; side < 4; side++) {
        quad->source[side] = (uint16_t)(quad->flags ? turned[side] : upright[side]);
    }
}

void cy_draw_nine_slice(cy_canvas* canvas, const cy_nine_slice_def* def) {
    const cy_cut* cut = cy_drawn_cut(canvas, def->frame);
    cy_rect rect = def->rect;
    if (!cut || !(rect.width > 0 && rect.height > 0) ||
        !cy_in_sight(canvas, cy_vec(rect.x, rect.y), cy_vec(rect.width, 0), cy_vec(0, rect.height))) {
        return;
    }
    cy_nine_slice_def borders = *def;
    if (def->left == 0 && def->top == 0 && def->right == 0 && def->bottom == 0) {
        borders.left = borders.right = (int)cut->full.x / 3;
        borders.top = borders.bottom = (int)cut->full.y / 3;
    }
    float scale = def->scale > 0 ? def->scale : 1;
    scale = cy_min(scale, rect.width / cy_max((float)borders.left + (float)borders.right, 1));
    scale = cy_min(scale, rect.height / cy_max((float)borders.top + (float)borders.bottom, 1));
    slicing across = slice_axis(cut->full.x, borders.left, borders.right, rect.x, rect.width, scale);
    slicing down = slice_axis(cut->full.y, borders.top, borders.bottom, rect.y, rect.height, scale);
    across.trim = cut->trim.x;
    across.stored = cut->size.x;
    down.trim = cut->trim.y;
    down.stored = cut->size.y;
    for (int part = 0; part < 9; part++) {
        draw_slice(canvas, cut, def, band_of(&across, part % 3), band_of(&down, part / 3));
    }
}
