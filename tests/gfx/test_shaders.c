// A game's own shaders, render targets and passes.
#include "gfx/stage.h"

static const cy_rect everything = {0, 0, SIDE, SIDE};

static cy_bitmap shaded_picture(const cy_shader* shader) {
    cy_draw_sprite(begin_frame(), &(cy_sprite_def){.frame = frame_of("pair", 0),
                                                   .position = {32, 32},
                                                   .material = &(cy_material){.shader = shader}});
    return end_picture(stage.canvas);
}

TEST(a_shader_reads_its_picture_time_and_parameters) {
    static const cy_shader shader = {
        .source = "vec4 shade(vec2 uv) { return vec4(image(uv).r * params[3].w, time, uv.x * motion, 1); }"};
    open_stage(NULL, NULL);
    load_sheet("pair");
    run_steps(30);
    cy_canvas* canvas = begin_frame();
    for (int index = 0; index < 2; index++) {
        cy_material material = {.shader = &shader, .params = {[15] = index ? 0.25f : 1}};
        cy_draw_sprite(canvas, &(cy_sprite_def){.frame = frame_of("pair", 0),
                                                .position = {8, 8 + 16 * (float)index},
                                                .material = &material});
    }
    cy_bitmap picture = end_picture(canvas);
    assert_pixel(picture, 0, 8, 0xff8008, 1);
    assert_pixel(picture, 15, 24, 0x4080f7, 1);
}

TEST(a_renderable_names_its_shader) {
    static const cy_shader place = {
        "place", "vec4 shade(vec2 uv) { return vec4(floor(position) / 255.0, resolution.x / 255.0, 1); }"};
    static const cy_shader* const shaders[] = {&place};
    open_stage(NULL, &(cy_canvas_def){.shaders = shaders, .shader_count = 1});
    spawn_look(cy_vec(20, 40), (cy_renderable){.size = {9, 9}, .shader = cy_id_of("place")});
    spawn_look(cy_vec(50, 10), (cy_renderable){.size = {9, 9}, .shader = cy_id_of("unlisted")});
    world_picture();
    cy_bitmap picture = world_picture();
    assert_pixel(picture, 20, 40, 20 << 16 | 40 << 8 | SIDE, 0);
    assert_pixel(picture, 50, 10, WHITE, 0);
    assert_int_equal(stage.logged, 1);
}

TEST(a_bad_shader_names_its_own_line_once_and_the_sprite_is_drawn_plain) {
    static const struct {
        cy_shader shader;
        const char* message;
    } cases[] = {
        {{"first", "oops vec4 shade(vec2 uv) { return vec4(1); }"}, "first:1:"},
        {{"third", "// A comment.\nvec4 shade(vec2 uv) {\n    return missing;\n}\n"}, "third:3:"},
        {{"versioned", "\n#version 300 es\nvec4 shade(vec2 uv) { return vec4(1); }"}, "versioned:2:"},
        {{"empty", ""}, "shade"},
        {{.path = "windows.glsl"}, "windows.glsl:3:"},
        {{.path = "absent.glsl"}, "absent.glsl"},
        {{.name = "neither"}, "neither"},
    };
    open_stage(NULL, NULL);
    put_text("windows.glsl", "\xef\xbb\xbf// Caf\xc3\xa9\r\nvec4 shade(vec2 uv) {\r\n return missing;\r\n}");
    load_sheet("pair");
    for (int index = 0; index < (int)(sizeof cases / sizeof cases[0]); index++) {
        assert_pixel(shaded_picture(&cases[index].shader), 32, 32, RED, 0);
        assert_pixel(shaded_picture(&cases[index].shader), 32, 32, RED, 0);
        assert_int_equal(stage.logged, index + 1);
        assert_result(cy_canvas_failure(stage.canvas)->code, CY_SHADER_INVALID);
        assert_contains(stage.last_line, cases[index].message);

        cy_error error;
        assert_int_not_equal(cy_shader_prepare(stage.canvas, &cases[index].shader, &error), CY_OK);
        assert_contains(stage.last_line, error.message);
    }
}

TEST(a_shader_file_is_read_again_and_a_bad_edit_keeps_the_old_one) {
    static const cy_shader shader = {.path = "paint.glsl"};
    open_stage(NULL, NULL);
    load_sheet("pair");
    put_text("paint.glsl", "vec4 shade(vec2 uv) { return vec4(0, 1, 0, 1); }");
    assert_pixel(shaded_picture(&shader), 32, 32, GREEN, 0);

    put_text("paint.glsl", "vec4 shade(vec2 uv) { return vec4(0, 0, 1, 1) }");
    assert_result(cy_canvas_reload(stage.canvas, "paint.glsl", NULL), CY_SHADER_INVALID);
    assert_pixel(shaded_picture(&shader), 32, 32, GREEN, 0);

    put_text("paint.glsl", "vec4 shade(vec2 uv) { return vec4(0, 0, 1, 1); }");
    assert_ok(cy_canvas_reload(stage.canvas, "paint.glsl", NULL));
    assert_pixel(shaded_picture(&shader), 32, 32, BLUE, 0);
}

TEST(targets_nest_are_upright_and_keep_their_picture) {
    static const cy_target inner = {8, 8};
    static const cy_target outer = {32, 32};
    open_stage(NULL, NULL);
    cy_canvas* canvas = begin_frame();
    cy_begin_target(canvas, &outer);
    cy_begin_target(canvas, &inner);
    fill_rect((cy_rect){0, 0, 8, 2}, RED, 0);
    cy_end_target(canvas);
    cy_draw_sprite(canvas, &(cy_sprite_def){.target = &inner, .position = {4, 4}});
    cy_draw_sprite(canvas, &(cy_sprite_def){.target = &outer, .position = {4, 4}});
    cy_end_target(canvas);
    for (int frame = 0; frame < 2; frame++) {
        cy_draw_sprite(canvas, &(cy_sprite_def){.target = &outer, .position = {32, 32}});
        assert_box(end_picture(canvas), 16, 16, 8, 2);
        begin_frame();
    }
}

static int paintings;

static void paint_frame(cy_canvas* canvas) {
    paintings++;
    cy_draw_sprite(canvas, &(cy_sprite_def){.frame = frame_of("pair", 1), .position = {8, 8}});
}

TEST(a_still_target_is_painted_again_only_when_its_image_arrives) {
    static const cy_target still = {16, 16, .paint = paint_frame};
    open_stage(NULL, NULL);
    for (int frame = 0; frame < 5; frame++) {
        cy_draw_sprite(begin_frame(), &(cy_sprite_def){.target = &still, .position = {32, 32}});
        assert_pixel(end_picture(stage.canvas), 32, 32, frame ? GREEN : BLACK, 0);
        answer_requests();
    }
    assert_int_equal(paintings, 2);
}

TEST(passes_run_in_order_over_the_world_and_under_the_view) {
    static const cy_shader add = {.source = "vec4 shade(vec2 uv) { return image(uv) + params[0]; }"};
    static const cy_shader rotate = {.source = "vec4 shade(vec2 uv) { return pixel(uv).brga; }"};
    open_stage(NULL, NULL);
    stage.setup.width = 100;
    for (int halved = 0; halved < 2; halved++) {
        stage.setup.render_scale = halved ? 0.5f : 1;
        cy_canvas* canvas = begin_frame();
        fill_rect((cy_rect){0, 0, 10, 10}, 0x800000, 0);
        cy_add_pass(canvas, &(cy_material){.shader = &add, .params = {0.25f}});
        cy_add_pass(canvas, &(cy_material){.shader = &rotate});
        cy_add_pass(canvas, &(cy_material){.shader = &add, .params = {0, 0, 1}});
        cy_use_space(canvas, CY_SPACE_VIEW);
        fill_rect((cy_rect){20, 20, 10, 10}, RED, 0);
        cy_bitmap picture = end_picture(canvas);
        assert_box(picture, 18, 0, SIDE, SIDE);
        assert_pixel(picture, 20, 2, 0x00c0ff, 1);
        assert_int_equal(count_pixels(picture, 0x0040ff, 1), SIDE * SIDE - 200);
        assert_int_equal(count_pixels(picture, RED, 0), 100);
    }
}

TEST(a_broken_pass_lets_the_world_through_unchanged) {
    static const cy_shader broken = {.source = "?"};
    open_stage(NULL, NULL);
    cy_shape_def gradient = {.rect = everything, .rotation = 0.3f, .bottom = CY_RGB(BLUE)};
    cy_draw_shape(begin_frame(), &gradient);
    cy_bitmap plain = end_picture(stage.canvas);
    cy_draw_shape(begin_frame(), &gradient);
    cy_add_pass(stage.canvas, &(cy_material){.shader = &broken});
    assert_int_equal(count_differences(end_picture(stage.canvas), plain, 1), 0);
    assert_int_equal(stage.logged, 1);
}

RUN_TESTS(STAGE_TEST(a_shader_reads_its_picture_time_and_parameters),
          STAGE_TEST(a_renderable_names_its_shader),
          STAGE_TEST(a_bad_shader_names_its_own_line_once_and_the_sprite_is_drawn_plain),
          STAGE_TEST(a_shader_file_is_read_again_and_a_bad_edit_keeps_the_old_one),
          STAGE_TEST(targets_nest_are_upright_and_keep_their_picture),
          STAGE_TEST(a_still_target_is_painted_again_only_when_its_image_arrives),
          STAGE_TEST(passes_run_in_order_over_the_world_and_under_the_view),
          STAGE_TEST(a_broken_pass_lets_the_world_through_unchanged))
