// Levels that are taller than the view.
#include <stdio.h>
#include <string.h>

#include "trial.h"

enum {
    FLOORS = 12
};

// Ledges three tiles apart, with the start at the bottom and a slime and the flag at the top.
static const char* tower(void) {
    static char text[1024];
    int length = snprintf(text, sizeof text, "\n.\n.\n.\n.\n.\n.\n.....#g#..F\n-----###----\n");
    for (int i = 0; i <= FLOORS; i++) {
        length += snprintf(text + length, sizeof text - (size_t)length,
                           i < FLOORS ? ".\n.\n-----\n" : ".\n.p\n############\n");
    }
    return text;
}

static bool sees_player(const Trial* trial) {
    cy_rect view = cy_camera_view(trial->world);
    return trial->feet->y > view.y + 2 * TILE && trial->feet->y <= view.y + view.height - TILE;
}

TEST(the_view_follows_a_climb_and_a_fall_but_not_a_jump) {
    Trial trial = begin(tower());
    for (int floor = 0; floor <= FLOORS; floor++) {
        float before = trial.feet->y;
        hold(&trial, JUMP, 30);
        HOLD_UNTIL(&trial, NOTHING, trial.body->grounded);
        hold(&trial, NOTHING, 1);
        assert_near(trial.feet->y, before - 3 * TILE, 0.1);
        assert_true(sees_player(&trial));
        assert_true(floor > 4 || cy_get(trial.world, nth_enemy(&trial, 0), Enemy)->state == ENEMY_ASLEEP);
    }
    hold(&trial, NOTHING, 200);
    assert_int_equal(cy_get(trial.world, nth_enemy(&trial, 0), Enemy)->state, ENEMY_AWAKE);
    float top = cy_camera_view(trial.world).y;
    hold(&trial, JUMP, 15);
    assert_near(cy_camera_view(trial.world).y, top, 0.5);

    // Under the flag, which is not taken from there, and far below the fourteenth row, where there is no pit.
    put_player(&trial, 10.5f * TILE, 11 * TILE);
    for (int i = 0; i < 300; i++) {
        hold(&trial, NOTHING, 1);
        assert_true(sees_player(&trial));
    }
    assert_true(trial.body->grounded && trial.session->stage == STAGE_PLAY);
    finish(&trial);
}

TEST(the_autopilot_climbs_to_the_flag) {
    Trial trial = begin(tower());
    cy_pilot pilot = {.memory = cy_alloc(NULL, platformer_game.autopilot.memory_size)};
    for (int i = 0; i < 3000 && trial.session->stage == STAGE_PLAY; i++) {
        platformer_game.autopilot.decide(&pilot, trial.world);
        step_with(&trial, &pilot.input);
    }
    assert_int_equal(trial.session->stage, STAGE_CLEAR);
    platformer_game.autopilot.stop(&pilot);
    cy_free(NULL, pilot.memory);
    finish(&trial);
}

TEST(a_level_has_a_limit) {
    static char text[MAX_LEVEL_COLUMNS + 1024];
    memset(text, '#', MAX_LEVEL_COLUMNS);
    for (int i = 0; i < 600; i++) {
        text[MAX_LEVEL_COLUMNS + i] = "\n."[i % 2];
    }
    cy_error error;
    assert_null(create_world((TrialDef){.level = text}, &error));
    assert_contains(error.message, "mine.txt:257:1: too many rows");
}

RUN_TESTS(cmocka_unit_test(the_view_follows_a_climb_and_a_fall_but_not_a_jump),
          cmocka_unit_test(the_autopilot_climbs_to_the_flag), cmocka_unit_test(a_level_has_a_limit))
