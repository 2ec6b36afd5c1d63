// --save-world and --load-world with the other flags, and the tool on what they write.
#include <stdio.h>

#include "support/rig.h"
#include "toy.h"

#define COYOTE BIN_DIR "/coyote"
#define SCRIPT "0 move 1 0\n10 jump 1\n12 jump 0\n40 jump 1\n70 jump 0\n90 move 0 1\n130 dash 1\n"

#define play(...) assert_status(run_program(TOY, "--headless", __VA_ARGS__), 0)

static void assert_same_file(const char* a, const char* b) {
    size_t size, other_size;
    const char *one = scratch_read(a, &size), *other = scratch_read(b, &other_size);
    assert_int_equal(size, other_size);
    assert_memory_equal(one, other, size);
}

// At step 50 the jump is held, and an earlier one has come and gone.
static void play_whole_and_half(void) {
    scratch_clear();
    scratch_write("in", SCRIPT);
    play("--input", "in", "--seed", "9", "--steps", "200", "--state", "whole", "--record", "whole.replay");
    play("--input", "in", "--seed", "9", "--steps", "50", "--save-world", "half");
}

TEST(a_script_and_the_steps_go_on_from_the_worlds_own_count) {
    play_whole_and_half();
    play("--load-world", "half", "--input", "in", "--steps", "200", "--state", "end", "--check-rollback");
    assert_same_file("whole", "end");
    assert_int_equal(json_number_at(scratch_read("end", NULL), "game.presses"), 2);

    play("--autopilot", "--state", "whole");
    play("--autopilot", "--steps", "75", "--save-world", "half");
    play("--autopilot", "--load-world", "half", "--save-world", "half", "--state", "end");
    assert_same_file("whole", "end");
}

TEST(a_recording_from_a_loaded_world_needs_no_other_file) {
    play_whole_and_half();
    play("--load-world", "half", "--input", "in", "--steps", "200", "--record", "rest");
    assert_int_equal(remove(scratch_path("half")), 0);
    play("--replay", "rest", "--state", "end", "--check-rollback", "--record", "again");
    assert_same_file("whole", "end");
    assert_same_file("rest", "again");
    const program_result* run = run_program(COYOTE, "inspect", "rest", "--json");
    assert_int_equal(json_number_at(run->output, "first_step"), 50);

    char* text = (char*)scratch_read("rest", NULL);
    char* digit = strstr(text, "\"world\": \"") + 200;
    *digit = *digit == 'A' ? 'B' : 'A';
    assert_contains(run_program(TOY, "--headless", "--replay", scratch_write("hurt", text))->errors,
                    "damaged");
    *digit = '!';
    assert_contains(run_program(TOY, "--headless", "--replay", scratch_write("hurt", text))->errors,
                    "base64");
}

TEST(a_replay_can_be_joined_at_a_world_and_cut_to_its_last_part) {
    play_whole_and_half();
    play("--load-world", "half", "--replay", "whole.replay", "--state", "end", "--record", "joined");
    assert_same_file("whole", "end");
    play("--replay", "whole.replay", "--from", "50", "--record", "cut");
    assert_same_file("joined", "cut");
    play("--input", "in", "--seed", "9", "--steps", "200", "--from", "50", "--record", "live");
    assert_same_file("live", "cut");
    play("--replay", "cut", "--state", "end");
    assert_same_file("whole", "end");

    play("--seed", "9", "--steps", "50", "--save-world", "idle");
    const program_result* run =
        run_program(TOY, "--headless", "--load-world", "idle", "--replay", "whole.replay");
    assert_status(run, 1);
    assert_contains(run->errors, "diverged at step 60");
    play("--seed", "9", "--steps", "49", "--save-world", "early");
    run = run_program(TOY, "--headless", "--load-world", "early", "--replay", "cut");
    assert_contains(run->errors, "it runs from step 50 to 200, and the world is at step 49");
}

TEST(a_replay_with_older_hashes_can_be_joined_and_played_beyond) {
    const char* replay = FIXTURES "/version-1.replay";
    play("--replay", replay, "--steps", "250", "--state", "whole");
    play("--replay", replay, "--steps", "70", "--save-world", "half");
    play("--replay", replay, "--load-world", "half", "--steps", "250", "--state", "end", "--record", "rest");
    assert_same_file("whole", "end");
    play("--replay", "rest", "--state", "end");
    assert_same_file("whole", "end");
}

TEST(flags_that_the_world_has_settled_are_ignored_and_a_moved_file_can_be_named) {
    scratch_clear();
    play("--level", scratch_write("level.txt", "abc"), "--steps", "5", "--save-world", "w", "--state",
         "whole");
    assert_int_equal(rename(scratch_path("level.txt"), scratch_path("moved.txt")), 0);
    const program_result* run = run_program(TOY, "--headless", "--load-world", "w", "--steps", "5");
    assert_status(run, 1);
    assert_contains(run->errors, "level.txt");
    run = run_program(TOY, "--headless", "--load-world", "w", "--steps", "5", "--level", "moved.txt",
                      "--seed", "4", "--leak", "1", "--state", "end");
    assert_contains(run->errors, "--seed is ignored: a world goes on as it was saved");
    assert_contains(run->errors, "--leak is ignored");
    assert_same_file("whole", "end");
}

TEST(a_bad_world_is_one_line_and_status_1_and_is_not_overwritten) {
    scratch_clear();
    scratch_write("w", "\211CYW");
    const program_result* run = run_program(TOY, "--headless", "--load-world", "w", "--save-world", "w");
    assert_status(run, 1);
    assert_string_equal(run->errors, "error: w: the file is cut short, within its header [WORLD_INVALID]\n");
    assert_string_equal(scratch_read("w", NULL), "\211CYW");
    assert_status(run_program(TOY, "--headless", "--load-world", "w", "--state", "w"), 2);
    run = run_program(TOY, "--headless", "--load-world", SOURCE_DIR "/tests/portable/version-1.world");
    assert_contains(run->errors, "a world of \"dungeon\", not of \"toy\" [WORLD_MISMATCH]");
}

// The toy without its Counter.
static cy_app_def lesser_toy(cy_game* game) {
    cy_app_def def = toy_app();
    *game = toy_game;
    game->types[5] = NULL;
    def.game = game;
    return def;
}

TEST(a_world_that_loses_something_says_so_and_does_not_replace_its_file) {
    play_whole_and_half();
    cy_game game;
    const cy_app_def def = lesser_toy(&game);
    const char* half = scratch_path("half");
    assert_int_equal(rig_run(&def, "--headless", "--load-world", half, "--save-world", half, "--steps", "50"),
                     1);
    assert_contains(rig.log, "half: not carried over: Counter, which is gone");
    assert_int_equal(rig_run(&def, "--headless", "--load-world", half, "--save-world", scratch_path("less"),
                             "--steps", "50"),
                     0);
    const program_result* run = run_program(COYOTE, "diff", "half", "less");
    assert_status(run, 1);
    assert_string_equal(run->output,
                        "half has Counter, which is gone in less\nactor 1: Counter is missing\n");
}

TEST(a_loaded_world_leaves_the_players_progress_alone) {
    play_whole_and_half();
    play("--storage", "mine", "--autopilot");
    play("--storage", "mine", "--load-world", "half", "--input", "in", "--steps", "200", "--state", "end");
    assert_same_file("whole", "end");
    play("--storage", "other", "--load-world", "half", "--steps", "60");
    assert_null(scratch_read("other/kept.json", NULL));
}

TEST(the_tool_shows_a_world_and_names_each_difference_without_the_game) {
    play_whole_and_half();
    play("--load-world", "half", "--steps", "50", "--save-world", "copy", "--state", "state");
    const program_result* run = run_program(COYOTE, "inspect", "half", "--json");
    assert_status(run, 0);
    assert_contains(run->output, "\"kind\": \"world\"");
    assert_contains(run->output, "\"summary\": {\"presses\":2,");
    assert_contains(run->output, strstr(scratch_read("state", NULL), "\"singletons\""));
    assert_memory_equal(strstr(run->output, "\"hash\""), strstr(scratch_read("state", NULL), "\"hash\""), 26);
    assert_contains(run_program(COYOTE, "inspect", "half")->output, "{\"count\":50}");

    run = run_program(COYOTE, "diff", "half", "copy");
    assert_status(run, 0);
    assert_string_equal(run->output, "");
    play("--load-world", "half", "--steps", "51", "--save-world", "next");
    run = run_program(COYOTE, "diff", "half", "next");
    assert_status(run, 1);
    assert_contains(run->output, "actor 1: Counter.count is 51, not 50\n");
    assert_contains(run->output, "Tally.releases[0] is 2, not 1\n");
    assert_contains(run->output, "player 0's action \"jump\" is [0,0], not [1,0]\n");
    assert_contains(run->output, "world.steps is 51, not 50\n");

    assert_contains(run_program(COYOTE, "diff", "half", SOURCE_DIR "/tests/portable/version-1.world")->output,
                    "the game is \"dungeon\", not \"toy\"");
    assert_contains(run_program(COYOTE, "diff", "half", "in")->errors, "in: this is not a saved world");
    assert_status(run_program(COYOTE, "diff", "half"), 2);
}

RUN_TESTS(cmocka_unit_test(a_script_and_the_steps_go_on_from_the_worlds_own_count),
          cmocka_unit_test(a_recording_from_a_loaded_world_needs_no_other_file),
          cmocka_unit_test(a_replay_can_be_joined_at_a_world_and_cut_to_its_last_part),
          cmocka_unit_test(a_replay_with_older_hashes_can_be_joined_and_played_beyond),
          cmocka_unit_test(flags_that_the_world_has_settled_are_ignored_and_a_moved_file_can_be_named),
          cmocka_unit_test(a_bad_world_is_one_line_and_status_1_and_is_not_overwritten),
          cmocka_unit_test(a_world_that_loses_something_says_so_and_does_not_replace_its_file),
          cmocka_unit_test(a_loaded_world_leaves_the_players_progress_alone),
          cmocka_unit_test(the_tool_shows_a_world_and_names_each_difference_without_the_game))
