// Coyote Run as a script would use it.
#include "support/program.h"

static const char platformer[] = BIN_DIR "/platformer";
static const char recorded_win[] = SOURCE_DIR "/games/platformer/tests/win.replay";

TEST(the_autopilot_wins_while_every_step_is_rolled_back_and_run_again) {
    const program_result* run = run_program(platformer, "--autopilot", "--headless", "--seed", "2",
                                            "--check-rollback", "--state", "-");
    assert_status(run, 0);
    assert_contains(run->output, "\"state\": \"won\"");
    assert_contains(run->output, "\"area\": \"1-3\"");
    assert_near(json_number_at(run->output, "game.lives"), 3, 0);
}

// After a change to the rules or levels: platformer --headless --autopilot --record win.replay
TEST(the_recorded_win_plays_back) {
    const program_result* run =
        run_program(platformer, "--headless", "--state", "-", "--replay", recorded_win);
    assert_status(run, 0);
    assert_contains(run->output, "\"state\": \"won\"");
}

TEST(a_script_steers_the_player_in_a_level_of_ones_own) {
    scratch_write("Zo\xc3\xab/my level.txt", "p.o.......\n##########\n");
    scratch_write("keys.txt", "0 move 1\n");
    const program_result* run = run_program(platformer, "--headless", "--level", "Zo\xc3\xab/my level.txt",
                                            "--input", "keys.txt", "--steps", "60", "--state", "-");
    assert_status(run, 0);
    assert_near(json_number_at(run->output, "game.player.vx"), 360, 0);
    assert_near(json_number_at(run->output, "game.player.y"), 910, 0);
    assert_near(json_number_at(run->output, "game.coins"), 1, 0);
    assert_near(json_number_at(run->output, "game.time"), 300, 0);
    assert_contains(run->output, "\"form\":\"small\"");
}

static const program_result* try_level(const char* level) {
    scratch_write("mine.txt", level);
    return run_program(platformer, "--level", "mine.txt", "--autopilot", "--headless", "--state", "-");
}

TEST(a_designer_learns_whether_a_level_can_be_won) {
    const program_result* run = try_level("p....F\n##..##\n");
    assert_status(run, 0);
    assert_contains(run->output, "\"state\": \"won\"");

    run = try_level("########\np...#.F.\n########\n");
    assert_status(run, 1);
    assert_contains(run->errors, "as far as column 4 of 8");

    run = try_level("p....F\n##!###\n");
    assert_status(run, 1);
    assert_contains(run->errors, "mine.txt:2:3: unknown symbol '!'");
}

TEST(a_missing_level_or_an_unknown_area_is_named) {
    const program_result* run = run_program(platformer, "--headless", "--level", "lost.txt");
    assert_status(run, 1);
    assert_contains(run->errors, "lost.txt");
    run = run_program(platformer, "--headless", "--area", "9-9");
    assert_status(run, 2);
    assert_contains(run->errors, "9-9");
}

RUN_TESTS(cmocka_unit_test(the_autopilot_wins_while_every_step_is_rolled_back_and_run_again),
          cmocka_unit_test(the_recorded_win_plays_back),
          cmocka_unit_test(a_script_steers_the_player_in_a_level_of_ones_own),
          cmocka_unit_test(a_designer_learns_whether_a_level_can_be_won),
          cmocka_unit_test(a_missing_level_or_an_unknown_area_is_named))
