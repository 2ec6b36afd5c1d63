// Arrays that a world owns and grows for its components.
#include <string.h>

#include "sim/world/parts.h"

// A freed buffer up to this size keeps its memory for the next one.
enum {
    KEPT_BYTES = 64 * 1024
};

bool cy_layout_has_buffers(const cy_layout* layout) {
    bool found = layout->kind == CY_KIND_BUFFER;
    for (uint32_t i = 0; layout->kind == CY_KIND_STRUCT && i < layout->count && !found; i++) {
        found = cy_layout_has_buffers(layout->fields[i].layout);
    }
    return found;
}

const cy_buffer_record* cy_buffer_find(const cy_world* world, cy_buffer buffer) {
    if (buffer.slot_ >= world->buffers.count) {
        return NULL;
    }
    const cy_buffer_record* record = &world->buffers.items[buffer.slot_];
    return record->item && record->generation == buffer.generation_ ? record : NULL;
}

bool cy_buffer_holds(const cy_world* world, cy_buffer buffer, const cy_layout* item) {
    const cy_buffer_record* record = cy_buffer_find(world, buffer);
    return record && record->item->size == item->size && strcmp(record->item->name, item->name) == 0;
}

static void release(cy_world* world, cy_buffer buffer) {
    if (!cy_buffer_find(world, buffer)) {
        return;
    }
    cy_buffer_record* record = &world->buffers.items[buffer.slot_];
    if (record->capacity > KEPT_BYTES) {
        cy_free(world->allocator, record->items);
        record->items = NULL;
        record->capacity = 0;
    }
    record->item = NULL;
    record->count = 0;
    record->next_free = world->fixed.first_free_buffer;
    world->fixed.first_free_buffer = buffer.slot_;
}

void cy_buffers_release(cy_world* world, const cy_layout* layout, const void* value) {
    if (layout->kind == CY_KIND_BUFFER) {
        release(world, *(const cy_buffer*)value);
    }
    for (uint32_t i = 0; layout->kind == CY_KIND_STRUCT && i < layout->count; i++) {
        const cy_field* field = &layout->fields[i];
        const uint8_t* item = (const uint8_t*)value + field->offset;
        for (uint32_t left = field->count ? field->count : 1; left > 0; left--) {
            cy_buffers_release(world, field->layout, item);
            item += field->layout->size;
        }
    }
}

// The slot that the next buffer will take, made if need be.
static uint32_t next_free_slot(cy_world* world) {
    if (world->fixed.first_free_buffer == CY_NO_INDEX &&
        cy_array_push(world->allocator, &world->buffers, (cy_buffer_record){.next_free = CY_NO_INDEX})) {
        world->fixed.first_free_buffer = (uint32_t)world->buffers.count - 1;
    }
    return world->fixed.first_free_buffer;
}

static bool make_room(cy_world* world, cy_buffer_record* record, size_t count, size_t item_size) {
    if (count > SIZE_MAX / 2 / item_size) {
        return false;
    }
    size_t size = count ? count * item_size : 1;
    return size <= record->capacity ||
           cy_array_grow(world->allocator, &record->items, &record->capacity, size, 1);
}

void* cy_buffer_resize_as(cy_world* world, cy_buffer* buffer, const cy_layout* item, size_t count) {
    const cy_buffer_record* held = cy_buffer_find(world, *buffer);
    if (held && (held->item->size != item->size || strcmp(held->item->name, item->name) != 0)) {
        cy_mistake(world, CY_INVALID_ARGUMENT, "a buffer of %s cannot hold %s", held->item->name, item->name);
        return NULL;
    }
    if (!held && cy_layout_has_buffers(item)) {
        cy_mistake(world, CY_INVALID_ARGUMENT, "a buffer cannot hold %s, which has a buffer itself",
                   item->name);
        return NULL;
    }
    uint32_t slot = held ? buffer->slot_ : next_free_slot(world);
    cy_buffer_record* record = slot == CY_NO_INDEX ? NULL : &world->buffers.items[slot];
    if (!record || !make_room(world, record, count, item->size)) {
        cy_refuse_memory(world, "a buffer");
        return NULL;
    }
    if (!held) {
        world->fixed.first_free_buffer = record->next_free;
        record->item = item;
        *buffer = (cy_buffer){slot, ++record->generation};
    }
    if (count > record->count) {
        memset((uint8_t*)record->items + record->count * item->size, 0, (count - record->count) * item->size);
    }
    record->count = count;
    return record->items;
}

void* cy_buffer_items(const cy_world* world, cy_buffer buffer) {
    const cy_buffer_record* record = cy_buffer_find(world, buffer);
    return record ? record->items : NULL;
}

size_t cy_buffer_count(const cy_world* world, cy_buffer buffer) {
    const cy_buffer_record* record = cy_buffer_find(world, buffer);
    return record ? record->count : 0;
}
