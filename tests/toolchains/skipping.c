// A test program that skips one test, and fails another when it is given an argument. Its exit status is
// checked.
#include "support/check.h"

TEST(skips) {
    skip();
}

TEST(fails) {
    fail();
}

int main(int argc, char** argv) {
    (void)argv;
    const struct CMUnitTest skipping[] = {cmocka_unit_test(skips)};
    const struct CMUnitTest both[] = {cmocka_unit_test(skips), cmocka_unit_test(fails)};
    return argc > 1 ? cmocka_run_group_tests(both, NULL, NULL) : cmocka_run_group_tests(skipping, NULL, NULL);
}
