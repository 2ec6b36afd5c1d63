// The tools in a real window, with real keys, clicks and files.
#include "devtools/look.h"
#include "driving.h"
#include "support/desktop.h"
#include "support/picture.h"

static void await_at(cy_vec2 place, cy_color color, bool has) {
    desktop_await_pixel((int)place.x, (int)place.y, color, has);
}

static void await_count(cy_color color, int least) {
    for (int waited = 0; count_pixels(*desktop_capture(), color >> 8, 12) < least;) {
        keep_waiting(&waited, "pixels of a colour");
    }
}

// Where a place of the world is once the view has made way for the time bar, and for a panel of that width.
static cy_vec2 aside(cy_vec2 place, float panel) {
    cy_vec2 room = {640 - panel, 232};
    float scale = cy_min(room.x / 640, room.y / 360);
    return cy_vec(panel + room.x / 2 + (place.x - 320) * scale, room.y / 2 + (place.y - 180) * scale);
}

// While the view slides, a ball that has moved can cross the pixel of one that has not. The shaded square
// never moves, and its top left corner is the last of it to arrive.
static void await_room_for_bar(void) {
    await_at(aside(cy_vec_add(SHADED_PLACE, cy_vec(-14, -14)), 0), CY_RGB(0xffff00), true);
}

static const cy_vec2 in_wall = {400, 170};

TEST(real_keys_and_a_click_outline_inspect_and_rewind) {
    write_assets();
    pid_t game = desktop_launch("Workshop", WORKSHOP, "--record", "run.replay");
    await_at(BALL_START, BALL_COLOR, true);
    xdotool("key F1");
    await_at(aside(BALL_START, 286), BALL_COLOR, true);
    await_count(CY_TOOL_GREEN, 40);
    await_count(CY_TOOL_YELLOW, 40);
    desktop_click((int)aside(in_wall, 286).x, (int)aside(in_wall, 286).y);
    await_count(CY_TOOL_PINK, 40);
    keep_picture(*desktop_capture(), "overlay");

    xdotool("key F1");
    await_at(BALL_START, BALL_COLOR, true);
    xdotool("keydown w");
    await_at(BALL_START, BALL_COLOR, false);
    xdotool("keyup w key F8");
    await_room_for_bar();
    xdotool("keydown F6");
    await_at(aside(cy_vec_add(BALL_START, cy_vec(0, 8)), 0), BALL_COLOR, true); // well past its first touch
    xdotool("keyup F6 key F8");
    await_at(BALL_START, BALL_COLOR, true);
    xdotool("keydown a");
    await_at(BALL_START, BALL_COLOR, false);
    xdotool("keyup a");
    assert_status(desktop_close(game), 0);
    assert_status(run_program(SHIPPED, "--headless", "--replay", "run.replay"), 0);
}

TEST(the_viewer_seeks_by_key_and_is_taken_over) {
    write_assets();
    assert_status(run_program(SHIPPED, "--headless", "--steps", "36000", "--record", "run.replay", "--input",
                              scratch_write("keys.txt", "35000 move 0 -1\n35100 move 0 0\n")),
                  0);
    pid_t game = desktop_launch("Workshop", WORKSHOP, "--replay", "run.replay", "--state", "end.json");
    await_at(BALL_START, BALL_COLOR, true);
    xdotool("key space");
    await_room_for_bar();
    desktop_click(575, 326);
    await_at(aside(cy_vec(BALL_START.x, BALL_START.y - 100), 0), BALL_COLOR, true);
    keep_picture(*desktop_capture(), "viewer");
    xdotool("key Left key Left key Left key Left");
    await_at(aside(BALL_START, 0), BALL_COLOR, true);
    xdotool("key F10");
    await_at(BALL_START, BALL_COLOR, true);
    xdotool("keydown a");
    await_at(BALL_START, BALL_COLOR, false);
    xdotool("keyup a");
    assert_status(desktop_close(game), 0);
    assert_true(json_number_at(scratch_read("end.json", NULL), "step") > 34000);
}

TEST(images_atlases_and_shaders_reload_and_broken_ones_leave_the_old_picture) {
    write_assets();
    pid_t game = desktop_launch("Workshop", WORKSHOP);
    await_at(SPRITE_PLACE, CY_RGB(0xff0000), true);
    await_at(SHADED_PLACE, CY_RGB(0xffff00), true);
    write_image(CY_RGB(0x00ffff), CY_RGB(0x00ff00));
    await_at(SPRITE_PLACE, CY_RGB(0x00ffff), true);
    scratch_write("tint.glsl", "vec4 shade(vec2 uv) { return vec4(1.0, 0.0, 1.0, 1.0); }\n\n");
    await_at(SHADED_PLACE, CY_RGB(0xff00ff), true);

    // The atlas is written last, so once it shows, the other two have been tried.
    scratch_write("sheet.png", "not a picture");
    scratch_write("tint.glsl", "\nvec4 shade(vec2 uv) { return nonsense; }\n");
    write_atlas(8);
    await_at(SPRITE_PLACE, CY_RGB(0x00ff00), true);
    write_atlas(0);
    await_at(SPRITE_PLACE, CY_RGB(0x00ffff), true);
    await_at(SHADED_PLACE, CY_RGB(0xff00ff), true);
    keep_picture(*desktop_capture(), "reload");
    const program_result* result = desktop_close(game);
    assert_status(result, 0);
    assert_contains(result->errors, "tint.glsl:2");
    assert_contains(result->errors, "sheet.png: ");
}

TEST(a_shipped_game_ignores_the_keys) {
    write_assets();
    pid_t game = desktop_launch("Workshop", SHIPPED);
    await_at(BALL_START, BALL_COLOR, true);
    xdotool("key F1 key F8 keydown w");
    await_at(BALL_START, BALL_COLOR, false);
    xdotool("keyup w");
    assert_int_equal(count_pixels(*desktop_capture(), CY_TOOL_GREEN >> 8, 12), 0);
    assert_status(desktop_close(game), 0);
}

RUN_TESTS(cmocka_unit_test(real_keys_and_a_click_outline_inspect_and_rewind),
          cmocka_unit_test(the_viewer_seeks_by_key_and_is_taken_over),
          cmocka_unit_test(images_atlases_and_shaders_reload_and_broken_ones_leave_the_old_picture),
          cmocka_unit_test(a_shipped_game_ignores_the_keys))
