// Every reader and writer gives the same under a locale with a decimal comma, which a game may have set.
#include <locale.h>
#include <stdio.h>

#include "audio/clip.h"
#include "base/json_writer.h"
#include "formats/atlas/atlas.h"
#include "formats/replay/script.h"
#include "formats/stored.h"
#include "loading.h"
#include "os/file.h"
#include "sim/access.h"

// A locale of our own needs nothing installed. localedef warns of the categories that it lacks.
static void use_decimal_comma(void) {
    require_program("localedef");
    scratch_write("letters", "<code_set_name> TINY\nCHARMAP\n<U002C> \\x2c\n<U002E> \\x2e\nEND CHARMAP\n");
    scratch_write(
        "numbers",
        "LC_NUMERIC\ndecimal_point \"<U002C>\"\nthousands_sep \"<U002E>\"\ngrouping 3\nEND LC_NUMERIC\n");
    run_program("localedef", "--force", "-f", "./letters", "-i", "./numbers", "./comma");
    assert_int_equal(setenv("LOCPATH", scratch_path(""), true), 0);
    assert_non_null(setlocale(LC_NUMERIC, "comma"));
    assert_int_equal(unsetenv("LOCPATH"), 0);
    assert_near(strtod("1.5", NULL), 1, 0);
}

static void use_decimal_point(void) {
    assert_non_null(setlocale(LC_NUMERIC, "C"));
}

TEST(maps) {
    static const char* const paths[] = {FIXTURES "layers.tmx", FIXTURES "layers.tmj", FIXTURES "scaled.tmx",
                                        FIXTURES "world.ldtk"};
    for (size_t i = 0; i < CY_COUNT(paths); i++) {
        use_decimal_point();
        const char* expected = describe(load_map(paths[i]));
        use_decimal_comma();
        assert_string_equal(describe(load_map(paths[i])), expected);
    }
}

TEST(atlases) {
    static const char* const texts[] = {"<TextureAtlas imagePath='a.png'><SubTexture name='a' x='3.0' y='0' "
                                        "width='1.2e1' height='8'/></TextureAtlas>",
                                        "{\"frames\": {\"a\": {\"frame\": {\"x\": 3.0, \"y\": 0, \"w\": "
                                        "1.2e1, \"h\": 8}}}, \"meta\": {\"image\": \"a.png\"}}"};
    use_decimal_comma();
    for (size_t i = 0; i < CY_COUNT(texts); i++) {
        cy_atlas atlas = {0};
        assert_ok(cy_atlas_read(NULL, cy_folder_files(NULL), "a", texts[i], strlen(texts[i]), &atlas, NULL));
        assert_true(atlas.sheet.frames[0].x == 3 && atlas.sheet.frames[0].width == 12);
        cy_atlas_free(&atlas);
    }
}

TEST(input_scripts) {
    static const cy_game game = {.players = 1, .actions = {{"move", CY_ACTION_AXIS2}}};
    const char* text = "7 move 0.5 -0.25\n";
    cy_script script = {0};
    use_decimal_comma();
    assert_ok(cy_script_read(NULL, &game, "a.txt", text, strlen(text), &script, NULL));
    assert_true(script.count == 1 && script.items[0].x == 0.5f && script.items[0].y == -0.25f);
    cy_array_free(NULL, &script);
}

TEST(tunes) {
    const char* text = "tempo 104.5\nvoice lead square gain 0.25\nlead | A4 - . . C5 - . . |\n";
    cy_sound_source source = {NULL, "a.tune", (const uint8_t*)text, strlen(text)};
    cy_sound_clip* clips[2];
    use_decimal_point();
    assert_ok(cy_tune_decode(&source, &clips[0], NULL));
    use_decimal_comma();
    assert_ok(cy_tune_decode(&source, &clips[1], NULL));
    assert_near(clips[1]->tones[0].gain, 0.25, 0);
    assert_memory_equal(clips[1], clips[0], clips[0]->size);
    cy_free(NULL, clips[0]);
    cy_free(NULL, clips[1]);
}

CY_STRUCT(Stored, (float, volume), (double, distance));

// Settings, saved games and the commands of replays are all written and read this way.
TEST(stored_values) {
    use_decimal_comma();
    cy_json_writer json = {0};
    cy_write_value(&json, NULL, NULL, &cy_layout_of_Stored, &(Stored){0.75f, 1234567.125});
    assert_contains(json.out.text, "0.75");
    assert_contains(json.out.text, "1234567.125");
    cy_json_document document = {.file = "a.json"};
    assert_ok(cy_json_parse(&document, json.out.text, json.out.length, NULL));
    Stored read = {0};
    cy_read_value(cy_json_root(&document), NULL, &cy_layout_of_Stored, &read);
    assert_true(read.volume == 0.75f && read.distance == 1234567.125);
    cy_json_free(&document);
    cy_string_free(&json.out);
}

RUN_TESTS(cmocka_unit_test(maps), cmocka_unit_test(atlases), cmocka_unit_test(input_scripts),
          cmocka_unit_test(tunes), cmocka_unit_test(stored_values))
