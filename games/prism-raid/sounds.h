// What each of the rules' cues sounds like.
#ifndef PRISM_RAID_SOUNDS_H
#define PRISM_RAID_SOUNDS_H

#include <coyote/sound.h>

extern const cy_audio_def raid_audio;

#endif
