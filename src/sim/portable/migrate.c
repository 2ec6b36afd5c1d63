// The end of a load into a game that has changed: its hooks, what they can read, and the list of what was
// lost.
#include <stdarg.h>
#include <stdio.h>

#include "sim/portable/reading.h"

int cy_old_version(const cy_old_world* old) {
    return old->cover.game_version;
}

static cy_old_type* type_named(const cy_old_world* old, const char* name, size_t length) {
    for (size_t number = 1; number <= old->type_count; number++) {
        const char* own = old->types[number].values.layout->layout.name;
        if (strncmp(own, name, length) == 0 && own[length] == 0) {
            return (cy_old_type*)&old->types[number];
        }
    }
    return NULL;
}

static cy_actor saved_actor(const cy_old_world* old, uint32_t slot) {
    return slot < old->slot_count ? cy_read_unsigned(old->handles + slot * sizeof(cy_actor), sizeof(cy_actor))
                                  : 0;
}

cy_actor cy_old_actor(const cy_old_world* old, const char* type, size_t index) {
    const cy_old_type* saved = type ? type_named(old, type, strlen(type)) : NULL;
    bool is_there = saved && saved->role == CY_ROLE_COMPONENT && index < saved->values.count;
    return is_there ? saved_actor(old, cy_word_at(saved->slots, index)) : 0;
}

// The hook can add and remove components, so it cannot share the pools' indexes. Each is made when first
// read.
static bool index_again(cy_old_world* old, cy_old_type* type) {
    if (!type->indices &&
        (type->indices = cy_catalog_alloc(old->memory, old->slot_count * sizeof(uint32_t)))) {
        memset(type->indices, 0xff, old->slot_count * sizeof(uint32_t));
        for (uint32_t index = 0; index < type->values.count; index++) {
            type->indices[cy_word_at(type->slots, index)] = index;
        }
    }
    return type->indices != NULL;
}

static const uint8_t* saved_value(cy_old_world* old, cy_old_type* type, cy_actor actor) {
    uint32_t slot = cy_slot_of(actor);
    if (type->role == CY_ROLE_SINGLETON) {
        return type->values.bytes;
    }
    if (!actor || saved_actor(old, slot) != actor || type->values.count == 0 || !index_again(old, type) ||
        type->indices[slot] == CY_NO_INDEX) {
        return NULL;
    }
    return type->values.bytes + (size_t)type->indices[slot] * type->values.layout->layout.size;
}

bool cy_old_read(cy_old_world* old, cy_actor actor, const char* path, const cy_layout* layout, void* value) {
    size_t length = path ? strcspn(path, ".") : 0;
    cy_old_type* type = path ? type_named(old, path, length) : NULL;
    const uint8_t* bytes = type ? saved_value(old, type, actor) : NULL;
    if (!bytes) {
        return false;
    }
    uint32_t offset = 0;
    cy_old_layout* saved = type->values.layout;
    const cy_layout* found =
        path[length] ? cy_follow_path(&saved->layout, path + length + 1, &offset) : &saved->layout;
    if (!found || !cy_old_convert(old, (cy_old_layout*)found, bytes + offset, layout, value)) {
        return false;
    }
    type->is_taken = true;
    for (path += length; *path == '.'; path += strcspn(path, ".")) {
        path++;
        const cy_field* field = cy_field_named(&saved->layout, path, strcspn(path, ".["));
        saved->taken |= UINT64_C(1) << (field - saved->layout.fields);
        saved = (cy_old_layout*)field->layout;
    }
    return true;
}

static void start_new_values(cy_old_world* old) {
    cy_world* world = old->world;
    bool is_saved[CY_MAX_POOLS] = {0};
    for (cy_old_type* type = old->types + 1; type <= old->types + old->type_count; type++) {
        is_saved[type->pool ? type->pool->number : 0] = true;
        type->indices = type->pool ? NULL : type->indices;
    }
    for (const cy_pool* pool = world->pools + 1; pool <= world->pools + world->pool_count; pool++) {
        if (!is_saved[pool->number] && pool->type->role == CY_ROLE_SINGLETON && pool->type->start) {
            pool->type->start(world, 0, pool->pages[0]);
        }
    }
    for (size_t i = 0; i < old->added.count; i += 2) {
        const cy_type* type = world->pools[old->added.items[i + 1]].type;
        cy_actor actor = saved_actor(old, old->added.items[i]);
        void* value = cy_component_get(world, actor, type);
        if (value && type->start) {
            type->start(world, actor, value);
        }
    }
}

// By content alone, so that a level which has moved is the same.
static bool have_files_changed(const cy_old_world* old) {
    size_t count;
    const cy_noted_file* files = cy_catalog_noted(old->world->catalog, &count);
    for (size_t i = 0; i < old->file_count; i++) {
        size_t match = i < count && files[i].hash == old->file_hashes[i] ? i : 0;
        while (match < count && files[match].hash != old->file_hashes[i]) {
            match++;
        }
        if (match == count) {
            return true;
        }
    }
    return false;
}

static void run_hooks(cy_old_world* old) {
    cy_world* world = old->world;
    bool reloads = world->game.reloaded && have_files_changed(old);
    if (!old->is_changed && !reloads) {
        return;
    }
    world->hook_depth++;
    start_new_values(old);
    if (old->is_changed && world->game.migrate) {
        old->is_taking = true;
        world->game.migrate(world, old);
    }
    if (old->lost_scene) {
        cy_scene_abandon(world);
    } else if (reloads) {
        world->game.reloaded(world);
    }
    cy_scene_settle(world);
    cy_loans_end(world);
    world->hook_depth--;
    cy_buffers_sweep(world);
}

static void tell(const cy_old_world* old, cy_error* list, const char* format, ...) CY_PRINTF_(3, 4);

static void tell(const cy_old_world* old, cy_error* list, const char* format, ...) {
    char loss[sizeof list->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(loss, sizeof loss, format, arguments);
    va_end(arguments);
    cy_print(old->world->log, CY_LOG_WARNING, "%s" CY_LOSS_MARK "%s", old->cursor.name, loss);
    if (list->code) {
        cy_fail(list, CY_WORLD_TRIMMED, "%s; %s", list->message, loss);
    } else {
        cy_fail(list, CY_WORLD_TRIMMED, "%s" CY_LOSS_MARK "%s", old->cursor.name, loss);
    }
}

static void tell_of_fields(const cy_old_world* old, cy_error* list, const cy_old_layout* saved) {
    const cy_layout* layout = &saved->layout;
    if (!layout->fields && saved->unfit) {
        tell(old, list, "a buffer's items of %s, which no longer fit", layout->name);
    }
    for (uint32_t i = 0; layout->fields && i < layout->count; i++) {
        if (((saved->gone | saved->unfit) & ~saved->taken) >> i & 1) {
            tell(old, list, "%s.%s, which %s", layout->name, layout->fields[i].name,
                 saved->gone >> i & 1 ? "is gone" : "no longer fits");
        }
    }
}

static void tell_of_losses(const cy_old_world* old) {
    cy_error list = {0};
    if (old->lost_scene) {
        tell(old, &list, "the scene \"%s\" with its actors, since it is gone", old->lost_scene);
    }
    for (const cy_old_type* type = old->types + 1; type <= old->types + old->type_count; type++) {
        if (type->is_lost && !type->is_taken) {
            tell(old, &list, "%s, which is gone", type->values.layout->layout.name);
        }
    }
    for (size_t i = 0; i < old->layout_count; i++) {
        tell_of_fields(old, &list, &old->layouts[i]);
    }
    for (int kind = 0; kind < CY_TASK_KINDS; kind++) {
        size_t count = old->lost_tasks[kind];
        if (count) {
            tell(old, &list, "%lu %s%s of what is gone", (unsigned long)count, cy_task_names[kind],
                 count > 1 ? "s" : "");
        }
    }
    if (old->lost_layers && !old->lost_scene) {
        tell(old, &list, "the tiles of a layer whose map or tileset is gone");
    }
    old->world->error = list.code ? list : old->world->error;
}

void cy_old_finish(cy_old_world* old) {
    if (!old->has_no_game) {
        run_hooks(old);
    } else if (old->lost_scene) {
        old->world->fixed.core.scene = cy_id_of(old->lost_scene);
    }
    tell_of_losses(old);
}
