#include "audio/audio.h"

#include <string.h>

#include <coyote/time.h>

#include "audio/clip.h"
#include "audio/library.h"
#include "audio/link.h"

#define HIGHEST_RATIO 16.0f // of a cue's gain and pitch

struct cy_audio {
    const cy_allocator* allocator;
    bool is_defined;
    cy_sound_library library;
    bool has_waiting_clips;

    // What the mixer should hear, and what it has been told. A full queue only delays these.
    float volumes[CY_BUS_COUNT], sent_volumes[CY_BUS_COUNT];
    cy_music music;
    bool is_music_sent;
    bool is_halted;

    const cy_world* world; // only ever compared
    int64_t step;
    cy_audio_link link;
};

cy_result cy_audio_create(const cy_audio_def* def, const cy_allocator* allocator, cy_audio** audio,
                          cy_error* error) {
    cy_audio* made = *audio = cy_alloc(allocator, sizeof *made);
    if (!made) {
        return cy_fail(error, CY_OUT_OF_MEMORY, "no memory for the mixer");
    }
    made->allocator = made->link.allocator = allocator;
    made->is_defined = def != NULL;
    made->has_waiting_clips = true;
    for (int bus = 0; bus < CY_BUS_COUNT; bus++) {
        made->volumes[bus] = 1;
    }
    cy_result result = def ? cy_sound_library_fill(&made->library, def, allocator, error) : CY_OK;
    if (result) {
        cy_audio_destroy(made);
        *audio = NULL;
    }
    return result;
}

void cy_audio_destroy(cy_audio* audio) {
    if (!audio) {
        return;
    }
    for (int slot = 0; slot < CY_AUDIO_SLOTS; slot++) {
        cy_free(audio->allocator, audio->library.entries[slot].waiting);
    }
    cy_audio_link_close(&audio->link);
    cy_free(audio->allocator, audio);
}

const char* cy_audio_file(const cy_audio* audio, int slot) {
    return audio->library.entries[slot].file;
}

cy_result cy_audio_decode(const cy_audio* audio, int slot, const void* bytes, size_t size,
                          cy_sound_clip** clip, cy_error* error) {
    const cy_sound_entry* entry = &audio->library.entries[slot];
    cy_sound_source source = {audio->allocator, entry->file, bytes, size, .is_tune = slot >= CY_MAX_SOUNDS};
    *clip = NULL;
    if (entry->format) {
        return entry->format->decode(&source, clip, error);
    }
    return cy_tune_decode(&source, clip, error);
}

void cy_audio_install(cy_audio* audio, int slot, cy_sound_clip* clip) {
    cy_free(audio->allocator, audio->library.entries[slot].waiting);
    audio->library.entries[slot].waiting = clip;
    audio->has_waiting_clips = true;
}

static cy_result load_slot(cy_audio* audio, const cy_files* files, int slot, cy_error* error) {
    cy_bytes bytes;
    cy_result result = files->read(files->user, cy_audio_file(audio, slot), audio->allocator, &bytes, error);
    if (result) {
        return result;
    }
    cy_sound_clip* clip;
    result = cy_audio_decode(audio, slot, bytes.data, bytes.size, &clip, error);
    cy_free(audio->allocator, bytes.data);
    if (result == CY_OK) {
        cy_audio_install(audio, slot, clip);
    }
    return result;
}

cy_result cy_audio_load(cy_audio* audio, const cy_files* files, const char* path, cy_error* error) {
    cy_result first_failure = CY_OK;
    bool found = !path;
    for (int slot = 0; slot < CY_AUDIO_SLOTS; slot++) {
        const char* file = cy_audio_file(audio, slot);
        if (file && (!path || strcmp(file, path) == 0)) {
            cy_result result = load_slot(audio, files, slot, first_failure ? NULL : error);
            first_failure = first_failure ? first_failure : result;
            found = true;
        }
    }
    return found ? first_failure : cy_fail_at(error, CY_NOT_FOUND, path, 0, 0, "no sound or tune uses it");
}

static bool tell(cy_audio* audio, const cy_audio_message* message) {
    return cy_audio_link_send(&audio->link, message, NULL);
}

static void send_clips(cy_audio* audio) {
    for (uint32_t slot = 0; audio->has_waiting_clips && slot < CY_AUDIO_SLOTS; slot++) {
        cy_sound_entry* entry = &audio->library.entries[slot];
        if (!entry->waiting) {
            continue;
        }
        cy_audio_message message = {.kind = CY_AUDIO_LOAD, .slot = slot};
        if (!cy_audio_link_send(&audio->link, &message, entry->waiting)) {
            return;
        }
        entry->waiting = NULL;
        if (slot >= CY_MAX_SOUNDS && entry->id == audio->music.tune) {
            audio->is_music_sent = false;
        }
    }
    audio->has_waiting_clips = false;
}

// Brings the mixer's clips and gains up to date, and says whether it is listening.
static bool prepare(cy_audio* audio) {
    send_clips(audio);
    for (uint32_t bus = 0; bus < CY_BUS_COUNT; bus++) {
        float gain = audio->volumes[bus] * audio->library.bus_gains[bus];
        if (audio->volumes[bus] != audio->sent_volumes[bus] &&
            tell(audio, &(cy_audio_message){.kind = CY_AUDIO_BUS, .slot = bus, .gain = gain})) {
            audio->sent_volumes[bus] = audio->volumes[bus];
        }
    }
    const cy_audio_remote* remote = &audio->link.remote;
    return audio->is_defined && (!remote->is_running || remote->is_running(remote->user));
}

static float ratio_or_one(float ratio) {
    return ratio > 0 ? cy_min(ratio, HIGHEST_RATIO) : 1;
}

static void send_cue(cy_audio* audio, const cy_cue* cue) {
    int slot = cy_sound_library_find(&audio->library, CY_BUS_EFFECTS, cue->sound);
    if (slot >= 0 && !(cue->gain < 0)) {
        tell(audio, &(cy_audio_message){
                        .kind = CY_AUDIO_PLAY,
                        .slot = (uint32_t)slot,
                        .gain = ratio_or_one(cue->gain) * audio->library.entries[slot].gain,
                        .pitch = cy_max(ratio_or_one(cue->pitch), 1 / HIGHEST_RATIO),
                        .pan = isnan(cue->pan) ? 0 : cy_clamp(cue->pan, -1, 1),
                    });
    }
}

static bool send_music(cy_audio* audio, int step_rate) {
    int slot = cy_sound_library_find(&audio->library, CY_BUS_MUSIC, audio->music.tune);
    if (slot < 0) {
        return tell(audio, &(cy_audio_message){.kind = CY_AUDIO_STOP_MUSIC});
    }
    // A tune that the first scene starts is first heard with step 1.
    int64_t steps = audio->step - (audio->music.since > 1 ? audio->music.since : 1);
    return tell(audio, &(cy_audio_message){
                           .kind = CY_AUDIO_MUSIC,
                           .slot = (uint32_t)slot,
                           .frame = steps > 0 ? steps * CY_AUDIO_RATE / step_rate : 0,
                           .gain = audio->library.entries[slot].gain,
                           .pitch = 1,
                           .once = audio->library.entries[slot].once,
                       });
}

static bool is_repeat(const cy_cue* cues, size_t index) {
    for (size_t earlier = 0; earlier < index; earlier++) {
        if (cues[earlier].sound == cues[index].sound) {
            return true;
        }
    }
    return false;
}

bool cy_audio_follow(cy_audio* audio, const cy_world* world, int most_steps) {
    if (!prepare(audio)) {
        cy_audio_halt(audio);
        return false;
    }
    const cy_music* music = cy_singleton(world, cy_music);
    bool follows_on =
        world == audio->world && cy_steps(world) > audio->step && cy_steps(world) <= audio->step + most_steps;
    bool is_same_music = music->tune == audio->music.tune && music->since == audio->music.since;
    audio->world = world;
    audio->step = cy_steps(world);
    audio->music = *music;
    audio->is_halted = false;
    if (!follows_on || !is_same_music || !audio->is_music_sent) {
        audio->is_music_sent = send_music(audio, cy_world_game(world)->step_rate);
    }
    return true;
}

void cy_audio_step(cy_audio* audio, const cy_world* world) {
    size_t count = 0;
    const cy_cue* cues = cy_audio_follow(audio, world, 1) ? cy_world_cues(world, &count) : NULL;
    for (size_t i = 0; i < count; i++) {
        if (!cy_audio_link_is_crowded(&audio->link) || !is_repeat(cues, i)) {
            send_cue(audio, &cues[i]);
        }
    }
}

void cy_audio_halt(cy_audio* audio) {
    audio->is_music_sent = false;
    audio->is_halted = audio->is_halted || tell(audio, &(cy_audio_message){.kind = CY_AUDIO_STOP_ALL});
}

void cy_audio_play(cy_audio* audio, const cy_cue* cue) {
    if (prepare(audio)) {
        send_cue(audio, cue);
    }
}

void cy_audio_take_back(cy_audio* audio, cy_id sound) {
    int slot = cy_sound_library_find(&audio->library, CY_BUS_EFFECTS, sound);
    if (slot >= 0 && prepare(audio)) {
        tell(audio, &(cy_audio_message){.kind = CY_AUDIO_TAKE_BACK, .slot = (uint32_t)slot});
    }
}

void cy_audio_set_volume(cy_audio* audio, cy_bus bus, float volume) {
    audio->volumes[bus] = volume > 0 ? cy_min(volume, 1) : 0;
}

void cy_audio_render(cy_audio* audio, float* samples, size_t frames) {
    cy_audio_link_render(&audio->link, samples, frames);
}

void cy_audio_connect(cy_audio* audio, const cy_audio_remote* remote) {
    audio->link.remote = *remote;
}
