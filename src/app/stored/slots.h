// Saved games of singletons, each in a file of its own, and what those of whole worlds share with them.
#ifndef COYOTE_APP_STORED_SLOTS_H
#define COYOTE_APP_STORED_SLOTS_H

#include "app/stored/singletons.h"

typedef struct cy_slot_note {
    cy_label file;
    bool is_known, is_there;
    uint64_t held; // the hash of what this run last saved there or loaded from there, or 0
} cy_slot_note;

// CY_INVALID_ARGUMENT for a name that no slot can have.
cy_result cy_slot_file(const char* slot, const char* extension, cy_label* file, cy_error* error);

// Before a file is replaced: a game that this run has neither loaded nor saved may be another window's.
cy_result cy_slot_keep_if_unseen(const cy_slot_note* note, const cy_stored_file* file, cy_error* error);

typedef struct cy_slots {
    const cy_store* store; // NULL in a run that has no saved games
    cy_singletons saved;
    CY_ARRAY(cy_slot_note) notes;
} cy_slots;

// The caller frees them either way.
cy_result cy_slots_create(cy_slots* slots, const cy_store* store, const cy_world* world,
                          const cy_type* const* types, cy_error* error);
void cy_slots_free(cy_slots* slots);

// As cy_app_save, cy_app_load and cy_app_has_save.
cy_result cy_slot_save(cy_slots* slots, const char* slot, const cy_world* world, cy_error* error);
cy_result cy_slot_load(cy_slots* slots, const char* slot, cy_world* world, cy_error* error);
bool cy_slot_is_there(cy_slots* slots, const char* slot);

// Another window may have saved meanwhile.
void cy_slots_look_again(cy_slots* slots);

#endif
