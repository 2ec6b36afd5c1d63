// The title, pipes, the flag, the camera, and what carries over between areas.
#include "sim/access.h"
#include "trial.h"

static Stage stage_of(const Trial* game) {
    return game->session->stage;
}

static void stand_on_way_down(Trial* game, float from_middle) {
    const Level* level = current_level(game->world);
    for (int i = 0; i < level->pipe_count; i++) {
        if (level->pipes[i].leads_on) {
            put_player(game, level->pipes[i].box.x + 70 + from_middle, level->pipes[i].box.y);
        }
    }
    hold(game, NOTHING, 1);
}

static void go_down(Trial* game) {
    stand_on_way_down(game, 0);
    HOLD_UNTIL(game, DOWN, stage_of(game) == STAGE_WARP);
    HOLD_UNTIL(game, NOTHING, stage_of(game) == STAGE_PLAY);
}

TEST(the_title_sweeps_the_grassland_while_enemies_stay_in_place) {
    Trial game = begin_with((TrialDef){.from_title = true});
    assert_null(game.player);
    assert_true(is_playing_tune(&game, TUNE_GRASSLAND));
    float enemy_x = place_of(&game, nth_enemy(&game, 0))->x;
    assert_near(cy_camera_view(game.world).x, 0, 0.01);
    hold(&game, RIGHT, 3996);
    assert_near(cy_camera_view(game.world).x, 124 * 70 - 980 * 16.0 / 9, 0.01);
    hold(&game, NOTHING, 3996);
    assert_near(cy_camera_view(game.world).x, 0, 0.01);
    assert_near(place_of(&game, nth_enemy(&game, 0))->x, enemy_x, 0);
    assert_int_equal(stage_of(&game), STAGE_TITLE);
    finish(&game);
}

TEST(start_or_jump_leads_to_a_frozen_ready) {
    for (int key = JUMP; key <= START; key += START - JUMP) {
        Trial game = begin_with((TrialDef){.level = "p..g\n####\n", .from_title = true});
        hold(&game, key, 1);
        assert_true(heard(&game, SOUND_COIN));
        HOLD_UNTIL(&game, RIGHT, stage_of(&game) == STAGE_PLAY);
        assert_int_equal(game.took, 168);
        assert_near(game.feet->x, 35, 0);
        assert_near(place_of(&game, nth_enemy(&game, 0))->x, 245, 0);
        assert_int_equal(game.session->clock, 300 * 120);
        assert_int_equal(game.session->lives, 3);
        finish(&game);
    }
}

TEST(the_camera_looks_ahead_and_stays_inside_the_area) {
    Trial game = begin("p...........................................................\n"
                       "############################################################\n");
    hold(&game, LEFT, 10);
    assert_near(cy_camera_view(game.world).x, 0, 0.01);
    hold(&game, RIGHT, 600);
    hold(&game, RIGHT | JUMP, 40);
    cy_rect view = cy_camera_view(game.world);
    assert_near(view.x + view.width / 2 - game.feet->x, 105, 0.01);
    assert_near(view.y, 0, 0);
    assert_near(view.height, 14 * 70, 0);
    hold(&game, RIGHT, 900);
    view = cy_camera_view(game.world);
    assert_near(view.x + view.width, 60 * 70, 0.01);
    finish(&game);
}

TEST(a_pipe_takes_down_from_a_player_who_stands_over_its_mouth) {
    Trial game = begin("..[]..{}.\np.[]..[].\n#########\n");
    put_player(&game, 210, FLOOR - 140);
    hold(&game, DOWN, 20); // scenery
    stand_on_way_down(&game, -75);
    hold(&game, DOWN, 20);
    assert_true(game.body->grounded);
    put_player(&game, 430, FLOOR - 200);
    HOLD_UNTIL(&game, DOWN, stage_of(&game) == STAGE_WARP);
    assert_true(game.took > 20);
    assert_near(game.feet->x, 490, 0);
    assert_int_equal(game.player->pose, POSE_FRONT);
    assert_true(heard(&game, SOUND_PIPE));
    finish(&game);
}

TEST(a_warp_sinks_swaps_areas_at_full_black_and_rises) {
    Trial game = begin_with((TrialDef){0});
    shield(&game);
    stand_on_way_down(&game, 30);
    float mouth = game.feet->y;
    hold(&game, DOWN, 1);
    int clock = game.session->clock;
    hold(&game, NOTHING, 33);
    assert_near(game.feet->y - mouth, 0.9 * 70, 0.01);
    hold(&game, NOTHING, 33);
    assert_near(game.feet->y - mouth, 1.8 * 70, 0.01);
    assert_near(iris_opening(game.world, 0), 1, 0);
    HOLD_UNTIL(&game, NOTHING, game.session->area == AREA_CAVE);
    assert_int_equal(game.took, 30);
    assert_near(iris_opening(game.world, 0.5f), 0, 0);
    assert_true(game.player->in_pipe && is_playing_tune(&game, TUNE_CAVE));
    HOLD_UNTIL(&game, NOTHING, stage_of(&game) == STAGE_PLAY);
    assert_int_equal(game.took, 30 + 66);
    assert_near(game.feet->y, current_level(game.world)->start.y, 0);
    assert_int_equal(game.session->clock, clock);
    assert_false(game.player->in_pipe);

    stand_on_way_down(&game, 0);
    HOLD_UNTIL(&game, DOWN, stage_of(&game) == STAGE_WARP);
    assert_int_equal(1 + game.took, 60);
    finish(&game);
}

TEST(power_and_totals_carry_through_pipes_and_a_death_stays_in_its_area) {
    Trial game = begin_with((TrialDef){0});
    *game.session =
        (Session){STAGE_PLAY, .form = FORM_FIRE, .score = 700, .coins = 9, .lives = 5, .clock = 999};
    shield(&game);
    go_down(&game);
    go_down(&game);
    assert_int_equal(game.session->area, AREA_CASTLE);
    assert_int_equal(game.session->form, FORM_FIRE);
    assert_box(game.body, 0.68, 1.5);
    assert_in_range(game.session->coins, 9, 19); // some hang over the pipes
    assert_int_equal(game.session->score, 700 + 200 * (game.session->coins - 9));
    assert_int_equal(game.session->lives, 5);
    assert_true(game.session->clock < 999);
    HOLD_UNTIL(&game, NOTHING, stage_of(&game) == STAGE_READY);
    assert_int_equal(game.session->area, AREA_CASTLE);
    finish(&game);
}

TEST(the_flag_pays_for_time_and_leads_to_the_castle) {
    Trial game = begin_with((TrialDef){0});
    cy_vec2 foot = *place_of(&game, game.area->flag);
    game.session->clock = 100 * 120 + 60;
    game.session->star_left = 500;
    put_player(&game, foot.x - 30, 300);
    hold(&game, NOTHING, 1);
    assert_int_equal(stage_of(&game), STAGE_CLEAR);
    assert_int_equal(game.session->score, 5000);
    assert_int_equal(game.session->star_left, 0);
    assert_true(heard(&game, SOUND_CLEAR) && is_playing_tune(&game, NULL));
    float height = game.feet->y;
    hold(&game, LEFT, 108);
    assert_near(game.feet->y, height, 0);
    assert_near(cy_get(game.world, game.area->flag, Flag)->raised, 1, 0);
    hold(&game, LEFT, 54);
    assert_near(game.feet->y, (height + foot.y) / 2, 0.01);
    hold(&game, LEFT, 54);
    assert_near(game.feet->y, foot.y, 0.01);
    hold(&game, LEFT, 1);
    HOLD_UNTIL(&game, LEFT, game.body->grounded);
    assert_near(game.took, 36, 2);
    assert_near(game.body->velocity.x, 150, 0);
    HOLD_UNTIL(&game, NOTHING, stage_of(&game) == STAGE_READY);
    assert_int_equal(cy_steps(game.world), 1 + 108 + 108 + 204);
    assert_int_equal(game.session->area, AREA_CASTLE);
    assert_int_equal(game.session->clock, 300 * 120);
    HOLD_UNTIL(&game, NOTHING, stage_of(&game) == STAGE_PLAY);
    assert_int_equal(game.took, 192);
    finish(&game);
}

TEST(the_flag_cannot_be_jumped_over) {
    Trial game = begin("p..F...\n#######\n");
    put_player(&game, 35, -2000);
    HOLD_UNTIL(&game, RIGHT | RUN, stage_of(&game) == STAGE_CLEAR);
    assert_true(game.feet->y < 0);
    finish(&game);
}

TEST(a_level_of_ones_own_is_won_by_its_flag_and_then_shows_the_title) {
    Trial game = begin("p.F....\n#######\n");
    HOLD_UNTIL(&game, RIGHT, stage_of(&game) == STAGE_WON);
    assert_int_equal(game.session->score, 299 * 50 + 5000);
    assert_int_equal(platformer_game.outcome(game.world), CY_WON);
    hold(&game, START, 60);
    assert_int_equal(burst_of(&game, BURST_GOLD_SPARKS)->value, 10);
    HOLD_UNTIL(&game, NOTHING, stage_of(&game) == STAGE_TITLE);
    assert_int_equal(game.took, 720 - 60);
    assert_int_equal(cy_singleton(game.world, Progress)->best_score, 0);
    finish(&game);
}

TEST(nothing_survives_into_a_rebuilt_area) {
    Trial game = begin("B.S.........................\n"
                       "............................\n"
                       "............................\n"
                       "po...g......................\n"
                       "############################\n");
    size_t actors = cy_world_measure(game.world).actors;
    game.session->form = FORM_FIRE;
    drop_onto(&game, nth_enemy(&game, 0), NOTHING);
    put_player(&game, 35, FLOOR);
    bump_head(&game);
    put_player(&game, 35, FLOOR);
    HOLD_UNTIL(&game, RIGHT, game.feet->x > 150);
    hold(&game, NOTHING, 20);
    bump_head(&game);
    hold(&game, RUN, 1);
    assert_int_equal(tile_at(game.world, 0, 9), TILE_EMPTY);
    assert_int_equal(tile_at(game.world, 1, 12), TILE_EMPTY);
    assert_true(cy_count(game.world, Item) && cy_count(game.world, Fireball) && !cy_count(game.world, Enemy));
    game.session->clock = 1;
    HOLD_UNTIL(&game, NOTHING, stage_of(&game) == STAGE_READY);
    assert_int_equal(tile_at(game.world, 0, 9), TILE_BRICK);
    assert_int_equal(tile_at(game.world, 2, 9), TILE_STAR_BLOCK);
    assert_int_equal(tile_at(game.world, 1, 12), TILE_COIN);
    assert_near(bump_height(game.world, 2, 9), 0, 0);
    assert_true(!cy_count(game.world, Item) && !cy_count(game.world, Fireball) &&
                cy_count(game.world, Enemy));
    assert_int_equal(cy_world_measure(game.world).actors, actors);
    finish(&game);
}

TEST(continue_takes_up_at_the_latest_area_unless_the_save_is_nonsense) {
    Trial game = begin_with((TrialDef){0});
    shield(&game);
    game.session->score = 1234;
    go_down(&game);
    cy_post(game.world, ShowTitle, 0);
    hold(&game, NOTHING, 1);
    assert_int_equal(stage_of(&game), STAGE_TITLE);
    cy_post(game.world, StartGame, .resume = true);
    hold(&game, NOTHING, 1);
    assert_int_equal(game.session->area, AREA_CAVE);
    assert_int_equal(game.session->score, 1234);

    cy_singleton(game.world, Progress)->lives = -4;
    cy_post(game.world, StartGame, .resume = true);
    hold(&game, NOTHING, 1);
    assert_int_equal(game.session->area, AREA_GRASSLAND);
    assert_int_equal(game.session->lives, 3);
    assert_int_equal(cy_singleton(game.world, Progress)->best_score, 1234);
    finish(&game);
}

TEST(an_edited_level_is_rebuilt_around_the_player) {
    char level[] = "p.....\n######\n";
    Trial game = begin(level);
    put_player(&game, 245, FLOOR);
    hold(&game, NOTHING, 5);
    memcpy(level, "p..#.g", 6); // NOLINT(bugprone-not-null-terminated-result): it is the first row only
    bool changed = false;
    assert_ok(cy_world_reload(game.world, &changed, NULL));
    hold(&game, NOTHING, 1);
    assert_near(game.feet->x, 245, 0);
    assert_near(game.feet->y, FLOOR - 70, 0);
    assert_int_equal(cy_count(game.world, Enemy), 1);
    finish(&game);
}

RUN_TESTS(cmocka_unit_test(the_title_sweeps_the_grassland_while_enemies_stay_in_place),
          cmocka_unit_test(start_or_jump_leads_to_a_frozen_ready),
          cmocka_unit_test(the_camera_looks_ahead_and_stays_inside_the_area),
          cmocka_unit_test(a_pipe_takes_down_from_a_player_who_stands_over_its_mouth),
          cmocka_unit_test(a_warp_sinks_swaps_areas_at_full_black_and_rises),
          cmocka_unit_test(power_and_totals_carry_through_pipes_and_a_death_stays_in_its_area),
          cmocka_unit_test(the_flag_pays_for_time_and_leads_to_the_castle),
          cmocka_unit_test(the_flag_cannot_be_jumped_over),
          cmocka_unit_test(a_level_of_ones_own_is_won_by_its_flag_and_then_shows_the_title),
          cmocka_unit_test(nothing_survives_into_a_rebuilt_area),
          cmocka_unit_test(continue_takes_up_at_the_latest_area_unless_the_save_is_nonsense),
          cmocka_unit_test(an_edited_level_is_rebuilt_around_the_player))
