// Where things land: the view in the window, the camera, and actors between two steps.
#include "gfx/stage.h"

static const cy_renderable square = {.size = {8, 8}};

static double middle_x(cy_bitmap picture) {
    double sum = 0;
    for (int index = 0; index < picture.width * picture.height; index++) {
        sum += picture.pixels[4 * index] * (index % picture.width + 0.5);
    }
    return sum / 0xff / red_area(picture);
}

TEST(another_shape_of_window_gets_bars) {
    open_stage(NULL, NULL);
    stage.setup.width = 200;
    stage.setup.height = 128;
    stage.setup.bars = CY_RGB(BLUE);
    cy_canvas* canvas = begin_frame();
    fill_rect((cy_rect){-500, -500, 1000, 1000}, RED, 0);
    cy_use_space(canvas, CY_SPACE_VIEW);
    assert_near(cy_canvas_bounds(canvas).width, SIDE, 0);
    assert_near(cy_canvas_scale(canvas), 2, 0);
    fill_rect((cy_rect){-10, 0, 5, 5}, GREEN, 0);
    cy_bitmap picture = end_picture(canvas);
    assert_int_equal(count_pixels(picture, RED, 0), 128 * 128);
    assert_int_equal(count_pixels(picture, GREEN, 0), 100);
    assert_pixel(picture, 35, 60, BLUE, 0);
    assert_pixel(picture, 164, 60, BLUE, 0);
}

TEST(pixel_art_is_enlarged_by_whole_numbers) {
    open_stage(NULL, NULL);
    stage.setup.width = stage.setup.height = 190;
    stage.setup.whole_pixels = true;
    stage.setup.background = CY_WHITE;
    assert_box(world_picture(), 31, 31, 128, 128);

    stage.setup.width = stage.setup.height = 32;
    assert_box(world_picture(), 0, 0, 32, 32);
}

TEST(the_picture_fills_the_window_and_the_pointer_agrees_as_the_pixel_ratio_changes) {
    const float ratios[] = {1, 1.25f, 2, 1};
    open_stage(NULL, NULL);
    stage.setup.background = CY_RGB(BLUE);
    cy_singleton(stage.world, cy_camera)->position = cy_vec(500, -300);
    for (int index = 0; index < 4; index++) {
        float ratio = stage.setup.pixel_ratio = ratios[index];
        int side = stage.setup.width = stage.setup.height = (int)(96 * ratio);
        cy_vec2 pointer = cy_canvas_convert(begin_frame(), cy_vec(24, 72), CY_SPACE_WINDOW, CY_SPACE_WORLD);
        assert_near(pointer.x, 484, 1e-3);
        assert_near(pointer.y, -284, 1e-3);
        fill_rect((cy_rect){pointer.x, pointer.y, 8, 8}, RED, 0);
        cy_bitmap picture = end_picture(stage.canvas);
        assert_int_equal(count_pixels(picture, BLUE, 0) + count_pixels(picture, RED, 0), side * side);
        assert_near(middle_x(picture), 30 * ratio, 0.01);
        assert_pixel(picture, (int)(24 * ratio), (int)(72 * ratio), RED, 0);
        assert_pixel(picture, (int)(24 * ratio), (int)(72 * ratio) - 1, BLUE, 0);
    }
}

TEST(the_camera_moves_zooms_and_turns) {
    open_stage(NULL, NULL);
    cy_camera* camera = cy_singleton(stage.world, cy_camera);
    camera->position = cy_vec(1e6f, 0);
    spawn_look(cy_vec(1e6f + 10, 0), square);
    assert_box(world_picture(), 38, 28, 8, 8);
    camera->zoom = 2;
    assert_box(world_picture(), 44, 24, 16, 16);
    camera->rotation = CY_PI / 2;
    assert_box(world_picture(), 24, 4, 16, 16);
}

TEST(shake_moves_the_picture_unless_the_player_wants_calm) {
    open_stage(NULL, NULL);
    spawn_look(cy_vec(32, 32), square);
    cy_camera_shake(stage.world, 6, 100);
    double farthest = 0;
    for (int step = 0; step < 10; step++) {
        run_steps(1);
        stage.setup.calm = false;
        farthest = fmax(farthest, fabs(middle_x(world_picture()) - 32));
        stage.setup.calm = true;
        assert_box(world_picture(), 28, 28, 8, 8);
    }
    assert_true(farthest > 2 && farthest <= 6);
}

TEST(an_actor_is_drawn_between_its_steps_but_not_along_a_teleport) {
    open_stage(NULL, NULL);
    cy_actor actor = spawn_look(cy_vec(10, 32), square);
    cy_add(stage.world, actor, cy_motion, .direction = {1, 0}, .speed = 8 * 60);
    run_steps(2);
    for (int quarter = 0; quarter <= 4; quarter++) {
        stage.setup.fraction = (float)quarter / 4;
        assert_near(middle_x(world_picture()), 18 + 2 * quarter, 0.01);
    }
    cy_teleport(stage.world, actor, cy_vec(50, 32));
    stage.setup.fraction = 0.25f;
    assert_box(world_picture(), 46, 28, 8, 8);
}

static uint64_t follow_at(int hertz) {
    open_stage(NULL, NULL);
    spawn_look(cy_vec(50, 10), square);
    cy_actor runner = spawn_look(cy_vec(32, 50), (cy_renderable){.size = {8, 8}, .tint = CY_RGB(BLUE)});
    cy_add(stage.world, runner, cy_motion, .direction = {1, 0}, .speed = 120);
    cy_singleton(stage.world, cy_camera)->target = runner;
    cy_singleton(stage.world, cy_camera)->offset = cy_vec(0, -18);
    run_steps(1);
    for (int frame = 0; frame <= hertz / 3; frame++) {
        run_steps(1 + frame * 60 / hertz - (int)cy_steps(stage.world));
        stage.setup.fraction = (float)(frame * 60 % hertz) / (float)hertz;
        cy_bitmap picture = world_picture();
        assert_near(middle_x(picture), 50 - 120.0 * frame / hertz, 0.02);
        assert_int_equal(count_pixels(picture, BLUE, 0), 64);
        assert_pixel(picture, 28, 50, BLUE, 0);
    }
    uint64_t hash = cy_world_hash(stage.world);
    assert_int_equal(close_stage(NULL), 0);
    return hash;
}

TEST(following_an_actor_is_even_at_any_frame_rate) {
    uint64_t hash = follow_at(60);
    assert_int_equal(follow_at(75), hash);
    assert_int_equal(follow_at(144), hash);
    assert_int_equal(follow_at(240), hash);
}

TEST(a_renderable_shows_its_fields_and_its_transform) {
    open_stage(NULL, NULL);
    cy_actor actor = spawn_look(cy_vec(32, 32), (cy_renderable){.size = {10, 4}, .anchor = {-0.5f, 0}});
    cy_renderable* look = cy_get(stage.world, actor, cy_renderable);
    *cy_get(stage.world, actor, cy_transform) = (cy_transform){{32, 32}, CY_PI / 2, {2, 3}};
    look->fade = 0.5f;
    cy_bitmap picture = world_picture();
    assert_box(picture, 26, 32, 12, 20);
    assert_pixel(picture, 32, 40, 0x808080, 1);

    look->hidden = true;
    assert_box(world_picture(), 0);
    look->hidden = false;
    cy_enable(stage.world, actor, false);
    assert_box(world_picture(), 0);
    cy_enable(stage.world, actor, true);
    cy_destroy(stage.world, actor);
    assert_box(world_picture(), 0);
}

RUN_TESTS(STAGE_TEST(another_shape_of_window_gets_bars), STAGE_TEST(pixel_art_is_enlarged_by_whole_numbers),
          STAGE_TEST(the_picture_fills_the_window_and_the_pointer_agrees_as_the_pixel_ratio_changes),
          STAGE_TEST(the_camera_moves_zooms_and_turns),
          STAGE_TEST(shake_moves_the_picture_unless_the_player_wants_calm),
          STAGE_TEST(an_actor_is_drawn_between_its_steps_but_not_along_a_teleport),
          STAGE_TEST(following_an_actor_is_even_at_any_frame_rate),
          STAGE_TEST(a_renderable_shows_its_fields_and_its_transform))
