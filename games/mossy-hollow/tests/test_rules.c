#include "rules/rules.h"
#include "sim/access.h"
#include "support/check.h"

static cy_world* begin(uint32_t seed, int heroes) {
    cy_world* world =
        cy_world_create(&(cy_world_def){.game = &mossy_hollow,
                                        .files = cy_folder_files(SOURCE_DIR "/games/mossy-hollow/assets"),
                                        .seed = seed,
                                        .params = {{"play", "1"}}},
                        NULL);
    assert_non_null(world);
    cy_post(world, cy_seats_command, .empty = heroes == 1 ? 2 : 0);
    assert_ok(cy_world_step(world, NULL));
    assert_ok(cy_world_step(world, NULL));
    assert_int_equal(cy_count(world, Hero), heroes);
    return world;
}

static void play_until(cy_world* world, Quest quest) {
    cy_pilot pilot = {0};
    while (cy_fact(world, "quest") < (int)quest) {
        play_by_itself(&pilot, world);
        assert_ok(cy_world_step(world, &pilot.input));
        assert_true(cy_steps(world) < 30000 && outcome_of(world) != CY_LOST);
    }
}

static void stand(cy_world* world, int steps) {
    while (steps--) {
        assert_ok(cy_world_step(world, NULL));
    }
}

TEST(two_heroes_win_together_and_one_alone_on_other_seeds) {
    for (uint32_t seed = 1; seed < 4; seed++) {
        cy_world* world = begin(seed, seed == 1 ? 2 : 1);
        play_until(world, QUEST_DONE);
        cy_world_destroy(world);
    }
}

TEST(the_mites_find_heroes_who_stand_still_and_the_night_can_be_tried_again) {
    cy_world* world = begin(0, 2);
    play_until(world, QUEST_NIGHT);
    stand(world, 500);
    assert_int_equal(cy_count(world, Mite), MITES);
    stand(world, 1500);
    assert_int_equal(outcome_of(world), CY_LOST);
    cy_post(world, TryAgain, 0);
    stand(world, 2);
    assert_int_equal(cy_count(world, Mite), 0);
    assert_int_equal(cy_fact(world, "glowcaps"), 3);
    play_until(world, QUEST_DAWN);
    cy_world_destroy(world);
}

TEST(chests_stay_open_when_the_wood_is_left_and_entered_again) {
    cy_world* world = begin(0, 1);
    play_until(world, QUEST_CAVE);
    cy_teleport(world, hero_of(world, 0), place_named(world, "wood-cave"));
    stand(world, 2);
    int open = 0;
    for (cy_cursor each = cy_all(world, Chest); cy_next(&each);) {
        open += !cy_get(world, each.actor, Talker);
    }
    assert_int_equal(open, 3);
    cy_world_destroy(world);
}

RUN_TESTS(cmocka_unit_test(two_heroes_win_together_and_one_alone_on_other_seeds),
          cmocka_unit_test(the_mites_find_heroes_who_stand_still_and_the_night_can_be_tried_again),
          cmocka_unit_test(chests_stay_open_when_the_wood_is_left_and_entered_again))
