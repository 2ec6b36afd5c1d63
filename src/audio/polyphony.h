// Who gives way when more is asked for than can sound at once.
#ifndef COYOTE_AUDIO_POLYPHONY_H
#define COYOTE_AUDIO_POLYPHONY_H

#include "audio/voice.h"

enum {
    CY_MIXER_VOICES = 32,                  // that play at once
    CY_VOICE_PLACES = 2 * CY_MIXER_VOICES, // the rest are for those that are fading out
};

// Finds a place among CY_VOICE_PLACES `voices` for a new one with that `part`. If CY_MIXER_VOICES are playing
// it stops one: the oldest of the most repeated effect, or else the oldest effect, or else the oldest note.
// NULL if the new one is itself a repeat, and there is no place that would not cut something off.
cy_voice* cy_make_room(cy_voice* voices, uint32_t part);

#endif
