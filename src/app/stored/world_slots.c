#include "app/stored/world_slots.h"

#include <string.h>
#include <time.h>

#include "base/digest.h"

void cy_world_slots_free(cy_world_slots* slots) {
    while (slots->first) {
        cy_world_slot* slot = slots->first;
        slots->first = slot->next;
        cy_string_free(&slot->texts);
        cy_string_free(&slot->unpictured);
        cy_free(slots->allocator, slot);
    }
}

// NULL after a failure.
static cy_world_slot* find_slot(cy_world_slots* slots, const char* name, cy_error* error) {
    cy_label file;
    if (cy_slot_file(name, "world", &file, error)) {
        return NULL;
    }
    cy_world_slot* slot = slots->first;
    while (slot && strcmp(slot->note.file.text, file.text) != 0) {
        slot = slot->next;
    }
    if (!slot && (slot = cy_alloc(slots->allocator, sizeof *slot))) {
        *slot = (cy_world_slot){
            slots->first, {file}, .texts = {slots->allocator}, .unpictured = {slots->allocator}};
        slots->first = slot;
    } else if (!slot) {
        cy_fail_at(error, CY_OUT_OF_MEMORY, file.text, 0, 0, "no memory for it");
    }
    return slot;
}

// The caller closes the file either way.
static cy_result read_slot(const cy_world_slots* slots, cy_world_slot* slot, cy_stored_file* file,
                           cy_world_cover* cover, cy_error* error) {
    slot->note.is_known = false;
    cy_result result =
        cy_stored_read(file, slots->store, (cy_stored_name){CY_PLACE_SAVES, slot->note.file}, error);
    result = result ? result : cy_world_read_cover(file->path.text, file->bytes, cover, error);
    if (!result && strcmp(cover->game, slots->store->game->name) != 0) {
        return cy_fail_at(error, CY_WORLD_MISMATCH, file->path.text, 0, 0,
                          "this was saved by \"%s\", not by \"%s\"", cover->game, slots->store->game->name);
    }
    return result;
}

// As cy_stored_open.
static cy_result open_slot(const cy_world_slots* slots, cy_world_slot* slot, cy_stored_file* file,
                           cy_error* error) {
    cy_world_cover cover;
    cy_result result = read_slot(slots, slot, file, &cover, error);
    return result == CY_WORLD_INVALID || result == CY_WORLD_MISMATCH ? cy_stored_set_aside(file, error)
                                                                     : result;
}

static cy_result replace_slot(const cy_world_slots* slots, cy_world_slot* slot, cy_error* error) {
    const cy_string* bytes = &slot->unpictured;
    cy_store_lock(slots->store, CY_PLACE_SAVES, true);
    cy_stored_file file;
    cy_result result = open_slot(slots, slot, &file, error);
    if (!cy_stored_is_replaceable(result)) {
        result = error->code = CY_FILE_UNWRITABLE;
    } else {
        result = result ? CY_OK : cy_slot_keep_if_unseen(&slot->note, &file, error);
    }
    result = result ? result
                    : cy_host_write(slots->store->host, CY_PLACE_SAVES, slot->note.file.text, bytes, error);
    slot->note.held = result ? slot->note.held : cy_digest_of(bytes->text, bytes->length);
    cy_stored_close(&file);
    cy_store_lock(slots->store, CY_PLACE_SAVES, false);
    return result;
}

// The picture has to wait until the frame is over, and the world must not, so the file is written twice.
cy_result cy_world_slot_save(cy_world_slots* slots, const char* name, const cy_world* world,
                             const char* caption, cy_error* error) {
    cy_world_slot* slot = find_slot(slots, name, error);
    if (!slot || !slots->store) {
        return slot ? CY_OK : error->code;
    }
    cy_string_free(&slot->unpictured);
    cy_result result = cy_world_write(world, &slot->unpictured, error);
    if (!result) {
        cy_world_set_card(&slot->unpictured, &(cy_card){(int64_t)time(NULL), caption});
        result = replace_slot(slots, slot, error);
    }
    if (result) {
        cy_string_free(&slot->unpictured);
    }
    slots->wants_picture |= !result;
    return result;
}

static void add_picture(const cy_world_slots* slots, cy_world_slot* slot, const cy_bitmap* picture) {
    cy_world_cover cover;
    cy_error error;
    if (cy_world_read_cover(slot->note.file.text, cy_string_bytes(&slot->unpictured), &cover, NULL)) {
        return;
    }
    char* caption = cy_copy_text(slots->allocator, cover.card.caption);
    cy_world_set_card(&slot->unpictured,
                      &(cy_card){cover.card.time, caption, picture->width, picture->height, picture->pixels});
    if (replace_slot(slots, slot, &error)) {
        cy_print(&slots->store->player, CY_LOG_WARNING, "The game is saved, but has no picture: %s",
                 error.message);
    }
    cy_free(slots->allocator, caption);
}

void cy_world_slots_picture(cy_world_slots* slots, const cy_bitmap* picture) {
    slots->wants_picture = false;
    for (cy_world_slot* slot = slots->first; slot; slot = slot->next) {
        if (picture && slot->unpictured.length) {
            add_picture(slots, slot, picture);
        }
        cy_string_free(&slot->unpictured);
    }
}

static cy_world* load_file(cy_world_slot* slot, cy_stored_file* file, const cy_world_def* def,
                           cy_error* error) {
    cy_world* world = cy_world_load(def, file->path.text, file->bytes, error);
    if (!world) {
        return NULL;
    }
    slot->note.held = cy_digest_of(file->bytes.data, file->bytes.size);
    if (cy_world_error(world)->code == CY_WORLD_TRIMMED) {
        file->misfit = *cy_world_error(world);
        file->misfits_hash = slot->note.held;
    }
    return world;
}

cy_world* cy_world_slot_load(cy_world_slots* slots, const char* name, const cy_world_def* def,
                             cy_error* error) {
    cy_world_slot* slot = find_slot(slots, name, error);
    if (slot && !slots->store) {
        cy_fail_at(error, CY_FILE_MISSING, slot->note.file.text, 0, 0, "this run has no saved games");
    }
    if (!slot || !slots->store) {
        return NULL;
    }
    cy_stored_file file;
    cy_world* world = open_slot(slots, slot, &file, error) ? NULL : load_file(slot, &file, def, error);
    if (!world && error->code == CY_WORLD_INVALID) {
        cy_stored_set_aside(&file, error);
    }
    cy_stored_close(&file);
    return world;
}

static void describe(cy_world_slot* slot, const cy_world_cover* cover, const char* fault, cy_canvas* canvas) {
    const cy_card* card = &cover->card;
    const char* texts[] = {fault ? "" : card->caption, fault ? "{}" : cover->summary, fault ? fault : ""};
    size_t starts[CY_COUNT(texts)];
    cy_string_clear(&slot->texts);
    for (size_t i = 0; i < CY_COUNT(texts); i++) {
        starts[i] = slot->texts.length;
        cy_string_append(&slot->texts, texts[i], strlen(texts[i]) + 1);
    }
    const char* kept = slot->texts.text;
    if (slot->texts.failed) {
        slot->info =
            (cy_saved_game){.caption = "", .summary = "{}", .fault = "there is no memory to read it"};
        return;
    }
    slot->info = (cy_saved_game){fault ? 0 : card->time, kept + starts[0], kept + starts[1],
                                 .fault = fault ? kept + starts[2] : NULL};
    if (canvas && !fault && card->width && card->height) {
        slot->picture = (cy_target){card->width, card->height, CY_FILTER_LINEAR};
        slot->info.picture = cy_write_target(canvas, &slot->picture, card->pixels) ? NULL : &slot->picture;
    }
}

const cy_saved_game* cy_world_slot_info(cy_world_slots* slots, const char* name, cy_canvas* canvas) {
    cy_world_slot* slot = slots->store ? find_slot(slots, name, NULL) : NULL;
    if (slot && !slot->note.is_known) {
        cy_stored_file file;
        cy_world_cover cover;
        cy_error error;
        cy_result result = read_slot(slots, slot, &file, &cover, &error);
        slot->note.is_known = true;
        slot->note.is_there = result != CY_FILE_MISSING;
        describe(slot, &cover, result ? error.message : NULL, canvas);
        cy_stored_close(&file);
    }
    return slot && slot->note.is_there ? &slot->info : NULL;
}

void cy_world_slots_look_again(cy_world_slots* slots) {
    for (cy_world_slot* slot = slots->first; slot; slot = slot->next) {
        slot->note.is_known = false;
    }
}
