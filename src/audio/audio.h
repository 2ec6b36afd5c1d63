// The game's side of sound. The app shows it the world after each new step; it works out what must start or
// stop and tells a mixer. All calls belong to the game's thread, but for the two marked otherwise.
//
// The mixer follows its own clock while steps come one after another, so a slow frame never moves the beat.
// After any break (a pause, a restore, a new world) the music goes to the place that the world gives.
#ifndef COYOTE_AUDIO_AUDIO_H
#define COYOTE_AUDIO_AUDIO_H

#include <coyote/cue.h>

#include "audio/message.h"
#include "base/array.h"

typedef struct cy_audio cy_audio;

// Checks the definition, which may be NULL for silence, and prepares all that needs no file. One cy_audio
// feeds one listener: make a second for a WAV file beside a device.
cy_result cy_audio_create(const cy_audio_def* def, const cy_allocator* allocator, cy_audio** audio,
                          cy_error* error);

// Close the device first. NULL is ignored.
void cy_audio_destroy(cy_audio* audio);

// Reads and prepares the definition's files: all of them, or for a reload those with this `path`
// (CY_NOT_FOUND if there is none). A bad file keeps what was there, does not stop the others, and the first
// failure is returned.
cy_result cy_audio_load(cy_audio* audio, const cy_files* files, const char* path, cy_error* error);

// The same in pieces, for loading in the background. For each slot below CY_AUDIO_SLOTS that has a file,
// decode its bytes on any thread, then install the clip, which takes it over (or else cy_free it).
// Until then an effect is skipped, and music joins in at its proper place.
const char* cy_audio_file(const cy_audio* audio, int slot);
cy_result cy_audio_decode(const cy_audio* audio, int slot, const void* bytes, size_t size,
                          cy_sound_clip** clip, cy_error* error);
void cy_audio_install(cy_audio* audio, int slot, cy_sound_clip* clip);

// Call after each new step, and never for one that is run again: plays its cues and follows its music.
void cy_audio_step(cy_audio* audio, const cy_world* world);

// Follows only the music, which plays on unless the world has gone back, or on by more than `most_steps`.
// False while nothing can be played.
bool cy_audio_follow(cy_audio* audio, const cy_world* world, int most_steps);

// Fades out the latest play of a sound.
void cy_audio_take_back(cy_audio* audio, cy_id sound);

// Fades everything out, for a pause or a rewind. The next step brings the music back. Cheap to repeat.
void cy_audio_halt(cy_audio* audio);

// Plays an effect that is no part of the world, such as a menu's click. It also sounds while halted.
void cy_audio_play(cy_audio* audio, const cy_cue* cue);

// The player's setting for a bus, from 0 to 1; 1 at first. Cheap to repeat.
void cy_audio_set_volume(cy_audio* audio, cy_bus bus, float volume);

// For the device's thread: the next `frames` of interleaved stereo at CY_AUDIO_RATE. It takes no lock and
// allocates nothing.
void cy_audio_render(cy_audio* audio, float* samples, size_t frames);

// For a WAV file, in place of cy_audio_step and a device: plays the step and appends its exact length of
// sound to `wav`, which starts empty. CY_OUT_OF_MEMORY, or CY_LIMIT_EXCEEDED past the format's 4 GB.
cy_result cy_audio_record_step(cy_audio* audio, const cy_world* world, cy_string* wav, cy_error* error);

// Makes `wav` a whole file of 16-bit PCM, also when no step was recorded.
cy_result cy_audio_record_finish(cy_string* wav, cy_error* error);

// A mixer that lives elsewhere, as in a browser's AudioWorklet.
typedef struct cy_audio_remote {
    // Delivers a copy of the message and of its clip, if any. False means "try again later".
    bool (*send)(void* user, const cy_audio_message* message, const cy_sound_clip* clip);
    // False while its clock stands still. Effects are then dropped, not saved up.
    bool (*is_running)(void* user);
    void* user;
} cy_audio_remote;

// Sends everything there from now on; cy_audio_render is not called afterwards.
void cy_audio_connect(cy_audio* audio, const cy_audio_remote* remote);

#endif
