// What `coyote new` writes and refuses. scripts/test-package builds what it writes.
#include "base/array.h"
#include "support/program.h"

#define COYOTE BIN_DIR "/coyote"
#define TEMPLATE SOURCE_DIR "/tools/coyote/template/"

TEST(it_writes_a_game_named_after_its_folder) {
    const program_result* run = run_program(COYOTE, "new", "games/moon-miner/");
    assert_status(run, 0);
    assert_contains(run->output, "build/moon-miner");
    assert_string_equal(scratch_list("games/moon-miner"),
                        ".gitignore CMakeLists.txt README.md assets icon.png main.c rules.c rules.h tests ");
    assert_contains(scratch_read("games/moon-miner/CMakeLists.txt", NULL), "coyote_add_game(moon-miner ");
    assert_contains(scratch_read("games/moon-miner/tests/win.replay", NULL), "\"moon-miner\"");
    size_t size;
    const char* image = scratch_read(TEMPLATE "common/assets/hero.png", &size);
    assert_memory_equal(scratch_read("games/moon-miner/assets/hero.png", NULL), image, size);
}

TEST(a_template_adds_its_own_files_to_the_common_ones) {
    assert_status(run_program(COYOTE, "new", "hop", "--template", "platformer"), 0);
    assert_string_equal(scratch_list("hop/assets"), "hero.json hero.png hills.png level.tmx tiles.png ");
    assert_contains(scratch_read("hop/README.md", NULL), "change the level.\n\n## Building");
    assert_status(run_program(COYOTE, "new", "race", "--template=online"), 0);
    assert_contains(scratch_read("race/rules.c", NULL), "cy_seat_filled");
    const program_result* run = run_program(COYOTE, "new", "what", "--template", "common");
    assert_status(run, 2);
    assert_contains(run->errors, "choose platformer, top-down or online");
}

TEST(a_name_that_cmake_cannot_use_still_names_the_program) {
    assert_status(run_program(COYOTE, "new", "My Game"), 0);
    assert_contains(scratch_read("My Game/CMakeLists.txt", NULL),
                    "(game PROPERTIES OUTPUT_NAME \"My Game\")");
    assert_contains(scratch_read("My Game/README.md", NULL), "'build/My Game'");
    assert_status(run_program(COYOTE, "new", "test"), 0);
    assert_contains(scratch_read("test/CMakeLists.txt", NULL), "coyote_add_game(game ");
}

TEST(it_takes_an_empty_folder_and_refuses_any_other) {
    scratch_clear();
    assert_status(run_program(COYOTE, "new", "."), 0);
    scratch_clear();
    scratch_write("mine/main.c", "precious");
    const struct {
        const char* folder;
        int status;
        const char* cause;
    } cases[] = {
        {"mine", 1, "mine: the folder is not empty"}, {"mine/main.c", 1, "not a folder"},
        {"mine/main.c/game", 1, "[FILE_UNWRITABLE]"}, {"a\"b", 2, "cannot have any of"},
        {"Makefile", 2, "the build needs that name"},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        const program_result* run = run_program(COYOTE, "new", cases[i].folder);
        assert_status(run, cases[i].status);
        assert_contains(run->errors, cases[i].cause);
        assert_string_equal(scratch_list(""), "mine ");
        assert_string_equal(scratch_list("mine"), "main.c ");
        assert_string_equal(scratch_read("mine/main.c", NULL), "precious");
    }
}

TEST(the_game_is_won_by_its_replay_and_lost_by_standing_still) {
    const program_result* run = run_program(BIN_DIR "/new-top-down", "--headless", "--replay",
                                            TEMPLATE "top-down/tests/win.replay", "--state", "-");
    assert_status(run, 0);
    assert_near(json_number_at(run->output, "game.berries"), 10, 0);
    run = run_program(BIN_DIR "/new-top-down", "--headless", "--state", "-");
    assert_status(run, 0);
    assert_contains(run->output, "\"stung\": true");
}

RUN_TESTS(cmocka_unit_test(it_writes_a_game_named_after_its_folder),
          cmocka_unit_test(a_template_adds_its_own_files_to_the_common_ones),
          cmocka_unit_test(a_name_that_cmake_cannot_use_still_names_the_program),
          cmocka_unit_test(it_takes_an_empty_folder_and_refuses_any_other),
          cmocka_unit_test(the_game_is_won_by_its_replay_and_lost_by_standing_still))
