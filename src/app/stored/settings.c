#include "app/stored/settings.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

static const struct {
    const char* name;
    size_t offset;
    bool is_switch;
} entries[] = {
    {"master_volume", offsetof(cy_settings, master_volume)},
    {"music_volume", offsetof(cy_settings, music_volume)},
    {"effects_volume", offsetof(cy_settings, effects_volume)},
    {"crt", offsetof(cy_settings, crt)},
    {"rumble", offsetof(cy_settings, rumble)},
    {"full_screen", offsetof(cy_settings, full_screen), true},
    {"reduced_motion", offsetof(cy_settings, reduced_motion), true},
};

static const char* const device_keys[CY_DEVICE_COUNT] = {"keys", "pad"};

static void* entry_in(const cy_settings* settings, size_t index) {
    return (char*)settings + entries[index].offset;
}

static size_t entry_size(size_t index) {
    return entries[index].is_switch ? sizeof(bool) : sizeof(float);
}

// Such as "jump", "move.left" or "move.left@1".
static cy_label control_key(const cy_keymap* keymap, const cy_control* control) {
    cy_label key;
    char player[] = {control->player ? '@' : 0, (char)('0' + control->player), 0};
    snprintf(key.text, sizeof key.text, "%.50s%s%s%s", keymap->game->actions[control->action].name,
             control->direction ? "." : "", cy_direction_name(control->direction), player);
    return key;
}

static void read_slots(cy_json list, cy_device device, cy_code* slots) {
    cy_json item = cy_json_first(cy_json_array(list));
    for (int slot = 0; slot < CY_BINDING_SLOTS; slot++, item = item.kind ? cy_json_next(item) : item) {
        const char* name = cy_json_string_or(item, "");
        slots[slot] = cy_code_named(name, strlen(name));
        if (*name && (!slots[slot] || cy_code_device(slots[slot]) != device)) {
            cy_json_fail(item, "\"%s\" is no input of that device", name);
        }
    }
}

static void read_bindings(cy_keymap* keymap, cy_device device, cy_stored_file* file) {
    cy_json table = cy_json_get(cy_json_root(&file->document), device_keys[device]);
    for (size_t i = 0; i < keymap->controls.count; i++) {
        cy_control* control = &keymap->controls.items[i];
        cy_label key = control_key(keymap, control);
        cy_json list = cy_json_get(table, key.text);
        if (cy_json_present(list)) {
            read_slots(list, device, control->slots[device]);
        }
        if (!cy_stored_fitted(file, list.kind ? list : table)) {
            memcpy(control->slots[device], control->defaults[device], sizeof control->slots[device]);
        }
    }
}

static void read(void* owner, cy_stored_file* file) {
    cy_preferences* preferences = owner;
    for (size_t i = 0; i < CY_COUNT(entries); i++) {
        cy_json value = cy_json_get(cy_json_root(&file->document), entries[i].name);
        cy_settings tried = preferences->chosen;
        void* field = entry_in(&tried, i);
        if (entries[i].is_switch) {
            *(bool*)field = cy_json_bool_or(value, *(bool*)field);
        } else {
            *(float*)field = cy_clamp((float)cy_json_number_or(value, *(float*)field), 0, 1);
        }
        if (cy_stored_fitted(file, value)) {
            preferences->chosen = tried;
        }
    }
    cy_json language = cy_json_get(cy_json_root(&file->document), "language");
    const char* code = cy_json_string_or(language, NULL);
    if (cy_stored_fitted(file, language) && code) {
        snprintf(preferences->chosen.language, sizeof preferences->chosen.language, "%s", code);
        cy_text_mend(preferences->chosen.language, sizeof preferences->chosen.language);
    }
    read_bindings(preferences->keymap, CY_DEVICE_KEYS, file);
    read_bindings(preferences->keymap, CY_DEVICE_PAD, file);
}

static void write_slots(cy_json_writer* json, const char* key, const cy_code* slots) {
    int count = CY_BINDING_SLOTS;
    while (count > 0 && !slots[count - 1]) {
        count--;
    }
    cy_write_array(json, key);
    for (int slot = 0; slot < count; slot++) {
        cy_write_string(json, NULL, cy_code_name(slots[slot]).text);
    }
    cy_write_end(json);
}

// Only what the player changed, so that a game's later defaults reach the rest.
static void write_bindings(cy_json_writer* json, const cy_keymap* keymap, cy_device device) {
    cy_write_object(json, device_keys[device]);
    for (size_t i = 0; i < keymap->controls.count; i++) {
        const cy_control* control = &keymap->controls.items[i];
        if (memcmp(control->slots[device], control->defaults[device], sizeof control->slots[device]) != 0) {
            write_slots(json, control_key(keymap, control).text, control->slots[device]);
        }
    }
    cy_write_end(json);
}

static void describe(const void* owner, cy_json_writer* json) {
    const cy_preferences* preferences = owner;
    for (size_t i = 0; i < CY_COUNT(entries); i++) {
        const void* field = entry_in(&preferences->chosen, i);
        if (entries[i].is_switch) {
            cy_write_bool(json, entries[i].name, *(const bool*)field);
        } else {
            cy_write_float(json, entries[i].name, *(const float*)field);
        }
    }
    cy_write_string(json, "language", preferences->chosen.language);
    write_bindings(json, preferences->keymap, CY_DEVICE_KEYS);
    write_bindings(json, preferences->keymap, CY_DEVICE_PAD);
}

void cy_preferences_load(cy_preferences* preferences, const cy_store* store, cy_keymap* keymap, float crt) {
    static const cy_shared_def def = {{CY_PLACE_SETTINGS, {"settings.json"}, "coyote-settings"},
                                      CY_MERGE_LATEST,
                                      "The settings were not stored",
                                      read,
                                      describe};
    *preferences = (cy_preferences){
        {&def, store, preferences}, keymap, .chosen = {1, 1, 1, cy_clamp(crt, 0, 1), .rumble = 1}};
    cy_shared_load(&preferences->file);
    preferences->in_use = preferences->seen = preferences->chosen;
}

void cy_preferences_watch(cy_preferences* preferences) {
    for (size_t i = 0; i < CY_COUNT(entries); i++) {
        const void* field = entry_in(&preferences->in_use, i);
        if (memcmp(field, entry_in(&preferences->seen, i), entry_size(i)) != 0) {
            memcpy(entry_in(&preferences->chosen, i), field, entry_size(i));
            preferences->file.has_changed = true;
        }
    }
    char* language = preferences->in_use.language;
    cy_text_mend(language, CY_LANGUAGE_CODE_BYTES);
    language[CY_LANGUAGE_CODE_BYTES - 1] = 0;
    if (strcmp(language, preferences->seen.language) != 0) {
        memcpy(preferences->chosen.language, language, CY_LANGUAGE_CODE_BYTES);
        preferences->file.has_changed = true;
    }
    preferences->seen = preferences->in_use;
    preferences->file.has_changed |= preferences->keymap->is_rebound;
    preferences->keymap->is_rebound = false;
}
