#include "yard.h"

static cy_joint* joint_of(cy_actor actor) {
    cy_joint* joint = cy_get(yard, actor, cy_joint);
    assert_non_null(joint);
    return joint;
}

// Over four swings of a coordinate about a value.
static double period_of(cy_actor body, bool is_y, float middle) {
    double first = 0, last = 0;
    for (int crossings = 0, step = 0; crossings < 9; step++) {
        float before = (is_y ? at(body).y : at(body).x) - middle;
        steps(1);
        float now = (is_y ? at(body).y : at(body).x) - middle;
        if (before * now < 0) {
            last = (step + before / (before - now)) / 60.0;
            first = crossings++ ? first : last;
        }
        assert_true(step < 3000);
    }
    return (last - first) / 4;
}

TEST(a_pendulum_has_its_period_on_a_hinge_or_a_rod) {
    for (int is_rod = 0; is_rod < 2; is_rod++) {
        open_yard();
        cy_vec2 place = cy_vec_rotate(cy_vec(0, 200), 0.1f);
        cy_actor bob = add_ball(place.x, place.y, 8);
        cy_spawn_joint(yard, is_rod ? CY_DISTANCE : CY_HINGE, 0, bob, .end = place);
        assert_near(period_of(bob, false, 0), CY_TAU * sqrt(200 / GRAVITY), 0.006);
    }
}

TEST(a_spring_has_its_hertz_and_sags_by_them) {
    open_yard();
    cy_actor bob = add_ball(0, 100, 8);
    cy_actor spring = cy_spawn_joint(yard, CY_DISTANCE, 0, bob, .end = {0, 100}, .hertz = 1);
    float sag = (float)(GRAVITY / (CY_TAU * CY_TAU));
    assert_near(period_of(bob, true, 100 + sag), 1, 0.01);
    joint_of(spring)->damping = 1;
    steps(200);
    assert_near(joint_of(spring)->value, 100 + sag, 0.3);
    assert_near(joint_of(spring)->force / rigid(bob)->mass, GRAVITY, 10);
}

static float chain_stretch(float load, int substeps) {
    open_yard();
    cy_singleton(yard, cy_physics)->substeps = substeps;
    cy_actor link = 0;
    for (int i = 0; i < 20; i++) {
        cy_actor next = add_box(0, 16 * (float)i + 8, 4, 16);
        cy_spawn_joint(yard, CY_HINGE, link, next, {0, 16 * (float)i});
        link = next;
    }
    rigid(link)->density = load;
    steps(600);
    return (at(link).y + 8) / 320 - 1;
}

TEST(a_chain_keeps_its_length_under_a_load) {
    assert_near(chain_stretch(1, 4), 0, 0.01);
    assert_near(chain_stretch(10, 4), 0, 0.02);
    assert_near(chain_stretch(100, 16), 0, 0.01);
}

TEST(a_hinge_turns_at_its_motors_speed_stops_at_its_limit_and_stalls_under_a_weight) {
    open_yard();
    cy_actor arm = add_box(50, 0, 100, 10);
    cy_actor hinge = cy_spawn_joint(yard, CY_HINGE, 0, arm, .limited = true, .low = -1, .high = 0.5f,
                                    .speed = -1, .strength = 1.1f * 5e7f);
    steps(45);
    assert_near(rigid(arm)->spin, -1, 0.01);
    steps(60);
    assert_near(joint_of(hinge)->value, -1, 0.01);
    joint_of(hinge)->strength = 0.4f * 5e7f;
    steps(200);
    assert_near(angle_of(arm), 0.5, 0.01);
}

TEST(a_slider_keeps_to_its_axis_and_a_weld_holds) {
    open_yard();
    cy_actor cart = add_box(0, 0, 20, 20), flag = add_box(30, 0, 40, 6);
    cy_actor slider = cy_spawn_joint(yard, CY_SLIDER, 0, cart, .axis = {3, 4}, .limited = true, .high = 100);
    cy_spawn_joint(yard, CY_WELD, cart, flag, {10, 0});
    steps(15);
    assert_near(joint_of(slider)->value, 0.8 * GRAVITY / 32, 0.6);
    steps(200);
    assert_near(at(cart).x, 60, 0.1);
    assert_near(at(flag).y, 80, 0.3);
    assert_near(angle_of(flag), 0, 0.01);
}

TEST(a_car_drives_at_the_speed_of_its_wheels) {
    open_yard();
    add_floor();
    cy_actor car = add_box(0, -24, 60, 12);
    for (int side = -1; side <= 1; side += 2) {
        cy_vec2 hub = {24 * (float)side, -10};
        cy_spawn_joint(yard, CY_WHEEL, car, add_ball(hub.x, hub.y, 10), hub, .hertz = 5, .damping = 0.7f,
                       .speed = 20, .strength = 1e6f);
    }
    steps(240);
    assert_near(rigid(car)->velocity.x, 200, 2);
    assert_true(at(car).y > -24 && at(car).y < -18);
}

TEST(a_drag_brings_a_body_as_far_as_its_strength_allows_and_wakes_it) {
    open_yard();
    add_floor();
    cy_actor box = add_box(0, -8, 16, 16),
             drag = cy_spawn_joint(yard, CY_DRAG, 0, box, at(box), .strength = 0.9f * 256000);
    steps(60);
    assert_true(rigid(box)->island);
    joint_of(drag)->end.y = -100;
    steps(60);
    assert_near(at(box).y, -8, 0.1);
    joint_of(drag)->strength *= 3;
    steps(120);
    assert_near(at(box).y, -99, 0.5);
}

TEST(a_joint_breaks_past_its_force_and_goes_with_either_end) {
    open_yard();
    cy_actor box = add_box(0, 50, 16, 16),
             rod = cy_spawn_joint(yard, CY_DISTANCE, 0, box, .end = at(box), .breaks_at = 1.6f * 256000);
    const Ear* ear = cy_add(yard, box, Ear, 0);
    steps(90);
    assert_true(cy_is_alive(yard, rod) && rigid(box)->island);
    rigid(box)->density = 2;
    steps(30);
    assert_true(!cy_is_alive(yard, rod) && ear->breaks == 1 && at(box).y > 100);

    cy_actor nail = cy_spawn_at(yard, cy_vec(200, 0)), picture = add_box(200, 20, 16, 16),
             hinge = cy_spawn_joint(yard, CY_HINGE, nail, picture, at(nail));
    steps(60);
    cy_destroy(yard, nail);
    steps(30);
    assert_true(!cy_is_alive(yard, hinge) && at(picture).y > 100);
}

TEST(joined_bodies_touch_only_if_they_are_to) {
    for (int collides = 0; collides < 2; collides++) {
        open_yard();
        cy_actor floor = add_floor(), box = add_box(0, -20, 16, 16);
        cy_spawn_joint(yard, CY_SLIDER, floor, box, at(box), .collides = collides);
        steps(30);
        assert_int_equal(at(box).y < 0, collides);
    }
}

RUN_TESTS(cmocka_unit_test(a_pendulum_has_its_period_on_a_hinge_or_a_rod),
          cmocka_unit_test(a_spring_has_its_hertz_and_sags_by_them),
          cmocka_unit_test(a_chain_keeps_its_length_under_a_load),
          cmocka_unit_test(a_hinge_turns_at_its_motors_speed_stops_at_its_limit_and_stalls_under_a_weight),
          cmocka_unit_test(a_slider_keeps_to_its_axis_and_a_weld_holds),
          cmocka_unit_test(a_car_drives_at_the_speed_of_its_wheels),
          cmocka_unit_test(a_drag_brings_a_body_as_far_as_its_strength_allows_and_wakes_it),
          cmocka_unit_test(a_joint_breaks_past_its_force_and_goes_with_either_end),
          cmocka_unit_test(joined_bodies_touch_only_if_they_are_to))
