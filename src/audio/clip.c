#include "audio/clip.h"

#include <math.h>
#include <string.h>

#include "base/array.h"

enum {
    LOWEST_RATE = 1000,
    HIGHEST_RATE = 384000,
    LONGEST = CY_AUDIO_LONGEST_TONE_SECONDS,
    FIRST_VOICE_FIELD = 4, // a tune's notes give the fields before it
};

#define FIELD(name, low, high, usual) \
    { #name, offsetof(cy_tone, name), low, high, usual }

static const cy_tone_field fields[] = {
    FIELD(frequency, 1, 20000, 0),    FIELD(to_frequency, 1, 20000, 0),  FIELD(seconds, 0, LONGEST, 0),
    FIELD(delay, 0, LONGEST, 0),      FIELD(gain, 0, 16, 0.25f),         FIELD(pan, -1, 1, 0),
    FIELD(duty, 0.01f, 0.99f, 0.25f), FIELD(attack, 0, LONGEST, 0.008f), FIELD(decay, 0, LONGEST, 0),
    FIELD(sustain, 0, 1, 0),          FIELD(release, 0, LONGEST, 0),     FIELD(vibrato, 0, 24, 0),
    FIELD(vibrato_rate, 0, 100, 6),
};

static float* value_of(cy_tone* tone, const cy_tone_field* field) {
    return (float*)((char*)tone + field->offset);
}

const cy_tone_field* cy_tone_voice_field(const char* name) {
    for (size_t i = FIRST_VOICE_FIELD; i < CY_COUNT(fields); i++) {
        if (strcmp(fields[i].name, name) == 0) {
            return &fields[i];
        }
    }
    return NULL;
}

void cy_tone_fill_defaults(cy_tone* tone) {
    for (size_t i = 0; i < CY_COUNT(fields); i++) {
        float* value = value_of(tone, &fields[i]);
        *value = *value == 0 ? fields[i].usual : *value;
    }
}

int16_t cy_sample_to_pcm(double sample) {
    double scaled = floor(sample * 32768 + 0.5);
    if (scaled >= INT16_MIN && scaled <= INT16_MAX) {
        return (int16_t)scaled;
    }
    return (int16_t)(scaled > 0 ? INT16_MAX : scaled < 0 ? INT16_MIN : 0);
}

cy_result cy_sound_clip_create(const cy_sound_source* source, uint64_t count, uint32_t width,
                               cy_sound_clip** clip, cy_error* error) {
    uint64_t bytes = count * width * sizeof(int16_t);
    if (bytes > CY_MAX_FILE_BYTES) {
        return cy_fail_at(error, CY_LIMIT_EXCEEDED, source->file, 0, 0, "it would take over 256 MB to play");
    }
    uint32_t size = (uint32_t)(sizeof **clip + bytes);
    *clip = cy_alloc(source->allocator, size);
    if (!*clip) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, source->file, 0, 0, "no memory for the sound");
    }
    **clip = (cy_sound_clip){.size = size, .count = (uint32_t)count, .width = width};
    return CY_OK;
}

cy_result cy_sound_check_format(const cy_sound_source* source, uint32_t channels, uint32_t rate,
                                cy_error* error) {
    if (channels < 1 || channels > CY_AUDIO_CHANNELS) {
        return cy_fail_at(error, CY_SOUND_INVALID, source->file, 0, 0,
                          "it has %u channels; save it as mono or stereo", (unsigned)channels);
    }
    if (rate < LOWEST_RATE || rate > HIGHEST_RATE) {
        return cy_fail_at(error, CY_SOUND_INVALID, source->file, 0, 0,
                          "its rate of %u Hz is not from %d to %d", (unsigned)rate, LOWEST_RATE,
                          HIGHEST_RATE);
    }
    return CY_OK;
}

cy_result cy_sound_clip_create_recording(const cy_sound_source* source, uint64_t frames, uint32_t channels,
                                         uint32_t rate, cy_sound_clip** clip, cy_error* error) {
    if (cy_sound_check_format(source, channels, rate, error)) {
        return CY_SOUND_INVALID;
    }
    if (frames == 0) {
        return cy_fail_at(error, CY_SOUND_INVALID, source->file, 0, 0, "it holds no samples");
    }
    cy_result result = cy_sound_clip_create(source, frames, channels, clip, error);
    if (result == CY_OK && *clip) {
        (*clip)->kind = CY_CLIP_RECORDING;
        (*clip)->rate = rate;
    }
    return result;
}

static bool is_blank(cy_tone tone) {
    for (size_t i = 0; i < CY_COUNT(fields); i++) {
        if (*value_of(&tone, &fields[i]) != 0) {
            return false;
        }
    }
    return tone.wave == CY_WAVE_SQUARE;
}

static const char* what_is_missing(const cy_tone* tone) {
    if ((unsigned)tone->wave > CY_WAVE_NOISE || (unsigned)tone->fade > CY_FADE_LINEAR) {
        return "a known `wave` and `fade`";
    }
    if (tone->frequency == 0 && (tone->wave != CY_WAVE_NOISE || tone->to_frequency != 0)) {
        return "a `frequency`";
    }
    return tone->seconds == 0 ? "a length in `seconds`" : NULL;
}

static cy_result check_tone(const cy_sound_def* sound, int index, cy_error* error) {
    cy_tone tone = sound->tones[index];
    for (const cy_tone_field* field = fields; field < fields + CY_COUNT(fields); field++) {
        float value = *value_of(&tone, field);
        if (value != 0 && !(value >= field->low && value <= field->high)) {
            return cy_fail(error, CY_SOUND_INVALID, "sound \"%s\", tone %d: `%s` is %g, not from %g to %g",
                           sound->name, index + 1, field->name, (double)value, (double)field->low,
                           (double)field->high);
        }
    }
    const char* missing = what_is_missing(&tone);
    if (missing) {
        return cy_fail(error, CY_SOUND_INVALID, "sound \"%s\", tone %d: it needs %s", sound->name, index + 1,
                       missing);
    }
    return CY_OK;
}

cy_result cy_sound_clip_from_tones(const cy_allocator* allocator, const cy_sound_def* sound,
                                   cy_sound_clip** clip, cy_error* error) {
    cy_sound_clip made = {.size = sizeof made, .kind = CY_CLIP_TONES};
    for (int i = 0; i < CY_MAX_TONES; i++) {
        if (is_blank(sound->tones[i])) {
            continue;
        }
        if (check_tone(sound, i, error)) {
            return CY_SOUND_INVALID;
        }
        made.tones[made.count] = sound->tones[i];
        cy_tone_fill_defaults(&made.tones[made.count++]);
    }
    if ((made.count > 0) == (sound->path != NULL)) {
        return cy_fail(error, CY_SOUND_INVALID, "sound \"%s\" needs either `tones` or a `path`", sound->name);
    }
    if (sound->path) {
        return CY_OK;
    }
    cy_result result = cy_sound_clip_create(&(cy_sound_source){.allocator = allocator}, 0, 0, clip, error);
    if (result == CY_OK) {
        **clip = made;
    }
    return result;
}
