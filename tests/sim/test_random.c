#include "sim/journal.h"

static const cy_game game = {.name = "dice"};

TEST(lcg32_follows_its_definition) {
    const uint8_t bytes[] = {1, 0, 0, 0, 'a', 0, 0xe9, 0, 0x3d, 0xd8, 0x3a, 0xdc};
    uint32_t expected = 2166136261u;
    for (size_t i = 0; i < sizeof bytes; i++) {
        expected = (expected ^ bytes[i]) * 16777619u;
    }
    cy_world* world = world_of(&game);
    const char* name = "a\u00e9\U0001f43a";
    assert_ok(cy_random_use(world, name, CY_LCG32));
    for (int i = 0; i < 5; i++) {
        expected = 1664525u * expected + 1013904223u;
        assert_int_equal(cy_random_bits(world, name), expected);
    }
    assert_result(cy_random_use(world, name, CY_PCG32), CY_INVALID_ARGUMENT);
    cy_world_destroy(world);
}

TEST(streams_depend_on_the_seed_and_not_on_each_other) {
    cy_world* busy = world_of(&game);
    cy_world* quiet = world_of(&game);
    cy_world* other = cy_world_create(&(cy_world_def){.game = &game, .seed = 2}, NULL);
    for (int i = 0; i < 100; i++) {
        uint32_t noise = cy_random_bits(busy, "weather");
        cy_play_burst(busy, "dust", cy_vec(0, 0), 0);
        uint32_t bits = cy_random_bits(busy, "loot");
        assert_int_equal(bits, cy_random_bits(quiet, "loot"));
        assert_int_not_equal(bits, cy_random_bits(other, "loot"));
        assert_int_not_equal(bits, noise);
    }
    cy_world_destroy(busy);
    cy_world_destroy(quiet);
    cy_world_destroy(other);
}

TEST(draws_are_even_and_within_their_range) {
    cy_world* world = world_of(&game);
    int counts[6] = {0};
    for (int i = 0; i < 60000; i++) {
        int roll = cy_random_int(world, "die", -2, 3);
        assert_true(roll >= -2 && roll <= 3);
        counts[roll + 2]++;
        float unit = cy_random(world, "unit");
        assert_true(unit >= 0 && unit < 1);
    }
    for (int side = 0; side < 6; side++) {
        assert_in_range(counts[side], 9600, 10400);
    }
    assert_int_not_equal(cy_random_int(world, "die", INT32_MIN, INT32_MAX),
                         cy_random_int(world, "die", INT32_MIN, INT32_MAX));
    cy_world_destroy(world);
}

RUN_TESTS(cmocka_unit_test(lcg32_follows_its_definition),
          cmocka_unit_test(streams_depend_on_the_seed_and_not_on_each_other),
          cmocka_unit_test(draws_are_even_and_within_their_range))
