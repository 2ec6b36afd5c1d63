// Parallax, light, wipes and the CRT.
#include "gfx/stage.h"

enum {
    GREY = 0x808080
};

static void open_grey_stage(int side) {
    open_stage(NULL, NULL);
    stage.setup.width = stage.setup.height = side;
    stage.setup.background = CY_RGB(GREY);
}

static int green_at(cy_bitmap picture, int x, int y) {
    return (int)(pixel_at(picture, x, y) >> 8 & 0xff);
}

static void paint_mark(cy_canvas* canvas) {
    cy_draw_shape(canvas, &(cy_shape_def){.rect = {40, 0, 4, 8}});
}

TEST(a_layer_slides_by_its_share_of_the_camera_and_its_drift) {
    static const cy_target mark = {SIDE, 8, .paint = paint_mark};
    cy_parallax_def layer = {.target = &mark, .top = 10, .follow = {0.25f, 0.5f}, .drift = 0.125f};
    open_stage(NULL, NULL);
    cy_draw_parallax(begin_frame(), &layer);
    assert_box(end_picture(stage.canvas), 40, 10, 4, 8);

    cy_singleton(stage.world, cy_camera)->position = cy_vec(32 + 4 * SIDE + 40, 32 - 8);
    run_steps(60);
    cy_draw_parallax(begin_frame(), &layer);
    assert_box(end_picture(stage.canvas), 40 - 10 - 8, 14, 4, 8);

    layer.below = CY_RGB(BLUE);
    layer.bottom = 30;
    cy_draw_parallax(begin_frame(), &layer);
    assert_int_equal(count_pixels(end_picture(stage.canvas), BLUE, 0), SIDE * 8);
}

static void paint_lower_half(cy_canvas* canvas) {
    cy_draw_shape(canvas, &(cy_shape_def){.rect = {0, 4, 8, 4}});
}

TEST(a_layer_whose_edge_is_on_a_pixels_middle_shows_no_line_there) {
    static const cy_target ground = {8, 8, .paint = paint_lower_half};
    open_stage(NULL, NULL);
    for (int step = 0; step < 64; step++) {
        stage.setup.render_scale = step % 2 ? 0.5f : 1;
        float top = 10.5f + (float)(step % 2) / 2 + (float)(step - 32) / 4096;
        cy_draw_parallax(
            begin_frame(),
            &(cy_parallax_def){.target = &ground, .top = top, .size = {20, 20}, .below = CY_WHITE});
        cy_bitmap picture = end_picture(stage.canvas);
        for (int y = 8; y < 14; y++) {
            assert_pixel(picture, 9, y, BLACK, 0);
            assert_pixel(picture, 9, y + 20, WHITE, 0);
        }
    }
}

TEST(darkness_leaves_what_is_lit_and_what_is_in_front) {
    const cy_light lights[] = {{.position = {116, 16}, .radius = 14, .core = 0.5f},
                               {.position = {148, 48}, .radius = 14, .core = 0.5f, .color = CY_RGB(RED)}};
    open_grey_stage(SIDE);
    cy_singleton(stage.world, cy_camera)->position.x += 100;
    for (int halved = 0; halved < 2; halved++) {
        stage.setup.render_scale = halved ? 0.5f : 1;
        cy_draw_darkness(begin_frame(), &(cy_darkness_def){CY_RGB(0x204080), lights, 2, .z = 5});
        fill_rect((cy_rect){100, 50, 8, 8}, WHITE, 6);
        cy_bitmap picture = end_picture(stage.canvas);
        assert_pixel(picture, 16, 16, GREY, 0);
        assert_pixel(picture, 21, 16, GREY, 1);
        assert_in_range(green_at(picture, 26, 16), 0x38, 0x60);
        assert_in_range(green_at(picture, 16, 26), 0x38, 0x60);
        assert_pixel(picture, 32, 16, 0x102040, 1);
        assert_pixel(picture, 48, 48, 0x800000, 1);
        assert_pixel(picture, 4, 54, WHITE, 0);
    }
}

TEST(a_glow_flickers_unless_the_player_wants_calm) {
    open_stage(NULL, NULL);
    for (int calm = 0; calm < 2; calm++) {
        stage.setup.calm = calm;
        int least = 255;
        int most = 0;
        for (int frame = 0; frame < 40; frame++) {
            run_steps(3);
            cy_draw_glow(begin_frame(),
                         &(cy_glow_def){.position = {32, 32}, .size = {60, 60}, .flicker = 0.4f});
            cy_bitmap picture = end_picture(stage.canvas);
            int middle = green_at(picture, 32, 32);
            least = middle < least ? middle : least;
            most = middle > most ? middle : most;
            assert_true(green_at(picture, 42, 32) < middle);
            assert_pixel(picture, 62, 32, BLACK, 0);
        }
        assert_true(least > 135);
        assert_true(calm ? most == least : most - least > 60);
    }
}

static cy_bitmap wiped_picture(cy_wipe kind, float amount) {
    cy_draw_wipe(begin_frame(), &(cy_wipe_def){.kind = kind, .amount = amount});
    fill_rect((cy_rect){0, 0, SIDE, SIDE}, WHITE, 1000);
    return end_picture(stage.canvas);
}

TEST(every_wipe_goes_steadily_from_nothing_to_black) {
    open_stage(NULL, NULL);
    for (int kind = CY_WIPE_IRIS; kind <= CY_WIPE_SLIDE; kind++) {
        double open = red_area(wiped_picture(kind, 0));
        assert_near(open, SIDE * SIDE, 0);
        for (int eighth = 1; eighth <= 8; eighth++) {
            double now = red_area(wiped_picture(kind, (float)eighth / 8));
            assert_true(now < open);
            open = now;
        }
        assert_near(open, 0, 0);
    }
    double radius = (sqrt(2) * 32 + 0.012 * SIDE) / 2;
    assert_near(red_area(wiped_picture(CY_WIPE_IRIS, 0.5f)), CY_PI * radius * radius, 10);
}

enum {
    TUBE = 360
};

static cy_bitmap tube_picture(float strength) {
    cy_add_crt(begin_frame(), strength);
    return end_picture(stage.canvas);
}

// How strongly the green of a square rises and falls with a period, along x or y.
static double ripple(cy_bitmap picture, int period, bool along_x) {
    double sine = 0;
    double cosine = 0;
    for (int index = 0; index < 48 * 48; index++) {
        int x = 156 + index % 48;
        int y = 156 + index / 48;
        sine += green_at(picture, x, y) * sin((along_x ? x : y) * (double)CY_TAU / period);
        cosine += green_at(picture, x, y) * cos((along_x ? x : y) * (double)CY_TAU / period);
    }
    return 2 * hypot(sine, cosine) / (48 * 48);
}

static double mean_green(cy_bitmap picture, int left, int top) {
    double sum = 0;
    for (int index = 0; index < 36 * 36; index++) {
        sum += green_at(picture, left + index % 36, top + index / 36);
    }
    return sum / (36 * 36);
}

TEST(a_crt_of_no_strength_changes_no_pixel) {
    open_grey_stage(TUBE);
    spawn_look(cy_vec(20, 30),
               (cy_renderable){.shape = CY_CIRCLE, .size = {30, 30}, .tint = CY_RGB(0x30c070)});
    cy_bitmap plain = world_picture();
    assert_int_equal(count_differences(tube_picture(0), plain, 0), 0);
    assert_int_equal(count_differences(tube_picture(0.002f), plain, 2), 0);
    assert_true(count_differences(tube_picture(1), plain, 2) > TUBE * TUBE / 2);
}

TEST(the_crt_has_scanlines_a_mask_and_grain_but_no_vignette) {
    open_grey_stage(TUBE);
    cy_bitmap picture = tube_picture(1);
    double scanlines = ripple(picture, 6, false);
    assert_in_range(scanlines, 12, 40);
    assert_in_range(ripple(picture, 3, true), 4, 10);
    assert_true(ripple(picture, 4, true) < 1);
    assert_near(ripple(tube_picture(0.5f), 6, false), scanlines / 2, scanlines / 10);

    int grainy = 0;
    for (int x = 150; x < 210; x++) {
        assert_true(abs(green_at(picture, x, 180) - green_at(picture, x + 3, 180)) <= 11);
        grainy += abs(green_at(picture, x, 180) - green_at(picture, x + 3, 180)) > 1;
    }
    assert_true(grainy > 20);

    double middle = mean_green(picture, 162, 162);
    assert_near(middle, 0x80, 20);
    for (int corner = 0; corner < 4; corner++) {
        assert_near(mean_green(picture, corner % 2 * 324, corner / 2 * 324), middle, middle * 0.06);
    }
}

TEST(the_crt_bulges_with_its_corners_on_screen_and_fringes_edges) {
    open_stage(NULL, NULL);
    stage.setup.width = stage.setup.height = 2 * TUBE;
    stage.setup.calm = true;
    cy_add_crt(begin_frame(), 1);
    fill_rect((cy_rect){0, 0, 0.5f, 0.5f}, WHITE, 0);
    fill_rect((cy_rect){48, 0, 8, SIDE}, WHITE, 0);
    cy_bitmap picture = end_picture(stage.canvas);
    assert_true(green_at(picture, 2, 2) > 100);

    int edges[2] = {400, 400};
    for (int row = 0; row < 2; row++) {
        while (green_at(picture, edges[row], row ? TUBE : 20) < 100) {
            edges[row]++;
        }
    }
    assert_in_range(edges[1] - edges[0], 2, 5);

    // Red is taken from the right and blue from the left, so the bar begins red and ends blue.
    int reddest = 0;
    int bluest = 0;
    for (int x = 500; x < 2 * TUBE; x++) {
        const uint8_t* pixel = cy_bitmap_at(&picture, x, TUBE);
        reddest = pixel[0] - pixel[2] > 150 ? x : reddest;
        bluest = pixel[2] - pixel[0] > 150 ? x : bluest;
    }
    assert_near(reddest, edges[1], 2);
    assert_near(bluest, edges[1] + 90, 4);
}

TEST(the_crt_mutes_colours_and_lifts_contrast) {
    open_grey_stage(TUBE);
    stage.setup.background = CY_RGB(RED);
    assert_in_range(mean_green(tube_picture(1), 162, 162), 5, 20);
    stage.setup.background = CY_RGB(0x303030);
    double dark = mean_green(tube_picture(1), 162, 162);
    stage.setup.background = CY_RGB(0xc0c0c0);
    assert_true(mean_green(tube_picture(1), 162, 162) / dark > 4.2);
}

TEST(the_crt_rolls_unless_the_player_wants_calm) {
    open_grey_stage(TUBE);
    for (int calm = 0; calm < 2; calm++) {
        stage.setup.calm = calm;
        cy_bitmap before = tube_picture(1);
        run_steps(20);
        assert_int_equal(count_differences(tube_picture(1), before, 0) == 0, calm);
    }
}

RUN_TESTS(STAGE_TEST(a_layer_slides_by_its_share_of_the_camera_and_its_drift),
          STAGE_TEST(a_layer_whose_edge_is_on_a_pixels_middle_shows_no_line_there),
          STAGE_TEST(darkness_leaves_what_is_lit_and_what_is_in_front),
          STAGE_TEST(a_glow_flickers_unless_the_player_wants_calm),
          STAGE_TEST(every_wipe_goes_steadily_from_nothing_to_black),
          STAGE_TEST(a_crt_of_no_strength_changes_no_pixel),
          STAGE_TEST(the_crt_has_scanlines_a_mask_and_grain_but_no_vignette),
          STAGE_TEST(the_crt_bulges_with_its_corners_on_screen_and_fringes_edges),
          STAGE_TEST(the_crt_mutes_colours_and_lifts_contrast),
          STAGE_TEST(the_crt_rolls_unless_the_player_wants_calm))
