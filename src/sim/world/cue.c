// Sounds, music and bursts of particles, as the rules ask for them.
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "sim/world/parts.h"

CY_SINGLETON(cy_music);

const char* cy_world_cue_name(const cy_world* world, cy_id id) {
    for (int i = 0; id && i < CY_MAX_CUE_NAMES; i++) {
        if (world->cue_names.ids[i] == id) {
            return world->cue_names.texts[i];
        }
    }
    return NULL;
}

cy_id cy_note_name(cy_world* world, const char* name) {
    cy_id id = cy_id_of(name);
    if (id && !cy_world_cue_name(world, id)) {
        cy_cue_names* names = &world->cue_names;
        uint32_t place = names->added++ % CY_MAX_CUE_NAMES;
        names->ids[place] = id;
        snprintf(names->texts[place], sizeof names->texts[place], "%s", name);
        cy_text_mend(names->texts[place], sizeof names->texts[place]);
    }
    return id;
}

// Cues that were put out between steps, as by the first scene's start, stay for the coming one.
void cy_cues_drop_stepped(cy_world* world) {
    if (world->stepped_cues > 0) {
        world->cue_count -= world->stepped_cues;
        memmove(world->cues, world->cues + world->stepped_cues, world->cue_count * sizeof *world->cues);
        world->stepped_cues = 0;
    }
}

static bool is_among(const cy_cue* cues, size_t count, cy_id sound) {
    for (size_t i = 0; i < count; i++) {
        if (cues[i].sound == sound) {
            return true;
        }
    }
    return false;
}

static bool drop_latest_repeat(cy_world* world) {
    cy_cue* cues = world->cues;
    for (size_t i = world->cue_count; i-- > 1;) {
        if (is_among(cues, i, cues[i].sound)) {
            memmove(cues + i, cues + i + 1, (--world->cue_count - i) * sizeof *cues);
            return true;
        }
    }
    return false;
}

static bool make_room_for(cy_world* world, cy_id sound) {
    if (world->cue_count == CY_MAX_CUES) {
        cy_cues_drop_stepped(world);
    }
    return world->cue_count < CY_MAX_CUES ||
           (!is_among(world->cues, world->cue_count, sound) && drop_latest_repeat(world));
}

void cy_play_cue(cy_world* world, const cy_cue* cue) {
    cy_id sound = cue->name ? cy_note_name(world, cue->name) : cue->sound;
    if (sound && make_room_for(world, sound)) {
        world->cues[world->cue_count++] = (cy_cue){
            .sound = sound,
            .gain = cue->gain != 0 ? cue->gain : 1,
            .pitch = cue->pitch != 0 ? cue->pitch : 1,
            .pan = cue->pan,
        };
    }
}

void cy_play_sound(cy_world* world, const char* sound) {
    cy_play_cue(world, &(cy_cue){.name = sound});
}

const cy_cue* cy_world_cues(const cy_world* world, size_t* count) {
    *count = world->cue_count;
    return world->cues;
}

void cy_play_music(cy_world* world, const char* tune) {
    cy_music* music = cy_singleton(world, cy_music);
    cy_id id = cy_note_name(world, tune);
    if (music->tune != id) {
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
        .effect = cy_note_name(world, effect),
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
