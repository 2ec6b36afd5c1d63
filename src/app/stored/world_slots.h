// Saved games that hold a whole world, each in a file of its own.
#ifndef COYOTE_APP_STORED_WORLD_SLOTS_H
#define COYOTE_APP_STORED_WORLD_SLOTS_H

#include "app/stored/slots.h"
#include "sim/portable/format.h"

// Each stays where it is until the run ends, since the canvas knows a picture by its address.
typedef struct cy_world_slot {
    struct cy_world_slot* next;
    cy_slot_note note;
    cy_saved_game info;
    cy_string texts; // that `info` points to
    cy_target picture;
    cy_string unpictured; // the file as it was just saved, until it has a picture
} cy_world_slot;

// Set the first two, and leave the rest zero.
typedef struct cy_world_slots {
    const cy_store* store; // NULL in a run that has no saved games
    const cy_allocator* allocator;
    cy_world_slot* first;
    bool wants_picture;
} cy_world_slots;

void cy_world_slots_free(cy_world_slots* slots);

cy_result cy_world_slot_save(cy_world_slots* slots, const char* name, const cy_world* world,
                             const char* caption, cy_error* error);

// Adds a picture to the games that have been saved since the last call. NULL leaves them without.
void cy_world_slots_picture(cy_world_slots* slots, const cy_bitmap* picture);

// The caller destroys the world. NULL with CY_FILE_MISSING if the slot holds none.
cy_world* cy_world_slot_load(cy_world_slots* slots, const char* name, const cy_world_def* def,
                             cy_error* error);

// NULL if the slot holds no world. `canvas`, which may be NULL, gets the picture.
const cy_saved_game* cy_world_slot_info(cy_world_slots* slots, const char* name, cy_canvas* canvas);

// Another window may have saved meanwhile.
void cy_world_slots_look_again(cy_world_slots* slots);

#endif
