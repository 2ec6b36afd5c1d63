// A Tiled map's outline: its grid, its properties and its tree of layers.
#include "formats/map/tiled.h"

#include <string.h>

#include "sim/tiles/tile_layout.h"

// In the order of the words for them.
enum {
    TILE_LAYER,
    OBJECT_LAYER,
    IMAGE_LAYER,
    GROUP_LAYER,
    NOT_A_LAYER
};

// What a layer takes from the groups that it is in.
typedef struct inheritance {
    cy_vec2 offset;
    cy_vec2 scroll; // Tiled's parallax factor, for which 1 is the world
    float tint[4];
    bool hidden;
    cy_blend blend;
    const cy_property* properties;
} inheritance;

static int layer_kind(cy_node node) {
    static const char* const tags[] = {"layer", "objectgroup", "imagelayer", "group"};
    if (!node.file->is_xml) {
        return cy_node_choice(node, "type", "tilelayer, objectgroup, imagelayer, group");
    }
    int kind = 0;
    while (kind < NOT_A_LAYER && strcmp(node.xml.name, tags[kind]) != 0) {
        kind++;
    }
    return kind;
}

// Tiled itself passes over a tint that has no #.
static cy_color read_tint(cy_node node) {
    cy_color tint = cy_node_color_or(node, "tintcolor", CY_WHITE);
    return cy_node_text_or(node, "tintcolor", "")[0] == '#' ? tint : CY_WHITE;
}

static cy_blend read_blend(cy_node node, cy_blend inherited) {
    int mode = cy_node_choice(node, "mode",
                              "normal, add, multiply, screen, overlay, darken, lighten, color-dodge, "
                              "color-burn, hard-light, soft-light, difference, exclusion");
    return mode ? (cy_blend)(mode + (mode >= CY_BLEND_OPAQUE)) : inherited;
}

static inheritance inherit(cy_node node, inheritance from) {
    cy_vec2 scroll = cy_node_vector_or(node, "parallaxx", "parallaxy", cy_vec(1, 1));
    from.scroll = cy_vec(from.scroll.x * scroll.x, from.scroll.y * scroll.y);
    from.offset = cy_vec_add(from.offset, cy_node_vector_or(node, "offsetx", "offsety", cy_vec(0, 0)));
    if (fabsf(from.scroll.x) > CY_FARTHEST_PIXEL || fabsf(from.scroll.y) > CY_FARTHEST_PIXEL) {
        cy_node_fail(node, NULL, "the parallax factors of this layer and its groups multiply to too much");
    }
    cy_color tint = read_tint(node);
    for (int i = 0; i < 4; i++) {
        from.tint[i] *= (float)(tint >> (24 - 8 * i) & 0xff) / 255;
    }
    from.tint[3] *= cy_clamp(cy_node_number_or(node, "opacity", 1), 0, 1);
    from.hidden = !cy_node_flag_or(node, "visible", true) || from.hidden;
    from.blend = read_blend(node, from.blend);
    from.properties = cy_tiled_with_defaults(node, cy_tiled_properties(node, from.properties), NULL,
                                             cy_node_text_or(node, "class", ""));
    return from;
}

static cy_color pack_tint(const float tint[4]) {
    cy_color color = 0;
    for (int i = 0; i < 4; i++) {
        color = color << 8 | (cy_color)floorf(tint[i] * 255 + 0.5f);
    }
    return color ? color : cy_color_alpha(CY_WHITE, 0);
}

static void read_image_layer(cy_node node, cy_map_layer layer) {
    cy_tile_sheet image;
    layer.kind = CY_LAYER_IMAGE;
    if (!cy_tiled_image(node, &image)) {
        cy_map_add_layer(node, layer);
        return;
    }
    // Before Tiled 0.15, the offset was in x and y.
    layer.offset = layer.tilemap.position =
        cy_vec_add(layer.offset, cy_node_vector_or(node, "x", "y", cy_vec(0, 0)));
    layer.tilemap.cell_size = cy_vec((float)image.width, (float)image.height);
    layer.tilemap.layout = (cy_tile_layout){.repeat_x = cy_node_flag_or(node, "repeatx", false)};
    layer.tilemap.layout.repeat_y = cy_node_flag_or(node, "repeaty", false);
    cy_map_add_image_layer(node, layer, cy_page_of(&image),
                           (cy_sheet_frame){.width = image.width, .height = image.height}, image.color_key);
}

static void read_layer(cy_tiled* tiled, cy_node node, int kind, const inheritance* style) {
    cy_map_builder* builder = tiled->builder;
    cy_map_layer layer = {.offset = style->offset,
                          .properties = style->properties,
                          .tilemap = {.cell_size = tiled->grid.cell_size,
                                      .position = style->offset,
                                      .layout = tiled->grid.layout,
                                      .hidden = style->hidden,
                                      .z = (int)builder->layers.count,
                                      .tint = pack_tint(style->tint),
                                      .blend = style->blend,
                                      .parallax = {1 - style->scroll.x, 1 - style->scroll.y}}};
    layer.name = cy_map_text(builder, cy_node_text_or(node, "name", ""));
    layer.type = cy_map_text(builder, cy_node_text_or(node, "class", ""));
    if (kind == IMAGE_LAYER) {
        read_image_layer(node, layer);
        return;
    }
    if (kind == OBJECT_LAYER) {
        layer.kind = CY_LAYER_OBJECTS;
        cy_tiled_read_objects(tiled, node, &layer);
    } else {
        cy_tiled_read_cells(tiled, node, &layer.tilemap);
    }
    cy_map_add_layer(node, layer);
}

static void read_layers(cy_tiled* tiled, cy_node parent, const inheritance* from) {
    CY_NODE_EACH(node, parent, NULL, "layers") {
        int kind = layer_kind(node);
        if (kind == NOT_A_LAYER) {
            continue;
        }
        inheritance style = inherit(node, *from);
        if (kind == GROUP_LAYER) {
            read_layers(tiled, node, &style);
        } else {
            read_layer(tiled, node, kind, &style);
        }
    }
}

// Tiled lays out staggered cells on whole pixels: it rounds their size and a hexagon's side down to even
// numbers. After an odd side, the map ends a pixel short of its last cells.
static void read_stagger(cy_tiled* tiled, cy_node root) {
    cy_tilemap* grid = &tiled->grid;
    grid->layout.stagger_x = cy_node_choice(root, "staggeraxis", "y, x");
    grid->layout.stagger_even = cy_node_choice(root, "staggerindex", "odd, even");
    grid->cell_size.x = cy_max(floorf(grid->cell_size.x / 2), 1) * 2;
    grid->cell_size.y = cy_max(floorf(grid->cell_size.y / 2), 1) * 2;
    if (grid->layout.orientation == CY_HEXAGONAL) {
        int side = (int)cy_node_int_or(root, "hexsidelength", 0, CY_MAX_IMAGE_SIDE, 0);
        grid->layout.hex_side = (float)(side - side % 2);
        tiled->cut_off = grid->layout.stagger_x ? cy_vec((float)(side % 2), 0) : cy_vec(0, (float)(side % 2));
    }
}

static void read_grid(cy_tiled* tiled, cy_node root) {
    cy_tilemap* grid = &tiled->grid;
    tiled->is_infinite = cy_node_flag_or(root, "infinite", false);
    grid->columns = (int)cy_node_int(root, "width", !tiled->is_infinite, INT32_MAX);
    grid->rows = (int)cy_node_int(root, "height", !tiled->is_infinite, INT32_MAX);
    if (grid->columns > CY_MAX_MAP_CELLS || grid->rows > CY_MAX_MAP_CELLS ||
        (!tiled->is_infinite && (int64_t)grid->columns * grid->rows > CY_MAX_MAP_CELLS)) {
        cy_node_fail_as(root, "width", CY_LIMIT_EXCEEDED, "a map of %d by %d has more than 16,777,216 cells",
                        grid->columns, grid->rows);
    }
    tiled->tile_size.x = (float)cy_node_int(root, "tilewidth", 1, CY_MAX_IMAGE_SIDE);
    tiled->tile_size.y = (float)cy_node_int(root, "tileheight", 1, CY_MAX_IMAGE_SIDE);
    grid->cell_size = tiled->tile_size;
    grid->layout.orientation = (cy_orientation)cy_node_choice(
        root, "orientation", "orthogonal, isometric, staggered, hexagonal, oblique");
    if (grid->layout.orientation == CY_OBLIQUE) {
        grid->layout.skew = cy_node_vector_or(root, "skewx", "skewy", cy_vec(0, 0));
    }
    if (grid->layout.orientation == CY_ORTHOGONAL || grid->layout.orientation == CY_OBLIQUE) {
        int order = cy_node_choice(root, "renderorder", "right-down, right-up, left-down, left-up");
        grid->layout.upward = order & 1;
        grid->layout.leftward = order & 2;
    } else if (grid->layout.orientation != CY_ISOMETRIC) {
        read_stagger(tiled, root);
    }
}

static void read_tilesets(cy_tiled* tiled, cy_node root) {
    size_t count = cy_node_count(root, "tileset", "tilesets");
    if (count > CY_MAX_MAP_LAYERS) {
        cy_node_fail_as(root, NULL, CY_LIMIT_EXCEEDED, "the map has more than 4,096 tilesets");
    }
    cy_gid_range* ranges = cy_map_alloc(tiled->builder, count, sizeof *ranges);
    if (!ranges) {
        return;
    }
    tiled->gids.ranges = ranges;
    CY_NODE_EACH(node, root, "tileset", "tilesets") {
        cy_gid_range range = cy_tiled_tileset_entry(tiled, node);
        size_t at = tiled->gids.count++;
        for (; at > 0 && ranges[at - 1].first_gid > range.first_gid; at--) {
            ranges[at] = ranges[at - 1];
        }
        ranges[at] = range;
    }
}

static cy_rect measure_bounds(const cy_tiled* tiled) {
    cy_tilemap area = tiled->grid;
    cy_vec2 corner = {0, 0};
    if (tiled->is_infinite) {
        cy_cell_range used = tiled->used.right > tiled->used.left ? tiled->used : (cy_cell_range){0, 0, 1, 1};
        area.columns = used.right - used.left;
        area.rows = used.bottom - used.top;
        corner = cy_vec_sub(cy_cell_corner(&tiled->grid, used.left, used.top), cy_cell_corner(&area, 0, 0));
    }
    cy_vec2 size = cy_vec_sub(cy_layer_extent(&area), tiled->cut_off);
    cy_vec2 lean = {area.layout.skew.x * (float)area.rows, area.layout.skew.y * (float)area.columns};
    return (cy_rect){corner.x + cy_min(lean.x, 0), corner.y + cy_min(lean.y, 0), size.x, size.y};
}

void cy_read_tiled(cy_node root) {
    cy_map_builder* builder = root.file->builder;
    cy_tiled tiled = {.builder = builder};
    read_grid(&tiled, root);
    cy_map* map = &builder->map;
    map->cell_size = tiled.grid.cell_size;
    map->columns = tiled.grid.columns;
    map->rows = tiled.grid.rows;
    map->infinite = tiled.is_infinite;
    map->layout = tiled.grid.layout;
    map->background = cy_node_color_or(root, "backgroundcolor", 0);
    map->parallax_origin = cy_node_vector_or(root, "parallaxoriginx", "parallaxoriginy", cy_vec(0, 0));
    map->properties =
        cy_tiled_properties(root, cy_tiled_defaults(builder, cy_node_text_or(root, "class", "")));
    read_tilesets(&tiled, root);
    read_layers(&tiled, root, &(inheritance){.scroll = {1, 1}, .tint = {1, 1, 1, 1}});
    if (cy_node_ok(root)) {
        map->bounds = measure_bounds(&tiled);
    }
    cy_array_free(builder->allocator, &tiled.tilesets);
    cy_array_free(builder->allocator, &tiled.templates);
}
