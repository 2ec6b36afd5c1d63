#include "sim/portable/items.h"

#include <stdio.h>

#include "sim/reflect/value.h"

// The id of "items", for "&bag->items" or "&bags[1].items[i]". 0 for a buffer that is given some other way.
static cy_id field_in(const char* text) {
    size_t end = strlen(text);
    for (int depth = 0; end > 0 && (depth > 0 || text[end - 1] == ']'); end--) {
        depth += (text[end - 1] == ']') - (text[end - 1] == '[');
    }
    size_t start = end;
    while (start > 0 && text[start - 1] != '>' && text[start - 1] != '.') {
        start--;
    }
    char name[CY_CONSTANT_BYTES];
    snprintf(name, sizeof name, "%.*s", (int)(end - start), text + start);
    return start > 0 ? cy_id_of(name) : 0;
}

static bool add_use(const cy_world* world, cy_item_uses* uses, const cy_item_note_* note) {
    cy_item_use use = {field_in(note->buffer), note->layout};
    for (size_t i = 0; i < uses->count; i++) {
        const cy_layout* listed = uses->items[i].layout;
        if (uses->items[i].field == use.field && strcmp(listed->name, use.layout->name) == 0 &&
            cy_layouts_are_alike(listed, use.layout)) {
            return true;
        }
    }
    return cy_array_push(world->meter.source, uses, use);
}

// Each library of a program has notes of its own, and the linker may leave gaps between them.
bool cy_list_piece_uses(const cy_world* world, cy_item_uses* uses) {
    uintptr_t latest = 0;
    for (const cy_pool* pool = world->pools + 1; pool <= world->pools + world->pool_count; pool++) {
        const cy_item_note_* const* notes = pool->type->item_notes_[0];
        if (!pool->has_buffers || (uintptr_t)notes == latest) {
            continue;
        }
        latest = (uintptr_t)notes;
        size_t count = ((uintptr_t)pool->type->item_notes_[1] - latest) / sizeof(void*);
        for (size_t i = 0; i < count; i++) {
            if (notes[i] && !add_use(world, uses, notes[i])) {
                return false;
            }
        }
    }
    return true;
}
