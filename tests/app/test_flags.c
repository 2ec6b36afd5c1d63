// The command line, input scripts and outputs, as a user meets them.
#include <stdio.h>

#include "base/array.h"
#include "support/program.h"

static void assert_one_line(const program_result* run, int status, const char* part) {
    assert_status(run, status);
    assert_contains(run->errors, part);
    assert_ptr_equal(strchr(run->errors, '\n'), run->errors + strlen(run->errors) - 1);
    assert_string_equal(run->output, "");
}

TEST(bad_usage_is_one_line_and_status_2) {
    const char* const cases[][5] = {
        {"unknown flag \"--fast\"", "--fast"},
        {"\"level.txt\" needs a flag before it", "level.txt"},
        {"--steps needs a value", "--steps"},
        {"--state needs a value", "--state", "--play"},
        {"--record needs a value", "--record="},
        {"--play takes no value", "--play=no"},
        {"--steps needs a whole number", "--steps", "12x"},
        {"not \"-1\"", "--steps", "-1"},
        {"not \"1.5\"", "--steps", "1.5"},
        {"not \"99999999999999999999\"", "--steps", "99999999999999999999"},
        {"from 0 to 4294967295", "--seed", "4294967296"},
        {"such as 1280x720", "--size", "640"},
        {"such as 1280x720", "--size", "0x10"},
        {"such as 1280x720", "--size", "20000x10"},
        {"--crt needs a number from 0 to 1", "--crt", "nan"},
        {"--leak needs a number from 1 to 1000", "--leak", "0"},
        {"--from needs --record, --wav or --video", "--from", "3"},
        {"--state and --trace both name \"-\"", "--state", "-", "--trace", "-"},
        {"--record and --input both name", "--input", "a", "--record", "./a"},
        {"--wav and --level both name", "--level", "a", "--wav", "b/../a"},
        {"--autopilot cannot go with it", "--replay", "a", "--autopilot"},
    };
    scratch_clear();
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        const char* const* words = cases[i];
        assert_one_line(run_program(TOY, "--headless", words[1], words[2], words[3], words[4]), 2, words[0]);
    }
    assert_string_equal(scratch_list(""), "");
}

TEST(help_lists_the_games_own_flags_too) {
    const program_result* run = run_program(TOY, "--help");
    assert_status(run, 0);
    assert_contains(run->output, "--check-rollback");
    assert_contains(run->output, "--leak STEP");
    assert_contains(run_program(TOY, "--version")->output, CY_VERSION);
}

TEST(with_no_display_it_says_so) {
    assert_one_line(run_program(TOY), 1, "--headless");
}

TEST(a_headless_run_ends_with_the_game_unless_steps_are_given) {
    const program_result* run =
        run_program(TOY, "--headless", "--autopilot", "--state", "-", "--trace", "t.jsonl");
    assert_status(run, 0);
    assert_string_equal(run->errors, "");
    assert_true(run->output[0] == '{' && json_number_at(run->output, "step") == 191);
    assert_contains(run->output, "\"skipped_title\": true");
    const char* trace = scratch_read("t.jsonl", NULL);
    assert_true(strstr(trace, "{\"step\":1,\"hash\":\"") == trace);
    assert_int_equal(json_number_at(strstr(trace, "{\"step\":191,"), "game.presses"), 5);

    run = run_program(TOY, "--headless", "--autopilot", "--steps=300", "--state", "-");
    assert_int_equal(json_number_at(run->output, "step"), 300);
    assert_int_equal(
        json_number_at(run_program(TOY, "--headless", "--steps", "0", "--state", "-")->output, "step"), 0);
}

TEST(a_script_line_applies_once_its_steps_have_run_and_holds) {
    scratch_write("in.txt",
                  "# a comment\n\n30 jump 0 # out of order\n10\tjump 1\n0 move@1 0.5 -1\n5 aim 12.5 -3\n");
    const program_result* run =
        run_program(TOY, "--headless", "--input", "in.txt", "--steps", "10", "--state", "-");
    assert_int_equal(json_number_at(run->output, "game.presses"), 0);
    run = run_program(TOY, "--headless", "--input", "in.txt", "--steps", "11", "--state", "-");
    assert_int_equal(json_number_at(run->output, "game.presses"), 1);
    run = run_program(TOY, "--headless", "--input", "in.txt", "--steps", "99", "--state", "-");
    assert_int_equal(json_number_at(run->output, "held_steps"), 20);
    assert_contains(run->output, "\"move\":[{\"x\":0,\"y\":0},{\"x\":0.44");
    assert_contains(run->output, "\"aim\":{\"x\":12.5,\"y\":-3}");
}

TEST(a_bad_script_names_line_and_column_and_nothing_is_written) {
    const char* const cases[][2] = {
        {"0 jump 1\n5 jmup 1", "in.txt:2:3: expected an action of the game (move, jump,"},
        {"soon jump 1", "in.txt:1:1: expected a step"},
        {"-1 jump 1", "in.txt:1:1: expected a step"},
        {"0 jump", "in.txt:1:7: expected 0 or 1, but the line ends"},
        {"0 jump 2", "in.txt:1:8: expected 0 or 1"},
        {"0 move 1,5 0", "in.txt:1:8: expected a number from -1 to 1"},
        {"0 move nan 0", "in.txt:1:8: expected a number from -1 to 1"},
        {"0 move 1 0 0", "in.txt:1:12: expected the end of the line"},
        {"0 turn 1 1", "\"turn\" takes one value"},
        {"0 jump@2 1", "from 0 to 1"},
        {"0 jump \xff", "in.txt:1:8"},
    };
    scratch_clear();
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        scratch_write("in.txt", cases[i][0]);
        assert_one_line(run_program(TOY, "--headless", "--input", "in.txt", "--record", "r"), 1, cases[i][1]);
    }
    assert_one_line(run_program(TOY, "--headless", "--input", "gone.txt"), 1, "gone.txt");
    assert_one_line(run_program(TOY, "--headless", "--input", "."), 1, "folder");
    assert_string_equal(scratch_list(""), "in.txt ");
}

TEST(an_unwritable_output_fails_before_the_run_and_spares_the_others) {
    const char* const flags[] = {"--record", "--trace", "--screenshot", "--wav"};
    scratch_clear();
    scratch_write("old.json", "old");
    for (size_t i = 0; i < CY_COUNT(flags); i++) {
        assert_one_line(run_program(TOY, "--headless", "--state", "old.json", flags[i], "no/where"), 1,
                        "no/where: cannot be written: its folder does not exist");
    }
    assert_string_equal(scratch_read("old.json", NULL), "old");
    assert_string_equal(scratch_list(""), "old.json ");
    assert_one_line(run_program(TOY, "--headless", "--steps", "1", "--state", "/dev/full"), 1,
                    "No space left");
}

TEST(an_output_spares_an_input_that_is_spelt_another_way) {
    scratch_write("keys.txt", "0 jump 1\n");
    assert_one_line(
        run_program(TOY, "--headless", "--input", "keys.txt", "--record", scratch_path("keys.txt")), 2,
        "--record and --input both name");
    assert_string_equal(scratch_read("keys.txt", NULL), "0 jump 1\n");
}

TEST(an_output_that_is_cut_short_leaves_the_old_file) {
    scratch_clear();
    scratch_write("trace", "old");
    const char* command = "trap '' XFSZ; ulimit -f 8; exec \"$0\" --headless --steps 5000 --trace trace";
    assert_one_line(run_program("sh", "-c", command, TOY), 1, "trace: cannot be written");
    assert_string_equal(scratch_read("trace", NULL), "old");
    assert_string_equal(scratch_list(""), "trace ");
}

TEST(files_may_have_any_name) {
    scratch_write("Zoë/уровни/地図 1.tmx", "a level");
    assert_status(run_program(TOY, "--headless", "--autopilot", "--level", "Zoë/уровни/地図 1.tmx",
                              "--record", "Zoë/уровни/記録 1.replay", "--storage", "Zoë/сохранения"),
                  0);
    const program_result* run =
        run_program(TOY, "--headless", "--replay", "Zoë/уровни/記録 1.replay", "--state", "-");
    assert_status(run, 0);
    assert_int_equal(json_number_at(run->output, "level_bytes"), 7);
    assert_string_equal(scratch_list("Zoë/сохранения"), "kept.json ");
}

TEST(a_headless_run_leaves_the_users_files_alone) {
    scratch_clear();
    scratch_write(".config/toy/settings.json", "damaged");
    assert_status(run_program(TOY, "--headless", "--autopilot"), 0);
    assert_string_equal(scratch_list(""), ".config ");
    assert_string_equal(scratch_list(".config/toy"), "settings.json ");
}

TEST(the_wav_has_the_runs_length_and_its_sounds_where_they_fell) {
    enum {
        HEADER = 44,
        STEP_BYTES = 48000 / 60 * 4,
    };
    static const char silence[30 * STEP_BYTES];
    assert_status(run_program(TOY, "--headless", "--autopilot", "--steps", "60", "--wav", "run.wav"), 0);
    size_t size;
    const char* wav = scratch_read("run.wav", &size);
    assert_int_equal(size, HEADER + 60 * STEP_BYTES);
    assert_memory_equal(wav + HEADER, silence, sizeof silence);
    assert_memory_not_equal(wav + HEADER + sizeof silence, silence, STEP_BYTES);
}

RUN_TESTS(cmocka_unit_test(bad_usage_is_one_line_and_status_2),
          cmocka_unit_test(help_lists_the_games_own_flags_too), cmocka_unit_test(with_no_display_it_says_so),
          cmocka_unit_test(a_headless_run_ends_with_the_game_unless_steps_are_given),
          cmocka_unit_test(a_script_line_applies_once_its_steps_have_run_and_holds),
          cmocka_unit_test(a_bad_script_names_line_and_column_and_nothing_is_written),
          cmocka_unit_test(an_unwritable_output_fails_before_the_run_and_spares_the_others),
          cmocka_unit_test(an_output_spares_an_input_that_is_spelt_another_way),
          cmocka_unit_test(an_output_that_is_cut_short_leaves_the_old_file),
          cmocka_unit_test(files_may_have_any_name),
          cmocka_unit_test(a_headless_run_leaves_the_users_files_alone),
          cmocka_unit_test(the_wav_has_the_runs_length_and_its_sounds_where_they_fell))
