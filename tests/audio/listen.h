// Rendering sound into memory, and measuring it.
#ifndef COYOTE_TESTS_LISTEN_H
#define COYOTE_TESTS_LISTEN_H

#include "audio/clip.h"
#include "audio/mixer.h"
#include "base/array.h"
#include "support/check.h"

enum {
    RATE = CY_AUDIO_RATE
};

// A mixer with every bus at 1, which close_mixer frees with its clips.
cy_mixer* open_mixer(void);
void close_mixer(cy_mixer* mixer);

#define tell(mixer, ...) cy_mixer_receive(mixer, &(cy_audio_message){__VA_ARGS__}, NULL)

// Each loads the slot and starts it.
void play_clip(cy_mixer* mixer, uint32_t slot, cy_sound_clip* clip);
void play_tune(cy_mixer* mixer, const char* text, int64_t frame);
#define play_tone(mixer, ...) play_clip(mixer, 0, clip_of(&(cy_sound_def){"tone", {{__VA_ARGS__}}}))

cy_sound_clip* clip_of(const cy_sound_def* sound);
cy_result decode_tune(const char* text, cy_sound_clip** clip, cy_error* error);

// For a command that makes a sound file: a formula follows the first.
#define FFMPEG_TONE "ffmpeg -nostdin -v error -f lavfi -i aevalsrc="
#define VORBIS " -f ogg -c libvorbis "

// What a shell command writes, which the caller frees. Skips the test if its program is missing.
cy_string output_of(const char* command);

// The next frames, which the caller frees.
cy_stereo* hear(cy_mixer* mixer, size_t frames);

// These measure the left channel.
double peak_of(const cy_stereo* sound, size_t frames);
double power_of(const cy_stereo* sound, size_t frames);
double steepest_of(const cy_stereo* sound, size_t frames); // the largest change from one frame to the next
double pitch_of(const cy_stereo* sound, size_t frames);    // in Hz, from where it rises through zero
double amplitude_at(const cy_stereo* sound, size_t frames, double hertz);
size_t length_of(const cy_stereo* sound, size_t frames); // without the silence at its end

#endif
