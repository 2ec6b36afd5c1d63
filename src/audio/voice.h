// One sounding tone or recording. What it gives depends on its age alone, never on how rendering is cut up.
#ifndef COYOTE_AUDIO_VOICE_H
#define COYOTE_AUDIO_VOICE_H

#include "audio/message.h"

typedef struct cy_stereo {
    float left, right;
} cy_stereo;

// A tone's level and pitch are worked out at the ends of short spans, and run straight between them.
typedef struct cy_oscillator {
    cy_tone tone;
    float sweep; // the logarithm of the ratio between the last frequency and the first
    int32_t age, span_end, length;
    float level, level_change;
    float speed, speed_change; // in cycles a frame
    uint32_t phase;
    uint32_t noise;
    float muffled;
} cy_oscillator;

typedef struct cy_recording_cursor {
    cy_sound_clip* clip; // NULL once it is taken away; `last` is then held while the voice stops
    int64_t frame;       // the one at or before the position, counting on through every loop
    uint32_t fraction;   // of the way to the next; this and `speed` are in 2^-32 of the clip's frames
    uint64_t speed;
    cy_stereo around[4]; // the frames from one before `frame` to two after
    cy_stereo last;
    bool loop;
} cy_recording_cursor;

enum {
    CY_PART_MUSIC = 0
};

typedef struct cy_voice {
    bool active, begun, stopping, recorded;
    cy_bus bus;
    uint32_t part;   // which tone of which effect it plays, so that repeats can be told; or CY_PART_MUSIC
    uint32_t serial; // rises with each voice started
    int32_t wait;    // frames until it begins
    int32_t ramp;    // from 0 (silent) to CY_AUDIO_RAMP_FRAMES; it rises unless the voice is stopping
    cy_stereo gain;
    union {
        cy_oscillator oscillator;
        cy_recording_cursor playback;
    };
} cy_voice;

// Each starts a voice whose `bus`, `part` and `serial` are set and that is otherwise zero, `skip` frames in.
void cy_voice_start_tone(cy_voice* voice, const cy_tone* tone, int64_t skip);
void cy_voice_start_recording(cy_voice* voice, cy_sound_clip* clip, const cy_audio_message* how, bool loop);

// Fades it out over at most CY_AUDIO_RAMP_FRAMES.
void cy_voice_stop(cy_voice* voice);

enum {
    CY_VOICE_BLOCK_FRAMES = 128
};

// Adds at most CY_VOICE_BLOCK_FRAMES to `out`.
void cy_voice_render(cy_voice* voice, cy_stereo* out, int frames);

#endif
