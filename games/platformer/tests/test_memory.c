// What a game in progress takes, and what happens when it cannot have it.
#include "trial.h"

typedef struct Ration {
    int left; // the allocation that takes this to 0 fails
    size_t live_bytes;
} Ration;

static void* resize(void* user, void* memory, size_t old_size, size_t new_size) {
    Ration* ration = user;
    if (new_size > 0 && --ration->left == 0) {
        return NULL;
    }
    ration->live_bytes += new_size - old_size;
    if (new_size > 0) {
        return realloc(memory, new_size);
    }
    free(memory);
    return NULL;
}

static void let_the_autopilot_play(cy_world* world, const cy_allocator* allocator) {
    cy_pilot pilot = {.memory = cy_alloc(NULL, platformer_game.autopilot.memory_size),
                      .allocator = allocator};
    for (int step = 0; step < 4; step++) {
        platformer_game.autopilot.decide(&pilot, world);
        cy_world_step(world, &pilot.input);
    }
    platformer_game.autopilot.stop(&pilot);
    cy_free(NULL, pilot.memory);
}

TEST(any_one_allocation_can_fail_with_no_crash_and_no_leak) {
    Ration ration = {0};
    const cy_allocator allocator = {resize, &ration};
    int failing = 0;
    while (ration.left <= 0) {
        ration.left = ++failing;
        TrialDef def = {.level = ".M..v\n....{}.f\np.H.[]..g..K..F\n######~#########\n",
                        .allocator = &allocator};
        cy_error error = {0};
        cy_world* world = create_world(def, &error);
        assert_result(error.code, world ? CY_OK : CY_OUT_OF_MEMORY);
        if (world) {
            let_the_autopilot_play(world, &allocator);
        }
        cy_world_destroy(world);
        assert_int_equal(ration.live_bytes, 0);
    }
    assert_true(failing > 20);
}

TEST(a_snapshot_of_the_largest_area_fits_in_64_kb) {
    Trial game = begin_with((TrialDef){.area = "1-1"});
    for (int i = 0; i < CY_MAX_BURSTS; i++) {
        cy_play_burst(game.world, BURST_DUST, *game.feet, 1);
    }
    hold(&game, RIGHT, 120);
    cy_snapshot* snapshot = cy_snapshot_create(game.world);
    assert_in_range(cy_snapshot_size(snapshot), 124 * VIEW_ROWS, 64 * 1024);
    cy_snapshot_destroy(snapshot);
    finish(&game);
}

RUN_TESTS(cmocka_unit_test(any_one_allocation_can_fail_with_no_crash_and_no_leak),
          cmocka_unit_test(a_snapshot_of_the_largest_area_fits_in_64_kb))
