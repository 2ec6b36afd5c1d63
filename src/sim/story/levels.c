// Keeping the levels around travellers spawned, and no others.
#include <string.h>

#include "base/text.h"
#include "sim/access.h"
#include "sim/tiles/map.h"

#define USUAL_REACH_CELLS 4

// As cy_next, also for disabled actors. `place` starts at 0.
static bool next_of(const cy_world* world, const cy_type* type, uint32_t* place, cy_actor* actor) {
    for (cy_page page;
         cy_world_page(world, type, *place >> CY_PAGE_SHIFT, &page) && *place % CY_PAGE_ITEMS < page.count;) {
        uint32_t index = (*place)++ % CY_PAGE_ITEMS;
        if (!(page.states[index] & CY_ITEM_REMOVED)) {
            *actor = cy_actor_in_slot(world, page.slots[index]);
            return true;
        }
    }
    return false;
}

static void evict_residents(cy_world* world, cy_actor self, void* data) {
    (void)self;
    cy_actor actor;
    for (uint32_t place = 0; next_of(world, &cy_resident_type, &place, &actor);) {
        if (cy_get(world, actor, cy_resident)->map == ((const cy_level*)data)->map) {
            cy_destroy(world, actor);
        }
    }
}

CY_COMPONENT(cy_traveller, .needs = {&cy_transform_type});
CY_COMPONENT(cy_resident);
CY_COMPONENT(cy_level, .stop = evict_residents);
CY_EVENT(cy_level_entered);

const cy_levels* cy_levels_find(const cy_catalog* catalog, const char* name) {
    return cy_catalog_find(catalog, CY_LEVELS_KIND, cy_id_of(name));
}

cy_rect cy_level_area(const cy_map* map) {
    cy_rect area = map->bounds;
    return (cy_rect){area.x + map->world_position.x, area.y + map->world_position.y, area.width, area.height};
}

static const cy_map_object* object_of_type(const cy_map* map, const char* type) {
    for (const cy_map_layer* layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        for (int i = 0; i < layer->object_count; i++) {
            if (cy_text_equal_folded(layer->objects[i].type, type)) {
                return &layer->objects[i];
            }
        }
    }
    return NULL;
}

const cy_map_object* cy_levels_object_find(const cy_levels* levels, const char* name, cy_vec2* place) {
    for (int i = 0; levels && name && i < 2 * levels->map_count; i++) {
        const cy_map* map = levels->maps[i % levels->map_count];
        const cy_map_object* object =
            i < levels->map_count ? cy_map_object_find(map, name) : object_of_type(map, name);
        if (object && place) {
            *place = cy_vec_add(object->position, map->world_position);
        }
        if (object) {
            return object;
        }
    }
    return NULL;
}

static bool holds(const cy_map* map, cy_vec2 place, int depth, float margin) {
    cy_rect area = cy_level_area(map);
    area = (cy_rect){area.x - margin, area.y - margin, area.width + 2 * margin, area.height + 2 * margin};
    return map->depth == depth && cy_rect_contains(area, place);
}

const cy_map* cy_level_at(const cy_levels* levels, cy_vec2 place, int depth) {
    for (int i = 0; levels && i < levels->map_count; i++) {
        if (holds(levels->maps[i], place, depth, 0)) {
            return levels->maps[i];
        }
    }
    return NULL;
}

static const cy_map* map_with_id(const cy_world* world, cy_id id) {
    return cy_catalog_find(cy_world_catalog(world), CY_MAP_KIND, id);
}

const cy_map* cy_level_of(const cy_world* world, cy_actor traveller) {
    const cy_traveller* found = cy_get(world, traveller, cy_traveller);
    return found ? map_with_id(world, found->map) : NULL;
}

static bool is_wanted(const cy_world* world, const cy_map* map, cy_vec2 origin, float reaches) {
    cy_actor actor;
    for (uint32_t place = 0; next_of(world, &cy_traveller_type, &place, &actor);) {
        const cy_traveller* traveller = cy_get(world, actor, cy_traveller);
        float reach = traveller->reach > 0 ? traveller->reach
                                           : USUAL_REACH_CELLS * cy_max(map->cell_size.x, map->cell_size.y);
        if (holds(map, cy_vec_sub(cy_position(world, actor), origin), traveller->depth, reach * reaches) ||
            map_with_id(world, traveller->map) == map) {
            return true;
        }
    }
    return false;
}

static cy_actor level_actor(const cy_world* world, const cy_map* map) {
    for (cy_cursor each = cy_all(world, cy_level); cy_next(&each);) {
        if (map_with_id(world, ((const cy_level*)each.data)->map) == map) {
            return each.actor;
        }
    }
    return 0;
}

static bool settle(cy_world* world, cy_actor actor, const cy_map* map, const cy_map_object* object) {
    char key[2 * CY_FACT_BYTES];
    cy_id id = cy_id_of(map->name);
    snprintf(key, sizeof key, "%08x %s", (unsigned)id, object ? object->id : "");
    return cy_add(world, actor, cy_resident, id, object ? cy_id_of(key) : 0) != NULL;
}

static cy_result spawn_level(cy_world* world, const cy_map_spawn_def* def, const cy_map* map) {
    cy_map_spawn_def own = *def;
    own.position = cy_vec_add(def->position, map->world_position);
    if (!cy_add(world, cy_spawn(world), cy_level, cy_id_of(map->name))) {
        return cy_world_error(world)->code;
    }
    return cy_spawn_map_with(world, &own, map, settle);
}

// It stays in its level for as long as that holds it, and where there is no other.
static void follow(cy_world* world, const cy_levels* levels, cy_vec2 origin, cy_actor actor,
                   cy_traveller* traveller) {
    cy_vec2 place = cy_vec_sub(cy_position(world, actor), origin);
    const cy_map* before = map_with_id(world, traveller->map);
    const cy_map* map = before && holds(before, place, traveller->depth, 0)
                            ? NULL
                            : cy_level_at(levels, place, traveller->depth);
    traveller->map = map ? cy_id_of(map->name) : traveller->map;
    cy_camera* camera = cy_singleton(world, cy_camera);
    if ((map || before) && camera->target == actor && !traveller->frees_camera) {
        camera->bounds = cy_level_area(map ? map : before);
        camera->bounds.x += origin.x;
        camera->bounds.y += origin.y;
    }
    if (map) {
        cy_send(world, actor, cy_level_entered, traveller->map);
    }
}

cy_result cy_spawn_levels(cy_world* world, const cy_map_spawn_def* def) {
    const cy_levels* levels = cy_levels_find(cy_world_catalog(world), def->map);
    if (!levels) {
        return cy_mistake(world, CY_NOT_FOUND, "no levels are named \"%s\"; load them with cy_load_levels",
                          def->map ? def->map : "");
    }
    cy_result result = CY_OK;
    for (int i = 0; i < levels->map_count && !result; i++) {
        const cy_map* map = levels->maps[i];
        if (is_wanted(world, map, def->position, 1) && !level_actor(world, map)) {
            result = spawn_level(world, def, map);
        }
    }
    for (cy_cursor each = cy_all(world, cy_traveller); cy_next(&each);) {
        follow(world, levels, def->position, each.actor, each.data);
    }
    for (cy_cursor each = cy_all(world, cy_level); cy_next(&each);) {
        const cy_map* map = map_with_id(world, ((const cy_level*)each.data)->map);
        if (!map || !is_wanted(world, map, def->position, 2)) {
            cy_destroy(world, each.actor);
        }
    }
    return result;
}

// Empty for an actor that is no level's object.
static cy_named_fact fact_of(const cy_world* world, cy_actor actor) {
    const cy_resident* resident = cy_get(world, actor, cy_resident);
    cy_named_fact fact = {0};
    if (resident && resident->object) {
        snprintf(fact.name, sizeof fact.name, "#%08x", (unsigned)resident->object);
    }
    return fact;
}

cy_result cy_remember(cy_world* world, cy_actor actor, int value) {
    cy_named_fact fact = fact_of(world, actor);
    return fact.name[0]
               ? cy_set_fact(world, fact.name, value)
               : cy_refuse(world, CY_COMPONENT_MISSING, "only an object of a level can be remembered");
}

int cy_recall(const cy_world* world, cy_actor actor) {
    return cy_fact(world, fact_of(world, actor).name);
}
