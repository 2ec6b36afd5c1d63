#include "course.h"

static const char tower[] = "...#....\n"
                            "...#....\n"
                            "...#....\n"
                            "...#....\n"
                            "...#....\n"
                            "...#....\n"
                            "########\n";

static cy_runner* runner_of(const course* run) {
    return cy_get(run->world, run->hero, cy_runner);
}

static cy_runner_tuning* tuning_of(const course* run) {
    return cy_singleton(run->world, cy_runner_tuning);
}

TEST(a_jump_pushed_against_a_stack_follows_the_predicted_free_one) {
    const int holds[] = {1, 9, 0};
    for (size_t i = 0; i < sizeof holds / sizeof *holds; i++) {
        course run = course_of(tower);
        add_runner(&run, 42, 96);
        cy_vec2 points[100];
        cy_arc arc = cy_runner_arc(tuning_of(&run), &(cy_arc_def){.held_steps = holds[i]}, points, 100);
        assert_true(arc.steps > 25 && arc.steps < 100);
        for (int step = 0; step < arc.steps; step++) {
            steer(&run, 1, 1, holds[i] == 0 || step < holds[i]);
            assert_near(feet_of(&run)->y, 96 + points[step].y, 0.001);
            assert_int_equal(body_of(&run)->grounded, step == arc.steps - 1);
        }
        cy_world_destroy(run.world);
    }
}

TEST(pressing_again_does_not_bring_the_lift_back) {
    course run = course_of(tower);
    add_runner(&run, 20, 96);
    steer(&run, 1, 0, true);
    steer(&run, 1, 0, false);
    float speed = body_of(&run)->velocity.y;
    steer(&run, 1, 0, true);
    assert_near(body_of(&run)->velocity.y, speed + tuning_of(&run)->gravity / RATE, 0.001);
    cy_world_destroy(run.world);
}

static bool jumps_after_leaving(float window, int steps_late) {
    course run = course_of("..\n#.\n");
    tuning_of(&run)->coyote_seconds = window;
    add_runner(&run, 8, 16);
    while (body_of(&run)->grounded) {
        steer(&run, 1, 1, false);
    }
    steer(&run, steps_late - 1, 0, false);
    steer(&run, 1, 0, true);
    bool jumped = runner_of(&run)->jumped;
    cy_world_destroy(run.world);
    return jumped;
}

TEST(a_window_of_whole_steps_gains_none_from_rounding) {
    assert_true(jumps_after_leaving(0.1f, 5));
    assert_false(jumps_after_leaving(0.1f, 6));
    assert_false(jumps_after_leaving(0, 1));
}

TEST(it_jumps_with_no_windows_at_all) {
    course run = course_of(tower);
    tuning_of(&run)->coyote_seconds = 0;
    tuning_of(&run)->buffer_seconds = 0;
    add_runner(&run, 20, 96);
    steer(&run, 1, 0, true);
    assert_true(runner_of(&run)->jumped);
    cy_world_destroy(run.world);
}

TEST(half_a_stick_is_half_the_speed_and_turning_skids) {
    course run = course_of("........\n########\n");
    add_runner(&run, 100, 16);
    steer(&run, 20, -0.5f, false);
    assert_near(body_of(&run)->velocity.x, -tuning_of(&run)->walk_speed / 2, 0);
    assert_int_equal(runner_of(&run)->facing, -1);
    assert_false(runner_of(&run)->skidding);
    steer(&run, 1, 1, false);
    assert_int_equal(runner_of(&run)->facing, 1);
    assert_true(runner_of(&run)->skidding);
    cy_world_destroy(run.world);
}

TEST(a_launch_is_not_also_a_chance_to_jump) {
    course run = course_of(tower);
    add_runner(&run, 20, 96);
    cy_runner_launch(run.world, run.hero, 400);
    steer(&run, 1, 0, true);
    assert_false(runner_of(&run)->jumped);
    assert_near(body_of(&run)->velocity.y, -400 + tuning_of(&run)->held_gravity / RATE, 0.001);
    cy_world_destroy(run.world);
}

TEST(an_arc_with_no_gravity_ends) {
    assert_int_equal(cy_runner_arc(&(cy_runner_tuning){.jump_speed = 1}, &(cy_arc_def){0}, NULL, 0).steps,
                     65536);
}

RUN_TESTS(cmocka_unit_test(a_jump_pushed_against_a_stack_follows_the_predicted_free_one),
          cmocka_unit_test(pressing_again_does_not_bring_the_lift_back),
          cmocka_unit_test(a_window_of_whole_steps_gains_none_from_rounding),
          cmocka_unit_test(it_jumps_with_no_windows_at_all),
          cmocka_unit_test(half_a_stick_is_half_the_speed_and_turning_skids),
          cmocka_unit_test(a_launch_is_not_also_a_chance_to_jump),
          cmocka_unit_test(an_arc_with_no_gravity_ends))
