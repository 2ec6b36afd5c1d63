// The program as a player runs it.
#include "support/program.h"

#define GARDEN BIN_DIR "/sprite-garden"

TEST(its_replay_wakes_the_whole_garden_from_any_folder) {
    const program_result* run = run_program(GARDEN, "--headless", "--check-rollback", "--state", "-",
                                            "--replay", SOURCE_DIR "/games/sprite-garden/tests/win.replay");
    assert_status(run, 0);
    assert_string_equal(run->errors, "");
    assert_near(json_number_at(run->output, "game.blooms"), 9, 0);
}

TEST(it_draws_both_scenes_with_nothing_to_report) {
    const program_result* run =
        run_program(GARDEN, "--headless", "--autopilot", "--steps", "1200", "--screenshot", "pond.png");
    assert_status(run, 0);
    assert_string_equal(run->errors, "");
}

RUN_TESTS(cmocka_unit_test(its_replay_wakes_the_whole_garden_from_any_folder),
          cmocka_unit_test(it_draws_both_scenes_with_nothing_to_report))
