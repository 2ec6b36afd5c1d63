// Timers, and the hook that they share with tweens.
//
// A timer or tween usually ends part of the way through a step. Whatever its hook starts is given the rest of
// that step as a head start, so a chain of them takes the sum of their times.
#include "sim/world/parts.h"

// So that a chain of links which are each shorter than a step cannot fall behind without end.
enum {
    MAX_OVERDUE_STEPS = 2
};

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
    timer->state.head_start = world->overdue;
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

void cy_timer_deliver(cy_world* world, cy_actor actor, uint8_t pool_number, int tag, int64_t overdue) {
    int64_t most = MAX_OVERDUE_STEPS * world->fixed.core.step_ticks;
    world->overdue = overdue < most ? overdue : most;
    if (pool_number) {
        deliver_to_type(world, actor, &world->pools[pool_number], tag);
    } else if (actor) {
        for (uint32_t i = 0; i < world->timer_listeners.count; i++) {
            deliver_to_type(world, actor, &world->pools[world->timer_listeners.numbers[i]], tag);
        }
    } else if (cy_running_scene(world)->timer) {
        cy_running_scene(world)->timer(world, tag);
    }
    world->overdue = 0;
    cy_loans_end(world);
}

void cy_timers_run(cy_world* world) {
    for (size_t i = 0; i < world->active_tasks[CY_TASK_TIMER]; i++) {
        cy_task_record* timer = &world->tasks[CY_TASK_TIMER].items[i];
        cy_task_state* state = &timer->state;
        if (!cy_task_is_awake(world, timer)) {
            continue;
        }
        state->left -= world->fixed.core.step_ticks;
        if (state->left > state->head_start) {
            continue;
        }
        int64_t overdue = state->length ? state->head_start - state->left : 0; // 0 seconds means "next step"
        if (state->repeat) {
            overdue = state->length ? overdue % state->length : 0;
            state->left = state->length - overdue;
            state->head_start = 0;
        } else {
            cy_task_end(world, timer);
        }
        cy_timer_deliver(world, state->actor, timer->pool, state->tag, overdue);
    }
}
