// Hot reload of levels, atlases and tunes. The window's test sees images and shaders change.
#include "driving.h"
#include "os/file.h"

enum {
    FRAMES_TO_NOTICE = 20
};

static float wall_x(void) {
    const Ball* ball = cy_get(app->run.world, cy_first(app->run.world, Ball), Ball);
    return cy_get(app->run.world, ball->wall, cy_transform)->position.x;
}

static void change(const char* file, const char* text) {
    scratch_write(file, text);
    rig_frames(FRAMES_TO_NOTICE);
}

TEST(a_new_level_keeps_the_players_place_ends_the_recording_and_clears_the_history) {
    write_assets();
    start_workshop("--record", scratch_path("run.replay"));
    rig_key("S", true);
    rig_frames(50);
    rig_key("S", false);
    change("level.txt", "55");
    assert_near(wall_x(), 55, 0);
    assert_near(ball_position().y, BALL_START.y + 50, 0);
    assert_contains(rig.log, "the recording ends at step");
    assert_contains(rig.log, "The rewind history starts again");

    int64_t reloaded = cy_travel_first(&tools()->travel);
    assert_in_range(reloaded, 51, 70);
    rig_key("F6", true);
    rig_frames(60);
    assert_int_equal(step_now(), reloaded);
    assert_near(wall_x(), 55, 0);
    assert_int_equal(rig_finish(), 0);

    scratch_write("level.txt", "400\n");
    const program_result* run = run_program(WORKSHOP, "--headless", "--replay", "run.replay", "--state", "-");
    assert_status(run, 0);
    assert_near(json_number_at(run->output, "step"), (double)reloaded, 0);
}

TEST(a_broken_or_missing_level_changes_nothing_until_it_is_mended) {
    write_assets();
    start_workshop(NULL);
    change("level.txt", "oops");
    assert_string_equal(rig.log, "Not reloaded: level.txt:1:1: a number was expected\n");
    assert_true(cy_file_remove(scratch_path("level.txt")));
    rig_frames(FRAMES_TO_NOTICE);
    assert_contains(rig.log, "no such file");
    assert_near(wall_x(), 400, 0);

    // The same level, as another editor saves it.
    change("level.txt", "400\r\n");
    assert_int_equal(cy_travel_first(&tools()->travel), 0);
    assert_null(strstr(rig.log, "The rewind history"));
    change("level.txt", "123");
    assert_near(wall_x(), 123, 0);
    assert_contains(rig.log, "The rewind history");
    assert_null(strstr(rig.log, "recording")); // none was asked for
}

TEST(a_new_level_ends_a_replay_and_hands_over_the_controls) {
    write_assets();
    assert_status(run_program(WORKSHOP, "--headless", "--steps", "600", "--record", "run.replay"), 0);
    start_workshop("--replay", scratch_path("run.replay"));
    change("level.txt", "55");
    assert_false(cy_app_is_replaying(app));
    play_seconds(2);
    rig_tap("F7");
    assert_near(wall_x(), 55, 0);
    assert_int_equal(rig_finish(), 0);
}

static float frame_width(void) {
    const cy_catalog* catalog = cy_world_catalog(app->run.world);
    return cy_frame_size(catalog, cy_frame_find(catalog, "sheet", "tile")).x;
}

TEST(the_views_atlas_reloads_with_no_harm_to_the_recording_or_history) {
    write_assets();
    start_workshop("--record", scratch_path("run.replay"));
    change("sheet.xml", "<TextureAtlas imagePath='sheet.png'>\n<SubTexture name='tile'");
    assert_contains(rig.log, "Not reloaded: sheet.xml:2:");
    assert_near(frame_width(), 8, 0);
    change("sheet.xml",
           "<TextureAtlas imagePath='sheet.png'><SubTexture name='tile' x='0' y='0' width='16' height='8'/>"
           "</TextureAtlas>");
    rig_tap("F8");
    click_slider("Timeline", 0.1f);
    assert_in_range(step_now(), 1, 6);
    assert_near(frame_width(), 16, 0);
    rig_tap("F8");
    rig_frames(70);
    finish_and_verify(&workshop_app, "run.replay");
}

TEST(a_new_tune_plays_from_the_same_place_and_a_broken_one_leaves_the_old) {
    write_assets();
    start_workshop(NULL);
    assert_near(listen(10).pitch, 220, 15);
    scratch_write("song.tune", "tempo 60\nvoice lead triangle\nlead | H9 |\n");
    listen(FRAMES_TO_NOTICE);
    assert_contains(rig.log, "song.tune:3:");
    assert_near(listen(20).pitch, 220, 8);

    scratch_write("song.tune",
                  "tempo 60\nvoice lead triangle gain 0.5 length 1\nlead | A2 - - - A6 - - - |\n");
    listen(FRAMES_TO_NOTICE);
    assert_near(listen(20).pitch, 110, 8);
    listen(40);
    assert_near(listen(20).pitch, 1760, 12);
    assert_int_equal(rig_finish(), 0);
}

RUN_TESTS(cmocka_unit_test(a_new_level_keeps_the_players_place_ends_the_recording_and_clears_the_history),
          cmocka_unit_test(a_broken_or_missing_level_changes_nothing_until_it_is_mended),
          cmocka_unit_test(a_new_level_ends_a_replay_and_hands_over_the_controls),
          cmocka_unit_test(the_views_atlas_reloads_with_no_harm_to_the_recording_or_history),
          cmocka_unit_test(a_new_tune_plays_from_the_same_place_and_a_broken_one_leaves_the_old))
