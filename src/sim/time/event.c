#include "sim/world/parts.h"

cy_task cy_event_subscribe(cy_world* world, const cy_type* type, cy_owner owner) {
    const cy_pool* pool = cy_pool_for(world, type, CY_ROLE_EVENT);
    cy_task_record* subscription = pool ? cy_task_add(world, CY_TASK_SUBSCRIPTION, owner) : NULL;
    if (!subscription) {
        return 0;
    }
    subscription->state.subject = pool->id;
    return subscription->state.task;
}

static void deliver_to_type(cy_world* world, cy_actor actor, const cy_pool* pool, const cy_event* event) {
    void* data = actor ? cy_enabled_item(world, pool, actor) : cy_pool_item(pool, 0);
    if (data && pool->type->event) {
        pool->type->event(world, actor, data, event);
    }
}

static void deliver(cy_world* world, cy_actor actor, uint8_t pool_number, const cy_event* event) {
    world->hook_depth++;
    world->event_depth++;
    if (pool_number) {
        deliver_to_type(world, actor, &world->pools[pool_number], event);
    } else if (actor) {
        for (uint32_t i = 0; i < world->event_listeners.count; i++) {
            deliver_to_type(world, actor, &world->pools[world->event_listeners.numbers[i]], event);
        }
    } else if (cy_running_scene(world)->event) {
        cy_running_scene(world)->event(world, event);
    }
    world->event_depth--;
    world->hook_depth--;
}

static cy_result check_event(const cy_world* world, const cy_type* type) {
    if (!cy_pool_for(world, type, CY_ROLE_EVENT)) {
        return CY_TYPE_UNKNOWN;
    }
    if (world->event_depth >= CY_MAX_NESTING) {
        return cy_refuse(world, CY_LIMIT_EXCEEDED, "%s is caused by events more than %d deep",
                         type->layout->name, CY_MAX_NESTING);
    }
    return CY_OK;
}

cy_result cy_event_emit(cy_world* world, const cy_type* type, const void* value) {
    cy_result result = check_event(world, type);
    if (result) {
        return result;
    }
    const cy_event event = {type, value};
    const cy_task_list* list = &world->tasks[CY_TASK_SUBSCRIPTION];
    cy_id id = cy_pool_of(world, type)->id;
    for (size_t i = 0, end = list->count; i < end; i++) {
        const cy_task_record* subscription = &list->items[i];
        if (subscription->state.subject == id && !subscription->cancelled) {
            deliver(world, subscription->state.actor, subscription->pool, &event);
        }
    }
    return CY_OK;
}

cy_result cy_event_send(cy_world* world, cy_actor actor, const cy_type* type, const void* value) {
    cy_result result = check_event(world, type);
    if (!result && actor) {
        deliver(world, actor, 0, &(cy_event){type, value});
    }
    return result;
}
