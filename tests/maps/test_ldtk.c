// What the LDtk importer makes of our own small project.
#include "loading.h"

#define PROJECT FIXTURES "world.ldtk"

TEST(the_first_level_is_the_default) {
    const cy_map* map = load_map(PROJECT);
    assert_string_equal(map->level, "Meadow");
    assert_int_equal(map->level_count, 2);
    assert_string_equal(map->levels[1], "Cellar");
    assert_true(map->bounds.width == 64 && map->bounds.height == 48);
    assert_vector(map->world_position, 256, -16);
    assert_int_equal(map->background, 0x405060ff);
    assert_string_equal(cy_property_text(map->properties, "theme", ""), "Cave");
    assert_int_equal(map->layers[0].kind, CY_LAYER_IMAGE);
    assert_vector(map->layers[0].tilemap.cell_size, 40, 20);
}

TEST(a_level_in_its_own_file_is_found_by_name_or_id) {
    const char* by_id = describe(load_map_as((cy_map_def){.path = PROJECT, .level = "level-b"}));
    const cy_map* map = load_map_as((cy_map_def){.path = PROJECT, .level = "Cellar"});
    assert_string_equal(describe(map), by_id);
    assert_int_equal(map->layer_count, 2);
    assert_true(map->layers[0].kind == CY_LAYER_VALUES && map->layers[0].tilemap.hidden);
    const cy_tile* made_by_rule = tile_at(&map->layers[1], 0, 0);
    assert_int_equal(made_by_rule->frame.index, 3);
    assert_string_equal(image_of(made_by_rule), FIXTURES "sets/img/blocks.png");
}

TEST(int_grid_values_stop_bodies_by_name_or_number) {
    const cy_map* map = load_map_as(
        (cy_map_def){.path = PROJECT, .rules = {{"rock", CY_TILE_SOLID}, {"4", CY_TILE_SLOPE, 1, 0.25f}}});
    const cy_map_layer* walls = layer_named(map, "Walls");
    assert_true(walls->tilemap.solid && !walls->tilemap.hidden);
    assert_true(tile_at(walls, 0, 2)->collision == CY_TILE_SOLID && tile_at(walls, 0, 2)->tag == 1);
    assert_int_equal(tile_at(walls, 0, 2)->color, 0x804020ff);
    assert_int_equal(tile_at(walls, 0, 1)->collision, CY_TILE_ONE_WAY);
    assert_true(tile_at(walls, 2, 2)->collision == CY_TILE_SLOPE && tile_at(walls, 2, 2)->right == 1);
    assert_near(tile_at(walls, 3, 1)->right, 0.25, 0);
    assert_int_equal(walls->tilemap.cells[0], 0);
    assert_int_equal(tile_at(layer_named(load_map(PROJECT), "Walls"), 0, 2)->collision, CY_TILE_OPEN);
}

TEST(stacked_and_moved_tiles_keep_their_order) {
    const cy_map* map = load_map(PROJECT);
    const cy_map_layer* under = layer_named(map, "Trim");
    const cy_map_layer* over = under + 1;
    assert_string_equal(over->name, "Trim");
    assert_vector(under->tilemap.parallax, 0.5, 0);
    assert_true(tile_at(under, 0, 0)->frame.index == 5 && under->tilemap.cells[0] & CY_CELL_FLIP_Y);
    assert_true(tile_at(over, 0, 0)->frame.index == 1 && tile_at(over, 0, 0)->fade == 0.5f);
    assert_true(tile_at(under, 2, 1)->frame.index == 2 && under->tilemap.cells[6] & CY_CELL_FLIP_X);
    assert_vector(tile_at(over, 1, 1)->offset, 8, 0);
    const cy_map_tile* moss = &map->tiles[over->tilemap.cells[0]];
    assert_string_equal(moss->type, "Moss");
    assert_string_equal(cy_property_text(moss->properties, "data", ""), "soft");
}

TEST(an_entity_has_its_middle_and_its_fields) {
    const cy_map* map = load_map(PROJECT);
    const cy_map_object* bat = cy_map_object_find(map, "bat-1");
    assert_string_equal(bat->type, "Bat");
    assert_vector(bat->position, 26, 28);
    assert_vector(bat->size, 12, 8);
    const cy_property* fields = bat->properties;
    assert_int_equal(cy_property_find(fields, "speed")->kind, CY_PROPERTY_FLOAT);
    assert_int_equal(cy_property_find(fields, "lives")->kind, CY_PROPERTY_INT);
    assert_near(cy_property_number(fields, "angry", 0), 1, 0);
    assert_int_equal(cy_property_find(fields, "fur")->color, 0xa0b0c0ff);
    assert_int_equal(cy_property_find(fields, "loot")->kind, CY_PROPERTY_NONE);
    assert_string_equal(cy_property_text(fields, "cry", ""), FIXTURES "sounds/bat.wav");
    assert_ptr_equal(cy_map_object_find(map, cy_property_text(fields, "mate", "")), bat);
    assert_vector(cy_property_find(fields, "route")->members->next->point, 58, 40);
}

TEST(a_bad_project_is_refused_with_place_and_cause) {
    static const char* const cases[][3] = {
        {"1, 1, 3, 1]", "1, 1, 3]", "a value for each of the layer's 4 by 3 cells"},
        {"1, 1, 3, 1]", "1, 1, 3, 5]", "\"intGridCsv\" must be a whole number from 0 to 4, not 5"},
        {"\"layerDefUid\": 3", "\"layerDefUid\": 8", "none of the project's layers has the uid 8"},
        {"\"t\": 5", "\"t\": 8", "bad.tmx:35:27: \"t\" must be a whole number from 0 to 7"},
        {"\"levels\"", "\"stages\"", "the project has no levels"},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        assert_text_refused(replaced(scratch_read(PROJECT, NULL), cases[i][0], cases[i][1]), CY_MAP_INVALID,
                            cases[i][2]);
    }
    assert_refused(FIXTURES "world/Cellar.ldtkl", CY_MAP_INVALID, "load the project and name the level");
    cy_error error;
    assert_null(try_map((cy_map_def){.path = PROJECT, .level = "Attic"}, NULL, &error));
    assert_contains(error.message, "no level is named \"Attic\"; there are Meadow, Cellar");
    assert_null(
        try_map((cy_map_def){.path = copy_fixture("world.ldtk", "a.ldtk"), .level = "Cellar"}, NULL, &error));
    assert_result(error.code, CY_FILE_MISSING);
    assert_contains(error.message, "world/Cellar.ldtkl");
}

RUN_TESTS(cmocka_unit_test(the_first_level_is_the_default),
          cmocka_unit_test(a_level_in_its_own_file_is_found_by_name_or_id),
          cmocka_unit_test(int_grid_values_stop_bodies_by_name_or_number),
          cmocka_unit_test(stacked_and_moved_tiles_keep_their_order),
          cmocka_unit_test(an_entity_has_its_middle_and_its_fields),
          cmocka_unit_test(a_bad_project_is_refused_with_place_and_cause))
