// Sounds, music and bursts of particles, as the rules ask for them.
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "sim/world/state.h"

CY_SINGLETON(cy_music);

const char* cy_world_cue_name(const cy_world* world, cy_id id) {
    for (int i = 0; id && i < CY_MAX_CUE_NAMES; i++) {
        if (world->cue_names.ids[i] == id) {
            return world->cue_names.texts[i];
        }
    }
    return NULL;
}

// Gives the name's id, and keeps the name for cy_world_cue_name.
static cy_id note_name(cy_world* world, const char* name) {
    cy_id id = cy_id_of(name);
    if (id && !cy_world_cue_name(world, id)) {
        cy_cue_names* names = &world->cue_names;
        uint32_t place = names->added++ % CY_MAX_CUE_NAMES;
        names->ids[place] = id;
        snprintf(names->texts[place], sizeof names->texts[place], "%s", name);
    }
    return id;
}

void cy_play_cue(cy_world* world, const cy_cue* cue) {
    if (world->cue_count == CY_MAX_CUES || !cue->sound) {
        return;
    }
    cy_cue* kept = &world->cues[world->cue_count++];
    *kept = *cue;
    kept->gain = cue->gain != 0 ? cue->gain : 1;
    kept->pitch = cue->pitch != 0 ? cue->pitch : 1;
}

void cy_play_sound(cy_world* world, const char* sound) {
    cy_play_cue(world, &(cy_cue){.sound = note_name(world, sound)});
}

const cy_cue* cy_world_cues(const cy_world* world, size_t* count) {
    *count = world->cue_count;
    return world->cues;
}

void cy_play_music(cy_world* world, const char* tune) {
    cy_music* music = cy_singleton(world, cy_music);
    cy_id id = note_name(world, tune);
    if (music && music->tune != id) {
        *music = (cy_music){.tune = id, .since = cy_steps(world)};
    }
}

void cy_play_burst(cy_world* world, const char* effect, cy_vec2 position, int value) {
    cy_core* core = &world->fixed.core;
    cy_burst* bursts = world->bursts.items;
    if (world->bursts.count == CY_MAX_BURSTS) {
        memmove(bursts, bursts + 1, --world->bursts.count * sizeof *bursts);
    }
    bursts[world->bursts.count++] = (cy_burst){
        .effect = note_name(world, effect),
        .seed = (uint32_t)cy_hash_add(cy_hash_add(CY_HASH_START, core->seed), ++core->bursts_made),
        .step = core->steps,
        .position = position,
        .value = value,
    };
}

const cy_burst* cy_world_bursts(const cy_world* world, size_t* count) {
    *count = world->bursts.count;
    return world->bursts.items;
}
