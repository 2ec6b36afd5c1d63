// The level format, and what the three levels hold.
#include "trial.h"

static int count_tiles(const Level* level, Tile tile) {
    int count = 0;
    for (int i = 0; i < level->columns * VIEW_ROWS; i++) {
        count += level->cells[i] == tile;
    }
    return count;
}

static int count_spawns(const Level* level, char symbol) {
    int count = 0;
    for (int i = 0; i < level->spawn_count; i++) {
        count += level->spawns[i].symbol == symbol;
    }
    return count;
}

static int count_pits(const Level* level) {
    const cy_cell* bottom = level->cells + (VIEW_ROWS - 1) * level->columns;
    int pits = 0;
    for (int column = 0, width = 0; column < level->columns; column++) {
        if (bottom[column] && width > 0) {
            assert_in_range(width, 2, 3);
            pits++;
        }
        width = bottom[column] ? 0 : width + 1;
    }
    return pits;
}

TEST(the_grassland_has_its_contents) {
    Trial game = begin_with((TrialDef){.area = "1-1"});
    const Level* level = current_level(game.world);
    assert_int_equal(level->columns, 124);
    assert_int_equal(count_pits(level), 3);
    const char symbols[] = "gnfvHLF";
    const int spawns[] = {6, 2, 3, 1, 1, 1, 1};
    for (int i = 0; symbols[i]; i++) {
        assert_int_equal(count_spawns(level, symbols[i]), spawns[i]);
    }
    assert_int_equal(count_tiles(level, TILE_COIN), 21);
    assert_int_equal(count_tiles(level, TILE_BRICK), 12);
    assert_int_equal(count_tiles(level, TILE_COIN_BLOCK), 4);
    assert_int_equal(count_tiles(level, TILE_POWER_BLOCK), 2);
    assert_int_equal(count_tiles(level, TILE_STAR_BLOCK), 1);
    finish(&game);
}

TEST(the_cave_has_its_contents) {
    Trial game = begin_with((TrialDef){.area = "1-2"});
    const Level* level = current_level(game.world);
    assert_int_equal(level->columns, 57);
    assert_int_equal(level->theme, THEME_CAVE);
    assert_int_equal(level->pool_count, 2);
    assert_near(level->pools[0].width, 9 * 70, 0);
    assert_near(level->pools[1].width, 8 * 70, 0);
    assert_int_equal(count_spawns(level, 'g'), 2);
    assert_int_equal(count_spawns(level, 'H'), 1);
    assert_int_equal(count_tiles(level, TILE_COIN), 21);
    assert_int_equal(count_tiles(level, TILE_POWER_BLOCK) * count_tiles(level, TILE_STAR_BLOCK), 1);
    assert_int_equal(level->torch_count, 4);
    finish(&game);
}

TEST(the_castle_has_its_contents) {
    Trial game = begin_with((TrialDef){.area = "1-3"});
    const Level* level = current_level(game.world);
    assert_int_equal(level->columns, 30);
    assert_int_equal(level->theme, THEME_CASTLE);
    assert_true(game.area->boss && level->pool_count > 0);
    assert_int_equal(tile_at(game.world, 19, 12 - 4), TILE_LEDGE);
    assert_int_equal(count_tiles(level, TILE_COIN), 5);
    assert_int_equal(count_tiles(level, TILE_POWER_BLOCK), 1);
    assert_int_equal(level->torch_count, 3);
    finish(&game);
}

TEST(short_rows_are_padded_and_ground_picks_its_picture) {
    Trial game = begin("p\n .###.#\n#########\n");
    assert_int_equal(current_level(game.world)->columns, 9);
    assert_near(game.feet->y, 12 * 70, 0);
    const Tile row[] = {TILE_EMPTY,        TILE_EMPTY, TILE_GROUND_LEFT,   TILE_GROUND_MIDDLE,
                        TILE_GROUND_RIGHT, TILE_EMPTY, TILE_GROUND_SINGLE, TILE_EMPTY};
    for (int column = 0; column < 8; column++) {
        assert_int_equal(tile_at(game.world, column, 12), row[column]);
    }
    assert_int_equal(tile_at(game.world, 3, 13), TILE_GROUND_BURIED);
    finish(&game);
}

static uint64_t hash_after_playing(const char* level) {
    Trial game = begin(level);
    hold(&game, RIGHT, 100);
    uint64_t hash = cy_world_hash(game.world);
    finish(&game);
    return hash;
}

TEST(how_a_level_was_saved_changes_nothing) {
    const char* const savings[] = {
        "  ?\r\np.o.g\r\n#####\r\n",
        "  ?\rp.o.g\r#####\r",
        "\xef\xbb\xbf  ?\np.o.g\n#####\n",
        "  ?       \np.o.g \t\n#####   \n",
        "\n  \n\n  ?\np.o.g\n#####\n\n \n\n\n\n\n\n\n\n\n\n\n\n\n",
        "  ?\np.o.g\n#####",
        "; Zo\xc3\xab's\ntheme:  grassland \n\n..?..\np o g\n#####\n",
        "Theme: Grassland\n; above\n  ?\np.o.g\n#####\n\n; below\n",
    };
    uint64_t clean = hash_after_playing("  ?\np.o.g\n#####\n");
    for (size_t i = 0; i < sizeof savings / sizeof *savings; i++) {
        assert_int_equal(hash_after_playing(savings[i]), clean);
    }
    assert_int_not_equal(hash_after_playing("   ?\np.o.g\n#####\n"), clean);
}

static void assert_refused(const char* level, const char* message) {
    cy_error error;
    assert_null(create_world((TrialDef){.level = level}, &error));
    assert_contains(error.message, message);
}

TEST(a_bad_level_is_refused_with_file_line_and_column) {
    assert_refused("\n; note\np..\n#x#\n", "mine.txt:4:2: unknown symbol 'x'");
    assert_refused("p.\xe2\x80\xa6\n###\n", "mine.txt:1:3: unknown symbol U+2026");
    assert_refused("p\t.\n###\n", "mine.txt:1:2: a tab");
    assert_refused("\n...\n###\n", "mine.txt:2:1: no start");
    assert_refused("", "mine.txt:1:1: no start");
    assert_refused(".p.\n..p\n###\n", "mine.txt:2:3: a second start 'p'; the first is at line 1, column 2");
    assert_refused("pFF\n", "mine.txt:1:3: a second flag");
    assert_refused("pKK\n", "mine.txt:1:3: a second boss");
    assert_refused("p.[.\n####\n", "mine.txt:1:3: '[' is half of a pipe");
    assert_refused("p.{]\n####\n", "mine.txt:1:3: '{' is half of a pipe");
    assert_refused("p.v\n###\n", "mine.txt:1:3: 'v' is a plant");
    assert_refused("p\n; note\n#\n", "mine.txt:2:1: a comment must be above or below");
    assert_refused("theme: moon\np\n", "mine.txt:1:8: unknown theme \"moon\"");
}

TEST(a_level_has_a_greatest_width) {
    static char level[MAX_LEVEL_COLUMNS + 8] = "p\n";
    memset(level + 2, '#', MAX_LEVEL_COLUMNS);
    Trial game = begin(level);
    finish(&game);
    level[2 + MAX_LEVEL_COLUMNS] = '#';
    assert_refused(level, "mine.txt:2:4097: too many columns");
}

TEST(an_unknown_area_is_bad_usage) {
    cy_error error;
    assert_null(create_world((TrialDef){.area = "2-1"}, &error));
    assert_result(error.code, CY_USAGE);
    assert_contains(error.message, "1-1, 1-2 and 1-3");
}

RUN_TESTS(cmocka_unit_test(the_grassland_has_its_contents), cmocka_unit_test(the_cave_has_its_contents),
          cmocka_unit_test(the_castle_has_its_contents),
          cmocka_unit_test(short_rows_are_padded_and_ground_picks_its_picture),
          cmocka_unit_test(how_a_level_was_saved_changes_nothing),
          cmocka_unit_test(a_bad_level_is_refused_with_file_line_and_column),
          cmocka_unit_test(a_level_has_a_greatest_width), cmocka_unit_test(an_unknown_area_is_bad_usage))
