// A flashback draws an earlier world, and leaves the present alone.
#include <coyote/coyote.h>

#include "support/program.h"

CY_STRUCT(Taps, (int, presses));

static void count(cy_world* world, cy_actor self, void* data) {
    (void)self;
    ((Taps*)data)->presses += cy_pressed(world, 0, "tap");
}

CY_SINGLETON(Taps, .update = count);

static void tap(cy_pilot* pilot, const cy_world* world) {
    cy_input_set(&pilot->input, world, 0, "tap", cy_steps(world) % 10 == 0, 0);
}

static double moment;
static struct {
    int64_t step;
    int presses, present_presses;
    float fraction;
} seen;

static double flashback(const cy_world* world, float fraction) {
    (void)world, (void)fraction;
    return moment;
}

static void draw(cy_canvas* canvas, const cy_world* world, float fraction) {
    seen.step = cy_steps(world);
    seen.presses = cy_singleton(world, Taps)->presses;
    seen.present_presses = cy_singleton(cy_app_world(cy_app_of(canvas)), Taps)->presses;
    seen.fraction = fraction;
}

static void play_showing(double shown) {
    static const cy_game game = {"counter", .types = {&Taps_type}, .actions = {{"tap"}}, .autopilot = {tap}};
    char* words[] = {"counter",
                     "--headless",
                     "--autopilot",
                     "--steps",
                     "600",
                     "--screenshot",
                     (char*)scratch_path("a.png")};
    moment = shown;
    assert_int_equal(cy_run(&(cy_app_def){&game, .flashback = flashback, .draw = draw}, 7, words), 0);
    assert_int_equal(seen.present_presses, 60);
}

TEST(the_past_is_played_again_with_its_input) {
    play_showing(124.25);
    assert_true(seen.step == 125 && seen.presses == 13 && seen.fraction == 0.25f);
}

TEST(a_moment_that_is_not_on_the_tape_shows_the_present) {
    const double moments[] = {0, -5, 601, 1e300, NAN};
    for (int i = 0; i < 5; i++) {
        play_showing(moments[i]);
        assert_int_equal(seen.step, 600);
    }
}

RUN_TESTS(cmocka_unit_test(the_past_is_played_again_with_its_input),
          cmocka_unit_test(a_moment_that_is_not_on_the_tape_shows_the_present))
