#include "audio/voice.h"

#include "audio/wave.h"

enum {
    SPAN_FRAMES = 32,
    POSITION_BITS = 32,
};

#define FRAME_SECONDS (1.0f / CY_AUDIO_RATE)
#define SHORTEST_RELEASE_SECONDS 0.002f // any less is heard as a click
#define FADE_STEEPNESS 5.0f             // an exponential fade falls by this many factors of e
#define FADE_FLOOR 0.006737947f         // e^-5, taken off so that it ends at nothing
#define SEMITONE_LOGARITHM 0.057762265f
#define TOP_SPEED 0.45f // cycles a frame
#define CYCLE 4294967296.0f

static int least(int a, int b) {
    return a < b ? a : b;
}

// The middle leaves both sides at full level; toward one side the other fades.
static cy_stereo panned(float gain, float pan) {
    float far = gain * cy_wave_sine(0.25f * (1 - cy_min(fabsf(pan), 1)));
    return (cy_stereo){pan > 0 ? far : gain, pan < 0 ? far : gain};
}

static float release_level(const cy_tone* tone, float seconds) {
    float release = tone->release > 0 ? tone->release : tone->seconds - tone->attack - tone->decay;
    release = cy_min(cy_max(release, SHORTEST_RELEASE_SECONDS), tone->seconds);
    float progress = cy_clamp(1 - (tone->seconds - seconds) / release, 0, 1);
    if (tone->fade == CY_FADE_LINEAR || progress == 0) {
        return 1 - progress;
    }
    return (cy_exp(-FADE_STEEPNESS * progress) - FADE_FLOOR) / (1 - FADE_FLOOR);
}

static float level_at(const cy_oscillator* oscillator, int32_t age) {
    if (age >= oscillator->length) {
        return 0;
    }
    const cy_tone* tone = &oscillator->tone;
    float seconds = (float)age * FRAME_SECONDS;
    float level = cy_min(seconds / tone->attack, 1);
    if (tone->decay > 0 && seconds > tone->attack) {
        level = cy_lerp(1, tone->sustain, cy_min((seconds - tone->attack) / tone->decay, 1));
    }
    return level * release_level(tone, seconds);
}

static float speed_at(const cy_oscillator* oscillator, int32_t age) {
    const cy_tone* tone = &oscillator->tone;
    float bend = oscillator->sweep * (float)age / (float)oscillator->length;
    if (tone->vibrato > 0) {
        float cycles = (float)age * FRAME_SECONDS * tone->vibrato_rate;
        bend += tone->vibrato * SEMITONE_LOGARITHM * cy_wave_sine(cycles - floorf(cycles));
    }
    return cy_min(tone->frequency * FRAME_SECONDS * (bend == 0 ? 1 : cy_exp(bend)), TOP_SPEED);
}

static void begin_span(cy_oscillator* oscillator) {
    int frames = least(SPAN_FRAMES, oscillator->length - oscillator->age);
    oscillator->span_end = oscillator->age + frames;
    oscillator->level_change =
        (level_at(oscillator, oscillator->span_end) - oscillator->level) / (float)frames;
    oscillator->speed_change =
        (speed_at(oscillator, oscillator->span_end) - oscillator->speed) / (float)frames;
}

void cy_voice_start_tone(cy_voice* voice, const cy_tone* tone, int64_t skip) {
    int32_t length = (int32_t)(tone->seconds * CY_AUDIO_RATE + 0.5f);
    if (skip >= length) {
        return;
    }
    voice->active = true;
    voice->wait = (int32_t)(tone->delay * CY_AUDIO_RATE + 0.5f);
    voice->ramp = skip > 0 ? 0 : CY_AUDIO_RAMP_FRAMES;
    voice->gain = panned(tone->gain, tone->pan);
    cy_oscillator* oscillator = &voice->oscillator;
    *oscillator = (cy_oscillator){
        .tone = *tone,
        .sweep = tone->to_frequency > 0 ? cy_ln(tone->to_frequency / tone->frequency) : 0,
        .age = (int32_t)skip,
        .span_end = (int32_t)skip,
        .length = length,
        .noise = voice->serial * 2654435761u | 1,
    };
    oscillator->level = level_at(oscillator, oscillator->age);
    oscillator->speed = speed_at(oscillator, oscillator->age);
}

// Silence lies beyond the ends of a recording that does not loop.
static cy_stereo frame_at(const cy_recording_cursor* playback, int64_t frame) {
    cy_sound_clip* clip = playback->clip;
    int64_t end = playback->loop && clip->loop_end ? clip->loop_end : clip->count;
    if (frame < 0 || frame >= end) {
        int64_t length = end - clip->loop_start;
        if (!playback->loop || length == 0 || (frame < 0 && clip->loop_start)) {
            return (cy_stereo){0};
        }
        frame = clip->loop_start + (frame - clip->loop_start + length) % length;
    }
    int16_t decoded[CY_AUDIO_CHANNELS];
    if (clip->read_frame) {
        clip->read_frame(clip, (uint32_t)frame, decoded);
    }
    const int16_t* samples = clip->read_frame ? decoded : clip->data + frame * clip->width;
    return (cy_stereo){samples[0], samples[clip->width - 1]};
}

void cy_voice_start_recording(cy_voice* voice, cy_sound_clip* clip, const cy_audio_message* how, bool loop) {
    uint64_t first = (uint64_t)how->frame * clip->rate / CY_AUDIO_RATE;
    if (!loop && first >= clip->count) {
        return;
    }
    voice->active = true;
    voice->recorded = true;
    voice->ramp = how->frame > 0 ? 0 : CY_AUDIO_RAMP_FRAMES;
    voice->gain = panned(how->gain / 32768, how->pan);
    voice->playback = (cy_recording_cursor){
        .clip = clip,
        .frame = (int64_t)first,
        .speed = (uint64_t)((double)clip->rate * (double)how->pitch / CY_AUDIO_RATE * (double)CYCLE),
        .loop = loop,
    };
    for (int i = 0; i < 4; i++) {
        voice->playback.around[i] = frame_at(&voice->playback, (int64_t)first + i - 1);
    }
}

void cy_voice_stop(cy_voice* voice) {
    voice->stopping = true;
    voice->active = voice->active && voice->begun && voice->ramp > 0;
}

static float next_noise(cy_oscillator* oscillator, float speed) {
    oscillator->noise ^= oscillator->noise << 13;
    oscillator->noise ^= oscillator->noise >> 17;
    oscillator->noise ^= oscillator->noise << 5;
    float white = (float)oscillator->noise * (2 / CYCLE) - 1;
    if (speed == 0) {
        return white;
    }
    // A one-pole filter, made up to about the loudness that the noise had.
    float share = CY_TAU * speed / (1 + CY_TAU * speed);
    oscillator->muffled += (white - oscillator->muffled) * share;
    return oscillator->muffled * sqrtf(1 / share);
}

static float shape(cy_oscillator* oscillator, float phase, float speed) {
    switch (oscillator->tone.wave) {
    case CY_WAVE_SQUARE:
        return cy_wave_pulse(phase, speed, 0.5f);
    case CY_WAVE_PULSE:
        return cy_wave_pulse(phase, speed, oscillator->tone.duty);
    case CY_WAVE_TRIANGLE:
        return cy_wave_triangle(phase, speed);
    case CY_WAVE_SAW:
        return cy_wave_saw(cy_wave_shift(phase, 0.5f), speed);
    case CY_WAVE_SINE:
        return cy_wave_sine(phase);
    default:
        return next_noise(oscillator, speed);
    }
}

// Both sources return how many frames they made, which is fewer than asked only at their end.
static int oscillate(cy_oscillator* state, cy_stereo* out, int frames) {
    cy_oscillator oscillator = *state; // a copy that `out` cannot alias stays in registers
    frames = least(frames, oscillator.length - oscillator.age);
    for (int i = 0; i < frames; i++) {
        if (oscillator.age == oscillator.span_end) {
            begin_span(&oscillator);
        }
        float phase = (float)(oscillator.phase >> 8) * (256 / CYCLE);
        float value = shape(&oscillator, phase, oscillator.speed) * oscillator.level;
        out[i] = (cy_stereo){value, value};
        oscillator.phase += (uint32_t)(int32_t)(oscillator.speed * CYCLE);
        oscillator.speed += oscillator.speed_change;
        oscillator.level += oscillator.level_change;
        oscillator.age++;
    }
    *state = oscillator;
    return frames;
}

// A Catmull-Rom curve through four samples, at `t` of the way from the second to the third.
static float curve(float before, float from, float to, float after, float t) {
    float square = 2 * before - 5 * from + 4 * to - after;
    float cube = 3 * (from - to) + after - before;
    return from + 0.5f * t * (to - before + t * (square + t * cube));
}

static void advance(cy_recording_cursor* playback) {
    uint64_t moved = playback->fraction + playback->speed;
    playback->fraction = (uint32_t)moved;
    cy_stereo* around = playback->around;
    for (uint64_t frames = moved >> POSITION_BITS; frames > 0; frames--) {
        playback->frame++;
        around[0] = around[1];
        around[1] = around[2];
        around[2] = around[3];
        around[3] = frame_at(playback, playback->frame + 2);
    }
}

static int play_back(cy_recording_cursor* playback, cy_stereo* out, int frames) {
    const cy_stereo* around = playback->around;
    for (int i = 0; i < frames; i++) {
        if (playback->clip) {
            if (!playback->loop && playback->frame >= playback->clip->count) {
                return i;
            }
            float t = (float)playback->fraction / CYCLE;
            playback->last.left = curve(around[0].left, around[1].left, around[2].left, around[3].left, t);
            playback->last.right =
                curve(around[0].right, around[1].right, around[2].right, around[3].right, t);
            advance(playback);
        }
        out[i] = playback->last;
    }
    return frames;
}

static void apply_ramp(cy_voice* voice, cy_stereo* sound, int frames) {
    for (int i = 0; i < frames && (voice->stopping || voice->ramp < CY_AUDIO_RAMP_FRAMES); i++) {
        voice->ramp += voice->stopping ? -1 : 1;
        float level = (float)voice->ramp / CY_AUDIO_RAMP_FRAMES;
        sound[i].left *= level;
        sound[i].right *= level;
    }
}

void cy_voice_render(cy_voice* voice, cy_stereo* out, int frames) {
    int waited = least(voice->wait, frames);
    voice->wait -= waited;
    int wanted = voice->stopping ? least(frames - waited, voice->ramp) : frames - waited;
    cy_stereo sound[CY_VOICE_BLOCK_FRAMES];
    int made = voice->recorded ? play_back(&voice->playback, sound, wanted)
                               : oscillate(&voice->oscillator, sound, wanted);
    apply_ramp(voice, sound, made);
    cy_stereo gain = voice->gain;
    for (int i = 0; i < made; i++) {
        out[waited + i].left += sound[i].left * gain.left;
        out[waited + i].right += sound[i].right * gain.right;
    }
    voice->begun = voice->begun || made > 0;
    voice->active = made == wanted && !(voice->stopping && voice->ramp == 0);
}
