#include "rules/mission.h"
#include "support/check.h"

static cy_world* start_mission(void) {
    cy_world* world = cy_world_create(
        &(cy_world_def){.game = &raid_game, .seed = RAID_SEED, .params = {{"play", "1"}}}, NULL);
    assert_non_null(world);
    return world;
}

// With the spawner's beats passing unused.
static cy_world* start_empty_mission(void) {
    cy_world* world = start_mission();
    cy_singleton(world, Raid)->gap = RAID_STEPS;
    return world;
}

static void run(cy_world* world, int steps, const cy_input* input) {
    for (int i = 0; i < steps; i++) {
        assert_ok(cy_world_step(world, input));
    }
}

static void fly_to_the_end(cy_world* world) {
    cy_pilot pilot = {0};
    while (raid_game.outcome(world) == CY_PLAYING) {
        raid_game.autopilot.decide(&pilot, world);
        run(world, 1, &pilot.input);
    }
}

static int count_units(const cy_world* world, UnitKind kind) {
    int count = 0;
    for (cy_cursor each = cy_all(world, Unit); cy_next(&each);) {
        count += ((Unit*)each.data)->kind == kind;
    }
    return count;
}

// At a phase of 0, so that it stays within a unit of `at` for the next step.
static cy_actor place_enemy(cy_world* world, UnitKind kind, cy_vec2 at) {
    cy_actor enemy = spawn_enemy(world, kind, at.x, 0);
    cy_teleport(world, enemy, at);
    return enemy;
}

TEST(the_autopilot_gives_the_known_result) {
    cy_world* world = start_mission();
    size_t allocations = 0;
    cy_pilot pilot = {0};
    while (raid_game.outcome(world) == CY_PLAYING) {
        raid_game.autopilot.decide(&pilot, world);
        run(world, 1, &pilot.input);
        allocations = allocations ? allocations : cy_world_measure(world).allocations;
    }
    const Raid* raid = cy_singleton(world, Raid);
    assert_int_equal(raid->status, RAID_WON);
    assert_int_equal(cy_steps(world), 2707);
    assert_int_equal(raid->score, 3420);
    assert_int_equal(raid->hp, 5);
    assert_int_equal(cy_singleton(world, Record)->best_score, 3420);
    assert_int_equal(cy_world_measure(world).allocations, allocations);
    assert_ok(cy_world_error(world)->code);
    cy_world_destroy(world);
}

TEST(the_first_enemies_come_on_their_beats_in_their_lanes) {
    cy_world* world = start_mission();
    const float lanes[] = {312, 312, 48};
    for (int i = 0; i < 3; i++) {
        run(world, 83, NULL);
        assert_int_equal(cy_count(world, Enemy), i);
        run(world, 1, NULL);
        assert_int_equal(cy_count(world, Enemy), i + 1);
    }
    cy_cursor each = cy_all(world, Enemy);
    for (int i = 0; i < 3; i++) {
        assert_true(cy_next(&each));
        assert_near(((Enemy*)each.data)->lane, lanes[i], 0);
    }
    cy_world_destroy(world);
}

TEST(two_shots_on_one_enemy_score_once) {
    cy_world* world = start_empty_mission();
    place_enemy(world, SCOUT, cy_vec(100, 100));
    spawn_unit(world, PLAYER_SHOT, cy_vec(95, 100), cy_vec(0, -1));
    spawn_unit(world, PLAYER_SHOT, cy_vec(105, 100), cy_vec(0, -1));
    run(world, 1, NULL);
    assert_int_equal(cy_singleton(world, Raid)->score, 100);
    assert_int_equal(count_units(world, PLAYER_SHOT), 1);
    cy_world_destroy(world);
}

TEST(one_shot_on_two_enemies_scores_once) {
    cy_world* world = start_empty_mission();
    cy_actor older = place_enemy(world, SCOUT, cy_vec(95, 100));
    cy_actor newer = place_enemy(world, SCOUT, cy_vec(105, 100));
    spawn_unit(world, PLAYER_SHOT, cy_vec(100, 100), cy_vec(0, -1));
    run(world, 1, NULL);
    assert_int_equal(cy_singleton(world, Raid)->score, 100);
    assert_false(cy_is_alive(world, older));
    assert_true(cy_is_alive(world, newer));
    cy_world_destroy(world);
}

TEST(a_hit_gives_a_second_of_immunity_that_a_breach_ignores) {
    cy_world* world = start_empty_mission();
    const Raid* raid = cy_singleton(world, Raid);
    cy_vec2 player = cy_position(world, raid->player);
    place_enemy(world, SCOUT, player);
    spawn_unit(world, ENEMY_SHOT, player, cy_vec(0, 1));
    run(world, 1, NULL);
    assert_int_equal(raid->hp, 4);
    assert_int_equal(raid->score, 0);
    assert_int_equal(cy_count(world, Unit), 1);

    place_enemy(world, SCOUT, cy_vec(48, 575));
    run(world, 118, NULL);
    assert_int_equal(raid->hp, 3);
    for (int hp = 3; hp >= 2; hp--) { // on the last immune step, and the one after
        spawn_unit(world, ENEMY_SHOT, player, cy_vec(0, 1));
        run(world, 1, NULL);
        assert_int_equal(raid->hp, hp);
    }
    cy_world_destroy(world);
}

TEST(the_player_dashes_fires_and_stays_on_the_field) {
    cy_world* world = start_empty_mission();
    cy_actor player = cy_singleton(world, Raid)->player;
    cy_input input = {0};
    cy_input_set(&input, world, 0, "move", -1, 0);
    cy_input_set(&input, world, 0, "fire", 1, 0);
    run(world, 20, &input);
    assert_near(cy_position(world, player).x, 180 - 220.0 / 6, 0.01);
    assert_int_equal(count_units(world, PLAYER_SHOT), 2);
    cy_input_set(&input, world, 0, "sprint", 1, 0);
    run(world, 20, &input);
    assert_near(cy_position(world, player).x, 180 - 220.0 / 2, 0.01);
    assert_int_equal(count_units(world, PLAYER_SHOT), 4);
    run(world, 60, &input);
    assert_near(cy_position(world, player).x, 18, 0);
    cy_world_destroy(world);
}

TEST(a_gunner_fires_three_shots_and_a_scout_none) {
    cy_world* world = start_empty_mission();
    place_enemy(world, GUNNER, cy_vec(100, 50));
    place_enemy(world, SCOUT, cy_vec(300, 50));
    run(world, 131, NULL);
    assert_int_equal(count_units(world, ENEMY_SHOT), 0);
    run(world, 1, NULL);
    assert_int_equal(count_units(world, ENEMY_SHOT), 3);
    cy_world_destroy(world);
}

TEST(doing_nothing_loses_and_the_end_disables_every_unit) {
    cy_world* world = start_mission();
    run(world, 1800, NULL);
    assert_int_equal(raid_game.outcome(world), CY_LOST);
    assert_int_equal(cy_singleton(world, Raid)->hp, 0);
    assert_true(cy_count(world, Unit) > 0);
    assert_int_equal(cy_first(world, Unit), 0);
    cy_world_destroy(world);
}

TEST(time_runs_out_at_75_seconds) {
    cy_world* world = start_empty_mission();
    run(world, 8999, NULL);
    assert_int_equal(raid_game.outcome(world), CY_PLAYING);
    run(world, 1, NULL);
    assert_int_equal(raid_game.outcome(world), CY_LOST);
    cy_world_destroy(world);
}

TEST(restarting_resets_the_mission_and_continues_the_random_sequence) {
    cy_world* world = start_mission();
    fly_to_the_end(world);
    cy_input input = {0};
    cy_input_set(&input, world, 0, "restart", 1, 0);
    run(world, 85, &input);
    const Raid* raid = cy_singleton(world, Raid);
    assert_int_equal(raid->status, RAID_PLAYING);
    assert_int_equal(raid->score, 0);
    assert_int_equal(raid->spawned, 1);

    cy_world* first = start_mission();
    run(first, 84, NULL);
    assert_true(cy_get(world, cy_first(world, Enemy), Enemy)->phase !=
                cy_get(first, cy_first(first, Enemy), Enemy)->phase);
    cy_world_destroy(first);
    cy_world_destroy(world);
}

TEST(a_thousand_restarts_leave_the_live_bytes_alone) {
    cy_world* world = start_mission();
    cy_input input = {0};
    cy_input_set(&input, world, 0, "fire", 1, 0);
    size_t bytes = 0;
    for (int restarts = 0; restarts <= 1000; restarts++) {
        assert_ok(cy_post(world, cy_scene_command, 0));
        run(world, 100, &input);
        bytes = bytes ? bytes : cy_world_measure(world).live_bytes;
    }
    assert_int_equal(cy_singleton(world, Raid)->elapsed, 100);
    assert_int_equal(cy_world_measure(world).live_bytes, bytes);
    cy_world_destroy(world);
}

RUN_TESTS(cmocka_unit_test(the_autopilot_gives_the_known_result),
          cmocka_unit_test(the_first_enemies_come_on_their_beats_in_their_lanes),
          cmocka_unit_test(two_shots_on_one_enemy_score_once),
          cmocka_unit_test(one_shot_on_two_enemies_scores_once),
          cmocka_unit_test(a_hit_gives_a_second_of_immunity_that_a_breach_ignores),
          cmocka_unit_test(the_player_dashes_fires_and_stays_on_the_field),
          cmocka_unit_test(a_gunner_fires_three_shots_and_a_scout_none),
          cmocka_unit_test(doing_nothing_loses_and_the_end_disables_every_unit),
          cmocka_unit_test(time_runs_out_at_75_seconds),
          cmocka_unit_test(restarting_resets_the_mission_and_continues_the_random_sequence),
          cmocka_unit_test(a_thousand_restarts_leave_the_live_bytes_alone))
