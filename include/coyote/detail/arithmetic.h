// Warns, as a program starts, if one of its files was compiled to round differently from other machines.
// Nothing here is API, and it adds no code where the compiler has no way to do that.
#ifndef COYOTE_DETAIL_ARITHMETIC_H
#define COYOTE_DETAIL_ARITHMETIC_H

#include <coyote/base.h>

CY_BEGIN_API

void cy_warn_of_arithmetic_(const char* file, const char* remedy);

CY_END_API

#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) || \
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
__attribute__((constructor)) static void cy_check_arithmetic_(void) {
    cy_warn_of_arithmetic_(__BASE_FILE__, "without -ffast-math, -Ofast and their parts");
}
#elif defined(__FLT_EVAL_METHOD__) && __FLT_EVAL_METHOD__ == 2
__attribute__((constructor)) static void cy_check_arithmetic_(void) {
    cy_warn_of_arithmetic_(__BASE_FILE__, "with -msse2 -mfpmath=sse");
}
#elif defined(__GNUC__) && (defined(__FP_FAST_FMAF) || defined(__FMA__) || defined(__ARM_FEATURE_FMA))
// No macro tells of -ffp-contract. The square's last bit is lost if it is rounded before the subtraction.
__attribute__((constructor)) static void cy_check_arithmetic_(void) {
    volatile float side = 1 + 1.0f / 4096;
    volatile float rounded_square = 1 + 1.0f / 2048;
    if (side * side - rounded_square > 0) {
        cy_warn_of_arithmetic_(__BASE_FILE__, "with -ffp-contract=off");
    }
}
#endif

#endif
