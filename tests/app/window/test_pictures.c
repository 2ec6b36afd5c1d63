// `--screenshot` and `--video`, with no display.
#include "support/picture.h"
#include "support/program.h"
#include "toy.h"

#define WALKER (TOY_WALKER_COLOR >> 8)

static cy_bitmap read_png(const char* name) {
    size_t size;
    const char* png = scratch_read(name, &size);
    cy_bitmap picture;
    assert_non_null(png);
    assert_ok(cy_image_decode(NULL, name, png, size, &picture, NULL));
    return picture;
}

TEST(a_screenshot_shows_the_last_step_at_the_size_asked_for) {
    assert_status(run_program(TOY, "--headless", "--steps", "60", "--input",
                              scratch_write("in.txt", "0 move 1 0"), "--size", "320x180", "--screenshot",
                              "end.png"),
                  0);
    cy_bitmap picture = read_png("end.png");
    assert_true(picture.width == 320 && picture.height == 180);
    assert_pixel(picture, 220 + 7, 90, WALKER, 2);
    assert_true(color_distance(pixel_at(picture, 220 - 9, 90), WALKER) > 50);
    cy_free(NULL, picture.pixels);
}

TEST(a_screenshot_waits_for_its_images_and_fails_without_one) {
    assert_status(
        run_program(TOY, "--headless", "--steps", "1", "--size", "640x360", "--screenshot", "first.png"), 0);
    assert_status(
        run_program(TOY, "--headless", "--steps", "0", "--picture", "first.png", "--screenshot", "end.png"),
        0);
    cy_bitmap picture = read_png("end.png");
    assert_pixel(picture, 32, 18, WALKER, 30);
    cy_free(NULL, picture.pixels);
    const program_result* run =
        run_program(TOY, "--headless", "--steps", "0", "--picture", "gone.png", "--screenshot", "end.png");
    assert_status(run, 1);
    assert_contains(run->errors, "gone.png");
}

TEST(a_video_of_a_replay_has_its_frames_and_sound_and_shows_progress) {
    require_program("ffmpeg");
    scratch_clear();
    const program_result* run = run_program(TOY, "--replay", FIXTURES "/version-1.replay", "--from", "101",
                                            "--size", "161x90", "--video", "a: b.mp4");
    assert_status(run, 0);
    assert_contains(run->errors, " 50% ");
    assert_contains(run->errors, "100% ");
    assert_string_equal(scratch_list(""), "a: b.mp4 ");
    run = run_program("ffprobe", "-v", "error", "-show_entries", "stream=codec_type,nb_frames,duration",
                      "-of", "csv", "file:a: b.mp4");
    assert_contains(run->output, "video,1.500000,90");
    assert_contains(run->output, "audio,1.5");
    run = run_program("ffprobe", "-v", "error", "-show_entries",
                      "stream=color_range,color_space,color_transfer,color_primaries", "-of", "csv",
                      "file:a: b.mp4");
    assert_contains(run->output, "tv,bt709,bt709,bt709");

    assert_status(run_program("ffmpeg", "-v", "error", "-i", "file:a: b.mp4", "-update", "1", "last.png"), 0);
    cy_bitmap picture = read_png("last.png");
    assert_pixel(picture, (320 + 191) / 4, (180 - 95) / 4, WALKER, 40);
    cy_free(NULL, picture.pixels);
}

TEST(a_gif_has_25_frames_a_second) {
    require_program("ffmpeg");
    assert_status(run_program(TOY, "--autopilot", "--steps", "60", "--size", "64x36", "--video", "run.GIF"),
                  0);
    assert_contains(run_program("ffprobe", "-v", "error", "-count_frames", "-show_entries",
                                "stream=nb_read_frames", "run.GIF")
                        ->output,
                    "=25\n");
}

TEST(a_webp_loops_for_ever) {
    enum {
        LOOP_COUNT = 42 // where the file keeps it
    };
    require_program("ffmpeg");
    assert_status(run_program(TOY, "--autopilot", "--steps", "20", "--size", "64x36", "--video", "run.webp"),
                  0);
    const char* webp = scratch_read("run.webp", NULL);
    assert_memory_equal(webp + LOOP_COUNT - 12, "ANIM", 4);
    assert_memory_equal(webp + LOOP_COUNT, "\0\0", 2);
}

TEST(a_video_that_cannot_be_made_leaves_the_old_file) {
    scratch_clear();
    scratch_write("old.nonsense", "old");
    const char* const flags[] = {TOY, "--steps", "30", "--size", "64x36", "--video", "old.nonsense", NULL};
    const program_result* run =
        program_wait(program_start(flags, (const char* const[]){"PATH=/nowhere", NULL}));
    assert_status(run, 1);
    assert_contains(run->errors, "ffmpeg");
    assert_status(program_wait(program_start(flags, NULL)), 1);
    assert_string_equal(scratch_list(""), "old.nonsense ");
    assert_string_equal(scratch_read("old.nonsense", NULL), "old");
}

RUN_TESTS(cmocka_unit_test(a_screenshot_shows_the_last_step_at_the_size_asked_for),
          cmocka_unit_test(a_screenshot_waits_for_its_images_and_fails_without_one),
          cmocka_unit_test(a_video_of_a_replay_has_its_frames_and_sound_and_shows_progress),
          cmocka_unit_test(a_gif_has_25_frames_a_second), cmocka_unit_test(a_webp_loops_for_ever),
          cmocka_unit_test(a_video_that_cannot_be_made_leaves_the_old_file))
