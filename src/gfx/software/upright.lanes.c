// Pictures that are not turned. Every row then reads the same columns, so those are worked out once, and each
// row of the texture is filtered across only once.
#include "gfx/software/paint.h"

enum {
    VECTORS = CY_TILE_WIDTH / CY_LANES,
    BAND = 16, // rows that are blended at a time
};

// How a vector's texels are fetched. Shuffling a window of the row is much quicker than gathering, where
// there is an instruction for it.
typedef enum reach {
    IN_ORDER,
    ONE_WINDOW,
    TWO_WINDOWS,
    ANYWHERE,
} reach;

// The taps of a vector of pixels, with the texels counted from the least.
typedef struct column {
    cy_ints texels;
    cy_weights weights;
    ptrdiff_t start; // in bytes
    reach how;
} column;

typedef struct columns {
    column vectors[VECTORS];
    int count;
    bool mixes; // some pixel needs more than its first texel
} columns;

bool CY_LANES_NAME(cy_paint_copy)(const cy_stroke* stroke) {
    const cy_outline* outline = stroke->outline;
    const cy_style* style = &outline->ink->style;
    const cy_vec2* corners = outline->corners;
    const uint16_t* source = outline->quad->source;
    cy_pixel_box box = stroke->box;
    if (style->kind != CY_QUAD_IMAGE || outline->quad->flags & CY_TURNED || !outline->is_boxed ||
        corners[1].x - corners[0].x != (float)(source[2] - source[0]) ||
        corners[2].y - corners[0].y != (float)(source[3] - source[1]) || source[2] > style->texture->width ||
        source[3] > style->texture->height) {
        return false;
    }
    int left = (int)corners[0].x, top = (int)corners[0].y;
    if ((float)left != corners[0].x || (float)top != corners[0].y) {
        return false;
    }
    ptrdiff_t stride = style->texture->width;
    ptrdiff_t first = (source[1] + box.top - top) * stride + source[0] + box.left - left;
    stroke->blend(stroke->under, outline->ink->pixels + 4 * first, stride, box.right - box.left,
                  box.bottom - box.top, stroke->tint);
    return true;
}

CY_LANES_INLINE cy_taps taps_from(const cy_sampler* sampler, int axis, float start, float step, int first) {
    cy_floats share = start + step * cy_floats_from(first);
    return cy_taps_at(sampler, &sampler->axes[axis], sampler->wraps ? cy_off_the_edge(share) : share,
                      sampler->is_nearest);
}

CY_LANES_INLINE bool all_below(cy_ints texels, uint32_t limit) {
    return cy_mask_all(cy_words_equal((cy_words)texels & (0 - limit), cy_words_of(0)));
}

static void find_columns(columns* found, const cy_sampler* sampler, cy_plane across, int first, int width) {
    found->count = (width + CY_LANES - 1) / CY_LANES;
    found->mixes = false;
    for (int i = 0; i < found->count; i++) {
        cy_taps taps = taps_from(sampler, 0, across.start, across.per_x, first + i * CY_LANES);
        int ends[] = {CY_LANE(taps.texel, 0), CY_LANE(taps.texel, CY_LANES - 1)};
        int least = ends[ends[1] < ends[0]];
        column* each = &found->vectors[i];
        each->texels = taps.texel - least;
        each->weights = cy_weights_of(taps.weights[0], taps.weights[1]);
        each->start = (ptrdiff_t)4 * least;
        each->how = all_below(each->texels - cy_lane_numbers(), 1) ? IN_ORDER
                    : all_below(each->texels, CY_LANES)            ? ONE_WINDOW
                    : all_below(each->texels, 2 * CY_LANES)        ? TWO_WINDOWS
                                                                   : ANYWHERE;
        found->mixes |= !cy_mask_all(cy_words_equal(taps.weights[0], cy_words_of(CY_TEXEL)));
    }
}

#ifdef CY_AVX2
CY_LANES_INLINE cy_words shuffled(const uint8_t* window, cy_ints texels) {
    return (cy_words)_mm256_permutevar8x32_epi32((__m256i)cy_words_load(window), (__m256i)texels);
}
#endif

// Gives the first texels, and the next ones too unless `second` is NULL.
CY_LANES_INLINE cy_words fetch(const uint8_t* row, const column* each, cy_words* second) {
    const uint8_t* window = row + each->start;
    cy_words first, next;
#ifdef CY_AVX2
    if (each->how <= ONE_WINDOW) {
        first = shuffled(window, each->texels);
        next = shuffled(window + 4, each->texels);
    } else if (each->how == TWO_WINDOWS) {
        cy_words is_far = (cy_words)each->texels << 28;
        first = cy_words_select(is_far, shuffled(window + sizeof first, each->texels),
                                shuffled(window, each->texels));
        next = cy_words_select(is_far, shuffled(window + sizeof first + 4, each->texels),
                               shuffled(window + 4, each->texels));
#else
    if (each->how == IN_ORDER) {
        first = cy_words_load(window);
        next = cy_words_load(window + 4);
#endif
    } else if (second) {
        cy_words_gather_pairs(window, each->texels, &first, &next);
    } else {
        return cy_words_gather(window, each->texels);
    }
    if (second) {
        *second = next;
    }
    return first;
}

CY_LANES_INLINE cy_words filtered(const uint8_t* row, const column* each, bool mixes) {
    cy_words second;
    cy_words first = fetch(row, each, mixes ? &second : NULL);
    return mixes ? cy_pixels_mix(first, second, each->weights) : first;
}

// The rows of the texture that a band reads, and their weights.
typedef struct band {
    int32_t texels[BAND];
    uint32_t weights[2][BAND];
    int count;
} band;

// It goes down each vector's column, so that the two rows that were filtered last stay in registers.
CY_LANES_INLINE void sample_band(const cy_sampler* sampler, const columns* all, const band* rows, bool mixes,
                                 uint32_t* pixels) {
    const ptrdiff_t stride = (ptrdiff_t)4 * sampler->width;
    const uint8_t *uppers[BAND], *lowers[BAND]; // NULL for a row that is not needed
    cy_weights weights[BAND];
    for (int y = 0; y < rows->count; y++) {
        uppers[y] = sampler->pixels + rows->texels[y] * stride;
        lowers[y] = rows->weights[0][y] == CY_TEXEL ? NULL : uppers[y] + (rows->weights[1][y] ? stride : 0);
        weights[y] = cy_weights_of(cy_words_of(rows->weights[0][y]), cy_words_of(rows->weights[1][y]));
    }
    for (int i = 0; i < all->count; i++, pixels += CY_LANES) {
        const column each = all->vectors[i];
        const uint8_t *upper_row = NULL, *lower_row = NULL;
        cy_words upper = cy_words_of(0), lower = upper;
        for (ptrdiff_t y = 0; y < rows->count; y++) {
            if (uppers[y] != upper_row) {
                upper_row = uppers[y];
                upper = upper_row == lower_row ? lower : filtered(upper_row, &each, mixes);
            }
            if (lowers[y] && lowers[y] != lower_row) {
                lower_row = lowers[y];
                lower = filtered(lower_row, &each, mixes);
            }
            cy_words_store(pixels + y * CY_TILE_STRIDE,
                           lowers[y] ? cy_pixels_mix(upper, lower, weights[y]) : upper);
        }
    }
}

bool CY_LANES_NAME(cy_paint_upright)(const cy_stroke* stroke, const cy_sampler* sampler,
                                     const cy_plane shares[2]) {
    cy_plane across = shares[sampler->is_turned], down = shares[!sampler->is_turned];
    if (!stroke->outline->is_boxed || across.per_y != 0 || down.per_x != 0) {
        return false;
    }
    cy_pixel_box box = stroke->box, whole = stroke->outline->box;
    columns all;
    find_columns(&all, sampler, across, box.left - whole.left, box.right - box.left);
    for (int top = box.top; top < box.bottom; top += BAND) {
        band rows;
        cy_row pixels[BAND];
        rows.count = box.bottom - top < BAND ? box.bottom - top : BAND;
        for (int y = 0; y < rows.count; y += CY_LANES) {
            cy_taps taps = taps_from(sampler, 1, down.start, down.per_y, top + y - whole.top);
            cy_ints_store(rows.texels + y, taps.texel);
            cy_words_store(rows.weights[0] + y, taps.weights[0]);
            cy_words_store(rows.weights[1] + y, taps.weights[1]);
        }
        if (all.mixes) {
            sample_band(sampler, &all, &rows, true, (uint32_t*)pixels);
        } else {
            sample_band(sampler, &all, &rows, false, (uint32_t*)pixels);
        }
        stroke->blend(stroke->under + (ptrdiff_t)(top - box.top) * CY_TILE_STRIDE, pixels, CY_TILE_STRIDE,
                      box.right - box.left, rows.count, stroke->tint);
    }
    return true;
}
