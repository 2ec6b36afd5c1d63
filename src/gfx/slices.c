// Pictures that are cut along their borders to fill a rectangle: stretched as panels, or repeated.
#include "gfx/placing.h"

#define MOST_REPEATS 256.0f // along an axis; past that, each is stretched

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

static slicing slice_axis(const cy_cut* cut, bool is_down, int before, int after, float start, float length,
                          float scale) {
    float full = is_down ? cut->full.y : cut->full.x;
    float low = cy_clamp((float)before, 0, full);
    float high = cy_clamp((float)after, 0, full - low);
    return (slicing){.pixels = {0, low, full - high, full},
                     .places = {start, start + low * scale, start + length - high * scale, start + length},
                     .trim = is_down ? cut->trim.y : cut->trim.x,
                     .stored = is_down ? cut->size.y : cut->size.x};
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
                   cy_between_edges(axis->places[band], axis->places[band + 1], (first - low) / (high - low)),
                   cy_between_edges(axis->places[band], axis->places[band + 1], (last - low) / (high - low))};
}

static void find_source(const cy_cut* cut, slice x, slice y, uint16_t* found) {
    const uint16_t* source = cut->source;
    int upright[4] = {source[0] + x.first, source[1] + y.first, source[0] + x.last, source[1] + y.last};
    int turned[4] = {source[2] - y.last, source[1] + x.first, source[2] - y.first, source[1] + x.last};
    for (int side = 0; side < 4; side++) {
        found[side] = (uint16_t)(cut->flags & CY_TURNED ? turned[side] : upright[side]);
    }
}

static void draw_slice(cy_canvas* canvas, const cy_cut* cut, const cy_nine_slice_def* def, slice x, slice y) {
    if (x.first == x.last || y.first == y.last) {
        return;
    }
    cy_brush brush = cy_brush_of(cut, def->blend, def->z, def->rect.y);
    brush.feet += def->rect.height;
    cy_quad* quad = cy_add_quads(canvas, &brush, 1);
    if (!quad) {
        return;
    }
    *quad = (cy_quad){.origin = {x.from, y.from},
                      .across = {x.to - x.from, 0},
                      .down = {0, y.to - y.from},
                      .color = cy_or_white(def->tint),
                      .flags = cut->flags & CY_TURNED};
    find_source(cut, x, y, quad->source);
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
        const uint16_t wide = (uint16_t)(cut->full.x / 3), high = (uint16_t)(cut->full.y / 3);
        const uint16_t thirds[] = {wide, high, wide, high};
        const uint16_t* own = cut->borders;
        own = own[0] || own[1] || own[2] || own[3] ? own : thirds;
        borders = (cy_nine_slice_def){.left = own[0], .top = own[1], .right = own[2], .bottom = own[3]};
    }
    float scale = def->scale > 0 ? def->scale : 1;
    scale = cy_min(scale, rect.width / cy_max((float)borders.left + (float)borders.right, 1));
    scale = cy_min(scale, rect.height / cy_max((float)borders.top + (float)borders.bottom, 1));
    slicing across = slice_axis(cut, false, borders.left, borders.right, rect.x, rect.width, scale);
    slicing down = slice_axis(cut, true, borders.top, borders.bottom, rect.y, rect.height, scale);
    for (int part = 0; part < 9; part++) {
        draw_slice(canvas, cut, def, band_of(&across, part % 3), band_of(&down, part / 3));
    }
}

// Along an axis: the first border, `repeats` of the middle, and the last border.
typedef struct repeating {
    slicing whole;
    float step;
    int repeats;
} repeating;

static repeating repeat_axis(const cy_cut* cut, bool is_down, float length) {
    int before = cut->borders[is_down], after = cut->borders[2 + is_down];
    float scale = cy_min(length / cy_max((float)(before + after), 1), 1);
    slicing whole = slice_axis(cut, is_down, before, after, 0, length, scale);
    float middle = whole.pixels[2] - whole.pixels[1], room = whole.places[2] - whole.places[1];
    float step = cy_max(middle, room / MOST_REPEATS);
    return (repeating){whole, step, middle > 0 && room > 0 && isfinite(room) ? (int)ceilf(room / step) : 0};
}

// The last repeat is cut short.
static slice piece_of(const repeating* axis, int piece) {
    if (piece == 0 || piece > axis->repeats) {
        return band_of(&axis->whole, piece ? 2 : 0);
    }
    slicing one = axis->whole;
    float start = one.places[1], end = one.places[2];
    one.places[1] = start + axis->step * (float)(piece - 1);
    one.places[2] = cy_min(start + axis->step * (float)piece, end);
    float share = cy_min((end - one.places[1]) / axis->step, 1);
    one.pixels[2] = one.pixels[1] + ceilf((one.pixels[2] - one.pixels[1]) * share - 0.001f);
    return band_of(&one, 1);
}

// Each piece is drawn as the stored part of a picture of the whole size, so it turns and flips with the rest.
void cy_repeat_cut(cy_canvas* canvas, const cy_cut* cut, const cy_sprite_def* def, cy_vec2 scale) {
    repeating across = repeat_axis(cut, false, def->size.x), down = repeat_axis(cut, true, def->size.y);
    cy_vec2 pivot = {(cut->trim.x - cut->corner.x) / cut->full.x * def->size.x,
                     (cut->trim.y - cut->corner.y) / cut->full.y * def->size.y};
    cy_sprite_def stretched = *def;
    stretched.fit = CY_FIT_STRETCH;
    cy_cut piece = *cut;
    piece.full = def->size;
    piece.flags &= CY_TURNED;
    for (int row = 0; row < down.repeats + 2; row++) {
        slice y = piece_of(&down, row);
        for (int column = 0; y.first < y.last && column < across.repeats + 2; column++) {
            slice x = piece_of(&across, column);
            if (x.first < x.last) {
                find_source(cut, x, y, piece.source);
                piece.trim = cy_vec(x.from, y.from);
                piece.size = cy_vec(x.to - x.from, y.to - y.from);
                piece.corner = cy_vec_sub(piece.trim, pivot);
                cy_draw_cut(canvas, &piece, &stretched, scale);
            }
        }
    }
}
