// Polygons, curves, meshes, and the blend modes of paint programs.
#include <coyote/mesh.h>

#include "base/array.h"
#include "gfx/stage.h"

TEST(a_hollow_polygon_covers_its_area_once_either_way_round) {
    static const cy_vec2 forward[] = {{8, 8}, {56, 8}, {56, 56}, {32, 20}, {8, 56}},
                         backward[] = {{8, 56}, {32, 20}, {56, 56}, {56, 8}, {8, 8}};
    open_stage(NULL, NULL);
    for (int i = 0; i < 2; i++) {
        cy_draw_polygon(begin_frame(), &(cy_polygon_def){i ? backward : forward, 5, .color = 0xffffff80});
        cy_bitmap picture = end_picture(stage.canvas);
        assert_near(red_area(picture), (48 * 48 - 48 * 18) / 2.0, 12);
        assert_pixel(picture, 32, 40, BLACK, 0);
        assert_int_equal(count_pixels(picture, WHITE, 100), 0);
    }
}

TEST(a_curve_passes_through_its_points_and_no_join_is_darker) {
    static const cy_vec2 points[] = {{8, 50}, {24, 14}, {40, 50}, {56, 14}};
    open_stage(NULL, NULL);
    cy_draw_curve(begin_frame(),
                  &(cy_curve_def){points, 4, CY_THROUGH_POINTS, .width = 4, .color = 0xffffff80});
    cy_bitmap picture = end_picture(stage.canvas);
    assert_pixel(picture, 24, 14, 0x808080, 2);
    assert_pixel(picture, 40, 49, 0x808080, 2);
    assert_pixel(picture, 24, 40, BLACK, 0);
    assert_int_equal(count_pixels(picture, WHITE, 100), 0);
}

TEST(a_mesh_shows_its_frame_with_no_seam_and_a_bad_index_is_told) {
    static const cy_vertex corners[] = {
        {{8, 8}, {0, 0}}, {{40, 8}, {1, 0}}, {{40, 40}, {1, 1}}, {{8, 40}, {0, 1}}};
    open_stage(NULL, NULL);
    load_sheet("pair");
    cy_draw_mesh(begin_frame(),
                 &(cy_mesh_def){corners, 4, (const int[]){0, 1, 2, 0, 2, 3}, 6, frame_of("pair", 1)});
    assert_int_equal(count_pixels(end_picture(stage.canvas), GREEN, 0), 32 * 32);
    cy_draw_mesh(begin_frame(), &(cy_mesh_def){corners, 4, (const int[]){0, 1, 4}, 3});
    assert_int_equal(count_pixels(end_picture(stage.canvas), BLACK, 0), SIDE * SIDE);
    assert_int_equal(stage.logged, 1);
}

// Worked out from the formulas of the W3C's "Compositing and Blending".
TEST(each_blend_mode_gives_its_colour) {
    static const uint32_t expected[][2] = {
        {CY_BLEND_SCREEN, 0xd0c0d0},     {CY_BLEND_OVERLAY, 0x6080a1},    {CY_BLEND_DARKEN, 0x408040},
        {CY_BLEND_LIGHTEN, 0xc080c0},    {CY_BLEND_DODGE, 0xffffff},      {CY_BLEND_BURN, 0x010204},
        {CY_BLEND_HARD_LIGHT, 0xa18060}, {CY_BLEND_SOFT_LIGHT, 0x6080a8}, {CY_BLEND_DIFFERENCE, 0x800080},
        {CY_BLEND_EXCLUSION, 0xa080a0},
    };
    open_stage(NULL, NULL);
    for (size_t i = 0; i < CY_COUNT(expected); i++) {
        cy_canvas* canvas = begin_frame();
        fill_rect((cy_rect){0, 0, SIDE, SIDE}, 0x4080c0, 0);
        cy_draw_shape(canvas, &(cy_shape_def){.rect = {0, 0, 32, 32},
                                              .color = CY_RGB(0xc08040),
                                              .blend = (cy_blend)expected[i][0]});
        cy_bitmap picture = end_picture(canvas);
        assert_pixel(picture, 16, 16, expected[i][1], 2);
        assert_pixel(picture, 48, 16, 0x4080c0, 0);
    }
}

RUN_TESTS(STAGE_TEST(a_hollow_polygon_covers_its_area_once_either_way_round),
          STAGE_TEST(a_curve_passes_through_its_points_and_no_join_is_darker),
          STAGE_TEST(a_mesh_shows_its_frame_with_no_seam_and_a_bad_index_is_told),
          STAGE_TEST(each_blend_mode_gives_its_colour))
