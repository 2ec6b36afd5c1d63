// What the game's thread tells the mixer. Messages and clips need no memory but their own, so that they can
// cross a queue to an audio thread or be copied into another instance of the same WebAssembly module.
#ifndef COYOTE_AUDIO_MESSAGE_H
#define COYOTE_AUDIO_MESSAGE_H

#include <coyote/sound.h>

enum {
    CY_AUDIO_RATE = 48000, // frames a second; devices convert from it
    CY_AUDIO_CHANNELS = 2,
    CY_AUDIO_SLOTS = CY_MAX_SOUNDS + CY_MAX_TUNES, // one for each definition: sounds, then tunes
    CY_AUDIO_RAMP_FRAMES = 240,                    // 5 ms: how long a voice takes to stop
    CY_AUDIO_LONGEST_TONE_SECONDS = 600,
};

typedef enum cy_clip_kind {
    CY_CLIP_TONES,     // `count` tones
    CY_CLIP_SCORE,     // `count` steps of `width` cells, played by the first `width` tones
    CY_CLIP_RECORDING, // `count` frames of `width` samples, in `data` or from `read_frame`
} cy_clip_kind;

// A score's cell is one of these or a MIDI note number.
enum {
    CY_CELL_REST,
    CY_CELL_HOLD,
};

// A sound or tune that is ready to play, as one block of `size` bytes. Its tones have every default filled
// in, but for `release`. In a score, their frequencies are ratios to the note's and `seconds` is in steps.
typedef struct cy_sound_clip {
    uint32_t size;
    cy_clip_kind kind;
    uint32_t count;
    uint32_t width;
    uint32_t rate;                 // a recording's frames a second; a score's steps in 1,000 minutes
    uint32_t loop_step;            // where a score goes on after its end
    uint32_t loop_start, loop_end; // the frames that a recording repeats; an end of 0 is its own
    cy_tone tones[CY_MAX_TONES];
    // For a recording that is decoded as it plays, by a decoder in `data`. It allocates nothing, and is
    // quickest when frames are read in order, so one voice plays it at a time.
    void (*read_frame)(struct cy_sound_clip* clip, uint32_t frame, int16_t* samples);
    _Alignas(8) int16_t data[];
} cy_sound_clip;

typedef enum cy_audio_message_kind {
    CY_AUDIO_LOAD,       // the clip that comes with it takes `slot`
    CY_AUDIO_PLAY,       // an effect
    CY_AUDIO_MUSIC,      // the tune in `slot` plays on from `frame`
    CY_AUDIO_STOP_MUSIC, // it fades out
    CY_AUDIO_STOP_ALL,   // so do the effects
    CY_AUDIO_TAKE_BACK,  // the latest play of the effect in `slot` fades out
    CY_AUDIO_BUS,        // the bus numbered `slot` takes `gain`
} cy_audio_message_kind;

typedef enum cy_bus {
    CY_BUS_EFFECTS,
    CY_BUS_MUSIC,
    CY_BUS_MASTER,
    CY_BUS_COUNT,
} cy_bus;

typedef struct cy_audio_message {
    int64_t frame;
    cy_audio_message_kind kind;
    uint32_t slot;
    float gain;
    float pitch;
    float pan;
    bool once;
} cy_audio_message;

#endif
