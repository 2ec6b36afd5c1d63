// LDtk's fields, as properties.
#include <string.h>

#include "formats/map/ldtk.h"

// Says that `type` is `word`, on its own or at the end of "Array<word>".
static bool is_type(const char* type, const char* word) {
    return strncmp(type, word, strlen(word)) == 0 && (!type[strlen(word)] || type[strlen(word)] == '>');
}

static void read_value(const cy_ldtk* ldtk, cy_node value, const char* type, const cy_tilemap_def* grid,
                       cy_property* property) {
    if (!property || !cy_json_present(value.json)) {
        return;
    }
    if (strncmp(type, "Array<", strlen("Array<")) == 0) {
        property->kind = CY_PROPERTY_LIST;
        const cy_property** end = &property->members;
        CY_JSON_EACH(item, cy_json_array(value.json)) {
            read_value(ldtk, cy_node_of(value, item), type + strlen("Array<"), grid,
                       cy_property_append(ldtk->builder, &end, ""));
        }
    } else if (is_type(type, "Float")) {
        property->kind = CY_PROPERTY_FLOAT;
        property->number = cy_json_number(value.json);
    } else if (is_type(type, "Color")) {
        property->kind = CY_PROPERTY_COLOR;
        property->color = cy_node_color_or(value, NULL, 0);
    } else if (is_type(type, "FilePath")) {
        property->kind = CY_PROPERTY_FILE;
        property->text = cy_map_path(ldtk->project, cy_json_string(value.json));
    } else if (is_type(type, "EntityRef")) {
        property->kind = CY_PROPERTY_OBJECT;
        property->text = cy_map_text(ldtk->builder, cy_node_text(value, "entityIid"));
    } else if (is_type(type, "Point")) {
        cy_vec2 cell = cy_vec_add(cy_node_vector_or(value, "cx", "cy", cy_vec(0, 0)), cy_vec(0.5f, 0.5f));
        property->kind = CY_PROPERTY_POINT;
        property->point = cy_vec_add(cy_vec_scale(cell, grid->cell_size.x), grid->position);
    } else {
        cy_property_from_json(ldtk->builder, value.json, property);
    }
}

const cy_property* cy_ldtk_fields(const cy_ldtk* ldtk, cy_node node, const cy_tilemap_def* grid) {
    const cy_property* list = NULL;
    const cy_property** end = &list;
    CY_NODE_EACH(field, node, NULL, "fieldInstances") {
        cy_property* property = cy_property_append(ldtk->builder, &end, cy_node_text(field, "__identifier"));
        read_value(ldtk, cy_node_child(field, "__value"), cy_node_text(field, "__type"), grid, property);
    }
    return list;
}
