// Making, copying, reloading and destroying worlds.
#include <string.h>

#include "sim/world/parts.h"

// Room that every world starts with, so that a small game never allocates in play.
enum {
    FIRST_ACTORS = CY_PAGE_ITEMS,
    FIRST_TASKS = 32,
    FIRST_STREAMS = 8,
};

static bool prepare_pool(cy_world* world, cy_pool* pool) {
    const cy_type* type = pool->type;
    if (type->role == CY_ROLE_COMPONENT) {
        return cy_pool_reserve(pool, world->allocator, 1, FIRST_ACTORS);
    }
    if (type->role != CY_ROLE_SINGLETON) {
        return true;
    }
    if (!cy_pool_reserve(pool, world->allocator, 1, 0)) {
        return false;
    }
    void* value = memset(cy_pool_append(pool, 0, 0, 0), 0, pool->item_size);
    if (type->initial) {
        memcpy(value, type->initial, pool->item_size);
    }
    return true;
}

static bool prepare_memory(cy_world* world) {
    const cy_allocator* allocator = world->allocator;
    bool prepared = cy_array_reserve(allocator, &world->actors, FIRST_ACTORS) &&
                    cy_array_reserve(allocator, &world->before, FIRST_ACTORS) &&
                    cy_array_reserve(allocator, &world->streams, FIRST_STREAMS) &&
                    cy_array_reserve(allocator, &world->bursts, CY_MAX_BURSTS) && cy_collision_create(world);
    for (int kind = 0; kind < CY_TASK_KINDS && prepared; kind++) {
        prepared = cy_array_reserve(allocator, &world->tasks[kind], FIRST_TASKS);
    }
    for (uint32_t number = 1; number <= world->pool_count && prepared; number++) {
        prepared = prepare_pool(world, &world->pools[number]);
    }
    return prepared;
}

cy_world* cy_world_create_empty(const cy_world_def* def, cy_error* error) {
    cy_world* world = cy_alloc(def->allocator, sizeof *world);
    if (!world) {
        cy_fail(error, CY_OUT_OF_MEMORY, "there is no memory for a world");
        return NULL;
    }
    cy_meter_init(&world->meter, def->allocator);
    world->allocator = &world->meter.allocator;
    world->log = def->log;
    world->unseen = def->unseen;
    cy_result result = cy_define_world(world, def->game, error);
    if (!result && !prepare_memory(world)) {
        result = cy_fail(error, CY_OUT_OF_MEMORY, "%s: there is no memory for a world", world->game.name);
    }
    if (result) {
        cy_world_destroy(world);
        return NULL;
    }
    world->camera = cy_singleton(world, cy_camera);
    world->fixed.first_free_slot = CY_NO_INDEX;
    world->fixed.first_free_buffer = CY_NO_INDEX;
    return world;
}

cy_world* cy_world_create(const cy_world_def* def, cy_error* error) {
    if (!def || !def->game) {
        cy_fail(error, CY_INVALID_ARGUMENT, "a world needs a game");
        return NULL;
    }
    cy_world* world = cy_world_create_empty(def, error);
    if (!world || cy_catalog_create(def, &world->catalog, error)) {
        cy_world_destroy(world);
        return NULL;
    }
    world->fixed.core.seed = def->seed;
    cy_seats_start(world);
    cy_clock_set_step(world, CY_TICKS_PER_STEP);
    cy_scene_start_first(world);
    if (world->error.code == CY_OUT_OF_MEMORY) {
        cy_fail(error, CY_OUT_OF_MEMORY, "%s", world->error.message);
        cy_world_destroy(world);
        return NULL;
    }
    return world;
}

cy_world* cy_world_clone(const cy_world* world, cy_error* error) {
    if (cy_require_idle(world, "copied")) {
        cy_fail(error, world->error.code, "%s", world->error.message);
        return NULL;
    }
    cy_world_def def = {
        .game = &world->game, .unseen = world->unseen, .allocator = world->meter.source, .log = world->log};
    cy_world* clone = cy_world_create_empty(&def, error);
    if (!clone) {
        return NULL;
    }
    clone->catalog = cy_catalog_retain(world->catalog);
    cy_snapshot* snapshot = cy_snapshot_create(world);
    cy_result result = snapshot ? cy_world_restore(clone, snapshot) : CY_OUT_OF_MEMORY;
    cy_snapshot_destroy(snapshot);
    if (result) {
        cy_fail(error, result, "%s: there is no memory to copy the world", world->game.name);
        cy_world_destroy(clone);
        return NULL;
    }
    return clone;
}

void cy_world_destroy(cy_world* world) {
    if (!world || cy_require_idle(world, "destroyed")) {
        return;
    }
    const cy_allocator* allocator = world->allocator;
    for (uint32_t number = 1; number <= world->pool_count; number++) {
        cy_pool_free(&world->pools[number], allocator);
    }
    for (size_t i = 0; i < world->buffers.count; i++) {
        cy_free(allocator, world->buffers.items[i].items);
    }
    for (int kind = 0; kind < CY_TASK_KINDS; kind++) {
        cy_array_free(allocator, &world->tasks[kind]);
    }
    cy_collision_destroy(world);
    cy_solids_free(world);
    cy_caches_free(world);
    cy_stand_ins_free(world);
    cy_free(allocator, world->pools);
    cy_array_free(allocator, &world->actors);
    cy_array_free(allocator, &world->kin);
    cy_array_free(allocator, &world->buffers);
    cy_array_free(allocator, &world->streams);
    cy_array_free(allocator, &world->pairs);
    for (int kind = 0; kind < CY_TRAIL_KINDS; kind++) {
        cy_array_free(allocator, &world->trails[kind]);
    }
    cy_array_free(allocator, &world->bursts);
    cy_array_free(allocator, &world->before);
    cy_array_free(allocator, &world->smoothing.nudges);
    cy_array_free(allocator, &world->commands);
    cy_array_free(allocator, &world->command_bytes);
    cy_catalog_release(world->catalog);
    cy_catalog_release(world->layouts);
    cy_free(world->meter.source, world);
}

cy_result cy_world_reload(cy_world* world, bool* changed, cy_error* error) {
    if (cy_require_idle(world, "reloaded")) {
        return cy_fail(error, world->error.code, "%s", world->error.message);
    }
    cy_catalog* fresh;
    cy_result result = cy_catalog_create_again(world->catalog, &world->game, &fresh, error);
    if (result) {
        return result;
    }
    *changed = cy_catalog_files_differ(world->catalog, fresh);
    cy_catalog_release(world->catalog);
    world->catalog = fresh;
    cy_note_tile_edit(world, 0, (cy_cell_range){0});
    if (*changed && world->game.reloaded) {
        world->hook_depth++;
        world->game.reloaded(world);
        cy_scene_settle(world);
        world->hook_depth--;
    }
    return CY_OK;
}

const cy_game* cy_world_game(const cy_world* world) {
    return &world->game;
}

const cy_catalog* cy_world_catalog(const cy_world* world) {
    return world->catalog;
}

const cy_allocator* cy_world_allocator(const cy_world* world) {
    return world->meter.source;
}

uint32_t cy_world_seed(const cy_world* world) {
    return world->fixed.core.seed;
}

cy_world_stats cy_world_measure(const cy_world* world) {
    return (cy_world_stats){
        .actors = world->fixed.actor_count,
        .live_bytes = sizeof *world + world->meter.live_bytes,
        .allocations = world->meter.allocations,
    };
}

const cy_type* cy_world_type(const cy_world* world, size_t index) {
    return index < world->pool_count ? world->pools[index + 1].type : NULL;
}

const cy_type* cy_world_type_named(const cy_world* world, const char* name) {
    for (uint32_t number = 1; number <= world->pool_count; number++) {
        if (strcmp(world->pools[number].type->layout->name, name) == 0) {
            return world->pools[number].type;
        }
    }
    return NULL;
}
