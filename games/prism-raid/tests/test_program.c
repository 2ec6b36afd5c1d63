// The program, as a user runs it.
#include "support/program.h"

#define RAID BIN_DIR "/prism-raid", "--headless"

static void assert_known_result(const program_result* run) {
    assert_status(run, 0);
    assert_contains(run->output, "\"status\": \"won\"");
    assert_near(json_number_at(run->output, "step"), 2707, 0);
    assert_near(json_number_at(run->output, "game.score"), 3420, 0);
    assert_near(json_number_at(run->output, "game.hp"), 5, 0);
}

TEST(the_autopilot_wins_a_round_that_passes_the_rollback_check_and_replays) {
    assert_known_result(
        run_program(RAID, "--autopilot", "--check-rollback", "--record", "run", "--state", "-"));
    assert_known_result(run_program(RAID, "--replay", "run", "--state", "-"));
}

TEST(the_committed_replay_verifies_and_an_altered_one_names_the_step) {
    const char* path = SOURCE_DIR "/games/prism-raid/tests/win.replay";
    assert_known_result(run_program(RAID, "--replay", path, "--state", "-"));

    char* text = strdup(scratch_read(path, NULL));
    char* push = strstr(strstr(text, "\"input\""), ",256,");
    assert_non_null(push);
    push[1] = '1';
    scratch_write("altered", text);
    free(text);
    const program_result* run = run_program(RAID, "--replay", "altered");
    assert_status(run, 1);
    assert_contains(run->errors, "step 120");
}

RUN_TESTS(cmocka_unit_test(the_autopilot_wins_a_round_that_passes_the_rollback_check_and_replays),
          cmocka_unit_test(the_committed_replay_verifies_and_an_altered_one_names_the_step))
