// A world as JSON.
#include "sim/reflect/value.h"
#include "sim/world/parts.h"

void cy_write_summary(cy_json_writer* json, const char* key, const cy_world* world) {
    cy_write_object(json, key);
    if (world->game.summary) {
        world->game.summary(world, json);
    }
    cy_write_end(json);
}

static void write_singletons(cy_json_writer* json, const cy_world* world) {
    cy_write_object(json, "singletons");
    for (uint32_t number = 1; number <= world->pool_count; number++) {
        const cy_pool* pool = &world->pools[number];
        if (pool->type->role == CY_ROLE_SINGLETON) {
            const cy_layout* layout = pool->type->layout;
            cy_write_value(json, layout->name, world, layout, cy_pool_item(pool, 0));
        }
    }
    cy_write_end(json);
}

static void write_disabled(cy_json_writer* json, const cy_world* world, uint32_t slot) {
    bool any = false;
    for (uint32_t number = 1; number <= world->pool_count; number++) {
        const cy_pool* pool = &world->pools[number];
        uint32_t index = cy_pool_index(pool, slot);
        if (index == CY_NO_INDEX || !(pool->states[index] & CY_ITEM_DISABLED)) {
            continue;
        }
        if (!any) {
            cy_write_array(json, "disabled");
        }
        any = true;
        cy_write_string(json, NULL, pool->type->layout->name);
    }
    if (any) {
        cy_write_end(json);
    }
}

static void write_actor(cy_json_writer* json, const cy_world* world, cy_actor actor) {
    cy_write_object(json, NULL);
    cy_write_int(json, "id", (int64_t)cy_actor_id(actor));
    cy_write_bool(json, "enabled", cy_is_enabled(world, actor));
    cy_write_object(json, "components");
    for (uint32_t number = 1; number <= world->pool_count; number++) {
        const cy_pool* pool = &world->pools[number];
        const void* value = cy_pool_find(pool, cy_slot_of(actor));
        if (value) {
            cy_write_value(json, pool->type->layout->name, world, pool->type->layout, value);
        }
    }
    cy_write_end(json);
    write_disabled(json, world, cy_slot_of(actor));
    for (int kind = 0; kind < CY_TRAIL_KINDS; kind++) {
        const cy_trail* trail = cy_trail_of(world, (cy_trail_kind)kind, cy_slot_of(actor));
        if (trail) {
            cy_write_value(json, cy_trail_names[kind], world, &cy_layout_of_cy_vec2, &trail->from);
        }
    }
    cy_write_end(json);
}

static void write_params(cy_json_writer* json, const cy_catalog* catalog) {
    size_t count;
    const cy_param_def* params = cy_catalog_params(catalog, &count);
    cy_write_object(json, "params");
    for (const cy_param_def* param = params; param < params + count; param++) {
        if (cy_param_counts(catalog, param)) {
            cy_write_string(json, param->name, param->is_path ? "(a file)" : param->value);
        }
    }
    cy_write_end(json);
}

static void write_input(cy_json_writer* json, const cy_world* world) {
    cy_write_array(json, "input");
    for (int player = 0; player < world->game.players; player++) {
        cy_write_object(json, NULL);
        for (int action = 0; action < world->action_count; action++) {
            cy_write_array(json, world->game.actions[action].name);
            cy_write_int(json, NULL, world->fixed.input.values[player][action].x);
            cy_write_int(json, NULL, world->fixed.input.values[player][action].y);
            cy_write_end(json);
        }
        cy_write_end(json);
    }
    cy_write_end(json);
}

// Components update in the order made, which need not be that of their actors.
static void write_order(cy_json_writer* json, const cy_world* world) {
    cy_write_object(json, "order");
    for (const cy_pool* pool = world->pools + 1; pool <= world->pools + world->pool_count; pool++) {
        if (pool->type->role != CY_ROLE_COMPONENT || cy_pool_living(pool) == 0) {
            continue;
        }
        cy_write_array(json, pool->type->layout->name);
        for (uint32_t index = 0; index < pool->count; index++) {
            if (pool->states[index] != CY_ITEM_REMOVED) {
                cy_write_int(json, NULL, (int64_t)cy_actor_id(cy_actor_in_slot(world, pool->slots[index])));
            }
        }
        cy_write_end(json);
    }
    cy_write_end(json);
}

static void write_tasks(cy_json_writer* json, const char* key, const cy_world* world, cy_task_kind kind) {
    cy_write_array(json, key);
    for (size_t i = 0; i < world->tasks[kind].count; i++) {
        const cy_task_record* task = &world->tasks[kind].items[i];
        if (cy_task_is_alive(world, task)) {
            cy_write_value(json, NULL, world, &cy_layout_of_cy_task_state, &task->state);
        }
    }
    cy_write_end(json);
}

static void write_commands(cy_json_writer* json, const cy_world* world) {
    cy_write_array(json, "commands");
    const cy_type* type;
    const void* value;
    for (size_t i = 0; cy_world_queued(world, i, &type, &value); i++) {
        cy_write_object(json, NULL);
        cy_write_value(json, type->layout->name, world, type->layout, value);
        cy_write_end(json);
    }
    cy_write_end(json);
}

static void write_workings(cy_json_writer* json, const cy_world* world) {
    write_order(json, world);
    write_tasks(json, "timers", world, CY_TASK_TIMER);
    write_tasks(json, "tweens", world, CY_TASK_TWEEN);
    write_tasks(json, "subscriptions", world, CY_TASK_SUBSCRIPTION);
    cy_write_items(json, "streams", world, &cy_layout_of_cy_stream, cy_streams_by_key(world),
                   world->streams.count);
    cy_write_items(json, "contacts", world, &cy_layout_of_cy_pair, world->pairs.items, world->pairs.count);
    cy_write_items(json, "bursts", world, &cy_layout_of_cy_burst, world->bursts.items, world->bursts.count);
    write_commands(json, world);
    write_input(json, world);
    cy_write_value(json, "core", world, &cy_layout_of_cy_core, &world->fixed.core);
    write_params(json, world->catalog);
}

void cy_write_world_members(const cy_world* world, cy_json_writer* json) {
    cy_actor* actors = cy_sorted_actors(world);
    json->out.failed |= !actors;
    write_singletons(json, world);
    cy_write_array(json, "actors");
    for (uint32_t i = 0; actors && i < world->fixed.actor_count; i++) {
        write_actor(json, world, actors[i]);
    }
    cy_write_end(json);
    write_workings(json, world);
    cy_free(world->meter.source, actors);
}

char* cy_world_dump(const cy_world* world) {
    cy_json_writer json = {.out = {.allocator = world->meter.source}, .broken_depth = 2};
    cy_write_object(&json, NULL);
    cy_write_int(&json, "step", world->fixed.core.steps);
    cy_write_hash(&json, "hash", cy_world_hash(world));
    cy_write_string(&json, "scene", cy_scene_name(world));
    cy_write_summary(&json, "game", world);
    cy_write_world_members(world, &json);
    cy_write_end(&json);
    cy_string_add(&json.out, "\n");
    if (json.out.failed) {
        cy_string_free(&json.out);
    }
    return json.out.text;
}
