#include <coyote/text.h>

#include "support/picture.h"
#include "text/fonts.h"

enum {
    WIDTH = 400,
    HEIGHT = 300,
};

// What is drawn in white on black, in pixels.
typedef struct ink {
    int left, top, right, bottom; // the last two are past it
    double area;
} ink;

static ink measure_ink(cy_bitmap picture) {
    ink found = {picture.width, picture.height, 0, 0, 0};
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            uint32_t level = pixel_at(picture, x, y) & 0xff;
            found.area += level / 255.0;
            if (level >= 128) {
                found = (ink){x < found.left ? x : found.left, y < found.top ? y : found.top,
                              x >= found.right ? x + 1 : found.right, y + 1, found.area};
            }
        }
    }
    return found;
}

static cy_bitmap picture_at_ratio(cy_canvas* canvas, float ratio, const cy_text_def* def, const char* text) {
    cy_canvas_begin(canvas, &(cy_frame_setup){.width = WIDTH, .height = HEIGHT, .pixel_ratio = ratio});
    cy_use_space(canvas, CY_SPACE_WINDOW);
    cy_draw_text(canvas, def, "%s", text);
    return end_picture(canvas);
}

static cy_bitmap picture_of(cy_canvas* canvas, const cy_text_def* def, const char* text) {
    return picture_at_ratio(canvas, 1, def, text);
}

TEST(a_letter_keeps_its_shape_from_tiny_to_huge) {
    cy_canvas* canvas = open_canvas(NULL);
    cy_text_def def = {.position = {20, 280}, .size = 360, .valign = CY_VALIGN_BASELINE};
    cy_bitmap huge = picture_of(canvas, &def, "H");
    ink large = measure_ink(huge);
    assert_near(large.bottom, 280, 1);
    assert_near(large.bottom - large.top, 0.708 * 360, 2);
    // The edge is one pixel wide however large the letter: it is not a stretched picture.
    int soft = WIDTH * HEIGHT - count_pixels(huge, 0, 2) - count_pixels(huge, 0xffffff, 2);
    assert_in_range(soft, 100, 1600);
    for (int size = 9; size < 200; size += size / 2) {
        def.size = (float)size;
        double area = measure_ink(picture_of(canvas, &def, "H")).area;
        assert_near(area / (size * size) / (large.area / (360 * 360)), 1, 0.15);
    }
    cy_canvas_destroy(canvas);
}

TEST(alignment_puts_the_ink_about_the_position) {
    cy_canvas* canvas = open_canvas(NULL);
    cy_text_def def = {
        .position = {200, 150}, .size = 60, .align = CY_ALIGN_CENTER, .valign = CY_VALIGN_MIDDLE};
    ink centred = measure_ink(picture_of(canvas, &def, "HOH"));
    assert_near(centred.left + centred.right, 400, 1);
    assert_near(centred.top + centred.bottom, 300, 1);
    def.align = CY_ALIGN_RIGHT;
    def.valign = CY_VALIGN_BOTTOM;
    ink cornered = measure_ink(picture_of(canvas, &def, "HOH\nH"));
    assert_in_range(cornered.right, 192, 200);
    assert_in_range(cornered.bottom, 130, 150);
    def.rotation = CY_PI / 2;
    ink turned = measure_ink(picture_of(canvas, &def, "HOH\nH"));
    assert_near(turned.right - turned.left, cornered.bottom - cornered.top, 1);
    assert_near(turned.area / cornered.area, 1, 0.02);
    cy_canvas_destroy(canvas);
}

TEST(weight_outline_and_shadow_add_ink_of_their_own_colour) {
    cy_canvas* canvas = open_canvas(NULL);
    cy_text_def def = {.position = {20, 20}, .size = 100};
    int regular = count_pixels(picture_of(canvas, &def, "Go"), 0xffffff, 2);
    def.weight = 1;
    assert_true(count_pixels(picture_of(canvas, &def, "Go"), 0xffffff, 2) > regular * 5 / 4);
    def = (cy_text_def){.position = {20, 20},
                        .size = 100,
                        .outline = 6,
                        .outline_color = CY_RGB(0xff0000),
                        .shadow = {0, 120},
                        .shadow_color = CY_RGB(0x00ff00)};
    cy_bitmap picture = picture_of(canvas, &def, "Go");
    assert_near(count_pixels(picture, 0xffffff, 2), regular, 10);
    assert_true(count_pixels(picture, 0xff0000, 2) > regular);
    assert_true(count_pixels(picture, 0x00ff00, 2) > 2 * regular);
    cy_canvas_destroy(canvas);
}

TEST(text_is_as_sharp_at_every_pixel_ratio) {
    const float ratios[] = {1.25f, 2, 1};
    cy_canvas* canvas = open_canvas(NULL);
    for (size_t i = 0; i < CY_COUNT(ratios); i++) {
        cy_bitmap plain = picture_of(canvas, &(cy_text_def){.position = {10, 10}, .size = 20}, "Zoë 42");
        cy_text_def def = {.position = {10 / ratios[i], 10 / ratios[i]}, .size = 20 / ratios[i]};
        assert_int_equal(count_differences(picture_at_ratio(canvas, ratios[i], &def, "Zoë 42"), plain, 3), 0);
        assert_true(measure_ink(plain).area > 100);
    }
    cy_canvas_destroy(canvas);
}

TEST(glyphs_come_back_after_a_lost_context) {
    const cy_text_def def = {.position = {10, 10}, .size = 30};
    cy_canvas* canvas = open_canvas(NULL);
    cy_bitmap before = picture_of(canvas, &def, "Wave 3 ♥");
    cy_canvas_lost(canvas);
    replace_gl_context();
    assert_ok(cy_canvas_restored(canvas, NULL));
    assert_int_equal(count_differences(picture_of(canvas, &def, "Wave 3 ♥"), before, 0), 0);
    assert_true(measure_ink(before).area > 100);
    cy_canvas_destroy(canvas);
}

TEST(japanese_is_drawn_from_its_font_and_wraps) {
    cy_bytes file = read_font(JAPANESE_FONT);
    const cy_font font = {.format = &cy_truetype, .bytes = file.data, .size = file.size};
    cy_canvas* canvas = open_canvas(NULL);
    cy_text_def def = {.position = {0, 0}, .size = 96, .font = &font};
    // The characters for one, two and three are that many level bars.
    const char* const numerals[] = {"一", "二", "三"};
    for (int i = 0; i < 3; i++) {
        cy_bitmap picture = picture_of(canvas, &def, numerals[i]);
        int bars = 0;
        for (int y = 1; y < HEIGHT; y++) {
            bars += pixel_at(picture, 48, y) >= 0x800000 && pixel_at(picture, 48, y - 1) < 0x800000;
        }
        assert_int_equal(bars, i + 1);
    }
    def = (cy_text_def){.position = {0, 0}, .size = 32, .wrap = 260, .font = &font};
    cy_bitmap picture = picture_of(canvas, &def, "勇者は古い地図を見つけた。北の洞窟へ向かおう！");
    keep_picture(picture, "japanese");
    ink lines = measure_ink(picture);
    assert_in_range(lines.right, 250, 260);
    assert_in_range(lines.bottom, 105, 120);
    cy_canvas_destroy(canvas);
    cy_free(NULL, file.data);
}

static void count_line(void* user, cy_log_level level, const char* line) {
    (void)level;
    assert_contains(line, "story.ttf: byte 0: this is not a TrueType font");
    ++*(int*)user;
}

TEST(a_bad_font_is_logged_once_and_the_built_in_one_stands_in) {
    const cy_font font = {.format = &cy_truetype, .path = "story.ttf", .bytes = "<html></html>", .size = 13};
    int lines = 0;
    const cy_log log = {count_line, &lines};
    cy_canvas* canvas = open_canvas(&(cy_canvas_def){.log = &log});
    cy_bitmap plain = picture_of(canvas, &(cy_text_def){.size = 50}, "Once");
    for (int frame = 0; frame < 2; frame++) {
        cy_bitmap stand_in = picture_of(canvas, &(cy_text_def){.size = 50, .font = &font}, "Once");
        assert_int_equal(count_differences(stand_in, plain, 0), 0);
    }
    assert_int_equal(lines, 1);
    assert_result(cy_canvas_failure(canvas)->code, CY_FONT_INVALID);
    assert_result(cy_font_prepare(canvas, &font, NULL), CY_FONT_INVALID);
    cy_canvas_destroy(canvas);
}

RUN_TESTS(cmocka_unit_test(a_letter_keeps_its_shape_from_tiny_to_huge),
          cmocka_unit_test(alignment_puts_the_ink_about_the_position),
          cmocka_unit_test(weight_outline_and_shadow_add_ink_of_their_own_colour),
          cmocka_unit_test(text_is_as_sharp_at_every_pixel_ratio),
          cmocka_unit_test(glyphs_come_back_after_a_lost_context),
          cmocka_unit_test(japanese_is_drawn_from_its_font_and_wraps),
          cmocka_unit_test(a_bad_font_is_logged_once_and_the_built_in_one_stands_in))
