// Ogg tunes as the mixer plays them: from the start, from the middle, and round the loop.
#include <string.h>

#include "audio/mixer.h"
#include "audio/ogg_pages.h"
#include "base/array.h"
#include "support.h"

// Otherwise nearly every change would be refused before it reached the decoder.
static void mend_checksums(uint8_t* bytes, size_t size) {
    for (size_t at = 0, length; (length = cy_ogg_page_size(bytes + at, size - at)); at += length) {
        uint32_t checksum = cy_ogg_page_checksum(bytes + at, length);
        for (size_t i = 0; i < sizeof checksum; i++) {
            bytes[at + CY_OGG_CHECKSUM_AT + i] = (uint8_t)(checksum >> 8 * i);
        }
    }
}

static void play(cy_sound_clip* clip) {
    cy_mixer mixer = {.clips[CY_MAX_SOUNDS] = clip};
    mixer.buses[CY_BUS_MASTER] = mixer.buses[CY_BUS_MUSIC] = (cy_bus_gain){.gain = 1, .goal = 1};
    const int64_t starts[] = {0, clip->count - 1, clip->count / 4 * INT64_C(3)};
    for (size_t start = 0; start < CY_COUNT(starts); start++) {
        cy_audio_message message = {starts[start] * CY_AUDIO_RATE / clip->rate, CY_AUDIO_MUSIC, CY_MAX_SOUNDS,
                                    .gain = 1, .pitch = 1};
        cy_mixer_receive(&mixer, &message, NULL);
        float samples[128 * CY_AUDIO_CHANNELS];
        cy_mixer_render(&mixer, samples, CY_COUNT(samples) / CY_AUDIO_CHANNELS);
        for (size_t i = 0; i < CY_COUNT(samples); i++) {
            fuzz_require(fabsf(samples[i]) <= 1);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    uint8_t* bytes = malloc(size + (size == 0));
    fuzz_require(bytes);
    memcpy(bytes, data, size);
    mend_checksums(bytes, size);
    cy_sound_clip* clip = NULL;
    cy_error error = {0};
    cy_result result = cy_ogg.decode(&(cy_sound_source){NULL, "fuzz", bytes, size, true}, &clip, &error);
    free(bytes);
    fuzz_check_result(result, &error);
    if (!result) {
        play(clip);
        cy_free(NULL, clip);
    }
    return 0;
}
