// The render scale, against a model of a GPU: no clock is read.
#include <coyote/text.h>

#include "gfx/stage.h"

#define WANTED (1 / 60.0f)

static void (*draw_more)(cy_canvas* canvas);

static float render_scale(void) {
    begin_frame();
    if (draw_more) {
        draw_more(stage.canvas);
    }
    cy_canvas_skip(stage.canvas);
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

static float scale_on_a_slow_gpu(void (*draw)(cy_canvas* canvas)) {
    draw_more = draw;
    play(40, 0.002f, 0.045f);
    float scale = render_scale();
    draw_more = NULL;
    return scale;
}

static void load_pixel_art(cy_catalog* catalog) {
    static const uint8_t pixel[4] = {255, 0, 0, 255};
    cy_define_sheet(catalog, &(cy_sheet_def){"hero", .pixels = pixel, 1, 1, .filter = CY_FILTER_NEAREST});
}

static void draw_small_screen(cy_canvas* canvas) {
    static const cy_target screen = {16, 16, CY_FILTER_NEAREST};
    cy_begin_target(canvas, &screen);
    cy_end_target(canvas);
    cy_draw_sprite(canvas, &(cy_sprite_def){.target = &screen});
}

static void draw_night(cy_canvas* canvas) {
    cy_draw_darkness(canvas, &(cy_darkness_def){0});
}

TEST(a_game_that_declares_pixel_art_stays_sharp) {
    open_stage(NULL, &(cy_canvas_def){.filter = CY_FILTER_NEAREST});
    assert_near(scale_on_a_slow_gpu(NULL), 1, 0);
    close_stage(NULL);
    open_stage(NULL, NULL);
    stage.setup.whole_pixels = true;
    assert_near(scale_on_a_slow_gpu(NULL), 1, 0);
}

TEST(the_picture_is_sharp_from_the_first_frame_that_has_pixel_art) {
    open_stage(load_pixel_art, NULL);
    assert_true(scale_on_a_slow_gpu(draw_night) < 1);
    cy_actor hero = spawn_look(cy_vec(32, 32), (cy_renderable){.frame = frame_of("hero", 0)});
    assert_near(render_scale(), 1, 0);
    assert_near(scale_on_a_slow_gpu(NULL), 1, 0);
    cy_destroy(stage.world, hero);
    assert_true(scale_on_a_slow_gpu(NULL) < 1);
    assert_near(scale_on_a_slow_gpu(draw_small_screen), 1, 0);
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
          STAGE_TEST(a_game_that_declares_pixel_art_stays_sharp),
          STAGE_TEST(the_picture_is_sharp_from_the_first_frame_that_has_pixel_art),
          STAGE_TEST(text_in_the_view_stays_sharp_at_a_low_scale))
