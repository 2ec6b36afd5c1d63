// The longest recording that the engine makes can be read back.
#include "run/run.h"
#include "support/check.h"

enum {
    STEPS = 60 * 60 * 60 * 23
};

static const cy_game game = {
    .name = "long",
    .players = 2,
    .actions = {{"move", CY_ACTION_AXIS2}, {"aim", CY_ACTION_POINTER}},
};

TEST(twenty_three_hours_of_changing_input_read_back) {
    cy_game_run run = {.world = cy_world_create(&(cy_world_def){.game = &game, .unseen = true}, NULL)};
    assert_ok(cy_run_record(&run, true, NULL));
    cy_input input = {0};
    for (int step = 0; step < STEPS; step++) {
        for (int player = 0; player < 2; player++) {
            input.values[player][0] = (cy_action_value){step % 200 - 100, step % 77 + player};
            input.values[player][1] = (cy_action_value){step % 9000 * 16, step % 5000 * 16};
        }
        assert_ok(cy_run_step(&run, &input, NULL));
    }
    cy_string file = {0};
    cy_run_write(&run, &file);
    assert_null(run.sealed_because);
    assert_true(!file.failed && file.length <= CY_MAX_FILE_BYTES);
    cy_replay replay = {0};
    assert_ok(cy_replay_read(&replay, "long.replay", file.text, file.length, NULL));
    assert_int_equal(replay.end.step, STEPS);
    assert_int_equal(replay.changes.count, run.tape->changes.count);
    assert_int_equal(replay.changes.items[replay.changes.count - 1].value.y, input.values[1][1].y);
    cy_replay_free(&replay);
    cy_string_free(&file);
    cy_run_free(&run);
}

RUN_TESTS(cmocka_unit_test(twenty_three_hours_of_changing_input_read_back))
