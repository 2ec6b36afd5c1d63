// Rigid bodies among tiles, shapes of a map, runners, triggers and queries.
#include "yard.h"

static void add_ground(int kind) {
    if (kind == 0) {
        add_tiles();
    }
    cy_vec2 points[64];
    for (int i = 0; i < 64; i++) {
        points[i] = cy_vec(16 * (float)i, 0);
        if (kind == 1) {
            add_wall(cy_vec(points[i].x, 8), cy_vec(16, 16), 0);
        }
    }
    if (kind == 2) {
        cy_make_ground(yard, cy_spawn_at(yard, cy_vec(0, 0)),
                       &(cy_map_object){.shape = CY_OBJECT_POLYLINE, .points = points, .point_count = 64});
    }
}

TEST(nothing_bumps_at_the_joins_of_tiles_boxes_or_lines) {
    for (int trial = 0; trial < 3 * 3 * 3; trial++) {
        open_yard();
        add_ground(trial % 3);
        int shape = trial / 3 % 3;
        float speed = (float[]){37, 310, 1400}[trial / 9];
        cy_actor body = shape ? add_box(40, -8, 22, 16) : add_ball(40, -8, 8);
        if (shape == 2) {
            cy_add(yard, body, cy_hull, {{-9, 0}, {9, 0}}, 2, 8);
        }
        rigid(body)->friction = 0;
        steps(10);
        rigid(body)->velocity.x = speed;
        for (int step = 0; step < 200 && at(body).x < 950; step++) {
            steps(1);
            if (fabsf(at(body).y + 8) > 0.1f ||
                fabsf(rigid(body)->velocity.x - speed) > 0.1f + speed / 1000) {
                fail_msg("trial %d at %f, %f with speed %f", trial, at(body).x, at(body).y,
                         rigid(body)->velocity.x);
            }
        }
    }
}

TEST(a_slope_of_tiles_is_one_slope) {
    open_yard();
    cy_actor layer = add_tiles();
    for (int i = 0; i < 12 * 12; i++) {
        cy_tilemap_set(yard, layer, i % 12, i / 12, i % 12 == i / 12 ? TILE_DOWN : i % 12 < i / 12);
    }
    cy_actor ball = add_ball(16, -176 - 8 * sqrtf(2), 8);
    rigid(ball)->friction = 0;
    steps(45);
    assert_near(rigid(ball)->velocity.x, GRAVITY * 0.75 / 2, 1);
    assert_near(rigid(ball)->velocity.y, GRAVITY * 0.75 / 2, 1);
}

TEST(a_fast_body_passes_through_no_wall) {
    for (int trial = 0; trial < 240; trial++) {
        open_yard();
        switch_gravity_off();
        add_ground(trial % 3);
        float speed = 500 + 120 * (float)trial;
        cy_actor body = trial % 2 ? add_ball(500, -90, 2) : add_box(500, -90, 12, 3);
        rigid(body)->spin = (float)(trial % 7) * 9;
        if (trial % 5) {
            rigid(body)->velocity = cy_vec(speed / 50, speed);
        } else {
            cy_actor hammer = add_ball(500, -300, 20);
            cy_teleport(yard, body, cy_vec(500, -20));
            rigid(hammer)->velocity.y = speed;
        }
        steps(12);
        if (at(body).y > 0 && at(body).x > 0 && at(body).x < 1000 && fabsf(rigid(body)->velocity.x) < 2000) {
            fail_msg("trial %d is at %f, %f", trial, at(body).x, at(body).y);
        }
    }
}

TEST(a_fast_body_that_only_nears_a_corner_flies_on) {
    open_yard();
    switch_gravity_off();
    add_wall(cy_vec(100, 21), cy_vec(32, 32), 0);
    cy_actor ball = add_ball(0, 0, 4);
    rigid(ball)->velocity.x = 4000;
    steps(4);
    assert_true(rigid(ball)->velocity.x == 4000 && at(ball).y == 0);
}

TEST(one_way_ground_holds_from_above_and_what_moves_carries) {
    open_yard();
    cy_actor layer = add_tiles(), jumper = add_box(40, -8, 12, 12),
             platform = cy_spawn_at(yard, cy_vec(200, -50)),
             lift = add_wall(cy_vec(400, -42), cy_vec(64, 16), 0);
    cy_tilemap_set(yard, layer, 2, 8, TILE_ONE_WAY);
    cy_add(yard, platform, cy_platform, 64, .velocity = {30, 0});
    cy_add(yard, lift, cy_motion, {1, -1}, 30);
    cy_actor riders[] = {add_box(200, -58, 16, 16), add_box(400, -58, 16, 16)};
    rigid(jumper)->velocity.y = -450;
    steps(120);
    assert_near(at(jumper).y, -70, 0.1);
    assert_near(at(riders[0]).x, 260, 2);
    assert_near(at(riders[1]).x, 460, 2);
    assert_near(at(riders[1]).y, -118, 0.2);
}

TEST(a_body_that_is_put_inside_tiles_comes_out) {
    open_yard();
    add_tiles();
    cy_actor box = add_box(100, 20, 12, 12);
    steps(120);
    assert_near(at(box).y, -6, 0.2);
}

static cy_actor add_runner(float x, float y) {
    cy_actor runner = cy_spawn_at(yard, cy_vec(x, y));
    cy_add(yard, runner, cy_body, {12, 14});
    cy_add(yard, runner, cy_collider, .size = {12, 14}, .offset = {0, -7}, .solid = true);
    cy_add(yard, runner, cy_runner, 0);
    return runner;
}

static void walk(float way, int count) {
    cy_input input = {0};
    cy_input_set(&input, yard, 0, "move", way, 0);
    while (count--) {
        assert_ok(cy_world_step(yard, &input));
    }
}

TEST(a_runner_pushes_a_crate_but_not_a_boulder) {
    for (int is_heavy = 0; is_heavy < 2; is_heavy++) {
        open_yard();
        add_tiles();
        cy_actor runner = add_runner(100, 0), crate = add_box(140, -8, 16, 16);
        rigid(crate)->density = is_heavy ? 100 : 1;
        steps(60);
        walk(1, 120);
        assert_true(is_heavy ? at(crate).x < 141 : at(crate).x > 250);
        assert_near(at(runner).x, at(crate).x - 14, 1);
    }
}

TEST(a_runner_rides_a_body_weighs_on_it_and_walks_over_a_bridge) {
    open_yard();
    add_tiles();
    cy_actor raft = add_box(100, -50, 64, 8), runner = add_runner(100, -54);
    *rigid(raft) = (cy_rigid){CY_KINEMATIC, {40, -20}, .density = 1};
    steps(60);
    assert_near(at(runner).x, 140, 1.5);
    assert_near(at(runner).y, -74, 0.1);

    cy_actor plank = add_box(400, -20, 120, 6);
    cy_spawn_joint(yard, CY_HINGE, 0, plank, at(plank));
    cy_teleport(yard, runner, cy_vec(440, -24));
    int airborne = 0;
    for (int step = 0; step < 90; step++) {
        steps(1);
        airborne += !cy_get(yard, runner, cy_body)->grounded;
    }
    assert_near(angle_of(plank), asin(17.0 / 60), 0.02);
    assert_near(at(runner).x, 440, 4);
    assert_true(airborne < 10);

    cy_actor last = 0;
    for (int i = 0; i < 10; i++) {
        cy_actor next = add_box(608 + 16 * (float)i, -100, 16, 6);
        rigid(next)->density = 3;
        cy_spawn_joint(yard, CY_HINGE, last, next, {600 + 16 * (float)i, -100});
        last = next;
    }
    cy_spawn_joint(yard, CY_HINGE, last, 0, {760, -100});
    cy_teleport(yard, runner, cy_vec(610, -103));
    walk(1, 85);
    assert_true(at(runner).x > 730 && at(runner).y < -85);
}

TEST(a_crate_rests_on_a_runners_head) {
    open_yard();
    add_tiles();
    cy_actor runner = add_runner(100, 0), crate = add_box(100, -80, 16, 16);
    steps(120);
    assert_near(at(crate).y, -22, 0.5);
    assert_near(at(runner).x, 100, 0.5);
    assert_near(at(runner).y, 0, 0.01);
}

TEST(queries_triggers_and_runners_see_a_hull_as_it_is) {
    open_yard();
    add_tiles();
    cy_actor wedge = add_box(100, 0, 1, 1), trigger = cy_spawn_at(yard, cy_vec(108, -26)), found;
    cy_add(yard, wedge, cy_hull, {{0, 0}, {64, 0}, {64, -32}}, 3);
    rigid(wedge)->density = 50;
    cy_add(yard, trigger, cy_collider, 4);
    const Ear* ear = cy_add(yard, trigger, Ear, 0);
    steps(5);
    assert_int_equal(ear->enters, 0);
    assert_int_equal(cy_query_point(yard, cy_vec(130, -20), 0, &found, 1), 0);
    assert_int_equal(cy_query_point(yard, cy_vec(130, -10), 0, &found, 1), 1);
    cy_ray_hit hit = cy_query_ray(yard, cy_vec(132, -100), cy_vec(132, 0), 0);
    assert_near(hit.point.y, -16, 0.1);
    assert_near(hit.normal.x, -1 / sqrt(5), 0.01);
    cy_teleport(yard, trigger, cy_vec(150, -26));
    steps(1);
    assert_true(ear->enters == 1 && ear->other == wedge);

    cy_actor runner = add_runner(80, 0);
    walk(1, 45);
    assert_true(at(runner).x > 135 && cy_get(yard, runner, cy_body)->grounded);
    assert_near(at(runner).y, -(at(runner).x + 6 - at(wedge).x) / 2, 0.3);
}

TEST(a_maps_shapes_are_ground_as_they_were_drawn) {
    static const cy_vec2 bowl[] = {{-40, -30}, {0, 0}, {40, -30}, {40, 20}, {-40, 20}};
    const struct {
        cy_map_object object;
        double rest; // of a ball of 4 that is dropped on its middle
    } trials[] = {{{.shape = CY_OBJECT_RECTANGLE, .size = {80, 20}}, -14},
                  {{.shape = CY_OBJECT_ELLIPSE, .size = {40, 40}}, -24},
                  {{.shape = CY_OBJECT_ELLIPSE, .size = {200, 40}}, -24},
                  {{.shape = CY_OBJECT_CAPSULE, .size = {80, 20}}, -14},
                  {{.shape = CY_OBJECT_POLYGON, .points = bowl, .point_count = 5}, -5}};
    for (size_t i = 0; i < CY_COUNT(trials); i++) {
        open_yard();
        cy_make_ground(yard, cy_spawn_at(yard, cy_vec(0, 0)), &trials[i].object);
        cy_actor ball = add_ball(0, -50, 4);
        steps(40);
        assert_near(at(ball).y, trials[i].rest, 0.3);
    }
}

TEST(layers_and_masks_say_what_meets) {
    open_yard();
    add_floor();
    cy_actor ghost = add_box(0, -24, 16, 16), crate = add_box(0, -8, 16, 16);
    cy_get(yard, crate, cy_collider)->layer = 2;
    cy_get(yard, ghost, cy_collider)->mask = 1;
    steps(40);
    assert_near(at(ghost).y, at(crate).y, 0.05);
}

RUN_TESTS(cmocka_unit_test(nothing_bumps_at_the_joins_of_tiles_boxes_or_lines),
          cmocka_unit_test(a_slope_of_tiles_is_one_slope),
          cmocka_unit_test(a_fast_body_passes_through_no_wall),
          cmocka_unit_test(a_fast_body_that_only_nears_a_corner_flies_on),
          cmocka_unit_test(one_way_ground_holds_from_above_and_what_moves_carries),
          cmocka_unit_test(a_body_that_is_put_inside_tiles_comes_out),
          cmocka_unit_test(a_runner_pushes_a_crate_but_not_a_boulder),
          cmocka_unit_test(a_runner_rides_a_body_weighs_on_it_and_walks_over_a_bridge),
          cmocka_unit_test(a_crate_rests_on_a_runners_head),
          cmocka_unit_test(queries_triggers_and_runners_see_a_hull_as_it_is),
          cmocka_unit_test(a_maps_shapes_are_ground_as_they_were_drawn),
          cmocka_unit_test(layers_and_masks_say_what_meets))
