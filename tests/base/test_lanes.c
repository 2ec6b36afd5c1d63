#include "operations.h"
#include "support/check.h"

static const float awkward[OPERANDS] = {-2.5f, 0,       -0.0f,    0.75f,    -0.25f,      3,
                                        NAN,   1e-42f,  0x1p31f,  -0x1p31f, -8388607.5f, 0x1p23f,
                                        -3e9f, 1234.5f, INFINITY, -INFINITY};

TEST(every_set_gives_the_bits_that_plain_c_does) {
    for (int turn = 0; turn < OPERANDS; turn++) {
        float other[OPERANDS];
        for (int index = 0; index < OPERANDS; index++) {
            other[index] = awkward[(index + turn) % OPERANDS];
        }
        uint32_t expected[OPERATIONS][OPERANDS];
        apply_operations_scalar(awkward, other, expected);
        assert_int_equal((int32_t)expected[0][0], -2);
        assert_int_equal(expected[0][6], 0x80000000u);
        for (cy_lane_set set = CY_LANES_BEST; set < CY_LANE_SETS; set++) {
            uint32_t results[OPERATIONS][OPERANDS];
            CY_LANES_PICK(set, apply_operations)(awkward, other, results);
            assert_memory_equal(results, expected, sizeof results);
        }
    }
}

TEST(a_set_can_be_forced) {
    assert_true(CY_LANES_PICK(CY_LANES_SCALAR, apply_operations) == apply_operations_scalar);
    assert_string_equal(cy_lanes_name(CY_LANES_SCALAR), "scalar");
    assert_true(cy_lanes_available(cy_lanes_resolve(CY_LANES_BEST)));
}

RUN_TESTS(cmocka_unit_test(every_set_gives_the_bits_that_plain_c_does), cmocka_unit_test(a_set_can_be_forced))
