// Commands: the one way other than actions to change a world from outside.
#include <string.h>

#include "base/text.h"
#include "sim/world/parts.h"

enum {
    VALUE_ALIGNMENT = 16
};

// A replay stores strings as UTF-8, so the world must get only what can be read back from one.
static void mend_strings(const cy_layout* layout, uint8_t* value) {
    for (uint32_t i = 0; layout->kind == CY_KIND_STRUCT && i < layout->count; i++) {
        const cy_field* field = &layout->fields[i];
        uint8_t* first = value + field->offset;
        if (field->layout->kind == CY_KIND_CHAR && field->count) {
            cy_text_mend((char*)first, field->count);
        }
        size_t count = field->count ? field->count : 1;
        for (size_t item = 0; field->layout->kind == CY_KIND_STRUCT && item < count; item++) {
            mend_strings(field->layout, first + item * field->layout->size);
        }
    }
}

cy_result cy_command_post(cy_world* world, const cy_type* type, const void* value) {
    cy_result result = cy_require_idle(world, "sent a command");
    if (result) {
        return result;
    }
    bool is_singleton = type && type->role == CY_ROLE_SINGLETON;
    const cy_pool* pool = cy_pool_for(world, type, is_singleton ? CY_ROLE_SINGLETON : CY_ROLE_COMMAND);
    if (!pool) {
        return CY_TYPE_UNKNOWN;
    }
    if (!value || pool->has_buffers) {
        return cy_mistake(world, CY_INVALID_ARGUMENT,
                          "to be posted, %s needs a value, with no cy_buffer in it",
                          pool->type->layout->name);
    }
    size_t offset = world->command_bytes.count;
    size_t end = offset + ((size_t)pool->item_size + VALUE_ALIGNMENT - 1) / VALUE_ALIGNMENT * VALUE_ALIGNMENT;
    if (!cy_array_reserve(world->allocator, &world->command_bytes, end) ||
        !cy_array_push(world->allocator, &world->commands, (cy_command_record){type, offset})) {
        return cy_refuse_memory(world, "a command");
    }
    memcpy(world->command_bytes.items + offset, value, pool->item_size);
    mend_strings(pool->type->layout, world->command_bytes.items + offset);
    world->command_bytes.count = end;
    return CY_OK;
}

bool cy_world_queued(const cy_world* world, size_t index, const cy_type** type, const void** value) {
    if (index >= world->commands.count) {
        return false;
    }
    *type = world->commands.items[index].type;
    *value = world->command_bytes.items + world->commands.items[index].offset;
    return true;
}

size_t cy_world_queued_count(const cy_world* world) {
    return world->commands.count;
}

void cy_world_keep_queued(cy_world* world, size_t count) {
    if (count < world->commands.count) {
        world->command_bytes.count = world->commands.items[count].offset;
        world->commands.count = count;
    }
}

// A change of scene happens before the next command, which may well be meant for the new scene.
void cy_commands_apply(cy_world* world) {
    const cy_type* type;
    const void* value;
    for (size_t i = 0; cy_world_queued(world, i, &type, &value); i++) {
        if (type->role == CY_ROLE_SINGLETON) {
            value = memcpy(cy_singleton_get(world, type), value, type->layout->size);
        }
        if (type->apply) {
            type->apply(world, value);
        }
        cy_scene_settle(world);
    }
    cy_world_keep_queued(world, 0);
}

cy_world* cy_world_after_commands(const cy_world* world) {
    cy_world* copy = cy_world_clone(world, NULL);
    if (copy) {
        copy->hook_depth++;
        copy->fixed.core.steps++;
        cy_commands_apply(copy);
        copy->hook_depth--;
    }
    return copy;
}
