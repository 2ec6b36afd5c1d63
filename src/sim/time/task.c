// What timers, tweens and subscriptions share: an owner, a handle and an order.
//
// Each kind has a list by rising handle. Destroying an actor does not search them; its tasks are seen to be
// dead when they are next looked at, and dropped before the next step.
#include "sim/world/parts.h"

enum {
    KIND_BITS = 2
};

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
    cy_task handle = ++world->fixed.core.last_task << KIND_BITS | kind;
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

void cy_tasks_end_of_component(cy_world* world, cy_actor actor, const cy_pool* pool) {
    const cy_actor_record* record = cy_record_of(world, actor);
    if (!record || !(record->flags & CY_ACTOR_HAS_TASKS)) {
        return;
    }
    for (int kind = 0; kind < CY_TASK_KINDS; kind++) {
        for (size_t i = 0; i < world->tasks[kind].count; i++) {
            cy_task_record* task = &world->tasks[kind].items[i];
            if (task->state.actor == actor && task->pool == pool->number) {
                cy_task_end(world, task);
            }
        }
    }
}

static void drop_dead(const cy_world* world, cy_task_list* list) {
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (cy_task_is_alive(world, &list->items[i])) {
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
}

void cy_tasks_begin_step(cy_world* world) {
    for (int kind = 0; kind < CY_TASK_KINDS; kind++) {
        if (world->fixed.has_dead_tasks) {
            drop_dead(world, &world->tasks[kind]);
        }
        world->active_tasks[kind] = world->tasks[kind].count;
    }
    world->fixed.has_dead_tasks = false;
}

static cy_task_record* find(const cy_world* world, cy_task handle) {
    uint64_t kind = handle & ((1 << KIND_BITS) - 1);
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
    cy_task_record* record = find(world, task);
    if (record) {
        cy_task_end(world, record);
    }
}

bool cy_is_running(const cy_world* world, cy_task task) {
    const cy_task_record* record = find(world, task);
    return record && cy_task_is_alive(world, record);
}
