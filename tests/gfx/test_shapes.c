#include "gfx/internal.h"
#include "gfx/stage.h"

static cy_bitmap shape_picture(cy_shape_def shape) {
    cy_draw_shape(begin_frame(), &shape);
    return end_picture(stage.canvas);
}

static int count_partial(cy_bitmap picture) {
    return SIDE * SIDE - count_pixels(picture, WHITE, 0) - count_pixels(picture, BLACK, 0);
}

TEST(a_rectangle_on_whole_pixels_has_hard_edges) {
    open_stage(NULL, NULL);
    cy_bitmap picture = shape_picture((cy_shape_def){.rect = {8, 4, 20, 10}});
    assert_box(picture, 8, 4, 20, 10);
    assert_int_equal(count_pixels(picture, WHITE, 0), 200);

    picture = shape_picture((cy_shape_def){.position = {32, 40}, .size = {20, 10}, .anchor = {0, 0.5f}});
    assert_box(picture, 22, 30, 20, 10);
}

TEST(an_edge_between_pixels_covers_its_share) {
    open_stage(NULL, NULL);
    cy_bitmap picture = shape_picture((cy_shape_def){.rect = {8.25f, 4, 20, 10}});
    assert_pixel(picture, 8, 8, 0xbfbfbf, 1);
    assert_pixel(picture, 28, 8, 0x404040, 1);
}

TEST(each_shape_has_its_area_and_a_smooth_edge) {
    const struct {
        cy_shape_def shape;
        double area;
    } cases[] = {
        {{.shape = CY_CIRCLE, .size = {40, 40}}, CY_PI * 400},
        {{.shape = CY_CIRCLE, .size = {50, 20}, .rotation = 1}, CY_PI * 250},
        {{.shape = CY_CIRCLE, .size = {40, 40}, .stroke = 4}, CY_PI * (400 - 256)},
        {{.shape = CY_TRIANGLE, .size = {40, 30}}, 600},
        {{.size = {30, 20}, .rotation = 0.4f}, 600},
        {{.size = {40, 30}, .corner = 10}, 1200 - (4 - CY_PI) * 100},
        {{.size = {40, 20}, .corner = 1000}, 400 + CY_PI * 100},
    };
    open_stage(NULL, NULL);
    for (size_t index = 0; index < sizeof cases / sizeof cases[0]; index++) {
        cy_shape_def shape = cases[index].shape;
        shape.position = cy_vec(32, 32);
        cy_bitmap picture = shape_picture(shape);
        assert_near(red_area(picture), cases[index].area, cases[index].area / 100);
        assert_in_range(count_partial(picture), 30, 300);
    }
}

TEST(a_triangle_points_up_and_turns_clockwise) {
    open_stage(NULL, NULL);
    cy_shape_def triangle = {.shape = CY_TRIANGLE, .position = {32, 32}, .size = {40, 40}};
    cy_bitmap picture = shape_picture(triangle);
    assert_pixel(picture, 32, 16, WHITE, 0);
    assert_pixel(picture, 16, 50, WHITE, 0);
    assert_pixel(picture, 16, 16, BLACK, 0);

    triangle.rotation = CY_PI / 2;
    picture = shape_picture(triangle);
    assert_pixel(picture, 13, 16, WHITE, 0);
    assert_pixel(picture, 48, 48, BLACK, 0);
}

TEST(a_turn_is_true_at_any_angle) {
    for (int step = -3000; step <= 3000; step++) {
        float angle = (float)step * 0.0371f;
        assert_near(cy_axis_at(angle).x, cosf(angle), 2e-5);
        assert_near(cy_axis_at(angle).y, sinf(angle), 2e-5);
    }
}

TEST(a_gradient_runs_from_top_to_bottom) {
    open_stage(NULL, NULL);
    cy_bitmap picture = shape_picture(
        (cy_shape_def){.rect = {0, 0, SIDE, SIDE}, .color = CY_RGB(RED), .bottom = CY_RGB(BLUE)});
    assert_pixel(picture, 5, 0, RED, 3);
    assert_pixel(picture, 50, 32, 0x800080, 3);
    assert_pixel(picture, 5, 63, BLUE, 3);
}

TEST(blur_fades_inward_from_the_edge) {
    open_stage(NULL, NULL);
    cy_bitmap picture = shape_picture((cy_shape_def){.rect = {8, 8, 48, 48}, .blur = 16});
    assert_pixel(picture, 7, 32, BLACK, 0);
    assert_pixel(picture, 16, 32, 0x8b8b8b, 4);
    assert_pixel(picture, 32, 32, WHITE, 0);
}

TEST(lines_have_their_width_even_below_a_pixel) {
    open_stage(NULL, NULL);
    const float widths[] = {0.25f, 1, 5};
    for (int index = 0; index < 3; index++) {
        cy_draw_line(begin_frame(), &(cy_line_def){{10, 12}, {50, 42}, .width = widths[index]});
        assert_near(red_area(end_picture(stage.canvas)), 50 * widths[index], 2 * widths[index]);
    }
    cy_draw_line(begin_frame(), &(cy_line_def){{20, 32}, {40, 32}, .width = 10, .round = true});
    cy_bitmap picture = end_picture(stage.canvas);
    assert_box(picture, 15, 27, 30, 10);
    assert_near(red_area(picture), 200 + CY_PI * 25, 2);
}

TEST(sharp_triangles_join_with_no_seam_or_overlap) {
    open_stage(NULL, NULL);
    const cy_vec2 corners[] = {{4, 4}, {57, 4}, {57, 41}, {4, 41}, {4, 4}};
    begin_frame();
    for (int half = 0; half < 4; half += 2) {
        cy_draw_triangle(stage.canvas,
                         &(cy_triangle_def){.points = {corners[half], corners[half + 1], corners[half + 2]},
                                            .color = 0xffffff80,
                                            .sharp = true});
    }
    assert_int_equal(count_pixels(end_picture(stage.canvas), 0x808080, 1), 53 * 37);
}

TEST(what_is_not_finite_or_has_no_size_draws_nothing) {
    open_stage(NULL, NULL);
    load_sheet("pair");
    const float bad[] = {NAN, INFINITY, -INFINITY};
    cy_canvas* canvas = begin_frame();
    for (int index = 0; index < 3; index++) {
        float value = bad[index];
        cy_draw_shape(canvas, &(cy_shape_def){.position = {value, 9}, .size = {9, 9}});
        cy_draw_shape(canvas, &(cy_shape_def){.position = {9, 9}, .size = {value, 9}});
        cy_draw_shape(canvas, &(cy_shape_def){.position = {9, 9}, .size = {9, 9}, .rotation = value});
        cy_draw_line(canvas, &(cy_line_def){{9, 9}, {9, value}});
        cy_draw_triangle(canvas, &(cy_triangle_def){.points = {{9, 9}, {30, 9}, {value, 30}}});
        cy_draw_sprite(canvas, &(cy_sprite_def){.frame = frame_of("pair", 0), .position = {9, value}});
        cy_draw_sprite(canvas, &(cy_sprite_def){.frame = frame_of("pair", 0), .size = {value, value}});
        cy_draw_sprite(canvas, &(cy_sprite_def){.frame = frame_of("pair", 0), .rotation = value});
        cy_draw_nine_slice(canvas,
                           &(cy_nine_slice_def){.frame = frame_of("pair", 0), .rect = {value, 0, 9, 9}});
    }
    cy_draw_shape(canvas, &(cy_shape_def){.position = {9, 9}});
    assert_int_equal(count_pixels(end_picture(canvas), BLACK, 0), SIDE * SIDE);
    assert_int_equal(cy_canvas_measure(canvas).quads, 0);
}

RUN_TESTS(STAGE_TEST(a_rectangle_on_whole_pixels_has_hard_edges),
          STAGE_TEST(an_edge_between_pixels_covers_its_share),
          STAGE_TEST(each_shape_has_its_area_and_a_smooth_edge),
          STAGE_TEST(a_triangle_points_up_and_turns_clockwise), cmocka_unit_test(a_turn_is_true_at_any_angle),
          STAGE_TEST(a_gradient_runs_from_top_to_bottom), STAGE_TEST(blur_fades_inward_from_the_edge),
          STAGE_TEST(lines_have_their_width_even_below_a_pixel),
          STAGE_TEST(sharp_triangles_join_with_no_seam_or_overlap),
          STAGE_TEST(what_is_not_finite_or_has_no_size_draws_nothing))
