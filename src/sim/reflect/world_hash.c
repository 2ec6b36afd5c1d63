// The hash of a world. Replays store its results: a change to what goes in needs a new CY_HASH_VERSION.
#include "base/hash.h"
#include "sim/reflect/value.h"
#include "sim/world/parts.h"

static uint64_t hash_input(uint64_t hash, const cy_world* world) {
    for (int player = 0; player < world->game.players; player++) {
        for (int action = 0; action < world->action_count; action++) {
            const cy_action_value* value = &world->fixed.input.values[player][action];
            hash = cy_hash_add(hash, (uint64_t)(uint32_t)value->x << 32 | (uint32_t)value->y);
        }
    }
    return hash;
}

// A sum, since the order of slots means nothing.
static uint64_t hash_actors(const cy_world* world) {
    uint64_t sum = 0;
    for (size_t slot = 0; slot < world->actors.count; slot++) {
        const cy_actor_record* record = &world->actors.items[slot];
        if (record->handle) {
            uint64_t hash = cy_hash_add(CY_HASH_START, cy_actor_id(record->handle));
            for (int kind = 0; kind < CY_TRAIL_KINDS; kind++) {
                const cy_trail* trail = cy_trail_of(world, (cy_trail_kind)kind, (uint32_t)slot);
                if (trail) {
                    hash = cy_hash_value(cy_hash_add(hash, (uint64_t)kind), world, &cy_layout_of_cy_vec2,
                                         &trail->from);
                }
            }
            sum += cy_hash_add(hash, record->flags & CY_ACTOR_DISABLED);
        }
    }
    return sum;
}

// A type with no values adds nothing, so listing one more leaves old replays valid.
static uint64_t hash_pool(uint64_t hash, const cy_world* world, const cy_pool* pool) {
    if (pool->count == pool->removed) {
        return hash;
    }
    hash = cy_hash_add(hash, pool->id);
    for (uint32_t index = 0; index < pool->count; index++) {
        if (pool->states[index] == CY_ITEM_REMOVED) {
            continue;
        }
        if (pool->type->role == CY_ROLE_COMPONENT) {
            hash = cy_hash_add(hash, cy_actor_id(world->actors.items[pool->slots[index]].handle));
            hash =
                cy_hash_add(hash, (uint64_t)world->pools[pool->older[index]].id << 8 | pool->states[index]);
        }
        hash = cy_hash_value(hash, world, pool->type->layout, cy_pool_item(pool, index));
    }
    return hash;
}

static uint64_t hash_list(uint64_t hash, const cy_world* world, const cy_layout* layout, const void* items,
                          size_t count) {
    return cy_hash_add(cy_hash_items(hash, world, layout, items, count), count);
}

static uint64_t hash_tasks(uint64_t hash, const cy_world* world, const cy_task_list* list) {
    for (size_t i = 0; i < list->count; i++) {
        if (cy_task_is_alive(world, &list->items[i])) {
            hash = cy_hash_value(hash, world, &cy_layout_of_cy_task_state, &list->items[i].state);
        }
    }
    return hash;
}

uint64_t cy_world_settled_hash(const cy_world* world) {
    uint64_t hash = cy_hash_value(CY_HASH_START, world, &cy_layout_of_cy_core, &world->fixed.core);
    hash = cy_hash_add(hash, cy_catalog_fingerprint(world->catalog));
    hash = hash_input(hash, world);
    hash = cy_hash_add(hash, hash_actors(world));
    for (uint32_t number = 1; number <= world->pool_count; number++) {
        hash = hash_pool(hash, world, &world->pools[number]);
    }
    for (int kind = 0; kind < CY_TASK_KINDS; kind++) {
        hash = hash_tasks(hash, world, &world->tasks[kind]);
    }
    hash = hash_list(hash, world, &cy_layout_of_cy_stream, cy_streams_by_key(world), world->streams.count);
    hash = hash_list(hash, world, &cy_layout_of_cy_pair, world->pairs.items, world->pairs.count);
    return hash_list(hash, world, &cy_layout_of_cy_burst, world->bursts.items, world->bursts.count);
}

uint64_t cy_world_hash(const cy_world* world) {
    uint64_t hash = cy_world_settled_hash(world);
    const cy_type* type;
    const void* value;
    for (size_t i = 0; cy_world_queued(world, i, &type, &value); i++) {
        hash = cy_hash_value(cy_hash_add(hash, cy_pool_of(world, type)->id), world, type->layout, value);
    }
    return hash;
}
