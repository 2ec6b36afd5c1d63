// Slimes, snails, shells, flyers and plants.
#include "trial.h"

static Enemy* enemy_of(const Trial* game, cy_actor actor) {
    Enemy* enemy = cy_get(game->world, actor, Enemy);
    assert_true(enemy);
    return enemy;
}

// Stomps the first enemy, which is a snail, and puts the player back at the start.
static cy_actor make_shell(Trial* game) {
    cy_vec2 start = *game->feet;
    cy_actor snail = nth_enemy(game, 0);
    drop_onto(game, snail, NOTHING);
    put_player(game, start.x, start.y);
    hold(game, NOTHING, 1);
    game->session->score = 0;
    return snail;
}

TEST(an_enemy_sleeps_until_the_view_nears_and_starts_leftward) {
    Trial game = begin("p.......................................g.......\n"
                       "################################################\n");
    cy_actor slime = nth_enemy(&game, 0);
    hold(&game, NOTHING, 100);
    assert_near(place_of(&game, slime)->x, 40.5 * 70, 0);
    HOLD_UNTIL(&game, RIGHT, enemy_of(&game, slime)->state == ENEMY_AWAKE);
    cy_rect view = cy_camera_view(game.world);
    assert_in_range(place_of(&game, slime)->x - (view.x + view.width), 70, 210);
    assert_near(body_of(&game, slime)->velocity.x, -95, 0);
    assert_box(body_of(&game, slime), 0.82, 0.58);
    finish(&game);
}

TEST(crawlers_fall_and_then_turn_at_walls_and_ledges) {
    const char* const levels[] = {"....g..\np.#....\n######.\n", "....n..\np.#....\n######.\n"};
    for (size_t i = 0; i < 2; i++) {
        Trial game = begin(levels[i]);
        cy_actor crawler = nth_enemy(&game, 0);
        HOLD_UNTIL(&game, NOTHING, enemy_of(&game, crawler)->facing > 0);
        assert_near(place_of(&game, crawler)->x, 210 + 0.41 * 70, 0.001);
        HOLD_UNTIL(&game, NOTHING, enemy_of(&game, crawler)->facing < 0);
        assert_near(place_of(&game, crawler)->x + 0.41 * 70 + 2, 420.4, 0.4);
        assert_near(place_of(&game, crawler)->y, FLOOR, 0);
        finish(&game);
    }
}

TEST(a_crawler_crosses_hills_without_turning) {
    Trial game = begin("......./\\......\np#..12###\\.12g.\n###############\n");
    cy_actor slime = nth_enemy(&game, 0);
    *place_of(&game, slime) = cy_vec(12.5f * 70, 700);
    HOLD_UNTIL(&game, NOTHING, enemy_of(&game, slime)->facing > 0);
    assert_near(place_of(&game, slime)->x, 140 + 0.41 * 70, 0.001);
    finish(&game);
}

TEST(enemies_pass_through_each_other) {
    Trial game = begin("p#g..g.\n#######\n");
    HOLD_UNTIL(&game, NOTHING, place_of(&game, nth_enemy(&game, 0))->x > 350);
    assert_true(place_of(&game, nth_enemy(&game, 1))->x < 250);
    finish(&game);
}

TEST(a_stomp_sets_the_player_on_top_and_flattens_a_slime) {
    Trial game = begin("p...g\n#####\n");
    cy_actor slime = nth_enemy(&game, 0);
    drop_onto(&game, slime, NOTHING);
    assert_near(game.feet->y, FLOOR - 0.58 * 70, 0.001);
    assert_near(game.body->velocity.y, -760, 0);
    assert_int_equal(game.session->score, 100);
    assert_true(heard(&game, SOUND_STOMP));
    assert_int_equal(enemy_of(&game, slime)->state, ENEMY_FLAT);
    HOLD_UNTIL(&game, NOTHING, !cy_is_alive(game.world, slime));
    assert_int_equal(game.took, 42);
    finish(&game);
}

static float rebound_height(int keys) {
    Trial game = begin("p...g\n#####\n");
    drop_onto(&game, nth_enemy(&game, 0), keys);
    float start = game.feet->y;
    HOLD_UNTIL(&game, keys, game.body->velocity.y >= 0);
    float height = start - game.feet->y;
    finish(&game);
    return height;
}

TEST(holding_jump_lifts_a_rebound) {
    assert_near(rebound_height(NOTHING), 760.0 * 760 / (2 * 2600), 4);
    assert_near(rebound_height(JUMP), 760.0 * 760 / (2 * 1300), 4);
}

// After the step, the feet are `depth` below the slime's top.
static bool is_stomp(float depth, float speed) {
    Trial game = begin("p...g\n#####\n");
    put_player(&game, 315, FLOOR - 0.58f * 70 + depth - speed / 120);
    game.body->velocity.y = speed - 2600.0f / 120;
    hold(&game, NOTHING, 1);
    bool stomped = game.session->score > 0;
    assert_int_equal(game.session->stage, stomped ? STAGE_PLAY : STAGE_DYING);
    finish(&game);
    return stomped;
}

TEST(a_stomp_needs_a_fall_and_feet_within_half_a_tile_of_the_top) {
    assert_true(is_stomp(34.9f, 100));
    assert_false(is_stomp(35.1f, 100));
    assert_false(is_stomp(10, -100));
}

TEST(one_landing_stomps_two_that_overlap) {
    Trial game = begin("p..gg\n#####\n");
    place_of(&game, nth_enemy(&game, 1))->x = 260;
    drop_onto(&game, nth_enemy(&game, 0), NOTHING);
    hold(&game, NOTHING, 200);
    assert_int_equal(game.session->stage, STAGE_PLAY);
    assert_int_equal(game.session->score, 300);
    finish(&game);
}

TEST(a_stomp_under_a_low_roof_never_lifts_the_player_into_it) {
    Trial game = begin("#####\n.....\np...g\n#####\n");
    game.session->form = FORM_BIG;
    hold(&game, NOTHING, 1);
    put_player(&game, 315, FLOOR - 30);
    hold(&game, NOTHING, 1);
    assert_int_equal(game.session->score, 100);
    assert_true(cy_box_fits(game.world, cy_box_at(*game.feet, game.body->size)));
    finish(&game);
}

TEST(a_star_flips_whatever_it_touches_off_the_screen) {
    Trial game = begin("p..g.n...\n#########\n");
    game.session->star_left = 960;
    drop_onto(&game, nth_enemy(&game, 1), NOTHING);
    assert_int_equal(enemy_of(&game, nth_enemy(&game, 1))->state, ENEMY_FLIPPED);
    assert_true(game.body->velocity.y > 0);
    HOLD_UNTIL(&game, LEFT, cy_count(game.world, Enemy) == 0);
    assert_int_equal(game.session->score, 400);
    assert_int_equal(game.session->stage, STAGE_PLAY);
    finish(&game);
}

TEST(a_stomped_snail_is_a_shell_that_never_wakes) {
    Trial game = begin("p...n\n#####\n");
    assert_box(body_of(&game, nth_enemy(&game, 0)), 0.82, 0.66);
    cy_actor shell = make_shell(&game);
    float x = place_of(&game, shell)->x;
    hold(&game, NOTHING, 3000);
    assert_int_equal(enemy_of(&game, shell)->kind, ENEMY_SHELL);
    assert_box(body_of(&game, shell), 0.82, 0.5);
    assert_near(place_of(&game, shell)->x, x, 0);
    finish(&game);
}

TEST(a_side_touch_kicks_a_shell_away_and_it_returns_to_hurt) {
    Trial game = begin("p..n....B\n#########\n");
    cy_actor shell = make_shell(&game);
    HOLD_UNTIL(&game, RIGHT, enemy_of(&game, shell)->sliding);
    assert_true(heard(&game, SOUND_KICK));
    assert_int_equal(game.session->score, 100);
    hold(&game, NOTHING, 1);
    assert_near(body_of(&game, shell)->velocity.x, 620, 0);
    HOLD_UNTIL(&game, NOTHING, enemy_of(&game, shell)->facing < 0);
    assert_true(heard(&game, SOUND_BUMP));
    assert_int_equal(tile_at(game.world, 8, 12), TILE_BRICK);
    HOLD_UNTIL(&game, NOTHING, game.session->stage == STAGE_DYING);
    assert_true(game.took < 120);
    finish(&game);
}

TEST(a_kicked_shell_is_harmless_for_three_tenths_of_a_second) {
    Trial game = begin("p..n.........\n#############\n");
    cy_actor shell = make_shell(&game);
    HOLD_UNTIL(&game, RIGHT, enemy_of(&game, shell)->sliding);
    int steps = 0;
    for (; game.session->stage == STAGE_PLAY && steps < 100; steps++) {
        game.feet->x = place_of(&game, shell)->x;
        hold(&game, NOTHING, 1);
    }
    assert_int_equal(steps, 36);
    finish(&game);
}

TEST(a_stomp_kicks_a_shell_the_way_the_player_faces_or_stops_it) {
    Trial game = begin("p......n..\n##########\n");
    cy_actor shell = make_shell(&game);
    drop_onto(&game, shell, LEFT);
    hold(&game, NOTHING, 10);
    assert_near(body_of(&game, shell)->velocity.x, -620, 0);
    drop_onto(&game, shell, NOTHING);
    assert_near(game.body->velocity.y, -760, 0);
    hold(&game, NOTHING, 1);
    assert_near(body_of(&game, shell)->velocity.x, 0, 0);
    assert_int_equal(game.session->score, 200);
    finish(&game);
}

TEST(a_sliding_shell_kills_in_a_row_and_drops_off_a_ledge) {
    Trial game = begin("p..n...g.n......\n###########.....\n");
    cy_actor shell = make_shell(&game);
    HOLD_UNTIL(&game, RIGHT, enemy_of(&game, shell)->sliding);
    HOLD_UNTIL(&game, NOTHING, cy_count(game.world, Enemy) == 0);
    assert_int_equal(game.session->score, 100 + 200 + 200);
    finish(&game);
}

TEST(a_resting_shell_kills_nothing) {
    Trial game = begin("p#.n.g\n######\n");
    make_shell(&game);
    hold(&game, NOTHING, 400);
    assert_int_equal(cy_count(game.world, Enemy), 2);
    finish(&game);
}

TEST(a_flyer_bobs_drifts_turns_and_is_stomped) {
    Trial game = begin("...f..\n......\n......\n......\np.....\n######\n");
    cy_actor flyer = nth_enemy(&game, 0);
    assert_box(body_of(&game, flyer), 0.74, 0.5);
    HOLD_UNTIL(&game, NOTHING, enemy_of(&game, flyer)->facing > 0);
    assert_near(game.took, (245 - 0.37 * 70) / 70 * 120, 1);
    HOLD_UNTIL(&game, NOTHING, body_of(&game, flyer)->velocity.y > 0);
    HOLD_UNTIL(&game, NOTHING, body_of(&game, flyer)->velocity.y < 0);
    assert_near(place_of(&game, flyer)->y, 630 + 1.3 * 70, 0.1);
    HOLD_UNTIL(&game, NOTHING, body_of(&game, flyer)->velocity.y > 0);
    assert_near(place_of(&game, flyer)->y, 630 - 1.3 * 70, 0.1);
    assert_near(game.took, CY_PI / 2.2 * 120, 1);
    drop_onto(&game, flyer, NOTHING);
    assert_int_equal(enemy_of(&game, flyer)->state, ENEMY_FLAT);
    finish(&game);
}

TEST(flyers_and_plants_take_their_phase_from_the_seed) {
    const char level[] = "..f...v.\n......[]\np.....[]\n########\n";
    Trial one = begin_with((TrialDef){.level = level, .seed = 1});
    Trial other = begin_with((TrialDef){.level = level, .seed = 2});
    for (int i = 0; i < 2; i++) {
        assert_int_not_equal(enemy_of(&one, nth_enemy(&one, i))->phase,
                             enemy_of(&other, nth_enemy(&other, i))->phase);
    }
    finish(&one);
    finish(&other);
}

static const char garden[] = "......v...\n"
                             "......[]..\n"
                             "p.....[]..\n"
                             "##########\n";

#define MOUTH (FLOOR - 140)

// How far the plant is out of its hiding place.
static float growth(const Trial* game) {
    return MOUTH + 1.45f * 70 - place_of(game, nth_enemy(game, 0))->y;
}

static bool is_hidden(const Trial* game) {
    return growth(game) < 0.001f;
}

static bool is_out(const Trial* game) {
    return growth(game) > 1.45f * 70 - 0.001f;
}

TEST(a_plant_hides_rises_waits_and_sinks) {
    Trial game = begin(garden);
    assert_box(body_of(&game, nth_enemy(&game, 0)), 0.55, 1.4);
    HOLD_UNTIL(&game, NOTHING, is_out(&game));
    HOLD_UNTIL(&game, NOTHING, is_hidden(&game));
    int64_t start = cy_steps(game.world);
    HOLD_UNTIL(&game, NOTHING, !is_hidden(&game));
    assert_near(game.took, 1.02 * 120, 1);
    hold(&game, NOTHING, 20);
    assert_near(growth(&game), 1.45 * 70 / 4, 1);
    HOLD_UNTIL(&game, NOTHING, is_out(&game));
    assert_near(20 + game.took, 0.68 * 120, 1);
    HOLD_UNTIL(&game, NOTHING, !is_out(&game));
    assert_near(game.took, 1.02 * 120, 1);
    HOLD_UNTIL(&game, NOTHING, is_hidden(&game));
    assert_int_equal(cy_steps(game.world) - start, 408);
    finish(&game);
}

TEST(a_plant_stays_hidden_while_the_player_is_near) {
    Trial game = begin(garden);
    HOLD_UNTIL(&game, NOTHING, is_hidden(&game));
    put_player(&game, 490, MOUTH);
    hold(&game, NOTHING, 900);
    put_player(&game, 490 - 1.59f * 70, FLOOR);
    hold(&game, NOTHING, 900);
    assert_true(is_hidden(&game));
    assert_int_equal(game.session->stage, STAGE_PLAY);
    game.feet->x = 490 - 1.61f * 70;
    hold(&game, NOTHING, 2);
    assert_false(is_hidden(&game));
    finish(&game);
}

TEST(a_plant_cannot_be_stomped_but_a_star_kills_it) {
    for (int star = 0; star <= 1; star++) {
        Trial game = begin(garden);
        HOLD_UNTIL(&game, NOTHING, is_out(&game));
        game.session->star_left = star * 100;
        drop_onto(&game, nth_enemy(&game, 0), NOTHING);
        assert_int_equal(game.session->stage, star ? STAGE_PLAY : STAGE_DYING);
        assert_int_equal(game.session->score, star * 200);
        finish(&game);
    }
}

RUN_TESTS(cmocka_unit_test(an_enemy_sleeps_until_the_view_nears_and_starts_leftward),
          cmocka_unit_test(crawlers_fall_and_then_turn_at_walls_and_ledges),
          cmocka_unit_test(a_crawler_crosses_hills_without_turning),
          cmocka_unit_test(enemies_pass_through_each_other),
          cmocka_unit_test(a_stomp_sets_the_player_on_top_and_flattens_a_slime),
          cmocka_unit_test(holding_jump_lifts_a_rebound),
          cmocka_unit_test(a_stomp_needs_a_fall_and_feet_within_half_a_tile_of_the_top),
          cmocka_unit_test(one_landing_stomps_two_that_overlap),
          cmocka_unit_test(a_stomp_under_a_low_roof_never_lifts_the_player_into_it),
          cmocka_unit_test(a_star_flips_whatever_it_touches_off_the_screen),
          cmocka_unit_test(a_stomped_snail_is_a_shell_that_never_wakes),
          cmocka_unit_test(a_side_touch_kicks_a_shell_away_and_it_returns_to_hurt),
          cmocka_unit_test(a_kicked_shell_is_harmless_for_three_tenths_of_a_second),
          cmocka_unit_test(a_stomp_kicks_a_shell_the_way_the_player_faces_or_stops_it),
          cmocka_unit_test(a_sliding_shell_kills_in_a_row_and_drops_off_a_ledge),
          cmocka_unit_test(a_resting_shell_kills_nothing),
          cmocka_unit_test(a_flyer_bobs_drifts_turns_and_is_stomped),
          cmocka_unit_test(flyers_and_plants_take_their_phase_from_the_seed),
          cmocka_unit_test(a_plant_hides_rises_waits_and_sinks),
          cmocka_unit_test(a_plant_stays_hidden_while_the_player_is_near),
          cmocka_unit_test(a_plant_cannot_be_stomped_but_a_star_kills_it))
