// Files as paint programs save them.
#include <stdio.h>

#include "base/array.h"
#include "stage.h"

static cy_bitmap frame_picture(const char* path, const char* frame) {
    assert_status(run_program(COYOTE, "render", path, "--frame", frame, "-o", "frame.png"), 0);
    return read_image("frame.png");
}

static uint32_t color_in(const char* path, const char* frame, int x, int y) {
    cy_bitmap picture = frame_picture(path, frame);
    const uint8_t* pixel = cy_bitmap_at(&picture, x, y);
    uint32_t color = (uint32_t)pixel[0] << 24 | (uint32_t)pixel[1] << 16 | (uint32_t)pixel[2] << 8 | pixel[3];
    cy_free(NULL, picture.pixels);
    return color;
}

TEST(every_frame_matches_the_export_of_aseprite_itself) {
    static const struct {
        const char* name;
        int frames; // 0 where the export has no number
    } files[] = {{"background"}, {"basic-16x16"},     {"blend_multiply"},     {"blend_saturation_bug"},
                 {"grayscale"},  {"indexed", 1},      {"layers_and_tags", 4}, {"linked_cels", 3},
                 {"tilemap"},    {"tilemap_indexed"}, {"transparency", 2}};
    for (size_t i = 0; i < CY_COUNT(files); i++) {
        for (int frame = 0; frame < files[i].frames || !frame; frame++) {
            char name[96], number[] = {(char)('0' + frame), 0}, ending[] = {'_', '0', (char)('1' + frame), 0};
            snprintf(name, sizeof name, "aseprite-native/%s.aseprite", files[i].name);
            cy_bitmap actual = frame_picture(corpus_path(name), number);
            snprintf(name, sizeof name, "aseprite-native/%s%s.png", files[i].name,
                     files[i].frames ? ending : "");
            cy_bitmap expected = read_image(corpus_path(name));
            assert_same_picture(&actual, &expected);
            cy_free(NULL, actual.pixels);
            cy_free(NULL, expected.pixels);
        }
    }
}

TEST(layers_are_laid_over_each_other_and_a_linked_cel_is_shared) {
    const char* path = FIXTURES "layers.aseprite";
    assert_int_equal(color_in(path, "0", 1, 1), 0x00ff00ff);
    assert_int_equal(color_in(path, "1", 1, 1), 0xff0000ff);
    assert_int_equal(color_in(path, "1", 4, 4), 0x7f0080ff);
    assert_int_equal(color_in(path, "2", 4, 4) & 0xff, 0);
}

TEST(tags_are_clips_with_their_times_and_slices_are_frames_and_boxes) {
    cy_world* world = stage(&(Setting){.atlas = FIXTURES "layers.aseprite", .step_rate = 20});
    cy_actor actor = spawn_figure(world);
    assert_ok(cy_animate(world, actor, "atlas", "idle"));
    assert_string_equal(watch(world, actor, 9), "001111100");
    assert_ok(cy_animate(world, actor, "atlas", "fall"));
    run_steps(world, 5);
    assert_int_equal(cy_get(world, actor, Listener)->finishes, 1);
    cy_rect box = cy_frame_slice(cy_world_catalog(world), cy_frame_at(world, "atlas", 1), "panel");
    assert_true(box.x == -3 && box.y == -7 && box.width == 6 && box.height == 6);
    assert_near(cy_frame_size(cy_world_catalog(world), cy_frame_named(world, "atlas", "panel")).x, 6, 0);
    end_stage();
}

TEST(a_gif_is_a_clip_and_a_bmp_a_picture) {
    cy_world* world = stage(&(Setting){.atlas = FIXTURES "blink.gif"});
    cy_actor actor = spawn_figure(world);
    assert_ok(cy_animate(world, actor, "atlas", NULL));
    assert_string_equal(watch(world, actor, 6), "011101");
    end_stage();
    cy_bitmap second = frame_picture(FIXTURES "blink.gif", "1");
    assert_memory_equal(cy_bitmap_at(&second, 1, 3), "\xff\0\0\xff\0\0\xff\xff", 8);
    for (int i = 0; i < 2; i++) {
        cy_bitmap picture = read_image(i ? FIXTURES "halves.bmp" : FIXTURES "halves-indexed.bmp");
        assert_same_picture(&picture, &second);
        cy_free(NULL, picture.pixels);
    }
    cy_free(NULL, second.pixels);
}

TEST(a_file_that_is_cut_at_any_byte_is_refused_by_name) {
    static const char* const paths[] = {FIXTURES "layers.aseprite", FIXTURES "blink.gif",
                                        FIXTURES "halves.bmp"};
    for (size_t i = 0; i < CY_COUNT(paths); i++) {
        size_t size;
        const char* whole = scratch_read(paths[i], &size);
        // A GIF is whole without its last byte.
        for (size_t cut = 0; cut + 1 < size; cut++) {
            cy_bitmap picture;
            cy_error error;
            assert_result(cy_image_decode(NULL, "cut", whole, cut, &picture, &error), CY_IMAGE_INVALID);
            assert_contains(error.message, "cut");
        }
    }
}

TEST(a_libgdx_atlas_gives_the_same_frames_in_its_old_and_new_form) {
    static const char* const forms[] = {
        "\nsprout.png\nsize: 15, 10\nformat: RGBA8888\nfilter: Nearest, Nearest\nrepeat: none\n"
        "stem\n  rotate: false\n  xy: 8, 0\n  size: 4, 7\n  orig: 12, 10\n  offset: 3, 1\n  index: -1\n",
        "sprout.png\r\nsize:15,10\r\nstem\r\nbounds:8,0,4,7\r\noffsets:3,1,12,10\r\n",
    };
    copy_to_scratch(FIXTURES "sprout.png", "sprout.png");
    cy_bitmap expected = frame_picture(FIXTURES "generic.xml", "stem");
    for (size_t i = 0; i < CY_COUNT(forms); i++) {
        cy_bitmap actual = frame_picture(scratch_write("sprout.atlas", forms[i]), "stem");
        assert_same_picture(&actual, &expected);
        cy_free(NULL, actual.pixels);
    }
    cy_free(NULL, expected.pixels);
}

TEST(a_kind_that_is_not_read_is_named) {
    write_bytes("hero.png", "8BPS\0\1\0\0\0\0\0\0", 12);
    assert_contains(run_program(COYOTE, "inspect", "hero.png")->errors, "Photoshop");
    write_bytes("hero.png", "RIFF\0\0\0\0WEBPVP8 ", 16);
    assert_contains(run_program(COYOTE, "inspect", "hero.png")->errors, "WebP");
}

RUN_TESTS(cmocka_unit_test(every_frame_matches_the_export_of_aseprite_itself),
          cmocka_unit_test(layers_are_laid_over_each_other_and_a_linked_cel_is_shared),
          cmocka_unit_test(tags_are_clips_with_their_times_and_slices_are_frames_and_boxes),
          cmocka_unit_test(a_gif_is_a_clip_and_a_bmp_a_picture),
          cmocka_unit_test(a_file_that_is_cut_at_any_byte_is_refused_by_name),
          cmocka_unit_test(a_libgdx_atlas_gives_the_same_frames_in_its_old_and_new_form),
          cmocka_unit_test(a_kind_that_is_not_read_is_named))
