#include <coyote/math.h>
#include <float.h>

#include "base/hash.h"
#include "support/check.h"

#define assert_close(actual, expected) assert_near(actual, expected, fabs(expected) * FLT_EPSILON + 1e-30)

TEST(our_functions_agree_with_the_c_library_to_the_last_bit_or_two) {
    for (int i = -20000; i <= 20000; i++) {
        float x = (float)i * 0.00437f;
        double exact = x;
        assert_close(cy_sin(x * 64), sin(exact * 64));
        assert_close(cy_cos(x * 64), cos(exact * 64));
        assert_close(cy_atan2(x, -3.5f), atan2(exact, -3.5));
        assert_close(cy_atan2(2, x), atan2(2, exact));
        assert_close(cy_exp(x), exp(exact));
        if (i > 0) {
            assert_close(cy_ln(x), log(exact));
            assert_close(cy_pow(x, -2.25f), pow(exact, -2.25));
        }
    }
}

TEST(edges_give_the_usual_answers) {
    assert_true(isnan(cy_sin(INFINITY)) && isnan(cy_ln(-1)) && isnan(cy_pow(-2, 0.5f)));
    assert_true(fabsf(cy_cos(1e30f)) <= 1);
    assert_true(cy_exp(1000) == INFINITY && cy_exp(-1000) == 0 && cy_ln(0) == -INFINITY);
    assert_true(cy_atan2(0, 0) == 0 && cy_pow(-2, 3) == -8 && cy_pow(0, 0) == 1 && cy_pow(0, 2) == 0);
}

// Replays depend on these bits.
TEST(the_bits_never_change) {
    uint64_t hash = CY_HASH_START;
    for (int i = 1; i <= 5000; i++) {
        float x = (float)i * 0.0173f;
        const float values[] = {cy_sin(x),  cy_cos(x), cy_atan2(x, 9 - x),
                                cy_exp(-x), cy_ln(x),  cy_pow(x, 1.7f)};
        hash = cy_hash_bytes(hash, values, sizeof values);
    }
    assert_int_equal(hash, UINT64_C(0xdff5ad612d98edfe));
}

TEST(every_easing_starts_at_0_and_ends_at_1) {
    for (cy_easing easing = CY_EASE_LINEAR; easing <= CY_EASE_BOUNCE; easing++) {
        assert_near(cy_ease(easing, -1), 0, 0);
        assert_near(cy_ease(easing, 0.001f), 0, 0.01);
        assert_near(cy_ease(easing, 0.999f), 1, 0.01);
        assert_near(cy_ease(easing, 2), 1, 0);
    }
    assert_true(cy_ease(CY_EASE_IN, 0.5f) < 0.5f && cy_ease(CY_EASE_OUT, 0.5f) > 0.5f);
}

TEST(a_bounce_reverses_only_the_part_along_the_normal) {
    cy_vec2 bounced = cy_vec_reflect(cy_vec(3, 4), cy_vec(0, -1));
    assert_true(bounced.x == 3 && bounced.y == -4);
    bounced = cy_vec_reflect(cy_vec(5, 0), cy_vec(0.6f, 0.8f));
    assert_near(bounced.x, 1.4, 1e-5);
    assert_near(bounced.y, -4.8, 1e-5);
}

RUN_TESTS(cmocka_unit_test(a_bounce_reverses_only_the_part_along_the_normal),
          cmocka_unit_test(our_functions_agree_with_the_c_library_to_the_last_bit_or_two),
          cmocka_unit_test(edges_give_the_usual_answers), cmocka_unit_test(the_bits_never_change),
          cmocka_unit_test(every_easing_starts_at_0_and_ends_at_1))
