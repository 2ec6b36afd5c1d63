// The program as it ships, seen only through its window and the files that it writes.
#include "support/desktop.h"
#include "support/picture.h"
#include "view/view.h"

#define RAID_PROGRAM (BIN_DIR "/prism-raid")

// The window is the size of the view, so a pixel is a unit.
#define WINDOW_SIZE "360x654"
#define FOCUSED_BUTTON CY_RGB(0x9acfff)

static const cy_vec2 start_button = {60, 463};
static const cy_vec2 resume_button = {100, 294};

// Facets shade a unit, so this asks only whether a point of the field is brightly blue.
static bool is_lit(cy_bitmap picture, int x, int y) {
    return (pixel_at(picture, x, y + (int)HUD_HEIGHT) & 0xff) > 0xa0;
}

static void await_ship_at(int x) {
    for (int waited = 0; !is_lit(*desktop_capture(), x, 500); waited += 50) {
        keep_waiting(&waited, "the ship");
    }
}

static int count_shot_rows(cy_bitmap picture, int left, int right) {
    int rows = 0;
    for (int y = 0; y < 460; y++) {
        bool found = false;
        for (int x = left; x < right; x++) {
            found |= color_distance(pixel_at(picture, x, y + (int)HUD_HEIGHT), 0x9be9ff) < 30;
        }
        rows += found;
    }
    return rows;
}

static void await_button(cy_vec2 place, bool shown) {
    desktop_await_pixel((int)place.x, (int)place.y, FOCUSED_BUTTON, shown);
}

TEST(real_keys_start_a_mission_move_and_fire_together_and_pause) {
    pid_t game = desktop_launch("Prism Raid", RAID_PROGRAM, "--size", WINDOW_SIZE, "--state", "state.json",
                                "--record", "run.json");
    await_button(start_button, true);
    xdotool("key Return");
    await_button(start_button, false);
    await_ship_at(180);
    assert_int_equal(count_shot_rows(*desktop_capture(), 0, FIELD_WIDTH), 0);

    xdotool("keydown space keydown d");
    await_ship_at(342);
    // The ship lights that pixel a little early. A shot this far right shows that it has reached the edge.
    for (int waited = 0; count_shot_rows(*desktop_capture(), 348, FIELD_WIDTH) < 10; waited += 50) {
        keep_waiting(&waited, "shots above the ship");
    }
    xdotool("key p keyup space keyup d");
    await_button(resume_button, true);

    // Down moves the menu's focus, and neither it nor A moves the ship.
    xdotool("keydown a key Down");
    await_button(resume_button, false);
    xdotool("keyup a key Up");
    await_button(resume_button, true);
    cy_bitmap paused = *desktop_capture();
    keep_picture(paused, "window");
    assert_true(is_lit(paused, 342, 500) && !is_lit(paused, 180, 500));
    assert_true(count_shot_rows(paused, 330, FIELD_WIDTH) >= 10);
    assert_true(count_pixels(paused, 0x0c1520, 4) > FIELD_WIDTH * FIELD_HEIGHT / 10);
    assert_status(desktop_close(game), 0);

    const char* state_text = scratch_read("state.json", NULL);
    assert_contains(state_text, "\"status\": \"playing\"");
    assert_contains(state_text, "PLAYER_SHOT");
    assert_near(json_number_at(state_text, "game.player.x"), 342, 0);
    assert_near(json_number_at(state_text, "game.player.y"), 492, 0);
    const program_result* again =
        run_program(RAID_PROGRAM, "--headless", "--replay", "run.json", "--state", "-");
    assert_status(again, 0);
    assert_string_equal(again->output, state_text);
}

RUN_TESTS(cmocka_unit_test(real_keys_start_a_mission_move_and_fire_together_and_pause))
