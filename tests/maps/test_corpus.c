// Files that other people saved from Tiled and LDtk.
#include <ftw.h>
#include <stdio.h>

#include "base/path.h"
#include "formats/json/json.h"
#include "loading.h"
#include "os/file.h"

static int maps_seen;

static void assert_spawns(const cy_map* map) {
    assert_ok(cy_spawn_map(map_world(), &(cy_map_spawn_def){.map = map->name}));
    assert_ok(cy_world_step(map_world(), NULL));
    maps_seen++;
}

static int load_all_of(const char* path, const struct stat* about, int kind) {
    (void)about;
    (void)kind;
    if (cy_path_has_extension(path, ".tmx") || cy_path_has_extension(path, ".tmj")) {
        assert_spawns(load_map(path));
    }
    const cy_map* map = cy_path_has_extension(path, ".ldtk") ? load_map(path) : NULL;
    for (int i = 0; map && i < map->level_count; i++) {
        char level[128];
        snprintf(level, sizeof level, "%s", map->levels[i]);
        map = load_map_as((cy_map_def){.path = path, .level = level});
        assert_string_equal(map->level, level);
        assert_spawns(map);
    }
    return 0;
}

TEST(every_map_and_level_loads_and_spawns) {
    assert_int_equal(ftw(corpus_path("tiled"), load_all_of, 8), 0);
    assert_true(maps_seen >= 20);
    maps_seen = 0;
    assert_int_equal(ftw(corpus_path("ldtk"), load_all_of, 8), 0);
    assert_true(maps_seen >= 15);
}

TEST(one_level_in_five_encodings_has_the_same_cells) {
    static const char* const others[] = {
        "tiled/rs-tiled/tiled_base64.tmx", "tiled/rs-tiled/tiled_base64_zlib.tmx",
        "tiled/rs-tiled/tiled_base64_gzip.tmx", "tiled/rs-tiled/tiled_base64_zstandard.tmx"};
    static cy_cell cells[100 * 100];
    memcpy(cells, load_map(corpus_path("tiled/rs-tiled/tiled_csv.tmx"))->layers[0].tilemap.cells,
           sizeof cells);
    assert_int_equal(cells[0], 35);
    for (size_t i = 0; i < CY_COUNT(others); i++) {
        assert_memory_equal(load_map(corpus_path(others[i]))->layers[0].tilemap.cells, cells, sizeof cells);
    }
}

// Counts the cells of the map's layers of that name which show an LDtk tile at its place.
static int count_showing(const cy_map* map, const char* name, cy_json tile) {
    cy_json x = cy_json_first(cy_json_get(tile, "px"));
    cy_vec2 place = {(float)cy_json_number(x), (float)cy_json_number(cy_json_next(x))};
    int count = 0;
    for (const cy_map_layer* layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        const cy_tilemap_def* grid = &layer->tilemap;
        if (layer->kind != CY_LAYER_TILES || strcmp(layer->name, name) != 0) {
            continue;
        }
        int column = (int)cy_clamp(floorf(place.x / grid->cell_size.x), 0, (float)grid->columns - 1);
        int row = (int)cy_clamp(floorf(place.y / grid->cell_size.y), 0, (float)grid->rows - 1);
        cy_cell cell = grid->cells[row * grid->columns + column];
        const cy_tile* shown = tile_of(layer, cell);
        int flips = (cell & CY_CELL_FLIP_X ? 1 : 0) + (cell & CY_CELL_FLIP_Y ? 2 : 0);
        count += cell && shown->frame.index == cy_json_int(cy_json_get(tile, "t"), 0, INT32_MAX) &&
                 flips == cy_json_int(cy_json_get(tile, "f"), 0, 3) &&
                 (float)column * grid->cell_size.x + shown->offset.x == place.x &&
                 (float)row * grid->cell_size.y + shown->offset.y == place.y;
    }
    return count;
}

TEST(no_tile_that_ldtks_rules_placed_is_lost) {
    const char* path = corpus_path("ldtk/samples/Typical_2D_platformer_example.ldtk");
    const cy_map* map = load_map(path);
    size_t size;
    const char* text = scratch_read(path, &size);
    cy_json_document project = {.file = path};
    assert_ok(cy_json_parse(&project, text, size, NULL));
    cy_json level = cy_json_first(cy_json_get(cy_json_root(&project), "levels"));
    int tiles = 0;
    CY_JSON_EACH(layer, cy_json_get(level, "layerInstances")) {
        CY_JSON_EACH(tile, cy_json_get(layer, "autoLayerTiles")) {
            assert_true(count_showing(map, cy_json_string(cy_json_get(layer, "__identifier")), tile) > 0);
            tiles++;
        }
    }
    assert_true(tiles > 500);
    cy_json_free(&project);
}

RUN_TESTS(cmocka_unit_test(every_map_and_level_loads_and_spawns),
          cmocka_unit_test(one_level_in_five_encodings_has_the_same_cells),
          cmocka_unit_test(no_tile_that_ldtks_rules_placed_is_lost))
