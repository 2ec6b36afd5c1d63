// A whole program, whose window is offscreen and whose sound device is SDL's disk driver.
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "listen.h"
#include "support/program.h"

#define PROGRAM BIN_DIR "/example-sound"

enum {
    WINDOW = RATE / 10,
    BELL_HZ = 2429, // the bell's upper tone, which no note of the tune comes near
    BASS_HZ = 98,
};

static pid_t start(const char* driver, const char* const* arguments) {
    scratch_write("bell.txt", "10 bell 1\n");
    return program_start(arguments, (const char* const[]){"SDL_VIDEODRIVER=offscreen", driver,
                                                          "SDL_DISKAUDIOFILE=device.raw", NULL});
}

static bool has_played(double hertz, double amplitude) {
    size_t size = 0;
    const cy_stereo* sound = (const void*)scratch_read("device.raw", &size);
    for (size_t at = 0; sound && at + WINDOW <= size / sizeof *sound; at += WINDOW / 4) {
        if (amplitude_at(sound + at, WINDOW, hertz) > amplitude) {
            return true;
        }
    }
    return false;
}

TEST(music_and_effects_reach_the_device) {
    pid_t program =
        start("SDL_AUDIODRIVER=disk", (const char* const[]){PROGRAM, "--input", "bell.txt", NULL});
    for (int waited = 0; !has_played(BELL_HZ, 0.02) || !has_played(BASS_HZ, 0.02);) {
        keep_waiting(&waited, "the bell and the bass");
    }
    kill(program, SIGTERM);
    assert_status(program_wait(program), 0);
    assert_false(has_played(BELL_HZ + 400, 0.02));
}

// The disk driver loses its device when a write fails, and has none while its file cannot be made.
TEST(sound_returns_after_its_device_is_lost) {
    scratch_clear();
    assert_int_equal(mkfifo(scratch_path("device.raw"), 0600), 0);
    pid_t program = start("SDL_AUDIODRIVER=disk", (const char* const[]){PROGRAM, NULL});
    FILE* device = fopen(scratch_path("device.raw"), "rb");
    assert_non_null(device);
    assert_int_not_equal(fgetc(device), EOF);
    assert_int_equal(unlink(scratch_path("device.raw")), 0);
    assert_int_equal(mkdir(scratch_path("device.raw"), 0700), 0);
    fclose(device);
    usleep(500000); // long enough for the first try to fail
    assert_int_equal(rmdir(scratch_path("device.raw")), 0);
    for (int waited = 0; !has_played(BASS_HZ, 0.02);) {
        keep_waiting(&waited, "the bass on the new device");
    }
    kill(program, SIGTERM);
    assert_status(program_wait(program), 0);
}

TEST(with_no_device_it_says_so_once_and_sound_never_changes_a_hash) {
    const char* const arguments[] = {PROGRAM, "--input", "bell.txt", "--steps", "30", "--trace", "-", NULL};
    const program_result* heard = program_wait(start("SDL_AUDIODRIVER=disk", arguments));
    const program_result* silent = program_wait(start("SDL_AUDIODRIVER=none", arguments));
    const program_result* headless =
        run_program(PROGRAM, "--headless", "--input", "bell.txt", "--steps", "30", "--trace", "-");
    assert_status(heard, 0);
    assert_status(silent, 0);
    assert_contains(headless->output, "\"hash\"");
    assert_string_equal(heard->output, headless->output);
    assert_string_equal(silent->output, headless->output);
    const char* said = strstr(silent->errors, "no sound device");
    assert_non_null(said);
    assert_null(strstr(said + 1, "no sound device"));
    assert_null(strstr(heard->errors, "no sound device"));
}

RUN_TESTS(cmocka_unit_test(music_and_effects_reach_the_device),
          cmocka_unit_test(sound_returns_after_its_device_is_lost),
          cmocka_unit_test(with_no_device_it_says_so_once_and_sound_never_changes_a_hash))
