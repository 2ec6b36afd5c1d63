#include "app/stored/slots.h"

#include <stdio.h>
#include <string.h>

#include "app/stored/merge.h"
#include "base/digest.h"

#define SLOT_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"
#define REPLACED ".replaced"

enum {
    LONGEST_SLOT = 40
};

cy_result cy_slots_create(cy_slots* slots, const cy_store* store, const cy_world* world,
                          const cy_type* const* types, cy_error* error) {
    *slots = (cy_slots){store};
    return cy_singletons_create(&slots->saved, world, types, error);
}

void cy_slots_free(cy_slots* slots) {
    cy_array_free(slots->saved.allocator, &slots->notes);
    cy_singletons_free(&slots->saved);
}

cy_result cy_slot_file(const char* slot, const char* extension, cy_label* file, cy_error* error) {
    size_t length = slot ? strlen(slot) : 0;
    if (length == 0 || length > LONGEST_SLOT || strspn(slot, SLOT_CHARACTERS) != length) {
        return cy_fail(error, CY_INVALID_ARGUMENT,
                       "a slot's name is 1 to %d letters, digits, dashes and underscores, not \"%s\"",
                       LONGEST_SLOT, slot ? slot : "");
    }
    snprintf(file->text, sizeof file->text, "save-%s.%s", slot, extension);
    return CY_OK;
}

// NULL after a failure.
static cy_slot_note* find_note(cy_slots* slots, const char* slot, cy_error* error) {
    cy_slot_note note = {0};
    if (cy_slot_file(slot, "json", &note.file, error)) {
        return NULL;
    }
    for (size_t i = 0; i < slots->notes.count; i++) {
        if (strcmp(slots->notes.items[i].file.text, note.file.text) == 0) {
            return &slots->notes.items[i];
        }
    }
    if (!cy_array_push(slots->saved.allocator, &slots->notes, note)) {
        cy_fail_at(error, CY_OUT_OF_MEMORY, note.file.text, 0, 0, "no memory for it");
        return NULL;
    }
    return &slots->notes.items[slots->notes.count - 1];
}

static cy_result open_slot(const cy_slots* slots, cy_slot_note* note, cy_stored_file* file, cy_error* error) {
    note->is_known = false;
    return cy_stored_open(file, slots->store, (cy_stored_name){CY_PLACE_SAVES, note->file, CY_SAVE_FORMAT},
                          error);
}

cy_result cy_slot_keep_if_unseen(const cy_slot_note* note, const cy_stored_file* file, cy_error* error) {
    if (cy_digest_of(file->bytes.data, file->bytes.size) == note->held) {
        return CY_OK;
    }
    cy_result result = cy_stored_copy(file, REPLACED, error);
    if (!result && note->held) {
        cy_print(&file->store->player, CY_LOG_WARNING,
                 "%s: another window has saved there meanwhile. Its game is kept as %s" REPLACED ".",
                 file->path.text, note->file.text);
    }
    return result;
}

static cy_result write_slot(const cy_slots* slots, cy_slot_note* note, cy_json old, cy_error* error) {
    const cy_store* store = slots->store;
    cy_json_writer mine = {.out = {store->allocator}};
    cy_stored_begin(&mine, CY_SAVE_FORMAT);
    cy_singletons_write(&slots->saved, store->game, &mine);
    cy_write_end(&mine);
    cy_string text = {store->allocator};
    cy_merge_write(&(cy_merge){CY_MERGE_REPLACE, NULL, &mine.out, old}, &text, NULL);
    cy_result result = cy_host_write(store->host, CY_PLACE_SAVES, note->file.text, &text, error);
    note->held = result ? note->held : cy_digest_of(text.text, text.length);
    cy_string_free(&mine.out);
    cy_string_free(&text);
    return result;
}

static cy_result replace_slot(const cy_slots* slots, cy_slot_note* note, cy_error* error) {
    cy_stored_file file;
    cy_result result = open_slot(slots, note, &file, error);
    if (!cy_stored_is_replaceable(result)) {
        result = error->code = CY_FILE_UNWRITABLE;
    } else if (result) {
        result = write_slot(slots, note, (cy_json){0}, error);
    } else {
        result = cy_slot_keep_if_unseen(note, &file, error);
        result = result ? result : write_slot(slots, note, cy_json_root(&file.document), error);
    }
    cy_stored_close(&file);
    return result;
}

cy_result cy_slot_save(cy_slots* slots, const char* slot, const cy_world* world, cy_error* error) {
    cy_slot_note* note = find_note(slots, slot, error);
    if (!note || !slots->store) {
        return note ? CY_OK : error->code;
    }
    cy_singletons_take(&slots->saved, world);
    cy_store_lock(slots->store, CY_PLACE_SAVES, true);
    cy_result result = replace_slot(slots, note, error);
    cy_store_lock(slots->store, CY_PLACE_SAVES, false);
    return result;
}

cy_result cy_slot_load(cy_slots* slots, const char* slot, cy_world* world, cy_error* error) {
    cy_slot_note* note = find_note(slots, slot, error);
    if (!note) {
        return error->code;
    }
    if (!slots->store) {
        return cy_fail_at(error, CY_FILE_MISSING, note->file.text, 0, 0, "this run has no saved games");
    }
    cy_stored_file file;
    cy_result result = open_slot(slots, note, &file, error);
    if (!result) {
        note->held = cy_digest_of(file.bytes.data, file.bytes.size);
        cy_singletons_read(&slots->saved, &file);
        result = cy_singletons_post(&slots->saved, world, error);
    } else if (!cy_stored_is_replaceable(result)) {
        cy_print(&slots->store->player, CY_LOG_WARNING, "%s. It is left as it is, and not used.",
                 error->message);
    }
    cy_stored_close(&file);
    return result;
}

bool cy_slot_is_there(cy_slots* slots, const char* slot) {
    const cy_store* store = slots->store;
    cy_slot_note* note = store ? find_note(slots, slot, NULL) : NULL;
    if (note && !note->is_known) {
        cy_bytes bytes = {0};
        note->is_known = true;
        note->is_there =
            !store->host->read(store->host, CY_PLACE_SAVES, note->file.text, store->allocator, &bytes, NULL);
        cy_free(store->allocator, bytes.data);
    }
    return note && note->is_there;
}

void cy_slots_look_again(cy_slots* slots) {
    for (size_t i = 0; i < slots->notes.count; i++) {
        slots->notes.items[i].is_known = false;
    }
}
