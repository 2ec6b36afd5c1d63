#include "sim/world/parts.h"

cy_task cy_timer_start(cy_world* world, const cy_timer_def* def) {
    if (!cy_is_duration(def->seconds)) {
        cy_refuse(world, CY_INVALID_ARGUMENT, "a timer must run for 0 to 1e9 seconds");
        return 0;
    }
    cy_task_record* timer = cy_task_add(world, CY_TASK_TIMER, def->owner);
    if (!timer) {
        return 0;
    }
    timer->state.length = cy_ticks_in(world, def->seconds);
    timer->state.left = timer->state.length;
    timer->state.repeat = def->repeat;
    timer->state.tag = def->tag;
    return timer->state.task;
}

static void deliver_to_type(cy_world* world, cy_actor actor, const cy_pool* pool, int tag) {
    void* data = actor ? cy_enabled_item(world, pool, actor) : cy_pool_item(pool, 0);
    if (data && pool->type->timer) {
        pool->type->timer(world, actor, data, tag);
    }
}

void cy_timer_deliver(cy_world* world, cy_actor actor, uint8_t pool_number, int tag) {
    if (pool_number) {
        deliver_to_type(world, actor, &world->pools[pool_number], tag);
    } else if (actor) {
        for (uint32_t i = 0; i < world->timer_listeners.count; i++) {
            deliver_to_type(world, actor, &world->pools[world->timer_listeners.numbers[i]], tag);
        }
    } else if (cy_running_scene(world)->timer) {
        cy_running_scene(world)->timer(world, tag);
    }
}

void cy_timers_run(cy_world* world) {
    for (size_t i = 0; i < world->active_tasks[CY_TASK_TIMER]; i++) {
        cy_task_record* timer = &world->tasks[CY_TASK_TIMER].items[i];
        cy_task_state* state = &timer->state;
        if (!cy_task_is_awake(world, timer)) {
            continue;
        }
        state->left -= world->fixed.core.step_ticks;
        if (state->left > 0) {
            continue;
        }
        if (state->repeat) {
            state->left = state->length ? state->length - -state->left % state->length : 0;
        } else {
            cy_task_end(world, timer);
        }
        cy_timer_deliver(world, state->actor, timer->pool, state->tag);
    }
}
