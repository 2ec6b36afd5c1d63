#include "course.h"

// Every kind of join: flat to slope, slope to slope, steep to gentle, a peak and a valley.
static const char hills[] = "......................................\n"
                            "......................................\n"
                            "......./\\..............12#34..........\n"
                            "....../##\\...1234...../#####\\../\\/\\...\n"
                            "...12#####\\/######34./#######\\/####\\..\n"
                            "######################################\n";

static void assert_free(const course* run) {
    assert_true(cy_box_fits(run->world, cy_box_at(*feet_of(run), body_of(run)->size)));
}

static void cross_hills(course* run, float pace, float width, float start) {
    add_body(run, start, 80);
    body_of(run)->size.x = width;
    push(run, 0, 1);
    for (int step = 1; (float)step * fabsf(pace) < 580; step++) {
        float before = feet_of(run)->x;
        push(run, pace, 0.2f);
        assert_true(body_of(run)->grounded);
        assert_near(feet_of(run)->x, before + pace, 0.001);
        assert_free(run);
    }
}

TEST(hills_are_crossed_both_ways_without_bouncing_or_catching) {
    course run = course_of(hills);
    const float paces[] = {0.37f, 1, 2, 3.3f, 8, 16, 23.1f, 50};
    const float widths[] = {1, 12, 16, 21.5f};
    for (size_t i = 0; i < sizeof paces / sizeof *paces; i++) {
        for (size_t j = 0; j < sizeof widths / sizeof *widths; j++) {
            cross_hills(&run, paces[i], widths[j], 12);
            cross_hills(&run, -paces[i], widths[j], 596);
        }
    }
    cy_world_destroy(run.world);
}

TEST(a_runner_at_rest_never_slides) {
    course run = course_of(hills);
    for (int x = 8; x < 600; x += 3) {
        add_runner(&run, (float)x, 0);
        steer(&run, 40, 0, false);
        cy_vec2 rest = *feet_of(&run);
        steer(&run, 10, 0, false);
        assert_true(body_of(&run)->grounded);
        assert_near(feet_of(&run)->x, x, 0);
        assert_near(feet_of(&run)->y, rest.y, 0);
        assert_free(&run);
    }
    cy_world_destroy(run.world);
}

TEST(a_box_rests_on_its_uphill_corner) {
    course run = course_of("....\n.12.\n####\n");
    add_body(&run, 26, 0);
    push(&run, 0, 50);
    assert_near(feet_of(&run)->y, 24, 0.001);
    assert_near(cy_box_drop(run.world, (cy_rect){26, 24, 0, 0}, 16), 3, 0.001);
    cy_world_destroy(run.world);
}

TEST(a_jump_leaves_a_slope_uphill_and_down) {
    course run = course_of(hills);
    for (int side = -1; side <= 1; side += 2) {
        add_runner(&run, 100, 0);
        steer(&run, 40, 0, false);
        steer(&run, 2, (float)side, false);
        steer(&run, 10, (float)side, true);
        assert_false(body_of(&run)->grounded);
        assert_true(body_of(&run)->velocity.y < 0);
    }
    cy_world_destroy(run.world);
}

TEST(the_tall_side_of_a_slope_is_a_wall) {
    course run = course_of("....\n./..\n####\n");
    add_body(&run, 55, 32);
    push(&run, -30, 1);
    assert_near(feet_of(&run)->x, 38, 0);
    assert_near(feet_of(&run)->y, 32, 0);
    cy_world_destroy(run.world);
}

TEST(a_slope_under_a_roof_stops_the_body) {
    course run = course_of("####\n../#\n####\n");
    add_body(&run, 10, 32);
    for (int step = 0; step < 20; step++) {
        push(&run, 3, 1);
        assert_free(&run);
    }
    assert_near(feet_of(&run)->x, 28, 0.02);
    assert_int_equal(body_of(&run)->hit_x.side, 1);
    push(&run, -3, 1);
    assert_near(feet_of(&run)->x, 25, 0.02);
    cy_world_destroy(run.world);
}

TEST(flips_mirror_a_slope_or_make_it_solid) {
    course run = course_of("...\n...\n");
    const cy_rect probe = {20, 0, 0, 0};
    cy_tilemap_set(run.world, run.layer, 1, 1, STEEP_UP);
    assert_near(cy_box_drop(run.world, probe, 50), 28, 0);
    cy_tilemap_set(run.world, run.layer, 1, 1, STEEP_UP | CY_CELL_FLIP_X);
    assert_near(cy_box_drop(run.world, probe, 50), 20, 0);
    cy_tilemap_set(run.world, run.layer, 1, 1, STEEP_UP | CY_CELL_FLIP_Y);
    assert_near(cy_box_drop(run.world, probe, 50), 16, 0);
    cy_world_destroy(run.world);
}

TEST(no_move_through_any_jumble_of_tiles_ends_inside_one) {
    course run = course_of("########\n#......#\n#......#\n#......#\n#......#\n#......#\n########\n");
    cy_world* world = run.world;
    for (int layout = 0; layout < 1000; layout++) {
        for (int cell = 1; cell < 30; cell++) {
            int tile = cy_random_int(world, "test", -12, TILE_KINDS - 1);
            cy_tilemap_set(world, run.layer, 1 + cell % 6, 1 + cell / 6, (cy_cell)(tile < 0 ? 0 : tile));
        }
        add_body(&run, 24, 31);
        body_of(&run)->corner = 3;
        float pace = layout % 4 ? 4 : 40;
        for (int step = 0; step < 150; step++) {
            float x = cy_random_range(world, "test", -pace, pace) + (step / 30 % 2 ? -1.0f : 2.0f);
            push(&run, x, cy_random_range(world, "test", -pace, 1.5f * pace));
            assert_free(&run);
        }
        assert_true(cy_rect_contains((cy_rect){16, 16, 96, 81}, *feet_of(&run)));
    }
    cy_world_destroy(world);
}

RUN_TESTS(cmocka_unit_test(hills_are_crossed_both_ways_without_bouncing_or_catching),
          cmocka_unit_test(a_runner_at_rest_never_slides), cmocka_unit_test(a_box_rests_on_its_uphill_corner),
          cmocka_unit_test(a_jump_leaves_a_slope_uphill_and_down),
          cmocka_unit_test(the_tall_side_of_a_slope_is_a_wall),
          cmocka_unit_test(a_slope_under_a_roof_stops_the_body),
          cmocka_unit_test(flips_mirror_a_slope_or_make_it_solid),
          cmocka_unit_test(no_move_through_any_jumble_of_tiles_ends_inside_one))
