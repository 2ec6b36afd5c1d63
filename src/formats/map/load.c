// Tells which editor a file is from, and runs its importer.
#include <string.h>

#include "formats/map/builder.h"
#include "sim/access.h"

static void read_root(cy_node root) {
    const cy_map_def* def = root.file->builder->def;
    bool is_json = !root.file->is_xml;
    if (is_json && cy_node_has(root, "defs")) {
        cy_read_ldtk(root);
    } else if (is_json && cy_node_has(root, "layerInstances")) {
        cy_node_fail(root, NULL, "this is one level of an LDtk project; load the project and name the level");
    } else if (is_json ? !cy_node_has(root, "layers") : strcmp(root.xml.name, "map") != 0) {
        cy_node_fail(root, NULL, "this is not a Tiled map or an LDtk project%s",
                     cy_node_has(root, "tilewidth") && !cy_node_has(root, "orientation")
                         ? ", but a tileset; load a map that uses it"
                         : "");
    } else if (def->level) {
        cy_node_fail_as(root, NULL, CY_NOT_FOUND, "a Tiled map has no levels, so none is named \"%s\"",
                        def->level);
    } else {
        cy_read_tiled(root);
    }
}

static const cy_map* load(cy_map_builder* builder) {
    const cy_map_def* def = builder->def;
    if (!def->path || !def->path[0]) {
        cy_fail(&builder->error, CY_INVALID_ARGUMENT, "cy_load_map needs a path");
        return NULL;
    }
    builder->map = (cy_map){.name = cy_map_text(builder, def->name && def->name[0] ? def->name : def->path),
                            .level = ""};
    if (cy_map_find(builder->catalog, builder->map.name)) {
        cy_fail(&builder->error, CY_INVALID_DEFINITION, "two maps are named \"%s\"", builder->map.name);
    }
    cy_map_had_memory(builder,
                      cy_array_push(builder->allocator, &builder->tiles, (cy_tile_draft){.about.type = ""}));
    cy_map_file file;
    cy_node root;
    if (cy_map_open(builder, NULL, def->path, &file, &root)) {
        read_root(root);
        cy_map_close(&file);
    }
    return cy_map_finish(builder);
}

const cy_map* cy_load_map(cy_catalog* catalog, const cy_map_def* def) {
    cy_map_builder builder = {.catalog = catalog, .allocator = cy_catalog_allocator(catalog), .def = def};
    const cy_map* map = load(&builder);
    cy_array_free(builder.allocator, &builder.tiles);
    cy_array_free(builder.allocator, &builder.layers);
    if (!map) {
        cy_catalog_fail(catalog, &builder.error);
    }
    return map;
}
