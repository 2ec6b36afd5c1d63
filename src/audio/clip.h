// Making clips: from tones, from the tune notation and from recordings. The caller frees each with cy_free.
#ifndef COYOTE_AUDIO_CLIP_H
#define COYOTE_AUDIO_CLIP_H

#include "audio/message.h"

// A file's contents, its name for messages, and where the clip's memory comes from.
typedef struct cy_sound_source {
    const cy_allocator* allocator;
    const char* file;
    const uint8_t* bytes;
    size_t size;
    bool is_tune; // and so may be decoded as it plays
} cy_sound_source;

struct cy_sound_format {
    cy_result (*decode)(const cy_sound_source* source, cy_sound_clip** clip, cy_error* error);
};

// A clip with room for `count` rows of `width` zeroed values. CY_LIMIT_EXCEEDED past CY_MAX_FILE_BYTES.
cy_result cy_sound_clip_create(const cy_sound_source* source, uint64_t count, uint32_t width,
                               cy_sound_clip** clip, cy_error* error);

// CY_SOUND_INVALID unless the mixer can play a recording of this kind.
cy_result cy_sound_check_format(const cy_sound_source* source, uint32_t channels, uint32_t rate,
                                cy_error* error);

// A clip with room for a recording, whose format is checked.
cy_result cy_sound_clip_create_recording(const cy_sound_source* source, uint64_t frames, uint32_t channels,
                                         uint32_t rate, cy_sound_clip** clip, cy_error* error);

// Checks a sound's tones and fills in their defaults. For a sound that has a file instead, it makes no clip.
cy_result cy_sound_clip_from_tones(const cy_allocator* allocator, const cy_sound_def* sound,
                                   cy_sound_clip** clip, cy_error* error);

// Reads the tune notation. CY_TUNE_INVALID names line and column.
cy_result cy_tune_decode(const cy_sound_source* source, cy_sound_clip** clip, cy_error* error);

// One of a tone's numbers. Zero is always allowed, and stands for `usual`.
typedef struct cy_tone_field {
    const char* name;
    size_t offset;
    float low, high, usual;
} cy_tone_field;

// The field of that name which a tune's voice may set too, or NULL.
const cy_tone_field* cy_tone_voice_field(const char* name);

void cy_tone_fill_defaults(cy_tone* tone);

// A sample from -1 to 1 as the nearest of 16 bits. What is not a number is 0.
int16_t cy_sample_to_pcm(double sample);

#endif
