#include "app/stored/singletons.h"

#include <string.h>

#include "formats/stored.h"
#include "sim/access.h"

cy_result cy_singletons_create(cy_singletons* list, const cy_world* world, const cy_type* const* types,
                               cy_error* error) {
    *list = (cy_singletons){cy_world_allocator(world), types};
    for (; list->count < CY_MAX_SAVED && types[list->count]; list->count++) {
        const cy_type* type = types[list->count];
        if (type->role != CY_ROLE_SINGLETON || cy_world_type_named(world, type->layout->name) != type ||
            cy_layout_has_buffers(type->layout)) {
            return cy_fail(error, CY_INVALID_DEFINITION,
                           "to be stored, %s must be a singleton of the game, with no cy_buffer in it",
                           type->layout->name);
        }
        void* value = cy_alloc(list->allocator, type->layout->size);
        if (!value) {
            return cy_fail(error, CY_OUT_OF_MEMORY, "no memory to store %s", type->layout->name);
        }
        list->values[list->count] = memcpy(value, cy_singleton_get(world, type), type->layout->size);
    }
    return CY_OK;
}

void cy_singletons_free(cy_singletons* list) {
    for (int i = 0; i < list->count; i++) {
        cy_free(list->allocator, list->values[i]);
    }
}

bool cy_singletons_take(cy_singletons* list, const cy_world* world) {
    cy_world* ahead = list->count && cy_world_queued_count(world) ? cy_world_after_commands(world) : NULL;
    bool is_new = false;
    for (int i = 0; i < list->count; i++) {
        const void* value = cy_singleton_get(ahead ? ahead : world, list->types[i]);
        is_new |= memcmp(list->values[i], value, list->types[i]->layout->size) != 0;
        memcpy(list->values[i], value, list->types[i]->layout->size);
    }
    cy_world_destroy(ahead);
    return is_new;
}

cy_result cy_singletons_post(const cy_singletons* list, cy_world* world, cy_error* error) {
    for (int i = 0; i < list->count; i++) {
        cy_result result = cy_command_post(world, list->types[i], list->values[i]);
        if (result) {
            return cy_fail(error, result, "%s", cy_world_error(world)->message);
        }
    }
    return CY_OK;
}

static void reset(uint8_t* value, const uint8_t* initial, size_t offset, size_t size) {
    if (initial) {
        memcpy(value + offset, initial + offset, size);
    } else {
        memset(value + offset, 0, size);
    }
}

// The struct lies at `offset` within a singleton's value and within its initial value, which may be NULL.
static void read_fields(cy_stored_file* file, cy_json object, const cy_layout* layout, uint8_t* value,
                        const uint8_t* initial, size_t offset) {
    for (uint32_t i = 0; i < layout->count; i++) {
        const cy_field* field = &layout->fields[i];
        const cy_layout* type = field->layout;
        cy_json member = cy_saved_member(object, file->store->game, layout->name, field->name);
        if (type->kind == CY_KIND_STRUCT && !field->count && member.kind == CY_JSON_OBJECT) {
            read_fields(file, member, type, value, initial, offset + field->offset);
            continue;
        }
        cy_layout alone = *layout;
        alone.fields = field;
        alone.count = 1;
        cy_read_saved(object, file->store->game, &alone, value + offset);
        if (!cy_stored_fitted(file, member)) {
            reset(value, initial, offset + field->offset,
                  (size_t)type->size * (field->count ? field->count : 1));
        }
    }
}

void cy_singletons_read(cy_singletons* list, cy_stored_file* file) {
    cy_json singletons = cy_json_object(cy_json_get(cy_json_root(&file->document), "singletons"));
    for (int i = 0; i < list->count; i++) {
        const cy_type* type = list->types[i];
        reset(list->values[i], type->initial, 0, type->layout->size);
        cy_json stored = cy_saved_member(singletons, file->store->game, NULL, type->layout->name);
        cy_json object = stored.kind ? cy_json_object(stored) : stored;
        if (cy_stored_fitted(file, stored) && object.kind) {
            read_fields(file, object, type->layout, list->values[i], type->initial, 0);
        }
    }
}

void cy_singletons_write(const cy_singletons* list, const cy_game* game, cy_json_writer* json) {
    cy_write_string(json, "game", game->name);
    cy_write_int(json, "game_version", game->version ? game->version : 1);
    cy_write_object(json, "singletons");
    for (int i = 0; i < list->count; i++) {
        cy_write_value(json, list->types[i]->layout->name, NULL, list->types[i]->layout, list->values[i]);
    }
    cy_write_end(json);
}
