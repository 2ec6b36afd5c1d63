// Writes a run's sound as a WAV file.
#include "audio/audio.h"
#include "audio/clip.h"

enum {
    HEADER_BYTES = 44,
    RIFF_LENGTH_AT = 4,
    DATA_LENGTH_AT = 40,
    FRAME_BYTES = CY_AUDIO_CHANNELS * 2,
    BLOCK_FRAMES = 256,
};

static void put(void* out, uint32_t value, size_t size) {
    for (size_t i = 0; i < size; i++) {
        ((uint8_t*)out)[i] = (uint8_t)(value >> 8 * i);
    }
}

static void append(cy_string* wav, uint32_t value, size_t size) {
    uint8_t bytes[4];
    put(bytes, value, size);
    cy_string_append(wav, bytes, size);
}

static void begin(cy_string* wav) {
    if (wav->length > 0) {
        return;
    }
    cy_string_add(wav, "RIFF....WAVEfmt ");
    append(wav, 16, 4); // the length of this chunk
    append(wav, 1, 2);  // PCM
    append(wav, CY_AUDIO_CHANNELS, 2);
    append(wav, CY_AUDIO_RATE, 4);
    append(wav, CY_AUDIO_RATE * FRAME_BYTES, 4);
    append(wav, FRAME_BYTES, 2);
    append(wav, 16, 2); // bits in a sample
    cy_string_add(wav, "data....");
}

static cy_result check_memory(const cy_string* wav, cy_error* error) {
    return wav->failed ? cy_fail(error, CY_OUT_OF_MEMORY, "no memory for the WAV file") : CY_OK;
}

cy_result cy_audio_record_step(cy_audio* audio, const cy_world* world, cy_string* wav, cy_error* error) {
    begin(wav);
    if (wav->failed) {
        return check_memory(wav, error);
    }
    // Step n ends on frame floor(n x rate / step rate), so the length so far tells how many are in.
    uint64_t step_rate = (uint64_t)cy_world_game(world)->step_rate;
    uint64_t frame = (wav->length - HEADER_BYTES) / FRAME_BYTES;
    uint64_t steps = (frame * step_rate + CY_AUDIO_RATE - 1) / CY_AUDIO_RATE;
    uint64_t end = (steps + 1) * CY_AUDIO_RATE / step_rate;
    if (HEADER_BYTES + end * FRAME_BYTES > UINT32_MAX) {
        return cy_fail(error, CY_LIMIT_EXCEEDED, "a WAV file holds at most 4 GB, which is about 6 hours");
    }
    cy_audio_step(audio, world);
    for (; frame < end; frame += BLOCK_FRAMES) {
        size_t frames = end - frame < BLOCK_FRAMES ? (size_t)(end - frame) : BLOCK_FRAMES;
        float samples[BLOCK_FRAMES * CY_AUDIO_CHANNELS];
        uint8_t bytes[BLOCK_FRAMES * FRAME_BYTES];
        cy_audio_render(audio, samples, frames);
        for (size_t i = 0; i < frames * CY_AUDIO_CHANNELS; i++) {
            put(bytes + 2 * i, (uint16_t)cy_sample_to_pcm((double)samples[i]), 2);
        }
        cy_string_append(wav, bytes, frames * FRAME_BYTES);
    }
    return check_memory(wav, error);
}

cy_result cy_audio_record_finish(cy_string* wav, cy_error* error) {
    begin(wav);
    if (!wav->failed) {
        put(wav->text + RIFF_LENGTH_AT, (uint32_t)wav->length - 8, 4);
        put(wav->text + DATA_LENGTH_AT, (uint32_t)wav->length - HEADER_BYTES, 4);
    }
    return check_memory(wav, error);
}
