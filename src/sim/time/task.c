// What timers, tweens and subscriptions share: an owner, a handle and an order.
//
// Each kind has a list by rising handle. Destroying an actor does not search them; its tasks are seen to be
// dead when they are next looked at, and dropped before the next step.
#include "sim/world/parts.h"

const char* const cy_task_names[] = {"timer", "tween", "subscription"};

static cy_result check_owner(const cy_world* world, cy_owner owner, const cy_pool* pool) {
    unsigned long long id = cy_actor_id(owner.actor);
    if (owner.actor && !cy_is_alive(world, owner.actor)) {
        return cy_refuse(world, CY_ACTOR_GONE, "actor %llu is gone, and cannot own a task", id);
    }
    if (owner.type && !cy_pool_for(world, owner.type, owner.actor ? CY_ROLE_COMPONENT : CY_ROLE_SINGLETON)) {
        return CY_TYPE_UNKNOWN;
    }
    if (owner.type && owner.actor && !cy_pool_find(pool, cy_slot_of(owner.actor))) {
        return cy_refuse(world, CY_COMPONENT_MISSING, "actor %llu has no %s", id, owner.type->layout->name);
    }
    return CY_OK;
}

cy_task_record* cy_task_add(cy_world* world, cy_task_kind kind, cy_owner owner) {
    const cy_pool* pool = cy_pool_of(world, owner.type);
    cy_task_list* list = &world->tasks[kind];
    if (check_owner(world, owner, pool)) {
        return NULL;
    }
    if (!cy_array_reserve(world->allocator, list, list->count + 1)) {
        cy_refuse_memory(world, "a timer, tween or subscription");
        return NULL;
    }
    if (owner.actor) {
        cy_record_of(world, owner.actor)->flags |= CY_ACTOR_HAS_TASKS;
    }
    cy_task handle = ++world->fixed.core.last_task << CY_TASK_KIND_BITS | kind;
    cy_task_record* task = &list->items[list->count++];
    *task = (cy_task_record){
        .state = {.task = handle, .actor = owner.actor, .type = pool->id},
        .pool = pool->number,
    };
    return task;
}

bool cy_task_is_alive(const cy_world* world, const cy_task_record* task) {
    return !task->cancelled && (!task->state.actor || cy_is_alive(world, task->state.actor));
}

bool cy_task_is_awake(const cy_world* world, const cy_task_record* task) {
    cy_actor actor = task->state.actor;
    if (task->cancelled || !actor) {
        return !task->cancelled;
    }
    return task->pool ? cy_enabled_item(world, &world->pools[task->pool], actor) != NULL
                      : cy_is_enabled(world, actor);
}

void cy_task_end(cy_world* world, cy_task_record* task) {
    task->cancelled = true;
    world->fixed.has_dead_tasks = true;
}

static uint64_t owner_key(cy_actor actor, uint8_t pool_number) {
    return (uint64_t)pool_number << CY_SLOT_BITS | cy_slot_of(actor);
}

// Files the tasks that were made since the last call, as far as there is memory.
static void file_by_owner(cy_world* world, cy_owned_tasks* owned, const cy_task_list* list) {
    if (owned->newest.room < list->count - owned->older.count) {
        owned->older.count = 0;
        if (!cy_lookup_start(&owned->newest, world->allocator, list->count)) {
            return;
        }
    }
    if (!cy_array_reserve(world->allocator, &owned->older, list->count)) {
        return;
    }
    for (size_t i = owned->older.count; i < list->count; i++) {
        uint64_t key = owner_key(list->items[i].state.actor, list->items[i].pool);
        owned->older.items[i] = (uint32_t)cy_lookup_get(&owned->newest, key);
        cy_lookup_put(&owned->newest, key, i + 1);
    }
    owned->older.count = list->count;
}

static void end_if_owned(cy_world* world, cy_task_record* task, cy_actor actor, const cy_pool* pool) {
    if (task->state.actor == actor && task->pool == pool->number) {
        cy_task_end(world, task);
    }
}

static void end_owned(cy_world* world, int kind, cy_actor actor, const cy_pool* pool) {
    cy_task_list* list = &world->tasks[kind];
    cy_owned_tasks* owned = &world->caches.owned[kind];
    file_by_owner(world, owned, list);
    for (size_t unfiled = owned->older.count; unfiled < list->count; unfiled++) {
        end_if_owned(world, &list->items[unfiled], actor, pool);
    }
    // The chain is cut as it is walked, so that a component which comes and goes meets each task once.
    uint32_t link = (uint32_t)cy_lookup_get(&owned->newest, owner_key(actor, pool->number));
    while (link) {
        uint32_t index = link - 1;
        end_if_owned(world, &list->items[index], actor, pool);
        link = owned->older.items[index];
        owned->older.items[index] = 0;
    }
}

void cy_tasks_end_of_component(cy_world* world, cy_actor actor, const cy_pool* pool) {
    const cy_actor_record* record = cy_record_of(world, actor);
    if (!record || !(record->flags & CY_ACTOR_HAS_TASKS)) {
        return;
    }
    for (int kind = 0; kind < CY_TASK_KINDS; kind++) {
        end_owned(world, kind, actor, pool);
    }
}

static void drop_dead(cy_world* world, cy_task_kind kind) {
    cy_task_list* list = &world->tasks[kind];
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (cy_task_is_alive(world, &list->items[i])) {
            list->items[kept++] = list->items[i];
        }
    }
    if (kept < list->count) {
        list->count = kept;
        cy_caches_forget_tasks(world, kind);
    }
}

void cy_tasks_begin_step(cy_world* world) {
    for (int kind = 0; kind < CY_TASK_KINDS; kind++) {
        if (world->fixed.has_dead_tasks) {
            drop_dead(world, (cy_task_kind)kind);
        }
        world->active_tasks[kind] = world->tasks[kind].count;
    }
    world->fixed.has_dead_tasks = false;
}

cy_task_record* cy_task_find(const cy_world* world, cy_task handle) {
    uint64_t kind = handle & ((1 << CY_TASK_KIND_BITS) - 1);
    if (kind >= CY_TASK_KINDS) {
        return NULL;
    }
    const cy_task_list* list = &world->tasks[kind];
    size_t low = 0;
    size_t high = list->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (list->items[middle].state.task < handle) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < list->count && list->items[low].state.task == handle ? &list->items[low] : NULL;
}

void cy_cancel(cy_world* world, cy_task task) {
    cy_task_record* record = cy_task_find(world, task);
    if (record) {
        cy_task_end(world, record);
    }
}

bool cy_is_running(const cy_world* world, cy_task task) {
    const cy_task_record* record = cy_task_find(world, task);
    return record && cy_task_is_alive(world, record);
}
