// Several maps that lie in one world: their names, their neighbours, and Tiled's .world files.
#include <string.h>

#include "base/path.h"
#include "formats/map/builder.h"
#include "sim/tiles/map.h"

// Which of `own`'s edges or corners the other touches; 0 if they overlap, and below 0 if they are apart.
static int side_toward(cy_rect own, cy_rect other) {
    float gaps[] = {own.y - (other.y + other.height), other.x - (own.x + own.width),
                    other.y - (own.y + own.height), own.x - (other.x + other.width)};
    int sides = 0;
    for (int i = 0; i < 4; i++) {
        if (gaps[i] > 0) {
            return -1;
        }
        sides |= gaps[i] == 0 ? CY_NORTH << i : 0;
    }
    for (int i = 0; i < 4; i++) {
        sides = sides == (CY_NORTH << i | CY_NORTH << (i + 1) % 4) ? CY_NORTH_EAST << i : sides;
    }
    return sides;
}

static size_t list_neighbours(const cy_level_place* places, size_t count, size_t own, cy_neighbour* found) {
    size_t listed = 0;
    for (size_t i = 0; i < count; i++) {
        int side = side_toward(places[own].area, places[i].area), apart = places[i].depth - places[own].depth;
        bool is_near = apart ? side == 0 && (apart == 1 || apart == -1) : side >= 0;
        if (i != own && places[i].world == places[own].world && is_near && listed++ < count && found) {
            found[listed - 1] = (cy_neighbour){places[i].name, side, places[i].depth};
        }
    }
    return listed;
}

void cy_map_find_neighbours(cy_map_builder* builder, cy_map* map, const cy_level_place* places, size_t count,
                            size_t own) {
    cy_neighbour* found = cy_map_alloc(builder, list_neighbours(places, count, own, NULL), sizeof *found);
    map->neighbours = found;
    map->neighbour_count = found ? (int)list_neighbours(places, count, own, found) : 0;
}

bool cy_map_begin_level(cy_node place, const char* level) {
    cy_map_builder* builder = place.file->builder;
    if (builder->levels.count == CY_MAX_LEVELS) {
        return cy_node_fail_as(place, NULL, CY_LIMIT_EXCEEDED, "the world has more than 1,024 levels");
    }
    cy_string name = {.allocator = builder->allocator};
    cy_string_format(&name, "%s/%s", builder->name, level);
    if (cy_map_had_memory(builder, !name.failed)) {
        cy_map_begin(builder, name.text);
        builder->map.level = cy_map_text(builder, level);
    }
    cy_string_free(&name);
    return cy_node_ok(place);
}

void cy_map_finish_level(cy_map_builder* builder) {
    cy_map* map = cy_map_finish(builder);
    cy_map_had_memory(builder, map && cy_array_push(builder->allocator, &builder->levels, map));
}

static void read_listed_map(cy_node entry) {
    cy_map_builder* builder = entry.file->builder;
    const char* written = cy_node_text(entry, "fileName");
    char* level = cy_path_with_extension(builder->allocator, written, "");
    if (level) {
        cy_path_clean(level);
    }
    cy_map_file file;
    cy_node root;
    if (cy_map_had_memory(builder, level != NULL) && cy_map_begin_level(entry, level) &&
        cy_map_open(builder, &entry, cy_map_path(entry, written), &file, &root)) {
        builder->map.world_position = cy_node_vector_or(entry, "x", "y", cy_vec(0, 0));
        if (cy_is_tiled_map(root) || cy_node_fail(entry, "fileName", "%s is not a Tiled map", written)) {
            cy_read_tiled(root);
        }
        cy_map_close(&file);
        cy_map_finish_level(builder);
    }
    cy_free(builder->allocator, level);
}

void cy_read_tiled_world(cy_node root) {
    cy_map_builder* builder = root.file->builder;
    if (cy_node_count(root, NULL, "patterns")) {
        cy_node_fail_as(root, "patterns", CY_UNSUPPORTED,
                        "a page cannot search a folder for a pattern; add each map to the world in Tiled");
    }
    CY_NODE_EACH(entry, root, NULL, "maps") {
        read_listed_map(entry);
    }
    size_t count = builder->levels.count;
    if (!count) {
        cy_node_fail(root, "maps", "the world has no maps");
    }
    cy_level_place* places = cy_map_alloc(builder, count, sizeof *places);
    for (size_t i = 0; places && i < count; i++) {
        places[i] =
            (cy_level_place){builder->levels.items[i]->level, NULL, cy_level_area(builder->levels.items[i])};
    }
    for (size_t i = 0; places && i < count; i++) {
        cy_map_find_neighbours(builder, builder->levels.items[i], places, count, i);
    }
}

const cy_levels* cy_map_finish_levels(cy_map_builder* builder) {
    size_t count = builder->levels.count;
    const cy_map** maps = cy_map_alloc(builder, count, sizeof(cy_map*));
    cy_levels* levels = cy_map_alloc(builder, 1, sizeof *levels);
    if (!maps || !levels) {
        return NULL;
    }
    cy_vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (size_t i = 0; i < count; i++) {
        maps[i] = builder->levels.items[i];
        cy_rect area = cy_level_area(maps[i]);
        low = cy_vec(cy_min(low.x, area.x), cy_min(low.y, area.y));
        high = cy_vec(cy_max(high.x, area.x + area.width), cy_max(high.y, area.y + area.height));
    }
    *levels = (cy_levels){builder->name, maps, (int)count, {low.x, low.y, high.x - low.x, high.y - low.y}};
    return cy_catalog_put(builder->catalog, CY_LEVELS_KIND, builder->name, levels) ? NULL : levels;
}
