// Seeded properties of whole worlds.
#include <pthread.h>

#include "sim/chaos.h"

typedef struct budget {
    long left; // allocations that will succeed; below 0 is all
    size_t live_bytes;
} budget;

static void* ration(void* user, void* memory, size_t old_size, size_t new_size) {
    budget* rations = user;
    if (new_size == 0) {
        rations->live_bytes -= old_size;
        free(memory);
        return NULL;
    }
    if (rations->left == 0) {
        return NULL;
    }
    rations->left--;
    rations->live_bytes += new_size - old_size;
    return realloc(memory, new_size);
}

static cy_world* chaos_with(uint32_t seed, const cy_allocator* allocator) {
    cy_world_def def = {.game = &chaos_game, .seed = seed, .allocator = allocator, .log = &silent_log};
    return cy_world_create(&def, NULL);
}

static void assert_equal_worlds(const cy_world* expected, const cy_world* actual) {
    cy_error error = {0};
    cy_world_compare(expected, actual, &error);
    assert_string_equal(error.message, "");
}

TEST(spawning_and_destroying_in_hooks_never_corrupts_the_world) {
    for (uint32_t seed = 0; seed < 12; seed++) {
        budget rations = {.left = -1};
        cy_allocator allocator = {ration, &rations};
        cy_world* world = chaos_with(seed, &allocator);
        for (int step = 0; step < 400; step++) {
            run_steps(world, 1);
            check_chaos(world);
        }
        assert_true(cy_singleton(world, Census)->deeds > 2000);
        cy_world_destroy(world);
        assert_int_equal(rations.live_bytes, 0);
    }
}

TEST(restoring_then_stepping_equals_stepping) {
    for (uint32_t seed = 0; seed < 5; seed++) {
        cy_world* straight = chaos_with(seed, NULL);
        cy_world* rewound = chaos_with(seed, NULL);
        cy_world* stranger = chaos_with(seed + 100, NULL);
        cy_snapshot* snapshot = cy_snapshot_create(straight);
        for (int round = 0; round < 30; round++) {
            assert_ok(cy_snapshot_take(snapshot, rewound));
            run_steps(rewound, round % 7);
            run_steps(stranger, round % 5);
            assert_ok(cy_world_restore(rewound, snapshot));
            assert_ok(cy_world_restore(stranger, snapshot));
            cy_world* clone = cy_world_clone(straight, NULL);
            cy_world* worlds[] = {straight, rewound, stranger, clone};
            for (int i = 0; i < 4; i++) {
                run_steps(worlds[i], 8);
                check_chaos(worlds[i]);
                assert_equal_worlds(straight, worlds[i]);
            }
            cy_world_destroy(clone);
        }
        cy_snapshot_destroy(snapshot);
        cy_world_destroy(straight);
        cy_world_destroy(rewound);
        cy_world_destroy(stranger);
    }
}

TEST(running_out_of_memory_anywhere_leaks_and_corrupts_nothing) {
    cy_world* large = chaos_with(3, NULL);
    run_steps(large, 100);
    cy_snapshot* snapshot = cy_snapshot_create(large);
    int refusals = 0;
    for (long allowed = 0; allowed < 160; allowed++) {
        budget rations = {.left = allowed};
        cy_allocator allocator = {ration, &rations};
        cy_world* world = chaos_with(1, &allocator);
        if (world) {
            uint64_t hash = cy_world_hash(world);
            bool refused = cy_world_restore(world, snapshot) != CY_OK;
            assert_int_equal(cy_world_hash(world), refused ? hash : cy_world_hash(large));
            refusals += refused;
            for (int step = 0; step < 10; step++) {
                cy_world_step(world, NULL);
            }
            check_chaos(world);
            cy_free(&allocator, cy_world_dump(world));
            cy_world_destroy(cy_world_clone(world, NULL));
        }
        cy_world_destroy(world);
        assert_int_equal(rations.live_bytes, 0);
    }
    assert_true(refusals > 10);
    cy_snapshot_destroy(snapshot);
    cy_world_destroy(large);
}

static void* run_on_thread(void* world) {
    run_steps(world, 200);
    return NULL;
}

TEST(worlds_run_side_by_side_on_threads) {
    cy_world* worlds[] = {chaos_with(7, NULL), chaos_with(7, NULL)};
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, run_on_thread, worlds[0]), 0);
    run_on_thread(worlds[1]);
    pthread_join(thread, NULL);
    assert_equal_worlds(worlds[0], worlds[1]);
    cy_world_destroy(worlds[0]);
    cy_world_destroy(worlds[1]);
}

TEST(a_world_that_is_not_drawn_plays_the_same) {
    cy_world* seen = chaos_with(4, NULL);
    cy_world* unseen = cy_world_create(
        &(cy_world_def){.game = &chaos_game, .seed = 4, .log = &silent_log, .unseen = true}, NULL);
    run_steps(seen, 300);
    run_steps(unseen, 300);
    assert_equal_worlds(seen, unseen);
    cy_world_destroy(seen);
    cy_world_destroy(unseen);
}

RUN_TESTS(cmocka_unit_test(spawning_and_destroying_in_hooks_never_corrupts_the_world),
          cmocka_unit_test(restoring_then_stepping_equals_stepping),
          cmocka_unit_test(running_out_of_memory_anywhere_leaks_and_corrupts_nothing),
          cmocka_unit_test(worlds_run_side_by_side_on_threads),
          cmocka_unit_test(a_world_that_is_not_drawn_plays_the_same))
