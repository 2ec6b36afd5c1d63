// The program as a player runs it.
#include "base/array.h"
#include "support/program.h"

#define HOLLOW (BIN_DIR "/mossy-hollow")
#define HERE SOURCE_DIR "/games/mossy-hollow/"

static const program_result* play_to(const char* steps, const char* flag, const char* value) {
    const program_result* run =
        run_program(HOLLOW, "--headless", "--autopilot", "--steps", steps, "--state", "-", flag, value);
    assert_status(run, 0);
    assert_string_equal(run->errors, "");
    return run;
}

TEST(its_replay_wins) {
    const program_result* run =
        run_program(HOLLOW, "--headless", "--state", "-", "--replay", (HERE "tests/win.replay"));
    assert_status(run, 0);
    assert_string_equal(run->errors, "");
    assert_contains(run->output, "\"status\": \"won\"");
}

TEST(a_game_that_is_saved_in_a_talk_or_in_the_night_goes_on_the_same) {
    static const char* const steps[][2] = {{"100", "900"}, {"5600", "5900"}};
    for (size_t i = 0; i < CY_COUNT(steps); i++) {
        const char* saved = play_to(steps[i][0], "--save-world", "a.world")->output;
        assert_true(i ? json_number_at(saved, "game.mites") > 1800
                      : strstr(saved, "\"cy_dialogue\"") != NULL);
        const char* expected = play_to(steps[i][1], "--check-rollback", NULL)->output;
        assert_memory_equal(play_to(steps[i][1], "--load-world", "a.world")->output, expected, 60);
    }
}

TEST(it_draws_in_french_with_nothing_to_report) {
    const program_result* run = run_program(HOLLOW, "--headless", "--autopilot", "--steps", "290",
                                            "--language", "fr", "--screenshot", "a.png");
    assert_status(run, 0);
    assert_string_equal(run->errors, "");
}

// Names, and formats with no words, need no translation.
TEST(all_of_its_talk_and_the_engines_menus_are_in_french) {
    assert_status(run_program(BIN_DIR "/coyote", "words", (HERE "assets/hollow.yarn"), "-o", "talk.pot"), 0);
    assert_status(run_program("msgcat", "--use-first", "talk.pot", (SOURCE_DIR "/translations/coyote.pot"),
                              "-o", "all.pot"),
                  0);
    assert_status(run_program("msgmerge", "-qN", (HERE "assets/fr.po"), "all.pot", "-o", "merged.po"), 0);
    assert_status(run_program("msgattrib", "--untranslated", "--no-wrap", "merged.po", "-o", "left.po"), 0);
    assert_string_equal(run_program("grep", "-E", "^msgid.* [a-z]{3}", "left.po")->output, "");
}

RUN_TESTS(cmocka_unit_test(its_replay_wins),
          cmocka_unit_test(a_game_that_is_saved_in_a_talk_or_in_the_night_goes_on_the_same),
          cmocka_unit_test(it_draws_in_french_with_nothing_to_report),
          cmocka_unit_test(all_of_its_talk_and_the_engines_menus_are_in_french))
