// Runners and other bodies among solids, and on platforms that something else moves.
#include "course.h"

#define FLOOR 128.0f

static course open_field(void) {
    return course_of(
        "..............................\n..............................\n..............................\n"
        "..............................\n..............................\n..............................\n"
        "..............................\n....................12##34...#\n##############################\n");
}

static void add_solid_runner(course* run, float x, float y) {
    add_body(run, x, y);
    cy_add(run->world, run->hero, cy_runner, 0);
    cy_add(run->world, run->hero, cy_collider, .size = {12, 14}, .offset = {0, -7}, .solid = true);
}

static cy_actor add_crate(const course* run, float x, float y) {
    cy_actor crate = SOLID_AT(run, x, y, .size = {16, 16}, .offset = {0, -8});
    cy_add(run->world, crate, cy_body, .size = {16, 16}, .gravity = 1000);
    return crate;
}

static void stay_grounded(const course* run, int steps, float move) {
    for (int step = 0; step < steps; step++) {
        steer(run, 1, move, false);
        assert_true(body_of(run)->grounded);
    }
}

TEST(a_runner_lands_on_a_stack_walks_over_the_joins_and_jumps_as_from_the_ground) {
    course run = open_field();
    cy_actor first = 0;
    for (int i = 0; i < 24; i++) {
        cy_actor crate = add_crate(&run, (float)(40 + i % 8 * 16), FLOOR - 16 * floorf((float)i / 8));
        first = i == 16 ? crate : first;
    }
    add_solid_runner(&run, 40, -300);
    steer(&run, 90, 0, false);
    assert_near(feet_of(&run)->y, FLOOR - 48, 0.01);
    assert_int_equal(body_of(&run)->hit_y.actor, first);
    stay_grounded(&run, 60, 1);
    assert_near(body_of(&run)->velocity.x, 100, 0);
    assert_true(feet_of(&run)->x > 130);
    assert_near(place_of(&run, first).x, 40, 0);
    stay_grounded(&run, 20, 0);
    float highest = FLOOR;
    for (int step = 0; step < 70; step++) {
        steer(&run, 1, 0, true);
        highest = cy_min(feet_of(&run)->y, highest);
    }
    cy_runner_tuning tuning = cy_runner_tuning_of(run.world, run.hero);
    assert_near(FLOOR - 48 - highest, cy_runner_arc(&tuning, &(cy_arc_def){0}, NULL, 0).height, 0.02);
    cy_world_destroy(run.world);
}

TEST(a_runner_pushes_a_stack_up_a_slope_and_down_until_a_wall_stops_both) {
    course run = open_field();
    cy_actor lower = add_crate(&run, 280, FLOOR), upper = add_crate(&run, 280, FLOOR - 16);
    add_solid_runner(&run, 250, FLOOR);
    steer(&run, 30, 1, false);
    float before = place_of(&run, lower).x;
    stay_grounded(&run, 30, 1);
    assert_near(place_of(&run, lower).x - before, 25, 0.1);
    assert_near(place_of(&run, upper).x, place_of(&run, lower).x, 0.01);
    cy_destroy(run.world, upper);
    stay_grounded(&run, 80, 1);
    assert_near(place_of(&run, lower).y, FLOOR - 16, 0.01);
    steer(&run, 200, 1, false);
    assert_near(place_of(&run, lower).x, 456, 0.01);
    assert_near(feet_of(&run)->x, 442, 0.01);
    assert_int_equal(body_of(&run)->hit_x.actor, lower);
    assert_near(body_of(&run)->velocity.x, 0, 0);
    cy_world_destroy(run.world);
}

TEST(a_fixed_solid_carries_a_runner_on_a_crate_in_any_direction_and_at_any_speed) {
    for (int i = 0; i < 24; i++) {
        course run = course_of(".\n");
        cy_actor lift = SOLID_AT(&run, 0, 4, .size = {40, 8}, .fixed = true);
        add_solid_runner(&run, 3, -16);
        add_crate(&run, 0, 0);
        steer(&run, 2, 0, false);
        cy_vec2 way = cy_vec_rotate(cy_vec(powf(20, floorf((float)i / 8)) / 2, 0), (float)i * CY_TAU / 8);
        if (i & 1) {
            drive(&run, lift, way.x, way.y);
        } else {
            cy_tween_start(run.world, &(cy_tween_def){lift, &cy_transform_type, "position", .seconds = 0.25,
                                                      .to_vec2 = cy_vec_scale(way, 15)});
        }
        stay_grounded(&run, 20, 0);
        assert_near(feet_of(&run)->x - place_of(&run, lift).x, 3, 0.02);
        assert_near(feet_of(&run)->y - place_of(&run, lift).y, -20, 0.02);
        cy_world_destroy(run.world);
    }
}

TEST(a_platform_carries_whatever_moves_it) {
    for (int i = 0; i < 32; i++) {
        course run = course_of(".\n");
        cy_actor ship = cy_spawn_at(run.world, cy_vec(0, 0)),
                 deck = i & 1 ? ship : cy_spawn_at(run.world, cy_vec(0, 0));
        cy_add(run.world, deck, cy_platform, .width = 40);
        if (deck != ship) {
            cy_add(run.world, deck, cy_parent, ship);
        }
        float height = i & 2 ? 16 : 0;
        if (height > 0) {
            add_crate(&run, 0, 0);
            add_solid_runner(&run, 3, -height);
        } else {
            add_runner(&run, 3, 0);
        }
        steer(&run, 2, 0, false);
        cy_vec2 way = {7, i & 4 ? -5 : 5};
        int means = i / 8;
        if (means == 0) {
            drive(&run, ship, way.x, way.y);
        } else if (means == 1) {
            cy_tween_start(run.world, &(cy_tween_def){ship, &cy_transform_type, "position", .seconds = 0.5,
                                                      .to_vec2 = cy_vec_scale(way, 30)});
        } else if (means == 2 && deck == ship) {
            cy_get(run.world, deck, cy_platform)->velocity = cy_vec_scale(way, RATE);
        }
        for (int step = 1; step <= 20; step++) {
            if (means == 3 || (means == 2 && deck != ship)) {
                cy_get(run.world, ship, cy_transform)->position = cy_vec_scale(way, (float)step);
            }
            stay_grounded(&run, 1, 0);
            assert_near(feet_of(&run)->x, 3 + way.x * (float)step, 0.02);
            assert_near(feet_of(&run)->y, way.y * (float)step - height, 0.02);
        }
        cy_world_destroy(run.world);
    }
}

TEST(a_layer_that_moves_carries_a_solid_runner) {
    for (int up = -1; up <= 1; up++) {
        course run = course_of("###\n");
        add_solid_runner(&run, 24, 0);
        steer(&run, 2, 0, false);
        drive(&run, run.layer, 2, (float)up);
        stay_grounded(&run, 30, 0);
        assert_near(feet_of(&run)->x, 84, 0.02);
        assert_near(feet_of(&run)->y, 30 * up, 0.02);
        cy_world_destroy(run.world);
    }
}

TEST(a_runner_stands_still_on_a_turned_box_and_keeps_to_it_both_ways) {
    course run = course_of(".\n");
    cy_get(run.world, SOLID_AT(&run, 0, 100, .size = {600, 10}, .fixed = true), cy_transform)->rotation =
        0.5f;
    add_solid_runner(&run, 0, 60);
    steer(&run, 40, 0, false);
    stay_grounded(&run, 60, 0);
    assert_near(feet_of(&run)->x, 0, 0.3);
    stay_grounded(&run, 60, 1);
    assert_true(feet_of(&run)->x > 90);
    stay_grounded(&run, 120, -1);
    assert_true(feet_of(&run)->x < -70);
    cy_world_destroy(run.world);
}

TEST(a_wall_of_boxes_has_no_ledges_and_a_roof_of_them_ends_a_jump) {
    course run = open_field();
    for (int i = 0; i < 30; i++) {
        SOLID_AT(&run, 54, FLOOR - 8 - 16 * (float)i, .size = {16, 16}, .fixed = true);
    }
    add_solid_runner(&run, 40, -300);
    while (feet_of(&run)->y < FLOOR) {
        assert_false(body_of(&run)->grounded);
        steer(&run, 1, 1, false);
    }
    cy_actor roof = SOLID_AT(&run, 30, FLOOR - 28, .size = {30, 16}, .fixed = true);
    steer(&run, 2, 0, true);
    assert_int_equal(body_of(&run)->hit_y.actor, roof);
    assert_near(feet_of(&run)->y, FLOOR - 6, 0.01);
    assert_near(body_of(&run)->velocity.y, 0, 0);
    cy_world_destroy(run.world);
}

TEST(among_tiles_alone_a_solid_runner_goes_exactly_as_a_plain_one) {
    static const char rows[] = "#..................#\n#..#....##.....#...#\n#.....--....#......#\n"
                               "#..................#\n#...12#34..../#\\...#\n####################\n";
    course plain = course_of(rows), solid = course_of(rows);
    add_runner(&plain, 30, 80);
    add_solid_runner(&solid, 30, 80);
    steer(&solid, 1, 0, false);
    body_of(&plain)->corner = body_of(&solid)->corner = 3;
    cy_get(plain.world, plain.layer, cy_tilemap)->walled =
        cy_get(solid.world, solid.layer, cy_tilemap)->walled = true;
    for (int turn = 0; turn < 2000; turn++) {
        int steps = cy_random_int(plain.world, "play", 1, 40);
        float move = (float)cy_random_int(plain.world, "play", -1, 1);
        bool jump = cy_random_int(plain.world, "play", 0, 1);
        steer(&plain, steps, move, jump);
        steer(&solid, steps, move, jump);
        assert_near(feet_of(&solid)->x, feet_of(&plain)->x, 0);
        assert_near(feet_of(&solid)->y, feet_of(&plain)->y, 0);
    }
    cy_world_destroy(plain.world);
    cy_world_destroy(solid.world);
}

TEST(a_manual_move_tells_of_the_solids_that_hold_and_stop_it) {
    course run = course_of(".\n");
    cy_actor floor = SOLID_AT(&run, 0, 5, .size = {100, 10}, .fixed = true);
    cy_actor wall = SOLID_AT(&run, 11, -5, .size = {10, 10}, .fixed = true);
    add_solid_runner(&run, 0, 0);
    body_of(&run)->manual = true;
    steer(&run, 1, 0, false);
    for (int step = 0; step < 3; step++) {
        body_of(&run)->velocity = cy_vec(50, 20);
        const cy_body* body = cy_body_move(run.world, run.hero);
        assert_int_equal(body->hit_y.actor, floor);
        assert_int_equal(body->hit_x.actor, step ? wall : 0);
        steer(&run, 1, 0, false);
    }
    cy_world_destroy(run.world);
}

TEST(seen_from_above_two_bodies_block_each_other_and_neither_drags_the_other) {
    course run = course_of(".\n");
    add_body(&run, 0, 0);
    cy_add(run.world, run.hero, cy_collider, .size = {12, 14}, .offset = {0, -7}, .solid = true);
    drive(&run, SOLID_AT(&run, 0, 5, .size = {200, 10}, .fixed = true), 1, 0);
    for (int step = 0; step < 30; step++) {
        push(&run, 0, 2);
    }
    assert_near(cy_vec_length(*feet_of(&run)), 0, 0.01);
    cy_world_destroy(run.world);
}

TEST(each_runner_can_have_its_own_tuning) {
    course run = open_field();
    add_runner(&run, 20, FLOOR);
    cy_actor quick = cy_spawn_at(run.world, cy_vec(20, FLOOR));
    cy_add(run.world, quick, cy_body, .size = {12, 14});
    cy_add(run.world, quick, cy_runner,
           .tuning = {.walk_speed = 200, .jump_speed = 120, .friction = CY_TUNED_TO_ZERO});
    steer(&run, 30, 1, false);
    steer(&run, 1, 0, false);
    assert_true(body_of(&run)->velocity.x < 100);
    assert_near(cy_get(run.world, quick, cy_body)->velocity.x, 200, 0);
    cy_singleton(run.world, cy_runner_tuning)->held_gravity = 600;
    steer(&run, 1, 0, true);
    assert_near(body_of(&run)->velocity.y, -230, 1e-4);
    assert_near(cy_get(run.world, quick, cy_body)->velocity.y, -110, 1e-4);
    cy_world_destroy(run.world);
}

RUN_TESTS(cmocka_unit_test(a_runner_lands_on_a_stack_walks_over_the_joins_and_jumps_as_from_the_ground),
          cmocka_unit_test(a_runner_pushes_a_stack_up_a_slope_and_down_until_a_wall_stops_both),
          cmocka_unit_test(a_fixed_solid_carries_a_runner_on_a_crate_in_any_direction_and_at_any_speed),
          cmocka_unit_test(a_platform_carries_whatever_moves_it),
          cmocka_unit_test(a_layer_that_moves_carries_a_solid_runner),
          cmocka_unit_test(a_runner_stands_still_on_a_turned_box_and_keeps_to_it_both_ways),
          cmocka_unit_test(a_wall_of_boxes_has_no_ledges_and_a_roof_of_them_ends_a_jump),
          cmocka_unit_test(among_tiles_alone_a_solid_runner_goes_exactly_as_a_plain_one),
          cmocka_unit_test(a_manual_move_tells_of_the_solids_that_hold_and_stop_it),
          cmocka_unit_test(seen_from_above_two_bodies_block_each_other_and_neither_drags_the_other),
          cmocka_unit_test(each_runner_can_have_its_own_tuning))
