// Singletons stored by field name: those that are always kept, and those of a saved game.
#include <stdio.h>
#include <string.h>

#include "app/state.h"
#include "base/hash.h"
#include "formats/stored.h"

#define SAVE_FORMAT "coyote-save"
#define KEPT_FILE "kept.json"
#define SLOT_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"

enum {
    LONGEST_SLOT = 40
};

// The values of a list of types, each in a block of its own.
typedef struct value_list {
    const cy_type* const* types;
    int count;
    void* values[CY_MAX_SAVED];
} value_list;

static int count_types(const cy_type* const* types) {
    int count = 0;
    while (count < CY_MAX_SAVED && types[count]) {
        count++;
    }
    return count;
}

static cy_result check_types(const cy_world* world, const cy_type* const* types, cy_error* error) {
    for (int i = 0; i < count_types(types); i++) {
        const cy_layout* layout = types[i]->layout;
        if (types[i]->role != CY_ROLE_SINGLETON || cy_world_type_named(world, layout->name) != types[i] ||
            cy_layout_has_buffers(layout)) {
            return cy_fail(error, CY_INVALID_DEFINITION,
                           "to be stored, %s must be a singleton of the game, with no cy_buffer in it",
                           layout->name);
        }
    }
    return CY_OK;
}

cy_result cy_saves_check(const cy_app* app, cy_error* error) {
    cy_result result = check_types(app->world, app->def.kept, error);
    return result ? result : check_types(app->world, app->def.saved, error);
}

// With no `values`, those of the world.
static void write_save(const cy_app* app, const cy_type* const* types, void* const* values,
                       cy_json_writer* json) {
    cy_json_writer_reset(json);
    cy_stored_begin(json, SAVE_FORMAT);
    cy_write_string(json, "game", app->game.name);
    cy_write_int(json, "game_version", cy_world_game(app->world)->version);
    cy_write_object(json, "singletons");
    for (int i = 0; i < count_types(types); i++) {
        const void* value = values ? values[i] : cy_singleton_get(app->world, types[i]);
        cy_write_value(json, types[i]->layout->name, app->world, types[i]->layout, value);
    }
    cy_write_end(json);
    cy_write_end(json);
    cy_string_add(&json->out, "\n");
}

static cy_result read_values(cy_app* app, cy_json root, value_list* list, cy_error* error) {
    cy_json game = cy_json_get(root, "game");
    if (strcmp(cy_json_string(game), app->game.name) != 0) {
        cy_json_fail(game, "this was saved by \"%s\", not by \"%s\"", cy_json_string(game), app->game.name);
    }
    cy_json singletons = cy_json_object(cy_json_get(root, "singletons"));
    for (int i = 0; i < list->count; i++) {
        const cy_type* type = list->types[i];
        list->values[i] = cy_alloc(app->def.allocator, type->layout->size);
        if (!list->values[i]) {
            return cy_app_out_of_memory(error);
        }
        if (type->initial) {
            memcpy(list->values[i], type->initial, type->layout->size);
        }
        cy_json stored = cy_json_get(singletons, type->layout->name);
        if (stored.kind) {
            cy_read_value(stored, NULL, type->layout, list->values[i]);
        }
    }
    return cy_json_result(root.document, error);
}

// Posts all of the file's values or none. The caller frees the list either way.
static cy_result post_file(cy_app* app, cy_stored_file* file, value_list* list, cy_error* error) {
    cy_result result = cy_stored_open(app, file, error);
    result = result ? result : read_values(app, cy_json_root(&file->document), list, error);
    result = result ? cy_stored_settle(app, file, error) : CY_OK;
    cy_stored_close(file);
    for (int i = 0; !result && i < list->count; i++) {
        if (cy_command_post(app->world, list->types[i], list->values[i])) {
            *error = *cy_world_error(app->world);
            result = error->code;
        }
    }
    return result;
}

static void free_values(const cy_app* app, value_list* list) {
    for (int i = 0; i < list->count; i++) {
        cy_free(app->def.allocator, list->values[i]);
    }
}

// True if the text differs from what it was the last time.
static bool describe_kept(cy_app* app, void* const* values) {
    cy_storage* storage = &app->storage;
    write_save(app, app->def.kept, values, &storage->kept_text);
    uint64_t before = storage->kept_hash;
    storage->kept_hash =
        cy_hash_bytes(CY_HASH_START, storage->kept_text.out.text, storage->kept_text.out.length);
    return storage->kept_hash != before;
}

void cy_kept_load(cy_app* app) {
    if (!app->storage.has_saves || !app->def.kept[0]) {
        return;
    }
    cy_stored_file file = {CY_PLACE_SAVES, {KEPT_FILE}, SAVE_FORMAT};
    value_list list = {app->def.kept, count_types(app->def.kept)};
    cy_error error;
    cy_result result = post_file(app, &file, &list, &error);
    app->storage.kept_is_foreign = file.is_foreign || result == CY_OUT_OF_MEMORY;
    describe_kept(app, result ? NULL : list.values);
    free_values(app, &list);
}

void cy_kept_store(cy_app* app) {
    cy_storage* storage = &app->storage;
    // Until the first step, what was loaded has not reached the world.
    if (!storage->has_saves || !app->def.kept[0] || storage->kept_is_foreign || cy_steps(app->world) == 0) {
        return;
    }
    cy_error error;
    if (describe_kept(app, NULL) &&
        cy_stored_write(app, CY_PLACE_SAVES, KEPT_FILE, &storage->kept_text.out, &error)) {
        cy_app_notify(app, CY_LOG_WARNING, "Progress was not stored: %s", error.message);
    }
}

static cy_result name_slot(const char* slot, cy_label* file, cy_error* error) {
    size_t length = slot ? strlen(slot) : 0;
    if (length == 0 || length > LONGEST_SLOT || strspn(slot, SLOT_CHARACTERS) != length) {
        return cy_fail(error, CY_INVALID_ARGUMENT,
                       "a slot's name is 1 to %d letters, digits, dashes and underscores, not \"%s\"",
                       LONGEST_SLOT, slot ? slot : "");
    }
    snprintf(file->text, sizeof file->text, "save-%s.json", slot);
    return CY_OK;
}

// A file that cannot be understood is set aside first, and a newer program's is left alone.
static cy_result make_way(cy_app* app, cy_stored_file* file, cy_error* error) {
    cy_error cause;
    if (cy_stored_open(app, file, &cause)) {
        cy_stored_settle(app, file, &cause);
    }
    cy_stored_close(file);
    return file->is_foreign ? cy_fail(error, CY_FILE_UNWRITABLE, "%s", cause.message) : CY_OK;
}

cy_result cy_app_save(cy_app* app, const char* slot, cy_error* error) {
    cy_stored_file file = {CY_PLACE_SAVES, .format = SAVE_FORMAT};
    cy_result result = name_slot(slot, &file.name, error);
    if (result || !app->storage.has_saves) {
        return result;
    }
    app->storage.slots.count = 0;
    cy_json_writer json = {.out = {.allocator = app->def.allocator}};
    write_save(app, app->def.saved, NULL, &json);
    result = make_way(app, &file, error);
    result = result ? result : cy_stored_write(app, CY_PLACE_SAVES, file.name.text, &json.out, error);
    cy_string_free(&json.out);
    return result;
}

cy_result cy_app_load(cy_app* app, const char* slot, cy_error* error) {
    cy_stored_file file = {CY_PLACE_SAVES, .format = SAVE_FORMAT};
    cy_result result = name_slot(slot, &file.name, error);
    if (result) {
        return result;
    }
    if (!app->storage.has_saves) {
        return cy_fail_at(error, CY_FILE_MISSING, file.name.text, 0, 0, "this run has no saved games");
    }
    app->storage.slots.count = 0;
    value_list list = {app->def.saved, count_types(app->def.saved)};
    cy_error cause;
    result = post_file(app, &file, &list, &cause);
    free_values(app, &list);
    return result ? cy_fail(error, result, "%s", cause.message) : CY_OK;
}

bool cy_app_has_save(cy_app* app, const char* slot) {
    cy_storage* storage = &app->storage;
    cy_slot_note note = {0};
    if (!storage->has_saves || name_slot(slot, &note.file, NULL)) {
        return false;
    }
    for (size_t i = 0; i < storage->slots.count; i++) {
        if (strcmp(storage->slots.items[i].file.text, note.file.text) == 0) {
            return storage->slots.items[i].is_there;
        }
    }
    cy_bytes bytes = {0};
    note.is_there =
        !app->host->read(app->host, CY_PLACE_SAVES, note.file.text, app->def.allocator, &bytes, NULL);
    cy_free(app->def.allocator, bytes.data);
    (void)cy_array_push(app->def.allocator, &storage->slots, note);
    return note.is_there;
}
