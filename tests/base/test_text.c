// Text, numbers and messages.
#include "base/hash.h"
#include "base/number.h"
#include "base/text.h"
#include "support/check.h"

static void assert_decodes(const char* bytes, size_t size, const char* expected) {
    cy_bytes text = {0};
    assert_ok(cy_text_decode(NULL, "file", bytes, size, &text, NULL));
    assert_string_equal((const char*)text.data, expected);
    cy_free(NULL, text.data);
}

#define DECODES(literal, expected) assert_decodes(literal, sizeof(literal) - 1, expected)

TEST(text_reads_the_same_however_it_was_saved) {
    const char* clean = "z\n\u00eb\U0001f43a";
    DECODES("\xef\xbb\xbfz\r\n\u00eb\U0001f43a", clean);
    DECODES("z\r\u00eb\U0001f43a", clean);
    DECODES("\xff\xfez\0\r\0\n\0\xeb\0\x3d\xd8\x3a\xdc", clean);
    DECODES("\xfe\xff\0z\0\n\0\xeb\xd8\x3d\xdc\x3a", clean);
    DECODES("", "");
}

TEST(bytes_that_are_no_text_are_named_by_line_and_column) {
    cy_bytes text = {0};
    cy_error error = {0};
    assert_result(cy_text_decode(NULL, "a.txt", "one\ntw\xe9!", 8, &text, &error), CY_SYNTAX);
    assert_contains(error.message, "a.txt:2:3: ");
    assert_result(cy_text_decode(NULL, "a.txt", "o\0n\0e\0", 6, &text, &error), CY_SYNTAX);
    assert_contains(error.message, "a.txt:1:2: a zero byte");
    assert_contains(error.message, "UTF-16 without a byte-order mark");
}

TEST(every_float_reads_back_from_its_text) {
    char text[CY_NUMBER_TEXT_BYTES];
    uint64_t bits = 1;
    for (int i = 0; i < 20000; i++) {
        bits = cy_hash_add(bits, 1);
        float value;
        memcpy(&value, &bits, sizeof value);
        double read = 0;
        cy_format_float(value, text);
        assert_int_equal(cy_parse_number(text, strlen(text), &read), isfinite(value) != 0);
        assert_true(!isfinite(value) || (float)read == value);
    }
    assert_string_equal(cy_format_float(0.1f, text), "0.1");
    assert_string_equal(cy_format_float(-120, text), "-120");
}

TEST(numbers_round_to_the_nearest_double) {
    static const struct {
        const char* text;
        double value;
    } cases[] = {
        {"-1.25e3", -1250},
        {".5", 0.5},
        {"+7.", 7},
        {"9007199254740993", 0x1p53},
        {"9007199254740993.00000000000000000000000000000000000001", 0x1p53 + 2},
        {"1.7976931348623158e308", 0x1.fffffffffffffp1023},
        {"2.4703282292062328e-324", 0x1p-1074},
        {"1e-99999", 0},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        double read = -1;
        assert_true(cy_parse_number(cases[i].text, strlen(cases[i].text), &read));
        assert_true(read == cases[i].value);
    }
}

TEST(what_is_not_wholly_a_number_is_refused) {
    const char* bad[] = {"", "-", "1,5", "1e", "0x10", " 1", "1 ", "nan", "1e999", "--1", ".", "e1", "1.2.3"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        double number;
        int64_t whole;
        assert_false(cy_parse_number(bad[i], strlen(bad[i]), &number));
        assert_false(cy_parse_int(bad[i], strlen(bad[i]), &whole));
    }
    int64_t whole = 0;
    assert_false(cy_parse_int("9223372036854775808", 19, &whole));
    assert_true(cy_parse_int("9223372036854775807", 19, &whole) && whole == INT64_MAX);
}

TEST(a_message_is_one_line_that_keeps_its_cause) {
    char path[2000] = {0};
    memset(path, 'p', sizeof path - 1);
    cy_error error;
    cy_fail_at(&error, CY_SYNTAX, path, 3, 4, "found \"%s\"", "a\nb\x1b");
    assert_contains(error.message, "p:3:4: found \"a b \"");
    assert_string_equal(cy_result_name(error.code), "SYNTAX");
}

RUN_TESTS(cmocka_unit_test(numbers_round_to_the_nearest_double),
          cmocka_unit_test(text_reads_the_same_however_it_was_saved),
          cmocka_unit_test(bytes_that_are_no_text_are_named_by_line_and_column),
          cmocka_unit_test(every_float_reads_back_from_its_text),
          cmocka_unit_test(what_is_not_wholly_a_number_is_refused),
          cmocka_unit_test(a_message_is_one_line_that_keeps_its_cause))
