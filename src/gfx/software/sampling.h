// Reading a texture at a point in each lane, for files named NAME.lanes.c.
#ifndef COYOTE_GFX_SOFTWARE_SAMPLING_H
#define COYOTE_GFX_SOFTWARE_SAMPLING_H

#include "gfx/software/pixels.h"

// A point along one axis lies between a texel and the next. The next may be outside the frame if it has no
// weight.
typedef struct cy_taps {
    cy_ints texel;
    cy_words weights[2];
} cy_taps;

// On a quad's very edge, a repeating picture would wrap round and show a line from its other side.
CY_LANES_INLINE cy_floats cy_off_the_edge(cy_floats share) {
    return cy_floats_clamp(share, cy_floats_of(1e-5f), cy_floats_of(1 - 1e-5f));
}

CY_LANES_INLINE cy_taps cy_taps_at(const cy_sampler* sampler, const cy_texture_axis* axis, cy_floats share,
                                   bool is_nearest) {
    if (sampler->wraps) {
        share = share * axis->repeat + axis->scroll;
        share -= cy_floats_floor(share);
    }
    cy_ints place = cy_floats_to_ints(cy_floats_clamp(share * axis->scale + axis->offset,
                                                      cy_floats_of(axis->low), cy_floats_of(axis->high)));
    place = is_nearest ? (place + CY_TEXEL / 2) & -CY_TEXEL : place;
    cy_words weight = (cy_words)place & (CY_TEXEL - 1);
    cy_taps taps = {(place >> CY_TEXEL_BITS) - 1, {CY_TEXEL - weight, weight}};
    if (sampler->is_soft) {
        cy_ints first = cy_ints_of(axis->first), last = cy_ints_of(axis->last);
        cy_words is_before = cy_ints_less(taps.texel, first);
        taps.weights[0] =
            cy_words_select(is_before, weight, taps.weights[0] & ~cy_ints_less(last, taps.texel));
        taps.weights[1] &= ~is_before & cy_ints_less(taps.texel, last);
        taps.texel = cy_ints_clamp(taps.texel, first, last);
    }
    return taps;
}

// Where the two rows of some taps start.
CY_LANES_INLINE void cy_find_rows(const cy_sampler* sampler, const cy_taps* y, cy_ints starts[2]) {
    starts[0] = y->texel * sampler->width;
    starts[1] =
        starts[0] + ((cy_ints)cy_ints_less(y->texel, cy_ints_of(sampler->axes[1].last)) & sampler->width);
}

CY_LANES_INLINE cy_words cy_sample(const cy_sampler* sampler, cy_floats u, cy_floats v, bool is_nearest) {
    cy_taps x = cy_taps_at(sampler, &sampler->axes[0], sampler->is_turned ? v : u, is_nearest);
    cy_taps y = cy_taps_at(sampler, &sampler->axes[1], sampler->is_turned ? u : v, is_nearest);
    cy_ints starts[2];
    cy_find_rows(sampler, &y, starts);
    if (is_nearest) {
        cy_words texels = cy_words_gather(sampler->pixels, starts[0] + x.texel);
        return sampler->is_soft ? texels & ~cy_words_equal(x.weights[0] & y.weights[0], cy_words_of(0))
                                : texels;
    }
    cy_words upper[2], lower[2];
    cy_words_gather_pairs(sampler->pixels, starts[0] + x.texel, &upper[0], &upper[1]);
    cy_words_gather_pairs(sampler->pixels, starts[1] + x.texel, &lower[0], &lower[1]);
    cy_weights across = cy_weights_of(x.weights[0], x.weights[1]);
    return cy_pixels_mix(cy_pixels_mix(upper[0], upper[1], across), cy_pixels_mix(lower[0], lower[1], across),
                         cy_weights_of(y.weights[0], y.weights[1]));
}

#endif
