// `coyote dev`, with a real build, a real game and real edits.
#include <signal.h>
#include <stdio.h>

#include "support/desktop.h"

#define COYOTE BIN_DIR "/coyote"
#define SOURCE "my game/src/game.c"
#define NEWS "my game/build/dev/live/news"

static char source[8192];

static void write_project(void) {
    scratch_clear();
    scratch_write("my game/CMakeLists.txt", "cmake_minimum_required(VERSION 3.21)\nproject(edited C)\n"
                                            "find_package(coyote REQUIRED CONFIG)\n"
                                            "coyote_add_game(edited SOURCES src/game.c)\n");
    snprintf(source, sizeof source, "%s", scratch_read(SOURCE_DIR "/tests/dev/game/game.c", NULL));
    scratch_write(SOURCE, source);
}

static void replace(const char* old, const char* replacement) {
    char* at = strstr(source, old);
    assert_non_null(at);
    memmove(at + strlen(replacement), at + strlen(old), strlen(at + strlen(old)) + 1);
    memcpy(at, replacement, strlen(replacement)); // NOLINT(bugprone-not-null-terminated-result)
}

static void save_edition(int edition) {
    char old[32], next[32];
    snprintf(old, sizeof old, "EDITION %d", edition - 1);
    snprintf(next, sizeof next, "EDITION %d", edition);
    replace(old, next);
    scratch_write(SOURCE, source);
}

static int status(const char* key) {
    const char* text = scratch_read("status", NULL);
    return text ? (int)json_number_at(text, key) : -1;
}

static void await_status(const char* key, int value) {
    for (int waited = 0; status(key) != value;) {
        keep_waiting(&waited, key);
    }
}

static void await_steps(int count) {
    for (int waited = 0, goal = status("step") + count; status("step") < goal;) {
        keep_waiting(&waited, "steps");
    }
}

static void await_news(const char* part) {
    for (int waited = 0; !scratch_read(NEWS, NULL) || !strstr(scratch_read(NEWS, NULL), part);) {
        keep_waiting(&waited, part);
    }
}

static pid_t start_headless(void) {
    pid_t dev =
        program_start((const char* const[]){COYOTE, "dev", "my game", "--", "--headless", "--steps",
                                            "99999999", "--input", scratch_write("in", "3 jump 1\n"), NULL},
                      NULL);
    await_status("jumps", 1);
    return dev;
}

static const char* stop(pid_t dev) {
    int game = status("process");
    kill(dev, SIGTERM);
    const program_result* run = program_wait(dev);
    assert_status(run, 128 + SIGTERM);
    assert_int_not_equal(kill(game, 0), 0);
    return run->errors;
}

TEST(new_code_takes_the_world_as_it_is_also_when_structs_have_changed) {
    write_project();
    pid_t dev = start_headless();
    await_steps(50);
    int process = status("process"), step = status("step");
    replace("(Hero, (int, jumps)", "(Hero, (double, added), (int, jumps)");
    replace("(Coin, (int16_t, worth)", "(Coin, (bool, is_rare), (int, worth)");
    replace(".leap = 10", ".leap = 25");
    replace(".pages = 5", ".pages = 6");
    save_edition(2);
    await_status("edition", 2);
    assert_true(status("step") > step && status("process") == process);
    assert_true(status("jumps") == 1 && status("highest") == 10 && status("worth") == 100);
    assert_true(status("leap") == 25 && status("pages") == 8 && status("starts") == 1);

    const program_result* second = run_program(COYOTE, "dev", "my game");
    assert_status(second, 1);
    assert_contains(second->errors, "another `coyote dev` is running here");
    assert_null(strstr(stop(dev), "not carried over"));
}

TEST(code_that_does_not_build_load_or_define_a_game_leaves_the_old_running) {
    write_project();
    pid_t dev = start_headless();
    int process = status("process");
    replace("// MORE", "oops");
    save_edition(2);
    await_news("src/game.c:");
    assert_null(strstr(scratch_read(NEWS, NULL), "my game/src"));
    replace("oops", "void missing(void); missing();");
    save_edition(3);
    await_news("2\n");
    await_steps(30);
    replace("void missing(void); missing();", "");
    replace("\"Space\"", "\"Spcae\"");
    save_edition(4);
    await_news("3\n");
    await_steps(30);
    assert_int_equal(status("edition"), 1);
    replace("\"Spcae\"", "\"Space\"");
    save_edition(5);
    await_status("edition", 5);
    assert_true(status("process") == process && status("worth") == 100);
    const char* errors = stop(dev);
    assert_contains(errors, "'oops' undeclared");
    assert_contains(errors, "not used: undefined symbol: missing");
    assert_contains(errors, "Spcae");
}

TEST(a_crash_goes_back_to_the_last_good_code_and_world_and_a_hang_ends_with_the_next_save) {
    write_project();
    pid_t dev = start_headless();
    save_edition(2);
    await_status("edition", 2);
    await_steps(100);
    int step = status("step");
    replace("// MORE", "*(volatile int*)(intptr_t)hero->jumps = 0;");
    save_edition(3);
    await_news("Segmentation fault at game.c:");
    await_status("edition", 2);
    assert_true(status("step") > step && status("worth") == 100 && status("jumps") == 1 &&
                status("starts") == 1);

    replace("*(volatile int*)(intptr_t)hero->jumps = 0;", "for (;;) { pause(); }");
    save_edition(4);
    await_status("edition", 4);
    assert_null(strstr(scratch_read(NEWS, NULL), "crashed"));
    replace("for (;;) { pause(); }", "");
    save_edition(5);
    await_status("edition", 5);
    assert_true(status("step") > step && status("worth") == 100);
    assert_contains(stop(dev), "does not answer");
}

static void await_lap(void) {
    for (int waited = 0, before = -1, now; (now = status("step")) >= before; before = now) {
        keep_waiting(&waited, "the loop");
    }
}

TEST(in_a_window_an_error_shows_over_the_game_and_a_marked_stretch_loops_through_changes) {
    write_project();
    pid_t dev = desktop_launch("Edited", COYOTE, "dev", "my game");
    await_steps(5);
    xdotool("key space");
    await_status("jumps", 1);
    xdotool("key F5 sleep 0.2 key space");
    await_status("jumps", 2);
    await_steps(30);
    xdotool("key F5");
    await_lap();
    desktop_focus(false);

    replace(".leap = 10", ".leap = 25");
    replace("0x008000", "0x800000");
    replace("{{\"jump\"", "{{\"duck\"}, {\"jump\"");
    save_edition(2);
    await_status("highest", 35);
    await_status("highest", 10);
    await_status("highest", 35);
    desktop_await_pixel(20, 335, CY_RGB(0x800000), true);

    replace("// MORE", "oops");
    save_edition(3);
    desktop_await_pixel(20, 335, CY_RGB(0x800000), false);
    await_lap();
    replace("oops", "abort();");
    save_edition(4);
    await_news("Aborted at game.c:");
    await_status("edition", 2);
    await_status("highest", 10);
    await_status("highest", 35);
    kill(dev, SIGTERM);
    assert_status(program_wait(dev), 0);
}

TEST(a_folder_with_no_game_or_with_several_is_told_so) {
    scratch_clear();
    const program_result* run = run_program(COYOTE, "dev");
    assert_status(run, 1);
    assert_contains(run->errors, "there is no CMakeLists.txt here");
    write_project();
    char project[512];
    snprintf(project, sizeof project, "%scoyote_add_game(other SOURCES src/game.c)\n",
             scratch_read("my game/CMakeLists.txt", NULL));
    scratch_write("my game/CMakeLists.txt", project);
    run = run_program(COYOTE, "dev", "my game");
    assert_status(run, 2);
    assert_contains(run->errors, "--game, from: edited, other");
    assert_status(
        run_program(COYOTE, "dev", "my game", "--game", "other", "--", "--headless", "--steps", "3"), 0);
    assert_int_equal(status("step"), 3);
    assert_status(run_program(COYOTE, "dev", "my game", "--game", "other", "--", "--nonsense"), 2);
}

RUN_TESTS(
    cmocka_unit_test(new_code_takes_the_world_as_it_is_also_when_structs_have_changed),
    cmocka_unit_test(code_that_does_not_build_load_or_define_a_game_leaves_the_old_running),
    cmocka_unit_test(a_crash_goes_back_to_the_last_good_code_and_world_and_a_hang_ends_with_the_next_save),
    cmocka_unit_test(in_a_window_an_error_shows_over_the_game_and_a_marked_stretch_loops_through_changes),
    cmocka_unit_test(a_folder_with_no_game_or_with_several_is_told_so))
