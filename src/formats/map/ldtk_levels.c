// The levels of an LDtk project, and where each lies in its world.
#include <string.h>

#include "formats/map/ldtk.h"

// In the order of the words for them.
enum {
    FREE,
    GRID_VANIA,
    IN_A_ROW,
    IN_A_COLUMN
};

typedef struct level_list {
    CY_ARRAY(cy_level_place) places;
    CY_ARRAY(cy_node) nodes;
    const char** names;
    const char* chosen_world; // the first that has levels, or the one that was asked for
} level_list;

static void list_world(cy_node world, level_list* list) {
    cy_map_builder* builder = world.file->builder;
    int layout = cy_node_choice(world, "worldLayout", "Free, GridVania, LinearHorizontal, LinearVertical");
    const char* name = cy_node_text_or(world, "identifier", "World");
    cy_vec2 next = {0, 0};
    CY_NODE_EACH(level, world, NULL, "levels") {
        cy_vec2 size = cy_node_vector_or(level, "pxWid", "pxHei", cy_vec(0, 0));
        cy_vec2 corner =
            layout >= IN_A_ROW ? next : cy_node_vector_or(level, "worldX", "worldY", cy_vec(0, 0));
        next = cy_vec_add(next, layout == IN_A_ROW ? cy_vec(size.x, 0) : cy_vec(0, size.y));
        cy_level_place place = {
            cy_map_text(builder, cy_node_text(level, "identifier")),
            name,
            {corner.x, corner.y, size.x, size.y},
            (int)cy_node_int_or(level, "worldDepth", -CY_FARTHEST_PIXEL, CY_FARTHEST_PIXEL, 0)};
        cy_map_had_memory(builder, cy_array_push(builder->allocator, &list->places, place) &&
                                       cy_array_push(builder->allocator, &list->nodes, level));
        if (!list->chosen_world && (!builder->def->level || strcmp(builder->def->level, name) == 0)) {
            list->chosen_world = name;
        }
    }
}

static void list_levels(cy_node root, level_list* list) {
    list_world(root, list);
    CY_NODE_EACH(world, root, NULL, "worlds") {
        list_world(world, list);
    }
    list->names = cy_map_alloc(root.file->builder, list->places.count, sizeof *list->names);
    for (size_t i = 0; list->names && i < list->places.count; i++) {
        list->names[i] = list->places.items[i].name;
    }
    if (!list->places.count) {
        cy_node_fail(root, NULL, "the project has no levels");
    }
}

static void refuse_name(cy_node root, const level_list* list, bool is_of_world) {
    cy_map_builder* builder = root.file->builder;
    cy_string names = {.allocator = builder->allocator};
    for (size_t i = 0; i < list->places.count; i++) {
        const cy_level_place* place = &list->places.items[i];
        if (!is_of_world || !i || place->world != place[-1].world) {
            cy_string_format(&names, "%s%s", i ? ", " : "", is_of_world ? place->world : place->name);
        }
    }
    cy_node_fail_as(root, NULL, CY_NOT_FOUND, "no %s is named \"%s\"; there are %s",
                    is_of_world ? "world" : "level", builder->def->level, names.text ? names.text : "others");
    cy_string_free(&names);
}

static void read_listed(cy_node root, const level_list* list, size_t index) {
    cy_map_builder* builder = root.file->builder;
    const cy_level_place* place = &list->places.items[index];
    builder->map.levels = list->names;
    builder->map.level_count = (int)list->places.count;
    builder->map.world_position = cy_vec(place->area.x, place->area.y);
    builder->map.depth = place->depth;
    cy_map_find_neighbours(builder, &builder->map, list->places.items, list->places.count, index);
    cy_ldtk_read_level(root, list->nodes.items[index]);
}

static void read_one(cy_node root, const level_list* list) {
    const char* wanted = root.file->builder->def->level;
    for (size_t i = 0; i < list->nodes.count && cy_node_ok(root); i++) {
        if (!wanted || strcmp(wanted, list->places.items[i].name) == 0 ||
            strcmp(wanted, cy_node_text_or(list->nodes.items[i], "iid", "")) == 0) {
            read_listed(root, list, i);
            return;
        }
    }
    refuse_name(root, list, false);
}

static void read_all(cy_node root, const level_list* list) {
    cy_map_builder* builder = root.file->builder;
    if (!list->chosen_world) {
        refuse_name(root, list, true);
    }
    for (size_t i = 0; i < list->nodes.count && cy_node_ok(root); i++) {
        if (list->places.items[i].world == list->chosen_world &&
            cy_map_begin_level(root, list->places.items[i].name)) {
            read_listed(root, list, i);
            cy_map_finish_level(builder);
        }
    }
}

void cy_read_ldtk(cy_node root, bool all_levels) {
    cy_map_builder* builder = root.file->builder;
    const char* version = cy_node_text_or(root, "jsonVersion", "");
    level_list list = {0};
    list_levels(root, &list);
    if (cy_node_ok(root)) {
        (all_levels ? read_all : read_one)(root, &list);
    }
    if (!cy_node_ok(root) && builder->error.code == CY_MAP_INVALID && strncmp(version, "0.", 2) == 0) {
        cy_fail(&builder->error, CY_UNSUPPORTED,
                "%s (LDtk %s saved this, which is too old; save it again in 1.0 or later)",
                builder->error.message, version);
    }
    cy_array_free(builder->allocator, &list.places);
    cy_array_free(builder->allocator, &list.nodes);
}
