// The software renderer gives the same bytes, however it goes about it.
#include "base/hash.h"
#include "gfx/jumble.h"
#include "os/crew.h"

static uint64_t hash_scenes(cy_backend_def backend) {
    uint64_t hash = CY_HASH_START;
    open_jumble(backend);
    for (int number = 0; number < JUMBLES; number++) {
        hash = cy_hash_bytes(hash, draw_jumble(number).pixels, (size_t)JUMBLE_WIDTH * JUMBLE_HEIGHT * 4);
    }
    assert_int_equal(stage.logged, 0);
    close_stage(NULL);
    return hash;
}

TEST(every_set_of_lanes_and_any_number_of_threads_give_the_same_bytes) {
    uint64_t expected = hash_scenes((cy_backend_def){cy_open_software, .lanes = CY_LANES_SCALAR});
    for (cy_lane_set lanes = CY_LANES_NARROW; lanes < CY_LANE_SETS; lanes++) {
        for (int threads = 1; threads <= 5; threads += 4) {
            cy_parallel crew = cy_crew_start(NULL, threads);
            assert_int_equal(hash_scenes((cy_backend_def){cy_open_software, .parallel = crew, lanes}),
                             expected);
            cy_crew_stop(&crew);
        }
    }
}

RUN_TESTS(STAGE_TEST(every_set_of_lanes_and_any_number_of_threads_give_the_same_bytes))
