// Rigid bodies against what mechanics says.
#include "yard.h"

TEST(a_body_falls_by_its_gravity_scale_and_slows_by_its_damping) {
    open_yard();
    cy_actor plain = add_ball(0, 0, 8), light = add_ball(100, 0, 8), damped = add_ball(200, 0, 8);
    rigid(light)->gravity_scale = 0.5f;
    *rigid(damped) =
        (cy_rigid){.velocity = {100, 0}, .spin = 10, .density = 1, .damping = 1, .spin_damping = 2};
    steps(60);
    assert_near(at(plain).y, GRAVITY / 2, 2.5);
    assert_near(at(light).y, GRAVITY / 4, 1.5);
    assert_near(rigid(damped)->velocity.x, 100 * exp(-1), 0.2);
    assert_near(rigid(damped)->spin, 10 * exp(-2), 0.02);
}

TEST(a_box_slides_at_the_angle_of_its_friction_and_no_sooner) {
    for (int is_steep = 0; is_steep < 2; is_steep++) {
        float angle = atanf(0.6f) + (is_steep ? 0.02f : -0.02f);
        open_yard();
        add_wall(cy_vec_rotate(cy_vec(0, 16), angle), cy_vec(2000, 32), angle);
        cy_vec2 start = cy_vec_rotate(cy_vec(0, -8), angle);
        cy_actor box = add_box(start.x, start.y, 32, 16);
        cy_get(yard, box, cy_transform)->rotation = angle;
        steps(120);
        double expected = is_steep ? 2 * GRAVITY * (sinf(angle) - 0.6 * cosf(angle)) : 0;
        assert_near(cy_vec_length(cy_vec_sub(at(box), start)), expected, 0.1 + expected / 20);
    }
}

TEST(a_disc_rolls_down_a_slope_at_two_thirds_of_a_slide) {
    open_yard();
    add_wall(cy_vec_rotate(cy_vec(0, 16), 0.3f), cy_vec(4000, 32), 0.3f);
    cy_vec2 start = cy_vec_rotate(cy_vec(0, -16), 0.3f);
    cy_actor disc = add_ball(start.x, start.y, 16);
    steps(90);
    assert_near(cy_vec_length(rigid(disc)->velocity), 1.5 * GRAVITY * sin(0.3) * 2 / 3, 2);
    assert_near(rigid(disc)->spin * 16, cy_vec_length(rigid(disc)->velocity), 1);
}

TEST(a_bounce_reaches_the_square_of_its_share_of_the_height) {
    for (int is_box = 0; is_box < 2; is_box++) {
        for (int height = 200; height < 260; height += 7) {
            open_yard();
            add_floor();
            cy_actor body =
                is_box ? add_box(0, (float)-height - 8, 16, 16) : add_ball(0, (float)-height - 8, 8);
            rigid(body)->bounce = 0.8f;
            float highest = 0;
            for (int step = 0; step < 90; step++) {
                steps(1);
                highest = step > 45 ? cy_max(highest, -at(body).y - 8) : 0;
            }
            assert_near(highest, 0.64 * height, 0.03 * height);
            assert_near(angle_of(body), 0, 0.02);
        }
    }
}

TEST(a_collision_keeps_momentum_and_an_elastic_one_keeps_energy) {
    open_yard();
    switch_gravity_off();
    cy_actor small = add_ball(0, 0, 8), large = add_ball(100, 0, 16);
    rigid(small)->velocity.x = 300;
    rigid(small)->bounce = 1;
    steps(40);
    assert_near(rigid(small)->velocity.x, -180, 0.5);
    assert_near(rigid(large)->velocity.x, 120, 0.5);

    cy_actor pair[] = {add_box(0, 500, 16, 16), add_box(100, 520, 20, 60)};
    rigid(pair[0])->velocity.x = 300;
    steps(40);
    double momentum = 0, turning = 0;
    for (int i = 0; i < 2; i++) {
        const cy_rigid* body = rigid(pair[i]);
        momentum += body->mass * body->velocity.x;
        turning += body->mass * (at(pair[i]).x * body->velocity.y - (at(pair[i]).y - 500) * body->velocity.x +
                                 body->spin * (i ? 4000 : 512) / 12);
    }
    assert_true(rigid(pair[1])->spin > 0.5f);
    assert_near(momentum, 256 * 300, 1);
    assert_near(turning, 0, 256 * 300 * 0.5);
}

TEST(each_shape_has_its_mass_and_inertia) {
    open_yard();
    switch_gravity_off();
    cy_actor wedge = add_box(0, 0, 1, 1), capsule = add_box(200, 0, 1, 1), dumbbell = add_ball(400, 0, 10),
             end = cy_spawn_at(yard, cy_vec(0, 0));
    cy_add(yard, wedge, cy_hull, {{0, 0}, {0, 30}, {30, 0}}, 3);
    cy_add(yard, capsule, cy_hull, {{-20, 0}, {20, 0}}, 2, 10);
    cy_add(yard, end, cy_parent, dumbbell, {40, 0});
    cy_add(yard, end, cy_collider, 10, .solid = true);
    const double disc = 100 * CY_PI, masses[] = {450, 800 + disc, 2 * disc};
    const double inertias[] = {450 * 100, 800 * 2000 / 12.0 + disc * (450 + 160 * 10 / (3 * CY_PI)),
                               2 * disc * 450};
    const cy_actor bodies[] = {wedge, capsule, dumbbell};
    const cy_vec2 centers[] = {{10, 10}, {200, 0}, {420, 0}};
    for (int i = 0; i < 3; i++) {
        assert_ok(
            cy_apply_impulse(yard, bodies[i], cy_vec(0, 1000), cy_vec(centers[i].x + 10, centers[i].y)));
        steps(1);
        assert_near(rigid(bodies[i])->mass, masses[i], 0.01);
        assert_near(rigid(bodies[i])->velocity.y, 1000 / masses[i], 1e-4);
        assert_near(rigid(bodies[i])->spin * inertias[i], 10000, 10);
    }
}

TEST(every_pair_of_shapes_comes_to_rest_on_each_other) {
    static const cy_hull hulls[] = {{{{-20, -8}, {20, -8}, {24, 8}, {-24, 8}}, 4},
                                    {{{-14, 0}, {14, 0}}, 2, 8},
                                    {{{-16, -5}, {16, -5}, {16, 5}, {-16, 5}}, 4, 3}};
    for (int pair = 0; pair < 4 * 5; pair++) {
        open_yard();
        add_floor();
        cy_actor top = 0;
        for (int level = 0; level < 2; level++) {
            int kind = level ? pair / 4 : pair % 4;
            top = kind == 4 ? add_ball(0, -40, 8) : add_box((float)level, level ? -40 : -12, 40, 16);
            if (kind < 3) {
                cy_component_add(yard, top, &cy_hull_type, &hulls[kind]);
            }
        }
        steps(90);
        assert_near(at(top).y, -24, 0.2);
    }
}

TEST(a_contact_hook_gets_the_point_and_the_impulse) {
    open_yard();
    cy_actor floor = add_floor(), ball = add_ball(40, -8 - 125, 8);
    const Ear* ear = cy_add(yard, ball, Ear, 0);
    steps(200);
    assert_true(ear->enters == 1 && ear->exits == 0 && ear->other == floor && rigid(ball)->island);
    assert_near(ear->point.x, 40, 0.01);
    assert_near(ear->point.y, 0, 0.1);
    assert_true(ear->hardest / rigid(ball)->mass > 250 && ear->hardest / rigid(ball)->mass < 540);
    assert_near(ear->latest / rigid(ball)->mass, GRAVITY / 60, 0.1);
    cy_teleport(yard, ball, cy_vec(0, -100));
    steps(1);
    assert_int_equal(ear->exits, 1);
}

TEST(bad_values_are_refused_by_name_and_spare_the_others) {
    open_yard();
    add_floor();
    cy_actor under = add_box(0, -8, 16, 16), bad = add_box(0, -24, 16, 16);
    steps(5);
    rigid(bad)->velocity.x = NAN;
    steps(1);
    assert_mistake("velocity or spin is not finite");
    rigid(bad)->velocity.y = 1e38f;
    steps(2);
    rigid(bad)->density = -1;
    steps(1);
    assert_mistake("density");
    rigid(bad)->density = 1;
    cy_get(yard, bad, cy_collider)->size.y = 0;
    steps(1);
    assert_mistake("no area");
    cy_get(yard, bad, cy_transform)->position.x = INFINITY;
    steps(1);
    assert_mistake("position or rotation");
    cy_destroy(yard, bad);
    cy_add(yard, add_box(90, -8, 16, 16), cy_hull, {{0, 0}, {8, 2}, {16, 0}, {8, 16}}, 4);
    assert_mistake("not convex");
    assert_result(cy_apply_force(yard, under, cy_vec(NAN, 0), at(under)), CY_INVALID_ARGUMENT);
    assert_mistake("not finite");
    assert_int_equal(cy_spawn_joint(yard, CY_HINGE, 0, under, {NAN, 0}), 0);
    assert_mistake("anchor");
    steps(120);
    assert_near(at(under).y, -8, 0.1);
}

RUN_TESTS(cmocka_unit_test(a_body_falls_by_its_gravity_scale_and_slows_by_its_damping),
          cmocka_unit_test(a_box_slides_at_the_angle_of_its_friction_and_no_sooner),
          cmocka_unit_test(a_disc_rolls_down_a_slope_at_two_thirds_of_a_slide),
          cmocka_unit_test(a_bounce_reaches_the_square_of_its_share_of_the_height),
          cmocka_unit_test(a_collision_keeps_momentum_and_an_elastic_one_keeps_energy),
          cmocka_unit_test(each_shape_has_its_mass_and_inertia),
          cmocka_unit_test(every_pair_of_shapes_comes_to_rest_on_each_other),
          cmocka_unit_test(a_contact_hook_gets_the_point_and_the_impulse),
          cmocka_unit_test(bad_values_are_refused_by_name_and_spare_the_others))
