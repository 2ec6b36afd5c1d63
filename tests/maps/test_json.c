// The JSON reader.
#include "base/array.h"
#include "formats/json/json.h"
#include "support/check.h"

static cy_json_document document;

static cy_result try_parse(const char* text, cy_error* error) {
    cy_json_free(&document);
    document = (cy_json_document){.file = "a.json", .invalid = CY_MAP_INVALID};
    return cy_json_parse(&document, text, strlen(text), error);
}

static cy_json parse(const char* text) {
    assert_ok(try_parse(text, NULL));
    return cy_json_root(&document);
}

TEST(every_kind_of_value_is_read) {
    cy_json root =
        parse("{\"n\": -2.5e1, \"i\": 3.0, \"t\": true, \"f\": false, \"z\": null, \"e\": {}, \"l\": [],"
              " \"s\": \"a\\n\\\"\\u00e9\\ud83d\\ude00\\/地\", \"k\\u0065y\": [[1], {\"in\": 7}, \"]\", 9]}");
    assert_near(cy_json_number(cy_json_get(root, "n")), -25, 0);
    assert_int_equal(cy_json_int(cy_json_get(root, "i"), 0, 9), 3);
    assert_true(cy_json_bool(cy_json_get(root, "t")) && !cy_json_bool(cy_json_get(root, "f")));
    assert_int_equal(cy_json_int_or(cy_json_get(root, "z"), 0, 9, 5), 5);
    assert_string_equal(cy_json_string(cy_json_get(root, "s")), "a\n\"é😀/地");
    assert_int_equal(cy_json_count(root), 9);
    assert_int_equal(cy_json_count(cy_json_get(root, "e")) + cy_json_count(cy_json_get(root, "l")), 0);
    cy_json list = cy_json_get(root, "key");
    assert_int_equal(cy_json_count(list), 4);
    assert_int_equal(cy_json_int(cy_json_get(cy_json_next(cy_json_first(list)), "in"), 0, 9), 7);
    assert_int_equal(cy_json_get(root, "in").kind, CY_JSON_MISSING);
    assert_ok(cy_json_result(&document, NULL));
    assert_near(cy_json_number(parse("12")), 12, 0);
}

TEST(an_array_of_numbers_is_walked_in_order) {
    const double expected[] = {1, -2, 0.03, 4294967295.0};
    size_t count = 0;
    cy_json root = parse("{\"a\": [ 1,-2 ,\r\n\t3E-2,4294967295 ], \"b\": 5}");
    CY_JSON_EACH(item, cy_json_get(root, "a")) {
        assert_true(count < CY_COUNT(expected));
        assert_near(cy_json_number(item), expected[count++], 0);
    }
    assert_int_equal(count, CY_COUNT(expected));
    assert_int_equal(cy_json_int(cy_json_get(root, "b"), 0, 9), 5);
}

TEST(numbers_may_lie_between_other_elements) {
    static const char* const expected[] = {"1", "\"a\"", "2", "-3", "[4, [], 5]", "null", "{\"b\": 6}", "7"};
    size_t count = 0;
    CY_JSON_EACH(item, parse("[1, \"a\", 2, -3, [4, [], 5], null, {\"b\": 6}, 7]")) {
        size_t length;
        const char* text = cy_json_raw(item, &length);
        assert_true(count < CY_COUNT(expected) && length == strlen(expected[count]));
        assert_memory_equal(text, expected[count++], length);
    }
    assert_int_equal(count, CY_COUNT(expected));
}

TEST(what_is_not_json_is_refused_with_place_and_cause) {
    static const char* const cases[][2] = {
        {"", "1:1: the JSON ends too soon"},
        {"{\"a\": [1,\n 2", "2:3: the JSON ends too soon"},
        {"[1 2]", "1:4: expected a comma or ]"},
        {"[1,]", "1:4: nothing follows the last comma"},
        {"{a: 1}", "1:2: expected a name in double quotes"},
        {"{\"a\" 1}", "1:6: expected a colon"},
        {"{\"é\": 1,5}", "1:9: expected a name"},
        {"[tru]", "1:2: expected a value"},
        {"[NaN]", "1:2: expected a value"},
        {"[01]", "1:2: a number cannot start with a needless 0"},
        {"[1.]", "1:4: expected a digit"},
        {"// note\n1", "1:1: JSON cannot have comments"},
        {"\"art\\hero.png\"", "1:5: an unknown escape; write a backslash as \\\\"},
        {"\"\\ud83d\"", "1:2: this \\u escape is not a character"},
        {"\"a\nb\"", "1:3: a string is not closed on its line"},
        {"{} {}", "1:4: more follows"},
        {"\"Zo\xeb\"", "1:4:"},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        cy_error error;
        assert_result(try_parse(cases[i][0], &error), CY_SYNTAX);
        assert_contains(error.message, "a.json:");
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(the_first_wrong_value_is_kept) {
    static const char* const cases[][2] = {
        {"{\"w\": 1.5}", "1:7: \"w\" must be a whole number from 1 to 9, not 1.5"},
        {"{\"w\": 10}", "1:7: \"w\" must be a whole number from 1 to 9, not 10"},
        {"{\"w\": \"2\"}", "1:7: \"w\": expected a number but found a string"},
        {"{\"w\": 1e999}", "1:7: \"w\" must be a whole number from 1 to 9, not 1e999"},
        {"\n {}", "2:2: \"w\" is missing"},
        {"{\"w\": 1, \"w\": 2}", "1:15: \"w\" is given twice"},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        cy_json root = parse(cases[i][0]);
        assert_int_equal(cy_json_int(cy_json_get(root, "w"), 1, 9), 1);
        assert_string_equal(cy_json_string(cy_json_get(root, "later")), "");
        cy_error error;
        assert_result(cy_json_result(&document, &error), CY_MAP_INVALID);
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(nesting_stops_at_the_limit) {
    for (size_t depth = CY_MAX_NESTING; depth <= CY_MAX_NESTING + 1; depth++) {
        char text[2 * CY_MAX_NESTING + 3] = {0};
        memset(text, '[', depth);
        memset(text + depth, ']', depth);
        assert_result(try_parse(text, NULL), depth > CY_MAX_NESTING ? CY_LIMIT_EXCEEDED : CY_OK);
    }
}

RUN_TESTS(cmocka_unit_test(numbers_may_lie_between_other_elements),
          cmocka_unit_test(every_kind_of_value_is_read),
          cmocka_unit_test(an_array_of_numbers_is_walked_in_order),
          cmocka_unit_test(what_is_not_json_is_refused_with_place_and_cause),
          cmocka_unit_test(the_first_wrong_value_is_kept), cmocka_unit_test(nesting_stops_at_the_limit))
