// Checks the names of the sounds and tunes that a game asks for, with or without a device to play them on.
#ifndef COYOTE_AUDIO_NAMES_H
#define COYOTE_AUDIO_NAMES_H

#include <coyote/world.h>

#include "audio/message.h"

typedef struct cy_sound_names {
    bool is_defined;                   // a game with no `audio` is silent on purpose
    const char* names[CY_AUDIO_SLOTS]; // sounds, and then tunes
    cy_id ids[CY_AUDIO_SLOTS];
    cy_id tune, missing; // the latest that was checked, and the latest that was not found
} cy_sound_names;

void cy_sound_names_list(cy_sound_names* names, const cy_audio_def* def);

// Each reports a name that the definition lacks as a mistake of the world's.
void cy_sound_names_check(cy_sound_names* names, const cy_world* world, const char* sound);
void cy_sound_names_check_step(cy_sound_names* names, const cy_world* world);

#endif
