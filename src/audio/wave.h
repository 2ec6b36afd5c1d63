// Band-limited wave shapes, from a phase in 0..1 and a speed in cycles a frame.
//
// Each jump and corner of the ideal shape is smoothed by a cubic B-spline four frames wide, which takes out
// most of what would fold back from above half the sample rate.
#ifndef COYOTE_AUDIO_WAVE_H
#define COYOTE_AUDIO_WAVE_H

#include <coyote/math.h>

// What a unit jump still lacks, `frames` after it.
static inline float cy_wave_jump_tail(float frames) {
    float outer = cy_max(2 - frames, 0);
    float inner = cy_max(1 - frames, 0);
    return (outer * outer * outer * outer - 4 * inner * inner * inner * inner) * (1.0f / 24);
}

// What rounding adds to a corner of unit slope, `frames` to either side of it.
static inline float cy_wave_corner_tail(float frames) {
    float outer = cy_max(2 - frames, 0);
    float inner = cy_max(1 - frames, 0);
    return (outer * outer * outer * outer * outer - 4 * inner * inner * inner * inner * inner) * (1.0f / 120);
}

static inline bool cy_wave_is_near_edge(float phase, float speed) {
    return phase < 2 * speed || 1 - phase < 2 * speed;
}

static inline float cy_wave_shift(float phase, float by) {
    return phase + by < 1 ? phase + by : phase + by - 1;
}

static inline float cy_wave_saw(float phase, float speed) {
    float value = 2 * phase - 1;
    if (cy_wave_is_near_edge(phase, speed)) {
        value += 2 * (cy_wave_jump_tail(phase / speed) - cy_wave_jump_tail((1 - phase) / speed));
    }
    return value;
}

// As the difference of two saws it has no offset, so it does not thump as it starts.
static inline float cy_wave_pulse(float phase, float speed, float duty) {
    return cy_wave_saw(cy_wave_shift(phase, 1 - duty), speed) - cy_wave_saw(phase, speed);
}

static inline float cy_wave_corner(float phase, float speed) {
    if (!cy_wave_is_near_edge(phase, speed)) {
        return 0;
    }
    return 8 * speed * (cy_wave_corner_tail(phase / speed) + cy_wave_corner_tail((1 - phase) / speed));
}

static inline float cy_wave_triangle(float phase, float speed) {
    float from_trough = cy_wave_shift(phase, 0.25f);
    return 1 - fabsf(4 * from_trough - 2) + cy_wave_corner(from_trough, speed) -
           cy_wave_corner(cy_wave_shift(phase, 0.75f), speed);
}

// Within 4e-6 of the true sine.
static inline float cy_wave_sine(float phase) {
    float x = (1 - fabsf(4 * cy_wave_shift(phase, 0.25f) - 2)) * (CY_PI / 2);
    float s = x * x;
    return x * (1 + s * (-1.0f / 6 + s * (1.0f / 120 + s * (-1.0f / 5040 + s * (1.0f / 362880)))));
}

#endif
