// What a tile stops, from the words that a designer gave it.
#include "base/text.h"
#include "formats/map/builder.h"

// "Up" rises to the right. A gentle slope takes two tiles, a low one and a high one.
static const cy_tile_rule built_in_rules[] = {
    {"solid", CY_TILE_SOLID},
    {"one_way", CY_TILE_ONE_WAY},
    {"slope_up", CY_TILE_SLOPE, 0, 1},
    {"slope_down", CY_TILE_SLOPE, 1, 0},
    {"slope_up_low", CY_TILE_SLOPE, 0, 0.5f},
    {"slope_up_high", CY_TILE_SLOPE, 0.5f, 1},
    {"slope_down_high", CY_TILE_SLOPE, 1, 0.5f},
    {"slope_down_low", CY_TILE_SLOPE, 0.5f, 0},
};

static const cy_tile_rule* find_rule(const cy_tile_rule* rules, size_t count, const char* type) {
    for (size_t i = 0; i < count && rules[i].type; i++) {
        if (cy_text_equal_folded(rules[i].type, type)) {
            return &rules[i];
        }
    }
    return NULL;
}

// Whether the tile has the property.
static bool read_number(cy_node place, const cy_tile_draft* draft, const char* name, double low, double high,
                        double* number) {
    const cy_property* property = cy_property_find(draft->about.properties, name);
    if (!property) {
        return false;
    }
    *number = cy_property_meaning(property);
    if (isnan(*number)) {
        return cy_node_fail(place, NULL, "this tile's property \"%s\" must be true, false or a number", name);
    }
    return (*number >= low && *number <= high) ||
           cy_node_fail(place, NULL, "this tile's property \"%s\" must be from %d to %d", name, (int)low,
                        (int)high);
}

static void apply_properties(cy_node place, cy_tile_draft* draft) {
    cy_tile* tile = &draft->tile;
    double value;
    if (read_number(place, draft, "solid", 0, 1, &value)) {
        tile->collision = value != 0 ? CY_TILE_SOLID : CY_TILE_OPEN;
    }
    if (read_number(place, draft, "one_way", 0, 1, &value) && value != 0) {
        tile->collision = CY_TILE_ONE_WAY;
    }
    double left = 0;
    double right = 0;
    bool has_left = read_number(place, draft, "slope_left", 0, 1, &left);
    if (read_number(place, draft, "slope_right", 0, 1, &right) || has_left) {
        tile->collision = CY_TILE_SLOPE;
        tile->left = (float)left;
        tile->right = cy_node_ok(place) ? (float)right : 0;
    }
    if (read_number(place, draft, "path_cost", -1, 100, &value)) {
        tile->path_cost = value < 0 ? INFINITY : (float)value;
        if (value > 0 && tile->path_cost < 0.1f) {
            cy_node_fail(place, NULL, "this tile's property \"path_cost\" must be at least 0.1");
        }
    }
    // "tag" is a common name for text of the game's own, which is left alone.
    const cy_property* tag = cy_property_find(draft->about.properties, "tag");
    if (tag && tag->kind == CY_PROPERTY_INT &&
        read_number(place, draft, "tag", INT32_MIN, INT32_MAX, &value)) {
        tile->tag = (int)value;
    }
}

void cy_map_apply_rules(cy_node place, cy_tile_draft* draft) {
    const cy_tile_rule* rule =
        find_rule(place.file->builder->def->rules, CY_MAX_TILE_RULES, draft->about.type);
    rule = rule ? rule : find_rule(built_in_rules, CY_COUNT(built_in_rules), draft->about.type);
    if (rule) {
        draft->tile.collision = rule->collision;
        draft->tile.left = rule->left;
        draft->tile.right = rule->right;
        draft->tile.tag = rule->tag ? rule->tag : draft->tile.tag;
    }
    apply_properties(place, draft);
}
