// Importing atlases: what each format means, files as people save them, and bad ones.
#include <stdio.h>

#include "base/meter.h"
#include "formats/atlas/atlas.h"
#include "sprout.h"

static const cy_sheet* import(const char* path) {
    return cy_sheet_find(cy_world_catalog(stage(&(Setting){.atlas = path})), cy_id_of("atlas"));
}

static const cy_sheet_frame* named(const cy_sheet* sheet, const char* name) {
    int index = cy_sheet_index(sheet, name, strlen(name));
    assert_true(index >= 0);
    return &sheet->frames[index];
}

static const char* seen_in(const char* path, const char* clip, int length, int* finishes) {
    cy_world* world = stage(&(Setting){.atlas = path});
    cy_actor actor = spawn_figure(world);
    assert_ok(cy_animate(world, actor, "atlas", clip));
    const char* seen = watch(world, actor, length);
    *finishes = cy_get(world, actor, Listener)->finishes;
    return seen;
}

TEST(every_format_gives_the_same_frames) {
    for (size_t i = 0; i < CY_COUNT(sprout_atlases); i++) {
        const cy_sheet* sheet = import(sprout_atlases[i]);
        assert_int_equal(sheet->frame_count, CY_COUNT(sprouts));
        for (const Sprout* sprout = sprouts; sprout < sprouts + CY_COUNT(sprouts); sprout++) {
            const cy_sheet_frame* frame = named(sheet, sprout->name);
            cy_rect solid = {(float)frame->trim_x, (float)frame->trim_y, (float)frame->width,
                             (float)frame->height};
            assert_memory_equal(&solid, &sprout->solid, sizeof solid);
            assert_true(frame->full_width == sprout->width && frame->full_height == sprout->height);
        }
        bool aseprite = strstr(sprout_atlases[i], "aseprite.json");
        assert_int_equal(sheet->filter, aseprite ? CY_FILTER_NEAREST : CY_FILTER_DEFAULT);
        assert_near(named(sheet, "stem")->anchor.x, aseprite ? 0 : -0.25, 0);
        assert_near(named(sheet, "stem")->anchor.y, aseprite ? 0 : 0.5, 0);
        assert_near(named(sheet, "seed")->anchor.y, 0, 0);
    }
}

// Frame 1 lasts two steps, and the others one.
TEST(aseprite_tags_play_as_in_aseprite) {
    const struct {
        const char *tag, *seen;
        int finishes;
    } cases[] = {
        {NULL, "01120112"},
        {"reverse", "21102110"},
        {"three", "011211011211"},
        {"two", "011011011"},
        {"one", "00000"},
        {"back", "211011211011"},
        {"twice", "01120112", 0},
        {"twice", "011201122222", 1},
        {"there and back", "0112110000", 1},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        int finishes;
        const char* seen =
            seen_in(FIXTURES "aseprite.json", cases[i].tag, (int)strlen(cases[i].seen), &finishes);
        assert_string_equal(seen, cases[i].seen);
        assert_int_equal(finishes, cases[i].finishes);
    }
}

TEST(an_animation_may_span_linked_packs) {
    int finishes;
    assert_string_equal(seen_in(FIXTURES "pack-0.json", "grow", 5, &finishes), "22102");
    assert_string_equal(seen_in(FIXTURES "pack-1.json", "grow", 5, &finishes), "00210");
}

#define FRAME "{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 2, \"h\": 2}}"
#define WITH_META(members) "{\"frames\": [" FRAME ", " FRAME "],\n\"meta\": {" members "}}"
#define TAG(members) "{\"name\": \"run\", " members "}"
#define WITH_TAG(members) WITH_META("\"frameTags\": [" TAG(members) "]")
#define WITH_ELEMENT(text) "<TextureAtlas>\n  <" text "/></TextureAtlas>"

TEST(the_image_is_beside_the_atlas_or_has_its_name) {
    const struct {
        const char *file, *text, *path, *fallback;
    } cases[] = {
        {"art/a.json", WITH_META("\"image\": \"..\\\\img\\\\b.png\""), "img/b.png", "art/a.png"},
        {"art/a.json", WITH_META("\"image\": \"C:\\\\Users\\\\Zoë\\\\b.png\""), "art/b.png", "art/a.png"},
        {"art/a.JSON", WITH_META(""), "art/a.png", "art/a.PNG"},
        {"art/a.png.json", WITH_META(""), "art/a.png"},
        {"Zoë/уровни/地図 1.json", WITH_META("\"image\": \"\\u5730\\u56f3 1.png\""), "Zoë/уровни/地図 1.png"},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        const cy_sheet_page* page = import(scratch_write(cases[i].file, cases[i].text))->pages;
        assert_string_equal(page->path, scratch_path(cases[i].path));
        assert_string_equal(page->fallback ? page->fallback : "",
                            cases[i].fallback ? scratch_path(cases[i].fallback) : "");
    }
}

TEST(tags_may_be_absent_or_share_a_name) {
    int finishes;
    const char* path = scratch_write("a.json", WITH_META("\"app\": \"https://www.aseprite.org/\""));
    assert_string_equal(seen_in(path, "all", 4, &finishes), "0010");
    scratch_write("a.json", WITH_META("\"frameTags\": [" TAG("\"from\": 0, \"to\": 0") ", " TAG(
                                "\"from\": 1, \"to\": 1") "]"));
    assert_string_equal(seen_in(path, "run#2", 2, &finishes), "11");
}

static const cy_sheet* import_keys(const char* const* keys) {
    cy_string text = {0};
    for (const char* before = "{\"frames\": {"; *keys; keys++, before = ", ") {
        cy_string_format(&text, "%s\"%s\": {\"duration\": 100, %s", before, *keys, &FRAME[1]);
    }
    cy_string_add(&text, "}}");
    const char* path = scratch_write("a.json", text.text);
    cy_string_free(&text);
    return import(path);
}

TEST(numbered_aseprite_frames_survive_a_formatter_that_sorts_keys) {
    const cy_sheet* sheet =
        import_keys((const char*[]){"v2 0.ase", "v2 1.ase", "v2 10.ase", "v2 2.ase", "v2 3.ase", "v2 4.ase",
                                    "v2 5.ase", "v2 6.ase", "v2 7.ase", "v2 8.ase", "v2 9.ase", NULL});
    assert_string_equal(sheet->frames[2].name, "v2 2.ase");
    assert_string_equal(sheet->frames[10].name, "v2 10.ase");
    assert_string_equal(import_keys((const char*[]){"hit2", "hit1", NULL})->frames[0].name, "hit2");
    assert_string_equal(import_keys((const char*[]){"a1", "a0", "b2", NULL})->frames[0].name, "a1");
}

// All that a sheet says, as text. Valid until the second call after this one.
static const char* describe(const cy_sheet* sheet) {
    static char texts[2][1024];
    static int next;
    char* text = texts[next++ % 2];
    size_t used = (size_t)snprintf(text, sizeof texts[0], "%s %d", sheet->pages->path, sheet->clip_count);
    for (const cy_sheet_frame* frame = sheet->frames; frame < sheet->frames + sheet->frame_count; frame++) {
        used += (size_t)snprintf(text + used, sizeof texts[0] - used, " %s %d %d %d %d %d %d %d %d %d",
                                 frame->name, frame->x, frame->y, frame->width, frame->trim_y,
                                 frame->full_width, frame->turned, (int)(100 * frame->anchor.x),
                                 (int)(100 * frame->anchor.y), (int)frame->microseconds);
    }
    return text;
}

typedef struct Saving {
    const char* mark;
    int zero_before, zero_after; // around each character, which makes ASCII into UTF-16
    const char* line_end;
} Saving;

static void save_as(const char* relative, const char* text, const Saving* saving) {
    cy_string out = {0};
    cy_string_add(&out, saving->mark);
    for (; *text; text++) {
        char single[2] = {*text};
        for (const char* at = *text == '\n' ? saving->line_end : single; *at; at++) {
            cy_string_append(&out, "", (size_t)saving->zero_before);
            cy_string_append(&out, at, 1);
            cy_string_append(&out, "", (size_t)saving->zero_after);
        }
    }
    write_bytes(relative, out.text, out.length);
    cy_string_free(&out);
}

TEST(encodings_line_ends_and_file_names_change_nothing) {
    const Saving savings[] = {{"\xef\xbb\xbf", 0, 0, "\n"},
                              {"", 0, 0, "\r\n"},
                              {"", 0, 0, "\r"},
                              {"\xff\xfe", 0, 1, "\r\n"},
                              {"\xfe\xff", 1, 0, "\n"}};
    const char* const paths[] = {FIXTURES "starling.xml", FIXTURES "generic.xml", FIXTURES "hash.json",
                                 FIXTURES "aseprite.json"};
    for (size_t i = 0; i < CY_COUNT(paths) * CY_COUNT(savings); i++) {
        const char* text = scratch_read(paths[i / CY_COUNT(savings)], NULL);
        const char* clean = describe(import(scratch_write("clean.txt", text)));
        save_as("Моя копия (2).TXT", text, &savings[i % CY_COUNT(savings)]);
        assert_string_equal(describe(import(scratch_path("Моя копия (2).TXT"))), clean);
    }
}

TEST(order_comments_and_entities_change_nothing) {
    const char* clean = describe(import(scratch_write(
        "a.xml", "<TextureAtlas imagePath=\"é.png\"><sprite n=\"a&amp;b\" x=\"1\" y=\"2\" w=\"3\" h=\"4\" "
                 "pX=\"0.25\"/></TextureAtlas>")));
    char expected[1024];
    snprintf(expected, sizeof expected, "%s", clean);
    assert_contains(expected, "é.png 0 a&b 1 2 3 0 3 0 -25 0 0");
    const char* const texts[] = {
        "<?xml version='1.0'?>\n<!DOCTYPE TextureAtlas>\n<!-- <sprite/> "
        "-->\n<TextureAtlas\timagePath='.\\&#233;.png'>"
        "<!-- x --><sprite pX = '.25' h='4.0' w='3' y='2' x='1' n='a&#x26;b' "
        "new='1'></sprite><note/></TextureAtlas>",
        "{\"meta\": {\"image\": \"\\u00e9.png\"}, \"frames\": {\"a&b\": {\"pivot\": {\"y\": 0.5, \"x\": "
        "25e-2},"
        " \"frame\": {\"h\": 4.0, \"w\": 3, \"y\": 2, \"x\": 1}, \"rotated\": null}}}",
    };
    for (size_t i = 0; i < CY_COUNT(texts); i++) {
        assert_string_equal(describe(import(scratch_write("b.atlas", texts[i]))), expected);
    }
}

TEST(a_bad_atlas_is_refused_with_its_code_place_and_cause) {
    const struct {
        const char* text;
        cy_result code;
        const char *place, *cause;
    } cases[] = {
        {"", CY_ATLAS_INVALID, ":1:1: ", "empty"},
        {"frames: 3", CY_ATLAS_INVALID, ":1:1: ", "JSON, XML or libGDX text"},
        {"{\"frames\": []}", CY_ATLAS_INVALID, ":1:1: ", "no frames"},
        {"{\"frames\": 4}", CY_ATLAS_INVALID, ":1:12: ", "needs \"frames\""},
        {"{\"frames\":\n[{\"frame\": {\"x\": 0}}]}", CY_ATLAS_INVALID, ":2:12: ", "\"y\""},
        {"{\"frames\":\n[" FRAME ",]}", CY_SYNTAX, ":2:", ""},
        {WITH_TAG("\"from\": 0, \"to\": 2"), CY_SPRITE_FRAME_BOUNDS, ":2:24: ", "the file has 2"},
        {WITH_TAG("\"from\": 1, \"to\": 0"), CY_SPRITE_CLIP_INVALID, ":2:24: ", "ends before it starts"},
        {WITH_TAG("\"direction\": \"up\", \"from\": 0, \"to\": 0"), CY_SPRITE_CLIP_INVALID,
         ":2:53: ", "\"up\" is not"},
        {WITH_TAG("\"repeat\": \"often\", \"from\": 0, \"to\": 0"), CY_SPRITE_CLIP_INVALID,
         ":2:50: ", "must be a count"},
        {WITH_META("\"related_multi_packs\": [\"gone.json\"]"), CY_FILE_MISSING, ":2:34: ", "gone.json"},
        {"<map/>", CY_ATLAS_INVALID, ":1:1: ", "not <map>"},
        {WITH_ELEMENT("sprite n='a' x='0' y='0' w='0' h='1'"), CY_SPRITE_FRAME_INVALID, ":2:3: ", "0 by 1"},
        {WITH_ELEMENT("sprite n='a' x='-1' y='0' w='1' h='1'"), CY_SPRITE_FRAME_INVALID, ":2:3: ", "(-1, 0)"},
        {WITH_ELEMENT("sprite n='a' x='0' y='0' w='16385' h='1'"), CY_LIMIT_EXCEEDED, ":2:3: ", "16384"},
        {WITH_ELEMENT("sprite n='a' x='1,5' y='0' w='1' h='1'"), CY_ATLAS_INVALID, ":2:", "1,5"},
        {WITH_ELEMENT("SubTexture name='a' x='0' y='0' width='1'"), CY_ATLAS_INVALID, ":2:3: ", "height"},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        const char* message =
            refusal(&(Setting){.atlas = scratch_write("bad", cases[i].text)}, cases[i].code);
        char place[32];
        snprintf(place, sizeof place, "/bad%s", cases[i].place);
        assert_contains(message, place);
        assert_contains(message, cases[i].cause);
    }
    assert_contains(refusal(&(Setting){.atlas = "nowhere.json"}, CY_FILE_MISSING), "nowhere.json");
    assert_contains(refusal(&(Setting){.atlas = FIXTURES "seed.png"}, CY_ATLAS_INVALID),
                    "seed.png: this is a plain image");
}

TEST(an_atlas_cut_at_any_byte_is_refused) {
    const char* const paths[] = {FIXTURES "starling.xml", FIXTURES "aseprite.json"};
    for (size_t i = 0; i < CY_COUNT(paths); i++) {
        size_t size;
        const char* text = scratch_read(paths[i], &size);
        for (size_t cut = 1; cut < size - 1; cut++) {
            cy_atlas atlas;
            cy_error error;
            assert_result(cy_atlas_read(NULL, (cy_files){0}, "cut", text, cut, &atlas, &error), CY_SYNTAX);
            assert_contains(error.message, "cut:");
            cy_atlas_free(&atlas);
        }
    }
}

static void* resize_until_none(void* user, void* memory, size_t old_size, size_t new_size) {
    (void)old_size;
    if (!new_size) {
        free(memory);
        return NULL;
    }
    return (*(int*)user)-- == 0 ? NULL : realloc(memory, new_size);
}

TEST(running_out_of_memory_at_any_point_is_a_clean_refusal) {
    for (size_t i = 0; i < CY_COUNT(sprout_atlases); i++) {
        static int left;
        static const cy_allocator scarce = {resize_until_none, &left};
        static cy_meter meter;
        end_stage();
        cy_meter_init(&meter, &scarce);
        const Setting setting = {.atlas = sprout_atlases[i], .allocator = &meter.allocator};
        cy_error error;
        for (int allowed = left = 0; !try_stage(&setting, &error); left = ++allowed) {
            assert_result(error.code, CY_OUT_OF_MEMORY);
            assert_int_equal(meter.live_bytes, 0);
        }
        assert_true(left >= 0);
    }
}

RUN_TESTS(cmocka_unit_test(every_format_gives_the_same_frames),
          cmocka_unit_test(aseprite_tags_play_as_in_aseprite),
          cmocka_unit_test(an_animation_may_span_linked_packs),
          cmocka_unit_test(the_image_is_beside_the_atlas_or_has_its_name),
          cmocka_unit_test(tags_may_be_absent_or_share_a_name),
          cmocka_unit_test(numbered_aseprite_frames_survive_a_formatter_that_sorts_keys),
          cmocka_unit_test(encodings_line_ends_and_file_names_change_nothing),
          cmocka_unit_test(order_comments_and_entities_change_nothing),
          cmocka_unit_test(a_bad_atlas_is_refused_with_its_code_place_and_cause),
          cmocka_unit_test(an_atlas_cut_at_any_byte_is_refused),
          cmocka_unit_test(running_out_of_memory_at_any_point_is_a_clean_refusal))
