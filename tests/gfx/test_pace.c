// The render scale, against a model of a GPU: no clock is read.
#include <coyote/text.h>

#include "gfx/stage.h"

#define WANTED (1 / 60.0f)

static float render_scale(void) {
    cy_canvas_skip(begin_frame());
    return cy_canvas_measure(stage.canvas).render_scale;
}

// A frame costs `fixed` seconds, and `filling` more at full scale. Returns the share of frames that were
// late.
static double play(float seconds, float fixed, float filling) {
    int frames = 0;
    int late = 0;
    for (; seconds > 0; frames++) {
        float scale = render_scale();
        float cost = cy_max(fixed + filling * scale * scale, WANTED);
        cy_canvas_pace(stage.canvas, cost, WANTED);
        late += cost > WANTED;
        seconds -= cost;
    }
    return (double)late / frames;
}

TEST(a_slow_gpu_gets_a_scale_that_holds_the_rate_and_a_fast_one_gets_it_back) {
    open_stage(NULL, NULL);
    play(3, 0.002f, 0.045f);
    assert_near(render_scale(), 0.5, 0);
    assert_true(play(120, 0.002f, 0.045f) < 0.02);
    play(300, 0.002f, 0.005f);
    assert_near(render_scale(), 1, 0);
}

TEST(a_stall_lowers_nothing) {
    open_stage(NULL, NULL);
    for (int stall = 0; stall < 10; stall++) {
        play(1, 0.002f, 0.005f);
        cy_canvas_pace(stage.canvas, 2, WANTED);
        cy_canvas_pace(stage.canvas, NAN, WANTED);
        assert_near(render_scale(), 1, 0);
    }
}

TEST(the_picture_stays_sharp_where_a_lower_scale_would_not_help) {
    open_stage(NULL, NULL);
    play(10, 0.033f, 0.001f);
    assert_near(render_scale(), 1, 0);
}

TEST(where_no_scale_is_enough_it_settles_on_the_fastest) {
    open_stage(NULL, NULL);
    for (int frame = 0; frame < 300; frame++) {
        cy_canvas_pace(stage.canvas, render_scale() == 0.5f ? 0.03f : 0.04f, WANTED);
    }
    assert_near(render_scale(), 0.5, 0);
}

TEST(sixty_frames_a_second_are_enough_on_a_faster_display) {
    open_stage(NULL, NULL);
    for (int frame = 0; frame < 300; frame++) {
        cy_canvas_pace(stage.canvas, 1.0f / 72, 1.0f / 144);
        assert_near(render_scale(), 1, 0);
    }
}

static cy_bitmap text_picture(cy_space space, float scale) {
    stage.setup.render_scale = scale;
    cy_use_space(begin_frame(), space);
    cy_draw_text(stage.canvas, &(cy_text_def){.position = {4, 20}}, "Sharp");
    return end_picture(stage.canvas);
}

TEST(text_in_the_view_stays_sharp_at_a_low_scale) {
    open_stage(NULL, NULL);
    cy_bitmap sharp = text_picture(CY_SPACE_VIEW, 1);
    assert_int_equal(count_differences(text_picture(CY_SPACE_VIEW, 0.375f), sharp, 0), 0);
    cy_bitmap soft = text_picture(CY_SPACE_WORLD, 0.375f);
    assert_true(count_differences(soft, sharp, 40) > 100);
    assert_near(red_area(soft), red_area(sharp), red_area(sharp) / 4);
}

RUN_TESTS(STAGE_TEST(a_slow_gpu_gets_a_scale_that_holds_the_rate_and_a_fast_one_gets_it_back),
          STAGE_TEST(a_stall_lowers_nothing),
          STAGE_TEST(the_picture_stays_sharp_where_a_lower_scale_would_not_help),
          STAGE_TEST(where_no_scale_is_enough_it_settles_on_the_fastest),
          STAGE_TEST(sixty_frames_a_second_are_enough_on_a_faster_display),
          STAGE_TEST(text_in_the_view_stays_sharp_at_a_low_scale))
