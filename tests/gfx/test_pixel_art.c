// The small picture, viewports, and the order of things that stand.
#include <coyote/effects.h>
#include <coyote/viewport.h>

#include "gfx/stage.h"

static void open_enlarged(void) {
    open_stage(NULL, NULL);
    stage.setup.width = stage.setup.height = 4 * SIDE;
    stage.setup.pixel_art = stage.setup.whole_pixels = true;
}

TEST(a_turned_shape_is_made_of_whole_pixels) {
    open_enlarged();
    cy_draw_shape(begin_frame(),
                  &(cy_shape_def){.position = {30.3f, 31.6f}, .size = {21, 13}, .rotation = 0.5f});
    cy_bitmap picture = end_picture(stage.canvas);
    assert_near(red_area(picture), 21 * 13 * 16, 200);
    for (int i = 0; i < 4 * SIDE * 4 * SIDE; i++) {
        assert_pixel(picture, i % 256, i / 256, pixel_at(picture, i % 256 & ~3, i / 256 & ~3), 0);
    }
}

TEST(the_picture_scrolls_by_the_windows_pixels_and_what_is_in_it_keeps_together) {
    open_enlarged();
    spawn_look(cy_vec(20, 20), (cy_renderable){.size = {4, 4}});
    spawn_look(cy_vec(40.4f, 20), (cy_renderable){.size = {4, 4}});
    for (int quarter = 0; quarter < 9; quarter++) {
        cy_singleton(stage.world, cy_camera)->position.x = 32 + (float)quarter / 4;
        cy_camera_cut(stage.world);
        assert_box(world_picture(), (float)(72 - quarter), 72, 96, 16);
    }
}

static void look_at_both(cy_canvas* canvas, const cy_world* world, float fraction) {
    (void)world, (void)fraction;
    for (int i = 0; i < 2; i++) {
        cy_begin_viewport(canvas,
                          &(cy_viewport){cy_split_view(canvas, i, 2), {.position = {1000 * (float)i, 0}}});
        if (i) {
            cy_draw_darkness(canvas, &(cy_darkness_def){CY_RGB(0x808080), .z = 5});
        }
        cy_end_viewport(canvas);
    }
}

TEST(each_viewport_has_its_own_camera_and_light_and_keeps_inside_its_part) {
    for (int is_small = 0; is_small < 2; is_small++) {
        open_enlarged();
        stage.setup.pixel_art = is_small;
        stage.setup.viewports = look_at_both;
        spawn_look(cy_vec(0, 0), (cy_renderable){.size = {200, 8}, .tint = CY_RGB(RED)});
        spawn_look(cy_vec(1000, 0), (cy_renderable){.size = {8, 8}, .tint = CY_RGB(GREEN)});
        cy_bitmap picture = world_picture();
        assert_pixel(picture, 120, 128, RED, 0);
        assert_pixel(picture, 140, 128, BLACK, 0);
        assert_pixel(picture, 194, 128, 0x008000, 2);
        close_stage(NULL);
    }
    open_stage(NULL, NULL);
}

TEST(a_tall_thing_is_in_front_of_what_stands_behind_its_feet) {
    open_stage(NULL, NULL);
    spawn_look(cy_vec(32, 30), (cy_renderable){.size = {8, 40}, .tint = CY_RGB(GREEN)});
    cy_actor walker =
        spawn_look(cy_vec(32, 44), (cy_renderable){.size = {8, 8}, .anchor = {0, 0.5f}, .tint = CY_RGB(RED)});
    cy_sort_by_feet(begin_frame(), 0, true);
    end_picture(stage.canvas);
    assert_pixel(world_picture(), 32, 40, GREEN, 0);
    cy_teleport(stage.world, walker, cy_vec(32, 52));
    assert_pixel(world_picture(), 32, 47, RED, 0);
}

RUN_TESTS(STAGE_TEST(a_turned_shape_is_made_of_whole_pixels),
          STAGE_TEST(the_picture_scrolls_by_the_windows_pixels_and_what_is_in_it_keeps_together),
          STAGE_TEST(each_viewport_has_its_own_camera_and_light_and_keeps_inside_its_part),
          STAGE_TEST(a_tall_thing_is_in_front_of_what_stands_behind_its_feet))
