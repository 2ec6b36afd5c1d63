// How messages get from the game's thread to a mixer: through a queue with one writer and one reader, or to
// a remote one. Clips travel with them, and come back the same way to be freed.
#ifndef COYOTE_AUDIO_LINK_H
#define COYOTE_AUDIO_LINK_H

#include <stdatomic.h>

#include "audio/audio.h"
#include "audio/mixer.h"

enum {
    CY_AUDIO_QUEUE_LENGTH = 512 // a power of two, so that the counts may wrap
};

typedef struct cy_audio_parcel {
    cy_audio_message message;
    cy_sound_clip* clip;
} cy_audio_parcel;

// Start from zeros and an allocator.
typedef struct cy_audio_link {
    const cy_allocator* allocator;
    cy_audio_remote remote;
    cy_audio_parcel queue[CY_AUDIO_QUEUE_LENGTH];
    atomic_uint written, read;
    unsigned emptied;
    cy_mixer mixer;
} cy_audio_link;

// For the game's thread. It takes the clip over, unless it returns false because there is no room.
bool cy_audio_link_send(cy_audio_link* link, const cy_audio_message* message, cy_sound_clip* clip);

// For the game's thread: whether the queue is half full, as after many steps in one frame.
bool cy_audio_link_is_crowded(const cy_audio_link* link);

// For the audio thread: hands the mixer what has come, and renders.
void cy_audio_link_render(cy_audio_link* link, float* samples, size_t frames);

// Frees every clip, once the audio thread has ended.
void cy_audio_link_close(cy_audio_link* link);

#endif
