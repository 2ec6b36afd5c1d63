// Snapshots: a world's state, packed into one block as it lies in memory.
#include <string.h>

#include "sim/world/parts.h"

enum {
    CHUNK = 16,       // bytes; a component pool's arrays and pages are whole numbers of these
    SHORT_COPY = 128, // bytes up to which a loop beats a call
};

// Most of a small world is pools with a few items each, so the work for each pool is what counts there.
typedef struct kept_pool {
    uint32_t number, count, removed;
} kept_pool;

struct cy_snapshot {
    const cy_allocator* allocator;
    uint64_t signature;
    cy_catalog *catalog, *layouts;
    cy_fixed_state fixed;
    size_t actors, kin, buffers, streams, pairs, trails[CY_TRAIL_KINDS], bursts,
        tasks[CY_TASK_KINDS]; // how many
    size_t commands, command_bytes;
    uint32_t pool_count;
    // In order: the buffers' records, the other lists, the pools, the buffers' items.
    CY_ARRAY(uint8_t) bytes;
    kept_pool pools[CY_MAX_POOLS]; // those that are not empty
};

// The lists that are copied as they are. A snapshot keeps the length of each under the same name.
// clang-format off
#define EACH_LIST(X) \
    X(actors) X(kin) X(streams) X(pairs) X(bursts) X(commands) X(command_bytes) \
    X(trails[CY_TRAIL_SWEPT]) X(trails[CY_TRAIL_SETTLED]) X(trails[CY_TRAIL_CARRIED]) \
    X(tasks[CY_TASK_TIMER]) X(tasks[CY_TASK_TWEEN]) X(tasks[CY_TASK_SUBSCRIPTION])
// clang-format on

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

static bool is_singleton(const cy_pool* pool) {
    return pool->type->role == CY_ROLE_SINGLETON;
}

static size_t in_chunks(size_t size) {
    return (size + CHUNK - 1) / CHUNK * CHUNK;
}

// Copies on to the end of the last chunk, and gives how much that was.
static inline size_t copy_chunks(void* to, const void* from, size_t size) {
    size = in_chunks(size);
    if (size > SHORT_COPY) {
        memcpy(to, from, size);
        return size;
    }
    for (size_t done = 0; done < SHORT_COPY && done < size; done += CHUNK) {
        memcpy((uint8_t*)to + done, (const uint8_t*)from + done, CHUNK);
    }
    return size;
}

static size_t measure(const cy_world* world) {
    size_t size = world->buffers.count * sizeof(cy_buffer_record);
#define ADD(list) size += world->list.count * sizeof *world->list.items;
    EACH_LIST(ADD)
    for (const cy_pool* pool = world->pools + 1; pool <= world->pools + world->pool_count; pool++) {
        size += pool->count * (pool->item_size + sizeof *pool->slots + 2) + (size_t)4 * CHUNK;
    }
    for (size_t i = 0; i < world->buffers.count; i++) {
        size += buffer_size(&world->buffers.items[i]);
    }
    return size;
}

static uint8_t* put_pool(uint8_t* cursor, const cy_pool* pool) {
    uint32_t count = pool->count;
    if (is_singleton(pool)) {
        return put(cursor, pool->pages[0], pool->item_size);
    }
    cursor += copy_chunks(cursor, pool->slots, count * sizeof *pool->slots);
    cursor += copy_chunks(cursor, pool->states, count);
    cursor += copy_chunks(cursor, pool->older, count);
    for (uint32_t index = 0; index < count; index += CY_PAGE_ITEMS) {
        size_t size = (size_t)cy_pool_page_run(index, count) * pool->item_size;
        cursor += copy_chunks(cursor, pool->pages[index >> CY_PAGE_SHIFT], size);
    }
    return cursor;
}

static void share_catalog(cy_catalog** holder, cy_catalog* catalog) {
    if (*holder != catalog) {
        cy_catalog_release(*holder);
        *holder = catalog ? cy_catalog_retain(catalog) : NULL;
    }
}

cy_result cy_snapshot_take(cy_snapshot* snapshot, const cy_world* world) {
    cy_result result = cy_require_idle(world, "copied");
    if (result) {
        return result;
    }
    if (!cy_array_reserve(snapshot->allocator, &snapshot->bytes, measure(world))) {
        return cy_refuse_memory(world, "a snapshot");
    }
    snapshot->signature = world->signature;
    share_catalog(&snapshot->catalog, world->catalog);
    share_catalog(&snapshot->layouts, world->layouts);
    snapshot->fixed = world->fixed;
    snapshot->buffers = world->buffers.count;
    uint8_t* cursor =
        put(snapshot->bytes.items, world->buffers.items, world->buffers.count * sizeof(cy_buffer_record));
#define PUT(list) \
    snapshot->list = world->list.count; \
    cursor = put(cursor, world->list.items, world->list.count * sizeof *world->list.items);
    EACH_LIST(PUT)
    kept_pool* kept = snapshot->pools;
    for (const cy_pool *pool = world->pools + 1, *last = world->pools + world->pool_count; pool <= last;
         pool++) {
        if (pool->count) {
            *kept++ = (kept_pool){pool->number, pool->count, pool->removed};
            cursor = put_pool(cursor, pool);
        }
    }
    snapshot->pool_count = (uint32_t)(kept - snapshot->pools);
    for (size_t i = 0; i < world->buffers.count; i++) {
        cursor = put(cursor, world->buffers.items[i].items, buffer_size(&world->buffers.items[i]));
    }
    snapshot->bytes.count = (size_t)(cursor - snapshot->bytes.items);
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

static const cy_buffer_record* buffers_in(const cy_snapshot* snapshot) {
    return (const cy_buffer_record*)snapshot->bytes.items;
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
    const cy_buffer_record* kept = buffers_in(snapshot);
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
    for (uint32_t i = 0; i < snapshot->pool_count && reserved; i++) {
        kept_pool kept = snapshot->pools[i];
        cy_pool* pool = &world->pools[kept.number];
        bool fits =
            kept.count <= pool->page_count << CY_PAGE_SHIFT && snapshot->actors <= pool->indices.count;
        reserved = fits || is_singleton(pool) ||
                   cy_pool_reserve(pool, world->allocator, kept.count, snapshot->actors);
    }
    return reserved;
}

// Whether the pool's items have the owners and states at `cursor`, so that its index by slot is right as it
// is.
static bool has_owners(const cy_pool* pool, const uint8_t* cursor, uint32_t count) {
    size_t slots_size = count * sizeof *pool->slots;
    return count == pool->count && slots_size > SHORT_COPY && memcmp(cursor, pool->slots, slots_size) == 0 &&
           memcmp(cursor + in_chunks(slots_size), pool->states, count) == 0;
}

static const uint8_t* get_owners(const uint8_t* cursor, cy_pool* pool, uint32_t count) {
    uint32_t* slots = pool->slots;
    uint32_t* indices = pool->indices.items;
    const uint8_t* states = pool->states;
    if (has_owners(pool, cursor, count)) {
        return cursor + in_chunks(count * sizeof *slots) + in_chunks(count);
    }
    for (uint32_t index = 0, end = pool->count; index < end; index++) {
        indices[slots[index]] = CY_NO_INDEX;
    }
    cursor += copy_chunks(slots, cursor, count * sizeof *slots);
    cursor += copy_chunks(pool->states, cursor, count);
    for (uint32_t index = 0; index < count; index++) {
        if (states[index] != CY_ITEM_REMOVED) {
            indices[slots[index]] = index;
        }
    }
    return cursor;
}

static const uint8_t* get_pool(const uint8_t* cursor, cy_pool* pool, kept_pool kept) {
    if (is_singleton(pool)) {
        return get(cursor, pool->pages[0], pool->item_size);
    }
    cursor = get_owners(cursor, pool, kept.count);
    cursor += copy_chunks(pool->older, cursor, kept.count);
    for (uint32_t index = 0; index < kept.count; index += CY_PAGE_ITEMS) {
        size_t size = (size_t)cy_pool_page_run(index, kept.count) * pool->item_size;
        cursor += copy_chunks(pool->pages[index >> CY_PAGE_SHIFT], cursor, size);
    }
    pool->count = kept.count;
    pool->removed = kept.removed;
    return cursor;
}

static const uint8_t* get_pools(const uint8_t* cursor, cy_world* world, const cy_snapshot* snapshot) {
    const kept_pool* kept = snapshot->pools;
    const kept_pool* end = kept + snapshot->pool_count;
    for (cy_pool *pool = world->pools + 1, *last = world->pools + world->pool_count; pool <= last; pool++) {
        if (kept < end && kept->number == pool->number) {
            cursor = get_pool(cursor, pool, *kept++);
        } else if (pool->count) {
            cy_pool_clear(pool);
        }
    }
    return cursor;
}

// Records that the snapshot does not have stay as free ones, with their memory.
static void get_buffers(const uint8_t* cursor, cy_world* world, const cy_snapshot* snapshot) {
    const cy_buffer_record* kept = buffers_in(snapshot);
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
    if (cy_catalog_fingerprint(snapshot->catalog) != cy_catalog_fingerprint(world->catalog) ||
        cy_catalog_files_differ(snapshot->catalog, world->catalog)) {
        share_catalog(&world->catalog, snapshot->catalog);
    }
    share_catalog(&world->layouts, snapshot->layouts);
    world->fixed = snapshot->fixed;
    const uint8_t* cursor = (const uint8_t*)(buffers_in(snapshot) + snapshot->buffers);
#define GET(list) \
    world->list.count = snapshot->list; \
    cursor = get(cursor, world->list.items, world->list.count * sizeof *world->list.items);
    EACH_LIST(GET)
    get_buffers(get_pools(cursor, world, snapshot), world, snapshot);
    cy_caches_forget(world);
    world->before.count = 0;
    world->camera_jumped = true;
    world->cue_count = 0;
    world->stepped_cues = 0;
    return CY_OK;
}

size_t cy_snapshot_size(const cy_snapshot* snapshot) {
    return offsetof(cy_snapshot, pools) + snapshot->pool_count * sizeof(kept_pool) + snapshot->bytes.count;
}

void cy_snapshot_destroy(cy_snapshot* snapshot) {
    if (snapshot) {
        cy_catalog_release(snapshot->catalog);
        cy_catalog_release(snapshot->layouts);
        cy_array_free(snapshot->allocator, &snapshot->bytes);
        cy_free(snapshot->allocator, snapshot);
    }
}
