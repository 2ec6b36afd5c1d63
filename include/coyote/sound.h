// Sounds and tunes as constant data. The rules ask for them by name (see <coyote/cue.h>), and the app
// definition's `audio` says what each name sounds like.
//
//     const cy_audio_def audio = {
//         .sounds = {{.name = "jump", .tones = {{.frequency = 420, .to_frequency = 760, .seconds = 0.16f}}},
//                    {.name = "door", .path = "door.wav", .format = &cy_wav}},
//         .tunes = {{.name = "meadow", .path = "meadow.tune"}},
//     };
//
// Zero means the default throughout. Gains multiply: tone, sound, cue, bus, master, the player's settings.
// A limiter keeps the sum from clipping.
#ifndef COYOTE_SOUND_H
#define COYOTE_SOUND_H

#include <coyote/base.h>

CY_BEGIN_API

enum {
    CY_MAX_TONES = 8,    // in one sound
    CY_MAX_SOUNDS = 128, // in one game
    CY_MAX_TUNES = 32,
};

typedef enum cy_wave {
    CY_WAVE_SQUARE,
    CY_WAVE_PULSE,
    CY_WAVE_TRIANGLE,
    CY_WAVE_SAW,
    CY_WAVE_SINE,
    CY_WAVE_NOISE,
} cy_wave;

typedef enum cy_fade {
    CY_FADE_EXPONENTIAL, // like a plucked string
    CY_FADE_LINEAR,
} cy_fade;

// One synthesised note. Its level rises for `attack`, falls to `sustain` over `decay`, and fades to nothing
// over the last `release` seconds.
typedef struct cy_tone {
    cy_wave wave;
    float frequency;    // in Hz, from 1 to 20,000. Noise is white without one, and muffled above one.
    float to_frequency; // where an exponential sweep ends; none by default
    float seconds;      // the whole length, up to 600
    float gain;         // 0.25 by default
    float delay;        // seconds from the start of the sound
    float pan;          // from -1 (left) to 1 (right)
    float duty;         // the part of a pulse that is high; 0.25 by default
    float attack;       // 0.008 by default
    float decay;        // none by default
    float sustain;      // a level from 0 to 1, reached after `decay`
    float release;      // all that follows the attack and decay by default
    cy_fade fade;       // the shape of the release
    float vibrato;      // semitones each way
    float vibrato_rate; // in Hz; 6 by default
} cy_tone;

// A reader of recordings. A game carries only those that it names.
typedef struct cy_sound_format cy_sound_format;

// WAV: integer PCM of 8 to 32 bits or floats, in one or two channels.
extern const cy_sound_format cy_wav;

// Ogg Vorbis, in one or two channels. A tune is decoded as it plays, and loops as its LOOPSTART comment says.
extern const cy_sound_format cy_ogg;

// An effect, made either of tones or of a recording. It plays on the effects bus.
typedef struct cy_sound_def {
    const char* name;
    cy_tone tones[CY_MAX_TONES];
    const char* path; // relative to the game's assets
    const cy_sound_format* format;
    float gain; // 1 by default
} cy_sound_def;

// A piece of music, either in the tune notation or a recording. It plays on the music bus.
typedef struct cy_tune_def {
    const char* name;
    const char* text;              // the notation itself, or
    const char* path;              // a file among the game's assets
    const cy_sound_format* format; // of a recording; the notation by default
    float gain;                    // 1 by default
    bool once;                     // play to the end and stop; it loops by default
} cy_tune_def;

// Everything that a game can sound. A wrong definition stops the start with CY_SOUND_INVALID or
// CY_TUNE_INVALID. It must outlive the app.
typedef struct cy_audio_def {
    cy_sound_def sounds[CY_MAX_SOUNDS];
    cy_tune_def tunes[CY_MAX_TUNES];
    float master_gain; // each is 1 by default
    float music_gain;
    float effects_gain;
} cy_audio_def;

CY_END_API

#endif
