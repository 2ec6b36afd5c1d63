#include "loading.h"

#include <stdio.h>

#include "base/meter.h"
#include "base/path.h"
#include "os/file.h"
#include "sim/sprites/sheet.h"

static cy_map_def wanted;
static cy_world* world;
static cy_meter meter;

static void load(cy_catalog* catalog) {
    cy_load_map(catalog, &wanted);
}

const cy_map* try_map(cy_map_def def, const cy_allocator* allocator, cy_error* error) {
    static const cy_scene scene = {.name = "map"};
    static const cy_game game = {
        .name = "maps", .size = {96, 64}, .types = {CY_MOVER_TYPES}, .scenes = {&scene}, .load = load};
    cy_world_destroy(world);
    world = NULL;
    assert_int_equal(meter.live_bytes, 0);
    cy_meter_init(&meter, allocator);
    wanted = def;
    wanted.name = "map";
    world = cy_world_create(
        &(cy_world_def){
            .game = &game, .files = cy_folder_files(NULL), .allocator = &meter.allocator, .log = &silent_log},
        error);
    return world ? cy_map_find(cy_world_catalog(world), "map") : NULL;
}

const cy_map* load_map_as(cy_map_def def) {
    cy_error error = {0};
    const cy_map* map = try_map(def, NULL, &error);
    assert_string_equal(error.message, "");
    assert_non_null(map);
    return map;
}

const cy_map* load_map(const char* path) {
    return load_map_as((cy_map_def){.path = path});
}

cy_world* map_world(void) {
    return world;
}

void check_refused(const char* path, cy_result code, const char* part, const char* file, int line) {
    cy_error error = {0};
    try_map((cy_map_def){.path = path}, NULL, &error);
    check_contains(error.message, part, file, line);
    _assert_string_equal(cy_result_name(error.code), cy_result_name(code), file, line);
}

const cy_map_layer* layer_named(const cy_map* map, const char* name) {
    int index = 0;
    while (index < map->layer_count && strcmp(map->layers[index].name, name) != 0) {
        index++;
    }
    assert_true(index < map->layer_count);
    return &map->layers[index];
}

const cy_tile* tile_of(const cy_map_layer* layer, cy_cell cell) {
    const cy_tileset* tileset = cy_tileset_find(cy_world_catalog(world), cy_id_of(layer->tilemap.tileset));
    return &tileset->tiles[cell & CY_CELL_TILE];
}

const cy_tile* tile_at(const cy_map_layer* layer, int column, int row) {
    return tile_of(layer, layer->tilemap.cells[row * layer->tilemap.columns + column]);
}

const char* image_of(const cy_tile* tile) {
    const cy_sheet* sheet = cy_sheet_find(cy_world_catalog(world), tile->frame.sheet);
    return sheet ? sheet->pages[cy_sheet_page_of(sheet, tile->frame.index)].path : "";
}

// As bits, so that neither rounding nor the locale has a say.
static void add_floats(cy_string* out, const float* values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        cy_string_format(out, " %x", (unsigned)bits);
    }
}

#define ADD_FLOATS(out, ...) \
    add_floats(out, (const float[]){__VA_ARGS__}, sizeof((const float[]){__VA_ARGS__}) / sizeof(float))

static void add_properties(cy_string* out, const cy_property* list) {
    for (; list; list = list->next) {
        const char* text = list->kind == CY_PROPERTY_FILE ? cy_path_name(list->text) : list->text;
        cy_string_format(out, " {%s %d '%s' %x", list->name, list->kind, text, (unsigned)list->color);
        ADD_FLOATS(out, (float)list->number, list->point.x, list->point.y);
        add_properties(out, list->members);
        cy_string_add(out, "}");
    }
}

static void add_object(cy_string* out, const cy_map_object* object) {
    cy_string_format(out, "\nobject %s '%s' '%s' %d %x '%s' %d", object->id, object->name, object->type,
                     object->shape, (unsigned)object->tile, object->text, object->hidden);
    ADD_FLOATS(out, object->position.x, object->position.y, object->size.x, object->size.y, object->rotation);
    for (int i = 0; i < object->point_count; i++) {
        ADD_FLOATS(out, object->points[i].x, object->points[i].y);
    }
    add_properties(out, object->properties);
}

static void add_layer(cy_string* out, const cy_map_layer* layer) {
    const cy_tilemap_def* grid = &layer->tilemap;
    cy_string_format(out, "\nlayer '%s' %d %dx%d %d %d %d %x %d", layer->name, layer->kind, grid->columns,
                     grid->rows, grid->solid, grid->hidden, grid->z, (unsigned)grid->tint,
                     grid->layout.repeat_x);
    ADD_FLOATS(out, grid->position.x, grid->position.y, grid->parallax.x, grid->parallax.y);
    for (int i = 0; grid->cells && i < grid->columns * grid->rows; i++) {
        cy_string_format(out, " %x", (unsigned)grid->cells[i]);
    }
    add_properties(out, layer->properties);
    for (int i = 0; i < layer->object_count; i++) {
        add_object(out, &layer->objects[i]);
    }
}

static void add_tile(cy_string* out, const cy_tile* tile, const cy_map_tile* about) {
    cy_string_format(out, "\ntile '%s' %s %d %d %d %d", about->type, cy_path_name(image_of(tile)),
                     tile->frame.index, tile->collision, tile->tag, tile->animation_count);
    ADD_FLOATS(out, tile->left, tile->right, tile->size.x, tile->size.y, tile->offset.x, tile->offset.y,
               tile->fade);
    add_properties(out, about->properties);
}

static cy_string* next_string(cy_string pair[2], int* turn) {
    cy_string* string = &pair[++*turn % 2];
    cy_string_clear(string);
    return string;
}

const char* describe(const cy_map* map) {
    static cy_string texts[2];
    static int turn;
    cy_string* out = next_string(texts, &turn);
    cy_string_format(out, "map %d %d %d %x", map->layout.orientation, map->layout.leftward,
                     map->layout.upward, (unsigned)map->background);
    ADD_FLOATS(out, map->bounds.x, map->bounds.y, map->bounds.width, map->bounds.height,
               map->parallax_origin.x, map->parallax_origin.y);
    add_properties(out, map->properties);
    const cy_tileset* tileset = cy_tileset_find(cy_world_catalog(world), cy_id_of(map->name));
    for (int i = 1; i < map->tile_count; i++) {
        add_tile(out, &tileset->tiles[i], &map->tiles[i]);
    }
    for (int i = 0; i < map->layer_count; i++) {
        add_layer(out, &map->layers[i]);
    }
    return out->text;
}

const char* copy_fixture(const char* name, const char* to) {
    char from[1024];
    snprintf(from, sizeof from, FIXTURES "%s", name);
    size_t size = 0;
    const char* bytes = scratch_read(from, &size);
    assert_non_null(bytes);
    const char* path = scratch_write(to, "");
    assert_ok(cy_file_write(NULL, path, bytes, size, NULL));
    return path;
}

const char* replaced(const char* text, const char* from, const char* to) {
    static cy_string texts[2];
    static int turn;
    cy_string* out = next_string(texts, &turn);
    assert_contains(text, from);
    for (const char* found = strstr(text, from); found; found = strstr(text, from)) {
        cy_string_append(out, text, (size_t)(found - text));
        cy_string_add(out, to);
        text = found + strlen(from);
    }
    cy_string_add(out, text);
    return out->text;
}
