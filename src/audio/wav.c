// Reads WAV files.
#include <string.h>

#include "audio/clip.h"

enum {
    RIFF_HEADER_BYTES = 12,
    CHUNK_HEADER_BYTES = 8,
    FORMAT_BYTES = 16,
    EXTENSIBLE_CODING_AT = 24,
    CODING_PCM = 1,
    CODING_FLOAT = 3,
    CODING_EXTENSIBLE = 0xfffe,
};

// A writer that cannot seek back, as on a pipe, leaves a length of at least this.
#define UNKNOWN_LENGTH 0x7fff0000u

typedef struct layout {
    uint32_t coding, channels, rate, bits;
} layout;

static uint64_t little_endian(const uint8_t* bytes, size_t size) {
    uint64_t value = 0;
    while (size-- > 0) {
        value = value << 8 | bytes[size];
    }
    return value;
}

static layout read_layout(const uint8_t* chunk, size_t size) {
    layout format = {
        .coding = (uint32_t)little_endian(chunk, 2),
        .channels = (uint32_t)little_endian(chunk + 2, 2),
        .rate = (uint32_t)little_endian(chunk + 4, 4),
        .bits = (uint32_t)little_endian(chunk + 14, 2),
    };
    if (format.coding == CODING_EXTENSIBLE && size >= EXTENSIBLE_CODING_AT + 2) {
        format.coding = (uint32_t)little_endian(chunk + EXTENSIBLE_CODING_AT, 2);
    }
    return format;
}

static int16_t read_sample(const layout* format, const uint8_t* bytes, size_t size) {
    uint64_t bits = little_endian(bytes, size);
    if (format->coding == CODING_PCM) {
        // Samples of one byte are unsigned; wider ones are signed.
        uint32_t top = (uint32_t)(bits << (32 - 8 * size)) ^ (size > 1 ? 0x80000000u : 0);
        return cy_sample_to_pcm(top / 2147483648.0 - 1);
    }
    union {
        uint32_t bits;
        float value;
    } narrow = {(uint32_t)bits};
    union {
        uint64_t bits;
        double value;
    } wide = {bits};
    return cy_sample_to_pcm(size == sizeof narrow ? (double)narrow.value : wide.value);
}

static cy_result read_samples(const cy_sound_source* source, const layout* format, const uint8_t* bytes,
                              size_t size, cy_sound_clip** clip, cy_error* error) {
    bool is_integer = format->coding == CODING_PCM && format->bits >= 8 && format->bits <= 32;
    bool is_float = format->coding == CODING_FLOAT && (format->bits == 32 || format->bits == 64);
    if (!is_integer && !is_float) {
        return cy_fail_at(error, CY_SOUND_INVALID, source->file, 0, 0,
                          "WAV coding %u with %u bits is not supported; save it as PCM or floats",
                          (unsigned)format->coding, (unsigned)format->bits);
    }
    size_t width = (format->bits + 7) / 8;
    size_t frames = format->channels ? size / width / format->channels : 0;
    cy_result result =
        cy_sound_clip_create_recording(source, frames, format->channels, format->rate, clip, error);
    for (size_t i = 0; result == CY_OK && i < frames * format->channels; i++) {
        (*clip)->data[i] = read_sample(format, bytes + i * width, width);
    }
    return result;
}

static cy_result decode_wav(const cy_sound_source* source, cy_sound_clip** clip, cy_error* error) {
    const uint8_t* bytes = source->bytes;
    if (source->size < RIFF_HEADER_BYTES || memcmp(bytes, "RIFF", 4) != 0 ||
        memcmp(bytes + 8, "WAVE", 4) != 0) {
        return cy_fail_at(error, CY_SOUND_INVALID, source->file, 0, 0, "not a WAV file");
    }
    layout format = {0};
    for (size_t at = RIFF_HEADER_BYTES; at + CHUNK_HEADER_BYTES <= source->size;) {
        const uint8_t* chunk = bytes + at + CHUNK_HEADER_BYTES;
        size_t left = source->size - at - CHUNK_HEADER_BYTES;
        size_t size = (size_t)little_endian(bytes + at + 4, 4);
        bool is_data = memcmp(bytes + at, "data", 4) == 0;
        if (size > left && !(is_data && size >= UNKNOWN_LENGTH)) {
            return cy_fail_at(error, CY_SOUND_INVALID, source->file, 0, 0,
                              "cut short: the chunk at byte %zu needs %zu bytes, and has %zu", at, size,
                              left);
        }
        if (is_data && format.coding != 0) {
            return read_samples(source, &format, chunk, size < left ? size : left, clip, error);
        }
        if (is_data) {
            break;
        }
        if (memcmp(bytes + at, "fmt ", 4) == 0 && size >= FORMAT_BYTES) {
            format = read_layout(chunk, size);
        }
        at += CHUNK_HEADER_BYTES + size + size % 2;
    }
    return cy_fail_at(error, CY_SOUND_INVALID, source->file, 0, 0,
                      "it lacks a \"fmt \" chunk followed by a \"data\" chunk");
}

const cy_sound_format cy_wav = {decode_wav};
