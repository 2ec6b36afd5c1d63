// The notes that cy_buffer_resize leaves in a program; see <coyote/detail/items.h>.
#ifndef COYOTE_SIM_PORTABLE_ITEMS_H
#define COYOTE_SIM_PORTABLE_ITEMS_H

#include "sim/world/state.h"

// The game gives a buffer in a field of that name items of that layout.
typedef struct cy_item_use {
    cy_id field;
    const cy_layout* layout;
} cy_item_use;

typedef CY_ARRAY(cy_item_use) cy_item_uses;

// Lists each once, from the world's source allocator. False when there is no memory.
bool cy_list_piece_uses(const cy_world* world, cy_item_uses* uses);

#endif
