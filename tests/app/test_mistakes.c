// A game's own mistakes, its crashes, and signals.
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>

#include "base/array.h"
#include "support/program.h"
#include "toy.h"

enum {
    THIRD_JUMP_STEP = 111, // of the autopilot
    SIGNALLED = 128,
};

TEST(each_gives_one_line_with_the_name_and_status_1) {
    const char* const cases[][3] = {
        {"action", "\"jmup\"", "actions"}, {"scene", "\"yadr\"", "scenes"},
        {"sound", "\"bepe\"", "beep"},     {"tune", "\"waltz\"", "audio"},
        {"component", "Stray", "`types`"}, {"singleton", "Lonely", "`types`"},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        const program_result* run = run_program(TOY, "--headless", "--steps", "30", "--blunder", cases[i][0]);
        assert_status(run, 1);
        assert_contains(run->errors, cases[i][1]);
        assert_contains(run->errors, cases[i][2]);
        assert_ptr_equal(strchr(run->errors, '\n'), strrchr(run->errors, '\n'));
        assert_status(run_program(TOY, "--headless", "--steps", "9", "--blunder", cases[i][0]), 0);
    }
}

static const program_result* record_until(int signal_number) {
    char number[16];
    snprintf(number, sizeof number, "%d", signal_number);
    scratch_clear();
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    return run_program(TOY, "--headless", "--autopilot", "--blunder", number, "--record", "r", "--state",
                       "end");
}

TEST(the_recording_of_a_crash_crashes_again) {
    const int signals[] = {SIGSEGV, SIGABRT, SIGKILL};
    for (size_t i = 0; i < CY_COUNT(signals); i++) {
        int status = record_until(signals[i])->status; // a sanitizer has its own
        assert_int_not_equal(status, 0);
        assert_int_equal(json_number_at(scratch_read("r", NULL), "steps"), THIRD_JUMP_STEP);
        assert_status(run_program(TOY, "--headless", "--replay", "r"), status);
        assert_status(run_program(TOY, "--headless", "--replay", "r", "--steps", "110"), 0);
    }
}

TEST(a_request_to_end_finishes_the_step_and_writes_every_file) {
    const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < CY_COUNT(signals); i++) {
        assert_status(record_until(signals[i]), SIGNALLED + signals[i]);
        assert_int_equal(json_number_at(scratch_read("end", NULL), "step"), THIRD_JUMP_STEP);
        assert_int_equal(json_number_at(scratch_read("r", NULL), "summary.presses"), 3);
    }
}

TEST(a_recording_that_was_cut_in_mid_write_plays_its_whole_seconds) {
    record_until(SIGKILL);
    char text[4096];
    size_t size = (size_t)snprintf(text, sizeof text, "%s", scratch_read("r", NULL));
    text[size - 9] = 0;
    const program_result* run =
        run_program(TOY, "--headless", "--replay", scratch_write("r", text), "--state", "-");
    assert_status(run, 0);
    assert_int_equal(json_number_at(run->output, "step"), 60);
}

RUN_TESTS(cmocka_unit_test(each_gives_one_line_with_the_name_and_status_1),
          cmocka_unit_test(the_recording_of_a_crash_crashes_again),
          cmocka_unit_test(a_request_to_end_finishes_the_step_and_writes_every_file),
          cmocka_unit_test(a_recording_that_was_cut_in_mid_write_plays_its_whole_seconds))
