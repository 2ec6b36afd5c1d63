#include "listen.h"

#include <stdio.h>

cy_mixer* open_mixer(void) {
    cy_mixer* mixer = cy_alloc(NULL, sizeof *mixer);
    assert_non_null(mixer);
    for (uint32_t bus = 0; bus < CY_BUS_COUNT; bus++) {
        tell(mixer, .kind = CY_AUDIO_BUS, .slot = bus, .gain = 1);
    }
    return mixer;
}

void close_mixer(cy_mixer* mixer) {
    for (int slot = 0; slot < CY_AUDIO_SLOTS; slot++) {
        cy_free(NULL, mixer->clips[slot]);
    }
    cy_free(NULL, mixer);
}

static void load(cy_mixer* mixer, uint32_t slot, cy_sound_clip* clip) {
    cy_free(NULL, cy_mixer_receive(mixer, &(cy_audio_message){.kind = CY_AUDIO_LOAD, .slot = slot}, clip));
}

void play_clip(cy_mixer* mixer, uint32_t slot, cy_sound_clip* clip) {
    load(mixer, slot, clip);
    tell(mixer, .kind = slot < CY_MAX_SOUNDS ? CY_AUDIO_PLAY : CY_AUDIO_MUSIC, .slot = slot, .gain = 1,
         .pitch = 1);
}

void play_tune(cy_mixer* mixer, const char* text, int64_t frame) {
    cy_sound_clip* clip = NULL;
    assert_ok(decode_tune(text, &clip, NULL));
    load(mixer, CY_MAX_SOUNDS, clip);
    tell(mixer, .kind = CY_AUDIO_MUSIC, .slot = CY_MAX_SOUNDS, .gain = 1, .frame = frame);
}

cy_sound_clip* clip_of(const cy_sound_def* sound) {
    cy_sound_clip* clip = NULL;
    assert_ok(cy_sound_clip_from_tones(NULL, sound, &clip, NULL));
    return clip;
}

cy_result decode_tune(const char* text, cy_sound_clip** clip, cy_error* error) {
    return cy_tune_decode(&(cy_sound_source){NULL, "a.tune", (const uint8_t*)text, strlen(text)}, clip,
                          error);
}

cy_string output_of(const char* command) {
    FILE* pipe = popen(command, "r");
    assert_non_null(pipe);
    cy_string file = {0};
    char block[4096];
    for (size_t size; (size = fread(block, 1, sizeof block, pipe)) > 0;) {
        cy_string_append(&file, block, size);
    }
    int status = pclose(pipe);
    if (WEXITSTATUS(status) == 127) {
        skip();
    }
    assert_int_equal(status, 0);
    return file;
}

cy_stereo* hear(cy_mixer* mixer, size_t frames) {
    cy_stereo* sound = malloc(frames * sizeof *sound);
    assert_non_null(sound);
    cy_mixer_render(mixer, (float*)sound, frames);
    return sound;
}

double peak_of(const cy_stereo* sound, size_t frames) {
    double peak = 0;
    for (size_t i = 0; i < frames; i++) {
        assert_true(isfinite(sound[i].left));
        peak = fmax(peak, fabsf(sound[i].left));
    }
    return peak;
}

double power_of(const cy_stereo* sound, size_t frames) {
    double sum = 0;
    for (size_t i = 0; i < frames; i++) {
        sum += (double)sound[i].left * sound[i].left;
    }
    return sum / (double)frames;
}

double steepest_of(const cy_stereo* sound, size_t frames) {
    double steepest = 0;
    for (size_t i = 1; i < frames; i++) {
        steepest = fmax(steepest, fabs((double)sound[i].left - sound[i - 1].left));
    }
    return steepest;
}

double pitch_of(const cy_stereo* sound, size_t frames) {
    double first = 0;
    double last = 0;
    int rises = 0;
    for (size_t i = 1; i < frames; i++) {
        if (sound[i - 1].left < 0 && sound[i].left >= 0) {
            last = (double)i - sound[i].left / (sound[i].left - sound[i - 1].left);
            first = rises++ == 0 ? last : first;
        }
    }
    assert_true(rises >= 2);
    return (rises - 1) * RATE / (last - first);
}

double amplitude_at(const cy_stereo* sound, size_t frames, double hertz) {
    double real = 0;
    double imaginary = 0;
    for (size_t i = 0; i < frames; i++) {
        real += sound[i].left * cos(2 * M_PI * hertz * (double)i / RATE);
        imaginary += sound[i].left * sin(2 * M_PI * hertz * (double)i / RATE);
    }
    return 2 * hypot(real, imaginary) / (double)frames;
}

size_t length_of(const cy_stereo* sound, size_t frames) {
    while (frames > 0 && sound[frames - 1].left == 0) {
        frames--;
    }
    return frames;
}
