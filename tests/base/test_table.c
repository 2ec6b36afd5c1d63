#include "base/table.h"
#include "support/check.h"

enum {
    KEYS = 300
};

TEST(a_table_agrees_with_an_array_through_any_changes) {
    static char values[KEYS];
    bool present[KEYS] = {0};
    cy_table table = {0};
    uint32_t random = 1;
    for (int change = 0; change < 5000; change++) {
        random = random * 1664525 + 1013904223;
        uint32_t key = (random >> 8) % KEYS;
        present[key] = random >> 31;
        if (present[key]) {
            assert_true(cy_table_put(NULL, &table, key, &values[key]));
        } else {
            cy_table_remove(&table, key);
        }
        size_t count = 0;
        for (key = 0; key < KEYS; key++) {
            assert_ptr_equal(cy_table_find(&table, key), present[key] ? &values[key] : NULL);
            count += present[key];
        }
        assert_int_equal(table.count, count);
    }
    cy_table_free(NULL, &table);
}

RUN_TESTS(cmocka_unit_test(a_table_agrees_with_an_array_through_any_changes))
