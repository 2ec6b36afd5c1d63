// Rays, casts and lines of sight against tiles.
#include "course.h"

static const char rows[] = "........\n"
                           "..#..--.\n"
                           "...#....\n"
                           "......./\n"
                           "########\n";

TEST(a_ray_names_the_first_tile_and_its_face) {
    course run = course_of(rows);
    cy_ray_hit hit = cy_query_tiles(run.world, cy_vec(0, 40), cy_vec(96, 40));
    assert_int_equal(hit.actor, run.layer);
    assert_true(hit.column == 3 && hit.row == 2 && hit.normal.x == -1 && hit.point.x == 48 &&
                hit.fraction == 0.5f);
    hit = cy_query_tiles(run.world, cy_vec(120, -1e4f), cy_vec(120, 1e4f));
    assert_near(hit.point.y, 56, 1e-3);
    assert_near(hit.normal.x, -sqrt(0.5), 1e-6);
    assert_near(cy_query_tiles(run.world, cy_vec(90, 0), cy_vec(90, 60)).point.y, 16, 1e-4);
    assert_false(cy_query_tiles(run.world, cy_vec(90, 60), cy_vec(90, 0)).actor);
    assert_true(cy_line_of_sight(run.world, cy_vec(90, 0), cy_vec(90, 60)));
    hit = cy_query_tiles(run.world, cy_vec(40, 24), cy_vec(0, 24));
    assert_true(hit.actor && hit.fraction == 0 && hit.normal.x == 0);
    assert_false(cy_query_tiles(run.world, cy_vec(NAN, 0), cy_vec(40, 24)).actor);
    cy_world_destroy(run.world);
}

TEST(sight_passes_along_a_floor_but_not_along_a_join_or_between_corners) {
    course run = course_of(rows);
    assert_true(cy_line_of_sight(run.world, cy_vec(4, 64), cy_vec(100, 64)));
    assert_true(cy_line_of_sight(run.world, cy_vec(4, 50), cy_vec(100, 64)));
    assert_true(cy_line_of_sight(run.world, cy_vec(16, 64), cy_vec(16, 0)));
    assert_false(cy_line_of_sight(run.world, cy_vec(16, 60), cy_vec(16, 90)));
    assert_false(cy_line_of_sight(run.world, cy_vec(40, 40), cy_vec(56, 24)));
    cy_tilemap_set(run.world, run.layer, 3, 2, 0);
    assert_true(cy_line_of_sight(run.world, cy_vec(40, 40), cy_vec(56, 24)));
    cy_world_destroy(run.world);
}

TEST(a_cast_box_stops_where_small_steps_would_and_a_collider_can_come_first) {
    course run = course_of(rows);
    int hits = 0;
    for (int trial = 0; trial < 2000; trial++) {
        cy_cast_def def = {.size = {6, 4}, .tiles = true};
        float* numbers[] = {&def.from.x, &def.from.y, &def.to.x, &def.to.y};
        for (int i = 0; i < 4; i++) {
            *numbers[i] = cy_random_range(run.world, "cast", -20, i & 1 ? 90 : 150);
        }
        cy_ray_hit hit = cy_query_cast(run.world, &def);
        for (int part = 0; part < 50 && hit.fraction > 0; part++) {
            cy_vec2 at = cy_vec_lerp(def.from, hit.point, (float)part / 50);
            assert_true(cy_box_fits(run.world, (cy_rect){at.x - 2.99f, at.y - 1.99f, 5.98f, 3.98f}));
        }
        if (hit.actor && cy_tilemap_get(run.world, run.layer, hit.column, hit.row) != ONE_WAY) {
            hits++;
            assert_false(
                cy_box_fits(run.world, (cy_rect){hit.point.x - 3.01f, hit.point.y - 2.01f, 6.02f, 4.02f}));
        }
    }
    assert_true(hits > 500);
    cy_cast_def ball = {{8, 60}, {200, 60}, .radius = 4, .tiles = true};
    assert_near(cy_query_cast(run.world, &ball).point.x, 112 - 4 * tanf(CY_PI / 8), 1e-3);
    cy_actor post = SOLID_AT(&run, 50, 60, .radius = 1);
    assert_int_equal(cy_query_cast(run.world, &ball).actor, post);
    cy_world_destroy(run.world);
}

RUN_TESTS(cmocka_unit_test(a_ray_names_the_first_tile_and_its_face),
          cmocka_unit_test(sight_passes_along_a_floor_but_not_along_a_join_or_between_corners),
          cmocka_unit_test(a_cast_box_stops_where_small_steps_would_and_a_collider_can_come_first))
