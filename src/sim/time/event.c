// Subscribing to events, and delivering them.
#include <string.h>

#include "sim/world/parts.h"

cy_task cy_event_subscribe(cy_world* world, const cy_type* type, cy_owner owner) {
    const cy_pool* pool = cy_pool_for(world, type, CY_ROLE_EVENT);
    if (pool && owner.type && cy_pool_of(world, owner.type)->number && !owner.type->event) {
        cy_mistake(world, CY_INVALID_DEFINITION, "%s subscribes to %s; give it an `event` hook",
                   owner.type->layout->name, type->layout->name);
    }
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
        return cy_mistake(world, CY_LIMIT_EXCEEDED, "%s is caused by events more than %d deep",
                          type->layout->name, CY_MAX_NESTING);
    }
    return CY_OK;
}

static uint8_t pool_number_of(const cy_world* world, cy_id id) {
    uint32_t number = world->pool_count;
    while (number > 0 && world->pools[number].id != id) {
        number--;
    }
    return (uint8_t)number;
}

// Chains the subscriptions that were made since the last call, each to the others of its event.
static bool file_subscriptions(cy_world* world) {
    const cy_task_list* list = &world->tasks[CY_TASK_SUBSCRIPTION];
    cy_caches* caches = &world->caches;
    if (!cy_array_reserve(world->allocator, &caches->next_subscription, list->count)) {
        return false;
    }
    if (caches->next_subscription.count == 0) {
        memset(caches->subscribers, 0xff, (world->pool_count + 1) * sizeof *caches->subscribers);
    }
    uint32_t* next = caches->next_subscription.items;
    uint8_t number = 0;
    for (uint32_t i = (uint32_t)caches->next_subscription.count; i < list->count; i++) {
        cy_id event = list->items[i].state.subject;
        number = world->pools[number].id == event ? number : pool_number_of(world, event);
        cy_subscribers* chain = &caches->subscribers[number];
        *(chain->last == CY_NO_INDEX ? &chain->first : &next[chain->last]) = i;
        chain->last = i;
        next[i] = CY_NO_INDEX;
    }
    caches->next_subscription.count = list->count;
    return true;
}

// Hooks can subscribe and emit, which moves the lists, so this holds only places. A dead subscription is
// taken out of the chain when it is first met, unless it is the last, to which new ones are joined.
static void deliver_to_chain(cy_world* world, cy_subscribers* chain, const cy_event* event) {
    const cy_task_list* list = &world->tasks[CY_TASK_SUBSCRIPTION];
    size_t end = list->count;
    uint32_t previous = CY_NO_INDEX;
    for (uint32_t i = chain->first; i < end; i = world->caches.next_subscription.items[i]) {
        const cy_task_record* subscription = &list->items[i];
        if (cy_task_is_alive(world, subscription)) {
            deliver(world, subscription->state.actor, subscription->pool, event);
            previous = i;
        } else if (i != chain->last) {
            uint32_t* next = world->caches.next_subscription.items;
            *(previous == CY_NO_INDEX ? &chain->first : &next[previous]) = next[i];
        }
    }
}

cy_result cy_event_emit(cy_world* world, const cy_type* type, const void* value) {
    cy_result result = check_event(world, type);
    if (result) {
        return result;
    }
    if (!file_subscriptions(world)) {
        return cy_refuse_memory(world, "an event");
    }
    deliver_to_chain(world, &world->caches.subscribers[cy_pool_of(world, type)->number],
                     &(cy_event){type, value});
    return CY_OK;
}

cy_result cy_event_send(cy_world* world, cy_actor actor, const cy_type* type, const void* value) {
    cy_result result = check_event(world, type);
    if (!result && actor) {
        deliver(world, actor, 0, &(cy_event){type, value});
    }
    return result;
}
