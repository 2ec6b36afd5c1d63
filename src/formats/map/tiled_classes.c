// The custom classes of a Tiled project, whose members are the defaults of whatever has the class.
#include <string.h>

#include "formats/map/tiled.h"

struct cy_tiled_class {
    const char* name;
    const cy_property* defaults;
    cy_node node; // while the project is open
    bool is_begun, is_read;
};

static const cy_property* defaults_of(cy_map_builder* builder, struct cy_tiled_class* class) {
    if (class->is_begun && !class->is_read) {
        cy_node_fail(class->node, NULL, "the class \"%s\" contains itself", class->name);
    }
    if (class->is_begun) {
        return class->defaults;
    }
    class->is_begun = true;
    if (++builder->class_depth > CY_MAX_NESTING) {
        cy_node_fail_as(class->node, NULL, CY_LIMIT_EXCEEDED, "classes are nested more than 128 deep");
    }
    const cy_property** end = &class->defaults;
    CY_NODE_EACH(member, class->node, NULL, "members") {
        cy_tiled_read_value(member, cy_property_append(builder, &end, cy_node_text(member, "name")));
    }
    builder->class_depth--;
    class->is_read = true;
    return class->defaults;
}

const cy_property* cy_tiled_defaults(cy_map_builder* builder, const char* class_name) {
    struct cy_tiled_class* class = cy_table_find(&builder->classes, cy_id_of(class_name));
    return class && strcmp(class->name, class_name) == 0 ? defaults_of(builder, class) : NULL;
}

const cy_property* cy_tiled_with_defaults(cy_node place, const cy_property* list, const cy_property* until,
                                          const char* class_name) {
    cy_map_builder* builder = place.file->builder;
    const cy_property* joined = cy_tiled_defaults(builder, class_name);
    if (joined == until) {
        return list;
    }
    // Lists share their ends with others, so this one is copied.
    const cy_property** end = &joined;
    for (; list && list != until && cy_map_claim_cells(place, 1, 1); list = list->next) {
        cy_property* copy = cy_property_append(builder, &end, "");
        if (copy) {
            const cy_property* rest = copy->next;
            *copy = *list;
            copy->next = rest;
        }
    }
    return joined;
}

void cy_tiled_read_project(cy_map_builder* builder) {
    cy_map_file file;
    cy_node root;
    if (!builder->def->project || !cy_map_open(builder, NULL, builder->def->project, &file, &root)) {
        return;
    }
    if (file.is_xml || !(cy_node_has(root, "propertyTypes") || cy_node_has(root, "folders"))) {
        cy_node_fail(
            root, NULL, "%s",
            file.is_xml && strcmp(root.xml.name, "objecttypes") == 0
                ? "these are object types from before Tiled 1.9; import them into a project, and name that"
                : "this is not a Tiled project");
    }
    CY_NODE_EACH(type, root, NULL, "propertyTypes") {
        struct cy_tiled_class* class = strcmp(cy_node_text_or(type, "type", ""), "class") == 0
                                           ? cy_map_alloc(builder, 1, sizeof *class)
                                           : NULL;
        if (class) {
            *class = (struct cy_tiled_class){cy_map_text(builder, cy_node_text(type, "name")), .node = type};
            cy_map_had_memory(
                builder, cy_table_put(builder->allocator, &builder->classes, cy_id_of(class->name), class));
        }
    }
    CY_NODE_EACH(type, root, NULL, "propertyTypes") {
        cy_tiled_defaults(builder, cy_node_text(type, "name"));
    }
    cy_map_close(&file);
}
