// cmocka, with the headers that it needs first and the assertions that our tests share.
#ifndef COYOTE_TESTS_CHECK_H
#define COYOTE_TESTS_CHECK_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include <coyote/base.h>

#ifdef __clang_analyzer__
// cmocka leaves a failed test by longjmp, which its header does not tell the analyser.
#undef assert_true
#undef assert_non_null
#undef fail
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define assert_non_null(pointer) ((pointer) ? (void)0 : abort())
#define fail() abort()
#endif

// cmocka exits with 0 after skipping a test, which ctest would show as passed. So skips are counted, and a
// program that skipped any and failed none exits with the status that ctest knows as "skipped".
#undef skip
#define skip() (note_skip(), _skip(__FILE__, __LINE__))
#undef cmocka_run_group_tests
#define cmocka_run_group_tests(tests, setup, teardown) \
    status_of_tests(cmocka_run_group_tests_name(#tests, tests, setup, teardown))

void note_skip(void);
int status_of_tests(int failures);

#define TEST(name) static void name(void** state __attribute__((unused)))

// The program's main function, from a list of cmocka_unit_test(name).
#define RUN_TESTS(...) \
    int main(void) { \
        const struct CMUnitTest tests[] = {__VA_ARGS__}; \
        return cmocka_run_group_tests(tests, NULL, NULL); \
    }

#define assert_near(actual, expected, tolerance) \
    check_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
#define assert_result(actual, expected) assert_string_equal(cy_result_name(actual), cy_result_name(expected))
#define assert_ok(actual) assert_result(actual, CY_OK)

void check_near(double actual, double expected, double tolerance, const char* what, const char* file,
                int line);
void check_contains(const char* text, const char* part, const char* file, int line);

// The path of a file under COYOTE_CORPUS, valid until the next call. Skips the test when that is not set.
const char* corpus_path(const char* relative);

// A log that drops everything, for tests that provoke errors.
extern const cy_log silent_log;

#endif
