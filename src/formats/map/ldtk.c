// One level of an LDtk project.
#include "formats/map/ldtk.h"

// In the order of the words for them.
enum {
    INT_GRID,
    ENTITIES,
    TILES,
    AUTO_LAYER
};

enum {
    LARGEST_VALUE = 65535 // of an IntGrid
};

cy_node cy_ldtk_definition(const cy_ldtk* ldtk, const char* list, cy_node asker, const char* uid_name) {
    int64_t uid = cy_node_int(asker, uid_name, 0, INT32_MAX);
    cy_node node = cy_node_first(cy_node_child(ldtk->project, "defs"), NULL, list);
    while (cy_node_exists(node) && cy_node_int(node, "uid", 0, INT32_MAX) != uid) {
        node = cy_node_next(node, NULL);
    }
    if (!cy_node_exists(node)) {
        cy_node_fail(asker, uid_name, "none of the project's %s has the uid %ld", list, (long)uid);
    }
    return node;
}

static float read_coordinate(cy_node holder, cy_json value) {
    double number = cy_json_number(value);
    if (fabs(number) > CY_FARTHEST_PIXEL) {
        cy_json_fail(value, "this number must be within %d of zero", CY_FARTHEST_PIXEL);
    }
    return cy_node_ok(holder) ? (float)number : 0;
}

cy_vec2 cy_ldtk_pair(cy_node node, const char* name) {
    cy_json first = cy_json_first(cy_json_array(cy_json_get(node.json, name)));
    float x = read_coordinate(node, first);
    return cy_vec(x, read_coordinate(node, cy_json_next(first)));
}

// Adds a tile for each value of an IntGrid, so that value N is tile N after the one that it returns.
static int add_value_tiles(cy_node definition, int* largest) {
    cy_map_builder* builder = definition.file->builder;
    CY_NODE_EACH(value, definition, NULL, "intGridValues") {
        int number = (int)cy_node_int(value, "value", 1, LARGEST_VALUE);
        *largest = number > *largest ? number : *largest;
    }
    int before_first = cy_map_add_tiles(definition, *largest) - 1;
    CY_NODE_EACH(value, definition, NULL, "intGridValues") {
        int number = (int)cy_node_int(value, "value", 1, LARGEST_VALUE);
        const char* name = cy_node_text_or(value, "identifier", "");
        cy_tile_draft* draft = &builder->tiles.items[before_first + number];
        draft->about.type = name[0] ? cy_map_text(builder, name) : cy_map_number_text(builder, number);
        draft->tile.color = cy_node_color_or(value, "color", 0);
        draft->tile.tag = number;
        cy_map_apply_rules(value, draft);
    }
    return before_first;
}

static void add_values(cy_node node, cy_node definition, cy_map_layer layer) {
    int largest = 0;
    int before_first = add_value_tiles(definition, &largest);
    cy_json list = cy_json_array(cy_json_get(node.json, "intGridCsv"));
    if (!cy_map_claim_cells(node, layer.tilemap.columns, layer.tilemap.rows)) {
        return;
    }
    size_t count = (size_t)layer.tilemap.columns * (size_t)layer.tilemap.rows;
    if (cy_json_count(list) != count) {
        cy_node_fail(node, "intGridCsv", "there must be a value for each of the layer's %d by %d cells",
                     layer.tilemap.columns, layer.tilemap.rows);
    }
    cy_cell* cells = cy_map_alloc(node.file->builder, count, sizeof *cells);
    if (!cells) {
        return;
    }
    layer.kind = CY_LAYER_VALUES;
    layer.tilemap.cells = cells;
    CY_JSON_EACH(item, list) {
        int value = (int)cy_json_int(item, 0, largest);
        *cells++ = value ? (cy_cell)(before_first + value) : 0;
    }
    cy_map_add_layer(node, layer);
}

static void read_tags(cy_node node, cy_map_object* entity) {
    cy_map_builder* builder = node.file->builder;
    size_t count = cy_node_count(node, NULL, "__tags");
    const char** tags = count ? cy_map_alloc(builder, count, sizeof *tags) : NULL;
    entity->tags = tags;
    for (cy_node tag = cy_node_first(node, NULL, "__tags"); tags && cy_node_exists(tag);
         tag = cy_node_next(tag, NULL)) {
        tags[entity->tag_count++] = cy_map_text(builder, cy_json_string(tag.json));
    }
}

static cy_map_object read_entity(cy_ldtk* ldtk, cy_node node, const cy_map_layer* layer) {
    const cy_tilemap_def* grid = &layer->tilemap;
    cy_map_object entity = {
        .id = cy_map_text(ldtk->builder, cy_node_text_or(node, "iid", "")), .name = "", .text = ""};
    entity.type = cy_map_text(ldtk->builder, cy_node_text(node, "__identifier"));
    entity.size = cy_node_vector_or(node, "width", "height", grid->cell_size);
    cy_vec2 pivot = cy_node_has(node, "__pivot") ? cy_ldtk_pair(node, "__pivot") : cy_vec(0, 0);
    cy_vec2 to_middle = {(0.5f - pivot.x) * entity.size.x, (0.5f - pivot.y) * entity.size.y};
    entity.position = cy_vec_add(cy_vec_scale(cy_vec_add(cy_ldtk_pair(node, "px"), to_middle), layer->scale),
                                 grid->position);
    entity.size = cy_vec_scale(entity.size, layer->scale);
    read_tags(node, &entity);
    if (cy_node_has(node, "__tile")) {
        cy_ldtk_add_entity_tile(ldtk, node, cy_ldtk_definition(ldtk, "entities", node, "defUid"), pivot,
                                &entity);
    }
    entity.properties = cy_ldtk_fields(ldtk, node, grid);
    return entity;
}

static void add_entities(cy_ldtk* ldtk, cy_node node, cy_map_layer layer) {
    CY_NODE_EACH(entity, node, NULL, "entityInstances") {
        layer.object_count += cy_map_claim_object(entity);
    }
    cy_map_object* objects = cy_map_alloc(ldtk->builder, (size_t)layer.object_count, sizeof *objects);
    if (!objects) {
        return;
    }
    layer.kind = CY_LAYER_OBJECTS;
    layer.objects = objects;
    CY_NODE_EACH(entity, node, NULL, "entityInstances") {
        *objects++ = read_entity(ldtk, entity, &layer);
    }
    layer.tilemap.columns = layer.tilemap.rows = 0;
    cy_map_add_layer(node, layer);
}

static void read_layer(cy_ldtk* ldtk, cy_node node, int z) {
    cy_node definition = cy_ldtk_definition(ldtk, "layers", node, "layerDefUid");
    cy_map_layer layer = {.name = cy_map_text(ldtk->builder, cy_node_text(node, "__identifier")), .type = ""};
    cy_tilemap_def* grid = &layer.tilemap;
    grid->columns = (int)cy_node_int(node, "__cWid", 1, INT32_MAX);
    grid->rows = (int)cy_node_int(node, "__cHei", 1, INT32_MAX);
    grid->cell_size.x = grid->cell_size.y = (float)cy_node_int(node, "__gridSize", 1, CY_MAX_IMAGE_SIDE);
    grid->position = layer.offset =
        cy_node_vector_or(node, "__pxTotalOffsetX", "__pxTotalOffsetY", cy_vec(0, 0));
    grid->tint = cy_color_alpha(CY_WHITE, cy_clamp(cy_node_number_or(node, "__opacity", 1), 0, 1));
    grid->hidden = !cy_node_flag_or(node, "visible", true);
    grid->parallax = cy_node_vector_or(definition, "parallaxFactorX", "parallaxFactorY", cy_vec(0, 0));
    // What is far away is smaller too, and then moves alike both ways.
    bool is_scaled = cy_node_flag_or(definition, "parallaxScaling", false) && grid->parallax.x != 0;
    layer.scale = is_scaled ? cy_max(1 - grid->parallax.x, 0.01f) : 1;
    grid->parallax.y = is_scaled ? grid->parallax.x : grid->parallax.y;
    grid->z = z;
    cy_vec2 pivot = cy_node_vector_or(definition, "tilePivotX", "tilePivotY", cy_vec(0, 0));
    int kind = cy_node_choice(node, "__type", "IntGrid, Entities, Tiles, AutoLayer");
    bool has_tiles = kind != ENTITIES && cy_node_has(node, "__tilesetDefUid");
    if (kind == ENTITIES) {
        add_entities(ldtk, node, layer);
    } else if (kind == INT_GRID) {
        // As in the editor, values show as colours only where no rules turn them into tiles.
        cy_map_layer values = layer;
        values.tilemap.hidden = grid->hidden || has_tiles;
        add_values(node, definition, values);
    }
    if (has_tiles) {
        cy_ldtk_add_tiles(ldtk, node, kind == TILES ? "gridTiles" : "autoLayerTiles", pivot, layer);
    }
}

// The file lists layers from front to back.
static void read_layers(cy_ldtk* ldtk, cy_node level) {
    const cy_allocator* allocator = ldtk->builder->allocator;
    CY_ARRAY(cy_node) nodes = {0};
    CY_NODE_EACH(node, level, NULL, "layerInstances") {
        if (nodes.count == CY_MAX_MAP_LAYERS) {
            cy_node_fail_as(node, NULL, CY_LIMIT_EXCEEDED, "the level has more than 4,096 layers");
        }
        cy_map_had_memory(ldtk->builder, cy_array_push(allocator, &nodes, node));
    }
    int z = (int)ldtk->builder->layers.count;
    while (nodes.count > 0 && cy_node_ok(level)) {
        read_layer(ldtk, nodes.items[--nodes.count], z++);
    }
    cy_array_free(allocator, &nodes);
}

static void read_level(cy_ldtk* ldtk, cy_node level) {
    cy_map* map = &ldtk->builder->map;
    if (!cy_node_has(level, "layerInstances")) {
        cy_node_fail(level, NULL, "this level has neither \"layerInstances\" nor a file of its own");
    }
    map->level = cy_map_text(ldtk->builder, cy_node_text(level, "identifier"));
    map->bounds.width = (float)cy_node_int(level, "pxWid", 1, CY_FARTHEST_PIXEL);
    map->bounds.height = (float)cy_node_int(level, "pxHei", 1, CY_FARTHEST_PIXEL);
    map->cell_size.x = map->cell_size.y =
        (float)cy_node_int_or(ldtk->project, "defaultGridSize", 1, CY_MAX_IMAGE_SIDE, 16);
    map->columns = (int)ceilf(map->bounds.width / map->cell_size.x);
    map->rows = (int)ceilf(map->bounds.height / map->cell_size.y);
    map->parallax_origin = cy_vec(map->bounds.width / 2, map->bounds.height / 2);
    map->background = cy_node_color_or(level, "__bgColor", 0);
    map->properties = cy_ldtk_fields(ldtk, level, &(cy_tilemap_def){.cell_size = map->cell_size});
    cy_ldtk_add_background(ldtk, level);
    read_layers(ldtk, level);
}

void cy_ldtk_read_level(cy_node root, cy_node level) {
    cy_map_builder* builder = root.file->builder;
    cy_ldtk ldtk = {.builder = builder, .project = root};
    const char* path = cy_map_path(root, cy_node_text_or(level, "externalRelPath", ""));
    cy_map_file file;
    cy_node outside;
    if (!path[0]) {
        read_level(&ldtk, level);
    } else if (cy_map_open(builder, &level, path, &file, &outside)) {
        if (file.is_xml) {
            cy_node_fail(outside, NULL, "an LDtk level must be JSON");
        } else {
            read_level(&ldtk, outside);
        }
        cy_map_close(&file);
    }
    cy_array_free(builder->allocator, &ldtk.tilesets);
    cy_free(builder->allocator, ldtk.variants);
    cy_table_free(builder->allocator, &ldtk.entity_tiles);
}
