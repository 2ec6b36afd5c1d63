// The player's settings and bindings, in their file and at work.
#include <stdio.h>
#include <string.h>

#include "app/state.h"

#define SETTINGS_FILE "settings.json"
#define SETTINGS_FORMAT "coyote-settings"

static const struct {
    const char* name;
    size_t offset;
    bool is_switch;
} entries[] = {
    {"master_volume", offsetof(cy_settings, master_volume)},
    {"music_volume", offsetof(cy_settings, music_volume)},
    {"effects_volume", offsetof(cy_settings, effects_volume)},
    {"crt", offsetof(cy_settings, crt)},
    {"full_screen", offsetof(cy_settings, full_screen), true},
    {"reduced_motion", offsetof(cy_settings, reduced_motion), true},
};

static const char* const device_keys[CY_DEVICE_COUNT] = {"keys", "pad"};

static void* entry_in(cy_settings* settings, size_t index) {
    return (char*)settings + entries[index].offset;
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

static void read_settings(cy_app* app, cy_json root) {
    for (size_t i = 0; i < CY_COUNT(entries); i++) {
        cy_json value = cy_json_get(root, entries[i].name);
        void* field = entry_in(&app->settings, i);
        if (entries[i].is_switch) {
            *(bool*)field = cy_json_bool_or(value, *(bool*)field);
        } else {
            *(float*)field = cy_clamp((float)cy_json_number_or(value, *(float*)field), 0, 1);
        }
    }
    for (cy_device device = 0; device < (cy_device)CY_DEVICE_COUNT; device++) {
        cy_json table = cy_json_get(root, device_keys[device]);
        for (size_t i = 0; i < app->keymap.controls.count; i++) {
            cy_control* control = &app->keymap.controls.items[i];
            cy_label key = control_key(&app->keymap, control);
            cy_json list = cy_json_get(table, key.text);
            if (cy_json_present(list)) {
                read_slots(list, device, control->slots[device]);
            }
        }
    }
}

static void set_defaults(cy_app* app) {
    app->settings = (cy_settings){1, 1, 1, cy_clamp(app->def.crt, 0, 1)};
    cy_app_reset_bindings(app);
}

static void read_file(cy_app* app) {
    cy_stored_file* file = &app->storage.settings_file;
    *file = (cy_stored_file){CY_PLACE_SETTINGS, {SETTINGS_FILE}, SETTINGS_FORMAT};
    cy_error error;
    cy_result result = cy_stored_open(app, file, &error);
    if (!result) {
        read_settings(app, cy_json_root(&file->document));
        result = cy_json_result(&file->document, &error);
    }
    if (result) {
        cy_stored_settle(app, file, &error);
        set_defaults(app);
    }
}

void cy_settings_load(cy_app* app) {
    cy_storage* storage = &app->storage;
    set_defaults(app);
    if (storage->has_settings) {
        read_file(app);
    }
    storage->flag_crt_hides = cy_app_option(app, CY_OPTION_CRT) ? app->settings.crt : -1;
    app->settings.crt = cy_app_option(app, CY_OPTION_CRT) ? cy_options_of(app)->crt : app->settings.crt;
    // A size that was asked for wins over the stored full screen, for this run.
    storage->applied = app->settings;
    storage->applied.full_screen &= cy_options_of(app)->width > 0;
    cy_settings_apply(app);
    storage->settings_changed = false;
}

void cy_settings_apply(cy_app* app) {
    cy_storage* storage = &app->storage;
    cy_settings* settings = &app->settings;
    for (size_t i = 0; i < CY_COUNT(entries); i++) {
        size_t size = entries[i].is_switch ? sizeof(bool) : sizeof(float);
        storage->settings_changed |= memcmp(entry_in(settings, i), entry_in(&storage->applied, i), size) != 0;
    }
    if (settings->full_screen != storage->applied.full_screen && !cy_options_of(app)->headless) {
        app->window->set_full_screen(app->window, settings->full_screen);
    }
    if (settings->crt != storage->applied.crt) {
        storage->flag_crt_hides = -1;
    }
    if (app->audio) {
        cy_audio_set_volume(app->audio, CY_BUS_MASTER, settings->master_volume);
        cy_audio_set_volume(app->audio, CY_BUS_MUSIC, settings->music_volume);
        cy_audio_set_volume(app->audio, CY_BUS_EFFECTS, settings->effects_volume);
    }
    storage->applied = *settings;
}

static void copy_member(cy_json_writer* json, cy_json member) {
    size_t length;
    const char* text = cy_json_raw(member, &length);
    cy_write_raw(json, member.key, text, length);
}

static bool is_known_entry(const char* key) {
    bool is_known = !strcmp(key, "format") || !strcmp(key, "version") || !strcmp(key, device_keys[0]) ||
                    !strcmp(key, device_keys[1]);
    for (size_t i = 0; i < CY_COUNT(entries); i++) {
        is_known |= strcmp(key, entries[i].name) == 0;
    }
    return is_known;
}

static bool is_known_control(const cy_keymap* keymap, const char* key) {
    for (size_t i = 0; i < keymap->controls.count; i++) {
        if (strcmp(control_key(keymap, &keymap->controls.items[i]).text, key) == 0) {
            return true;
        }
    }
    return false;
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
static void write_bindings(cy_json_writer* json, const cy_keymap* keymap, cy_device device, cy_json old) {
    cy_write_object(json, device_keys[device]);
    for (size_t i = 0; i < keymap->controls.count; i++) {
        const cy_control* control = &keymap->controls.items[i];
        if (memcmp(control->slots[device], control->defaults[device], sizeof control->slots[device]) != 0) {
            write_slots(json, control_key(keymap, control).text, control->slots[device]);
        }
    }
    if (old.kind == CY_JSON_OBJECT) {
        CY_JSON_EACH(member, cy_json_get(old, device_keys[device])) {
            if (!is_known_control(keymap, member.key)) {
                copy_member(json, member);
            }
        }
    }
    cy_write_end(json);
}

static void write_settings(cy_app* app, cy_json_writer* json) {
    cy_stored_file* file = &app->storage.settings_file;
    cy_json old = file->is_open ? cy_json_root(&file->document) : (cy_json){0};
    cy_settings settings = app->settings;
    settings.crt = app->storage.flag_crt_hides >= 0 ? app->storage.flag_crt_hides : settings.crt;
    cy_stored_begin(json, SETTINGS_FORMAT);
    for (size_t i = 0; i < CY_COUNT(entries); i++) {
        if (entries[i].is_switch) {
            cy_write_bool(json, entries[i].name, *(bool*)entry_in(&settings, i));
        } else {
            cy_write_float(json, entries[i].name, *(float*)entry_in(&settings, i));
        }
    }
    write_bindings(json, &app->keymap, CY_DEVICE_KEYS, old);
    write_bindings(json, &app->keymap, CY_DEVICE_PAD, old);
    if (file->is_open) {
        CY_JSON_EACH(member, old) {
            if (!is_known_entry(member.key)) {
                copy_member(json, member);
            }
        }
    }
    cy_write_end(json);
    cy_string_add(&json->out, "\n");
}

void cy_settings_store(cy_app* app) {
    cy_storage* storage = &app->storage;
    if (!storage->settings_changed || !storage->has_settings || storage->settings_file.is_foreign) {
        return;
    }
    storage->settings_changed = false;
    cy_json_writer json = {.out = {.allocator = app->def.allocator}};
    write_settings(app, &json);
    cy_error error;
    if (cy_stored_write(app, CY_PLACE_SETTINGS, SETTINGS_FILE, &json.out, &error)) {
        cy_app_notify(app, CY_LOG_WARNING, "The settings were not stored: %s", error.message);
    }
    cy_string_free(&json.out);
}
