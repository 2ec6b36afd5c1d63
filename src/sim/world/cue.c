// Sounds, music and bursts of particles, as the rules ask for them.
#include <string.h>

#include "base/hash.h"
#include "sim/world/state.h"

CY_SINGLETON(cy_music);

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
    cy_play_cue(world, &(cy_cue){.sound = cy_id_of(sound)});
}

const cy_cue* cy_world_cues(const cy_world* world, size_t* count) {
    *count = world->cue_count;
    return world->cues;
}

void cy_play_music(cy_world* world, const char* tune) {
    cy_music* music = cy_singleton(world, cy_music);
    cy_id id = cy_id_of(tune);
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
        .effect = cy_id_of(effect),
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
