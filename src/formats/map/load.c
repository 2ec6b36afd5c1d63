// Tells which editor a file is from, and runs its importer.
#include <string.h>

#include "formats/map/builder.h"
#include "sim/access.h"

static bool is_ldtk_project(cy_node root) {
    return !root.file->is_xml && cy_node_has(root, "defs");
}

static bool is_tiled_world(cy_node root) {
    return !root.file->is_xml && (cy_node_has(root, "maps") || cy_node_has(root, "patterns"));
}

bool cy_is_tiled_map(cy_node root) {
    return root.file->is_xml ? strcmp(root.xml.name, "map") == 0 : cy_node_has(root, "layers");
}

static const char* what_it_is(cy_node root) {
    if (is_tiled_world(root)) {
        return "a Tiled world; load it with cy_load_levels, or load one of its maps";
    }
    if (cy_is_tiled_map(root)) {
        return "a single Tiled map; load it with cy_load_map, or add it to a world";
    }
    if (cy_node_has(root, "layerInstances")) {
        return "one level of an LDtk project; load the project and name the level";
    }
    if (cy_node_has(root, "propertyTypes") || cy_node_has(root, "folders")) {
        return "a Tiled project; name it as the `project` of a map";
    }
    return cy_node_has(root, "tilewidth") && !cy_node_has(root, "orientation")
               ? "not a Tiled map or an LDtk project, but a tileset; load a map that uses it"
               : "not a Tiled map or an LDtk project";
}

static void read_root(cy_node root, bool all_levels) {
    const cy_map_def* def = root.file->builder->def;
    if (is_ldtk_project(root)) {
        cy_read_ldtk(root, all_levels);
    } else if (!(all_levels ? is_tiled_world(root) : cy_is_tiled_map(root))) {
        cy_node_fail(root, NULL, "this is %s", what_it_is(root));
    } else if (def->level) {
        cy_node_fail_as(root, NULL, CY_NOT_FOUND, "a Tiled map has no levels, so none is named \"%s\"",
                        def->level);
    } else {
        (all_levels ? cy_read_tiled_world : cy_read_tiled)(root);
    }
}

// Gives the map, or all the levels.
static const void* load(cy_map_builder* builder, bool all_levels) {
    const cy_map_def* def = builder->def;
    if (!def->path || !def->path[0]) {
        cy_fail(&builder->error, CY_INVALID_ARGUMENT, "%s needs a path",
                all_levels ? "cy_load_levels" : "cy_load_map");
        return NULL;
    }
    builder->name = cy_map_text(builder, def->name && def->name[0] ? def->name : def->path);
    if (!all_levels) {
        cy_map_begin(builder, builder->name);
    }
    cy_tiled_read_project(builder);
    cy_map_file file;
    cy_node root;
    if (cy_map_open(builder, NULL, def->path, &file, &root)) {
        read_root(root, all_levels);
        cy_map_close(&file);
    }
    return all_levels ? (const void*)cy_map_finish_levels(builder) : cy_map_finish(builder);
}

static const void* load_or_fail(cy_catalog* catalog, const cy_map_def* def, bool all_levels) {
    cy_map_builder builder = {.catalog = catalog, .allocator = cy_catalog_allocator(catalog), .def = def};
    const void* loaded = load(&builder, all_levels);
    cy_array_free(builder.allocator, &builder.tiles);
    cy_array_free(builder.allocator, &builder.layers);
    cy_array_free(builder.allocator, &builder.levels);
    for (size_t i = 0; i < builder.embedded.count; i++) {
        cy_free(builder.allocator, builder.embedded.items[i]);
    }
    cy_array_free(builder.allocator, &builder.embedded);
    cy_table_free(builder.allocator, &builder.classes);
    if (!loaded) {
        cy_catalog_fail(catalog, &builder.error);
    }
    return loaded;
}

const cy_map* cy_load_map(cy_catalog* catalog, const cy_map_def* def) {
    return load_or_fail(catalog, def, false);
}

const cy_levels* cy_load_levels(cy_catalog* catalog, const cy_map_def* def) {
    return load_or_fail(catalog, def, true);
}
