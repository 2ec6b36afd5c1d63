// Which level each area plays.
#include <stdio.h>
#include <string.h>

#include "play.h"

static const char level_kind[] = "level";
static const char* const area_names[] = {"1-1", "1-2", "1-3"};

const char* area_name(AreaId area) {
    return area_names[area];
}

static bool find_area(const char* name, AreaId* found) {
    for (AreaId area = AREA_GRASSLAND; area <= AREA_CASTLE; area++) {
        if (strcmp(name, area_names[area]) == 0) {
            *found = area;
            return true;
        }
    }
    return false;
}

AreaId first_area(const cy_catalog* catalog) {
    const char* name = cy_param(catalog, "area");
    AreaId area;
    return name && find_area(name, &area) ? area : AREA_GRASSLAND;
}

static const Level* read_built_in_level(cy_catalog* catalog, AreaId area) {
    char path[32];
    snprintf(path, sizeof path, "levels/%s.txt", area_names[area]);
    return level_from_text_file(catalog, path);
}

void load_levels(cy_catalog* catalog, LevelReader* read_own_level) {
    const char* chosen = cy_param(catalog, "area");
    AreaId area;
    if (chosen && !find_area(chosen, &area)) {
        cy_error error;
        cy_fail(&error, CY_USAGE, "there is no area \"%s\"; the areas are 1-1, 1-2 and 1-3", chosen);
        cy_catalog_fail(catalog, &error);
        return;
    }
    define_tiles(catalog);
    const char* own_path = cy_param(catalog, "level");
    const Level* own = own_path ? read_own_level(catalog, own_path) : NULL;
    for (area = AREA_GRASSLAND; area <= AREA_CASTLE; area++) {
        const Level* level = own_path ? own : read_built_in_level(catalog, area);
        if (!level) {
            return;
        }
        cy_catalog_put(catalog, level_kind, area_names[area], level);
    }
}

static const Level* level_of(const cy_catalog* catalog, AreaId area) {
    return cy_catalog_find(catalog, level_kind, cy_id_of(area_names[area]));
}

const Level* current_level(const cy_world* world) {
    return level_of(cy_world_catalog(world), cy_singleton(world, Session)->area);
}

bool plays_own_level(const cy_world* world) {
    return cy_param(cy_world_catalog(world), "level") != NULL;
}

bool is_last_area(const cy_world* world) {
    return plays_own_level(world) || cy_singleton(world, Session)->area == AREA_CASTLE;
}
