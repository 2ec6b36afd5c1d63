// Snapshots: a world's state, packed into one block as it lies in memory.
#include <string.h>

#include "sim/parts.h"

typedef struct pool_counts {
    uint32_t count, removed;
} pool_counts;

struct cy_snapshot {
    const cy_allocator* allocator;
    uint64_t signature;
    cy_fixed_state fixed;
    size_t actors, kin, buffers, streams, pairs, bursts, tasks[CY_TASK_KINDS]; // how many
    // In order: each pool's counts, the buffers' records, the other lists, the pools, the buffers' items.
    CY_ARRAY(uint8_t) bytes;
};

// The lists that are copied as they are, with where a snapshot keeps the length of each.
#define EACH_LIST(X) \
    X(actors) \
    X(kin) \
    X(streams) X(pairs) X(bursts) X(tasks[CY_TASK_TIMER]) X(tasks[CY_TASK_TWEEN]) \
        X(tasks[CY_TASK_SUBSCRIPTION])

static uint8_t* put(uint8_t* cursor, const void* bytes, size_t size) {
    if (size) {
        memcpy(cursor, bytes, size);
    }
    return cursor + size;
}

static const uint8_t* get(const uint8_t* cursor, void* bytes, size_t size) {
    if (size) {
        memcpy(bytes, cursor, size);
    }
    return cursor + size;
}

static size_t buffer_size(const cy_buffer_record* buffer) {
    return buffer->item ? buffer->count * buffer->item->size : 0;
}

static size_t measure(const cy_world* world) {
    size_t size = world->pool_count * sizeof(pool_counts) + world->buffers.count * sizeof(cy_buffer_record);
#define ADD(list) size += world->list.count * sizeof *world->list.items;
    EACH_LIST(ADD)
    for (uint32_t number = 1; number <= world->pool_count; number++) {
        const cy_pool* pool = &world->pools[number];
        size += pool->count * (pool->item_size + sizeof *pool->slots + 2);
    }
    for (size_t i = 0; i < world->buffers.count; i++) {
        size += buffer_size(&world->buffers.items[i]);
    }
    return size;
}

static uint8_t* put_pool(uint8_t* cursor, const cy_pool* pool) {
    cursor = put(cursor, pool->slots, pool->count * sizeof *pool->slots);
    cursor = put(cursor, pool->states, pool->count);
    cursor = put(cursor, pool->older, pool->count);
    for (uint32_t index = 0; index < pool->count; index += CY_PAGE_ITEMS) {
        size_t size = (size_t)cy_pool_page_run(index, pool->count) * pool->item_size;
        cursor = put(cursor, cy_pool_item(pool, index), size);
    }
    return cursor;
}

cy_result cy_snapshot_take(cy_snapshot* snapshot, const cy_world* world) {
    cy_result result = cy_require_idle(world, "copied");
    if (result) {
        return result;
    }
    size_t size = measure(world);
    if (!cy_array_reserve(snapshot->allocator, &snapshot->bytes, size)) {
        return cy_refuse_memory(world, "a snapshot");
    }
    snapshot->bytes.count = size;
    snapshot->signature = world->signature;
    snapshot->fixed = world->fixed;
    snapshot->buffers = world->buffers.count;
    uint8_t* cursor = snapshot->bytes.items;
    for (uint32_t number = 1; number <= world->pool_count; number++) {
        pool_counts counts = {world->pools[number].count, world->pools[number].removed};
        cursor = put(cursor, &counts, sizeof counts);
    }
    cursor = put(cursor, world->buffers.items, world->buffers.count * sizeof(cy_buffer_record));
#define PUT(list) \
    snapshot->list = world->list.count; \
    cursor = put(cursor, world->list.items, world->list.count * sizeof *world->list.items);
    EACH_LIST(PUT)
    for (uint32_t number = 1; number <= world->pool_count; number++) {
        cursor = put_pool(cursor, &world->pools[number]);
    }
    for (size_t i = 0; i < world->buffers.count; i++) {
        cursor = put(cursor, world->buffers.items[i].items, buffer_size(&world->buffers.items[i]));
    }
    return CY_OK;
}

cy_snapshot* cy_snapshot_create(const cy_world* world) {
    cy_snapshot* snapshot = cy_alloc(world->meter.source, sizeof *snapshot);
    if (!snapshot) {
        cy_refuse_memory(world, "a snapshot");
        return NULL;
    }
    snapshot->allocator = world->meter.source;
    if (cy_snapshot_take(snapshot, world)) {
        cy_snapshot_destroy(snapshot);
        return NULL;
    }
    return snapshot;
}

static const pool_counts* counts_in(const cy_snapshot* snapshot) {
    return (const pool_counts*)snapshot->bytes.items;
}

static const cy_buffer_record* buffers_in(const cy_snapshot* snapshot, const cy_world* world) {
    return (const cy_buffer_record*)(counts_in(snapshot) + world->pool_count);
}

static void link_free_buffer(cy_world* world, size_t slot) {
    cy_buffer_record* record = &world->buffers.items[slot];
    record->item = NULL;
    record->count = 0;
    record->next_free = world->fixed.first_free_buffer;
    world->fixed.first_free_buffer = (uint32_t)slot;
}

static bool reserve_buffers(cy_world* world, const cy_snapshot* snapshot) {
    while (world->buffers.count < snapshot->buffers) {
        if (!cy_array_push(world->allocator, &world->buffers, (cy_buffer_record){0})) {
            return false;
        }
        link_free_buffer(world, world->buffers.count - 1);
    }
    const cy_buffer_record* kept = buffers_in(snapshot, world);
    for (size_t i = 0; i < snapshot->buffers; i++) {
        cy_buffer_record* record = &world->buffers.items[i];
        size_t size = buffer_size(&kept[i]) + (kept[i].item && !kept[i].count);
        if (size > record->capacity &&
            !cy_array_grow(world->allocator, &record->items, &record->capacity, size, 1)) {
            return false;
        }
    }
    return true;
}

// All memory is taken before anything changes, so that a refusal leaves the world as it was.
static bool reserve(cy_world* world, const cy_snapshot* snapshot) {
    bool reserved = reserve_buffers(world, snapshot);
#define RESERVE(list) reserved = reserved && cy_array_reserve(world->allocator, &world->list, snapshot->list);
    EACH_LIST(RESERVE)
    for (uint32_t number = 1; number <= world->pool_count && reserved; number++) {
        cy_pool* pool = &world->pools[number];
        uint32_t count = counts_in(snapshot)[number - 1].count;
        if (count && pool->type->role == CY_ROLE_COMPONENT) {
            reserved = cy_pool_reserve(pool, world->allocator, count, snapshot->actors);
        }
    }
    return reserved;
}

static void get_owners(const uint8_t* cursor, cy_pool* pool, pool_counts counts) {
    size_t slots_size = counts.count * sizeof *pool->slots;
    if (counts.count == pool->count && memcmp(cursor, pool->slots, slots_size) == 0 &&
        memcmp(cursor + slots_size, pool->states, counts.count) == 0) {
        return; // so the index by slot is right as it is
    }
    cy_pool_clear(pool);
    get(get(cursor, pool->slots, slots_size), pool->states, counts.count);
    for (uint32_t index = 0; index < counts.count; index++) {
        if (pool->states[index] != CY_ITEM_REMOVED) {
            pool->indices.items[pool->slots[index]] = index;
        }
    }
    pool->count = counts.count;
    pool->removed = counts.removed;
}

static const uint8_t* get_pool(const uint8_t* cursor, cy_pool* pool, pool_counts counts) {
    if (!counts.count && !pool->count) {
        return cursor;
    }
    get_owners(cursor, pool, counts);
    cursor = get(cursor + pool->count * (sizeof *pool->slots + 1), pool->older, pool->count);
    for (uint32_t index = 0; index < pool->count; index += CY_PAGE_ITEMS) {
        size_t size = (size_t)cy_pool_page_run(index, pool->count) * pool->item_size;
        cursor = get(cursor, cy_pool_item(pool, index), size);
    }
    return cursor;
}

// Records that the snapshot does not have stay as free ones, with their memory.
static void get_buffers(const uint8_t* cursor, cy_world* world, const cy_snapshot* snapshot) {
    const cy_buffer_record* kept = buffers_in(snapshot, world);
    for (size_t i = 0; i < snapshot->buffers; i++) {
        cy_buffer_record* record = &world->buffers.items[i];
        record->item = kept[i].item;
        record->count = kept[i].count;
        record->generation = kept[i].generation;
        record->next_free = kept[i].next_free;
        cursor = get(cursor, record->items, buffer_size(record));
    }
    for (size_t i = snapshot->buffers; i < world->buffers.count; i++) {
        link_free_buffer(world, i);
    }
}

cy_result cy_world_restore(cy_world* world, const cy_snapshot* snapshot) {
    cy_result result = cy_require_idle(world, "restored");
    if (result) {
        return result;
    }
    if (!snapshot || snapshot->signature != world->signature) {
        return cy_refuse(world, CY_INVALID_ARGUMENT, "the snapshot is not of a world of %s",
                         world->game.name);
    }
    if (!reserve(world, snapshot)) {
        return cy_refuse_memory(world, "what the snapshot holds");
    }
    world->fixed = snapshot->fixed;
    const uint8_t* cursor = (const uint8_t*)(buffers_in(snapshot, world) + snapshot->buffers);
#define GET(list) \
    world->list.count = snapshot->list; \
    cursor = get(cursor, world->list.items, world->list.count * sizeof *world->list.items);
    EACH_LIST(GET)
    for (uint32_t number = 1; number <= world->pool_count; number++) {
        cursor = get_pool(cursor, &world->pools[number], counts_in(snapshot)[number - 1]);
    }
    get_buffers(cursor, world, snapshot);
    world->before.count = 0;
    world->camera_jumped = true;
    world->cue_count = 0;
    world->stepped_cues = 0;
    return CY_OK;
}

size_t cy_snapshot_size(const cy_snapshot* snapshot) {
    return sizeof *snapshot + snapshot->bytes.count;
}

void cy_snapshot_destroy(cy_snapshot* snapshot) {
    if (snapshot) {
        cy_array_free(snapshot->allocator, &snapshot->bytes);
        cy_free(snapshot->allocator, snapshot);
    }
}
