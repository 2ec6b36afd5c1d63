// Stand-ins for components and singletons of types that the game forgot to list.
//
// Games write through what cy_add, cy_get and cy_singleton give without checking it. So once the mistake is
// reported they get memory that is no part of the world, one value for each type, and do not crash.
#include <string.h>

#include "sim/world/parts.h"

static cy_stand_in* find(const cy_world* world, const cy_type* type) {
    for (size_t i = 0; i < world->stand_ins.count; i++) {
        if (world->stand_ins.items[i].type == type) {
            return &world->stand_ins.items[i];
        }
    }
    return NULL;
}

static cy_stand_in* find_or_make(cy_world* world, const cy_type* type) {
    cy_stand_in* found = find(world, type);
    if (found || !type || !type->layout) {
        return found;
    }
    void* value = cy_alloc(world->allocator, type->layout->size);
    if (!value || !cy_array_push(world->allocator, &world->stand_ins, (cy_stand_in){type, .value = value})) {
        cy_free(world->allocator, value);
        return NULL;
    }
    if (type->initial) {
        memcpy(value, type->initial, type->layout->size);
    }
    return find(world, type);
}

void* cy_stand_in_singleton(const cy_world* world, const cy_type* type) {
    const cy_stand_in* stand_in = find_or_make((cy_world*)world, type); // stand-ins are scratch
    return stand_in ? stand_in->value : NULL;
}

void* cy_stand_in_add(cy_world* world, cy_actor actor, const cy_type* type, const void* value) {
    cy_stand_in* stand_in = cy_is_alive(world, actor) ? find_or_make(world, type) : NULL;
    if (!stand_in) {
        return NULL;
    }
    while (stand_in->owners.count <= cy_slot_of(actor)) {
        if (!cy_array_push(world->allocator, &stand_in->owners, 0)) {
            return NULL;
        }
    }
    stand_in->owners.items[cy_slot_of(actor)] = actor;
    return value ? memmove(stand_in->value, value, type->layout->size) : stand_in->value;
}

void* cy_stand_in_get(const cy_world* world, cy_actor actor, const cy_type* type) {
    const cy_stand_in* stand_in = find(world, type);
    uint32_t slot = cy_slot_of(actor);
    bool was_added = stand_in && slot < stand_in->owners.count && stand_in->owners.items[slot] == actor;
    return was_added ? stand_in->value : NULL;
}

void cy_stand_ins_free(cy_world* world) {
    for (size_t i = 0; i < world->stand_ins.count; i++) {
        cy_free(world->allocator, world->stand_ins.items[i].value);
        cy_array_free(world->allocator, &world->stand_ins.items[i].owners);
    }
    cy_array_free(world->allocator, &world->stand_ins);
}
