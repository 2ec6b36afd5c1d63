// The best score and Continue, from one run of the program to the next.
#include <stdio.h>

#include "rules/state.h"
#include "support/rig.h"
#include "view/app.h"

static int steps_to_second_area(void) {
    const program_result* run =
        run_program(BIN_DIR "/platformer", "--headless", "--autopilot", "--trace", "-");
    const char* line = strstr(run->output, "\"area\":\"1-2\"");
    assert_non_null(line);
    return (int)json_number_at(line, "step");
}

TEST(the_next_run_has_the_best_score_and_continues_in_the_area_reached) {
    char steps[16];
    snprintf(steps, sizeof steps, "%d", steps_to_second_area());
    const program_result* run = run_program(BIN_DIR "/platformer", "--headless", "--autopilot", "--steps",
                                            steps, "--storage", "stored", "--state", "-");
    assert_status(run, 0);

    cy_app_def def = platformer_app;
    def.assets = SOURCE_DIR "/games/platformer/assets";
    cy_app* app = rig_start(&def, NULL, "--record", scratch_path("run"));
    rig_load();
    rig_frames(30);
    const Progress* progress = cy_singleton(cy_app_world(app), Progress);
    assert_in_range(progress->best_score, 1, json_number_at(run->output, "game.score"));
    rig_click("Continue");
    rig_frames(30);
    assert_contains(rig_report(CY_REPORT_STATE), "\"area\": \"1-2\"");
    assert_int_equal(json_number_at(rig_report(CY_REPORT_STATE), "game.score"), progress->score);
    assert_int_equal(rig_finish(), 0);
    assert_status(run_program(BIN_DIR "/platformer", "--headless", "--replay", "run"), 0);
}

RUN_TESTS(cmocka_unit_test(the_next_run_has_the_best_score_and_continues_in_the_area_reached))
