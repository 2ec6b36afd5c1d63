// The pictures of an LDtk level that are no layer's tiles: its background, and those of its entities.
#include <string.h>

#include "base/hash.h"
#include "formats/map/ldtk.h"

// In the order of the words for them.
enum {
    FIT_INSIDE,
    COVER,
    CROPPED,
    UNCROPPED,
    STRETCH,
    REPEAT,
    NINE_SLICE,
};

static int read_crop_edge(cy_node place, cy_json* value, int least) {
    double edge = floor(cy_json_number(*value) + 0.5);
    *value = cy_json_next(*value);
    return cy_node_ok(place) ? (int)fmin(fmax(edge, least), CY_MAX_IMAGE_SIDE) : least;
}

// The first, a middle or the last of the pictures along an axis. The level's edges cut the outer ones.
static void cut_repeat(int part, int side, int count, int before, int after, int* trim, int* length) {
    *trim = part == 0 ? before : 0;
    *length = side - *trim - (part == 2 || count == 1 ? after : 0);
}

static int part_at(int index, int count) {
    return index == 0 ? 0 : index < count - 1 ? 1 : 2;
}

static void add_repeats(cy_node level, cy_map_layer layer, const char* path) {
    cy_map_builder* builder = level.file->builder;
    cy_tile_sheet image = {.path = path};
    if (!cy_map_measure_image(level, &image)) {
        return;
    }
    cy_vec2 pivot = cy_node_vector_or(level, "bgPivotX", "bgPivotY", cy_vec(0.5f, 0.5f));
    int width = (int)builder->map.bounds.width, height = (int)builder->map.bounds.height;
    int columns = (width - 1) / image.width + 1, rows = (height - 1) / image.height + 1;
    int spare[] = {columns * image.width - width, rows * image.height - height};
    int before[] = {(int)((float)spare[0] * cy_clamp(pivot.x, 0, 1)),
                    (int)((float)spare[1] * cy_clamp(pivot.y, 0, 1))};
    cy_sheet_frame frames[9];
    for (int i = 0; i < 9; i++) {
        cy_sheet_frame frame = {.full_width = image.width, .full_height = image.height};
        cut_repeat(i % 3, image.width, columns, before[0], spare[0] - before[0], &frame.x, &frame.width);
        cut_repeat(i / 3, image.height, rows, before[1], spare[1] - before[1], &frame.y, &frame.height);
        frame.trim_x = frame.x;
        frame.trim_y = frame.y;
        frames[i] = frame;
    }
    cy_sheet_page page = {.path = path};
    cy_id sheet = cy_map_add_sheet(
        builder, (cy_sheet){.pages = &page, .page_count = 1, .frames = frames, .frame_count = 9});
    int first = cy_map_claim_cells(level, columns, rows) ? cy_map_add_tiles(level, 9) : 0;
    cy_cell* cells = cy_map_alloc(builder, (size_t)columns * (size_t)rows, sizeof *cells);
    if (!cells) {
        return;
    }
    for (int i = 0; i < 9; i++) {
        builder->tiles.items[first + i].tile.frame = (cy_frame){sheet, i};
    }
    for (int i = 0; i < columns * rows; i++) {
        cells[i] = (cy_cell)(first + part_at(i % columns, columns) + 3 * part_at(i / columns, rows));
    }
    layer.kind = CY_LAYER_IMAGE;
    layer.tilemap = (cy_tilemap_def){.cells = cells,
                                     .columns = columns,
                                     .rows = rows,
                                     .cell_size = {(float)image.width, (float)image.height},
                                     .position = {(float)-before[0], (float)-before[1]}};
    cy_map_add_layer(level, layer);
}

void cy_ldtk_add_background(const cy_ldtk* ldtk, cy_node level) {
    cy_node place = cy_node_child(level, "__bgPos");
    const char* path = cy_map_path(ldtk->project, cy_node_text_or(level, "bgRelPath", ""));
    cy_map_layer layer = {.name = "background", .type = ""};
    if (path[0] && strcmp(cy_node_text_or(level, "bgPos", ""), "Repeat") == 0) {
        add_repeats(level, layer, path);
        return;
    }
    if (!path[0] || !cy_node_exists(place)) {
        return;
    }
    cy_json edge = cy_json_first(cy_json_array(cy_json_get(place.json, "cropRect")));
    cy_sheet_frame frame = {.x = read_crop_edge(place, &edge, 0)};
    frame.y = read_crop_edge(place, &edge, 0);
    frame.width = read_crop_edge(place, &edge, 1);
    frame.height = read_crop_edge(place, &edge, 1);
    cy_vec2 scale = cy_ldtk_pair(place, "scale");
    if (!(scale.x > 0 && scale.y > 0)) {
        cy_node_fail(place, "scale", "the background's scale must be above 0");
    }
    layer.tilemap.position = cy_ldtk_pair(place, "topLeftPx");
    layer.tilemap.cell_size = cy_vec((float)frame.width * scale.x, (float)frame.height * scale.y);
    cy_map_add_image_layer(place, layer, (cy_sheet_page){.path = path}, frame, 0);
}

// The tile that shows a part of an image, which equal entities share. 0 after a failure.
static cy_cell tile_for(cy_ldtk* ldtk, cy_node place, const char* path, cy_pixel_area area,
                        const int borders[4]) {
    cy_map_builder* builder = ldtk->builder;
    uint64_t key = cy_hash_bytes(cy_hash_bytes(CY_HASH_START, path, strlen(path)), &area, sizeof area);
    key = cy_hash_bytes(key, borders, 4 * sizeof *borders);
    cy_cell* known = cy_table_find(&ldtk->entity_tiles, key);
    if (known) {
        return *known;
    }
    cy_sheet_page page = {.path = path};
    cy_sheet_frame frame = {NULL, 0, area.x, area.y, area.width, area.height, 0, 0, area.width, area.height};
    memcpy(frame.borders, borders, sizeof frame.borders);
    cy_id sheet = cy_map_add_sheet(
        builder, (cy_sheet){.pages = &page, .page_count = 1, .frames = &frame, .frame_count = 1});
    int tile = cy_map_add_tiles(place, 1);
    known = cy_map_alloc(builder, 1, sizeof *known);
    if (!known ||
        !cy_map_had_memory(builder, cy_table_put(builder->allocator, &ldtk->entity_tiles, key, known))) {
        return 0;
    }
    builder->tiles.items[tile].tile.frame.sheet = sheet;
    *known = (cy_cell)tile;
    return *known;
}

// Cuts a length down to what shows, and keeps the part that the pivot says.
static void crop(int* start, int* length, float shown, float pivot) {
    int kept = (int)cy_clamp(floorf(shown + 0.5f), 1, (float)*length);
    *start += (int)((float)(*length - kept) * cy_clamp(pivot, 0, 1));
    *length = kept;
}

void cy_ldtk_add_entity_tile(cy_ldtk* ldtk, cy_node node, cy_node definition, cy_vec2 pivot,
                             cy_map_object* entity) {
    cy_node tile = cy_node_child(node, "__tile");
    if (!cy_node_has(tile, "w") || !(entity->size.x > 0 && entity->size.y > 0)) {
        return;
    }
    // LDtk's own icons have no path.
    const char* path =
        cy_node_text_or(cy_ldtk_definition(ldtk, "tilesets", tile, "tilesetUid"), "relPath", "");
    cy_pixel_area area = {(int)cy_node_int(tile, "x", 0, CY_MAX_IMAGE_SIDE)};
    area.y = (int)cy_node_int(tile, "y", 0, CY_MAX_IMAGE_SIDE);
    area.width = (int)cy_node_int(tile, "w", 1, CY_MAX_IMAGE_SIDE);
    area.height = (int)cy_node_int(tile, "h", 1, CY_MAX_IMAGE_SIDE);
    int mode =
        cy_node_choice(definition, "tileRenderMode",
                       "FitInside, Cover, FullSizeCropped, FullSizeUncropped, Stretch, Repeat, NineSlice");
    cy_vec2 room = entity->size, fits = {room.x / (float)area.width, room.y / (float)area.height};
    float scale = mode == FIT_INSIDE ? cy_min(fits.x, fits.y) : mode == COVER ? cy_max(fits.x, fits.y) : 1;
    if (mode == COVER || mode == CROPPED) {
        crop(&area.x, &area.width, room.x / scale, pivot.x);
        crop(&area.y, &area.height, room.y / scale, pivot.y);
    }
    cy_vec2 size = mode > UNCROPPED || mode == COVER
                       ? room
                       : cy_vec((float)area.width * scale, (float)area.height * scale);
    int borders[4] = {0};
    cy_json border = cy_json_first(cy_json_get(definition.json, "nineSliceBorders"));
    for (int side = 1; mode == NINE_SLICE && border.kind && side <= 4; side++) { // LDtk starts at the top
        borders[side % 4] = read_crop_edge(definition, &border, 0);
    }
    entity->tile = path[0] ? tile_for(ldtk, tile, cy_map_path(ldtk->project, path), area, borders) : 0;
    entity->tile_repeats = mode == REPEAT || mode == NINE_SLICE;
    entity->tile_box = (cy_rect){(room.x - size.x) * pivot.x - room.x / 2,
                                 (room.y - size.y) * pivot.y - room.y / 2, size.x, size.y};
    entity->fade = 1 - cy_clamp(cy_node_number_or(definition, "tileOpacity", 1), 0, 1);
}
