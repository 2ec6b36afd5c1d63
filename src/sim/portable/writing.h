// What the two halves of the writer share: the description of a game, and its world's values.
#ifndef COYOTE_SIM_PORTABLE_WRITING_H
#define COYOTE_SIM_PORTABLE_WRITING_H

#include "sim/portable/format.h"
#include "sim/reflect/value.h"

typedef struct cy_listed_layout {
    const cy_layout* layout;
    cy_id id;
} cy_listed_layout;

// Running out of memory shows in `file`.
typedef struct cy_world_writer {
    const cy_world* world;
    cy_string* file;
    CY_ARRAY(cy_listed_layout) layouts;
} cy_world_writer;

// Lengthens the file, and gives the new bytes to fill. NULL when there is no memory.
uint8_t* cy_put_room(cy_string* file, size_t size);
void cy_put_text(cy_string* file, const char* text);

// A layout's place in the file's list of them, to which it is added, after its fields' own, if it is new.
size_t cy_layout_place(cy_world_writer* writer, const cy_layout* layout);

void cy_put_description(cy_world_writer* writer);

#endif
