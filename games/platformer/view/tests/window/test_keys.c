// The program as it ships, played through its window with real keys.
#include "support/desktop.h"
#include "support/picture.h"

#define GOLD 0xffc93c
#define FUR 0xe3a862

// A banner has a gold rule above it, and nothing else is gold at the window's left edge.
static bool shows_banner(void) {
    const cy_bitmap* picture = desktop_capture();
    for (int y = 135; y < 145; y++) {
        if (color_distance(pixel_at(*picture, 2, y), GOLD) < 12) {
            return true;
        }
    }
    return false;
}

static void await_banner(bool shown) {
    for (int waited = 0; shows_banner() != shown;) {
        keep_waiting(&waited, shown ? "a banner" : "the banner to go");
    }
}

// Only the cub of the logo has the colour of fur that high up.
static void await_logo(bool shown) {
    for (int waited = 0;; keep_waiting(&waited, shown ? "the logo" : "the logo to go")) {
        cy_bitmap sky = *desktop_capture();
        sky.height = 130;
        if ((count_pixels(sky, FUR, 10) > 200) == shown) {
            return;
        }
    }
}

// The wall stops a cub that only walks, and the flag is behind it.
static const char level[] = "........#........\n"
                            ".p......#.o....F.\n"
                            "#################\n"
                            "#################\n";

TEST(real_keys_start_walk_pause_and_jump_to_the_flag) {
    pid_t game =
        desktop_launch("Coyote Run", BIN_DIR "/platformer", "--size", "640x360", "--crt", "0", "--level",
                       scratch_write("wall.txt", level), "--record", "run.replay", "--trace", "trace.txt");
    await_logo(true);
    keep_picture(*desktop_capture(), "window-title");
    xdotool("key Return");
    await_logo(false);
    await_banner(false);

    xdotool("key p");
    await_banner(true);
    keep_picture(*desktop_capture(), "window-pause");
    xdotool("key Return");
    await_banner(false);

    xdotool("keydown Right");
    for (int waited = 0; !shows_banner(); waited += 200) {
        xdotool("keydown space sleep 0.2 keyup space");
        keep_waiting(&waited, "the flag");
    }
    xdotool("keyup Right");
    assert_status(desktop_close(game), 0);

    const char* trace = scratch_read("trace.txt", NULL);
    static const char* const stages[] = {"\"title\"", "\"ready\"", "\"play\"", "\"clear\""};
    for (size_t i = 0; i < sizeof stages / sizeof *stages; i++) {
        trace = strstr(trace, stages[i]);
        assert_non_null(trace);
    }
    assert_status(run_program(BIN_DIR "/platformer", "--headless", "--replay", "run.replay"), 0);
}

RUN_TESTS(cmocka_unit_test(real_keys_start_walk_pause_and_jump_to_the_flag))
