// Aseprite's tags, in each kind of export.
#include <stdio.h>

#include "formats/atlas/atlas.h"
#include "support/check.h"

// `frames` has names, and `tags` has "name from to", each followed by a semicolon. Gives each clip's frames,
// or the error.
static const char* clips_of(const char* frames, const char* tags) {
    cy_string text = {0};
    const char* before = "{\"frames\": {";
    for (const char* end; (end = strchr(frames, ';')); frames = end + 1, before = ",") {
        cy_string_format(&text,
                         "%s\"%.*s\": {\"frame\": {\"x\":0,\"y\":0,\"w\":1,\"h\":1}, \"duration\": 90}",
                         before, (int)(end - frames), frames);
    }
    before = "}, \"meta\": {\"frameTags\": [";
    for (const char* end; (end = strchr(tags, ';')); tags = end + 1, before = ",") {
        cy_string_format(&text, "%s{\"name\": \"%.*s\", \"from\": %c, \"to\": %c}", before,
                         (int)(end - tags) - 4, tags, end[-3], end[-1]);
    }
    cy_string_add(&text, "]}}");
    cy_atlas atlas;
    cy_error error;
    cy_result result = cy_atlas_read(NULL, (cy_files){0}, "a.json", text.text, text.length, &atlas, &error);
    cy_string_clear(&text);
    cy_string_add(&text, result ? error.message : "");
    for (size_t i = 0; !result && i < atlas.clips.count; i++) {
        cy_string_format(&text, "%s=", atlas.clips.items[i].name);
        for (int k = 0; k < atlas.clips.items[i].index_count; k++) {
            cy_string_format(&text, "%d", atlas.clips.items[i].indices[k]);
        }
        cy_string_add(&text, ";");
    }
    static char clips[512];
    snprintf(clips, sizeof clips, "%s", text.text);
    cy_string_free(&text);
    cy_atlas_free(&atlas);
    return clips;
}

#define CUB_AND_BAT "cub 0.ase;cub 1.ase;cub 2.ase;bat 0.ase;bat 1.ase;bat 2.ase;"

TEST(each_of_several_sprites_has_its_own_tags) {
    assert_string_equal(clips_of(CUB_AND_BAT, "idle 0 0;run 1 2;idle 0 1;bite 2 2;"),
                        "idle=0;run=12;idle#2=34;bite=5;");
    assert_string_equal(clips_of(CUB_AND_BAT, "bat/fly 1 2;"), "bat/fly=45;");
    assert_string_equal(clips_of("key2.ase;bat 0.ase;bat 1.ase;", "fly 0 1;"), "fly=12;");
    assert_string_equal(clips_of("cub_0;cub_1;bat_0;bat_1;", "run 0 1;fly 0 1;"), "run=01;fly=23;");
}

TEST(a_tag_that_could_be_any_sprites_is_refused_with_the_remedy) {
    assert_contains(clips_of(CUB_AND_BAT, "fly 1 2;"), "--tagname-format");
}

TEST(an_export_that_is_split_by_tag_follows_the_frames_names) {
    const char* frames = "cub #all 0.ase;cub #all 1.ase;cub #all 2.ase;cub #run 0.ase;cub #run 1.ase;";
    assert_string_equal(clips_of(frames, "all 1 3;run 2 3;left out 4 5;"), "all=012;run=34;");
    assert_string_equal(clips_of("cub #go 0.ase;bat #go 0.ase;bat #go 1.ase;", "go 3 3;go 1 2;"),
                        "go=0;go#2=12;");
    assert_string_equal(clips_of("run_0;run_1;run_left_0;run_left_1;", "run 2 3;run_left 6 7;"),
                        "run=01;run_left=23;");
}

TEST(each_layer_gets_a_clip) {
    assert_string_equal(
        clips_of("cub (fur) 0.ase;cub (fur) 1.ase;cub (hat) 0.ase;cub (hat) 1.ase;", "nod 1 1;"),
        "nod=1;nod (fur)=1;nod (hat)=3;");
    assert_string_equal(clips_of("cub (fur) #nod 0.ase;cub (hat) #nod 0.ase;", "nod 4 4;"),
                        "nod=0;nod (fur)=0;nod (hat)=1;");
}

TEST(empty_frames_may_be_left_out) {
    assert_string_equal(clips_of("cub 0.ase;cub 2.ase;cub 3.ase;cub 4.ase;", "blink 0 2;run 3 4;"),
                        "blink=01;run=23;");
}

RUN_TESTS(cmocka_unit_test(each_of_several_sprites_has_its_own_tags),
          cmocka_unit_test(a_tag_that_could_be_any_sprites_is_refused_with_the_remedy),
          cmocka_unit_test(an_export_that_is_split_by_tag_follows_the_frames_names),
          cmocka_unit_test(each_layer_gets_a_clip), cmocka_unit_test(empty_frames_may_be_left_out))
