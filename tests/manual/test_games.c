// The manual's games can be played to their ends.
#include "support/program.h"

#define ORCHARD BIN_DIR "/example-orchard"
#define BRICKS BIN_DIR "/example-bricks"

static const char* state_after(const program_result* run) {
    assert_status(run, 0);
    assert_string_equal(run->errors, "");
    return run->output;
}

static const char* walk_in_the_orchard(const char* script, const char* steps) {
    return state_after(run_program(ORCHARD, "--headless", "--input", scratch_write("walk.txt", script),
                                   "--steps", steps, "--state", "-"));
}

TEST(the_tutorials_walk_picks_an_apple) {
    const char* dump = walk_in_the_orchard("0 move 1 0\n12 move 0 -1\n84 move -1 0\n", "120");
    assert_contains(dump, "\"Basket\": {\"apples\":1,\"stings\":0}");
}

TEST(the_tutorials_second_player_picks_one_too_and_is_not_stung_by_the_first) {
    const char* script = scratch_write("walk.txt", "0 move@1 1 0\n12 move@1 0 -1\n84 move@1 -1 0\n");
    const char* dump =
        state_after(run_program(BIN_DIR "/orchard-for-two", "--headless", "--input", script, "--steps", "120",
                                "--check-rollback", "--screenshot", "two.png", "--state", "-"));
    assert_contains(dump, "\"Basket\": {\"apples\":1,\"stings\":0}");
}

TEST(a_hedge_stops_the_hero) {
    const char* hero = strstr(walk_in_the_orchard("0 move -1 0\n", "60"),
                              "\"cy_transform\":{\"position\":{\"x\":20,\"y\":140}");
    assert_non_null(hero);
}

TEST(every_apple_can_be_picked) {
    const char* dump = state_after(run_program(ORCHARD, "--headless", "--check-rollback", "--input",
                                               SOURCE_DIR "/tests/manual/orchard-win.txt", "--steps", "9000",
                                               "--state", "-"));
    assert_int_equal(json_number_at(dump, "Basket.apples"), 9);
    assert_true(json_number_at(dump, "Basket.stings") > 0);
}

TEST(two_paddles_can_clear_the_wall) {
    const char* dump = state_after(run_program(BRICKS, "--headless", "--autopilot", "--state", "-"));
    assert_contains(dump, "\"Paddle\"");
    assert_null(strstr(dump, "\"Brick\""));
}

TEST(each_player_moves_their_own_paddle) {
    const char* dump =
        state_after(run_program(BRICKS, "--headless", "--steps", "60", "--state", "-", "--input",
                                scratch_write("apart.txt", "0 move -1\n0 move@1 1\n")));
    assert_contains(dump, "{\"x\":24,\"y\":72}");
    assert_contains(dump, "{\"x\":616,\"y\":328}");
}

TEST(a_game_in_cpp_plays) {
    const char* dump = state_after(run_program(BIN_DIR "/cpp-game", "--headless", "--steps", "60", "--state",
                                               "-", "--input", scratch_write("right.txt", "0 move 1 0\n")));
    assert_int_equal(json_number_at(dump, "Score.points"), 50);
}

RUN_TESTS(cmocka_unit_test(the_tutorials_walk_picks_an_apple),
          cmocka_unit_test(the_tutorials_second_player_picks_one_too_and_is_not_stung_by_the_first),
          cmocka_unit_test(a_hedge_stops_the_hero), cmocka_unit_test(every_apple_can_be_picked),
          cmocka_unit_test(two_paddles_can_clear_the_wall),
          cmocka_unit_test(each_player_moves_their_own_paddle), cmocka_unit_test(a_game_in_cpp_plays))
