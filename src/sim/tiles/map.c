// Looking things up in a loaded map, and turning it into actors.
#include "sim/tiles/map.h"

#include <string.h>

#include "base/text.h"
#include "sim/access.h"
#include "sim/tiles/tile_layout.h"

const cy_property* cy_property_find(const cy_property* list, const char* name) {
    while (list && strcmp(list->name, name) != 0) {
        list = list->next;
    }
    return list;
}

double cy_property_number(const cy_property* list, const char* name, double fallback) {
    const cy_property* found = cy_property_find(list, name);
    cy_property_kind kind = found ? found->kind : CY_PROPERTY_NONE;
    bool fits = kind == CY_PROPERTY_BOOL || kind == CY_PROPERTY_INT || kind == CY_PROPERTY_FLOAT;
    return fits ? found->number : fallback;
}

const char* cy_property_text(const cy_property* list, const char* name, const char* fallback) {
    const cy_property* found = cy_property_find(list, name);
    cy_property_kind kind = found ? found->kind : CY_PROPERTY_NONE;
    bool fits = kind == CY_PROPERTY_TEXT || kind == CY_PROPERTY_FILE || kind == CY_PROPERTY_OBJECT;
    return fits ? found->text : fallback;
}

const cy_map* cy_map_find(const cy_catalog* catalog, const char* name) {
    return cy_catalog_find(catalog, CY_MAP_KIND, cy_id_of(name));
}

const cy_map_object* cy_map_object_find(const cy_map* map, const char* id_or_name) {
    for (int i = 0; map && i < map->layer_count; i++) {
        for (int j = 0; j < map->layers[i].object_count; j++) {
            const cy_map_object* object = &map->layers[i].objects[j];
            if (strcmp(object->id, id_or_name) == 0 || strcmp(object->name, id_or_name) == 0) {
                return object;
            }
        }
    }
    return NULL;
}

bool cy_map_object_has_tag(const cy_map_object* object, const char* tag) {
    for (int i = 0; object && i < object->tag_count; i++) {
        if (cy_text_equal_folded(object->tags[i], tag)) {
            return true;
        }
    }
    return false;
}

cy_actor cy_map_layer_actor(const cy_world* world, const char* map, const char* layer) {
    const cy_map* found = cy_map_find(cy_world_catalog(world), map);
    cy_id grid = 0;
    for (int i = 0; found && !grid && i < found->layer_count; i++) {
        grid = strcmp(found->layers[i].name, layer) == 0 ? cy_id_of(found->layers[i].tilemap.grid) : 0;
    }
    for (cy_cursor each = cy_all(world, cy_tilemap); grid && cy_next(&each);) {
        if (((const cy_tilemap*)each.data)->grid == grid) {
            return each.actor;
        }
    }
    return 0;
}

typedef struct spawning {
    const cy_map_spawn_def* def;
    const cy_map* map;
    cy_spawn_hook* hook;
} spawning;

static bool announce(cy_world* world, const spawning* job, cy_actor actor, const cy_map_object* object) {
    return actor && (!job->hook || job->hook(world, actor, job->map, object));
}

static const cy_spawner* spawner_for(const cy_map_spawn_def* def, const cy_map_object* object) {
    const char* type = object->type[0] ? object->type : object->name;
    for (int i = 0; i < CY_MAX_SPAWNERS && def->spawners[i].type; i++) {
        if (strcmp(def->spawners[i].type, "*") == 0 || cy_text_equal_folded(def->spawners[i].type, type)) {
            return &def->spawners[i];
        }
    }
    return NULL;
}

static const cy_tile* tile_of(const cy_world* world, const cy_tilemap_def* layer, cy_cell cell) {
    return &cy_tileset_find(cy_world_catalog(world), cy_id_of(layer->tileset))->tiles[cell & CY_CELL_TILE];
}

static bool add_picture(cy_world* world, cy_actor actor, const cy_tilemap_def* layer,
                        const cy_map_object* object) {
    const cy_tile* tile = tile_of(world, layer, object->tile);
    cy_tile_pose pose = cy_cell_pose(object->tile, layer->layout.orientation);
    cy_get(world, actor, cy_transform)->rotation += pose.rotation;
    cy_rect box = object->tile_box;
    cy_vec2 anchor = {0, 0};
    if (object->shape != CY_OBJECT_TILE) {
        anchor = cy_vec(-box.x / box.width - 0.5f, -box.y / box.height - 0.5f);
    }
    if (!cy_add(world, actor, cy_renderable, .frame = tile->frame, .size = {box.width, box.height},
                .anchor = anchor, .tint = layer->tint, .fade = object->fade, .blend = layer->blend,
                .z = layer->z, .fit = object->tile_repeats ? CY_FIT_REPEAT : CY_FIT_STRETCH,
                .flip_x = pose.flip_x, .flip_y = pose.flip_y, .hidden = layer->hidden || object->hidden)) {
        return false;
    }
    return !tile->animation_count ||
           cy_animate(world, actor, cy_catalog_name(cy_world_catalog(world), tile->frame.sheet),
                      cy_tile_clip(object->tile).text) == CY_OK;
}

// Only tilemaps have parallax, so distant scenery is a layer of one cell, turned and scaled into place.
static cy_actor spawn_distant(cy_world* world, cy_tilemap_def layer, cy_vec2 middle,
                              const cy_map_object* object) {
    const cy_tile* tile = tile_of(world, &layer, object->tile);
    cy_tile_pose pose = cy_cell_pose(object->tile, layer.layout.orientation);
    cy_cell cell = object->tile & CY_CELL_TILE;
    cell |= (pose.flip_x ? CY_CELL_FLIP_X : 0) | (pose.flip_y ? CY_CELL_FLIP_Y : 0);
    float rotation = object->rotation + pose.rotation;
    cy_rect box = object->tile_box;
    cy_vec2 own = tile->size.x > 0 ? tile->size : cy_vec(box.width, box.height);
    cy_vec2 scale = {box.width / own.x, box.height / own.y};
    cy_vec2 to_middle = {tile->offset.x * scale.x - box.x, tile->offset.y * scale.y - box.y};
    layer.tint = object->fade > 0 ? cy_color_alpha(layer.tint, 1 - object->fade) : layer.tint;
    layer.cells = &cell;
    layer.columns = layer.rows = 1;
    layer.cell_size = own;
    layer.layout = (cy_tile_layout){0};
    layer.hidden = layer.hidden || object->hidden;
    layer.position = cy_vec_sub(middle, cy_vec_rotate(to_middle, rotation));
    cy_actor actor = cy_spawn_tilemap(world, &layer);
    cy_transform* transform = cy_get(world, actor, cy_transform);
    if (transform) {
        transform->rotation = rotation;
        transform->scale = scale;
    }
    return actor;
}

static bool spawn_object(cy_world* world, const spawning* job, const cy_tilemap_def* layer,
                         cy_vec2 parallax_shift, const cy_map_object* object) {
    const cy_spawner* spawner = spawner_for(job->def, object);
    cy_vec2 position = cy_vec_add(job->def->position, object->position);
    bool is_tile = object->shape == CY_OBJECT_TILE;
    bool shows_entity = !is_tile && object->tile && job->def->shows_entities;
    if (!spawner && !is_tile && !shows_entity) {
        return true;
    }
    if (!spawner && (layer->parallax.x != 0 || layer->parallax.y != 0)) {
        return announce(world, job,
                        spawn_distant(world, *layer, cy_vec_add(position, parallax_shift), object), object);
    }
    cy_actor actor = cy_spawn(world);
    if (!actor || !cy_add(world, actor, cy_transform, .position = position, .rotation = object->rotation) ||
        (is_tile && !add_picture(world, actor, layer, object)) || !announce(world, job, actor, object)) {
        cy_destroy(world, actor);
        return false;
    }
    if (spawner && spawner->spawn) {
        spawner->spawn(world, actor, object);
    }
    // Otherwise a picture that the spawner added would lie under every layer but the first.
    cy_renderable* picture = cy_get(world, actor, cy_renderable);
    if (picture && !is_tile && picture->z == 0) {
        picture->z = layer->z;
    }
    return picture || !shows_entity || !cy_get(world, actor, cy_transform) ||
           add_picture(world, actor, layer, object);
}

static bool spawn_layer(cy_world* world, const spawning* job, const cy_map_layer* layer) {
    cy_tilemap_def tilemap = layer->tilemap;
    cy_vec2 origin = cy_vec_add(job->def->position, job->map->parallax_origin);
    cy_vec2 parallax_shift = {-origin.x * tilemap.parallax.x, -origin.y * tilemap.parallax.y};
    tilemap.position = cy_vec_add(cy_vec_add(tilemap.position, job->def->position), parallax_shift);
    tilemap.z += job->def->z;
    tilemap.cells = NULL;
    cy_actor actor = tilemap.grid ? cy_spawn_tilemap(world, &tilemap) : 0;
    bool spawned = !tilemap.grid || announce(world, job, actor, NULL);
    if (actor && layer->scale != 1) {
        cy_get(world, actor, cy_transform)->scale = cy_vec(layer->scale, layer->scale);
    }
    for (int i = 0; spawned && i < layer->object_count; i++) {
        spawned = spawn_object(world, job, &tilemap, parallax_shift, &layer->objects[i]);
    }
    return spawned;
}

cy_result cy_spawn_map_with(cy_world* world, const cy_map_spawn_def* def, const cy_map* map,
                            cy_spawn_hook* hook) {
    for (int i = 0; i < map->layer_count; i++) {
        if (!spawn_layer(world, &(spawning){def, map, hook}, &map->layers[i])) {
            return cy_world_error(world)->code;
        }
    }
    return CY_OK;
}

cy_result cy_spawn_map(cy_world* world, const cy_map_spawn_def* def) {
    const cy_map* map = cy_map_find(cy_world_catalog(world), def->map);
    if (!map) {
        return cy_refuse(world, CY_NOT_FOUND, "no map is named \"%s\"; load it with cy_load_map",
                         def->map ? def->map : "");
    }
    return cy_spawn_map_with(world, def, map, NULL);
}
