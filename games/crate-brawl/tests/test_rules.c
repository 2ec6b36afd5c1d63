#include "rules/rules.h"
#include "sim/access.h"
#include "support/check.h"

static cy_world* world;
static cy_input input;

static void hold(const char* action, float value, int steps) {
    cy_input_set(&input, world, 0, action, value, 0);
    while (steps--) {
        assert_ok(cy_world_step(world, &input));
    }
    cy_input_set(&input, world, 0, action, 0, 0);
}

// Four people, who stand still.
static void begin(int arena) {
    world = cy_world_create(&(cy_world_def){.game = &crate_brawl}, NULL);
    assert_non_null(world);
    cy_post(world, cy_seats_command, 0);
    cy_singleton(world, Match)->round = arena;
    hold("jump", 1, READY_STEPS + 2);
    assert_int_equal(cy_singleton(world, Match)->phase, PHASE_FIGHT);
}

static const Brawler* seat(int number) {
    return cy_get(world, brawler_in(world, number), Brawler);
}

TEST(every_arena_stands_until_someone_acts) {
    for (int arena = 0; arena < ARENAS; arena++) {
        begin(arena);
        size_t things = cy_count(world, Thing), joints = cy_count(world, cy_joint);
        hold("move", 0, 55);
        assert_true(cy_count(world, Thing) == things && cy_count(world, cy_joint) == joints);
        for (int i = 0; i < SEATS; i++) {
            assert_int_equal(seat(i)->bruises, 0);
            assert_near(cy_position(world, brawler_in(world, i)).y, arenas[arena].starts[i].y, 5);
        }
        cy_world_destroy(world);
    }
}

TEST(a_crate_is_lifted_and_thrown_at_a_rival) {
    begin(0);
    hold("move", -1, 20);
    hold("grab", 1, 2);
    assert_true(seat(0)->load);
    hold("move", 1, 4);
    hold("grab", 1, 30);
    assert_true(!seat(0)->load && seat(0)->bruises == 0 && seat(2)->bruises == 20);
    cy_world_destroy(world);
}

TEST(a_bomb_cuts_the_bridge) {
    begin(0);
    cy_get(world, add_thing(world, BOMB, cy_vec(320, 250), cy_vec(17, 17)), Thing)->fuse = 2;
    assert_true(cy_query_ray(world, cy_vec(280, 230), cy_vec(280, LOW_WATER), LAYER_THING).actor);
    hold("move", 0, 200);
    assert_false(cy_query_ray(world, cy_vec(280, 230), cy_vec(280, LOW_WATER - 20), LAYER_THING).actor);
    cy_world_destroy(world);
}

TEST(bots_finish_a_match_of_any_size_with_blows_and_not_by_walking_off) {
    for (uint32_t seed = 0; seed < 6; seed++) {
        world = cy_world_create(&(cy_world_def){.game = &crate_brawl, .seed = seed}, NULL);
        cy_singleton(world, Match)->fighters = 2 + (int)seed % 3;
        cy_pilot pilot = {0};
        int falls = 0, unhurt = 0;
        while (crate_brawl.outcome(world) == CY_PLAYING) {
            for (cy_cursor each = cy_all(world, Brawler); cy_next(&each);) {
                bool sinks =
                    cy_position(world, each.actor).y > cy_singleton(world, Match)->water + BRAWLER_HEIGHT;
                falls += sinks;
                unhurt += sinks && !((const Brawler*)each.data)->bruises;
            }
            play_by_itself(&pilot, world);
            assert_ok(cy_world_step(world, &pilot.input));
            assert_true(cy_steps(world) < 20 * 60 * 60);
        }
        assert_true(falls >= WINS_NEEDED && unhurt < falls / 3);
        assert_null(cy_world_mistake(world));
        cy_world_destroy(world);
    }
}

RUN_TESTS(cmocka_unit_test(every_arena_stands_until_someone_acts),
          cmocka_unit_test(a_crate_is_lifted_and_thrown_at_a_rival), cmocka_unit_test(a_bomb_cuts_the_bridge),
          cmocka_unit_test(bots_finish_a_match_of_any_size_with_blows_and_not_by_walking_off))
