#include "audio/score.h"

#include <coyote/math.h>

#define FRAMES_IN_1000_MINUTES (INT64_C(60000) * CY_AUDIO_RATE)

enum {
    CONCERT_A_NOTE = 69,
    CONCERT_A_HZ = 440,
};

int64_t cy_score_frame(const cy_sound_clip* score, int64_t step) {
    return (step * FRAMES_IN_1000_MINUTES + score->rate / 2) / score->rate;
}

int64_t cy_score_step(const cy_sound_clip* score, int64_t frame) {
    int64_t step = frame * score->rate / FRAMES_IN_1000_MINUTES;
    return cy_score_frame(score, step + 1) <= frame ? step + 1 : step;
}

static uint32_t row_of(const cy_sound_clip* score, int64_t step) {
    if (step < score->count) {
        return (uint32_t)step;
    }
    return score->loop_step + (uint32_t)((step - score->count) % (score->count - score->loop_step));
}

static int cell_at(const cy_sound_clip* score, uint32_t lane, uint32_t row) {
    return score->data[row * score->width + lane];
}

int64_t cy_score_onset(const cy_sound_clip* score, uint32_t lane, int64_t step) {
    // The notation lets neither the score nor its loop begin with a hold.
    for (uint32_t row = row_of(score, step); cell_at(score, lane, row) == CY_CELL_HOLD; row--) {
        step--;
    }
    return step;
}

bool cy_score_note(const cy_sound_clip* score, uint32_t lane, int64_t step, cy_tone* tone) {
    uint32_t row = row_of(score, step);
    int note = cell_at(score, lane, row);
    if (note == CY_CELL_REST || note == CY_CELL_HOLD) {
        return false;
    }
    *tone = score->tones[lane];
    float steps = tone->seconds;
    while (++row < score->count && cell_at(score, lane, row) == CY_CELL_HOLD) {
        steps++;
    }
    float hertz = CONCERT_A_HZ * cy_pow(2, (float)(note - CONCERT_A_NOTE) / 12);
    tone->seconds = cy_min(steps * 60000 / (float)score->rate, CY_AUDIO_LONGEST_TONE_SECONDS);
    tone->frequency *= hertz;
    tone->to_frequency *= hertz;
    return true;
}
