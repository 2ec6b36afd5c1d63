// Finds the parts of a portable world, in the order in which describe.c and save.c write them.
#include "sim/portable/reading.h"

static void take_game(cy_old_world* old) {
    cy_old_cursor* cursor = &old->cursor;
    old->step_rate = (int)cy_take_number(cursor, 1, CY_MAX_STEP_RATE, "the step rate");
    old->players = (int)cy_take_number(cursor, 1, CY_MAX_PLAYERS, "the count of players");
    old->scene_count = (size_t)cy_take_number(cursor, 1, CY_MAX_SCENES, "the count of scenes");
    for (size_t i = 0; i < old->scene_count; i++) {
        old->scenes[i] = cy_take_name(cursor);
    }
    old->action_count = (size_t)cy_take_number(cursor, 1, CY_MAX_ACTIONS, "the count of actions");
    for (size_t i = 0; i < old->action_count; i++) {
        old->actions[i].name = cy_take_name(cursor);
        old->actions[i].kind =
            (cy_action_kind)cy_take_number(cursor, 0, CY_ACTION_POINTER, "an action's kind");
    }
}

// NULL, with a count of 0, after a failure.
static void* take_room(cy_old_world* old, size_t* count, size_t size, const char* what) {
    *count = (size_t)cy_take_number(&old->cursor, 0, 1 << 16, what);
    void* items = cy_catalog_alloc(old->memory, *count * size);
    if (!items) {
        *count = cy_old_lack_memory(&old->cursor);
    }
    return items;
}

static void take_catalog(cy_old_world* old) {
    cy_old_cursor* cursor = &old->cursor;
    size_t count = (size_t)cy_take_number(cursor, 0, CY_MAX_PARAMS, "the count of parameters");
    for (size_t i = 0; i < count; i++) {
        old->params[i].name = cy_take_name(cursor);
        old->params[i].value = cy_take_text(cursor);
        old->params[i].is_path = cy_take_number(cursor, 0, 1, "a parameter's kind");
    }
    old->file_hashes = take_room(old, &old->file_count, sizeof *old->file_hashes, "the count of files");
    for (size_t i = 0; i < old->file_count; i++) {
        old->file_hashes[i] = cy_take_number(cursor, 0, UINT64_MAX, "a file's hash");
    }
}

static cy_old_layout* take_layout(cy_old_world* old) {
    return &old->layouts[cy_take_number(&old->cursor, 0, old->layout_count - 1, "the number of a layout")];
}

static void take_types(cy_old_world* old) {
    cy_old_cursor* cursor = &old->cursor;
    old->type_count = (size_t)cy_take_number(cursor, 0, CY_MAX_POOLS - 1, "the count of types");
    for (cy_old_type* type = old->types + 1; type <= old->types + old->type_count; type++) {
        type->values.layout = take_layout(old);
        type->role = (cy_role)cy_take_number(cursor, 0, CY_ROLE_COMMAND, "a type's role");
        for (size_t i = 0; i < CY_COUNT(type->needs); i++) {
            type->needs[i] = (uint8_t)cy_take_number(cursor, 0, old->type_count, "a needed type");
        }
        const cy_layout* layout = &type->values.layout->layout;
        if (layout->kind != CY_KIND_STRUCT) {
            cy_old_refuse(cursor, "the type %s is no struct", layout->name);
        }
        for (const cy_old_type* other = old->types + 1; other < type && !old->error.code; other++) {
            if (strcmp(other->values.layout->layout.name, layout->name) == 0) {
                cy_old_refuse(cursor, "it has two types called %s", layout->name);
            }
        }
    }
    old->uses = take_room(old, &old->use_count, 2 * sizeof *old->uses, "the count of buffers' uses");
    for (size_t i = 0; i < 2 * old->use_count; i++) {
        old->uses[i] = (cy_id)cy_take_number(cursor, 0, UINT32_MAX, "an id");
    }
}

static cy_old_values take_list(cy_old_world* old) {
    cy_old_values list = {take_layout(old)};
    list.count = cy_take_count(&old->cursor, list.layout->layout.size, "the length of a list");
    list.bytes = cy_take_bytes(&old->cursor, list.count, list.layout->layout.size);
    return list;
}

static const uint8_t* take_words(cy_old_cursor* cursor, size_t* count, const char* what) {
    *count = cy_take_count(cursor, sizeof(uint32_t), what);
    return cy_take_bytes(cursor, *count, sizeof(uint32_t));
}

static void take_actors(cy_old_world* old) {
    cy_old_cursor* cursor = &old->cursor;
    old->slot_count = (size_t)cy_take_number(cursor, 0, CY_MAX_ACTORS, "the count of actors");
    old->handles = cy_take_bytes(cursor, old->slot_count, sizeof(cy_actor) + 2);
    old->free_slots = take_words(cursor, &old->free_count, "the count of free slots");
    for (cy_old_type* type = old->types + 1; type <= old->types + old->type_count; type++) {
        size_t count = type->role == CY_ROLE_SINGLETON;
        if (type->role == CY_ROLE_COMPONENT) {
            count = (size_t)cy_take_number(cursor, 0, old->slot_count, "a count of components");
            type->slots = cy_take_bytes(cursor, count, sizeof(uint32_t));
            type->states = cy_take_bytes(cursor, count, 1);
            type->older = cy_take_bytes(cursor, count, 1);
        }
        type->values.count = count;
        type->values.bytes = cy_take_bytes(cursor, count, type->values.layout->layout.size);
    }
    old->parents = take_words(cursor, &old->parent_count, "the count of parents");
    for (cy_old_trails* trails = old->trails; trails < old->trails + CY_TRAIL_KINDS; trails++) {
        trails->reach = (size_t)cy_take_number(cursor, 0, old->slot_count, "the reach of the trails");
        trails->count = (size_t)cy_take_number(cursor, 0, trails->reach, "the count of trails");
        trails->bytes = cy_take_bytes(cursor, trails->count, sizeof(uint32_t) + sizeof(cy_vec2));
    }
}

static void take_values(cy_old_world* old) {
    old->core = take_list(old);
    old->input =
        cy_take_bytes(&old->cursor, (size_t)old->players * old->action_count, sizeof(cy_action_value));
    take_actors(old);
    for (int kind = 0; kind < CY_TASK_KINDS; kind++) {
        old->tasks[kind] = take_list(old);
        cy_take_bytes(&old->cursor, old->tasks[kind].count, kind == CY_TASK_TWEEN ? sizeof(uint32_t) + 1 : 0);
    }
    old->streams = take_list(old);
    old->pairs = take_list(old);
    old->bursts = take_list(old);
}

static void check_end(cy_old_cursor* cursor) {
    if (cursor->at != cursor->end) {
        cy_old_refuse(cursor, "its description is followed by bytes that mean nothing");
    }
}

// Names point into a copy of the description, which a world keeps if it needs the layouts.
static void take_description(cy_old_world* old, const cy_allocator* allocator) {
    static const cy_game no_game = {0};
    cy_old_cursor* cursor = &old->cursor;
    size_t size = (size_t)(cursor->end - cursor->start);
    cy_catalog_create(&(cy_world_def){.game = &no_game, .allocator = allocator}, &old->memory, NULL);
    uint8_t* copy = old->memory ? cy_catalog_alloc(old->memory, size) : NULL;
    if (!copy) {
        cy_old_lack_memory(cursor);
        return;
    }
    cursor->start = memcpy(copy, cursor->start, size);
    cursor->at = copy + CY_WORLD_HEADER_BYTES;
    cursor->end = copy + size;
    cy_take_cover(cursor, &old->cover);
    take_game(old);
    take_catalog(old);
    cy_take_layouts(old);
    if (!old->error.code) {
        take_types(old);
    }
    check_end(cursor);
}

cy_result cy_old_open(cy_old_world* old, const cy_allocator* allocator, const char* name, cy_bytes bytes) {
    *old = (cy_old_world){{.name = name, .error = &old->error}};
    if (cy_old_begin(&old->cursor, bytes)) {
        take_description(old, allocator);
    }
    if (!old->error.code) {
        old->cursor.start = bytes.data;
        old->cursor.at = bytes.data + cy_word_at(bytes.data + CY_WORLD_VALUES_AT, 0);
        old->cursor.end = bytes.data + cy_word_at(bytes.data + CY_WORLD_CARD_AT, 0);
        take_values(old);
    }
    return old->error.code;
}

void cy_old_close(cy_old_world* old) {
    if (!old->memory) {
        return;
    }
    const cy_allocator* allocator = cy_catalog_allocator(old->memory);
    for (cy_old_type* type = old->types + 1; type <= old->types + old->type_count; type++) {
        cy_free(allocator, type->pool ? NULL : type->indices);
    }
    cy_array_free(allocator, &old->added);
    cy_catalog_release(old->memory);
}
