// Values of a list of singletons, on their way between a world and a file, where they go by field name.
#ifndef COYOTE_APP_STORED_SINGLETONS_H
#define COYOTE_APP_STORED_SINGLETONS_H

#include <coyote/app.h>

#include "app/stored/file.h"

#define CY_SAVE_FORMAT "coyote-save"

typedef struct cy_singletons {
    const cy_allocator* allocator;
    const cy_type* const* types;
    int count;
    void* values[CY_MAX_SAVED];
} cy_singletons;

// Starts with the world's values. The caller frees it either way. CY_INVALID_DEFINITION for a type that
// cannot be stored.
cy_result cy_singletons_create(cy_singletons* list, const cy_world* world, const cy_type* const* types,
                               cy_error* error);
void cy_singletons_free(cy_singletons* list);

// Takes the world's values, as what has been posted to it will leave them. True if any is new.
bool cy_singletons_take(cy_singletons* list, const cy_world* world);

cy_result cy_singletons_post(const cy_singletons* list, cy_world* world, cy_error* error);

// A field that the file lacks, or has as something that does not fit, gets its initial value.
void cy_singletons_read(cy_singletons* list, cy_stored_file* file);

// Writes a saved game's members.
void cy_singletons_write(const cy_singletons* list, const cy_game* game, cy_json_writer* json);

#endif
