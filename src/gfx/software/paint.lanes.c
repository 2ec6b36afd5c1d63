// Painting a tile: each piece's colours come from a picture, a shader or its tint, may be cut to a shape, and
// are then blended.
#include "gfx/software/paint.h"

#include <string.h>

#include "gfx/shape_form.h"

// What the rows of any piece are made from.
typedef struct source {
    cy_plane shares[2];
    cy_plane uv[2];       // the same, but for a wedge or a mesh
    cy_plane channels[4]; // of a mesh's colour
    cy_sampler sampler;
    cy_tint tint;
    cy_form form;
    float sharpness;                    // of a glyph
    const uint32_t *shaded, *discarded; // at the top left of the box, or NULL
} source;

static cy_plane combined(float start, const cy_plane shares[2], float per_u, float per_v) {
    return (cy_plane){start + shares[0].start * per_u + shares[1].start * per_v,
                      shares[0].per_x * per_u + shares[1].per_x * per_v,
                      shares[0].per_y * per_u + shares[1].per_y * per_v};
}

// A value that is given at the corners of a mesh's triangle.
static cy_plane between(const cy_plane shares[2], float first, float second, float third) {
    return combined(first, shares, second - first, third - first);
}

static void map_mesh(const cy_quad* corners, source* from) {
    cy_mesh_paints paints;
    memcpy(&paints, corners + 1, sizeof paints);
    from->uv[0] = between(from->shares, paints.uv[0].x, paints.uv[1].x, paints.uv[2].x);
    from->uv[1] = between(from->shares, paints.uv[0].y, paints.uv[1].y, paints.uv[2].y);
    cy_tint first = cy_tint_of(paints.colors[0], paints.colors[1]),
            second = cy_tint_of(paints.colors[0], paints.colors[2]);
    for (int i = 0; i < 4; i++) {
        from->channels[i] = combined(first.top[i], from->shares, first.change[i], second.change[i]);
    }
}

static void tint_by_corners(const source* from, int x, int y, int count, const uint32_t* colors,
                            uint32_t* tinted) {
    for (int i = 0; i < count; i += CY_LANES) {
        cy_words tints = cy_words_of(0);
        for (int channel = 0; channel < 4; channel++) {
            tints |= cy_byte_of(
                         cy_plane_at(from->channels[channel], cy_floats_from(x + i), cy_floats_of((float)y)))
                     << 8 * channel;
        }
        cy_words_store(tinted + i, cy_pixels_multiply(cy_words_load(colors + i), tints));
    }
}

static void shade(const cy_pass* pass, const cy_stroke* stroke, source* from, cy_easel* easel) {
    const cy_ink* ink = stroke->outline->ink;
    const cy_quad* quad = stroke->outline->quad;
    cy_pixel_box whole = stroke->outline->box;
    float middle = (float)whole.top + 0.5f;
    cy_vec2 start = ink->style.is_mesh ? quad->origin : cy_vec(0, 0);
    cy_shading_inputs inputs = {
        .sampler = ink->pixels ? &from->sampler : NULL,
        .tint = &from->tint,
        .params = ink->uniforms ? ink->uniforms->params : NULL,
        .planes = {from->uv[0],
                   from->uv[1],
                   combined(quad->origin.x, from->shares, quad->across.x - start.x, quad->down.x - start.x),
                   combined(quad->origin.y, from->shares, quad->across.y - start.y, quad->down.y - start.y),
                   {(float)whole.left + 0.5f, 1, 0},
                   {pass->is_window ? (float)pass->height - middle : middle, 0,
                    pass->is_window ? -1.0f : 1.0f}},
        .left = whole.left,
        .top = whole.top,
        .resolution = ink->resolution,
        .time = pass->list->time,
        .motion = pass->list->motion,
        .counts_upwards = pass->is_window,
        .is_wrapped = ink->style.kind == CY_QUAD_TILED || ink->style.kind == CY_QUAD_PADDED,
    };
    const ptrdiff_t first = CY_TILE_STRIDE + CY_MAX_LANES;
    cy_shading_output output = {easel->shaded + first, easel->discarded + first, CY_TILE_STRIDE};
    const cy_shading* shading = ink->shader->shading;
    // The frame is drawn again after an overrun, so what is left in the buffer does not matter.
    if (!atomic_load(&ink->shader->has_overrun) &&
        !CY_LANES_NAME(cy_shading_run)(shading, &inputs, stroke->box, &output, easel->registers.items)) {
        atomic_store(&ink->shader->has_overrun, true);
    }
    from->shaded = output.pixels;
    from->discarded =
        ink->style.blend == CY_BLEND_OPAQUE && cy_shading_discards(shading) ? output.discarded : NULL;
}

static void sample_row(const source* from, int x, int y, int count, uint32_t* colors) {
    const cy_sampler sampler = from->sampler;
    const cy_plane across = from->uv[0], down = from->uv[1];
    for (int i = 0; i < count; i += CY_LANES) {
        cy_floats columns = cy_floats_from(x + i), rows = cy_floats_of((float)y);
        cy_floats u = cy_plane_at(across, columns, rows), v = cy_plane_at(down, columns, rows);
        u = sampler.wraps ? cy_off_the_edge(u) : u;
        v = sampler.wraps ? cy_off_the_edge(v) : v;
        cy_words_store(colors + i, sampler.is_nearest ? cy_sample(&sampler, u, v, true)
                                                      : cy_sample(&sampler, u, v, false));
    }
}

static void fill_row(uint32_t* colors, int count, cy_words pixels) {
    for (int i = 0; i < count; i += CY_LANES) {
        cy_words_store(colors + i, pixels);
    }
}

static void grade_row(const source* from, int x, int y, int count, uint32_t* colors) {
    const cy_floats white[4] = {cy_floats_of(1), cy_floats_of(1), cy_floats_of(1), cy_floats_of(1)};
    for (int i = 0; i < count; i += CY_LANES) {
        cy_floats v = cy_plane_at(from->uv[1], cy_floats_from(x + i), cy_floats_of((float)y));
        cy_words pixels = cy_pixels_tinted(white, &from->tint, v);
        if (from->uv[1].per_x == 0) {
            fill_row(colors, count, pixels);
            return;
        }
        cy_words_store(colors + i, pixels);
    }
}

static void keep_discarded(const uint32_t* discarded, const uint32_t* under, int count,
                           const uint32_t* colors, uint32_t* kept) {
    for (int i = 0; i < count; i += CY_LANES) {
        cy_words_store(kept + i, cy_words_select(cy_words_load(discarded + i), cy_words_load(under + i),
                                                 cy_words_load(colors + i)));
    }
}

static void paint_rows(const cy_stroke* stroke, const source* from) {
    const cy_outline* outline = stroke->outline;
    const cy_quad* quad = outline->quad;
    int kind = outline->ink->style.kind;
    cy_pixel_box box = stroke->box;
    int lefts[CY_TILE_HEIGHT], rights[CY_TILE_HEIGHT];
    if (!outline->is_boxed) {
        cy_outline_spans(outline, box, lefts, rights);
    }
    cy_row colors, covered;
    if (kind >= CY_QUAD_GLYPH) {
        fill_row(colors.pixels, box.right - box.left, cy_words_of(cy_pixel_of(quad->color)));
    }
    for (int row = 0; row < box.bottom - box.top; row++) {
        int left = outline->is_boxed ? box.left : lefts[row];
        int count = (outline->is_boxed ? box.right : rights[row]) - left;
        int x = left - outline->box.left, y = box.top + row - outline->box.top;
        ptrdiff_t place = (ptrdiff_t)row * CY_TILE_STRIDE + left - box.left;
        if (count <= 0) {
            continue;
        }
        const uint32_t* pixels = from->shaded ? from->shaded + place : colors.pixels;
        if (!from->shaded && kind < CY_QUAD_GLYPH) {
            sample_row(from, x, y, count, colors.pixels);
        } else if (!from->shaded && from->tint.varies) {
            grade_row(from, x, y, count, colors.pixels);
        }
        if (kind == CY_QUAD_SHAPE) {
            CY_LANES_NAME(cy_cover_shape)
            (&from->form, quad->source[CY_SHAPE_FORM], from->shares, x, y, count, pixels, covered.pixels);
            pixels = covered.pixels;
        } else if (outline->ink->style.is_mesh) {
            tint_by_corners(from, x, y, count, pixels, covered.pixels);
            pixels = covered.pixels;
        } else if (kind == CY_QUAD_GLYPH) {
            CY_LANES_NAME(cy_cover_glyph)
            (&from->sampler, quad->edge, from->sharpness, from->shares, x, y, count, pixels, covered.pixels);
            pixels = covered.pixels;
        }
        if (from->discarded) {
            keep_discarded(from->discarded + place, stroke->under + place, count, pixels, covered.pixels);
            pixels = covered.pixels;
        }
        stroke->blend(stroke->under + place, pixels, 0, count, 1, stroke->tint);
    }
}

// How much a glyph's coverage changes as its field goes from 0 to 1.
static float sharpness_of(const cy_ink* ink, const cy_quad* quad) {
    const float* matrix = ink->matrix;
    cy_vec2 down = {matrix[0] * quad->down.x + matrix[2] * quad->down.y,
                    matrix[1] * quad->down.x + matrix[3] * quad->down.y};
    return (ink->uniforms ? ink->uniforms->tiling[0] : 0) * cy_vec_length(down) /
           (float)(quad->source[3] - quad->source[1]);
}

static void paint_any(const cy_pass* pass, const cy_stroke* stroke, cy_easel* easel) {
    const cy_ink* ink = stroke->outline->ink;
    const cy_quad* quad = stroke->outline->quad;
    int kind = ink->style.kind;
    source from; // only what this kind needs is filled in
    cy_outline_planes(stroke->outline, from.shares);
    if (ink->pixels) {
        from.sampler = cy_sampler_of(&ink->style, ink->uniforms, quad, ink->pixels);
    }
    if (kind < CY_QUAD_GLYPH && !ink->shader && !ink->style.is_mesh &&
        CY_LANES_NAME(cy_paint_upright)(stroke, &from.sampler, from.shares)) {
        return;
    }
    bool is_plain = kind > CY_QUAD_GLYPH;
    bool is_wedge = is_plain && quad->source[CY_SHAPE_FORM] == CY_FORM_WEDGE;
    from.uv[0] = is_wedge ? combined(0.5f, from.shares, 0.5f, -0.5f) : from.shares[0];
    from.uv[1] = is_wedge ? combined(0, from.shares, 1, 1) : from.shares[1];
    if (ink->style.is_mesh) {
        map_mesh(quad, &from);
    }
    from.tint.varies = false;
    if (ink->shader || (is_plain && quad->color != quad->bottom)) {
        from.tint = cy_tint_of(quad->color, is_plain ? quad->bottom : quad->color);
    }
    from.form = kind == CY_QUAD_SHAPE ? cy_form_of(ink, quad) : (cy_form){0};
    from.sharpness = kind == CY_QUAD_GLYPH ? sharpness_of(ink, quad) : 0;
    from.shaded = from.discarded = NULL;
    if (ink->shader) {
        shade(pass, stroke, &from, easel);
    }
    paint_rows(stroke, &from);
}

static void paint_piece(const cy_pass* pass, const cy_piece* piece, uint32_t* under, cy_easel* easel) {
    const cy_outline* outline = piece->outline;
    const cy_ink* ink = outline->ink;
    const cy_quad* quad = outline->quad;
    cy_pixel_box box = piece->box;
    bool is_picture = ink->style.kind < CY_QUAD_GLYPH && !ink->shader;
    bool is_solid = box.top >= outline->solid_top && box.bottom <= outline->solid_bottom;
    cy_stroke stroke = {
        outline, box, .tint = is_picture && quad->color != CY_WHITE ? cy_pixel_of(quad->color) : UINT32_MAX};
    stroke.under = under;
    stroke.blend = CY_LANES_NAME(cy_blender_for)(is_solid ? CY_BLEND_OPAQUE : ink->style.blend, stroke.tint);
    if (ink->style.kind == CY_QUAD_FILL && outline->is_boxed && !ink->shader && quad->color == quad->bottom) {
        cy_row colors;
        fill_row(colors.pixels, box.right - box.left, cy_words_of(cy_pixel_of(quad->color)));
        stroke.blend(under, colors.pixels, 0, box.right - box.left, box.bottom - box.top, stroke.tint);
    } else if (!is_picture || !CY_LANES_NAME(cy_paint_copy)(&stroke)) {
        paint_any(pass, &stroke, easel);
    }
}

// A window shows no alpha.
static void write_row(uint32_t* to, const uint32_t* from, int count, uint32_t alpha) {
    int x = 0;
    for (; x + CY_LANES <= count; x += CY_LANES) {
        cy_words_store(to + x, cy_words_load(from + x) | alpha);
    }
    for (; x < count; x++) {
        to[x] = from[x] | alpha;
    }
}

void CY_LANES_NAME(cy_paint_tile)(const cy_pass* pass, cy_pixel_box box, bool is_covered, cy_easel* easel) {
    uint32_t* surface = pass->pixels + (ptrdiff_t)box.top * pass->width + box.left;
    int width = box.right - box.left, height = box.bottom - box.top;
    for (ptrdiff_t row = 0; row < height && !is_covered; row++) {
        write_row(easel->tile + row * CY_TILE_STRIDE, surface + row * pass->width, width, 0);
    }
    for (size_t index = easel->pieces.count; index-- > 0;) {
        const cy_piece* piece = &easel->pieces.items[index];
        ptrdiff_t place = (ptrdiff_t)(piece->box.top - box.top) * CY_TILE_STRIDE + piece->box.left - box.left;
        paint_piece(pass, piece, easel->tile + place, easel);
    }
    for (ptrdiff_t row = 0; row < height; row++) {
        write_row(surface + row * pass->width, easel->tile + row * CY_TILE_STRIDE, width,
                  pass->is_window ? CY_ALPHA_BYTE : 0);
    }
}
