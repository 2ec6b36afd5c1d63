// The pictures of every game and example: like GL's, and for the games, the very bytes that are kept here.
#include <stdio.h>

#include "base/path.h"
#include "os/file.h"
#include "support/picture.h"
#include "support/program.h"

enum {
    TOLERANCE = 10, // the CRT's grain is 9 deep, and the last bit of a float can take it from top to bottom
    PIXELS_FOR_EACH_STRAY = 500,
};

static const char* const games[] = {"platformer", "prism-raid", "sprite-garden", "mossy-hollow",
                                    "crate-brawl"};

static cy_bitmap read_picture(const char* path) {
    size_t size;
    const char* png = scratch_read(path, &size);
    cy_bitmap picture;
    assert_non_null(png);
    assert_ok(cy_image_decode(NULL, path, png, size, &picture, NULL));
    return picture;
}

static int count_strays(const char* first, const char* second, int tolerance) {
    cy_bitmap a = read_picture(first), b = read_picture(second);
    int strays = count_differences(a, b, tolerance);
    cy_free(NULL, a.pixels);
    cy_free(NULL, b.pixels);
    return strays;
}

// `flag` may be NULL.
static void assert_like_gl(const char* name, const char* flag) {
    char program[512];
    snprintf(program, sizeof program, BIN_DIR "/%s", name);
    const char* const renderers[] = {"gl", "software"};
    for (size_t i = 0; i < CY_COUNT(renderers); i++) {
        assert_status(run_program(program, "--headless", "--steps", "400", "--size", "640x360", "--renderer",
                                  renderers[i], "--screenshot", renderers[i], flag),
                      0);
    }
    int strays = count_strays("gl", "software", TOLERANCE);
    if (strays > 640 * 360 / PIXELS_FOR_EACH_STRAY) {
        fail_msg("%s: %d pixels differ", name, strays);
    }
}

TEST(both_renderers_draw_every_game_and_example_alike) {
    for (size_t i = 0; i < CY_COUNT(games); i++) {
        assert_like_gl(games[i], "--autopilot");
    }
    assert_like_gl("platformer", "--area=1-2");
    assert_like_gl("platformer", "--area=1-3");
    cy_names names = {0};
    assert_ok(cy_folder_list(NULL, SOURCE_DIR "/examples", &names, NULL));
    for (size_t i = 0; i < names.count; i++) {
        char name[256];
        snprintf(name, sizeof name, "example-%.*s", (int)strcspn(names.items[i], "."), names.items[i]);
        if (cy_path_has_extension(names.items[i], ".c")) {
            assert_like_gl(name, NULL);
        }
    }
    cy_names_free(NULL, &names);
}

// scripts/record-replays renews them.
TEST(each_game_gives_its_golden_picture_with_no_gl_library) {
    for (size_t i = 0; i < CY_COUNT(games); i++) {
        char program[512], golden[512];
        snprintf(program, sizeof program, BIN_DIR "/%s", games[i]);
        snprintf(golden, sizeof golden, SOURCE_DIR "/games/%s/tests/golden.png", games[i]);
        const char* const words[] = {program,  "--headless", "--autopilot",  "--steps", "900",
                                     "--size", "256x144",    "--screenshot", "now.png", NULL};
        const char* const no_gl[] = {"SDL_OPENGL_LIBRARY=none", "SDL_VIDEO_EGL_DRIVER=none", NULL};
        assert_status(program_wait(program_start(words, no_gl)), 0);
        assert_int_equal(count_strays("now.png", golden, 0), 0);
    }
}

RUN_TESTS(cmocka_unit_test(both_renderers_draw_every_game_and_example_alike),
          cmocka_unit_test(each_game_gives_its_golden_picture_with_no_gl_library))
