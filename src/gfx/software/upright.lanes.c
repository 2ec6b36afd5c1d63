// Pictures that are not turned. Every row then reads the same columns, so those are worked out once, and each
// row of the texture is filtered across only once.
#include "gfx/software/paint.h"

// How a vector's texels are fetched. Shuffling a window of the row is much quicker than gathering, where
// there is an instruction for it.
typedef enum reach {
    ONE_WINDOW,
    TWO_WINDOWS,
    ANYWHERE,
} reach;

// The taps of a run of pixels along one axis.
typedef struct taps {
    _Alignas(32) int32_t texels[2][CY_TILE_STRIDE];
    uint32_t weights[2][CY_TILE_STRIDE];
    int32_t windows[2][CY_TILE_STRIDE / CY_LANES]; // where each vector's starts
    bool mixes;                                    // some pixel needs more than its first texel
} taps;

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
    int width = box.right - box.left, height = box.bottom - box.top;
    // Rows near the texture's end are copied first, since whole vectors would be read past it.
    int safe = height;
    while (safe && first + (safe - 1) * stride + ((width + CY_LANES - 1) & -CY_LANES) >
                       stride * style->texture->height) {
        safe--;
    }
    stroke->blend(stroke->under, outline->ink->pixels + 4 * first, stride, width, safe, stroke->tint);
    for (ptrdiff_t row = safe; row < height; row++) {
        cy_row copy = {{0}};
        memcpy(copy.pixels, outline->ink->pixels + 4 * (first + row * stride), (size_t)width * 4);
        stroke->blend(stroke->under + row * CY_TILE_STRIDE, copy.pixels, 0, width, 1, stroke->tint);
    }
    return true;
}

static void find_taps(taps* found, const cy_sampler* sampler, int axis, float start, float step, int first,
                      int count) {
    cy_words mixing = cy_words_of(0);
    for (int i = 0; i < count; i += CY_LANES) {
        cy_floats share = start + step * cy_floats_from(first + i);
        cy_taps each = cy_taps_at(sampler, &sampler->axes[axis],
                                  sampler->wraps ? cy_off_the_edge(share) : share, sampler->is_nearest);
        for (int tap = 0; tap < 2; tap++) {
            cy_ints_store(found->texels[tap] + i, each.texels[tap]);
            cy_words_store(found->weights[tap] + i, each.weights[tap]);
        }
        mixing |= each.weights[0] ^ cy_halves_of(cy_words_of(CY_TEXEL));
    }
    found->mixes = !cy_mask_all(cy_words_equal(mixing, cy_words_of(0)));
}

#ifdef CY_AVX2
static reach find_windows(taps* columns, int count, int texture_width) {
    int widest = 0;
    for (int i = 0; i < 2 * count; i += CY_LANES) {
        const int32_t* texels = &columns->texels[i >= count][i % count];
        int least = texels[0], most = texels[0];
        for (int lane = 1; lane < CY_LANES; lane++) {
            least = texels[lane] < least ? texels[lane] : least;
            most = texels[lane] > most ? texels[lane] : most;
        }
        columns->windows[i >= count][i % count / CY_LANES] = least;
        widest = most - least > widest ? most - least : widest;
    }
    int windows = widest / CY_LANES + 1;
    int last_start = texture_width - windows * CY_LANES;
    for (int i = 0; i < 2 * count; i += CY_LANES) {
        int32_t* start = &columns->windows[i >= count][i % count / CY_LANES];
        *start = *start < last_start ? *start : last_start;
    }
    return windows > 2 || last_start < 0 ? ANYWHERE : windows == 1 ? ONE_WINDOW : TWO_WINDOWS;
}

CY_LANES_INLINE cy_words fetch(const uint8_t* row, const taps* columns, int tap, int i, reach how) {
    cy_ints texels = cy_ints_load(columns->texels[tap] + i);
    if (how == ANYWHERE) {
        return cy_words_gather(row, texels);
    }
    const int32_t* start = &columns->windows[tap][i / CY_LANES];
    const uint8_t* window = row + (ptrdiff_t)4 * *start;
    texels -= *start;
    cy_words near = (cy_words)_mm256_permutevar8x32_epi32((__m256i)cy_words_load(window), (__m256i)texels);
    if (how == ONE_WINDOW) {
        return near;
    }
    cy_words far =
        (cy_words)_mm256_permutevar8x32_epi32((__m256i)cy_words_load(window + sizeof near), (__m256i)texels);
    return cy_words_select((cy_words)texels << 28, far, near);
}
#else
// With no shuffle, a window serves only texels that lie in order. Any other vector's starts at -1.
static reach find_windows(taps* columns, int count, int texture_width) {
    (void)texture_width;
    for (int i = 0; i < 2 * count; i += CY_LANES) {
        const int32_t* texels = &columns->texels[i >= count][i % count];
        bool in_order =
            cy_mask_all(cy_words_equal(cy_words_load(texels), (cy_words)(cy_lane_numbers() + texels[0])));
        columns->windows[i >= count][i % count / CY_LANES] = in_order ? texels[0] : -1;
    }
    return ONE_WINDOW;
}

CY_LANES_INLINE cy_words fetch(const uint8_t* row, const taps* columns, int tap, int i, reach how) {
    ptrdiff_t start = how == ONE_WINDOW ? columns->windows[tap][i / CY_LANES] : -1;
    return start >= 0 ? cy_words_load(row + 4 * start)
                      : cy_words_gather(row, cy_ints_load(columns->texels[tap] + i));
}
#endif

CY_LANES_INLINE void filter_with(const uint8_t* row, const taps* columns, int count, uint32_t* filtered,
                                 reach how) {
    for (int i = 0; i < count && !columns->mixes; i += CY_LANES) {
        cy_words_store(filtered + i, fetch(row, columns, 0, i, how));
    }
    for (int i = 0; i < count && columns->mixes; i += CY_LANES) {
        cy_words_store(filtered + i,
                       cy_pixels_mix(fetch(row, columns, 0, i, how), cy_words_load(columns->weights[0] + i),
                                     fetch(row, columns, 1, i, how), cy_words_load(columns->weights[1] + i)));
    }
}

// The two rows of the texture that were filtered last: an even one and an odd one.
typedef struct filtered_rows {
    cy_row rows[2];
    int numbers[2];
    int count;
    reach how;
    const cy_sampler* sampler;
    const taps* columns;
} filtered_rows;

CY_LANES_INLINE const uint32_t* filtered_row(filtered_rows* kept, int number) {
    uint32_t* filtered = kept->rows[number & 1].pixels;
    if (kept->numbers[number & 1] != number) {
        const uint8_t* row = kept->sampler->pixels + (ptrdiff_t)number * kept->sampler->width * 4;
        kept->numbers[number & 1] = number;
        if (kept->how == ONE_WINDOW) {
            filter_with(row, kept->columns, kept->count, filtered, ONE_WINDOW);
        } else if (kept->how == TWO_WINDOWS) {
            filter_with(row, kept->columns, kept->count, filtered, TWO_WINDOWS);
        } else {
            filter_with(row, kept->columns, kept->count, filtered, ANYWHERE);
        }
    }
    return filtered;
}

bool CY_LANES_NAME(cy_paint_upright)(const cy_stroke* stroke, const cy_sampler* sampler,
                                     const cy_plane shares[2]) {
    cy_plane across = shares[sampler->is_turned], down = shares[!sampler->is_turned];
    if (!stroke->outline->is_boxed || across.per_y != 0 || down.per_x != 0) {
        return false;
    }
    cy_pixel_box box = stroke->box, whole = stroke->outline->box;
    int width = box.right - box.left, height = box.bottom - box.top;
    taps columns, rows;
    filtered_rows kept; // its rows are not zeroed
    kept.numbers[0] = kept.numbers[1] = -1;
    kept.count = (width + CY_LANES - 1) & -CY_LANES;
    kept.sampler = sampler;
    kept.columns = &columns;
    find_taps(&columns, sampler, 0, across.start, across.per_x, box.left - whole.left, width);
    find_taps(&rows, sampler, 1, down.start, down.per_y, box.top - whole.top, height);
    kept.how = find_windows(&columns, kept.count, sampler->width);
    for (ptrdiff_t y = 0; y < height; y++) {
        cy_row mixed;
        const uint32_t* upper = filtered_row(&kept, rows.texels[0][y]);
        if (rows.weights[0][y] != (CY_TEXEL << 16 | CY_TEXEL)) {
            const uint32_t* lower = filtered_row(&kept, rows.texels[1][y]);
            cy_words weights[] = {cy_words_of(rows.weights[0][y]), cy_words_of(rows.weights[1][y])};
            for (int i = 0; i < width; i += CY_LANES) {
                cy_words_store(mixed.pixels + i, cy_pixels_mix(cy_words_load(upper + i), weights[0],
                                                               cy_words_load(lower + i), weights[1]));
            }
            upper = mixed.pixels;
        }
        stroke->blend(stroke->under + y * CY_TILE_STRIDE, upper, 0, width, 1, stroke->tint);
    }
    return true;
}
