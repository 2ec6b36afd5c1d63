// Writes a portable world: its header, its values and its card.
#include "sim/portable/writing.h"
#include "sim/reflect/sieve.h"

enum {
    DESCRIPTION_BYTES = 16384, // in most games
    BYTES_FOR_A_SLOT = 14,
};

static void store_word(uint8_t* bytes, size_t index, size_t value) {
    uint32_t word = (uint32_t)value;
    memcpy(bytes + index * sizeof word, &word, sizeof word);
}

static void put_word(cy_string* file, uint32_t word) {
    cy_string_append(file, &word, sizeof word);
}

static void put_values(cy_string* file, const cy_layout* layout, const void* items, size_t count) {
    cy_sink sink = {.cursor = cy_put_room(file, count * layout->size)};
    if (sink.cursor) {
        cy_sift(&sink, layout, items, count);
    }
}

static void put_list(cy_world_writer* writer, const cy_layout* layout, const void* items, size_t count) {
    cy_put_number(writer->file, cy_layout_place(writer, layout));
    cy_put_number(writer->file, count);
    put_values(writer->file, layout, items, count);
}

static void put_input(cy_string* file, const cy_world* world) {
    for (int player = 0; player < world->game.players; player++) {
        cy_string_append(file, world->fixed.input.values[player],
                         (size_t)world->action_count * sizeof(cy_action_value));
    }
}

static void put_actors(cy_string* file, const cy_world* world) {
    size_t count = world->actors.count;
    cy_put_number(file, count);
    uint8_t* handles = cy_put_room(file, count * (sizeof(cy_actor) + 2));
    if (!handles) {
        return;
    }
    const cy_actor_record* records = world->actors.items;
    uint8_t *newest = handles + count * sizeof(cy_actor), *disabled = newest + count;
    for (size_t slot = 0; slot < count; slot++) {
        cy_actor_record record = records[slot];
        memcpy(handles + slot * sizeof(cy_actor), &record.handle, sizeof(cy_actor));
        newest[slot] = record.newest;
        disabled[slot] = record.flags & CY_ACTOR_DISABLED;
    }
    cy_put_number(file, count - world->fixed.actor_count);
    for (uint32_t slot = world->fixed.first_free_slot; slot != CY_NO_INDEX; slot = records[slot].next_free) {
        put_word(file, slot);
    }
}

static void put_owners(cy_string* file, const cy_pool* pool) {
    size_t living = cy_pool_living(pool), done = 0;
    cy_put_number(file, living);
    uint8_t* slots = cy_put_room(file, living * (sizeof *pool->slots + 2));
    for (uint32_t index = 0, count; slots && (count = cy_pool_living_run(pool, &index)); index += count) {
        uint8_t* states = slots + living * sizeof *pool->slots;
        memcpy(slots + done * sizeof *pool->slots, pool->slots + index, count * sizeof *pool->slots);
        memcpy(states + done, pool->states + index, count);
        memcpy(states + living + done, pool->older + index, count);
        done += count;
    }
}

static void put_pools(cy_string* file, const cy_world* world) {
    for (const cy_pool* pool = world->pools + 1; pool <= world->pools + world->pool_count; pool++) {
        if (pool->type->role == CY_ROLE_COMPONENT) {
            put_owners(file, pool);
        }
        cy_sink sink = {.cursor = cy_put_room(file, (size_t)cy_pool_living(pool) * pool->item_size)};
        if (sink.cursor) {
            cy_sift_pool(&sink, pool);
        }
    }
}

// Siblings are in the order of their links, so each link's parent says it all.
static void put_parents(cy_string* file, const cy_world* world) {
    const cy_pool* pool = world->parents;
    cy_put_number(file, cy_pool_living(pool));
    for (uint32_t index = 0; index < pool->count; index++) {
        if (pool->states[index] != CY_ITEM_REMOVED) {
            put_word(file, cy_kin_of(world, pool->slots[index]).parent);
        }
    }
}

static void put_trails(cy_string* file, const cy_world* world, cy_trail_kind kind) {
    uint32_t reach = (uint32_t)world->trails[kind].count, count = 0;
    for (uint32_t slot = 0; slot < reach; slot++) {
        count += cy_trail_of(world, kind, slot) != NULL;
    }
    cy_put_number(file, reach);
    cy_put_number(file, count);
    uint8_t* next = cy_put_room(file, count * (sizeof reach + sizeof(cy_vec2)));
    for (uint32_t slot = 0; next && slot < reach; slot++) {
        const cy_trail* trail = cy_trail_of(world, kind, slot);
        if (trail) {
            store_word(next, 0, slot);
            memcpy(next + sizeof slot, &trail->from, sizeof(cy_vec2));
            next += sizeof slot + sizeof(cy_vec2);
        }
    }
}

static void put_tasks(cy_world_writer* writer, cy_task_kind kind) {
    const cy_layout* layout = &cy_layout_of_cy_task_state;
    const cy_task_list* list = &writer->world->tasks[kind];
    size_t count = 0, done = 0;
    for (size_t i = 0; i < list->count; i++) {
        count += cy_task_is_alive(writer->world, &list->items[i]);
    }
    cy_put_number(writer->file, cy_layout_place(writer, layout));
    cy_put_number(writer->file, count);
    size_t field_bytes = kind == CY_TASK_TWEEN ? sizeof(uint32_t) + 1 : 0;
    cy_sink sink = {.cursor = cy_put_room(writer->file, count * (layout->size + field_bytes))};
    if (!sink.cursor) {
        return;
    }
    uint8_t* offsets = sink.cursor + count * layout->size;
    cy_sieve sieve;
    cy_sieve_prepare(&sieve, &sink, layout, count > 0);
    for (size_t i = 0; i < list->count; i++) {
        const cy_task_record* task = &list->items[i];
        if (!cy_task_is_alive(writer->world, task)) {
            continue;
        }
        cy_sieve_pass(&sieve, &sink, &task->state, 1);
        if (field_bytes) {
            store_word(offsets, done, task->offset);
            offsets[count * sizeof(uint32_t) + done++] = task->field_kind;
        }
    }
}

static void put_buffers(cy_world_writer* writer) {
    const cy_world* world = writer->world;
    const cy_layout* latest = NULL;
    size_t place = 0;
    cy_put_number(writer->file, world->buffers.count);
    for (size_t i = 0; i < world->buffers.count; i++) {
        const cy_buffer_record* buffer = &world->buffers.items[i];
        if (buffer->item && buffer->item != latest) {
            place = cy_layout_place(writer, latest = buffer->item);
        }
        cy_put_number(writer->file, buffer->generation);
        cy_put_number(writer->file, buffer->item ? place + 1 : 0);
        if (buffer->item) {
            cy_put_number(writer->file, buffer->count);
            put_values(writer->file, buffer->item, buffer->items, buffer->count);
        }
    }
}

static void put_commands(cy_string* file, const cy_world* world) {
    const cy_type* type;
    const void* value;
    cy_put_number(file, world->commands.count);
    for (size_t i = 0; cy_world_queued(world, i, &type, &value); i++) {
        cy_put_number(file, cy_pool_of(world, type)->number);
        put_values(file, type->layout, value, 1);
    }
}

static void put_state(cy_world_writer* writer) {
    const cy_world* world = writer->world;
    put_list(writer, &cy_layout_of_cy_core, &world->fixed.core, 1);
    put_input(writer->file, world);
    put_actors(writer->file, world);
    put_pools(writer->file, world);
    put_parents(writer->file, world);
    for (int kind = 0; kind < CY_TRAIL_KINDS; kind++) {
        put_trails(writer->file, world, (cy_trail_kind)kind);
    }
    for (int kind = 0; kind < CY_TASK_KINDS; kind++) {
        put_tasks(writer, (cy_task_kind)kind);
    }
    put_list(writer, &cy_layout_of_cy_stream, cy_streams_by_key(world), world->streams.count);
    put_list(writer, &cy_layout_of_cy_pair, world->pairs.items, world->pairs.count);
    put_list(writer, &cy_layout_of_cy_burst, world->bursts.items, world->bursts.count);
    put_commands(writer->file, world);
    put_buffers(writer);
}

// Near enough that the file seldom moves as it grows.
static size_t estimate_size(const cy_world* world) {
    size_t size =
        DESCRIPTION_BYTES + world->actors.count * BYTES_FOR_A_SLOT + world->pairs.count * sizeof(cy_pair);
    for (const cy_pool* pool = world->pools + 1; pool <= world->pools + world->pool_count; pool++) {
        size += cy_pool_living(pool) * (pool->item_size + sizeof *pool->slots + 2);
    }
    return size;
}

void cy_world_seal(uint8_t* bytes, size_t size) {
    uint64_t digest = cy_digest_of(bytes + CY_WORLD_VALUES_AT, size - CY_WORLD_VALUES_AT);
    store_word(bytes + CY_WORLD_SIZE_AT, 0, size);
    memcpy(bytes + CY_WORLD_DIGEST_AT, &digest, sizeof digest);
}

void cy_world_set_card(cy_string* file, const cy_card* card) {
    if (file->failed) {
        return;
    }
    file->length = (size_t)cy_read_unsigned(file->text + CY_WORLD_CARD_AT, sizeof(uint32_t));
    cy_put_number(file, (uint64_t)card->time);
    cy_put_text(file, card->caption ? card->caption : "");
    cy_put_number(file, (uint64_t)card->width);
    cy_put_number(file, (uint64_t)card->height);
    cy_string_append(file, card->pixels, (size_t)card->width * (size_t)card->height * 4);
    if (!file->failed) {
        cy_world_seal((uint8_t*)file->text, file->length);
    }
}

// A file that loading would refuse is not written.
static cy_result check_limits(const cy_world_writer* writer, cy_error* error) {
    const char* game = writer->world->game.name;
    if (writer->file->failed) {
        return cy_fail(error, CY_OUT_OF_MEMORY, "%s: there is no memory to save the world", game);
    }
    if (writer->file->length > CY_MAX_FILE_BYTES - CY_MAX_CARD_SIDE * CY_MAX_CARD_SIDE * 8) {
        return cy_fail(error, CY_LIMIT_EXCEEDED, "%s: the world is larger than the limit of %d MB for a file",
                       game, CY_MAX_FILE_BYTES >> 20);
    }
    return CY_OK;
}

cy_result cy_world_write(const cy_world* world, cy_string* file, cy_error* error) {
    if (cy_require_idle(world, "saved")) {
        return cy_fail(error, world->error.code, "%s", world->error.message);
    }
    cy_world_writer writer = {world, file};
    cy_put_room(file, estimate_size(world));
    file->length = 0;
    cy_string_append(file, (const uint8_t[CY_WORLD_HEADER_BYTES]){CY_WORLD_MAGIC}, CY_WORLD_HEADER_BYTES);
    cy_put_description(&writer);
    size_t values_at = file->length;
    put_state(&writer);
    if (!file->failed) {
        store_word((uint8_t*)file->text + CY_WORLD_VERSION_AT, 0, CY_WORLD_FORMAT);
        store_word((uint8_t*)file->text + CY_WORLD_VALUES_AT, 0, values_at);
        store_word((uint8_t*)file->text + CY_WORLD_CARD_AT, 0, file->length);
        cy_world_set_card(file, &(cy_card){0});
    }
    cy_result result = check_limits(&writer, error);
    cy_array_free(file->allocator, &writer.layouts);
    return result;
}

cy_result cy_world_save(const cy_world* world, cy_bytes* bytes, cy_error* error) {
    cy_string file = {world->meter.source};
    cy_result result = cy_world_write(world, &file, error);
    if (result) {
        cy_string_free(&file);
    }
    *bytes = cy_string_bytes(&file);
    return result;
}
