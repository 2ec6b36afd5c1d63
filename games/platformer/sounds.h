// What each of the rules' cues and tunes sounds like.
#ifndef PLATFORMER_SOUNDS_H
#define PLATFORMER_SOUNDS_H

#include <coyote/sound.h>

extern const cy_audio_def platformer_audio;

#endif
