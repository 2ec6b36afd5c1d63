// Levels that were drawn in Tiled or LDtk.
#include <stdio.h>

#include "base/array.h"
#include "os/file.h"
#include "rules/rules.h"
#include "support/program.h"
#include "view/level_map.h"

#define GAME (BIN_DIR "/platformer")
#define MAPS SOURCE_DIR "/games/platformer/maps/"
#define TMX(attributes, columns, rows) \
    "<map " attributes " width='" #columns "' height='" #rows "' tilewidth='50' tileheight='50'>" \
    "<tileset firstgid='1' source='" MAPS "tiles.tsx'/>"
#define CELLS(csv) "<layer><data encoding='csv'>" csv "</data></layer>"

static cy_world* worlds[2];

static void load(cy_catalog* catalog) {
    load_levels(catalog, level_from_any_file);
}

// It lasts until the second call after this one.
static const Level* try_level(const char* text, cy_error* error) {
    cy_game game = platformer_game;
    game.load = load;
    cy_world_destroy(worlds[1]);
    worlds[1] = worlds[0];
    worlds[0] = cy_world_create(&(cy_world_def){.game = &game,
                                                .params = {{"level", scratch_write("level", text)}},
                                                .files = cy_folder_files(NULL),
                                                .log = &silent_log},
                                error);
    return worlds[0] ? current_level(worlds[0]) : NULL;
}

static void assert_same_level(const char* map, const char* text) {
    cy_error error = {0};
    const Level* expected = try_level(text, &error);
    const Level* level = try_level(map, &error);
    assert_string_equal(error.message, "");
    assert_true(expected && level && level->columns == expected->columns && level->theme == expected->theme);
    assert_memory_equal(level->cells, expected->cells, (size_t)level->columns * VIEW_ROWS * sizeof(cy_cell));
    assert_true(level->start.x == expected->start.x && level->start.y == expected->start.y);
    assert_int_equal(level->torch_count, expected->torch_count);
    assert_int_equal(level->pipe_count, expected->pipe_count);
    for (int i = 0; i < level->pipe_count; i++) {
        assert_int_equal(level->pipes[i].leads_on, expected->pipes[i].leads_on);
    }
    assert_int_equal(level->spawn_count, expected->spawn_count);
    for (int i = 0; i < level->spawn_count; i++) {
        assert_int_equal(level->spawns[i].symbol, expected->spawns[i].symbol);
        assert_memory_equal(&level->spawns[i].feet, &expected->spawns[i].feet, sizeof(cy_vec2));
    }
}

TEST(every_tile_of_the_tileset_is_the_thing_that_it_shows) {
    assert_same_level(TMX("", 11, 4) CELLS("30,0,25,26,27,28,29,0,31,32,33,"
                                           "12,13,14,15,16,17,18,19,20,21,22,"
                                           "23,24,0,0,0,0,0,0,0,0,0,"
                                           "1,2,3,4,5,6,7,8,9,10,11") "</map>",
                      "v.pFgnf.KHL\n[]{}?MS^~ot\n[]\n##/\\1234=-B");
}

TEST(objects_stand_in_the_cell_of_their_feet_and_slopes_may_be_mirrored) {
    assert_same_level(
        TMX("", 4, 2) "<properties><property name='theme' value='Cave'/></properties>" CELLS(
            "0,0,0,0, 1,2147483651,2147483653,1073741827") "<objectgroup><object class='start' x='20' "
                                                           "y='50'><point/></object>"
                                                           "<object gid='27' x='40' y='58' width='50' "
                                                           "height='50'/>"
                                                           "<object name='flag' x='160' y='-200' width='20' "
                                                           "height='250'/></objectgroup></map>",
        "theme: cave\npg.F\n#\\4#");
}

TEST(an_infinite_or_tall_map_is_cut_to_what_it_holds) {
    assert_same_level(
        TMX("infinite='1'", 30, 20) "<layer><data encoding='csv'><chunk x='-16' y='32' width='4' height='3'>"
                                    "0,25,26,0, 0,1,1,0, 0,0,0,0</chunk></data></layer></map>",
        "pF\n##");
    assert_same_level(TMX("", 1, 16) CELLS("0,0,0,0,0,0,0,0,0,0,0,0,0,0,25,1") "</map>", "p\n#");
    assert_same_level(TMX("", 1, 16) CELLS("25,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0") "</map>", "p\n#");
    assert_same_level(TMX("", 1, 16) CELLS("21,0,0,0,0,0,0,0,0,0,0,25,1,1,2,2") "</map>",
                      "o\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\np\n#\n#");
}

TEST(an_ldtk_level_needs_no_tileset) {
    assert_same_level(
        "{\"defaultGridSize\": 16, \"defs\": {\"layers\": [{\"uid\": 1}, {\"uid\": 2, \"intGridValues\": ["
        "{\"value\": 1, \"identifier\": null}, {\"value\": 2, \"identifier\": \"Slope_up\"},"
        "{\"value\": 3, \"identifier\": \"Coin\"}]}]},"
        "\"levels\": [{\"identifier\": \"One\", \"pxWid\": 24, \"pxHei\": 16, \"layerInstances\": ["
        "{\"__identifier\": \"Things\", \"__type\": \"Entities\", \"layerDefUid\": 1, \"__cWid\": 3, "
        "\"__cHei\": 2,"
        " \"__gridSize\": 8, \"entityInstances\": [{\"__identifier\": \"Player\", \"px\": [4, 8], "
        "\"__pivot\": [0.5, 1],"
        " \"width\": 8, \"height\": 12}]},"
        "{\"__identifier\": \"Walls\", \"__type\": \"IntGrid\", \"layerDefUid\": 2, \"__cWid\": 3, "
        "\"__cHei\": 2,"
        " \"__gridSize\": 8, \"intGridCsv\": [0, 2, 3, 1, 1, 1]}]}]}",
        "p/o\n###");
}

TEST(a_text_level_may_start_with_a_pipe) {
    assert_non_null(try_level("{}p\n###", NULL));
}

TEST(a_mistake_is_refused_with_the_editors_column_and_row) {
    static const char* const cases[][2] = {
        {TMX("", 2, 1) CELLS("1,1") "</map>", "level: no start; add a tile or object of the class \"start\""},
        {TMX("", 2, 2) CELLS("25,0,0,25") "</map>", "level: column 1, row 1: a second start"},
        {TMX("", 4, 1) CELLS("25,12,13,12") "</map>", "column 3, row 0: this is half of a pipe"},
        {TMX("", 2, 1) CELLS("25,30") "</map>", "column 1, row 0: a plant must be just above a pipe's mouth"},
        {TMX("", 1, 1) CELLS("1") CELLS("25") "</map>", "column 0, row 0: two things are in one cell"},
        {TMX("", 4000, 400) "<objectgroup><object class='start' x='9' y='40'/><object class='flag' x='9' "
                            "y='19000'/></objectgroup></map>",
         "too many rows"},
        {TMX("", 1, 1) "<objectgroup><object class='start' x='-9' y='40'/></objectgroup></map>",
         "column -1, row 0: this is outside"},
        {TMX("", 5000, 1) "</map>", "too many columns"},
        {TMX("orientation='isometric'", 1, 1) "</map>", "must be orthogonal"},
        {TMX("", 1, 1) "<properties><property name='theme' value='moon'/></properties></map>",
         "unknown theme \"moon\""},
        {TMX("", 1, 1) CELLS("99") "</map>", "the tile 99, which no tileset has"},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        cy_error error;
        assert_null(try_level(cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(a_map_that_is_taller_than_the_view_is_kept_whole) {
    const Level* level = try_level(TMX("", 1, 16) CELLS("0,25,0,0,0,0,0,0,0,0,0,0,0,0,0,1") "</map>", NULL);
    assert_int_equal(level->rows, 16);
    assert_near(level->start.y, 2 * TILE, 0);
    assert_int_equal(level->cells[15], TILE_GROUND_BURIED);
}

TEST(ldtks_own_platformer_plays) {
    const char* sample = corpus_path("ldtk/samples/Typical_2D_platformer_example.ldtk");
    const program_result* run =
        run_program(GAME, "--level", sample, "--play", "--headless", "--steps", "300", "--state", "-");
    assert_status(run, 0);
    assert_contains(run->output, "\"state\": \"play\"");
    assert_near(json_number_at(run->output, "game.lives"), 3, 0);
}

TEST(an_unknown_class_is_warned_of) {
    scratch_write("a.tmx",
                  TMX("", 1, 2) CELLS("25,1") "<objectgroup><object class='slme'/></objectgroup></map>");
    const program_result* run = run_program(GAME, "--level", "a.tmx", "--headless", "--steps", "1");
    assert_status(run, 0);
    assert_contains(run->errors, "the game has no object \"slme\"");
}

TEST(the_autopilot_wins_the_bonus_level_and_its_replay_verifies) {
    const program_result* run = run_program(GAME, "--level", (MAPS "bonus.tmx"), "--autopilot", "--headless",
                                            "--state", "-", "--record", "bonus.replay");
    assert_status(run, 0);
    assert_contains(run->output, "\"state\": \"won\"");
    assert_near(json_number_at(run->output, "game.lives"), 3, 0);
    assert_status(run_program(GAME, "--headless", "--replay", "bonus.replay"), 0);
}

RUN_TESTS(cmocka_unit_test(every_tile_of_the_tileset_is_the_thing_that_it_shows),
          cmocka_unit_test(objects_stand_in_the_cell_of_their_feet_and_slopes_may_be_mirrored),
          cmocka_unit_test(an_infinite_or_tall_map_is_cut_to_what_it_holds),
          cmocka_unit_test(an_ldtk_level_needs_no_tileset),
          cmocka_unit_test(a_text_level_may_start_with_a_pipe),
          cmocka_unit_test(a_mistake_is_refused_with_the_editors_column_and_row),
          cmocka_unit_test(a_map_that_is_taller_than_the_view_is_kept_whole),
          cmocka_unit_test(ldtks_own_platformer_plays), cmocka_unit_test(an_unknown_class_is_warned_of),
          cmocka_unit_test(the_autopilot_wins_the_bonus_level_and_its_replay_verifies))
