#include "base/array.h"
#include "formats/words/po.h"
#include "support/program.h"

static cy_result read_po(const char* text, cy_phrases* phrases, cy_error* error) {
    *phrases = (cy_phrases){0};
    return cy_po_read("pl.po", text, strlen(text), phrases, error);
}

TEST(phrases_are_found_and_plurals_follow_the_languages_rule) {
    cy_phrases phrases;
    assert_ok(read_po("\xef\xbb\xbfmsgid \"\"\r\nmsgstr \"Plural-Forms: nplurals=3; plural=n==1 ? 0 : \"\r\n"
                      "\"n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;\\n\"\r\n\r\n"
                      "msgid \"%d file\"\nmsgid_plural \"%d files\"\nmsgstr[0] \"%d plik\"\nmsgstr[1] \"%d "
                      "pliki\"\nmsgstr[2] \"%d plików\"\n\n"
                      "msgid \"Back\"\nmsgstr \"Wr\" \"óć\\n\"\n\n#, fuzzy\nmsgid \"Save\"\nmsgstr "
                      "\"Nie\"\n\nmsgid \"Load\"\nmsgstr \"\"\n\n"
                      "msgid \"All\"\nmsgstr \"100% %s\"\n",
                      &phrases, NULL));
    assert_string_equal(cy_phrase_text(&phrases, "Back"), "Wróć\n");
    assert_string_equal(cy_phrase_text(&phrases, "Save"), "Save");
    assert_string_equal(cy_phrase_text(&phrases, "Load"), "Load");
    assert_string_equal(cy_phrase_format(&phrases, "All"), "100%% %%s");
    assert_string_equal(cy_phrase_for_count(&phrases, "%d file", "%d files", 22), "%d pliki");
    assert_string_equal(cy_phrase_for_count(&phrases, "%d file", "%d files", 12), "%d plików");
    assert_string_equal(cy_phrase_for_count(&phrases, "%d cat", "%d cats", 2), "%d cats");
    cy_phrases_free(&phrases);
}

TEST(a_bad_file_is_refused_with_its_line) {
    static const char* const cases[] = {
        "#, c-format\nmsgid \"%d\"\nmsgstr \"%s\"\n",
        "#, c-format\nmsgid \"%d\"\nmsgstr \"%d%n\"\n",
        "\nmsgid \"a\"\nmsgstr \"b\n",
        "\nmsgid \"a\"\nmsgtsr \"b\"\n",
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        cy_phrases phrases;
        cy_error error;
        assert_true(read_po(cases[i], &phrases, &error));
        assert_true(strstr(error.message, "pl.po:2") || strstr(error.message, "pl.po:3"));
        cy_phrases_free(&phrases);
    }
}

TEST(the_template_of_the_engines_phrases_is_up_to_date) {
    assert_string_equal(run_program(SOURCE_DIR "/scripts/write-phrases")->output,
                        scratch_read(SOURCE_DIR "/translations/coyote.pot", NULL));
}

RUN_TESTS(cmocka_unit_test(phrases_are_found_and_plurals_follow_the_languages_rule),
          cmocka_unit_test(a_bad_file_is_refused_with_its_line),
          cmocka_unit_test(the_template_of_the_engines_phrases_is_up_to_date))
