// `coyote inspect`, `render` and `pack`, on images, atlases and replays.
#include <stdio.h>

#include "formats/image/checksum.h"
#include "sprout.h"

enum {
    PIECES = 12
};

TEST(inspect_tells_the_kind_by_content) {
    copy_to_scratch(FIXTURES "progressive.jpg", "photo.png");
    const program_result* run = run_program(COYOTE, "inspect", "photo.png");
    assert_status(run, 0);
    assert_contains(run->output, "kind: image\nformat: JPEG\nwidth: 32\nheight: 32\n");

    run = run_program(COYOTE, "inspect", FIXTURES "aseprite.json");
    assert_contains(run->output, "kind: atlas\nformat: Aseprite JSON\n");
    assert_contains(run->output, "  twice           forward           2       0, 1, 2\n");

    run = run_program(COYOTE, "inspect", "--json", FIXTURES "phaser.json");
    assert_status(run, 0);
    assert_near(json_number_at(run->output, "images.width"), 15, 0);
    assert_near(json_number_at(run->output, "frames.rotated.rotated.image"), 1, 0);
}

TEST(inspect_describes_a_replay_without_its_game) {
    const char* path = SOURCE_DIR "/games/sprite-garden/tests/win.replay";
    const program_result* run = run_program(COYOTE, "inspect", path);
    assert_status(run, 0);
    assert_contains(run->output, "kind: replay\ngame: sprite-garden\n");
    assert_contains(run->output, "steps: 3000\nseconds: 50\n");
    assert_near(json_number_at(run_program(COYOTE, "inspect", "--json", path)->output, "summary.blooms"), 9,
                0);
    assert_contains(run_program(COYOTE, "render", path, "-o", "a.png")->errors, "a replay cannot be drawn");
    run = run_program(COYOTE, "inspect", scratch_write("bad", "{\"format\": \"coyote-replay\"}"));
    assert_status(run, 1);
    assert_contains(run->errors, "[REPLAY_INVALID]");
}

TEST(render_gives_a_frame_upright_at_its_untrimmed_size) {
    for (size_t i = 0; i < CY_COUNT(sprout_atlases) * CY_COUNT(sprouts); i++) {
        size_t frame = i % CY_COUNT(sprouts);
        const char* atlas = sprout_atlases[i / CY_COUNT(sprouts)];
        assert_status(run_program(COYOTE, "render", atlas, "--frame", sprouts[frame].name, "-o", "f.png"), 0);
        cy_bitmap picture = read_image("f.png");
        assert_true(picture.width == sprouts[frame].width && picture.height == sprouts[frame].height);
        for (int at = 0; at < picture.width * picture.height; at++) {
            assert_int_equal(cy_big_endian32(picture.pixels + at * 4),
                             sprout_pixel(frame, at % picture.width, at / picture.width));
        }
        cy_free(NULL, picture.pixels);
    }
}

static int count_color(const cy_bitmap* picture, cy_color color) {
    int count = 0;
    for (int at = 0; at < picture->width * picture->height; at++) {
        count += cy_big_endian32(picture->pixels + at * 4) == color;
    }
    return count;
}

TEST(a_contact_sheet_shows_every_frame_enlarged) {
    assert_status(run_program(COYOTE, "render", FIXTURES "phaser.json", "-o", "sheet.png"), 0);
    cy_bitmap sheet = read_image("sheet.png");
    for (size_t frame = 0; frame < CY_COUNT(sprouts); frame++) {
        assert_int_equal(count_color(&sheet, sprout_pixel(frame, 4, 4)), 8 * 8);
    }
    cy_free(NULL, sheet.pixels);
}

// Wide and tall ones, with borders to trim and half-transparent pixels. The last repeats the first.
static cy_bitmap make_piece(int number) {
    number %= PIECES - 1;
    cy_bitmap piece;
    assert_ok(cy_bitmap_create(NULL, NULL, 5 + number * 7 % 23, 4 + number * 11 % 31, &piece, NULL));
    for (int y = number % 3; y < piece.height - number % 2 && number != 5; y++) {
        for (int x = number % 4; x < piece.width - number % 2; x++) {
            const uint8_t pixel[] = {(uint8_t)(number * 20), (uint8_t)(x * 9), (uint8_t)(y * 7),
                                     x % 2 ? 90 : 255};
            memcpy(cy_bitmap_at(&piece, x, y), pixel, 4);
        }
    }
    return piece;
}

static const char* piece_path(int number) {
    static char path[64];
    snprintf(path, sizeof path, number % 2 ? "art/<Zoë & 地図>/%d.PNG" : "art/walk%d.png", number);
    return path;
}

static void write_pieces(void) {
    scratch_clear();
    for (int i = 0; i < PIECES; i++) {
        cy_bitmap piece = make_piece(i);
        write_image(piece_path(i), &piece);
        cy_free(NULL, piece.pixels);
    }
    scratch_write("art/._walk0.png", "what macOS leaves in archives");
    scratch_write("art/notes.txt", "not an image");
}

TEST(packed_frames_equal_their_sources) {
    const char* const options[][2] = {{NULL}, {"--rotate", "--padding=0"}, {"--no-trim", "--rotate"}};
    write_pieces();
    for (size_t i = 0; i < CY_COUNT(options); i++) {
        assert_status(run_program(COYOTE, "pack", "art", "-o", "out", options[i][0], options[i][1]), 0);
        const char* xml = scratch_read("out.xml", NULL);
        assert_int_equal(strstr(xml, "rotated=") != NULL, i != 0);
        assert_int_equal(strstr(xml, "frameX=") != NULL, i != 2);
        for (int number = 0; number < PIECES; number++) {
            const char* name = piece_path(number) + strlen("art/");
            assert_status(run_program(COYOTE, "render", "out.xml", "--frame", name, "-o", "frame.png"), 0);
            cy_bitmap frame = read_image("frame.png");
            cy_bitmap source = make_piece(number);
            assert_same_picture(&frame, &source);
            cy_free(NULL, frame.pixels);
            cy_free(NULL, source.pixels);
        }
    }
}

TEST(packing_again_gives_the_same_bytes_in_natural_order) {
    write_pieces();
    assert_status(run_program(COYOTE, "pack", "art", "-o", "art/all"), 0);
    size_t size;
    const char* png = scratch_read("art/all.png", &size);
    const char* xml = scratch_read("art/all.xml", NULL);
    assert_true(strstr(xml, "\"walk8.png") < strstr(xml, "\"walk10.png"));
    assert_status(run_program(COYOTE, "pack", "art/", "-o", "./art/all.png"), 0);
    assert_memory_equal(scratch_read("art/all.png", NULL), png, size);
    assert_string_equal(scratch_read("art/all.xml", NULL), xml);
}

TEST(a_failure_names_its_cause_and_leaves_the_output_alone) {
    write_pieces();
    scratch_write("out.png", "precious");
    scratch_write("bad/cut.png", CY_PNG_SIGNATURE);
    scratch_write("empty/notes.txt", "");
    copy_to_scratch(FIXTURES "hash.json", "lone.json");
    copy_to_scratch(FIXTURES "hash.json", "small.json");
    copy_to_scratch(FIXTURES "seed.png", "small.png");
    const struct {
        const char* words[6];
        int status;
        const char* cause;
    } cases[] = {
        {{"inspect", "gone.json"}, 1, "[FILE_MISSING]"},
        {{"inspect", "art/notes.txt"}, 1, "this is not an image"},
        {{"inspect", "lone.json"}, 1, "sprout.png is missing, and so is lone.png"},
        {{"render", "small.json", "-o", "out.png"}, 1, "outside this image of 8 by 3"},
        {{"render", FIXTURES "hash.json", "--frame", "root", "-o", "out.png"}, 1, "no frame \"root\""},
        {{"render", "small.png", "-o", "gone/out.png"}, 1, "[FILE_UNWRITABLE]"},
        {{"pack", "bad", "-o", "out"}, 1, "bad/cut.png: byte 8: the PNG is cut short [IMAGE_INVALID]"},
        {{"pack", "empty", "-o", "out"}, 1, "no PNG files"},
        {{"pack", "art", "-o", "art/walk0"}, 2, "would overwrite"},
        {{"render", "small.json", "-o", "small.png"}, 2, "would overwrite"},
        {{"render", "small.png", "--frame", "0", "-o", "out.png"}, 2, "does not apply"},
        {{"pack", "art", "--padding", "-1", "-o", "out"}, 2, "--padding takes"},
        {{"render", "small.png"}, 2, "needs -o"},
        {{"inspect", "small.png", "--loud"}, 2, "no option --loud"},
        {{"paint"}, 2, "no command \"paint\""},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        const char* const* words = cases[i].words;
        const program_result* run =
            run_program(COYOTE, words[0], words[1], words[2], words[3], words[4], words[5]);
        assert_status(run, cases[i].status);
        assert_contains(run->errors, cases[i].cause);
        assert_string_equal(run->output, "");
        assert_string_equal(scratch_read("out.png", NULL), "precious");
    }
}

RUN_TESTS(cmocka_unit_test(inspect_tells_the_kind_by_content),
          cmocka_unit_test(inspect_describes_a_replay_without_its_game),
          cmocka_unit_test(render_gives_a_frame_upright_at_its_untrimmed_size),
          cmocka_unit_test(a_contact_sheet_shows_every_frame_enlarged),
          cmocka_unit_test(packed_frames_equal_their_sources),
          cmocka_unit_test(packing_again_gives_the_same_bytes_in_natural_order),
          cmocka_unit_test(a_failure_names_its_cause_and_leaves_the_output_alone))
