// Maps as people save them give the same result as clean ones.
#include <stdio.h>

#include "base/text.h"
#include "loading.h"
#include "os/file.h"

static const char* const maps[] = {"layers.tmx", "layers.tmj", "encodings.tmx", "world.ldtk"};
static const char* const parts[] = {"sets/blocks.tsx", "sets/props.tsx", "parts/gem.tx",
                                    "world/Cellar.ldtkl"};

typedef struct Saving {
    const char* line_end;
    bool has_mark, is_wide, is_big_endian;
} Saving;

static void add_character(cy_string* out, uint32_t character, Saving saving) {
    char bytes[4] = {0};
    if (!saving.is_wide) {
        cy_string_append(out, bytes, cy_utf8_encode(character, bytes));
        return;
    }
    bytes[saving.is_big_endian] = (char)(character & 0xff);
    bytes[!saving.is_big_endian] = (char)(character >> 8);
    cy_string_append(out, bytes, 2);
}

static const char* save(const char* name, Saving saving) {
    const char* path = copy_fixture(name, name);
    const char* text = replaced(scratch_read(path, NULL), "\n", saving.line_end);
    cy_string out = {0};
    if (saving.has_mark) {
        add_character(&out, 0xfeff, saving);
    }
    for (const char* end = text + strlen(text); text < end;) {
        add_character(&out, cy_utf8_next(&text, end), saving);
    }
    assert_ok(cy_file_write(NULL, path, out.text, out.length, NULL));
    cy_string_free(&out);
    return path;
}

static const char* describe_fixture(const char* name, const char* level) {
    char path[1024];
    snprintf(path, sizeof path, FIXTURES "%s", name);
    return describe(load_map_as((cy_map_def){.path = path, .level = level}));
}

TEST(marks_wide_characters_and_line_ends_change_nothing) {
    static const Saving savings[] = {
        {"\r\n"}, {"\r"}, {"\n", true}, {"\r\n", true, true}, {"\n", true, true, true}};
    copy_fixture("sets/img/cloud.png", "sets/img/cloud.png");
    for (size_t i = 0; i < CY_COUNT(savings); i++) {
        for (size_t j = 0; j < CY_COUNT(parts); j++) {
            save(parts[j], savings[i]);
        }
        for (size_t j = 0; j < CY_COUNT(maps); j++) {
            const char* clean = describe_fixture(maps[j], NULL);
            assert_string_equal(describe(load_map(save(maps[j], savings[i]))), clean);
        }
        const char* clean = describe_fixture("world.ldtk", "Cellar");
        cy_map_def cellar = {.path = scratch_path("world.ldtk"), .level = "Cellar"};
        assert_string_equal(describe(load_map_as(cellar)), clean);
    }
}

TEST(other_spellings_and_orders_change_nothing) {
    static const char* const edits[][3] = {
        {"layers.tmx", "sets/", "sets\\"},
        {"layers.tmx", "\"parts/", "\".\\sets\\..\\parts//"},
        {"layers.tmx", "\"", "'"},
        {"layers.tmx", "<map ", "<!DOCTYPE map SYSTEM \"map.dtd\">\n<!-- <map> -->\n<map "},
        {"layers.tmx", "0,0,0,3,4,1,", "0, 0, <!-- the hill -->&#48;,\t<![CDATA[3,4]]>,1,"},
        {"layers.tmx", "Zoë &amp;", "Zo&#xEB; &#38;"},
        {"layers.tmx", "name=\"sky\" offsetx=\"5\" offsety=\"1\"",
         "offsety=\"1.0\"\n\toffsetx=\"5e0\" name=\"sky\""},
        {"layers.tmx", "type=\"door\"", "class=\"door\""},
        {"layers.tmx", "#ffc080", "#FFFFC080"},
        {"layers.tmx", "</map>", "<editorsettings><export format=\"json\"/></editorsettings></map>\n\n"},
        {"layers.tmj", "sets/", "sets\\\\"},
        {"layers.tmj", "sets/", "sets\\/"},
        {"layers.tmj", "Zoë", "Zo\\u00EB"},
        {"layers.tmj", ",\"", " ,\n\t\""},
        {"layers.tmj", "\"name\":\"gravity\",\"type\":\"float\",\"value\":9.75",
         "\"value\":975e-2,\"type\":\"float\",\"name\":\"gravity\""},
        {"layers.tmj", "\"width\":6", "\"width\":6.0"},
        {"world.ldtk", "sets/img/", "sets\\\\img\\\\"},
        {"world.ldtk", "\"px\": [0, 0], \"t\": 5, \"f\": 2", "\"f\": 2, \"t\": 5.0, \"px\": [0.0, 0]"},
    };
    copy_fixture("sets/img/cloud.png", "sets/img/cloud.png");
    for (size_t i = 0; i < CY_COUNT(parts); i++) {
        copy_fixture(parts[i], parts[i]);
    }
    for (size_t i = 0; i < CY_COUNT(edits); i++) {
        const char* clean = describe_fixture(edits[i][0], NULL);
        const char* text = scratch_read(copy_fixture(edits[i][0], "clean"), NULL);
        assert_string_equal(
            describe(load_map(scratch_write("EDITED.TMX", replaced(text, edits[i][1], edits[i][2])))), clean);
    }
}

TEST(a_tileset_may_follow_the_layers_that_use_it) {
    const char* first = describe(load_map(
        scratch_write("a.tmx", TMX(1, 1) BLOCKS "<layer><data><tile gid='2'/></data></layer></map>")));
    const cy_map* map = load_map(
        scratch_write("a.tmx", TMX(1, 1) "<layer><data><tile gid='2'/></data></layer>" BLOCKS "</map>"));
    assert_string_equal(describe(map), first);
}

TEST(names_may_have_spaces_and_other_scripts) {
    copy_fixture("sets/blocks.tsx", "Zoë/набор 1/タイル.TSX");
    copy_fixture("sets/img/blocks.png", "Zoë/набор 1/img/blocks.png");
    const char* path =
        scratch_write("Zoë/уровни/地図 1.tmx",
                      TMX(1, 1) "<tileset firstgid='1' source='..\\набор 1\\タイル.TSX'/>"
                                "<layer name='земля 1'><data encoding='csv'>1</data></layer></map>");
    assert_int_equal(tile_at(layer_named(load_map(path), "земля 1"), 0, 0)->tag, 7);
    assert_status(run_program(TOOL, "render", "Zoë/уровни/地図 1.tmx", "-o", "Zoë/уровни/絵 1.png"), 0);
    assert_non_null(scratch_read("Zoë/уровни/絵 1.png", NULL));
}

TEST(a_file_in_an_old_code_page_is_refused_and_not_guessed_at) {
    assert_text_refused(TMX(1, 1) "\n<layer name='Zo\xeb'/></map>", CY_SYNTAX, "bad.tmx:2:16: ");
    assert_refused(scratch_path("bad.tmx"), CY_SYNTAX, "UTF-8");
}

RUN_TESTS(cmocka_unit_test(marks_wide_characters_and_line_ends_change_nothing),
          cmocka_unit_test(other_spellings_and_orders_change_nothing),
          cmocka_unit_test(a_tileset_may_follow_the_layers_that_use_it),
          cmocka_unit_test(names_may_have_spaces_and_other_scripts),
          cmocka_unit_test(a_file_in_an_old_code_page_is_refused_and_not_guessed_at))
