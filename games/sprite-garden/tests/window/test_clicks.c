// The buttons and keys, in a real window.
#include "support/desktop.h"

enum {
    BUTTON_Y = 18,
    HOP_X = 421,
    TRAVEL_X = 489,
};

#define SUN CY_RGB(0xffeea5)
#define MOON CY_RGB(0xfff6d6)
#define BLOOM_DOT CY_RGB(0xfff1b8)

TEST(buttons_hop_and_travel_and_keys_walk) {
    pid_t garden =
        desktop_launch("Sprite Garden", BIN_DIR "/sprite-garden", "--size", "640x360", "--state", "-");
    desktop_await_pixel(565, 55, SUN, true);
    desktop_click(HOP_X, BUTTON_Y);
    desktop_await_pixel(276, 346, BLOOM_DOT, true);
    desktop_click(TRAVEL_X, BUTTON_Y);
    desktop_await_pixel(562, 50, MOON, true);
    xdotool("keydown Left");
    desktop_await_pixel(565, 55, SUN, true);
    xdotool("keyup Left");
    desktop_click(TRAVEL_X, BUTTON_Y);
    desktop_await_pixel(562, 50, MOON, true);
    const program_result* run = desktop_close(garden);
    assert_status(run, 0);
    assert_near(json_number_at(run->output, "game.blooms"), 1, 0);
    assert_near(json_number_at(run->output, "singletons.visits"), 4, 0);
}

RUN_TESTS(cmocka_unit_test(buttons_hop_and_travel_and_keys_walk))
