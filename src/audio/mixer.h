// Turns messages into sound: voices, the sequencer, the buses and the limiter. It allocates nothing and makes
// no system call, so it runs on an audio thread, and in WebAssembly it needs no import.
#ifndef COYOTE_AUDIO_MIXER_H
#define COYOTE_AUDIO_MIXER_H

#include "audio/polyphony.h"

typedef struct cy_bus_gain {
    float gain, goal, change;
} cy_bus_gain;

typedef struct cy_sequencer {
    const cy_sound_clip* score; // NULL when none plays
    int64_t frame;
    int64_t next_step;
    float gain;
    bool once;
} cy_sequencer;

// All zeros is a mixer whose buses are turned down.
typedef struct cy_mixer {
    cy_sound_clip* clips[CY_AUDIO_SLOTS];
    cy_voice voices[CY_VOICE_PLACES];
    uint32_t serial;
    cy_sequencer sequencer;
    cy_bus_gain buses[CY_BUS_COUNT];
    float peak; // what the limiter remembers of the loudest recent sample
    bool has_rendered;
} cy_mixer;

// Acts on a message. For CY_AUDIO_LOAD it keeps `clip`, and returns the one that it replaces for the caller
// to free; otherwise it returns NULL.
cy_sound_clip* cy_mixer_receive(cy_mixer* mixer, const cy_audio_message* message, cy_sound_clip* clip);

// Writes interleaved stereo that stays below full scale.
void cy_mixer_render(cy_mixer* mixer, float* samples, size_t frames);

#endif
