// Imported frames as the renderer draws them.
#include "sprout.h"
#include "support/picture.h"

enum {
    GROUND = 0xff00ff,
};

static cy_bitmap draw(cy_canvas* canvas, const cy_world* world) {
    const cy_frame_setup setup = {STAGE_SIDE, STAGE_SIDE, .world = world, .fraction = 1,
                                  .background = CY_RGB(GROUND)};
    return picture_of_world(canvas, &setup, NULL);
}

static cy_actor show(cy_world* world, const char* frame) {
    cy_actor actor = spawn_figure(world);
    cy_get(world, actor, cy_renderable)->frame = cy_frame_named(world, "atlas", frame);
    return actor;
}

// Puts the untrimmed frame's top left corner at the picture's, whatever its pivot.
static void place(cy_world* world, cy_actor actor, size_t frame, int zoom, cy_vec2 pivot) {
    cy_transform* transform = cy_get(world, actor, cy_transform);
    transform->scale = cy_vec((float)zoom, (float)zoom);
    transform->position.x = pivot.x * (float)(sprouts[frame].width * zoom);
    transform->position.y = pivot.y * (float)(sprouts[frame].height * zoom);
    run_steps(world, 1);
}

static void assert_shows(cy_bitmap picture, size_t frame, int zoom, bool flip_x, bool flip_y) {
    for (int y = 0; y < STAGE_SIDE; y++) {
        for (int x = 0; x < STAGE_SIDE; x++) {
            int u = flip_x ? sprouts[frame].width - 1 - x / zoom : x / zoom;
            int v = flip_y ? sprouts[frame].height - 1 - y / zoom : y / zoom;
            cy_color color = sprout_pixel(frame, u, v);
            assert_pixel(picture, x, y, color ? color >> 8 : GROUND, 1);
        }
    }
}

TEST(plain_trimmed_and_turned_frames_equal_their_sources) {
    for (size_t i = 0; i < CY_COUNT(sprout_atlases); i++) {
        cy_canvas* canvas = open_canvas(&(cy_canvas_def){.log = &silent_log});
        cy_world* world = stage(&(Setting){.atlas = sprout_atlases[i]});
        for (size_t frame = 0; frame < CY_COUNT(sprouts); frame++) {
            bool pivoted = frame == 1 && !strstr(sprout_atlases[i], "aseprite.json");
            cy_actor actor = show(world, sprouts[frame].name);
            place(world, actor, frame, 1, pivoted ? cy_vec(0.25f, 1) : cy_vec(0.5f, 0.5f));
            assert_shows(draw(canvas, world), frame, 1, false, false);
            cy_destroy(world, actor);
        }
        cy_canvas_destroy(canvas);
    }
}

TEST(mirroring_keeps_a_trimmed_frame_within_its_untrimmed_size) {
    const char* const atlases[] = {FIXTURES "aseprite.json", FIXTURES "starling.xml"}; // upright, then turned
    for (size_t i = 0; i < CY_COUNT(atlases); i++) {
        cy_canvas* canvas = open_canvas(&(cy_canvas_def){.filter = CY_FILTER_NEAREST});
        cy_world* world = stage(&(Setting){.atlas = atlases[i]});
        cy_actor actor = show(world, "seed");
        place(world, actor, 2, 4, cy_vec(0.5f, 0.5f));
        for (int flips = 0; flips < 4; flips++) {
            cy_renderable* look = cy_get(world, actor, cy_renderable);
            look->flip_x = flips & 1;
            look->flip_y = flips & 2;
            assert_shows(draw(canvas, world), 2, 4, look->flip_x, look->flip_y);
        }
        cy_canvas_destroy(canvas);
    }
}

TEST(an_animation_changes_the_picture_and_loads_nothing_more) {
    cy_canvas* canvas = open_canvas(NULL);
    cy_world* world = stage(&(Setting){.atlas = FIXTURES "aseprite.json"});
    cy_actor actor = spawn_figure(world);
    cy_get(world, actor, cy_renderable)->anchor = cy_vec(-0.5f, -0.5f);
    assert_ok(cy_animate(world, actor, "atlas", "back"));
    for (const char* expected = "2110112"; *expected; expected++) {
        assert_shows(draw(canvas, world), (size_t)(*expected - '0'), 1, false, false);
        run_steps(world, 1);
    }
    assert_int_equal(cy_canvas_measure(canvas).loads, 1);
    cy_canvas_destroy(canvas);
}

TEST(an_absent_image_is_replaced_by_the_one_with_the_atlas_name) {
    copy_to_scratch(FIXTURES "hash.json", "renamed.json");
    copy_to_scratch(FIXTURES "sprout.png", "renamed.png");
    cy_canvas* canvas = open_canvas(NULL);
    cy_world* world = stage(&(Setting){.atlas = scratch_path("renamed.json")});
    place(world, show(world, "seed"), 2, 1, cy_vec(0.5f, 0.5f));
    assert_shows(draw(canvas, world), 2, 1, false, false);
    assert_null(cy_canvas_failure(canvas));
    cy_canvas_destroy(canvas);
}

RUN_TESTS(cmocka_unit_test(plain_trimmed_and_turned_frames_equal_their_sources),
          cmocka_unit_test(mirroring_keeps_a_trimmed_frame_within_its_untrimmed_size),
          cmocka_unit_test(an_animation_changes_the_picture_and_loads_nothing_more),
          cmocka_unit_test(an_absent_image_is_replaced_by_the_one_with_the_atlas_name))
