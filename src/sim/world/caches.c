// Dropping a world's caches. The code that reads each one builds it again when it is next needed.
#include "sim/world/parts.h"

void cy_caches_forget_tasks(cy_world* world, cy_task_kind kind) {
    cy_caches* caches = &world->caches;
    cy_lookup_forget(&caches->owned[kind].newest);
    caches->owned[kind].older.count = 0;
    if (kind == CY_TASK_SUBSCRIPTION) {
        caches->next_subscription.count = 0;
    }
}

void cy_caches_forget(cy_world* world) {
    for (int kind = 0; kind < CY_TASK_KINDS; kind++) {
        cy_caches_forget_tasks(world, (cy_task_kind)kind);
    }
    cy_lookup_forget(&world->caches.streams);
    cy_lookup_forget(&world->caches.moving_tweens);
    cy_lookup_forget(&world->caches.actors);
    world->caches.newest_filed_actor = 0;
    cy_note_tile_edit(world, 0, (cy_cell_range){0});
    cy_indexes_drop(world);
    for (uint32_t number = 1; number <= world->pool_count; number++) {
        world->pools[number].known_idle = 0;
    }
}

void cy_caches_free(cy_world* world) {
    cy_caches* caches = &world->caches;
    for (int kind = 0; kind < CY_TASK_KINDS; kind++) {
        cy_array_free(world->allocator, &caches->owned[kind].newest.entries);
        cy_array_free(world->allocator, &caches->owned[kind].older);
    }
    cy_array_free(world->allocator, &caches->next_subscription);
    cy_array_free(world->allocator, &caches->streams.entries);
    cy_array_free(world->allocator, &caches->moving_tweens.entries);
    cy_array_free(world->allocator, &caches->actors.entries);
    cy_indexes_free(world);
    if (caches->free_ways) {
        caches->free_ways(world);
    }
}
