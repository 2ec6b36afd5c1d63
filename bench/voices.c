// The mixer with every voice busy, against the time that its sound takes to play.
#include "audio/audio.h"
#include "audio/mixer.h"
#include "bench.h"

enum {
    BUFFER_FRAMES = 512,
    WAVE_COUNT = CY_WAVE_NOISE + 1,
};

typedef struct chord {
    cy_audio_def def;
    cy_audio* audio;
    int buffers;
    float samples[BUFFER_FRAMES * CY_AUDIO_CHANNELS];
} chord;

static void strike(void* user) {
    chord* sound = user;
    cy_audio_destroy(sound->audio);
    cy_audio_create(&sound->def, NULL, &sound->audio, NULL);
    for (int cue = 0; sound->audio && cue < CY_MIXER_VOICES / CY_MAX_TONES; cue++) {
        cy_audio_play(sound->audio, &(cy_cue){cy_id_of("chord"), .pitch = 1 + 0.25f * (float)cue});
    }
}

static void render(void* user) {
    chord* sound = user;
    for (int i = 0; sound->audio && i < sound->buffers; i++) {
        cy_audio_render(sound->audio, sound->samples, BUFFER_FRAMES);
    }
}

void bench_voices(bench* run) {
    const char* name = "32 voices of every wave, with sweep and vibrato";
    chord sound = {.def.sounds = {{"chord"}}, .buffers = bench_is_quick(run) ? 10 : 500};
    for (int i = 0; i < CY_MAX_TONES; i++) {
        sound.def.sounds[0].tones[i] = (cy_tone){(cy_wave)(i % WAVE_COUNT),
                                                 110 * (float)(i + 1),
                                                 1760,
                                                 .seconds = 60,
                                                 .gain = 0.05f,
                                                 .vibrato = 0.2f};
    }
    double seconds = (double)sound.buffers * BUFFER_FRAMES / CY_AUDIO_RATE;
    double cost =
        bench_time(run, &(bench_side){"Coyote", &sound, strike, render, .items = seconds}, BENCH_THREAD);
    if (sound.samples[0] == 0) {
        bench_fail(run, name, "the last buffer is silent");
    }
    bench_figure(run, name, 1e9 / cost, "times real time", 0, 0);
    cy_audio_destroy(sound.audio);
}
