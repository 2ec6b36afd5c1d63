// What covers what: z, blending, spaces and clips.
#include "gfx/stage.h"

static const cy_rect everything = {0, 0, SIDE, SIDE};

static uint32_t next_random(uint32_t* state) {
    *state = *state * 1664525u + 1013904223u;
    return *state >> 8;
}

TEST(shapes_go_by_z_and_then_by_call) {
    static const int levels[] = {INT32_MIN, -70000, -256, -1, 0, 1, 255, 256, 1 << 24, INT32_MAX};
    open_stage(NULL, NULL);
    uint32_t random = 5;
    for (int round = 0; round < 10; round++) {
        int64_t top[SIDE];
        uint32_t expected[SIDE] = {0};
        for (int x = 0; x < SIDE; x++) {
            top[x] = INT64_MIN;
        }
        begin_frame();
        for (int call = 0; call < 300; call++) {
            int x = (int)(next_random(&random) % SIDE);
            int z = levels[next_random(&random) % 10];
            uint32_t color = next_random(&random);
            cy_draw_shape(stage.canvas, &(cy_shape_def){.rect = {(float)x, 0, 1, SIDE},
                                                        .color = CY_RGB(color),
                                                        .sharp = call % 3 == 0,
                                                        .z = z});
            expected[x] = z >= top[x] ? color : expected[x];
            top[x] = z >= top[x] ? z : top[x];
        }
        cy_bitmap picture = end_picture(stage.canvas);
        for (int x = 0; x < SIDE; x++) {
            assert_pixel(picture, x, 20, expected[x], 0);
        }
    }
}

TEST(a_z_can_be_sorted_by_y) {
    open_stage(NULL, NULL);
    cy_singleton(stage.world, cy_camera)->position.y = 0;
    spawn_look(cy_vec(32, 5), (cy_renderable){.size = {40, 40}, .tint = CY_RGB(RED), .z = 3});
    spawn_look(cy_vec(32, -2), (cy_renderable){.size = {40, 40}, .tint = CY_RGB(GREEN), .z = 3});
    spawn_look(cy_vec(32, -6), (cy_renderable){.size = {40, 40}, .tint = CY_RGB(BLUE), .z = 3});
    assert_pixel(world_picture(), 32, 32, BLUE, 0);

    cy_sort_by_y(stage.canvas, 3, true);
    cy_bitmap picture = world_picture();
    assert_pixel(picture, 32, 32, RED, 0);
    assert_pixel(picture, 32, 12, GREEN, 0);

    cy_sort_by_y(stage.canvas, 3, false);
    assert_pixel(world_picture(), 32, 32, BLUE, 0);
}

TEST(each_blend_mode_does_its_sum) {
    static const uint32_t expected[] = {[CY_BLEND_ALPHA] = 0x606060,
                                        [CY_BLEND_ADD] = 0x80a0c0,
                                        [CY_BLEND_MULTIPLY] = 0x305060,
                                        [CY_BLEND_OPAQUE] = 0x402000};
    open_stage(NULL, NULL);
    stage.setup.background = CY_RGB(0x4080c0);
    for (int blend = CY_BLEND_ALPHA; blend <= CY_BLEND_OPAQUE; blend++) {
        cy_draw_shape(begin_frame(),
                      &(cy_shape_def){.rect = everything, .color = 0x80400080, .blend = blend});
        assert_pixel(end_picture(stage.canvas), 9, 9, expected[blend], 1);
    }
}

TEST(the_view_covers_the_world_and_the_window_covers_both) {
    open_stage(NULL, NULL);
    cy_canvas* canvas = begin_frame();
    assert_int_equal(cy_use_space(canvas, CY_SPACE_WINDOW), CY_SPACE_WORLD);
    fill_rect((cy_rect){0, 0, 10, SIDE}, RED, -9);
    cy_use_space(canvas, CY_SPACE_VIEW);
    fill_rect((cy_rect){0, 0, 20, SIDE}, GREEN, -5);
    cy_use_space(canvas, CY_SPACE_WORLD);
    fill_rect((cy_rect){0, 0, 30, SIDE}, BLUE, 5);
    cy_use_space(canvas, CY_SPACE_FIXED);
    fill_rect((cy_rect){0, 0, 40, SIDE}, WHITE, 4);
    cy_bitmap picture = end_picture(canvas);
    const uint32_t expected[] = {RED, GREEN, BLUE, WHITE, BLACK};
    for (int band = 0; band < 5; band++) {
        assert_pixel(picture, band * 10 + 5, 9, expected[band], 0);
    }
}

TEST(clips_nest_and_follow_their_space_at_any_render_scale) {
    open_stage(NULL, NULL);
    cy_singleton(stage.world, cy_camera)->position.x += 100;
    for (int halved = 0; halved < 2; halved++) {
        stage.setup.render_scale = halved ? 0.5f : 1;
        cy_canvas* canvas = begin_frame();
        cy_push_clip(canvas, (cy_rect){110, 10, 30, 30});
        cy_push_clip(canvas, (cy_rect){120, 0, 40, 20});
        fill_rect(cy_canvas_bounds(canvas), RED, 1);
        cy_push_clip(canvas, (cy_rect){100, 50, 5, 5});
        fill_rect(cy_canvas_bounds(canvas), BLUE, 2);
        cy_pop_clip(canvas);
        cy_pop_clip(canvas);
        fill_rect(cy_canvas_bounds(canvas), GREEN, 0);
        cy_bitmap picture = end_picture(canvas);
        assert_box(picture, 10, 10, 30, 30);
        assert_int_equal(count_pixels(picture, RED, 0), 20 * 10);
        assert_int_equal(count_pixels(picture, GREEN, 0), 30 * 30 - 20 * 10);
    }
}

// Changes one of the things that decide where the next sprite goes.
static void change_pen(cy_canvas* canvas, cy_sprite_def* sprite, uint32_t choice) {
    static const cy_target aside = {SIDE, SIDE};
    switch (choice % 40) {
    case 0:
        cy_use_space(canvas, (cy_space)(choice / 40 % 4));
        break;
    case 1:
        cy_push_clip(canvas, (cy_rect){sprite->position.x - 20, 0, 40, SIDE});
        break;
    case 2:
    case 3:
        cy_pop_clip(canvas);
        break;
    case 4:
        cy_begin_target(canvas, &aside);
        break;
    case 5:
    case 6:
    case 7:
        cy_end_target(canvas);
        break;
    case 8:
        cy_sort_by_y(canvas, sprite->z, choice / 40 % 2);
        break;
    case 9:
        sprite->z = (int)(choice / 40 % 3);
        break;
    case 10:
        sprite->blend = (cy_blend)(choice / 40 % 2);
        break;
    case 11:
        sprite->frame.sheet = cy_id_of(choice / 40 % 2 ? "pair" : "other");
        break;
    default:
        sprite->rotation = choice % 5 ? 0 : (float)(choice % 7);
    }
}

// An empty material changes no pixel, but keeps a sprite off the short way for like sprites in a row.
static cy_bitmap random_sprites(uint32_t random, const cy_material* material) {
    cy_canvas* canvas = begin_frame();
    for (int z = 0; z < 3; z++) {
        cy_sort_by_y(canvas, z, false);
    }
    cy_sprite_def sprite = {.frame = frame_of("pair", 0), .material = material};
    for (int call = 0; call < 60; call++) {
        sprite.position.x = (float)(next_random(&random) % 90) - 13;
        sprite.position.y = (float)(next_random(&random) % 90) - 13;
        sprite.frame.index = call % 2;
        sprite.tint = next_random(&random) << 8 | 0xc0;
        change_pen(canvas, &sprite, next_random(&random));
        cy_draw_sprite(canvas, &sprite);
    }
    return end_picture(canvas);
}

TEST(like_sprites_in_a_row_still_obey_every_change_between_them) {
    open_stage(NULL, NULL);
    load_sheet("pair");
    load_sheet("other");
    cy_singleton(stage.world, cy_camera)->position.x += 5;
    for (uint32_t seed = 0; seed < 100; seed++) {
        cy_bitmap expected = random_sprites(seed, &(cy_material){0});
        assert_int_equal(count_differences(random_sprites(seed, NULL), expected, 0), 0);
    }
}

TEST(unmatched_pushes_and_pops_end_with_the_frame) {
    static const cy_target target = {8, 8};
    open_stage(NULL, NULL);
    cy_canvas* canvas = begin_frame();
    cy_pop_clip(canvas);
    cy_end_target(canvas);
    cy_push_clip(canvas, (cy_rect){NAN, 0, INFINITY, -1});
    cy_begin_target(canvas, &target);
    end_picture(canvas);

    begin_frame();
    fill_rect(everything, RED, 0);
    assert_int_equal(count_pixels(end_picture(canvas), RED, 0), SIDE * SIDE);
}

RUN_TESTS(STAGE_TEST(shapes_go_by_z_and_then_by_call), STAGE_TEST(a_z_can_be_sorted_by_y),
          STAGE_TEST(each_blend_mode_does_its_sum),
          STAGE_TEST(the_view_covers_the_world_and_the_window_covers_both),
          STAGE_TEST(clips_nest_and_follow_their_space_at_any_render_scale),
          STAGE_TEST(like_sprites_in_a_row_still_obey_every_change_between_them),
          STAGE_TEST(unmatched_pushes_and_pops_end_with_the_frame))
