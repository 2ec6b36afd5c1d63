// A frame that uses everything, through a lost context and through running out of memory.
#include <coyote/text.h>

#include "gfx/stage.h"

static void paint_disc(cy_canvas* canvas) {
    cy_draw_shape(canvas, &(cy_shape_def){.shape = CY_CIRCLE, .rect = cy_canvas_bounds(canvas)});
}

static const cy_target painted = {16, 16, .paint = paint_disc};
static const cy_target written = {1, 1};

static void open_busy_stage(void) {
    open_stage(NULL, NULL);
    put_text("swap.glsl", "vec4 shade(vec2 uv) { return image(uv).gbra; }");
    spawn_look(cy_vec(10, 10), (cy_renderable){.frame = frame_of("pair", 0), .z = 2});
    cy_sort_by_y(stage.canvas, 2, true);
}

static cy_canvas* draw_busy_frame(void) {
    static const cy_shader swap = {.path = "swap.glsl"};
    cy_canvas* canvas = begin_frame();
    cy_push_clip(canvas, (cy_rect){0, 0, 60, 60});
    cy_draw_sprite(canvas, &(cy_sprite_def){.target = &painted, .position = {30, 10}});
    cy_draw_sprite(canvas, &(cy_sprite_def){.target = &written, .position = {50, 10}, .size = {9, 9}});
    cy_draw_sprite(canvas, &(cy_sprite_def){.frame = frame_of("other", 0),
                                            .position = {10, 30},
                                            .material = &(cy_material){.shader = &swap}});
    cy_pop_clip(canvas);
    cy_draw_darkness(canvas, &(cy_darkness_def){.ambient = CY_RGB(0x808080), .z = 1});
    cy_add_pass(canvas, &(cy_material){.shader = &swap});
    cy_use_space(canvas, CY_SPACE_VIEW);
    cy_draw_text(canvas, &(cy_text_def){.position = {4, 44}}, "Hello");
    return canvas;
}

static cy_bitmap finished_picture(void) {
    assert_ok(cy_write_target(stage.canvas, &written, (const uint8_t[]){255, 255, 0, 255}));
    cy_canvas_skip(draw_busy_frame());
    answer_requests();
    return end_picture(draw_busy_frame());
}

TEST(a_restored_context_shows_the_same_picture_and_loads_nothing) {
    open_busy_stage();
    cy_bitmap before = finished_picture();
    assert_pixel(before, 10, 10, BLUE, 0);
    assert_pixel(before, 30, 10, 0x808080, 1);
    assert_pixel(before, 50, 10, 0x800080, 1);
    assert_pixel(before, 10, 30, 0x800000, 1);
    int reads = stage.reads;

    cy_canvas_lost(stage.canvas);
    replace_gl_context();
    cy_canvas_end(draw_busy_frame());
    cy_bitmap unread;
    assert_result(cy_canvas_read_pixels(stage.canvas, &unread, NULL), CY_DEVICE_FAILED);

    assert_ok(cy_canvas_restored(stage.canvas, NULL));
    assert_int_equal(count_differences(end_picture(draw_busy_frame()), before, 0), 0);
    assert_int_equal(answer_requests(), 0);
    assert_int_equal(stage.reads, reads);
    assert_int_equal(stage.logged, 0);
}

TEST(steady_frames_allocate_nothing) {
    open_busy_stage();
    finished_picture();
    size_t allocations = stage.meter.allocations;
    for (int frame = 0; frame < 10; frame++) {
        run_steps(1);
        cy_canvas_end(draw_busy_frame());
    }
    assert_int_equal(stage.meter.allocations, allocations);
}

TEST(running_out_of_memory_anywhere_loses_only_that_frame) {
    open_busy_stage();
    size_t before = stage.meter.allocations;
    uint32_t middle = pixel_at(finished_picture(), 30, 10);
    int needed = (int)(stage.meter.allocations - before);
    for (int allowed = 0; allowed < needed; allowed++) {
        assert_int_equal(close_stage(NULL), 0);
        open_busy_stage();
        // With no context the frames are still built, and no time goes on compiling shaders.
        cy_canvas_lost(stage.canvas);
        stage.allocations_left = allowed;
        for (int frame = 0; frame < 2; frame++) {
            cy_canvas_end(draw_busy_frame());
            answer_requests();
        }
        stage.allocations_left = -1;
        if (allowed % 8 == 0) {
            assert_ok(cy_canvas_restored(stage.canvas, NULL));
            cy_canvas_reload(stage.canvas, NULL, NULL);
            assert_pixel(finished_picture(), 30, 10, middle, 0);
        }
    }
}

RUN_TESTS(STAGE_TEST(a_restored_context_shows_the_same_picture_and_loads_nothing),
          STAGE_TEST(steady_frames_allocate_nothing),
          STAGE_TEST(running_out_of_memory_anywhere_loses_only_that_frame))
