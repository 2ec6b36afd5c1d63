// The order of a step.
#include "sim/world/parts.h"

// Closing gaps moves every later item, so it waits until this share of all items are gaps. All pools then
// do it together, which keeps an actor's components at equal places in them.
enum {
    ITEMS_FOR_EACH_GAP = 16
};

static void begin_pools(cy_world* world) {
    size_t items = 0;
    size_t gaps = 0;
    cy_pool* end = world->pools + world->pool_count;
    for (cy_pool* pool = world->pools + 1; pool <= end; pool++) {
        items += pool->count;
        gaps += pool->removed;
        pool->active = pool->count;
    }
    if (gaps * ITEMS_FOR_EACH_GAP <= items) {
        return;
    }
    for (cy_pool* pool = world->pools + 1; pool <= end; pool++) {
        cy_pool_compact(pool);
        pool->active = pool->count;
    }
}

static void run_phase(cy_world* world, cy_phase phase) {
    const cy_pool_list* list = &world->updaters[phase];
    for (uint32_t i = 0; i < list->count; i++) {
        const cy_pool* pool = &world->pools[list->numbers[i]];
        const cy_type* type = pool->type;
        world->pass++;
        if (type->role == CY_ROLE_SINGLETON) {
            type->update(world, 0, cy_pool_item(pool, 0));
            cy_loans_end(world);
            continue;
        }
        for (uint32_t index = 0, end = pool->active; index < end; index++) {
            if (!pool->states[index]) {
                type->update(world, world->actors.items[pool->slots[index]].handle,
                             cy_pool_item(pool, index));
                cy_loans_end(world);
            }
        }
    }
}

static cy_result first_of(cy_result first, cy_result second) {
    return first ? first : second;
}

cy_result cy_world_step(cy_world* world, const cy_input* input) {
    cy_result result = cy_require_idle(world, "stepped");
    result = result ? result : cy_input_check(world, input);
    if (result) {
        return result;
    }
    world->hook_depth++;
    world->fixed.core.steps++;
    cy_cues_drop_stepped(world);
    cy_commands_apply(world);
    cy_scene_settle(world);

    world->stepping = true;
    cy_clock_advance(world);
    cy_input_latch(world, input);
    cy_seats_take(world);
    cy_indexes_drop(world);
    cy_loans_end(world);
    begin_pools(world);
    cy_tasks_begin_step(world);
    if (!cy_transforms_remember(world)) {
        result = cy_refuse_memory(world, "the previous transforms");
    }

    run_phase(world, CY_PHASE_INPUT);
    run_phase(world, CY_PHASE_UPDATE);
    run_phase(world, CY_PHASE_INTEGRATE);
    cy_motions_run(world);
    run_phase(world, CY_PHASE_LATE);

    cy_family_follow(world);
    cy_platforms_carry(world);
    result = first_of(result, cy_contacts_run(world));
    cy_tweens_run(world);
    cy_timers_run(world);
    if (cy_running_scene(world)->update) {
        cy_running_scene(world)->update(world);
    }

    cy_family_follow(world);
    cy_platforms_carry(world);
    result = first_of(result, cy_solids_settle_again(world));
    cy_indexes_drop(world);
    cy_loans_end(world);
    cy_camera_run(world);
    world->stepping = false;
    cy_scene_settle(world);
    world->stepped_cues = world->cue_count;
    world->hook_depth--;
    return result;
}
