// A world as JSON.
#include "sim/reflect/value.h"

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
    cy_write_end(json);
}

char* cy_world_dump(const cy_world* world) {
    cy_actor* actors = cy_sorted_actors(world);
    if (!actors) {
        return NULL;
    }
    cy_json_writer json = {.out = {.allocator = world->meter.source}, .broken_depth = 2};
    cy_write_object(&json, NULL);
    cy_write_int(&json, "step", world->fixed.core.steps);
    cy_write_hash(&json, "hash", cy_world_hash(world));
    cy_write_string(&json, "scene", cy_scene_name(world));
    cy_write_summary(&json, "game", world);
    write_singletons(&json, world);
    cy_write_array(&json, "actors");
    for (uint32_t i = 0; i < world->fixed.actor_count; i++) {
        write_actor(&json, world, actors[i]);
    }
    cy_write_end(&json);
    cy_write_end(&json);
    cy_string_add(&json.out, "\n");
    cy_free(world->meter.source, actors);
    if (json.out.failed) {
        cy_string_free(&json.out);
    }
    return json.out.text;
}
