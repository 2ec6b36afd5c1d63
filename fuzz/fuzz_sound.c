// The readers of tunes and of WAV files, told apart by the first bytes. What they accept must be playable.
#include <string.h>

#include "audio/clip.h"
#include "audio/mixer.h"
#include "base/array.h"
#include "support.h"

static void play(cy_sound_clip* clip) {
    cy_mixer mixer = {0};
    const cy_audio_message messages[] = {
        {.kind = CY_AUDIO_BUS, .slot = CY_BUS_MASTER, .gain = 1},
        {.kind = CY_AUDIO_BUS, .slot = CY_BUS_MUSIC, .gain = 1},
        {.kind = CY_AUDIO_LOAD, .slot = CY_MAX_SOUNDS},
        {.kind = CY_AUDIO_MUSIC, .slot = CY_MAX_SOUNDS, .gain = 1, .pitch = 1, .frame = 60 * CY_AUDIO_RATE},
    };
    for (size_t i = 0; i < CY_COUNT(messages); i++) {
        cy_mixer_receive(&mixer, &messages[i], clip);
    }
    float samples[32 * CY_AUDIO_CHANNELS];
    cy_mixer_render(&mixer, samples, CY_COUNT(samples) / CY_AUDIO_CHANNELS);
    for (size_t i = 0; i < CY_COUNT(samples); i++) {
        fuzz_require(fabsf(samples[i]) <= 1);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    cy_sound_source source = {NULL, "fuzz", data, size};
    cy_sound_clip* clip = NULL;
    cy_error error = {0};
    bool is_wav = size >= 4 && memcmp(data, "RIFF", 4) == 0;
    cy_result result = (is_wav ? cy_wav.decode : cy_tune_decode)(&source, &clip, &error);
    fuzz_check_result(result, &error);
    if (!result) {
        play(clip);
        cy_free(NULL, clip);
    }
    return 0;
}
