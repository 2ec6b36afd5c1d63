// Turns laid-out letters into quads.
#include "base/hash.h"
#include "gfx/internal.h"
#include "gfx/text/cache.h"

#define LARGEST_FITTED 40.0f // in pixels: larger text is sharp enough wherever it falls
#define MOST_STRETCH 0.07f   // of the height, to make small letters a whole number of pixels
#define WAVE_HEIGHT 0.11f    // in ems, as is the next
#define SHAKE_REACH 0.07f
#define WAVE_RATE 7.0f
#define SHAKE_RATE 18.0f

// Where the text lies in the canvas's current space.
typedef struct setting {
    cy_canvas* canvas;
    const cy_text_def* def;
    const cy_letter* letters;
    size_t count; // that are revealed
    cy_vec2 position;
    cy_vec2 across, down; // of length 1
    float height;         // of an em
    float baseline;       // of the first line, down from the position
    float line_step;
    float pixels; // in an em
    float texel;  // of a font of pictures; otherwise 0
} setting;

// One drawing of every letter.
typedef struct coat {
    cy_color color; // 0 for each letter's own
    float outline;
    cy_vec2 offset;
} coat;

// Small text on the screen's own grid is sharpest with its baselines and small letters' tops between pixels.
static void fit_to_pixels(cy_canvas* canvas, const cy_text_def* def, setting* set) {
    float scale = cy_canvas_scale(canvas);
    cy_space space = canvas->pen.space;
    if (space == CY_SPACE_WORLD || def->rotation != 0 || set->pixels > LARGEST_FITTED ||
        cy_is_in_pixel_art(canvas)) {
        return;
    }
    float pixel_ratio = canvas->pen.layer < CY_FIRST_TARGET_LAYER ? canvas->setup.pixel_ratio : 1;
    cy_vec2 start = cy_vec(set->position.x, set->position.y + set->baseline);
    float row = cy_canvas_convert(canvas, start, space, CY_SPACE_WINDOW).y * pixel_ratio;
    set->baseline += (floorf(row + 0.5f) - row) / scale;
    set->line_step = floorf(set->line_step * scale + 0.5f) / scale;
    if (!def->font) {
        float small = CY_SMALL_HEIGHT * set->pixels;
        set->height *= cy_clamp(floorf(small + 0.6f) / small, 1 - MOST_STRETCH, 1 + MOST_STRETCH);
    }
}

static float to_texels(const setting* set, float length) {
    return set->texel > 0 ? floorf(length / set->texel + 0.5f) * set->texel : length;
}

static setting set_text(const cy_text_cache* cache, const cy_text_def* def, const cy_face* face,
                        float height) {
    const cy_picture_font* font = face && face->pictures ? &face->pictures->font : NULL;
    cy_vec2 across = def->rotation != 0 ? cy_vec_rotate(cy_vec(1, 0), def->rotation) : cy_vec(1, 0);
    setting set = {.canvas = cache->canvas,
                   .def = def,
                   .letters = cache->letters.items,
                   .count = (size_t)((double)cache->letters.count * (1 - (double)def->unrevealed) + 1e-4),
                   .position = def->position,
                   .across = across,
                   .down = {-across.y, across.x},
                   .height = def->size,
                   .pixels = def->size * cy_canvas_scale(cache->canvas),
                   .texel = font ? def->size / (float)font->size : 0};
    float rise = font ? (float)(2 * font->base - font->line_height) / (float)font->size : CY_CAPITAL_HEIGHT;
    float baseline = (def->line_height + rise) / 2 * def->size;
    float above = def->valign == CY_VALIGN_MIDDLE     ? height / 2
                  : def->valign == CY_VALIGN_BASELINE ? baseline
                  : def->valign == CY_VALIGN_BOTTOM   ? height
                                                      : 0;
    set.baseline = to_texels(&set, baseline - above);
    set.line_step = to_texels(&set, def->line_height * def->size);
    if (!font) {
        fit_to_pixels(cache->canvas, def, &set);
    }
    return set;
}

static cy_vec2 stir(const setting* set, const cy_letter* letter) {
    if (!(letter->look.waves || letter->look.shakes) || cy_canvas_reduced_motion(set->canvas)) {
        return cy_vec(0, 0);
    }
    float time = set->canvas->list.time;
    uint64_t chance = cy_hash_add(cy_hash_add(CY_HASH_START, (uint64_t)(time * SHAKE_RATE)),
                                  (uint64_t)(letter - set->letters));
    cy_vec2 shake = {(float)(chance >> 40 & 0xff) / 127.5f - 1, (float)(chance >> 48 & 0xff) / 127.5f - 1};
    cy_vec2 moved = cy_vec_scale(shake, letter->look.shakes ? SHAKE_REACH : 0);
    moved.y += letter->look.waves ? WAVE_HEIGHT * cy_sin(time * WAVE_RATE - 1.6f * letter->x) : 0;
    return cy_vec(to_texels(set, moved.x * set->def->size), to_texels(set, moved.y * set->def->size));
}

// A place from a letter's pen.
static cy_vec2 place_at(const setting* set, const cy_letter* letter, cy_vec2 offset) {
    offset = cy_vec_add(offset, stir(set, letter));
    float x = letter->x * set->def->size + offset.x;
    float y = set->baseline + (float)letter->line * set->line_step + offset.y;
    return cy_vec_add(set->position, cy_vec_add(cy_vec_scale(set->across, x), cy_vec_scale(set->down, y)));
}

// `inset` is the texels of the margin that are left blank, and so need not be drawn.
static cy_quad quad_of(const setting* set, const cy_letter* letter, cy_vec2 texel, int inset) {
    const cy_glyph* glyph = &letter->glyph;
    return (cy_quad){
        place_at(set, letter,
                 cy_vec((float)(glyph->left + inset) * texel.x, (float)(inset - glyph->top) * texel.y)),
        cy_vec_scale(set->across, (float)(glyph->width - 2 * inset) * texel.x),
        cy_vec_scale(set->down, (float)(glyph->height - 2 * inset) * texel.y),
        {(uint16_t)(glyph->x + inset), (uint16_t)(glyph->y + inset),
         (uint16_t)(glyph->x + glyph->width - inset), (uint16_t)(glyph->y + glyph->height - inset)}};
}

static cy_quad field_quad(const setting* set, const cy_letter* letter, float outline) {
    float swell = (set->def->weight + letter->look.is_bold) * CY_WEIGHT_STEP + outline / set->def->size;
    // The smoothed edge must end inside the field, or each glyph would stand in a faint box.
    float half_pixel = 0.5f * CY_FIELD_EM / set->pixels;
    float reach = cy_min(swell * CY_FIELD_EM, CY_FIELD_REACH - half_pixel);
    int inset = (int)cy_clamp(CY_FIELD_REACH - reach - 1.5f * half_pixel - 0.5f, 0, CY_FIELD_REACH - 1);
    cy_quad quad =
        quad_of(set, letter, cy_vec(set->def->size / CY_FIELD_EM, set->height / CY_FIELD_EM), inset);
    quad.edge = (CY_FIELD_REACH - reach) / CY_FIELD_RANGE;
    return quad;
}

// A picture is made bold by a second copy, and outlined by copies all round.
static size_t count_copies(const cy_letter* letter, const coat* layer) {
    if (!letter->glyph.page || !cy_glyph_font(&letter->glyph)) {
        return letter->glyph.page != NULL;
    }
    return (size_t)(layer->outline > 0 ? 3 : 1) * ((layer->outline > 0 ? 3 : 1) + letter->look.is_bold);
}

static cy_quad* add_letter(const setting* set, const cy_letter* letter, const coat* layer, cy_quad* quads) {
    bool is_picture = cy_glyph_font(&letter->glyph) != NULL;
    cy_quad quad = is_picture ? quad_of(set, letter, cy_vec(set->texel, set->texel), 0)
                              : field_quad(set, letter, layer->outline);
    quad.color = layer->color ? layer->color : letter->look.color;
    quad.origin = cy_vec_add(quad.origin, layer->offset);
    int rows = is_picture && layer->outline > 0 ? 3 : 1, back = rows / 2;
    for (int copy = 0; copy < (int)count_copies(letter, layer); copy++) {
        int column = copy / rows - back, row = copy % rows - back;
        cy_vec2 moved =
            cy_vec_add(cy_vec_scale(set->across, (float)column), cy_vec_scale(set->down, (float)row));
        *quads = quad;
        quads++->origin = cy_vec_add(quad.origin, cy_vec_scale(moved, set->texel));
    }
    return quads;
}

static void draw_coat(const setting* set, coat layer) {
    for (size_t first = 0, end = 0; first < set->count; first = end) {
        const cy_glyph* glyph = &set->letters[first].glyph;
        const cy_picture_font* font = cy_glyph_font(glyph);
        cy_brush brush = {.kind = font ? CY_QUAD_IMAGE : CY_QUAD_GLYPH,
                          .texture = glyph->page,
                          .nearest = font && font->is_sharp,
                          .field_range = CY_FIELD_RANGE,
                          .z = set->def->z,
                          .y = set->position.y,
                          .feet = set->position.y};
        size_t count = 0;
        for (; end < set->count &&
               (!set->letters[end].glyph.page || set->letters[end].glyph.page == brush.texture);
             end++) {
            count += count_copies(&set->letters[end], &layer);
        }
        cy_quad* quads = count ? cy_add_quads(set->canvas, &brush, count) : NULL;
        for (size_t i = first; quads && i < end; i++) {
            quads = set->letters[i].glyph.page ? add_letter(set, &set->letters[i], &layer, quads) : quads;
        }
    }
}

// The cap under the letters from `first` up to `end`.
static void draw_cap(const setting* set, const cy_letter* first, const cy_letter* end) {
    float size = set->def->size, width = (end[-1].x + end[-1].advance - first->x) * size - set->texel;
    cy_shape_def cap = {.position = place_at(set, first, cy_vec(0, to_texels(set, -0.86f * size))),
                        .size = {width, to_texels(set, 1.08f * size)},
                        .anchor = {-0.5f, -0.5f},
                        .rotation = set->def->rotation,
                        .color = cy_color_alpha(first->look.color, 0.28f),
                        .corner = size * (first->look.cap == CY_ROUND_CAP ? 0.54f : 0.2f),
                        .z = set->def->z};
    cy_draw_shape(set->canvas, &cap);
}

static void draw_icon(const setting* set, const cy_letter* letter) {
    float width = letter->advance * set->def->size;
    cy_vec2 middle = {width / 2, to_texels(set, -CY_CAPITAL_HEIGHT / 2 * set->def->size)};
    cy_draw_sprite(set->canvas, &(cy_sprite_def){.frame = letter->icon,
                                                 .position = place_at(set, letter, middle),
                                                 .size = {width, 0},
                                                 .rotation = set->def->rotation,
                                                 .tint = CY_WHITE - 0xff + (letter->look.color & 0xff),
                                                 .z = set->def->z});
}

static void draw_caps_and_icons(const setting* set) {
    const cy_letter* end = set->letters + set->count;
    for (const cy_letter *letter = set->letters, *next; letter < end; letter = next) {
        for (next = letter + 1;
             letter->look.cap && next < end && next->look.cap && next->line == letter->line;) {
            next++;
        }
        if (letter->look.cap) {
            draw_cap(set, letter, next);
        } else if (letter->icon.sheet) {
            draw_icon(set, letter);
        }
    }
}

void cy_text_draw(const cy_text_cache* cache, const cy_text_def* def, const cy_face* face, float height) {
    setting set = set_text(cache, def, face, height);
    if (!(set.pixels > 0) || !set.count) {
        return;
    }
    if (def->rich) {
        draw_caps_and_icons(&set);
    }
    if (def->shadow.x != 0 || def->shadow.y != 0) {
        draw_coat(&set, (coat){def->shadow_color, def->outline, def->shadow});
    }
    if (def->outline > 0) {
        draw_coat(&set, (coat){def->outline_color, def->outline});
    }
    draw_coat(&set, (coat){0});
}
