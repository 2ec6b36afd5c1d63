// The tools on Coyote Run.
#include "driving.h"
#include "support/picture.h"
#include "view/app.h"
#include "view/view.h"

#include "effects/effects.h"
#include "rules/state.h"

static cy_app_def coyote_run(void) {
    cy_app_def def = platformer_app;
    def.assets = SOURCE_DIR "/games/platformer/assets";
    return def;
}

static cy_vec2 feet(void) {
    return cy_get(app->run.world, cy_singleton(app->run.world, Area)->player, cy_transform)->position;
}

static cy_bitmap look(cy_canvas* canvas) {
    cy_frame_setup setup = {.width = 320, .height = 180, .world = app->run.world, .fraction = 1};
    return picture_of_world(canvas, &setup, draw_scene);
}

TEST(rewinding_coyote_run_through_its_areas_gives_each_steps_hash_and_picture) {
    enum {
        VISITS = 12,
        BYTES = 320 * 180 * 4
    };
    static uint8_t pictures[VISITS][BYTES];
    int64_t steps[VISITS];
    uint64_t hashes[VISITS];
    cy_app_def def = coyote_run();
    start_game(&def, "--autopilot", "--record", scratch_path("run.replay"));
    cy_canvas* canvas = open_canvas(&(cy_canvas_def){
        .files = cy_app_files(app), .particles = def.particles, .particle_count = CY_COUNT(def.particles)});
    for (int i = 0; i < VISITS; i++) {
        play_seconds(2);
        rig_frame(CY_NANOSECONDS / 5 + i * CY_NANOSECONDS / 240);
        steps[i] = step_now();
        hashes[i] = cy_world_hash(app->run.world);
        memcpy(pictures[i], look(canvas).pixels, BYTES);
    }
    assert_int_not_equal(cy_singleton(app->run.world, Session)->area, AREA_GRASSLAND);
    rig_tap("F8");
    for (int i = VISITS - 1; i >= 0; i--) {
        cy_travel_seek(&tools()->travel, steps[i]);
        while (tools()->travel.seeking) {
            rig_frames(1);
        }
        assert_true(cy_world_hash(app->run.world) == hashes[i]);
        assert_memory_equal(look(canvas).pixels, pictures[i], BYTES);
    }
    cy_canvas_destroy(canvas);
    rig_tap("F8");
    play_seconds(2);
    finish_and_verify(&def, "run.replay");
}

TEST(no_step_of_ten_minutes_of_coyote_run_is_more_than_a_second_from_a_snapshot) {
    cy_app_def def = coyote_run();
    check_ten_minutes_of(&def);
}

TEST(the_cub_jumps_as_high_as_the_arc_says_after_its_slider_is_moved) {
    cy_app_def def = coyote_run();
    start_game(&def, "--play", "--record", scratch_path("run.replay"));
    rig_tap("F2");
    assert_string_equal(value_shown("Held jump"), "297 high, 417 far, 1.16 s");
    click_slider("jump_speed", 0.4f);
    rig_frames(2);
    double promised = strtod(value_shown("Held jump"), NULL);
    assert_true(promised > 400);

    float ground = feet().y;
    float highest = ground;
    rig_key("Space", true);
    for (int i = 0; i < 70; i++) {
        rig_frames(1);
        highest = cy_min(highest, feet().y);
    }
    assert_near(ground - highest, promised, 1);
    finish_and_verify(&def, "run.replay");
}

TEST(editing_a_level_of_coyote_run_leaves_the_cub_where_it_was) {
    cy_app_def def = coyote_run();
    start_game(&def, "--play", "--level", scratch_write("own.txt", "p..........F\n############\n"));
    rig_key("D", true);
    rig_frames(30);
    rig_key("D", false);
    rig_frames(30);
    cy_vec2 before = feet();
    scratch_write("own.txt", "p.......!..F\n############\n");
    rig_frames(20);
    assert_contains(rig.log, "own.txt:1:9: ");
    scratch_write("own.txt", "p.......B...F\n#############\n");
    rig_frames(20);
    assert_int_equal(tile_at(app->run.world, 8, VIEW_ROWS - 2), TILE_BRICK);
    assert_true(before.x > 2 * TILE && feet().x == before.x && feet().y == before.y);
    assert_int_equal(rig_finish(), 0);
}

RUN_TESTS(cmocka_unit_test(rewinding_coyote_run_through_its_areas_gives_each_steps_hash_and_picture),
          cmocka_unit_test(no_step_of_ten_minutes_of_coyote_run_is_more_than_a_second_from_a_snapshot),
          cmocka_unit_test(the_cub_jumps_as_high_as_the_arc_says_after_its_slider_is_moved),
          cmocka_unit_test(editing_a_level_of_coyote_run_leaves_the_cub_where_it_was))
