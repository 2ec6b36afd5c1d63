// The real window, under Xvfb.
#include <sys/stat.h>

#include "os/file.h"
#include "support/desktop.h"
#include "support/picture.h"
#include "toy.h"

#define FAILURE_RED CY_RGB(0x8c1216)

TEST(real_keys_play_and_losing_the_focus_releases_them_once) {
    pid_t game = desktop_launch("Toy", TOY, "--record", "run", "--state", "state.json");
    desktop_await_pixel(320, 180, TOY_WALKER_COLOR, true);
    cy_color ground = CY_RGB(pixel_at(*desktop_capture(), 5, 5));
    xdotool("keydown space keydown d");
    desktop_await_pixel(320, 180, TOY_WALKER_COLOR, false);
    desktop_focus(false);
    desktop_await_pixel(5, 5, ground, false); // the pause menu dims it
    xdotool("keyup space keyup d");
    desktop_focus(true);
    xdotool("key p");
    desktop_await_pixel(5, 5, ground, true);
    xdotool("keydown s"); // the menu can be gone before a step has heard the release, so wait for steps
    for (int waited = 0; count_pixels(*desktop_capture(), TOY_WALKER_COLOR >> 8, 8) > 0; waited += 50) {
        keep_waiting(&waited, "the walker to leave");
    }
    xdotool("keyup s");
    assert_status(desktop_close(game), 0);

    const program_result* run = run_program(TOY, "--headless", "--replay", "run", "--state", "-");
    assert_status(run, 0);
    assert_string_equal(run->output, scratch_read("state.json", NULL));
    assert_contains(run->output, "\"presses\":[1,0],\"releases\":[1,0]");
    assert_contains(scratch_read(".local/share/toy/kept.json", NULL), "\"presses\":1");
}

TEST(the_picture_follows_the_windows_size) {
    pid_t game = desktop_launch("Toy", TOY);
    xdotool("windowsize --sync WINDOW 1000 800");
    desktop_await_pixel(500 + 20, 400, TOY_WALKER_COLOR, true);
    assert_int_equal(CY_RGB(pixel_at(*desktop_capture(), 500 + 30, 400)) == TOY_WALKER_COLOR, false);
    assert_status(desktop_close(game), 0);
}

TEST(a_window_is_drawn_by_the_renderer_asked_for_and_needs_no_gl) {
    const char* const renderers[] = {"gl", "software", "auto"};
    for (size_t i = 0; i < CY_COUNT(renderers); i++) {
        if (i == 1) {
            setenv("SDL_OPENGL_LIBRARY", "none", 1);
            setenv("SDL_VIDEO_EGL_DRIVER", "none", 1);
        }
        pid_t game = desktop_launch("Toy", TOY, "--renderer", renderers[i]);
        desktop_await_pixel(320, 180, TOY_WALKER_COLOR, true);
        assert_status(desktop_close(game), 0);
    }
    const program_result* run =
        program_wait(program_start((const char* const[]){TOY, "--renderer", "gl", "--steps", "1", NULL},
                                   (const char* const[]){desktop_variable(), NULL}));
    unsetenv("SDL_OPENGL_LIBRARY");
    unsetenv("SDL_VIDEO_EGL_DRIVER");
    assert_status(run, 1);
    assert_contains(run->errors, "no window with OpenGL");
    assert_status(run_program(TOY, "--renderer", "vulkan"), 2);
}

TEST(a_loading_screen_shows_until_a_slow_image_is_in) {
    assert_int_equal(mkfifo(scratch_path("slow.png"), 0600), 0);
    pid_t game = desktop_launch("Toy", TOY, "--picture", "slow.png");
    desktop_await_pixel(164, 184, CY_WHITE, true); // the start of the bar
    keep_picture(*desktop_capture(), "loading");
    assert_int_equal(count_pixels(*desktop_capture(), TOY_WALKER_COLOR >> 8, 8), 0);

    cy_bytes png;
    assert_ok(cy_png_encode(NULL, &(cy_bitmap){(uint8_t[]){255, 0, 255, 255}, 1, 1}, &png, NULL));
    assert_ok(cy_file_write(NULL, scratch_path("slow.png"), png.data, png.size, NULL));
    cy_free(NULL, png.data);
    desktop_await_pixel(32, 18, CY_RGB(0xff00ff), true);
    assert_status(desktop_close(game), 0);
}

TEST(a_failed_start_is_a_red_screen_with_the_cause) {
    pid_t game = desktop_launch("Toy", TOY, "--replay", "gone.replay");
    desktop_await_pixel(630, 350, FAILURE_RED, true);
    keep_picture(*desktop_capture(), "failure");
    assert_true(count_pixels(*desktop_capture(), 0xffffff, 60) > 500);
    xdotool("key Escape");
    const program_result* run = program_wait(game);
    assert_status(run, 1);
    assert_contains(run->errors, "gone.replay");
}

TEST(drawing_and_sound_leave_every_hash_alone_and_no_sound_device_is_said_once) {
    const char* const flags[] = {TOY, "--autopilot", "--steps", "80", "--trace", "-", NULL};
    const program_result* plain =
        run_program(TOY, "--headless", "--autopilot", "--steps", "80", "--trace", "-");
    assert_contains(plain->output, "\"step\":80");

    const program_result* run =
        program_wait(program_start(flags, (const char* const[]){desktop_variable(), NULL}));
    assert_string_equal(run->output, plain->output);
    assert_null(strstr(run->errors, "sound"));

    run = program_wait(
        program_start(flags, (const char* const[]){desktop_variable(), "SDL_AUDIODRIVER=none", NULL}));
    assert_status(run, 0);
    assert_string_equal(run->output, plain->output);
    const char* said = strstr(run->errors, "no sound device");
    assert_true(said && !strstr(said + 1, "no sound device"));

    run = run_program(TOY, "--headless", "--autopilot", "--steps", "80", "--trace", "-", "--wav", "a.wav",
                      "--screenshot", "a.png");
    assert_string_equal(run->output, plain->output);
}

RUN_TESTS(cmocka_unit_test(real_keys_play_and_losing_the_focus_releases_them_once),
          cmocka_unit_test(the_picture_follows_the_windows_size),
          cmocka_unit_test(a_window_is_drawn_by_the_renderer_asked_for_and_needs_no_gl),
          cmocka_unit_test(a_loading_screen_shows_until_a_slow_image_is_in),
          cmocka_unit_test(a_failed_start_is_a_red_screen_with_the_cause),
          cmocka_unit_test(drawing_and_sound_leave_every_hash_alone_and_no_sound_device_is_said_once))
