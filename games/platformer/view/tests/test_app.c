// The whole game as a player meets it: menus, stored progress, touch and sound.
#include "effects/effects.h"
#include "rules/rules.h"
#include "support/rig.h"
#include "view/app.h"
#include "view/menus.h"

#define start(...) launch((const char* const[]){"platformer", __VA_ARGS__, NULL})

static cy_app* app;

static void launch(const char* const* arguments) {
    cy_app_def def = platformer_app;
    def.assets = SOURCE_DIR "/games/platformer/assets";
    app = rig_launch(&def, NULL, arguments);
    assert_non_null(app);
    rig.size = (cy_window_size){1280, 720, {1280, 720}, 60};
    rig_load();
    rig_load();
    rig_frames(2);
}

static int forget_stored_files(void** state) {
    (void)state;
    rig_finish();
    scratch_clear();
    return 0;
}

static const Session* session(void) {
    return cy_singleton(app->run.world, Session);
}

static const cy_body* body(void) {
    return cy_get(app->run.world, cy_singleton(app->run.world, Area)->player, cy_body);
}

static void await_stage(Stage stage) {
    for (int frame = 0; session()->stage != stage; frame++) {
        assert_true(frame < 2000);
        rig_frame(CY_NANOSECONDS / 10);
    }
}

static bool shows(const char* widget) {
    cy_rect rect;
    return cy_ui_find(app->view.ui, widget, &rect);
}

TEST(start_and_jump_both_leave_the_title) {
    static const char* const keys[] = {"Enter", "Space", "R", "Z", "K"};
    for (size_t i = 0; i < CY_COUNT(keys); i++) {
        start(NULL);
        assert_int_equal(session()->stage, STAGE_TITLE);
        rig_tap(keys[i]);
        assert_int_equal(session()->stage, STAGE_READY);
        assert_false(shows("New Game"));
    }
}

TEST(moving_gives_the_titles_menu_the_keys_and_escape_gives_them_back) {
    start(NULL);
    rig_key("D", true);
    rig_frames(3);
    rig_key("D", false);
    rig_tap("D");
    rig_tap("Space");
    assert_true(cy_app_is_showing_settings(app));
    rig_tap("Escape");
    assert_string_equal(cy_ui_focused(app->view.ui), "Settings");
    rig_tap("Escape");
    rig_frames(2);
    rig_tap("Z");
    assert_int_equal(session()->stage, STAGE_READY);
}

TEST(a_pad_starts_pauses_and_quits_to_the_title) {
    start(NULL);
    rig_send((cy_host_event){CY_HOST_PAD, .down = true, .device = 7});
    rig_tap_pad(7, CY_PAD_A);
    await_stage(STAGE_PLAY);
    rig_tap_pad(7, CY_PAD_START);
    assert_string_equal(cy_ui_focused(app->view.ui), "Resume");
    rig_tap_pad(7, CY_PAD_RIGHT);
    rig_tap_pad(7, CY_PAD_RIGHT);
    rig_tap_pad(7, CY_PAD_A);
    assert_int_equal(session()->stage, STAGE_TITLE);
    assert_false(cy_app_is_paused(app));
}

TEST(all_but_the_title_can_be_paused_and_a_pause_stops_the_clock) {
    start(NULL);
    rig_tap("P");
    assert_false(cy_app_is_paused(app));
    rig_click("New Game");
    rig_tap("P");
    rig_frames(300);
    assert_true(cy_app_is_paused(app) && session()->stage == STAGE_READY);
    rig_tap("P");
    await_stage(STAGE_PLAY);
    rig_tap("P");
    int clock = session()->clock;
    rig_click("Settings");
    assert_string_equal(cy_ui_focused(app->view.ui), "Volume");
    rig_tap("Escape");
    rig_frames(30);
    assert_int_equal(session()->clock, clock);
    rig_click("Resume");
    rig_frames(2);
    assert_true(session()->clock < clock);
}

TEST(the_best_score_and_continue_last_to_the_next_run) {
    start("--seed", "1");
    assert_false(shows("Continue"));
    rig_click("New Game");
    cy_app_autopilot(app, true);
    while (session()->area == AREA_GRASSLAND) {
        rig_frames(1);
    }
    Session reached = *session();
    assert_true(reached.score > 0);
    assert_int_equal(rig_finish(), 0);

    start(NULL);
    assert_int_equal(cy_singleton(app->run.world, Progress)->best_score, reached.score);
    rig_key("Right", true);
    rig_frames(3);
    assert_string_equal(cy_ui_focused(app->view.ui), "Continue");
    rig_tap("Enter");
    assert_int_equal(session()->stage, STAGE_READY);
    assert_int_equal(session()->area, reached.area);
    assert_int_equal(session()->score, reached.score);
    assert_int_equal(session()->coins, reached.coins);
    assert_int_equal(rig_finish(), 0);

    // Progress belongs to the game's own levels.
    start("--level", scratch_write("own.txt", "p.F\n###\n"));
    assert_false(shows("Continue"));
}

TEST(c_switches_the_crt_off_and_back_to_its_strength) {
    start("--crt", "0.8");
    rig_tap("C");
    assert_near(cy_app_settings(app)->crt, 0, 0);
    rig_tap("C");
    assert_near(cy_app_settings(app)->crt, 0.8, 1e-6);
    rig_tap("C");
    assert_int_equal(rig_finish(), 0);
    start(NULL);
    assert_near(cy_app_settings(app)->crt, 0, 0);
    rig_tap("C");
    assert_near(cy_app_settings(app)->crt, CRT_STRENGTH, 0);
}

static void touch(int finger, cy_rect rect, float across, bool down) {
    cy_vec2 place = {rect.x + across * rect.width, rect.y + rect.height / 2};
    rig_send((cy_host_event){CY_HOST_TOUCH, .down = down, .position = place, .device = finger});
    rig_frames(2);
}

static cy_rect control(const char* action) {
    const cy_touch_control* found = cy_touch_find(app->view.touch, 0, action);
    assert_non_null(found);
    return found->rect;
}

TEST(fingers_start_the_game_run_and_jump_together_and_pause) {
    start(NULL);
    cy_rect button;
    assert_null(cy_touch_find(app->view.touch, 0, "jump"));
    assert_true(cy_ui_find(app->view.ui, "New Game", &button));
    touch(1, button, 0.5f, true);
    touch(1, button, 0.5f, false);
    await_stage(STAGE_PLAY);

    touch(1, control("move"), 0.95f, true);
    touch(2, control("run"), 0.5f, true);
    rig_frames(15);
    touch(3, control("jump"), 0.5f, true);
    assert_near(body()->velocity.x, 560, 0);
    assert_true(body()->velocity.y < -800);
    touch(4, control("pause"), 0.5f, true);
    assert_true(cy_app_is_paused(app));
}

static float loudest_of_next(int frames) {
    float loudest = 0;
    for (int frame = 0; frame < frames; frame++) {
        float samples[2 * CY_AUDIO_RATE / 60];
        rig_frames(1);
        cy_audio_render(rig.audio, samples, CY_COUNT(samples) / 2);
        for (size_t i = 0; i < CY_COUNT(samples); i++) {
            loudest = cy_max(loudest, fabsf(samples[i]));
        }
    }
    return loudest;
}

TEST(music_plays_until_a_pause_and_a_jump_is_heard_without_it) {
    start("--play");
    assert_true(loudest_of_next(30) > 0.05f);
    rig_tap("P");
    loudest_of_next(10);
    assert_near(loudest_of_next(10), 0, 0);
    cy_app_settings(app)->music_volume = 0;
    rig_tap("P");
    loudest_of_next(20);
    assert_near(loudest_of_next(10), 0, 1e-4);
    rig_key("Space", true);
    assert_true(loudest_of_next(10) > 0.05f);
    assert_string_equal(rig.log, "");
}

TEST(a_replay_recorded_in_kenneys_art_plays_in_ours) {
    const program_result* theirs =
        run_program(BIN_DIR "/platformer", "--headless", "--autopilot", "--steps", "600", "--art",
                    corpus_path("kenney"), "--record", "run.replay", "--state", "-");
    assert_status(theirs, 0);
    assert_null(strstr(scratch_read("run.replay", NULL), "kenney"));
    const program_result* ours =
        run_program(BIN_DIR "/platformer", "--headless", "--replay", "run.replay", "--state", "-");
    assert_status(ours, 0);
    assert_string_equal(ours->output, theirs->output);
}

TEST(a_wrong_folder_of_art_is_refused_by_name) {
    const program_result* run =
        run_program(BIN_DIR "/platformer", "--headless", "--steps", "1", "--art", "nowhere");
    assert_status(run, 1);
    assert_contains(run->errors, "nowhere/players.xml");
}

#define FRESH(test) cmocka_unit_test_teardown(test, forget_stored_files)

RUN_TESTS(FRESH(start_and_jump_both_leave_the_title),
          FRESH(moving_gives_the_titles_menu_the_keys_and_escape_gives_them_back),
          FRESH(a_pad_starts_pauses_and_quits_to_the_title),
          FRESH(all_but_the_title_can_be_paused_and_a_pause_stops_the_clock),
          FRESH(the_best_score_and_continue_last_to_the_next_run),
          FRESH(c_switches_the_crt_off_and_back_to_its_strength),
          FRESH(fingers_start_the_game_run_and_jump_together_and_pause),
          FRESH(music_plays_until_a_pause_and_a_jump_is_heard_without_it),
          FRESH(a_replay_recorded_in_kenneys_art_plays_in_ours),
          FRESH(a_wrong_folder_of_art_is_refused_by_name))
