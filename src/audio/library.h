// A game's sounds and tunes by slot, and the clips that are ready but not yet with the mixer.
#ifndef COYOTE_AUDIO_LIBRARY_H
#define COYOTE_AUDIO_LIBRARY_H

#include "audio/message.h"

typedef struct cy_sound_entry {
    cy_id id; // 0 for an empty slot
    const char* file;
    const cy_sound_format* format; // NULL for the tune notation
    float gain;
    bool once;
    cy_sound_clip* waiting;
} cy_sound_entry;

typedef struct cy_sound_library {
    cy_sound_entry entries[CY_AUDIO_SLOTS];
    float bus_gains[CY_BUS_COUNT];
} cy_sound_library;

// Checks the definition and fills a zeroed library. The caller frees the clips, after a failure too.
cy_result cy_sound_library_fill(cy_sound_library* library, const cy_audio_def* def,
                                const cy_allocator* allocator, cy_error* error);

// The slot of the effect or tune, as `bus` says, or -1.
int cy_sound_library_find(const cy_sound_library* library, cy_bus bus, cy_id id);

#endif
