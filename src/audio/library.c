#include "audio/library.h"

#include <string.h>

#include "audio/clip.h"

#define HIGHEST_GAIN 16.0f

// Fills in the default, and says whether the gain is in range.
static bool settle_gain(float* gain) {
    *gain = *gain == 0 ? 1 : *gain;
    return *gain > 0 && *gain <= HIGHEST_GAIN;
}

int cy_sound_library_find(const cy_sound_library* library, cy_bus bus, cy_id id) {
    int end = bus == CY_BUS_MUSIC ? CY_AUDIO_SLOTS : CY_MAX_SOUNDS;
    for (int slot = bus == CY_BUS_MUSIC ? CY_MAX_SOUNDS : 0; id != 0 && slot < end; slot++) {
        if (library->entries[slot].id == id) {
            return slot;
        }
    }
    return -1;
}

// What is wrong with an entry that is about to be added, or NULL.
static const char* fault_of(const cy_sound_library* library, cy_bus bus, cy_sound_entry* entry) {
    if (entry->id == 0) {
        return "needs a name";
    }
    if (cy_sound_library_find(library, bus, entry->id) >= 0) {
        return "has the name, or the id, of an earlier one";
    }
    if (entry->format && !entry->file) {
        return "has a `format` but no `path`";
    }
    if (bus == CY_BUS_EFFECTS && entry->file && !entry->format) {
        return "needs a `format`: &cy_wav or &cy_ogg";
    }
    return settle_gain(&entry->gain) ? NULL : "has a `gain` that is not from 0 to 16";
}

static cy_result add_sound(cy_sound_library* library, int slot, const cy_sound_def* sound,
                           const cy_allocator* allocator, cy_error* error) {
    if (!sound->name && !sound->path && sound->tones[0].seconds == 0) {
        return CY_OK;
    }
    cy_sound_entry entry = {cy_id_of(sound->name), sound->path, sound->format, sound->gain};
    const char* fault = fault_of(library, CY_BUS_EFFECTS, &entry);
    if (fault) {
        return cy_fail(error, CY_SOUND_INVALID, "sound %d, \"%s\", %s", slot + 1,
                       sound->name ? sound->name : "", fault);
    }
    library->entries[slot] = entry;
    return cy_sound_clip_from_tones(allocator, sound, &library->entries[slot].waiting, error);
}

static cy_result add_tune(cy_sound_library* library, int index, const cy_tune_def* tune,
                          const cy_allocator* allocator, cy_error* error) {
    if (!tune->name && !tune->path && !tune->text) {
        return CY_OK;
    }
    cy_sound_entry entry = {cy_id_of(tune->name), tune->path, tune->format, tune->gain, tune->once};
    const char* fault = !tune->path == !tune->text ? "needs either `text` or a `path`"
                                                   : fault_of(library, CY_BUS_MUSIC, &entry);
    if (fault) {
        return cy_fail(error, CY_TUNE_INVALID, "tune %d, \"%s\", %s", index + 1, tune->name ? tune->name : "",
                       fault);
    }
    cy_result result = CY_OK;
    if (tune->text) {
        cy_sound_source source = {allocator, tune->name, (const uint8_t*)tune->text, strlen(tune->text)};
        result = cy_tune_decode(&source, &entry.waiting, error);
    }
    library->entries[CY_MAX_SOUNDS + index] = entry;
    return result;
}

cy_result cy_sound_library_fill(cy_sound_library* library, const cy_audio_def* def,
                                const cy_allocator* allocator, cy_error* error) {
    library->bus_gains[CY_BUS_EFFECTS] = def->effects_gain;
    library->bus_gains[CY_BUS_MUSIC] = def->music_gain;
    library->bus_gains[CY_BUS_MASTER] = def->master_gain;
    for (int bus = 0; bus < CY_BUS_COUNT; bus++) {
        if (!settle_gain(&library->bus_gains[bus])) {
            return cy_fail(error, CY_SOUND_INVALID, "the master, music and effects gains go from 0 to 16");
        }
    }
    cy_result result = CY_OK;
    for (int i = 0; i < CY_MAX_SOUNDS && result == CY_OK; i++) {
        result = add_sound(library, i, &def->sounds[i], allocator, error);
    }
    for (int i = 0; i < CY_MAX_TUNES && result == CY_OK; i++) {
        result = add_tune(library, i, &def->tunes[i], allocator, error);
    }
    return result;
}
