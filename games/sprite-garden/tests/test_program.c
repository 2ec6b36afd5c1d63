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

TEST(a_damaged_file_is_told_with_its_place_and_code) {
    assert_status(run_program("cp", "-rL", GARDEN, GARDEN ".assets", "."), 0);
    scratch_write("sprite-garden.assets/meadow.png", "\x89PNG\r\n\x1a\n");
    const program_result* run =
        run_program("./sprite-garden", "--headless", "--steps", "1", "--screenshot", "a.png");
    assert_status(run, 1);
    assert_contains(run->errors, "meadow.png: byte 8: the PNG is cut short [IMAGE_INVALID]");
    scratch_write("sprite-garden.assets/sprig.xml", "\n<TextureAtlas/>");
    run = run_program("./sprite-garden", "--headless", "--steps", "1");
    assert_status(run, 1);
    assert_contains(run->errors, "sprig.xml:2:1: the atlas has no frames [ATLAS_INVALID]");
}

RUN_TESTS(cmocka_unit_test(a_damaged_file_is_told_with_its_place_and_code),
          cmocka_unit_test(its_replay_wakes_the_whole_garden_from_any_folder),
          cmocka_unit_test(it_draws_both_scenes_with_nothing_to_report))
