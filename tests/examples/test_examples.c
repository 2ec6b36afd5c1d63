// Every example runs without a complaint, draws something, and replays.
#include <stdio.h>

#include "base/path.h"
#include "os/file.h"
#include "support/picture.h"
#include "support/program.h"

#define EXAMPLES SOURCE_DIR "/examples"

static void assert_shows_something(const char* name) {
    size_t size;
    const char* png = scratch_read("end.png", &size);
    cy_bitmap picture;
    assert_ok(cy_image_decode(NULL, name, png, size, &picture, NULL));
    keep_picture(picture, name);
    int plain = count_pixels(picture, pixel_at(picture, picture.width / 2, 1), 4);
    int others = picture.width * picture.height - plain;
    cy_free(NULL, picture.pixels);
    assert_in_range(others, 100, INT32_MAX);
}

static void run_example(const char* name) {
    char program[512];
    snprintf(program, sizeof program, BIN_DIR "/example-%s", name);
    print_message("%s\n", name);
    const program_result* run =
        run_program(program, "--headless", "--steps", "90", "--check-rollback", "--record", "run", "--wav",
                    "run.wav", "--screenshot", "end.png", "--size", "480x270");
    assert_status(run, 0);
    assert_string_equal(run->errors, "");
    assert_shows_something(name);
    assert_status(run_program(program, "--headless", "--replay", "run"), 0);
}

TEST(every_example_runs) {
    cy_names names = {0};
    assert_ok(cy_folder_list(NULL, EXAMPLES, &names, NULL));
    int count = 0;
    for (size_t i = 0; i < names.count; i++) {
        if (cy_path_has_extension(names.items[i], ".c")) {
            *strrchr(names.items[i], '.') = 0;
            run_example(names.items[i]);
            count++;
        }
    }
    cy_names_free(NULL, &names);
    assert_true(count > 0);
}

TEST(the_character_takes_at_most_25_lines_and_walks) {
    int lines = 0;
    for (const char* text = scratch_read(EXAMPLES "/character.c", NULL); *text; text++) {
        lines += *text == '\n';
    }
    assert_in_range(lines, 1, 25);
    const program_result* run =
        run_program(BIN_DIR "/example-character", "--headless", "--steps", "30", "--input",
                    scratch_write("walk.txt", "0 move 1 0"), "--state", "-");
    assert_near(json_number_at(run->output, "cy_transform.position.x"), 420, 0.01);
}

TEST(the_second_player_can_take_the_coin) {
    const program_result* run =
        run_program(BIN_DIR "/example-two-players", "--headless", "--steps", "55", "--input",
                    scratch_write("race.txt", "0 move@1 -1 0"), "--state", "-");
    assert_contains(run->output, "\"points\":[0,1]");
}

RUN_TESTS(cmocka_unit_test(every_example_runs),
          cmocka_unit_test(the_character_takes_at_most_25_lines_and_walks),
          cmocka_unit_test(the_second_player_can_take_the_coin))
