// Starting, ending and changing scenes.
#include "sim/world/parts.h"

int cy_scene_index(const cy_world* world, cy_id id) {
    for (int i = 0; i < CY_MAX_SCENES && world->game.scenes[i]; i++) {
        if (cy_id_of(world->game.scenes[i]->name) == id) {
            return i;
        }
    }
    return -1;
}

static void clear_scene(cy_world* world) {
    cy_destroy_all(world);
    for (int kind = 0; kind < CY_TASK_KINDS; kind++) {
        world->tasks[kind].count = 0;
    }
    world->pairs.count = 0;
    for (int kind = 0; kind < CY_TRAIL_KINDS; kind++) {
        world->trails[kind].count = 0;
    }
    world->bursts.count = 0;
    world->before.count = 0;
    cy_caches_forget(world);
}

static void prepare_scene(cy_world* world, int index) {
    cy_core* core = &world->fixed.core;
    world->fixed.scene_index = (uint32_t)index;
    core->scene = cy_id_of(cy_running_scene(world)->name);
    core->scene_serial++;
    core->scale = CY_TICKS_PER_STEP;
    core->frozen = 0;
    cy_camera_reset(world);
}

static void start_scene(cy_world* world) {
    if (cy_running_scene(world)->start) {
        cy_running_scene(world)->start(world);
    }
    cy_family_follow(world);
    cy_camera_cut(world);
}

void cy_scene_start_first(cy_world* world) {
    world->hook_depth++;
    prepare_scene(world, 0);
    for (uint32_t number = 1; number <= world->pool_count; number++) {
        const cy_pool* pool = &world->pools[number];
        if (pool->type->role == CY_ROLE_SINGLETON && pool->type->start) {
            pool->type->start(world, 0, cy_pool_item(pool, 0));
        }
    }
    start_scene(world);
    cy_scene_settle(world);
    world->hook_depth--;
}

void cy_scene_settle(cy_world* world) {
    cy_core* core = &world->fixed.core;
    for (int changes = 0; core->next_scene; changes++) {
        int index = cy_scene_index(world, core->next_scene);
        core->next_scene = 0;
        if (changes == CY_MAX_NESTING) {
            cy_mistake(world, CY_LIMIT_EXCEEDED, "scenes keep changing as they start; staying in \"%s\"",
                       cy_scene_name(world));
            return;
        }
        if (cy_running_scene(world)->stop) {
            cy_running_scene(world)->stop(world);
        }
        clear_scene(world);
        prepare_scene(world, index);
        start_scene(world);
    }
}

void cy_scene_abandon(cy_world* world) {
    cy_id next = world->fixed.core.next_scene;
    world->fixed.core.next_scene = 0;
    clear_scene(world);
    prepare_scene(world, next ? cy_scene_index(world, next) : 0);
    start_scene(world);
}

cy_result cy_scene_change(cy_world* world, const char* name) {
    if (cy_scene_index(world, cy_id_of(name)) < 0) {
        return cy_mistake(world, CY_NOT_FOUND,
                          "the game has no scene \"%s\"; add it to `scenes` in the cy_game",
                          name ? name : "");
    }
    world->fixed.core.next_scene = cy_id_of(name);
    if (world->hook_depth == 0) {
        world->hook_depth++;
        cy_scene_settle(world);
        world->hook_depth--;
    }
    return CY_OK;
}

const char* cy_scene_name(const cy_world* world) {
    return cy_running_scene(world)->name;
}

uint32_t cy_scene_serial(const cy_world* world) {
    return world->fixed.core.scene_serial;
}

static void apply_scene_command(cy_world* world, const void* data) {
    const cy_scene_command* command = data;
    cy_id id = command->scene ? command->scene : world->fixed.core.scene;
    if (cy_scene_index(world, id) < 0) {
        cy_mistake(world, CY_NOT_FOUND, "a cy_scene_command's `scene` is the id of no scene of the game");
        return;
    }
    world->fixed.core.next_scene = id;
}

CY_COMMAND(cy_scene_command, .apply = apply_scene_command);
