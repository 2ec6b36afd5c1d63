// Adding, finding, removing and walking components.
#include <string.h>

#include "sim/world/parts.h"

static unsigned long long id_of(cy_actor actor) {
    return cy_actor_id(actor);
}

static cy_result check_addition(cy_world* world, cy_actor actor, const cy_pool* pool) {
    const cy_type* type = pool->type;
    const char* name = type->layout->name;
    if (world->scene_is_ending) {
        return CY_ACTOR_GONE;
    }
    if (!cy_is_alive(world, actor)) {
        return cy_refuse(world, CY_ACTOR_GONE, "%s cannot be added to actor %llu, which is gone", name,
                         id_of(actor));
    }
    uint32_t slot = cy_slot_of(actor);
    if (cy_pool_index(pool, slot) != CY_NO_INDEX) {
        return cy_refuse(world, CY_COMPONENT_EXISTS, "actor %llu has its %s already", id_of(actor), name);
    }
    for (size_t i = 0; i < CY_COUNT(type->needs); i++) {
        if (!type->needs[i]) {
            continue;
        }
        const cy_pool* needed = cy_pool_of(world, type->needs[i]);
        uint32_t index = cy_pool_index(needed, slot);
        if (index == CY_NO_INDEX) {
            return cy_mistake(world, CY_COMPONENT_MISSING, "%s needs %s; add that to the actor first", name,
                              needed->type->layout->name);
        }
        if (needed->states[index] & CY_ITEM_STOPPING) {
            return cy_refuse(world, CY_COMPONENT_MISSING, "%s needs %s, which actor %llu is losing", name,
                             needed->type->layout->name, id_of(actor));
        }
    }
    return CY_OK;
}

void* cy_component_add(cy_world* world, cy_actor actor, const cy_type* type, const void* value) {
    cy_pool* pool = cy_pool_for(world, type, CY_ROLE_COMPONENT);
    if (!pool) {
        return cy_stand_in_add(world, actor, type, value);
    }
    if (check_addition(world, actor, pool)) {
        return NULL;
    }
    if (pool == world->parents && cy_family_admit(world, actor, value)) {
        return NULL;
    }
    uint32_t slot = cy_slot_of(actor);
    if (!cy_pool_reserve(pool, world->allocator, pool->count + 1, (size_t)slot + 1)) {
        cy_refuse_memory(world, type->layout->name);
        return NULL;
    }
    cy_actor_record* record = &world->actors.items[slot];
    uint8_t state = record->flags & CY_ACTOR_DISABLED ? CY_ITEM_ACTOR_DISABLED : 0;
    void* item = cy_pool_append(pool, slot, state, record->newest);
    record->newest = pool->number;
    cy_lend(world, pool, slot);
    if (value) {
        memcpy(item, value, pool->item_size);
    } else {
        memset(item, 0, pool->item_size);
    }
    if (type->start) {
        world->hook_depth++;
        type->start(world, actor, item);
        world->hook_depth--;
    }
    return item;
}

// Asking for a type that is not listed is no mistake: code that several games share does so.
static inline void* find_component(const cy_world* world, cy_actor actor, const cy_type* type, bool lends) {
    if (!cy_record_of(world, actor)) {
        return NULL;
    }
    const cy_pool* pool = cy_pool_of(world, type);
    void* item = cy_pool_find(pool, cy_slot_of(actor));
    if (lends && item) {
        cy_lend(world, pool, cy_slot_of(actor));
    }
    return item || world->stand_ins.count == 0 ? item : cy_stand_in_get(world, actor, type);
}

void* cy_component_get(const cy_world* world, cy_actor actor, const cy_type* type) {
    return find_component(world, actor, type, true);
}

const void* cy_component_read(const cy_world* world, cy_actor actor, const cy_type* type) {
    return find_component(world, actor, type, false);
}

void* cy_singleton_get(const cy_world* world, const cy_type* type) {
    const cy_pool* pool = cy_pool_of(world, type);
    if (pool->number && type->role == CY_ROLE_SINGLETON) {
        return pool->pages[0];
    }
    cy_pool_for(world, type, CY_ROLE_SINGLETON);
    return cy_stand_in_singleton(world, type);
}

// Takes a component out of its actor's list, which runs from the newest to the oldest.
static void unlink_component(cy_world* world, const cy_pool* pool, uint32_t slot) {
    uint8_t* link = &world->actors.items[slot].newest;
    while (*link != pool->number) {
        const cy_pool* newer = &world->pools[*link];
        link = &newer->older[cy_pool_index(newer, slot)];
    }
    *link = pool->older[cy_pool_index(pool, slot)];
}

void cy_component_finish(cy_world* world, cy_pool* pool, uint32_t slot) {
    uint32_t index = cy_pool_index(pool, slot);
    if (pool->type->stop && !(pool->states[index] & CY_ITEM_STOPPING)) {
        pool->states[index] |= CY_ITEM_STOPPING;
        world->hook_depth++;
        pool->type->stop(world, cy_actor_in_slot(world, slot), cy_pool_item(pool, index));
        world->hook_depth--;
        if (pool->states[index] == CY_ITEM_REMOVED) {
            return; // the hook destroyed its actor
        }
    }
    if (pool->has_buffers) {
        cy_buffers_release(world, pool->type->layout, cy_pool_item(pool, index));
    }
    unlink_component(world, pool, slot);
    cy_pool_mark_removed(pool, index);
}

static cy_result find_present(cy_world* world, cy_actor actor, const cy_type* type, cy_pool** pool) {
    *pool = cy_pool_for(world, type, CY_ROLE_COMPONENT);
    if (!*pool) {
        return CY_TYPE_UNKNOWN;
    }
    if (!cy_is_alive(world, actor)) {
        return cy_refuse(world, CY_ACTOR_GONE, "actor %llu is gone, and its %s with it", id_of(actor),
                         type->layout->name);
    }
    if (cy_pool_index(*pool, cy_slot_of(actor)) == CY_NO_INDEX) {
        return cy_refuse(world, CY_COMPONENT_MISSING, "actor %llu has no %s", id_of(actor),
                         type->layout->name);
    }
    return CY_OK;
}

static const cy_type* find_dependant(const cy_world* world, uint32_t slot, const cy_type* type) {
    for (uint8_t number = world->actors.items[slot].newest; number;) {
        const cy_pool* pool = &world->pools[number];
        for (size_t i = 0; i < CY_COUNT(pool->type->needs); i++) {
            if (pool->type->needs[i] == type) {
                return pool->type;
            }
        }
        number = pool->older[cy_pool_index(pool, slot)];
    }
    return NULL;
}

cy_result cy_component_remove(cy_world* world, cy_actor actor, const cy_type* type) {
    cy_pool* pool;
    cy_result result = find_present(world, actor, type, &pool);
    if (result) {
        return result;
    }
    uint32_t slot = cy_slot_of(actor);
    if (pool->states[cy_pool_index(pool, slot)] & CY_ITEM_STOPPING) {
        return CY_OK;
    }
    const cy_type* dependant = pool->is_needed ? find_dependant(world, slot, type) : NULL;
    if (dependant) {
        return cy_refuse(world, CY_COMPONENT_NEEDED, "actor %llu's %s is needed by its %s", id_of(actor),
                         type->layout->name, dependant->layout->name);
    }
    cy_component_finish(world, pool, slot);
    cy_tasks_end_of_component(world, actor, pool);
    return CY_OK;
}

cy_result cy_component_enable(cy_world* world, cy_actor actor, const cy_type* type, bool enabled) {
    cy_pool* pool;
    cy_result result = find_present(world, actor, type, &pool);
    if (result) {
        return result;
    }
    uint32_t index = cy_pool_index(pool, cy_slot_of(actor));
    uint8_t others = pool->states[index] & (uint8_t)~CY_ITEM_DISABLED;
    if (enabled && pool->states[index] & CY_ITEM_DISABLED && pool == world->colliders) {
        cy_transform_forget_way(world, cy_slot_of(actor));
    }
    cy_pool_set_state(pool, index, enabled ? others : others | CY_ITEM_DISABLED);
    return CY_OK;
}

size_t cy_component_count(const cy_world* world, const cy_type* type) {
    const cy_pool* pool = cy_pool_of(world, type);
    return cy_pool_living(pool);
}

cy_cursor cy_component_all(const cy_world* world, const cy_type* type) {
    cy_pool* pool = cy_pool_of(world, type);
    if (!pool->number || !cy_pool_for(world, type, CY_ROLE_COMPONENT)) {
        return (cy_cursor){.world_ = world};
    }
    // Or else destroying the first of a type until there is none would pass the same gaps each time.
    while (pool->known_idle < pool->count && pool->states[pool->known_idle]) {
        pool->known_idle++;
    }
    return (cy_cursor){.world_ = world, .pool_ = pool->number, .end_ = pool->count};
}

bool cy_next(cy_cursor* cursor) {
    const cy_pool* pool = &cursor->world_->pools[cursor->pool_];
    uint32_t end = cursor->end_ < pool->count ? cursor->end_ : pool->count;
    uint32_t start = cursor->next_ > pool->known_idle ? cursor->next_ : pool->known_idle;
    for (uint32_t index = start; index < end; index++) {
        if (!pool->states[index]) {
            cursor->actor = cursor->world_->actors.items[pool->slots[index]].handle;
            cursor->data = cy_pool_item(pool, index);
            cursor->next_ = index + 1;
            cy_lend(cursor->world_, pool, pool->slots[index]);
            return true;
        }
    }
    cursor->end_ = 0;
    return false;
}

cy_actor cy_component_first(const cy_world* world, const cy_type* type) {
    cy_cursor cursor = cy_component_all(world, type);
    const cy_pool* pool = &world->pools[cursor.pool_];
    return pool->known_idle < cursor.end_ ? cy_actor_in_slot(world, pool->slots[pool->known_idle]) : 0;
}

bool cy_world_page(const cy_world* world, const cy_type* type, uint32_t index, cy_page* page) {
    const cy_pool* pool = cy_pool_of(world, type);
    if (index >= (pool->count + CY_PAGE_MASK) >> CY_PAGE_SHIFT) {
        return false;
    }
    uint32_t first = index << CY_PAGE_SHIFT;
    *page = (cy_page){
        .items = pool->pages[index],
        .states = pool->states + first,
        .slots = pool->slots + first,
        .count = cy_pool_page_run(first, pool->count),
    };
    return true;
}
