// The lives of actors.
#include "sim/world/parts.h"

static uint32_t take_slot(cy_world* world) {
    uint32_t slot = world->fixed.first_free_slot;
    if (slot != CY_NO_INDEX) {
        world->fixed.first_free_slot = world->actors.items[slot].next_free;
        return slot;
    }
    if (world->actors.count == CY_MAX_ACTORS) {
        cy_refuse(world, CY_LIMIT_EXCEEDED, "a world holds at most %d actors", CY_MAX_ACTORS);
        return CY_NO_INDEX;
    }
    if (!cy_array_reserve(world->allocator, &world->actors, world->actors.count + 1)) {
        cy_refuse_memory(world, "another actor");
        return CY_NO_INDEX;
    }
    return (uint32_t)world->actors.count++;
}

cy_actor cy_spawn(cy_world* world) {
    if (world->scene_is_ending) {
        return 0; // with no message, since `stop` hooks often spawn things such as explosions
    }
    uint32_t slot = take_slot(world);
    if (slot == CY_NO_INDEX) {
        return 0;
    }
    cy_actor actor = ++world->fixed.core.last_actor << CY_SLOT_BITS | slot;
    world->actors.items[slot] = (cy_actor_record){.handle = actor};
    world->fixed.actor_count++;
    return actor;
}

cy_actor cy_spawn_at(cy_world* world, cy_vec2 position) {
    cy_actor actor = cy_spawn(world);
    if (actor && !cy_add(world, actor, cy_transform, .position = position)) {
        cy_destroy(world, actor);
        return 0;
    }
    return actor;
}

// Hooks can spawn, which moves the records, so each is looked up afresh.
static void finish(cy_world* world, uint32_t slot) {
    while (world->actors.items[slot].newest) {
        cy_component_finish(world, &world->pools[world->actors.items[slot].newest], slot);
    }
    if (slot < world->kin.count) {
        cy_family_orphan_children(world, slot);
    }
    cy_actor_record* record = &world->actors.items[slot];
    world->fixed.has_dead_tasks |= (record->flags & CY_ACTOR_HAS_TASKS) != 0;
    *record = (cy_actor_record){.next_free = world->fixed.first_free_slot};
    world->fixed.first_free_slot = slot;
    world->fixed.actor_count--;
}

// Skips children that are dying already, since an outer call of cy_destroy is finishing them.
static uint32_t living_child(const cy_world* world, uint32_t slot) {
    uint32_t child = cy_kin_of(world, slot).first_child;
    while (child != CY_NO_INDEX && world->actors.items[child].flags & CY_ACTOR_DYING) {
        child = cy_kin_of(world, child).next;
    }
    return child;
}

// It walks the family without recursion, since a rope can be a chain of a million parents.
void cy_destroy(cy_world* world, cy_actor actor) {
    if (!cy_is_alive(world, actor)) {
        return;
    }
    uint32_t root = cy_slot_of(actor);
    uint32_t slot = root;
    for (;;) {
        world->actors.items[slot].flags |= CY_ACTOR_DYING;
        uint32_t child = living_child(world, slot);
        if (child != CY_NO_INDEX) {
            slot = child;
            continue;
        }
        uint32_t parent = cy_kin_of(world, slot).parent;
        finish(world, slot);
        if (slot == root) {
            return;
        }
        slot = parent;
    }
}

// Only actors that run a hook or free a buffer as they go need destroying one by one.
void cy_destroy_all(cy_world* world) {
    world->scene_is_ending = true;
    for (uint32_t number = 1; number <= world->pool_count; number++) {
        const cy_pool* pool = &world->pools[number];
        if (pool->type->role != CY_ROLE_COMPONENT || !(pool->type->stop || pool->has_buffers)) {
            continue;
        }
        for (uint32_t index = pool->count; index-- > 0;) {
            if (pool->states[index] != CY_ITEM_REMOVED) {
                cy_destroy(world, cy_actor_in_slot(world, pool->slots[index]));
            }
        }
    }
    for (uint32_t number = 1; number <= world->pool_count; number++) {
        if (world->pools[number].type->role == CY_ROLE_COMPONENT) {
            cy_pool_clear(&world->pools[number]);
        }
    }
    world->actors.count = 0;
    world->kin.count = 0;
    world->fixed.actor_count = 0;
    world->fixed.first_free_slot = CY_NO_INDEX;
    world->scene_is_ending = false;
}

bool cy_is_alive(const cy_world* world, cy_actor actor) {
    const cy_actor_record* record = cy_record_of(world, actor);
    return record && !(record->flags & CY_ACTOR_DYING);
}

uint64_t cy_actor_id(cy_actor actor) {
    return actor >> CY_SLOT_BITS;
}

cy_actor cy_actor_in_slot(const cy_world* world, uint32_t slot) {
    return slot < world->actors.count ? world->actors.items[slot].handle : 0;
}

static bool file_actors(cy_world* world) {
    cy_caches* caches = &world->caches;
    caches->newest_filed_actor = 0;
    if (!cy_lookup_start(&caches->actors, world->allocator, world->fixed.actor_count)) {
        return false;
    }
    for (size_t slot = 0; slot < world->actors.count; slot++) {
        cy_actor actor = world->actors.items[slot].handle;
        if (actor) {
            cy_lookup_put(&caches->actors, cy_actor_id(actor), actor);
        }
    }
    caches->newest_filed_actor = world->fixed.core.last_actor;
    return true;
}

cy_actor cy_actor_with_id(const cy_world* world, uint64_t id) {
    bool is_unfiled = id > world->caches.newest_filed_actor && id <= world->fixed.core.last_actor;
    if (is_unfiled && !file_actors((cy_world*)world)) {
        cy_refuse_memory(world, "finding an actor");
    }
    cy_actor actor = cy_lookup_get(&world->caches.actors, id);
    return cy_record_of(world, actor) ? actor : id << CY_SLOT_BITS;
}

void cy_enable(cy_world* world, cy_actor actor, bool enabled) {
    cy_actor_record* record = cy_record_of(world, actor);
    if (!record || !(record->flags & CY_ACTOR_DISABLED) == enabled) {
        return;
    }
    record->flags ^= CY_ACTOR_DISABLED;
    for (uint8_t number = record->newest; number;) {
        cy_pool* pool = &world->pools[number];
        uint32_t index = cy_pool_index(pool, cy_slot_of(actor));
        cy_pool_set_state(pool, index, pool->states[index] ^ CY_ITEM_ACTOR_DISABLED);
        number = pool->older[index];
    }
    if (enabled && cy_pool_find(world->colliders, cy_slot_of(actor))) {
        cy_transform_forget_way(world, cy_slot_of(actor));
    }
}

bool cy_is_enabled(const cy_world* world, cy_actor actor) {
    const cy_actor_record* record = cy_record_of(world, actor);
    return record && !(record->flags & (CY_ACTOR_DISABLED | CY_ACTOR_DYING));
}
