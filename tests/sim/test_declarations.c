// What CY_STRUCT and CY_ENUM make of unusual and mistaken declarations.
#include <stdio.h>

#include "formats/stored.h"
#include "sim/access.h"
#include "sim/journal.h"
#include "support/program.h"

enum {
    SPARE = 16,
    MOST_LINES = 48, // that a compiler may print for one mistake
};

CY_ENUM(Key, RED = 1, BLUE = 2, GOLD = 4, RUSTY, MASTER = GOLD | SPARE, LOST = -7, );
CY_STRUCT(Ring, (Key, keys, 5));

static void assert_written_and_read(Ring ring, const char* expected) {
    cy_json_writer json = {0};
    cy_write_value(&json, NULL, NULL, &cy_layout_of_Ring, &ring);
    assert_string_equal(json.out.text, expected);
    cy_json_document document = {0};
    assert_ok(cy_json_parse(&document, json.out.text, json.out.length, NULL));
    Ring read = {0};
    cy_read_value(cy_json_root(&document), NULL, &cy_layout_of_Ring, &read);
    assert_memory_equal(&read, &ring, sizeof ring);
    cy_json_free(&document);
    cy_string_free(&json.out);
}

TEST(constants_with_values_keep_their_names) {
    assert_written_and_read((Ring){{BLUE, GOLD, RUSTY, MASTER, LOST}},
                            "{\"keys\":[\"BLUE\",\"GOLD\",\"RUSTY\",\"MASTER\",\"LOST\"]}");
}

TEST(flags_together_are_kept_as_a_number) {
    assert_written_and_read((Ring){{RED | BLUE, 0, RED, RED, RED}},
                            "{\"keys\":[3,0,\"RED\",\"RED\",\"RED\"]}");
    assert_false(cy_constants_make(&cy_layout_of_Key, 8));
    assert_false(cy_constants_make(&cy_layout_of_cy_shape, CY_CIRCLE | CY_TRIANGLE));
}

static void assert_first_error(const char* compiler, const char* declaration, const char* reason) {
    char source[2048];
    snprintf(source, sizeof source, "#include <coyote/fields.h>\n%s;\n", declaration);
    const program_result* run = run_program(compiler, "-std=c11", "-fsyntax-only", "-I" SOURCE_DIR "/include",
                                            scratch_write("mistake.c", source));
    assert_status(run, 1);
    const char* error = strstr(run->errors, "error");
    assert_non_null(error);
    char first[1024];
    snprintf(first, sizeof first, "%.*s", (int)strcspn(error, "\n"), error);
    assert_contains(first, reason);
    int lines = 0;
    for (const char* letter = run->errors; *letter; letter++) {
        lines += *letter == '\n';
    }
    assert_in_range(lines, 1, MOST_LINES);
}

static const char* with_41(const char* start, const char* each) {
    static char text[1024];
    int length = snprintf(text, sizeof text, "%s", start);
    for (int i = 0; i <= CY_MAX_FIELDS; i++) {
        length += snprintf(text + length, sizeof text - (size_t)length, each, i);
    }
    snprintf(text + length, sizeof text - (size_t)length, ")");
    return text;
}

static void assert_mistakes_are_explained(const char* compiler) {
    static const char* const cases[][2] = {
        {"CY_STRUCT(Dog, (int, age), (Dog*, friend), (int, legs))", "Dog.friend is a pointer"},
        {"CY_STRUCT(Dog, (const char*, name))", "Dog.name is a pointer"},
        {"CY_STRUCT(Dog, (char, *name))", "Dog.*name is a pointer"},
        {"CY_STRUCT(Dog, (char, name[8]))", "an array is written as (Type, name, count)"},
        {"CY_STRUCT(Dog, (size_t, fleas))", "Dog.fleas: a world cannot hold size_t"},
        {"CY_STRUCT(Dog, (unsigned int, fleas))", "Dog.fleas: a world cannot hold unsigned int"},
        {"typedef struct { int x; } Bone; CY_STRUCT(Dog, (Bone, bone))", "a world cannot hold Bone"},
        {"CY_STRUCT(Dog, (Bone, bone))", "a world cannot hold Bone"},
        {"CY_STRUCT(Dog, (int, spots, 2, 3))", "Dog.spots can have one count"},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        assert_first_error(compiler, cases[i][0], cases[i][1]);
    }
    assert_first_error(compiler, with_41("CY_STRUCT(Dog", ", (int, f%d)"), "Dog has more than 40 fields");
    assert_first_error(compiler, with_41("CY_ENUM(Breed", ", B%d"), "Breed has more than 40 constants");
}

TEST(gcc_says_why_a_field_cannot_be_held) {
    require_program("gcc");
    assert_mistakes_are_explained("gcc");
}

TEST(clang_says_why_a_field_cannot_be_held) {
    require_program("clang");
    assert_mistakes_are_explained("clang");
}

RUN_TESTS(cmocka_unit_test(constants_with_values_keep_their_names),
          cmocka_unit_test(flags_together_are_kept_as_a_number),
          cmocka_unit_test(gcc_says_why_a_field_cannot_be_held),
          cmocka_unit_test(clang_says_why_a_field_cannot_be_held))
