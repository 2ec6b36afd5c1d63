// How the player moves. The figures are written out, so that a slip in tuning.h shows here.
#include "trial.h"

static const char plain[] = "p.......................................\n"
                            "########################################\n";

static const char cliff[] = "p.......\n"
                            "#.......\n#.......\n#.......\n#.......\n#.......\n"
                            "########\n";

typedef struct Jump {
    float height, distance;
    int steps;
} Jump;

static Jump jump(Trial* game, int keys, int held_steps) {
    cy_vec2 start = *game->feet;
    Jump result = {0};
    do {
        hold(game, keys | (result.steps < held_steps ? JUMP : NOTHING), 1);
        result.steps++;
        result.height = cy_max(result.height, start.y - game->feet->y);
    } while (!game->body->grounded);
    result.distance = game->feet->x - start.x;
    hold(game, keys, 1);
    return result;
}

TEST(the_known_results) {
    Trial game = begin(plain);
    Jump tap = jump(&game, NOTHING, 1);
    assert_near(tap.height, 150.3, 0.05);
    assert_int_equal(tap.steps, 82);
    Jump full = jump(&game, NOTHING, 1000);
    assert_near(full.height, 296.9, 0.05);
    assert_int_equal(full.steps, 139);
    HOLD_UNTIL(&game, RIGHT, game.body->velocity.x == 360);
    assert_int_equal(game.took, 17);
    assert_near(jump(&game, RIGHT, 1000).distance, 417, 0.05);
    float before = game.feet->x;
    HOLD_UNTIL(&game, NOTHING, game.body->velocity.x == 0);
    assert_near(game.feet->x - before, 25.5, 0.05);
    finish(&game);
}

TEST(running_is_faster_and_no_higher) {
    Trial game = begin(plain);
    hold(&game, RIGHT | RUN, 1);
    assert_near(game.body->velocity.x, 3200.0 / 120, 0.001);
    hold(&game, RIGHT | RUN, 30);
    assert_near(game.body->velocity.x, 560, 0);
    assert_near(jump(&game, RIGHT | RUN, 1000).height, 296.9, 0.05);
    finish(&game);
}

TEST(extra_speed_decays_on_the_ground_only) {
    Trial game = begin(plain);
    hold(&game, RIGHT | RUN, 30);
    hold(&game, RIGHT | RUN | JUMP, 1);
    hold(&game, RIGHT, 30);
    hold(&game, NOTHING, 30);
    assert_near(game.body->velocity.x, 560, 0);
    HOLD_UNTIL(&game, RIGHT, game.body->grounded);
    hold(&game, RIGHT, 1);
    assert_near(game.body->velocity.x, 540, 0.001);
    hold(&game, RIGHT, 30);
    assert_near(game.body->velocity.x, 360, 0);
    finish(&game);
}

TEST(the_air_steers_gently_and_a_fall_has_a_top_speed) {
    Trial game = begin(plain);
    put_player(&game, 500, 0);
    hold(&game, LEFT, 3);
    assert_near(game.body->velocity.x, -40, 0.001);
    assert_near(game.body->velocity.y, 65, 0.001);
    assert_int_equal(game.runner->facing, -1);
    hold(&game, NOTHING, 70);
    assert_near(game.body->velocity.y, 1200, 0);
    finish(&game);
}

static bool jumps_after_the_edge(int steps_late) {
    Trial game = begin(cliff);
    HOLD_UNTIL(&game, RIGHT, !game.body->grounded);
    hold(&game, RIGHT, steps_late - 1);
    hold(&game, RIGHT | JUMP, 1);
    bool jumped = game.body->velocity.y < 0;
    assert_int_equal(heard(&game, SOUND_JUMP), jumped);
    finish(&game);
    return jumped;
}

// 0.09 s is 10.8 steps.
TEST(coyote_time_lasts_ten_steps) {
    assert_true(jumps_after_the_edge(1));
    assert_true(jumps_after_the_edge(10));
    assert_false(jumps_after_the_edge(11));
}

// A tapped jump lands on its 82nd step, so the next can start on the 83rd.
static bool jumps_when_pressed(int steps_early) {
    Trial game = begin(plain);
    hold(&game, JUMP, 1);
    hold(&game, NOTHING, 81 - steps_early);
    hold(&game, JUMP, 1);
    hold(&game, NOTHING, steps_early);
    bool jumped = game.runner->jumped;
    finish(&game);
    return jumped;
}

// 0.11 s is 13.2 steps.
TEST(a_press_is_kept_for_thirteen_steps) {
    assert_true(jumps_when_pressed(1));
    assert_true(jumps_when_pressed(13));
    assert_false(jumps_when_pressed(14));
}

TEST(a_jump_uses_up_both_windows) {
    Trial game = begin(plain);
    hold(&game, JUMP, 1);
    hold(&game, NOTHING, 1);
    hold(&game, JUMP, 1);
    assert_false(game.runner->jumped);
    hold(&game, JUMP, 200);
    assert_true(game.body->grounded);
    finish(&game);
}

TEST(a_skid_raises_dust) {
    Trial game = begin(plain);
    hold(&game, RIGHT, 30);
    assert_null(burst_of(&game, BURST_DUST));
    hold(&game, LEFT, 1);
    assert_near(game.body->velocity.x, 360 - 2600.0 / 120, 0.001);
    assert_non_null(burst_of(&game, BURST_DUST));
    finish(&game);
}

TEST(the_sides_are_walls_and_the_top_is_open) {
    Trial game = begin("p..\n###\n");
    hold(&game, LEFT, 60);
    assert_near(game.feet->x, 0.31 * 70, 0.001);
    put_player(&game, 150, -3000);
    hold(&game, RIGHT, 60);
    assert_near(game.feet->x, 210 - 0.31 * 70, 0.001);
    assert_true(game.feet->y < -2000);
    finish(&game);
}

TEST(a_crouch_takes_the_small_box_and_still_slides_and_jumps) {
    Trial game = begin(plain);
    assert_box(game.body, 0.62, 0.92);
    game.session->form = FORM_BIG;
    hold(&game, RIGHT | DOWN, 30);
    assert_box(game.body, 0.68, 1.5);
    hold(&game, DOWN, 1);
    assert_box(game.body, 0.62, 0.92);
    assert_near(game.feet->y, FLOOR, 0);
    assert_near(game.body->velocity.x, 340, 0.001);
    hold(&game, DOWN | JUMP, 2);
    assert_true(game.feet->y < FLOOR);
    assert_box(game.body, 0.68, 1.5);
    finish(&game);
}

TEST(a_stick_pushed_roughly_down_crouches) {
    Trial game = begin(plain);
    cy_input input = {0};
    cy_input_set(&input, game.world, 0, "down", 1, 0);
    cy_input_set(&input, game.world, 0, "move", 0.3f, 0);
    step_with(&game, &input);
    assert_int_equal(game.player->pose, POSE_CROUCH);
    assert_near(game.body->velocity.x, 0, 0);
    finish(&game);
}

TEST(a_big_player_stands_only_where_there_is_room) {
    Trial game = begin("....###....\n"
                       "p..........\n"
                       "###########\n");
    game.session->form = FORM_BIG;
    HOLD_UNTIL(&game, RIGHT | RUN, game.feet->x > 245);
    hold(&game, DOWN, 40);
    hold(&game, NOTHING, 10);
    assert_true(game.feet->x > 280);
    assert_box(game.body, 0.62, 0.92);
    assert_int_equal(game.player->pose, POSE_CROUCH);
    HOLD_UNTIL(&game, RIGHT, game.body->size.y > 100);
    assert_in_range(game.feet->x, 511, 520);
    finish(&game);
}

TEST(a_player_grows_against_a_wall_and_on_a_slope) {
    const char* const levels[] = {"..#\n.p#\n###\n", "../#\np/##\n####\n"};
    for (size_t i = 0; i < 2; i++) {
        Trial game = begin(levels[i]);
        hold(&game, RIGHT, 25);
        game.session->form = FORM_BIG;
        hold(&game, NOTHING, 1);
        assert_box(game.body, 0.68, 1.5);
        assert_true(cy_box_fits(game.world, cy_box_at(*game.feet, game.body->size)));
        finish(&game);
    }
}

TEST(a_ledge_is_jumped_through_and_never_dropped_through) {
    Trial game = begin("---\n...\n.p.\n###\n");
    hold(&game, JUMP, 150);
    assert_near(game.feet->y, FLOOR - 210, 0);
    hold(&game, DOWN, 30);
    hold(&game, DOWN | JUMP, 200);
    assert_near(game.feet->y, FLOOR - 210, 0);
    finish(&game);
}

static bool passes_corner(float overlap) {
    Trial game = begin("..=\n...\np..\n###\n");
    game.feet->x = 140 - 0.31f * 70 + overlap;
    hold(&game, JUMP, 40);
    bool passed = game.feet->y < FLOOR - 140;
    finish(&game);
    return passed;
}

TEST(a_corner_forgives_eight_units) {
    assert_true(passes_corner(8));
    assert_false(passes_corner(8.1f));
}

static void assert_shuttles(const char* level, cy_vec2 travel, float tiles_a_second) {
    Trial game = begin(level);
    cy_actor platform = cy_first(game.world, cy_platform);
    cy_vec2 start = *place_of(&game, platform);
    assert_near(cy_get(game.world, platform, cy_platform)->width, 210, 0);
    put_player(&game, start.x, start.y - 5);
    game.body->velocity.y = 1200;
    int steps = (int)ceilf(cy_vec_length(travel) / 70 / tiles_a_second * 120);
    for (int step = 1; step <= 2 * steps; step++) {
        hold(&game, NOTHING, 1);
        assert_true(game.body->grounded);
        if (step == steps) {
            assert_near(game.feet->x - start.x, travel.x, 3);
            assert_near(game.feet->y - start.y, travel.y, 3);
        }
    }
    assert_near(cy_vec_length(cy_vec_sub(*game.feet, start)), 0, 5);
    finish(&game);
}

TEST(ferries_and_lifts_catch_a_fall_and_carry_there_and_back) {
    assert_shuttles("...H........\np...........\n############\n", cy_vec(350, 0), 2.4f);
    assert_shuttles("...L........\np...........\n############\n", cy_vec(0, -280), 2.2f);
}

TEST(poses_follow_their_priority) {
    Trial game = begin(plain);
    hold(&game, NOTHING, 1);
    assert_int_equal(game.player->pose, POSE_STAND);
    hold(&game, RIGHT, 1);
    assert_int_equal(game.player->pose, POSE_WALK_1);
    HOLD_UNTIL(&game, RIGHT, game.player->pose == POSE_WALK_2);
    HOLD_UNTIL(&game, RIGHT, game.player->pose == POSE_WALK_1);
    assert_int_equal(game.took, 10);
    hold(&game, DOWN, 1);
    assert_int_equal(game.player->pose, POSE_CROUCH);
    hold(&game, JUMP, 1);
    assert_int_equal(game.player->pose, POSE_AIR);
    finish(&game);
}

TEST(hills_keep_a_running_player_on_the_ground_at_full_speed) {
    Trial game = begin("......./\\.....1234......\n"
                       "p...12###\\../######34...\n"
                       "########################\n");
    hold(&game, RIGHT | RUN, 30);
    while (game.feet->x < 23 * 70) {
        hold(&game, RIGHT | RUN, 1);
        assert_true(game.body->grounded);
        assert_near(game.body->velocity.x, 560, 0);
    }
    finish(&game);
}

RUN_TESTS(cmocka_unit_test(the_known_results), cmocka_unit_test(running_is_faster_and_no_higher),
          cmocka_unit_test(extra_speed_decays_on_the_ground_only),
          cmocka_unit_test(the_air_steers_gently_and_a_fall_has_a_top_speed),
          cmocka_unit_test(coyote_time_lasts_ten_steps), cmocka_unit_test(a_press_is_kept_for_thirteen_steps),
          cmocka_unit_test(a_jump_uses_up_both_windows), cmocka_unit_test(a_skid_raises_dust),
          cmocka_unit_test(the_sides_are_walls_and_the_top_is_open),
          cmocka_unit_test(a_crouch_takes_the_small_box_and_still_slides_and_jumps),
          cmocka_unit_test(a_stick_pushed_roughly_down_crouches),
          cmocka_unit_test(a_big_player_stands_only_where_there_is_room),
          cmocka_unit_test(a_player_grows_against_a_wall_and_on_a_slope),
          cmocka_unit_test(a_ledge_is_jumped_through_and_never_dropped_through),
          cmocka_unit_test(a_corner_forgives_eight_units),
          cmocka_unit_test(ferries_and_lifts_catch_a_fall_and_carry_there_and_back),
          cmocka_unit_test(poses_follow_their_priority),
          cmocka_unit_test(hills_keep_a_running_player_on_the_ground_at_full_speed))
