#include "formats/map/builder.h"

#include <string.h>

#include "base/path.h"
#include "sim/access.h"
#include "sim/tiles/map.h"

bool cy_map_had_memory(cy_map_builder* builder, bool enough) {
    if (!enough && cy_map_ok(builder)) {
        cy_fail_at(&builder->error, CY_OUT_OF_MEMORY, builder->def->path, 0, 0, "no memory to load the map");
    }
    return enough;
}

void* cy_map_alloc(cy_map_builder* builder, size_t count, size_t item_size) {
    if (!cy_map_ok(builder) || !cy_map_had_memory(builder, count < SIZE_MAX / 2 / item_size)) {
        return NULL;
    }
    void* memory = cy_catalog_alloc(builder->catalog, (count ? count : 1) * item_size);
    cy_map_had_memory(builder, memory != NULL);
    return memory;
}

const char* cy_map_text(cy_map_builder* builder, const char* text) {
    char* copy = text[0] ? cy_map_alloc(builder, strlen(text) + 1, 1) : NULL;
    return copy ? memcpy(copy, text, strlen(text) + 1) : "";
}

const char* cy_map_number_text(cy_map_builder* builder, int number) {
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    return cy_map_text(builder, text);
}

const char* cy_map_path(cy_node place, const char* path) {
    cy_map_builder* builder = place.file->builder;
    if (!path[0]) {
        return "";
    }
    char* joined = cy_path_beside(builder->allocator, place.file->path, path);
    const char* kept =
        cy_map_had_memory(builder, joined != NULL) && joined ? cy_map_text(builder, joined) : "";
    cy_free(builder->allocator, joined);
    return kept;
}

// The name of something that belongs to the map, such as "cave:sheet 2".
static const char* part_name(cy_map_builder* builder, const char* kind, int number) {
    size_t size = strlen(builder->map.name) + strlen(kind) + sizeof ": -2147483648";
    char* name = cy_map_alloc(builder, size, 1);
    if (!name) {
        return "";
    }
    snprintf(name, size, "%s:%s %d", builder->map.name, kind, number);
    return name;
}

bool cy_map_claim_cells(cy_node place, int64_t columns, int64_t rows) {
    cy_map_builder* builder = place.file->builder;
    if (columns > CY_MAX_MAP_CELLS || rows > CY_MAX_MAP_CELLS ||
        builder->cell_count + columns * rows > CY_MAX_MAP_CELLS) {
        return cy_node_fail_as(place, NULL, CY_LIMIT_EXCEEDED,
                               "with this layer of %ld by %ld, the map has more than 16,777,216 cells",
                               (long)columns, (long)rows);
    }
    builder->cell_count += columns * rows;
    return cy_node_ok(place);
}

bool cy_map_claim_object(cy_node place) {
    if (++place.file->builder->object_count > CY_MAX_MAP_OBJECTS) {
        return cy_node_fail_as(place, NULL, CY_LIMIT_EXCEEDED, "the map has more than 1,048,576 objects");
    }
    return cy_node_ok(place);
}

int cy_map_add_tiles(cy_node place, int64_t count) {
    cy_map_builder* builder = place.file->builder;
    size_t first = builder->tiles.count;
    if (count > CY_MAX_MAP_TILES + 1 - (int64_t)first) {
        return cy_node_fail_as(place, NULL, CY_LIMIT_EXCEEDED,
                               "the map's tilesets have more than 262,144 tiles");
    }
    if (!cy_node_ok(place) ||
        !cy_map_had_memory(builder,
                           cy_array_reserve(builder->allocator, &builder->tiles, first + (size_t)count))) {
        return 0;
    }
    while (builder->tiles.count < first + (size_t)count) {
        builder->tiles.items[builder->tiles.count++] = (cy_tile_draft){.about.type = ""};
    }
    return (int)first;
}

cy_id cy_map_add_sheet(cy_map_builder* builder, cy_sheet draft) {
    draft.name = part_name(builder, "sheet", builder->sheet_count++);
    if (cy_map_ok(builder)) {
        cy_sheet_add(builder->catalog, &draft, &builder->error);
    }
    return cy_id_of(draft.name);
}

int cy_map_cut_tiles(cy_node place, const cy_tile_sheet* image) {
    cy_map_builder* builder = place.file->builder;
    int first = cy_map_add_tiles(place, (int64_t)image->columns * image->rows);
    int count = first ? image->columns * image->rows : 0;
    cy_sheet_frame* frames = count ? cy_alloc(builder->allocator, (size_t)count * sizeof *frames) : NULL;
    if (!frames) {
        return cy_map_had_memory(builder, count == 0) ? first : 0;
    }
    for (int i = 0; i < count; i++) {
        frames[i].x = image->margin + i % image->columns * (image->tile_width + image->spacing);
        frames[i].y = image->margin + i / image->columns * (image->tile_height + image->spacing);
        // What the image's edge cuts off counts as trimmed.
        frames[i].width = (int)cy_min((float)image->tile_width, (float)(image->width - frames[i].x));
        frames[i].height = (int)cy_min((float)image->tile_height, (float)(image->height - frames[i].y));
        frames[i].full_width = image->tile_width;
        frames[i].full_height = image->tile_height;
    }
    cy_sheet_page page = cy_page_of(image);
    cy_id sheet = cy_map_add_sheet(builder, (cy_sheet){.color_key = image->color_key,
                                                       .pages = &page,
                                                       .page_count = 1,
                                                       .frames = frames,
                                                       .frame_count = count});
    cy_free(builder->allocator, frames);
    for (int i = 0; i < count; i++) {
        cy_tile_draft* draft = &builder->tiles.items[first + i];
        draft->tile.frame = (cy_frame){sheet, i};
        draft->tile.size = draft->picture_size = cy_vec((float)image->tile_width, (float)image->tile_height);
    }
    return cy_map_ok(builder) ? first : 0;
}

static bool stops_bodies(const cy_map_builder* builder, const cy_tilemap_def* layer) {
    size_t count = (size_t)layer->columns * (size_t)layer->rows;
    for (size_t i = 0; i < count; i++) {
        if (builder->tiles.items[layer->cells[i] & CY_CELL_TILE].tile.collision != CY_TILE_OPEN) {
            return true;
        }
    }
    return false;
}

// A layer's own "solid" property makes all of its tiles stop bodies, or none.
static bool is_all_solid(const cy_map_layer* layer) {
    return layer->tilemap.solid && cy_property_find(layer->properties, "solid");
}

void cy_map_add_layer(cy_node place, cy_map_layer layer) {
    cy_map_builder* builder = place.file->builder;
    if (builder->layers.count == CY_MAX_MAP_LAYERS) {
        cy_node_fail_as(place, NULL, CY_LIMIT_EXCEEDED, "the map has more than 4,096 layers");
    }
    if (!cy_node_ok(place)) {
        return;
    }
    cy_tilemap_def* tilemap = &layer.tilemap;
    if (tilemap->cells && layer.kind != CY_LAYER_IMAGE && tilemap->layout.orientation == CY_ORTHOGONAL &&
        tilemap->parallax.x == 0 && tilemap->parallax.y == 0) {
        const cy_property* solid = cy_property_find(layer.properties, "solid");
        if (solid && isnan(cy_property_meaning(solid))) {
            cy_node_fail(place, NULL, "this layer's property \"solid\" must be true or false");
        }
        tilemap->solid = solid ? cy_property_meaning(solid) != 0 : stops_bodies(builder, tilemap);
    }
    tilemap->tileset = builder->map.name;
    layer.scale = layer.scale > 0 ? layer.scale : 1;
    cy_map_had_memory(builder, cy_array_push(builder->allocator, &builder->layers, layer));
}

void cy_map_add_image_layer(cy_node place, cy_map_layer layer, cy_sheet_page page, cy_sheet_frame frame,
                            cy_color color_key) {
    cy_map_builder* builder = place.file->builder;
    frame.full_width = frame.width;
    frame.full_height = frame.height;
    cy_id sheet = cy_map_add_sheet(
        builder,
        (cy_sheet){
            .color_key = color_key, .pages = &page, .page_count = 1, .frames = &frame, .frame_count = 1});
    int tile = cy_map_add_tiles(place, 1);
    cy_cell* cell = cy_map_alloc(builder, 1, sizeof *cell);
    if (!cell) {
        return;
    }
    // The tile has no size of its own, so that other layers need not look this far for pictures in view.
    builder->tiles.items[tile].tile.frame.sheet = sheet;
    *cell = (cy_cell)tile;
    layer.kind = CY_LAYER_IMAGE;
    layer.tilemap.cells = cell;
    layer.tilemap.columns = layer.tilemap.rows = 1;
    cy_map_add_layer(place, layer);
}

void cy_map_add_clip(cy_map_builder* builder, cy_cell cell) {
    cy_tile_draft* draft = &builder->tiles.items[cell & CY_CELL_TILE];
    int count = draft->tile.animation_count;
    if (!count || draft->has_clip || !cy_map_ok(builder)) {
        return;
    }
    draft->has_clip = true;
    int* indices = cy_map_alloc(builder, (size_t)count, sizeof *indices);
    double* durations = cy_map_alloc(builder, (size_t)count, sizeof *durations);
    if (!indices || !durations) {
        return;
    }
    for (int i = 0; i < count; i++) {
        indices[i] = draft->tile.animation[i].frame.index;
        durations[i] = (double)draft->tile.animation[i].seconds;
    }
    cy_tile_clip_name name = cy_tile_clip(cell);
    cy_clip_def clip = {.sheet = cy_sheet_find(builder->catalog, draft->tile.frame.sheet)->name,
                        .name = name.text,
                        .indices = indices,
                        .index_count = count,
                        .durations = durations,
                        .duration_count = count};
    cy_clip_add(builder->catalog, &clip, &builder->error);
}

// The catalog keeps the message of a call that it refuses.
static void note_refusal(cy_map_builder* builder, cy_result result) {
    if (result && cy_map_ok(builder)) {
        cy_fail_at(&builder->error, result, builder->def->path, 0, 0, "the catalog refused the map");
    }
}

static void define_tileset(cy_map_builder* builder, const char* name, bool all_solid) {
    size_t count = builder->tiles.count;
    cy_tile* tiles = cy_map_ok(builder) ? cy_alloc(builder->allocator, count * sizeof *tiles) : NULL;
    if (!tiles) {
        cy_map_had_memory(builder, false);
        return;
    }
    for (size_t i = 1; i < count; i++) {
        tiles[i] = builder->tiles.items[i].tile;
        if (all_solid && tiles[i].collision == CY_TILE_OPEN) {
            tiles[i].collision = CY_TILE_SOLID;
        }
    }
    note_refusal(builder, cy_define_tileset(builder->catalog, name, tiles, (int)count));
    cy_free(builder->allocator, tiles);
}

static void define_layers(cy_map_builder* builder, cy_map_layer* layers) {
    const char* solid_tileset = NULL;
    for (size_t i = 0; i < builder->layers.count && cy_map_ok(builder); i++) {
        layers[i] = builder->layers.items[i];
        cy_tilemap_def* tilemap = &layers[i].tilemap;
        if (is_all_solid(&layers[i]) && !solid_tileset) {
            solid_tileset = part_name(builder, "solid tiles", 0);
            define_tileset(builder, solid_tileset, true);
        }
        tilemap->tileset = is_all_solid(&layers[i]) ? solid_tileset : tilemap->tileset;
        tilemap->grid = tilemap->cells ? part_name(builder, "layer", (int)i) : NULL;
        if (tilemap->grid && cy_map_ok(builder)) {
            note_refusal(builder, cy_define_grid(builder->catalog, tilemap->grid, tilemap->cells,
                                                 tilemap->columns, tilemap->rows));
        }
    }
}

void cy_map_begin(cy_map_builder* builder, const char* name) {
    builder->map = (cy_map){.name = cy_map_text(builder, name), .level = ""};
    builder->tiles.count = builder->layers.count = 0;
    builder->cell_count = builder->object_count = builder->sheet_count = 0;
    if (cy_map_ok(builder) && cy_map_find(builder->catalog, name)) {
        cy_fail(&builder->error, CY_INVALID_DEFINITION, "two maps are named \"%s\"", name);
    }
    cy_map_had_memory(builder,
                      cy_array_push(builder->allocator, &builder->tiles, (cy_tile_draft){.about.type = ""}));
}

cy_map* cy_map_finish(cy_map_builder* builder) {
    cy_map_layer* layers = cy_map_alloc(builder, builder->layers.count, sizeof *layers);
    cy_map_tile* tiles = cy_map_alloc(builder, builder->tiles.count, sizeof *tiles);
    cy_map* map = cy_map_alloc(builder, 1, sizeof *map);
    if (!layers || !tiles || !map) {
        return NULL;
    }
    for (size_t i = 0; i < builder->tiles.count; i++) {
        tiles[i] = builder->tiles.items[i].about;
    }
    *map = builder->map;
    map->tiles = tiles;
    map->tile_count = (int)builder->tiles.count;
    map->layers = layers;
    map->layer_count = (int)builder->layers.count;
    define_tileset(builder, map->name, false);
    define_layers(builder, layers);
    if (cy_map_ok(builder)) {
        note_refusal(builder, cy_catalog_put(builder->catalog, CY_MAP_KIND, map->name, map));
    }
    return cy_map_ok(builder) ? map : NULL;
}
