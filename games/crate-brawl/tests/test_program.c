// The program as a player runs it.
#include "support/program.h"

#define BRAWL (BIN_DIR "/crate-brawl")

TEST(its_replay_plays_a_whole_match_also_when_rolled_back) {
    const program_result* run = run_program(BRAWL, "--headless", "--state", "-", "--check-rollback",
                                            "--replay", (SOURCE_DIR "/games/crate-brawl/tests/win.replay"));
    assert_status(run, 0);
    assert_string_equal(run->errors, "");
    assert_contains(run->output, "\"status\": \"won\"");
    assert_true(json_number_at(run->output, "game.round") >= 5);
}

RUN_TESTS(cmocka_unit_test(its_replay_plays_a_whole_match_also_when_rolled_back))
