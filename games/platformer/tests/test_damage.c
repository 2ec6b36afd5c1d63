// Hits, deaths, lives and score.
#include "trial.h"

static const char spikes[] = "p..^^^\n######\n";

static bool is_dying(const Trial* game) {
    return game->session->stage == STAGE_DYING;
}

TEST(each_hit_takes_one_form_and_gives_a_respite) {
    Trial game = begin(spikes);
    game.session->form = FORM_FIRE;
    HOLD_UNTIL(&game, RIGHT, game.session->form == FORM_BIG);
    assert_true(heard(&game, SOUND_POWER_LOSS));
    HOLD_UNTIL(&game, RIGHT, game.session->form == FORM_SMALL);
    assert_int_equal(game.took, 192);
    assert_box(game.body, 0.62, 0.92);
    HOLD_UNTIL(&game, RIGHT, is_dying(&game));
    assert_int_equal(game.took, 192);
    finish(&game);
}

TEST(an_enemy_hurts_from_the_side) {
    const char* const levels[] = {"p..g\n####\n", "p..n\n####\n", "p..f\n####\n"};
    for (size_t i = 0; i < 3; i++) {
        Trial game = begin(levels[i]);
        game.session->form = FORM_BIG;
        HOLD_UNTIL(&game, NOTHING, game.session->form == FORM_SMALL);
        assert_int_equal(game.session->score, 0);
        assert_int_equal(cy_count(game.world, Enemy), 1);
        finish(&game);
    }
}

TEST(spikes_fill_the_lower_half_of_their_cell) {
    Trial game = begin(spikes);
    put_player(&game, 300, FLOOR - 80);
    HOLD_UNTIL(&game, NOTHING, is_dying(&game));
    assert_near(game.feet->y, FLOOR - 33, 2);
    finish(&game);
}

TEST(a_star_blocks_hits) {
    Trial game = begin(spikes);
    game.session->star_left = 200;
    HOLD_UNTIL(&game, RIGHT, is_dying(&game));
    assert_int_equal(game.took, 200);
    finish(&game);
}

static Trial begin_strong(const char* level) {
    Trial game = begin(level);
    game.session->form = FORM_FIRE;
    game.session->star_left = 960;
    shield(&game);
    return game;
}

TEST(a_pit_kills_once_the_head_is_a_tile_below_the_area) {
    Trial game = begin_strong("p...\n#...\n");
    HOLD_UNTIL(&game, RIGHT, is_dying(&game));
    assert_in_range(game.feet->y - 105, 1050, 1060);
    finish(&game);
}

static bool burns_at(float x, float depth) {
    Trial game = begin_strong("p.......\n#..~~...\n");
    hold(&game, NOTHING, 1);
    put_player(&game, x, FLOOR + depth);
    hold(&game, NOTHING, 1);
    bool burnt = is_dying(&game);
    finish(&game);
    return burnt;
}

TEST(lava_kills_a_fifth_of_a_tile_down_and_inside_its_rim) {
    assert_false(burns_at(280, 13.5f));
    assert_true(burns_at(280, 14));
    const float rim = 210 + 0.12f * 70 - 0.34f * 70;
    assert_false(burns_at(rim - 0.1f, 30));
    assert_true(burns_at(rim + 0.1f, 30));
}

TEST(the_clock_kills_after_three_hundred_seconds) {
    Trial game = begin_strong(spikes);
    hold(&game, NOTHING, 119);
    assert_int_equal(seconds_left(game.session), 300);
    hold(&game, NOTHING, 300 * 120 - 120);
    assert_int_equal(seconds_left(game.session), 1);
    assert_false(is_dying(&game));
    hold(&game, NOTHING, 1);
    assert_true(is_dying(&game));
    finish(&game);
}

TEST(a_death_leaps_falls_through_everything_and_restarts_small) {
    Trial game = begin("po...\n###~#\n");
    game.session->form = FORM_FIRE;
    HOLD_UNTIL(&game, RIGHT, game.feet->x > 220);
    HOLD_UNTIL(&game, NOTHING, is_dying(&game));
    assert_true(heard(&game, SOUND_DEATH));
    assert_true(is_playing_tune(&game, NULL));
    assert_int_equal(game.player->pose, POSE_DEAD);
    assert_near(game.body->velocity.y, -760, 0);
    hold(&game, JUMP | LEFT, 215);
    assert_true(is_dying(&game) && game.feet->y > 1200);
    assert_int_equal(game.session->lives, 3);
    hold(&game, NOTHING, 1);
    assert_int_equal(game.session->stage, STAGE_READY);
    assert_int_equal(game.session->lives, 2);
    assert_int_equal(game.session->form, FORM_SMALL);
    assert_int_equal(game.session->clock, 300 * 120);
    assert_int_equal(game.session->score, 200);
    assert_int_equal(game.session->coins, 1);
    assert_near(game.feet->x, 35, 0);
    assert_true(is_playing_tune(&game, TUNE_GRASSLAND));
    finish(&game);
}

TEST(start_cuts_a_death_short_and_the_third_ends_the_game) {
    Trial game = begin(spikes);
    for (int lives = 2; lives >= 0; lives--) {
        HOLD_UNTIL(&game, RIGHT, is_dying(&game));
        hold(&game, START, 1);
        assert_int_equal(game.session->lives, lives);
    }
    hold(&game, START, 2000);
    assert_int_equal(game.session->stage, STAGE_GAME_OVER);
    assert_int_equal(platformer_game.outcome(game.world), CY_LOST);
    hold(&game, JUMP, 1);
    assert_int_equal(game.session->stage, STAGE_TITLE);
    finish(&game);
}

TEST(a_death_outranks_a_flag_in_the_same_step) {
    Trial game = begin("...F.\np..^.\n#####\n");
    put_player(&game, 245, FLOOR);
    hold(&game, NOTHING, 1);
    assert_true(is_dying(&game));
    assert_int_equal(game.session->score, 0);
    finish(&game);
}

TEST(a_hundred_coins_become_a_life) {
    Trial game = begin("poo\n###\n");
    game.session->coins = 99;
    HOLD_UNTIL(&game, RIGHT, game.session->lives == 4);
    assert_true(heard(&game, SOUND_EXTRA_LIFE));
    assert_int_equal(game.session->coins, 0);
    hold(&game, RIGHT, 60);
    assert_int_equal(game.session->coins, 1);
    assert_int_equal(game.session->lives, 4);
    finish(&game);
}

static int points_for_stomping(Trial* game, cy_actor enemy) {
    int before = game->session->score;
    drop_onto(game, enemy, NOTHING);
    return game->session->score - before;
}

TEST(a_chain_of_stomps_doubles_up_to_a_life_and_a_landing_resets_it) {
    const int points[] = {100, 200, 400, 800, 1000, 2000, 4000, 8000, 100, 200};
    Trial game = begin("p.g.g.g.g.g.g.g.g.g.g...g\n#########################\n");
    cy_actor last = nth_enemy(&game, 10);
    for (int i = 0; i < 10; i++) {
        assert_int_equal(points_for_stomping(&game, nth_enemy(&game, i)), points[i]);
        assert_int_equal(game.session->lives, i < 7 ? 3 : 4);
    }
    HOLD_UNTIL(&game, NOTHING, game.body->grounded);
    assert_int_equal(points_for_stomping(&game, last), 100);
    finish(&game);
}

TEST(the_score_stops_at_six_digits) {
    Trial game = begin("po\n##\n");
    game.session->score = 999900;
    hold(&game, RIGHT, 60);
    assert_int_equal(game.session->score, 999999);
    finish(&game);
}

RUN_TESTS(cmocka_unit_test(each_hit_takes_one_form_and_gives_a_respite),
          cmocka_unit_test(an_enemy_hurts_from_the_side),
          cmocka_unit_test(spikes_fill_the_lower_half_of_their_cell), cmocka_unit_test(a_star_blocks_hits),
          cmocka_unit_test(a_pit_kills_once_the_head_is_a_tile_below_the_area),
          cmocka_unit_test(lava_kills_a_fifth_of_a_tile_down_and_inside_its_rim),
          cmocka_unit_test(the_clock_kills_after_three_hundred_seconds),
          cmocka_unit_test(a_death_leaps_falls_through_everything_and_restarts_small),
          cmocka_unit_test(start_cuts_a_death_short_and_the_third_ends_the_game),
          cmocka_unit_test(a_death_outranks_a_flag_in_the_same_step),
          cmocka_unit_test(a_hundred_coins_become_a_life),
          cmocka_unit_test(a_chain_of_stomps_doubles_up_to_a_life_and_a_landing_resets_it),
          cmocka_unit_test(the_score_stops_at_six_digits))
