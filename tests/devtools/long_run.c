#include "driving.h"

// Someone who never stops pressing keys, and starts again whenever the game is over.
static void play_ten_minutes(const cy_app_def* def, const char* file) {
    static const char* const keys[] = {"D", "D", "Space", "A", "Space", "Enter", "R"};
    start_game(def, "--play", "--seed", "3", "--record", scratch_path(file));
    for (int i = 0; i < 4; i++) {
        rig_tap("F4");
    }
    int64_t length = (int64_t)600 * cy_world_game(app->run.world)->step_rate;
    for (uint32_t roll = 1; step_now() < length; roll = roll * 1664525 + 1013904223) {
        rig_key(keys[(roll >> 16) % CY_COUNT(keys)], roll >> 30 != 0);
        rig_frames(1);
    }
}

static void assert_history_is_close(int64_t first, double seconds) {
    const cy_history* history = &tools()->travel.history;
    assert_in_range(history->bytes, 100000, 26 * 1000 * 1000);
    for (int64_t step = first; step <= cy_travel_last(&tools()->travel); step++) {
        double gap = (double)(step - cy_history_before(history, step)->step);
        assert_true(gap <= seconds * cy_world_game(app->run.world)->step_rate);
    }
}

void check_ten_minutes_of(const cy_app_def* def) {
    play_ten_minutes(def, "long.replay");
    assert_history_is_close(step_now() - (int64_t)60 * cy_world_game(app->run.world)->step_rate, 0.5);
    uint64_t hash = cy_world_hash(app->run.world);
    assert_int_equal(rig_finish(), 0);

    start_game(def, "--replay", scratch_path("long.replay"));
    while (tools()->travel.scout.world) {
        rig_frame(0);
    }
    assert_history_is_close(0, 1);
    click_slider("Timeline", 1);
    assert_true(cy_world_hash(app->run.world) == hash);
    assert_int_equal(rig_finish(), 0);
}
