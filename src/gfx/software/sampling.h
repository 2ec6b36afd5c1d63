// Reading a texture at a point in each lane, for files named NAME.lanes.c.
#ifndef COYOTE_GFX_SOFTWARE_SAMPLING_H
#define COYOTE_GFX_SOFTWARE_SAMPLING_H

#include "gfx/software/pixels.h"

// The texels on both sides of a point along one axis, with their weights in both halves.
typedef struct cy_taps {
    cy_ints texels[2];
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
    cy_ints second = place >> CY_TEXEL_BITS;
    cy_words weight = cy_halves_of((cy_words)place & (CY_TEXEL - 1));
    cy_ints first_texel = cy_ints_of(axis->first), last_texel = cy_ints_of(axis->last);
    cy_taps taps = {{second - 1, cy_ints_min(second, last_texel)},
                    {cy_halves_of(cy_words_of(CY_TEXEL)) - weight, weight}};
    if (sampler->is_soft) {
        cy_ints wanted = taps.texels[0];
        taps.texels[0] = cy_ints_clamp(wanted, first_texel, last_texel);
        taps.weights[0] &= cy_words_equal((cy_words)wanted, (cy_words)taps.texels[0]);
        taps.weights[1] &= cy_words_equal((cy_words)second, (cy_words)taps.texels[1]);
    }
    return taps;
}

CY_LANES_INLINE cy_words cy_sample_row(const cy_sampler* sampler, const cy_taps* x, cy_ints row) {
    cy_ints start = row * sampler->width;
    return cy_pixels_mix(cy_words_gather(sampler->pixels, start + x->texels[0]), x->weights[0],
                         cy_words_gather(sampler->pixels, start + x->texels[1]), x->weights[1]);
}

CY_LANES_INLINE cy_words cy_sample(const cy_sampler* sampler, cy_floats u, cy_floats v, bool is_nearest) {
    cy_taps x = cy_taps_at(sampler, &sampler->axes[0], sampler->is_turned ? v : u, is_nearest);
    cy_taps y = cy_taps_at(sampler, &sampler->axes[1], sampler->is_turned ? u : v, is_nearest);
    if (is_nearest) {
        cy_words texels = cy_words_gather(sampler->pixels, y.texels[0] * sampler->width + x.texels[0]);
        return sampler->is_soft ? texels & ~cy_words_equal(x.weights[0] & y.weights[0], cy_words_of(0))
                                : texels;
    }
    return cy_pixels_mix(cy_sample_row(sampler, &x, y.texels[0]), y.weights[0],
                         cy_sample_row(sampler, &x, y.texels[1]), y.weights[1]);
}

#endif
