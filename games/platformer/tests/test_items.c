// Blocks, coins, what comes out of blocks, and fireballs.
#include <stdio.h>

#include "trial.h"

enum {
    BLOCK_COLUMN = 1,
    BLOCK_ROW = 9,
};

#define BLOCK_TOP (BLOCK_ROW * 70.0f)

static Trial strike(char block, Form form) {
    char level[64];
    snprintf(level, sizeof level, ".%c.....\n.......\n.......\n.p....#\n#######\n", block);
    Trial game = begin(level);
    game.session->form = form;
    bump_head(&game);
    return game;
}

static Tile block_of(const Trial* game) {
    return tile_at(game->world, BLOCK_COLUMN, BLOCK_ROW);
}

static void take(Trial* game, cy_actor item) {
    put_player(game, place_of(game, item)->x, place_of(game, item)->y);
    hold(game, NOTHING, 1);
    assert_false(cy_is_alive(game->world, item));
    assert_true(heard(game, SOUND_POWER_UP));
}

TEST(a_brick_thuds_for_a_small_player_and_settles) {
    Trial game = strike('B', FORM_SMALL);
    assert_int_equal(block_of(&game), TILE_BRICK);
    assert_true(heard(&game, SOUND_BUMP));
    assert_near(game.body->velocity.y, 0, 0);
    assert_near(bump_height(game.world, BLOCK_COLUMN, BLOCK_ROW), 12, 0);
    HOLD_UNTIL(&game, NOTHING, bump_height(game.world, BLOCK_COLUMN, BLOCK_ROW) == 0);
    assert_int_equal(game.took, 17);
    assert_int_equal(game.session->score, 0);
    finish(&game);
}

TEST(a_brick_breaks_for_a_big_player_and_still_ends_the_rise) {
    Trial game = strike('B', FORM_BIG);
    assert_int_equal(block_of(&game), TILE_EMPTY);
    assert_int_equal(game.session->score, 50);
    assert_true(heard(&game, SOUND_BRICK));
    assert_non_null(burst_of(&game, BURST_DEBRIS));
    assert_int_equal(burst_of(&game, BURST_SPARKS)->value, 5);
    assert_near(game.body->velocity.y, 0, 0);
    finish(&game);
}

TEST(a_coin_block_pays_once_and_stays_solid) {
    Trial game = strike('?', FORM_BIG);
    assert_int_equal(game.session->coins, 1);
    assert_non_null(burst_of(&game, BURST_COIN));
    bump_head(&game);
    assert_int_equal(block_of(&game), TILE_SPENT_BLOCK);
    assert_int_equal(game.session->coins, 1);
    assert_int_equal(game.session->score, 200);
    finish(&game);
}

TEST(only_the_block_with_the_most_overlap_is_struck) {
    Trial game = begin("???\n...\n.p.\n###\n");
    game.feet->x = 141;
    bump_head(&game);
    assert_int_equal(tile_at(game.world, 1, 10), TILE_COIN_BLOCK);
    assert_int_equal(tile_at(game.world, 2, 10), TILE_SPENT_BLOCK);
    finish(&game);
}

TEST(things_on_a_struck_block_are_unaffected) {
    Trial game = begin("o.g.\n????\n....\np...\n####\n");
    bump_head(&game);
    HOLD_UNTIL(&game, NOTHING, game.body->grounded);
    game.feet->x = place_of(&game, nth_enemy(&game, 0))->x;
    bump_head(&game);
    assert_int_equal(game.session->score, 400);
    assert_int_equal(tile_at(game.world, 0, 9), TILE_COIN);
    assert_int_equal(cy_get(game.world, nth_enemy(&game, 0), Enemy)->state, ENEMY_AWAKE);
    finish(&game);
}

TEST(a_coin_is_taken_where_its_box_is_touched) {
    Trial game = begin("p.o\n###\n");
    game.feet->x = 175 - (0.42f + 0.31f) * 70 - 0.1f;
    hold(&game, NOTHING, 1);
    assert_int_equal(game.session->coins, 0);
    game.feet->x += 0.2f;
    hold(&game, NOTHING, 1);
    assert_true(heard(&game, SOUND_COIN));
    assert_int_equal(burst_of(&game, BURST_SCORE)->value, 200);
    hold(&game, RIGHT, 30);
    assert_int_equal(game.session->coins, 1);
    assert_int_equal(game.session->score, 200);
    finish(&game);
}

TEST(a_mushroom_leaps_out_drops_turns_and_makes_big) {
    Trial game = strike('M', FORM_SMALL);
    cy_actor mushroom = cy_first(game.world, Item);
    assert_int_equal(cy_get(game.world, mushroom, Item)->kind, ITEM_MUSHROOM);
    assert_box(body_of(&game, mushroom), 0.8, 0.8);
    assert_near(body_of(&game, mushroom)->velocity.x, 152, 0);
    assert_near(body_of(&game, mushroom)->velocity.y, -260 + 2600.0 / 120, 0.001);
    assert_near(place_of(&game, mushroom)->y, BLOCK_TOP, 2.1);
    HOLD_UNTIL(&game, NOTHING, body_of(&game, mushroom)->velocity.x == -152);
    assert_near(place_of(&game, mushroom)->y, FLOOR, 0);
    HOLD_UNTIL(&game, NOTHING, game.session->form == FORM_BIG);
    assert_false(cy_is_alive(game.world, mushroom));
    assert_box(game.body, 0.68, 1.5);
    assert_int_equal(game.session->score, 1000);
    finish(&game);
}

TEST(an_item_comes_out_of_a_covered_block_where_there_is_room) {
    const struct {
        const char* level;
        float side; // in tiles
    } cases[] = {
        {"..#\n..M\n.\n..p\n#####", 1}, {"..##\n..M#\n.\n..p\n#####", -1}, {".###\n.#M#\n.\n..p\n#####", 0}};
    for (size_t i = 0; i < 2 * sizeof cases / sizeof *cases; i++) {
        Trial trial = begin(cases[i / 2].level);
        trial.session->form = i % 2 ? FORM_BIG : FORM_SMALL;
        bump_head(&trial);
        cy_actor item = cy_first(trial.world, Item);
        if (cases[i / 2].side != 0) {
            assert_near(place_of(&trial, item)->x, (2.5f + cases[i / 2].side) * TILE, 5);
            assert_true(
                cy_box_fits(trial.world, cy_box_at(*place_of(&trial, item), body_of(&trial, item)->size)));
        } else {
            hold(&trial, NOTHING, 1);
            assert_int_equal(trial.session->form, i % 2 ? FORM_FIRE : FORM_BIG);
        }
        finish(&trial);
    }
}

TEST(a_mushroom_does_not_take_fire_away) {
    Trial game = strike('M', FORM_SMALL);
    game.session->form = FORM_FIRE;
    take(&game, cy_first(game.world, Item));
    assert_int_equal(game.session->form, FORM_FIRE);
    finish(&game);
}

TEST(a_flower_rises_out_of_reach_and_then_stays_put) {
    Trial game = strike('M', FORM_BIG);
    cy_actor flower = cy_first(game.world, Item);
    assert_int_equal(cy_get(game.world, flower, Item)->kind, ITEM_FLOWER);
    assert_near(place_of(&game, flower)->y, BLOCK_TOP + 70, 0.1);
    hold(&game, NOTHING, 32);
    assert_near(place_of(&game, flower)->y, BLOCK_TOP + 35, 0.01);
    put_player(&game, 105, BLOCK_TOP);
    HOLD_UNTIL(&game, NOTHING, game.session->form == FORM_FIRE);
    assert_int_equal(game.took, 33);
    assert_int_equal(game.session->score, 1000);
    finish(&game);

    game = strike('M', FORM_FIRE);
    hold(&game, NOTHING, 600);
    assert_near(place_of(&game, cy_first(game.world, Item))->x, 105, 0);
    assert_near(place_of(&game, cy_first(game.world, Item))->y, BLOCK_TOP, 0);
    finish(&game);
}

TEST(a_star_bounces_turns_and_lasts_eight_seconds) {
    Trial game = strike('S', FORM_SMALL);
    cy_actor star = cy_first(game.world, Item);
    assert_near(body_of(&game, star)->velocity.x, 133, 0);
    assert_near(body_of(&game, star)->velocity.y, -420 + 2600.0 / 120, 0.001);
    HOLD_UNTIL(&game, NOTHING, place_of(&game, star)->y == FLOOR);
    assert_near(body_of(&game, star)->velocity.y, -560, 0);
    HOLD_UNTIL(&game, NOTHING, body_of(&game, star)->velocity.x == -133);
    take(&game, star);
    assert_int_equal(game.session->score, 1000);
    hold(&game, NOTHING, 60);
    assert_int_equal(game.player->trail_count, 6);
    HOLD_UNTIL(&game, NOTHING, game.session->star_left == 0);
    assert_int_equal(game.took, 900);
    assert_int_equal(game.player->trail_count, 0);
    finish(&game);
}

TEST(an_item_is_lost_in_a_pit_or_lava) {
    const char* const levels[] = {"M......\n.......\np......\n#......\n",
                                  "M......\n.......\np......\n#~~~~~~\n"};
    for (size_t i = 0; i < 2; i++) {
        Trial game = begin(levels[i]);
        bump_head(&game);
        HOLD_UNTIL(&game, NOTHING, cy_count(game.world, Item) == 0);
        assert_true(game.took > 60);
        assert_int_equal(game.session->form, FORM_SMALL);
        finish(&game);
    }
}

static const char range[] = ".p..............................\n"
                            "################################\n";

static Trial with_fire(const char* level) {
    Trial game = begin(level);
    game.session->form = FORM_FIRE;
    hold(&game, NOTHING, 1);
    return game;
}

TEST(a_fireball_starts_in_the_chest_rebounds_and_burns_out) {
    Trial game = with_fire(range);
    hold(&game, RUN, 1);
    cy_actor ball = cy_first(game.world, Fireball);
    const float down = 140 + 2600.0f / 120;
    assert_true(heard(&game, SOUND_SHOT));
    assert_box(body_of(&game, ball), 0.4, 0.4);
    assert_near(body_of(&game, ball)->velocity.y, down, 0.001);
    assert_near(place_of(&game, ball)->x, 105 + 600.0 / 120, 0.001);
    assert_near(place_of(&game, ball)->y - 14, FLOOR - 0.65 * 105 + down / 120, 0.001);
    HOLD_UNTIL(&game, RUN, place_of(&game, ball)->y == FLOOR);
    assert_near(body_of(&game, ball)->velocity.y, -360, 0);
    int flown = 1 + game.took;
    HOLD_UNTIL(&game, RUN, cy_count(game.world, Fireball) == 0);
    assert_int_equal(flown + game.took, 288);
    finish(&game);
}

TEST(a_fireball_gains_only_forward_speed) {
    Trial game = with_fire(range);
    hold(&game, RIGHT, 60);
    hold(&game, RIGHT | RUN, 1);
    assert_near(body_of(&game, cy_first(game.world, Fireball))->velocity.x, 960, 0);
    cy_destroy(game.world, cy_first(game.world, Fireball));
    hold(&game, RIGHT, 60);
    hold(&game, LEFT, 1);
    hold(&game, LEFT | RUN, 1);
    assert_near(body_of(&game, cy_first(game.world, Fireball))->velocity.x, -600, 0);
    finish(&game);
}

static size_t balls_after_pressing(Form form, int gap, int presses) {
    Trial game = begin(range);
    game.session->form = form;
    for (int i = 0; i < presses; i++) {
        hold(&game, RUN, 1);
        hold(&game, NOTHING, gap - 1);
    }
    size_t count = cy_count(game.world, Fireball);
    finish(&game);
    return count;
}

// 0.28 s is 33.6 steps.
TEST(fireballs_need_fire_and_come_two_at_a_time_with_a_gap) {
    assert_int_equal(balls_after_pressing(FORM_BIG, 34, 2), 0);
    assert_int_equal(balls_after_pressing(FORM_FIRE, 33, 2), 1);
    assert_int_equal(balls_after_pressing(FORM_FIRE, 34, 2), 2);
    assert_int_equal(balls_after_pressing(FORM_FIRE, 34, 4), 2);
}

TEST(a_fireball_pierces_enemies_and_ends_on_a_wall) {
    Trial game = with_fire("p....g.n.#.g.\n#############\n");
    hold(&game, RUN, 1);
    HOLD_UNTIL(&game, NOTHING, cy_count(game.world, Fireball) == 0);
    assert_in_range(game.took, 110, 120);
    assert_int_equal(game.session->score, 400);
    hold(&game, NOTHING, 240);
    assert_int_equal(cy_count(game.world, Enemy), 1);
    finish(&game);
}

TEST(a_fireball_ends_in_a_pit) {
    Trial game = with_fire("p...............\n#...............\n");
    hold(&game, RUN, 1);
    HOLD_UNTIL(&game, NOTHING, cy_count(game.world, Fireball) == 0);
    assert_in_range(game.took, 35, 50);
    finish(&game);
}

RUN_TESTS(cmocka_unit_test(a_brick_thuds_for_a_small_player_and_settles),
          cmocka_unit_test(a_brick_breaks_for_a_big_player_and_still_ends_the_rise),
          cmocka_unit_test(a_coin_block_pays_once_and_stays_solid),
          cmocka_unit_test(only_the_block_with_the_most_overlap_is_struck),
          cmocka_unit_test(things_on_a_struck_block_are_unaffected),
          cmocka_unit_test(a_coin_is_taken_where_its_box_is_touched),
          cmocka_unit_test(a_mushroom_leaps_out_drops_turns_and_makes_big),
          cmocka_unit_test(an_item_comes_out_of_a_covered_block_where_there_is_room),
          cmocka_unit_test(a_mushroom_does_not_take_fire_away),
          cmocka_unit_test(a_flower_rises_out_of_reach_and_then_stays_put),
          cmocka_unit_test(a_star_bounces_turns_and_lasts_eight_seconds),
          cmocka_unit_test(an_item_is_lost_in_a_pit_or_lava),
          cmocka_unit_test(a_fireball_starts_in_the_chest_rebounds_and_burns_out),
          cmocka_unit_test(a_fireball_gains_only_forward_speed),
          cmocka_unit_test(fireballs_need_fire_and_come_two_at_a_time_with_a_gap),
          cmocka_unit_test(a_fireball_pierces_enemies_and_ends_on_a_wall),
          cmocka_unit_test(a_fireball_ends_in_a_pit))
