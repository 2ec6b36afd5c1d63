// The hash of a world. Replays store its results: a change to what goes in needs a new CY_HASH_VERSION.
#include <string.h>

#include "sim/reflect/sieve.h"
#include "sim/reflect/value.h"
#include "sim/world/parts.h"

enum {
    OWNERS_AT_ONCE = CY_DIGEST_BLOCK / sizeof(uint64_t),
    STATE_SHIFT = 53,
};

uint64_t cy_hash_items(const cy_world* world, const cy_layout* layout, const void* items, size_t count) {
    cy_digest digest;
    cy_digest_start(&digest);
    cy_sift(&(cy_sink){&digest, world}, layout, items, count);
    return cy_digest_finish(&digest);
}

static uint64_t hash_input(uint64_t hash, const cy_world* world) {
    for (int player = 0; player < world->game.players; player++) {
        for (int action = 0; action < world->action_count; action++) {
            const cy_action_value* value = &world->fixed.input.values[player][action];
            hash = cy_hash_add(hash, (uint64_t)(uint32_t)value->x << 32 | (uint32_t)value->y);
        }
    }
    return hash;
}

// This and the next are sums, since the order of slots means nothing.
static uint64_t hash_actors(const cy_world* world) {
    uint64_t sum = 0;
    for (size_t slot = 0; slot < world->actors.count; slot++) {
        const cy_actor_record* record = &world->actors.items[slot];
        uint64_t word = record->handle >> CY_SLOT_BITS << 1 | (record->flags & CY_ACTOR_DISABLED);
        sum += cy_hash_add(0, cy_hash_add(0, word)); // 0 for a free slot
    }
    return sum;
}

static uint64_t bits_of(float value) {
    uint32_t bits = UINT32_MAX;
    if (!isnan(value)) {
        memcpy(&bits, &value, sizeof bits);
    }
    return bits;
}

static uint64_t hash_trails(const cy_world* world, cy_trail_kind kind) {
    uint64_t sum = 0;
    for (uint32_t slot = 0; slot < world->trails[kind].count; slot++) {
        const cy_trail* trail = cy_trail_of(world, kind, slot);
        if (trail) {
            uint64_t owner = cy_hash_add(CY_HASH_START, trail->actor >> CY_SLOT_BITS);
            sum += cy_hash_add(0, cy_hash_add(owner, bits_of(trail->from.x) << 32 | bits_of(trail->from.y)));
        }
    }
    return sum;
}

// One word for each component: its actor's id, its state, and the type that the actor got before it. `marks`
// has the types' ids, turned so that they lie in the bits that the other two seldom reach.
static uint64_t hash_owners(const cy_world* world, const cy_pool* pool, const uint64_t* marks,
                            cy_digest* digest) {
    const cy_actor_record* records = world->actors.items;
    for (uint32_t index = 0, count; (count = cy_pool_living_run(pool, &index)); index += count) {
        count = count < OWNERS_AT_ONCE ? count : OWNERS_AT_ONCE;
        const uint32_t* slots = pool->slots + index;
        const uint8_t *states = pool->states + index, *older = pool->older + index;
        uint8_t* room = cy_digest_room(digest);
        for (size_t i = 0; i < count; i++) {
            uint64_t word = records[slots[i]].handle ^ slots[i] ^ marks[older[i]];
            word ^= (uint64_t)states[i] << STATE_SHIFT;
            memcpy(room + i * sizeof word, &word, sizeof word);
        }
        cy_digest_advance(digest, count * sizeof(uint64_t));
    }
    return cy_digest_finish(digest);
}

// A type with no values adds nothing, so listing one more leaves old replays valid.
static uint64_t hash_pools(uint64_t hash, const cy_world* world, cy_digest* digest) {
    uint64_t marks[CY_MAX_POOLS];
    for (uint32_t number = 0; number <= world->pool_count; number++) {
        uint64_t id = world->pools[number].id;
        marks[number] = id >> 8 | id << 56;
    }
    for (const cy_pool* pool = world->pools + 1; pool <= world->pools + world->pool_count; pool++) {
        if (cy_pool_living(pool) == 0) {
            continue;
        }
        hash = cy_hash_add(hash, pool->id);
        if (pool->type->role == CY_ROLE_COMPONENT) {
            hash = cy_hash_add(hash, hash_owners(world, pool, marks, digest));
        }
        cy_sift_pool(&(cy_sink){digest, world}, pool);
        hash = cy_hash_add(hash, cy_digest_finish(digest));
    }
    return hash;
}

static uint64_t hash_tasks(const cy_world* world, const cy_task_list* list, cy_digest* digest) {
    cy_sink sink = {digest, world};
    cy_sieve sieve;
    cy_sieve_prepare(&sieve, &sink, &cy_layout_of_cy_task_state, list->count > 0);
    for (size_t i = 0; i < list->count; i++) {
        if (cy_task_is_alive(world, &list->items[i])) {
            cy_sieve_pass(&sieve, &sink, &list->items[i].state, 1);
        }
    }
    return cy_digest_finish(digest);
}

uint64_t cy_world_settled_hash(const cy_world* world) {
    cy_digest digest;
    cy_digest_start(&digest);
    uint64_t hash = cy_hash_items(world, &cy_layout_of_cy_core, &world->fixed.core, 1);
    hash = cy_hash_add(hash, cy_catalog_fingerprint(world->catalog));
    hash = hash_input(hash, world);
    hash = cy_hash_add(hash, hash_actors(world));
    for (int kind = 0; kind < CY_TRAIL_KINDS; kind++) {
        hash = cy_hash_add(hash, hash_trails(world, (cy_trail_kind)kind));
    }
    hash = hash_pools(hash, world, &digest);
    for (int kind = 0; kind < CY_TASK_KINDS; kind++) {
        hash = cy_hash_add(hash, hash_tasks(world, &world->tasks[kind], &digest));
    }
    const cy_stream* streams = cy_streams_by_key(world);
    hash = cy_hash_add(hash, cy_hash_items(world, &cy_layout_of_cy_stream, streams, world->streams.count));
    hash = cy_hash_add(hash,
                       cy_hash_items(world, &cy_layout_of_cy_pair, world->pairs.items, world->pairs.count));
    return cy_hash_add(
        hash, cy_hash_items(world, &cy_layout_of_cy_burst, world->bursts.items, world->bursts.count));
}

uint64_t cy_world_hash(const cy_world* world) {
    uint64_t hash = cy_world_settled_hash(world);
    const cy_type* type;
    const void* value;
    for (size_t i = 0; cy_world_queued(world, i, &type, &value); i++) {
        hash = cy_hash_add(hash, cy_pool_of(world, type)->id);
        hash = cy_hash_add(hash, cy_hash_items(world, type->layout, value, 1));
    }
    return hash;
}
