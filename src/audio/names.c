#include "audio/names.h"

#include "base/spelling.h"
#include "sim/access.h"

void cy_sound_names_list(cy_sound_names* names, const cy_audio_def* def) {
    *names = (cy_sound_names){.is_defined = def != NULL};
    for (int slot = 0; def && slot < CY_AUDIO_SLOTS; slot++) {
        names->names[slot] =
            slot < CY_MAX_SOUNDS ? def->sounds[slot].name : def->tunes[slot - CY_MAX_SOUNDS].name;
        names->ids[slot] = cy_id_of(names->names[slot]);
    }
}

static void check(cy_sound_names* names, const cy_world* world, bool is_tune, cy_id id, const char* name) {
    size_t first = is_tune ? CY_MAX_SOUNDS : 0;
    size_t count = is_tune ? CY_MAX_TUNES : CY_MAX_SOUNDS;
    if (!names->is_defined || !id || id == names->missing) {
        return;
    }
    for (size_t slot = first; slot < first + count; slot++) {
        if (names->ids[slot] == id) {
            return;
        }
    }
    names->missing = id;
    cy_error error;
    cy_fail_unknown(&error, CY_NOT_FOUND,
                    &(cy_unknown_name){is_tune ? "tune" : "sound", id,
                                       name ? name : cy_world_cue_name(world, id), names->names + first,
                                       count, "the app's `audio`"});
    cy_mistake(world, error.code, "%s", error.message);
}

void cy_sound_names_check(cy_sound_names* names, const cy_world* world, const char* sound) {
    check(names, world, false, cy_id_of(sound), sound);
}

void cy_sound_names_check_step(cy_sound_names* names, const cy_world* world) {
    size_t count;
    const cy_cue* cues = cy_world_cues(world, &count);
    for (size_t i = 0; i < count; i++) {
        if (cy_rumbled_player(&cues[i]) < 0) {
            check(names, world, false, cues[i].sound, NULL);
        }
    }
    cy_id tune = cy_singleton(world, cy_music)->tune;
    if (tune != names->tune) {
        names->tune = tune;
        check(names, world, true, tune, NULL);
    }
}
