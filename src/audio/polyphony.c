#include "audio/polyphony.h"

static bool is_playing(const cy_voice* voice) {
    return voice->active && !voice->stopping;
}

static int count_playing(const cy_voice* voices, uint32_t part) {
    int count = 0;
    for (const cy_voice* voice = voices; voice < voices + CY_VOICE_PLACES; voice++) {
        count += is_playing(voice) && voice->part == part;
    }
    return count;
}

// How many would play this voice's part if `new_part` joined them. Music counts as 0, so it goes last.
static int crowd_of(const cy_voice* voices, const cy_voice* voice, uint32_t new_part) {
    return voice->part == CY_PART_MUSIC ? 0 : count_playing(voices, voice->part) + (voice->part == new_part);
}

// With `at_once`, only among repeats that have made no sound yet, and so need no time to fade.
static cy_voice* least_missed(cy_voice* voices, uint32_t new_part, bool at_once) {
    cy_voice* found = NULL;
    int largest_crowd = 0;
    for (cy_voice* voice = voices; voice < voices + CY_VOICE_PLACES; voice++) {
        if (!is_playing(voice)) {
            continue;
        }
        int crowd = crowd_of(voices, voice, new_part);
        if (at_once && (voice->begun || crowd < 2)) {
            continue;
        }
        if (!found || crowd > largest_crowd ||
            (crowd == largest_crowd && (int32_t)(voice->serial - found->serial) < 0)) {
            found = voice;
            largest_crowd = crowd;
        }
    }
    return found;
}

static cy_voice* most_faded(cy_voice* voices) {
    cy_voice* found = NULL;
    for (cy_voice* voice = voices; voice < voices + CY_VOICE_PLACES; voice++) {
        found = voice->stopping && (!found || voice->ramp < found->ramp) ? voice : found;
    }
    return found;
}

cy_voice* cy_make_room(cy_voice* voices, uint32_t part) {
    cy_voice* place = NULL;
    int playing = 0;
    for (cy_voice* voice = voices; voice < voices + CY_VOICE_PLACES; voice++) {
        place = place || voice->active ? place : voice;
        playing += is_playing(voice);
    }
    if (!place) {
        cy_voice* unheard = least_missed(voices, part, true);
        if (unheard || (part != CY_PART_MUSIC && count_playing(voices, part) > 0)) {
            return unheard;
        }
        place = most_faded(voices);
    }
    if (playing >= CY_MIXER_VOICES) {
        cy_voice_stop(least_missed(voices, part, false));
    }
    return place;
}
