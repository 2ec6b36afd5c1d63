// Pausing, stepping, slow motion and rewinding, by key and by button.
#include <stdatomic.h>

#include "driving.h"

enum {
    STEPS = 600
};

static uint64_t hashes[STEPS + 1];

static void play_and_note_hashes(void) {
    static const char* const keys[] = {"D", "S", "A", "W"};
    hashes[0] = cy_world_hash(app->run.world);
    for (int frame = 0; frame < STEPS; frame++) {
        if (frame % 7 == 0) {
            rig_key(keys[frame / 7 % 4], frame / 7 % 3 != 0);
        }
        rig_frames(1);
        assert_int_equal(step_now(), frame + 1);
        hashes[frame + 1] = cy_world_hash(app->run.world);
    }
}

static void press(const char* key) {
    rig_key(key, true);
    rig_key(key, false);
    rig_frames(1);
}

TEST(a_pause_holds_the_world_and_each_single_step_takes_the_keys_that_are_held) {
    write_assets();
    start_workshop(NULL);
    rig_frames(10);
    assert_null(value_shown("Timeline"));
    rig_tap("F8");
    rig_frames(30);
    assert_int_equal(step_now(), 10);
    assert_false(cy_ui_has_focus(app->view.ui));

    rig_key("D", true);
    rig_tap("F9");
    rig_click("Step");
    rig_frames(5);
    assert_int_equal(step_now(), 12);
    assert_near(ball_position().x, BALL_START.x + 2, 0);
    rig_click("Step back");
    assert_near(ball_position().x, BALL_START.x + 1, 0);
    rig_click("Pause");
    rig_frames(30);
    assert_in_range(step_now(), 41, 43);
}

TEST(the_speed_halves_and_doubles_between_a_sixteenth_and_sixteen) {
    write_assets();
    start_workshop(NULL);
    const struct {
        const char* key;
        int presses, steps; // in 160 frames
    } cases[] = {{"F3", 1, 80}, {"F3", 9, 10}, {"F4", 4, 160}, {"F4", 9, 2560}};
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        for (int presses = 0; presses < cases[i].presses; presses++) {
            rig_tap(cases[i].key);
        }
        int64_t before = step_now();
        rig_frames(160);
        assert_near((double)(step_now() - before), cases[i].steps, 1);
    }
}

TEST(stepping_back_and_on_again_gives_every_steps_own_hash) {
    write_assets();
    start_workshop(NULL);
    play_and_note_hashes();
    for (int step = STEPS - 1; step >= -2; step--) {
        press("F7");
        assert_int_equal(step_now(), step < 0 ? 0 : step);
        assert_true(cy_world_hash(app->run.world) == hashes[step_now()]);
    }
    for (int step = 1; step <= STEPS; step++) {
        press("F9");
        assert_true(cy_world_hash(app->run.world) == hashes[step]);
    }
}

TEST(playing_on_after_a_rewind_leaves_a_recording_that_verifies) {
    write_assets();
    start_workshop("--record", scratch_path("run.replay"));
    play_and_note_hashes();
    rig_key("F6", true);
    for (int frame = 0; frame < 100; frame++) {
        int64_t before = step_now();
        rig_frames(1);
        assert_true(step_now() <= before);
        assert_true(cy_world_hash(app->run.world) == hashes[step_now()]);
    }
    int64_t turn = step_now();
    assert_in_range(turn, 300, 450);
    rig_key("F6", false);
    rig_key("D", true);
    rig_frames(120);
    assert_near((double)step_now(), (double)turn + 120, 1);
    assert_true(cy_world_hash(app->run.world) != hashes[step_now()]);

    // The snapshots of the past that was left must not come back.
    uint64_t hash = cy_world_hash(app->run.world);
    rig_tap("F8");
    click_slider("Timeline", 0);
    assert_int_equal(step_now(), 0);
    click_slider("Timeline", 1);
    assert_true(cy_world_hash(app->run.world) == hash);
    finish_and_verify(&workshop_app, "run.replay");
}

TEST(quitting_while_rewound_records_up_to_there) {
    write_assets();
    start_workshop("--record", scratch_path("run.replay"));
    play_and_note_hashes();
    rig_tap("F1");
    click_slider("Timeline", 0.5f);
    rig_frames(10);
    assert_int_equal(step_now(), 302);
    finish_and_verify(&workshop_app, "run.replay");
}

TEST(losing_the_focus_ends_a_rewind) {
    write_assets();
    start_workshop(NULL);
    play_seconds(5);
    rig_key("F6", true);
    rig_frames(20);
    rig_send((cy_host_event){CY_HOST_FOCUS, .down = false});
    rig_frames(1);
    int64_t step = step_now();
    rig_frames(20);
    assert_in_range(step, 250, 290);
    assert_int_equal(step_now(), step);
}

TEST(going_back_or_over_old_steps_is_silent_and_the_music_resumes_in_its_place) {
    write_assets();
    start_workshop(NULL);
    assert_near(listen(40).pitch, 220, 6);
    listen(BEEP_STEP - 42);
    assert_true(listen(12).pitch > 2000);
    listen(90);
    assert_near(listen(20).pitch, 330, 8);

    rig_tap("F8");
    listen(20);
    rig_key("F6", true);
    while (step_now() > BEEP_STEP - 10) {
        assert_near(listen(1).peak, 0, 0);
    }
    rig_key("F6", false);
    while (step_now() < BEEP_STEP + 1) {
        press("F9");
        assert_near(listen(1).peak, 0, 0);
    }

    // The beep would still be sounding here, over the second note.
    rig_key("F8", true);
    assert_near(listen(12).pitch, 440, 15);
    assert_near(listen(40).pitch, 880, 8);
}

// The loading thread allocates too.
static struct { _Atomic size_t live, most; } memory;

static void* count_bytes(void* user, void* block, size_t old_size, size_t new_size) {
    (void)user;
    size_t live = atomic_fetch_add(&memory.live, new_size - old_size) + new_size - old_size;
    if (live > memory.most) {
        memory.most = live;
    }
    if (!new_size) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

TEST(a_large_world_keeps_to_the_budget_and_the_last_minute_stays_close_at_hand) {
    write_assets();
    cy_app_def def = workshop_app;
    def.assets = NULL;
    def.allocator = &(cy_allocator){count_bytes};
    start_game(&def, "--load", "200");
    size_t at_first = memory.live;
    play_seconds(200);
    assert_in_range(memory.most - at_first, 20 * 1000 * 1000, 32 * 1000 * 1000);
    const cy_history* history = &tools()->travel.history;
    for (int64_t step = step_now() - 3600; step <= step_now(); step++) {
        assert_true(step - cy_history_before(history, step)->step <= 120);
    }
    rig_tap("F8");
    click_slider("Timeline", 0);
    assert_int_equal(step_now(), 0);
    assert_int_equal(rig_finish(), 0);
    assert_int_equal(memory.live, 0);
}

TEST(a_world_too_large_for_a_history_says_so_and_plays_on) {
    write_assets();
    start_workshop("--load", "7000");
    rig_tap("F1");
    rig_frames(31);
    assert_string_equal(value_shown("History"), "the world is too large");
    int64_t step = step_now();
    rig_tap("F7");
    assert_int_equal(step_now(), step);
    rig_tap("F9");
    assert_int_equal(step_now(), step + 1);
    assert_int_equal(rig_finish(), 0);
}

RUN_TESTS(cmocka_unit_test(a_pause_holds_the_world_and_each_single_step_takes_the_keys_that_are_held),
          cmocka_unit_test(the_speed_halves_and_doubles_between_a_sixteenth_and_sixteen),
          cmocka_unit_test(stepping_back_and_on_again_gives_every_steps_own_hash),
          cmocka_unit_test(playing_on_after_a_rewind_leaves_a_recording_that_verifies),
          cmocka_unit_test(quitting_while_rewound_records_up_to_there),
          cmocka_unit_test(losing_the_focus_ends_a_rewind),
          cmocka_unit_test(going_back_or_over_old_steps_is_silent_and_the_music_resumes_in_its_place),
          cmocka_unit_test(a_large_world_keeps_to_the_budget_and_the_last_minute_stays_close_at_hand),
          cmocka_unit_test(a_world_too_large_for_a_history_says_so_and_plays_on))
