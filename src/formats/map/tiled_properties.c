// Tiled's custom properties.
#include <string.h>

#include "formats/map/tiled.h"

const char* cy_tiled_class(cy_node node, const char* fallback) {
    const char* text = cy_node_text_or(node, "class", "");
    text = text[0] ? text : cy_node_text_or(node, "type", "");
    return text[0] ? cy_map_text(node.file->builder, text) : fallback;
}

static double read_number(cy_node node) {
    return node.file->is_xml ? cy_xml_number_or(node.xml, "value", 0)
                             : cy_json_number_or(cy_json_get(node.json, "value"), 0);
}

// Text of several lines is inside the element.
static const char* read_text(cy_node node) {
    return cy_node_text_or(node, "value", node.file->is_xml ? cy_xml_text(node.xml) : "");
}

// JSON gives a class's members no types, which its defaults then tell.
static void read_untyped(cy_node value, const cy_property* model, cy_property* property) {
    cy_map_builder* builder = value.file->builder;
    cy_property_kind kind = model ? model->kind : CY_PROPERTY_NONE;
    if (value.json.kind == CY_JSON_OBJECT) {
        property->kind = CY_PROPERTY_LIST;
        const cy_property* defaults = property->members = model ? model->members : NULL;
        const cy_property** end = &property->members;
        CY_JSON_EACH(item, value.json) {
            cy_property* member = cy_property_append(builder, &end, item.key);
            if (member) {
                read_untyped(cy_node_of(value, item), cy_property_find(defaults, item.key), member);
            }
        }
        return;
    }
    if (value.json.kind == CY_JSON_ARRAY) {
        property->kind = CY_PROPERTY_LIST;
        const cy_property** end = &property->members;
        CY_JSON_EACH(item, value.json) {
            cy_tiled_read_value(cy_node_of(value, item), cy_property_append(builder, &end, ""));
        }
        return;
    }
    cy_property_from_json(builder, value.json, property);
    bool is_text = property->kind == CY_PROPERTY_TEXT, is_whole = property->kind == CY_PROPERTY_INT;
    if (is_text && kind == CY_PROPERTY_COLOR) {
        property->color = cy_node_color_or(value, NULL, 0);
    } else if (is_text && kind == CY_PROPERTY_FILE) {
        property->text = cy_map_path(value, property->text);
    } else if (is_whole && kind == CY_PROPERTY_OBJECT) {
        property->text = cy_map_number_text(builder, (int)cy_json_int(value.json, 0, INT32_MAX));
    } else if (!is_whole || kind != CY_PROPERTY_FLOAT) {
        return;
    }
    property->kind = kind;
}

static void read_members(cy_node node, bool is_array, cy_property* property) {
    cy_map_builder* builder = node.file->builder;
    // A project spells the key in its own way.
    const char* class_name = cy_node_text_or(node, "propertytype", cy_node_text_or(node, "propertyType", ""));
    cy_property model = {.members = cy_tiled_defaults(builder, class_name)};
    if (is_array) {
        const cy_property** end = &property->members;
        CY_NODE_EACH(item, node, "item", "value") {
            cy_tiled_read_value(item, cy_property_append(builder, &end, ""));
        }
    } else if (node.file->is_xml) {
        property->members = cy_tiled_properties(node, model.members);
    } else {
        property->members = model.members;
        read_untyped(cy_node_child(node, "value"), &model, property);
    }
}

void cy_tiled_read_value(cy_node node, cy_property* property) {
    static const cy_property_kind kinds[] = {CY_PROPERTY_TEXT,   CY_PROPERTY_INT,   CY_PROPERTY_FLOAT,
                                             CY_PROPERTY_BOOL,   CY_PROPERTY_COLOR, CY_PROPERTY_FILE,
                                             CY_PROPERTY_OBJECT, CY_PROPERTY_LIST,  CY_PROPERTY_LIST};
    cy_map_builder* builder = node.file->builder;
    int type = cy_node_choice(node, "type", "string, int, float, bool, color, file, object, class, list");
    if (!property) {
        return;
    }
    property->kind = kinds[type];
    switch (property->kind) {
    case CY_PROPERTY_INT:
        property->number = (double)cy_node_int_or(node, "value", INT32_MIN, UINT32_MAX, 0);
        break;
    case CY_PROPERTY_FLOAT:
        property->number = read_number(node);
        break;
    case CY_PROPERTY_BOOL:
        property->number = cy_node_flag_or(node, "value", false);
        break;
    case CY_PROPERTY_COLOR:
        property->color = cy_node_color_or(node, "value", 0);
        break;
    case CY_PROPERTY_FILE:
        property->text = cy_map_path(node, read_text(node));
        break;
    case CY_PROPERTY_OBJECT:
        property->number = (double)cy_node_int_or(node, "value", 0, INT32_MAX, 0);
        property->text = cy_map_number_text(builder, (int)property->number);
        break;
    case CY_PROPERTY_LIST:
        read_members(node, type == (int)CY_COUNT(kinds) - 1, property);
        break;
    default:
        property->text = cy_map_text(builder, read_text(node));
    }
}

const cy_property* cy_tiled_properties(cy_node node, const cy_property* inherited) {
    cy_map_builder* builder = node.file->builder;
    cy_node holder = cy_node_child(node, "properties");
    if (holder.json.kind == CY_JSON_OBJECT) {
        // Before Tiled 1.2, JSON held them as plain members.
        cy_property all = {.members = inherited};
        cy_property_from_json(builder, holder.json, &all);
        return all.members;
    }
    const cy_property* list = inherited;
    const cy_property** end = &list;
    CY_NODE_EACH(item, node.file->is_xml ? holder : node, "property", "properties") {
        cy_tiled_read_value(item, cy_property_append(builder, &end, cy_node_text(item, "name")));
    }
    return list;
}
