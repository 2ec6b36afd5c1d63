#include "course.h"

static const char room[] = "..........\n"
                           "....#.....\n"
                           "..........\n"
                           "......#...\n"
                           "##########\n";

TEST(a_fast_body_stops_at_the_near_face_from_every_offset) {
    course run = course_of(room);
    for (int offset = 0; offset < 200; offset++) {
        float gap = (float)offset / 4;
        add_body(&run, 90 - gap, 64);
        push(&run, 50, 0);
        assert_near(feet_of(&run)->x, 90, 0);
        assert_int_equal(body_of(&run)->hit_x.column, 6);
        assert_near(body_of(&run)->velocity.x, 0, 0);

        add_body(&run, 118 + gap, 64);
        push(&run, -50, 0);
        assert_near(feet_of(&run)->x, 118, 0);
        assert_int_equal(body_of(&run)->hit_x.side, -1);

        add_body(&run, 72, 16 - gap);
        push(&run, 0, 5000);
        assert_near(feet_of(&run)->y, 16, 0);
        assert_true(body_of(&run)->grounded);
        assert_true(body_of(&run)->hit_y.actor == run.layer);
    }
    cy_world_destroy(run.world);
}

TEST(joins_never_catch_even_far_from_the_origin) {
    course run = course_of("##########\n..........\n##########\n");
    const float corners[] = {0, 0.1f, -777.7f, 250000.3f};
    for (size_t i = 0; i < sizeof corners / sizeof *corners; i++) {
        cy_teleport(run.world, run.layer, cy_vec(corners[i], corners[i]));
        add_body(&run, corners[i] + 8, corners[i] + 31);
        for (int step = 0; step < 100; step++) {
            push(&run, 1.3f, step < 50 ? 3 : -3);
            assert_int_equal(body_of(&run)->hit_x.side, 0);
            assert_int_equal(body_of(&run)->hit_y.side, step < 50 ? 1 : -1);
        }
    }
    cy_world_destroy(run.world);
}

TEST(a_one_way_tile_stops_only_a_fall_from_above) {
    course run = course_of("...\n.-.\n...\n...\n");
    add_body(&run, 24, 60);
    push(&run, 0, -42); // the feet peak 2 short of the top
    assert_near(feet_of(&run)->y, 18, 0.001);
    push(&run, 0, 3);
    assert_false(body_of(&run)->grounded);

    push(&run, 0, -6); // and then 1 above it
    push(&run, 0, 3);
    assert_true(body_of(&run)->grounded);
    assert_near(feet_of(&run)->y, 16, 0);

    add_body(&run, 24, 17);
    push(&run, 0, 1);
    assert_near(feet_of(&run)->y, 16, 0);

    add_body(&run, 6, 30);
    push(&run, 36, 0);
    assert_near(feet_of(&run)->x, 42, 0.001);
    cy_world_destroy(run.world);
}

TEST(a_head_bump_names_the_cell_with_the_most_overlap) {
    course run = course_of("####\n....\n....\n");
    add_body(&run, 31, 40);
    push(&run, 0, -20);
    assert_int_equal(body_of(&run)->hit_y.column, 1);
    assert_near(feet_of(&run)->y, 30, 0);
    add_body(&run, 33, 40);
    push(&run, 0, -20);
    assert_int_equal(body_of(&run)->hit_y.column, 2);
    cy_world_destroy(run.world);
}

static float x_after_rising_from(course* run, float x) {
    add_body(run, x, 48);
    body_of(run)->corner = 3;
    push(run, 0, -10);
    return body_of(run)->hit_y.side ? -1 : feet_of(run)->x;
}

TEST(a_clipped_corner_nudges_the_body_past) {
    course run = course_of(room);
    assert_near(x_after_rising_from(&run, 61), 58, 0);
    assert_near(x_after_rising_from(&run, 61.1f), -1, 0);
    assert_near(x_after_rising_from(&run, 83), 86, 0);
    assert_near(x_after_rising_from(&run, 82.9f), -1, 0);
    cy_tilemap_set(run.world, run.layer, 3, 1, SOLID);
    assert_near(x_after_rising_from(&run, 61), -1, 0);
    cy_world_destroy(run.world);
}

TEST(walls_hold_at_any_height_and_only_when_asked_for) {
    course run = course_of(room);
    add_body(&run, 20, -5000);
    push(&run, -30, 0);
    assert_near(feet_of(&run)->x, -10, 0.001);
    cy_get(run.world, run.layer, cy_tilemap)->walled = true;
    add_body(&run, 20, -5000);
    push(&run, -30, 0);
    assert_near(feet_of(&run)->x, 6, 0);
    push(&run, 900, 0);
    assert_near(feet_of(&run)->x, 154, 0);
    cy_world_destroy(run.world);
}

TEST(the_nearest_of_several_layers_stops_it) {
    course run = course_of(room);
    cy_tilemap_def post = {.tileset = "course",
                           .cells = &(cy_cell){SOLID},
                           .columns = 1,
                           .rows = 1,
                           .cell_size = {5, 40},
                           .position = {50, 30}};
    cy_spawn_tilemap(run.world, &post);
    post.solid = true;
    post.position.x = 70;
    cy_actor solid = cy_spawn_tilemap(run.world, &post);
    add_body(&run, 10, 64);
    push(&run, 100, 0);
    assert_near(feet_of(&run)->x, 64, 0);
    assert_true(body_of(&run)->hit_x.actor == solid);
    cy_world_destroy(run.world);
}

static cy_actor add_platform(const course* run, cy_vec2 from, cy_vec2 to, float pace) {
    cy_actor actor = cy_spawn_at(run->world, from);
    cy_add(run->world, actor, cy_platform, .width = 48, .from = from, .to = to, .speed = pace * RATE);
    return actor;
}

TEST(a_rider_is_grounded_on_every_step_and_can_walk) {
    const float paces[] = {0.3f, 2, 10};
    for (size_t i = 0; i < sizeof paces / sizeof *paces; i++) {
        course run = course_of(".\n");
        cy_actor lift = add_platform(&run, cy_vec(100, 100), cy_vec(100, 33), paces[i]);
        add_runner(&run, 100, 100);
        float leftmost = 100;
        for (int step = 0; step < 960; step++) {
            steer(&run, 1, (step + 8) / 16 % 2 ? 1 : -1, false);
            assert_true(body_of(&run)->grounded);
            assert_near(feet_of(&run)->y, cy_get(run.world, lift, cy_transform)->position.y, 0);
            leftmost = cy_min(leftmost, feet_of(&run)->x);
        }
        assert_true(leftmost < 90);
        cy_world_destroy(run.world);
    }
}

TEST(a_platform_catches_any_fall_and_lets_a_jump_through) {
    course run = course_of(".\n");
    add_platform(&run, cy_vec(100, 100), cy_vec(100, -900), 10);
    add_body(&run, 100, 95);
    push(&run, 0, 700);
    assert_near(feet_of(&run)->y, 90, 0.001);
    add_body(&run, 100, 120);
    push(&run, 0, -60);
    assert_false(body_of(&run)->grounded);
    assert_near(feet_of(&run)->y, 60, 0.001);
    cy_world_destroy(run.world);
}

TEST(a_platform_carries_but_never_into_a_solid) {
    course run = course_of(room);
    add_platform(&run, cy_vec(20, 30), cy_vec(150, 30), 1);
    add_runner(&run, 20, 30);
    steer(&run, 10, 0, false);
    assert_near(feet_of(&run)->x, 30, 0.001);
    steer(&run, 40, 0, false);
    assert_near(feet_of(&run)->x, 58, 0);

    add_platform(&run, cy_vec(72, 60), cy_vec(72, 0), 0.5f);
    add_runner(&run, 72, 60);
    for (int step = 0; step < 100; step++) {
        steer(&run, 1, 0, false);
        assert_true(cy_box_fits(run.world, cy_box_at(*feet_of(&run), body_of(&run)->size)));
    }
    assert_near(feet_of(&run)->y, 64, 0);
    cy_world_destroy(run.world);
}

TEST(boxes_can_ask_what_fits_and_how_far_the_ground_is) {
    course run = course_of(room);
    assert_true(cy_box_fits(run.world, (cy_rect){48, 32, 48, 32}));
    assert_false(cy_box_fits(run.world, (cy_rect){48, 31.9f, 48, 32}));
    assert_near(cy_box_drop(run.world, (cy_rect){70, 0, 0, 0}, 100), 16, 0);
    assert_near(cy_box_drop(run.world, (cy_rect){10, 0, 0, 0}, 100), 64, 0);
    assert_near(cy_box_drop(run.world, (cy_rect){10, 0, 0, 0}, 20), 20, 0);
    assert_near(cy_box_drop(run.world, (cy_rect){-10, 0, 0, 0}, 1e30f), 1e30f, 0);
    add_platform(&run, cy_vec(10, 40), cy_vec(10, 40), 0);
    assert_near(cy_box_drop(run.world, (cy_rect){10, 0, 0, 0}, 100), 40, 0);
    cy_world_destroy(run.world);
}

TEST(a_velocity_that_is_not_finite_is_refused) {
    course run = course_of(room);
    add_body(&run, 20, 20);
    push(&run, NAN, 0);
    assert_result(cy_world_error(run.world)->code, CY_INVALID_ARGUMENT);
    assert_near(feet_of(&run)->x, 20, 0);
    assert_null(cy_body_move(run.world, run.layer));
    cy_world_destroy(run.world);
}

RUN_TESTS(cmocka_unit_test(a_fast_body_stops_at_the_near_face_from_every_offset),
          cmocka_unit_test(joins_never_catch_even_far_from_the_origin),
          cmocka_unit_test(a_one_way_tile_stops_only_a_fall_from_above),
          cmocka_unit_test(a_head_bump_names_the_cell_with_the_most_overlap),
          cmocka_unit_test(a_clipped_corner_nudges_the_body_past),
          cmocka_unit_test(walls_hold_at_any_height_and_only_when_asked_for),
          cmocka_unit_test(the_nearest_of_several_layers_stops_it),
          cmocka_unit_test(a_rider_is_grounded_on_every_step_and_can_walk),
          cmocka_unit_test(a_platform_catches_any_fall_and_lets_a_jump_through),
          cmocka_unit_test(a_platform_carries_but_never_into_a_solid),
          cmocka_unit_test(boxes_can_ask_what_fits_and_how_far_the_ground_is),
          cmocka_unit_test(a_velocity_that_is_not_finite_is_refused))
