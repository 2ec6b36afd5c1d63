// The spider.
#include "trial.h"

// The player starts in a pen, out of its way but not of its shots'.
static const char arena[] = ".#..................\n"
                            ".#..................\n"
                            "p#..........K......#\n"
                            "####################\n";

static Boss* boss_of(const Trial* game) {
    Boss* boss = cy_get(game->world, game->area->boss, Boss);
    assert_true(boss);
    return boss;
}

static cy_body* boss_body(const Trial* game) {
    return body_of(game, game->area->boss);
}

static void stomp_and_retire(Trial* game) {
    HOLD_UNTIL(game, NOTHING, boss_of(game)->immune_left == 0 && game->body->grounded);
    drop_onto(game, game->area->boss, NOTHING);
    put_player(game, 35, FLOOR);
}

static void await_shot(Trial* game) {
    hold(game, NOTHING, 1);
    HOLD_UNTIL(game, NOTHING, heard(game, SOUND_SHOT));
    game->took++;
}

TEST(it_paces_from_wall_to_wall) {
    Trial game = begin(arena);
    shield(&game);
    assert_box(boss_body(&game), 2.8, 2.35);
    HOLD_UNTIL(&game, NOTHING, boss_of(&game)->facing > 0);
    assert_near(place_of(&game, game.area->boss)->x, 140 + 98, 0.001);
    HOLD_UNTIL(&game, NOTHING, boss_of(&game)->facing < 0);
    assert_near(place_of(&game, game.area->boss)->x, 1330 - 98, 0.001);
    finish(&game);
}

TEST(each_hit_makes_it_walk_and_shoot_faster) {
    const float speeds[] = {112, 156.8f, 201.6f};
    const int gaps[] = {312, 246, 180};
    Trial game = begin(arena);
    shield(&game);
    await_shot(&game);
    assert_int_equal(game.took, 216);
    for (int hits = 0; hits < 3; hits++) {
        assert_int_equal(boss_of(&game)->health, 3 - hits);
        await_shot(&game);
        assert_near(fabsf(boss_body(&game)->velocity.x), speeds[hits], 0.001);
        await_shot(&game);
        assert_int_equal(game.took, gaps[hits]);
        stomp_and_retire(&game);
    }
    assert_int_equal(game.session->score, 3000);
    finish(&game);
}

TEST(a_shot_is_lobbed_from_its_top_through_tiles_to_near_the_player) {
    for (uint32_t seed = 0; seed < 8; seed++) {
        Trial game = begin_with((TrialDef){.level = arena, .seed = seed});
        await_shot(&game);
        cy_actor shot = cy_first(game.world, BossShot);
        assert_box(body_of(&game, shot), 0.5, 0.5);
        assert_near(place_of(&game, shot)->y, FLOOR - 2.35 * 70, 10);
        float speed = body_of(&game, shot)->velocity.y;
        hold(&game, NOTHING, 12);
        assert_near(body_of(&game, shot)->velocity.y - speed, 0.7 * 260, 0.01);
        put_player(&game, 1290, FLOOR);
        HOLD_UNTIL(&game, NOTHING, !cy_is_alive(game.world, shot) || place_of(&game, shot)->y > FLOOR);
        if (cy_is_alive(game.world, shot)) {
            assert_near(place_of(&game, shot)->x, 35, 70);
        }
        HOLD_UNTIL(&game, NOTHING, !cy_is_alive(game.world, shot));
        assert_true(game.took < 20);
        finish(&game);
    }
}

TEST(a_shot_hurts_and_vanishes) {
    Trial game = begin(arena);
    game.session->form = FORM_BIG;
    await_shot(&game);
    hold(&game, NOTHING, 60);
    cy_vec2 shot = *place_of(&game, cy_first(game.world, BossShot));
    put_player(&game, shot.x, shot.y);
    hold(&game, NOTHING, 1);
    assert_int_equal(game.session->form, FORM_SMALL);
    assert_int_equal(cy_count(game.world, BossShot), 0);
    finish(&game);
}

TEST(it_has_four_shots_at_most) {
    Trial game = begin(arena);
    for (int i = 0; i < 9; i++) {
        boss_of(&game)->shot_left = 1;
        hold(&game, NOTHING, 1);
    }
    assert_int_equal(cy_count(game.world, BossShot), 4);
    finish(&game);
}

static bool is_stomp_at(float part) {
    Trial game = begin(arena);
    put_player(&game, place_of(&game, game.area->boss)->x, FLOOR - (1 - part) * 2.35f * 70);
    hold(&game, NOTHING, 1);
    bool stomped = boss_of(&game)->health == 2;
    assert_int_equal(game.session->stage, stomped ? STAGE_PLAY : STAGE_DYING);
    finish(&game);
    return stomped;
}

TEST(a_stomp_lands_in_its_top_three_fifths) {
    assert_true(is_stomp_at(0.59f));
    assert_false(is_stomp_at(0.61f));
}

TEST(after_a_hit_it_hops_away_and_is_immune_and_harmless_for_a_second) {
    Trial game = begin(arena);
    put_player(&game, place_of(&game, game.area->boss)->x - 50, FLOOR - 160);
    hold(&game, NOTHING, 1);
    assert_near(game.body->velocity.y, -760, 0);
    assert_near(boss_body(&game)->velocity.y, -340, 0);
    assert_int_equal(boss_of(&game)->facing, 1);
    assert_int_equal(game.session->score, 1000);
    int steps = 0;
    for (; game.session->stage == STAGE_PLAY && steps < 200; steps++) {
        put_player(&game, place_of(&game, game.area->boss)->x, FLOOR);
        hold(&game, NOTHING, 1);
    }
    assert_int_equal(steps, 120);
    assert_int_equal(boss_of(&game)->health, 2);
    finish(&game);
}

TEST(it_keeps_shooting_while_it_blinks) {
    Trial game = begin(arena);
    hold(&game, NOTHING, 200);
    stomp_and_retire(&game);
    await_shot(&game);
    assert_true(boss_of(&game)->immune_left > 0);
    finish(&game);
}

TEST(bouncing_without_a_pause_does_not_win) {
    Trial game = begin(arena);
    shield(&game);
    drop_onto(&game, game.area->boss, JUMP);
    int bounces = 0;
    for (int step = 0; step < 1200; step++) {
        game.feet->x = place_of(&game, game.area->boss)->x;
        hold(&game, JUMP, 1);
        bounces += game.body->velocity.y == -760;
    }
    assert_true(bounces > 5);
    assert_int_equal(boss_of(&game)->health, 2);
    finish(&game);
}

TEST(a_star_damages_it_and_rebounds_the_player) {
    Trial game = begin(arena);
    game.session->star_left = 960;
    put_player(&game, 500, FLOOR);
    HOLD_UNTIL(&game, RIGHT, boss_of(&game)->health == 2);
    assert_near(game.body->velocity.y, -760, 0);
    finish(&game);
}

TEST(a_fireball_damages_it_and_ends_but_passes_while_it_blinks) {
    Trial game = begin(arena);
    game.session->form = FORM_FIRE;
    put_player(&game, 500, FLOOR);
    hold(&game, RUN, 1);
    HOLD_UNTIL(&game, NOTHING, boss_of(&game)->health == 2);
    assert_int_equal(cy_count(game.world, Fireball), 0);
    hold(&game, RUN, 1);
    hold(&game, NOTHING, 100);
    assert_true(place_of(&game, cy_first(game.world, Fireball))->x > place_of(&game, game.area->boss)->x);
    assert_int_equal(boss_of(&game)->health, 2);
    finish(&game);
}

TEST(the_last_hit_drops_it_through_the_floor_and_wins) {
    Trial game = begin(arena);
    boss_of(&game)->health = 1;
    stomp_and_retire(&game);
    assert_near(boss_body(&game)->velocity.y, -420, 0);
    HOLD_UNTIL(&game, NOTHING, game.session->stage == STAGE_WON);
    assert_int_equal(game.took, 156);
    assert_true(place_of(&game, game.area->boss)->y > 980 + 2.35 * 70);
    assert_int_equal(game.session->score, 1000 + 298 * 50 + 5000);
    assert_true(is_playing_tune(&game, NULL));
    finish(&game);
}

TEST(it_turns_back_from_lava) {
    Trial game = begin("p.....K...\n##~~######\n");
    shield(&game);
    hold(&game, NOTHING, 2000);
    assert_near(place_of(&game, game.area->boss)->y, FLOOR, 0);
    finish(&game);
}

RUN_TESTS(cmocka_unit_test(it_paces_from_wall_to_wall),
          cmocka_unit_test(each_hit_makes_it_walk_and_shoot_faster),
          cmocka_unit_test(a_shot_is_lobbed_from_its_top_through_tiles_to_near_the_player),
          cmocka_unit_test(a_shot_hurts_and_vanishes), cmocka_unit_test(it_has_four_shots_at_most),
          cmocka_unit_test(a_stomp_lands_in_its_top_three_fifths),
          cmocka_unit_test(after_a_hit_it_hops_away_and_is_immune_and_harmless_for_a_second),
          cmocka_unit_test(it_keeps_shooting_while_it_blinks),
          cmocka_unit_test(bouncing_without_a_pause_does_not_win),
          cmocka_unit_test(a_star_damages_it_and_rebounds_the_player),
          cmocka_unit_test(a_fireball_damages_it_and_ends_but_passes_while_it_blinks),
          cmocka_unit_test(the_last_hit_drops_it_through_the_floor_and_wins),
          cmocka_unit_test(it_turns_back_from_lava))
