// `coyote render` and `coyote inspect` on our maps and the corpus, with Tiled's own rasteriser as the judge.
#include <ftw.h>
#include <stdio.h>

#include "base/path.h"
#include "loading.h"
#include "support/picture.h"

enum {
    ROUNDING = 2,   // between two ways to mix and blend the same pixels
    FILTERING = 24, // where a picture is turned by an odd angle or enlarged by an odd factor
};

static cy_bitmap read_picture(const char* name) {
    size_t size = 0;
    const char* bytes = scratch_read(name, &size);
    assert_non_null(bytes);
    cy_bitmap picture;
    assert_ok(cy_image_decode(NULL, name, bytes, size, &picture, NULL));
    return picture;
}

static void run_tiled(const char* const* arguments) {
    require_program(arguments[0]);
    assert_status(
        program_wait(program_start(arguments, (const char* const[]){"QT_QPA_PLATFORM=offscreen", NULL})), 0);
}

// The rasteriser draws shapes as the editor does, and loads no templates. So Tiled first saves the map with
// its templates worked in, and then the objects that are not tiles are hidden.
static const char* prepare_for_tiled(const char* path) {
    if (!strstr(scratch_read(path, NULL), "objectgroup")) {
        return path;
    }
    run_tiled(
        (const char* const[]){"tiled", "--export-map", "tmx", "--detach-templates", path, "plain.tmx", NULL});
    const char* text = scratch_read("plain.tmx", NULL);
    // Tiled 1.8 loses this when it exports.
    if (strstr(scratch_read(path, NULL), "repeatx=\"1\"") && !strstr(text, "repeatx")) {
        text = replaced(text, "<imagelayer ", "<imagelayer repeatx='1' ");
    }
    cy_string out = {0};
    for (const char* object = strstr(text, "<object "); object; object = strstr(text, "<object ")) {
        char tag[1024];
        snprintf(tag, sizeof tag, "%.*s", (int)strcspn(object, ">"), object);
        cy_string_append(&out, text, (size_t)(object - text));
        cy_string_add(&out,
                      strstr(tag, " gid=") || strstr(tag, " visible=") ? "<object" : "<object visible='0'");
        text = object + strlen("<object");
    }
    cy_string_add(&out, text);
    path = scratch_write("plain.tmx", out.text);
    cy_string_free(&out);
    return path;
}

static int largest_difference(cy_bitmap a, cy_bitmap b) {
    size_t size = (size_t)a.width * (size_t)a.height * 4;
    int largest = 0;
    for (size_t i = memcmp(a.pixels, b.pixels, size) == 0 ? size : 0; i < size; i++) {
        int difference = abs(a.pixels[i] - b.pixels[i]);
        largest = difference > largest ? difference : largest;
    }
    return largest;
}

static void assert_drawn_as_by_tiled(const char* path, int tolerance) {
    run_tiled((const char* const[]){"tmxrasterizer", prepare_for_tiled(path), "theirs.png", NULL});
    assert_status(run_program(TOOL, "render", path, "-o", "ours.png"), 0);
    cy_bitmap theirs = read_picture("theirs.png");
    cy_bitmap ours = read_picture("ours.png");
    int difference =
        ours.width == theirs.width && ours.height == theirs.height ? largest_difference(ours, theirs) : 256;
    cy_free(NULL, theirs.pixels);
    cy_free(NULL, ours.pixels);
    if (difference > tolerance) {
        fail_msg("%s: %dx%d against Tiled's %dx%d, off by %d", path, ours.width, ours.height, theirs.width,
                 theirs.height, difference);
    }
}

TEST(our_maps_are_drawn_as_tiled_draws_them) {
    static const char* const paths[] = {FIXTURES "encodings.tmx",
                                        FIXTURES "flips.tmx",
                                        FIXTURES "flips.tmj",
                                        FIXTURES "layers.tmx",
                                        FIXTURES "infinite.tmx",
                                        FIXTURES "infinite.tmj",
                                        FIXTURES "isometric.tmx",
                                        FIXTURES "infinite-isometric.tmx",
                                        FIXTURES "staggered.tmx",
                                        FIXTURES "staggered-columns.tmx",
                                        FIXTURES "infinite-staggered.tmx",
                                        FIXTURES "hexagonal.tmx",
                                        FIXTURES "hexagonal-columns.tmx"};
    for (size_t i = 0; i < CY_COUNT(paths); i++) {
        assert_drawn_as_by_tiled(paths[i], ROUNDING);
    }
    assert_drawn_as_by_tiled(FIXTURES "scaled.tmx", FILTERING);
    assert_drawn_as_by_tiled(FIXTURES "hexagonal-turned.tmx", FILTERING);
}

static int maps_seen;

static int check_tiled_map(const char* path, const struct stat* about, int kind) {
    (void)about;
    if (kind == FTW_F && (cy_path_has_extension(path, ".tmx") || cy_path_has_extension(path, ".tmj"))) {
        assert_drawn_as_by_tiled(path, ROUNDING);
        maps_seen++;
    }
    return 0;
}

TEST(every_tiled_map_of_the_corpus_is_drawn_as_tiled_draws_it) {
    const char* folder = corpus_path("tiled");
    require_program("tiled");
    maps_seen = 0;
    assert_int_equal(ftw(folder, check_tiled_map, 8), 0);
    assert_true(maps_seen >= 20);
}

TEST(an_ldtk_level_is_drawn_at_its_size) {
    assert_status(run_program(TOOL, "render", (FIXTURES "world.ldtk"), "-o", "meadow.png"), 0);
    cy_bitmap meadow = read_picture("meadow.png");
    assert_true(meadow.width == 64 && meadow.height == 48);
    assert_pixel(meadow, 8, 40, 0x804020, 0);
    assert_int_equal(cy_bitmap_at(&meadow, 60, 4)[3], 0);
    cy_free(NULL, meadow.pixels);
    assert_status(
        run_program(TOOL, "render", (FIXTURES "world.ldtk"), "--level", "Cellar", "-o", "cellar.png"), 0);
    cy_bitmap cellar = read_picture("cellar.png");
    cy_bitmap tiles = read_picture(FIXTURES "sets/img/blocks.png");
    assert_true(cellar.width == 32 && cellar.height == 16);
    for (int y = 0; y < 16; y++) {
        assert_memory_equal(cy_bitmap_at(&cellar, 0, y), cy_bitmap_at(&tiles, 1 + 3 * 18, 1 + y), 16 * 4);
    }
    cy_free(NULL, cellar.pixels);
    cy_free(NULL, tiles.pixels);
}

TEST(inspect_tells_a_map_by_its_content) {
    const program_result* run =
        run_program(TOOL, "inspect", copy_fixture("world.ldtk", "world.png"), "--json");
    assert_status(run, 0);
    assert_contains(run->output, "\"LDtk\"");
    assert_near(json_number_at(run->output, "bounds.width"), 64, 0);
    assert_near(json_number_at(run->output, "objects.lives"), 3, 0);
    run = run_program(TOOL, "inspect", (FIXTURES "layers.tmx"));
    assert_status(run, 0);
    assert_contains(run->output, "orthogonal");
    assert_contains(run->output, "hills");
}

TEST(a_failure_is_named_and_leaves_no_picture) {
    const program_result* run =
        run_program(TOOL, "render", copy_fixture("flips.tmj", "alone/a.tmj"), "-o", "none.png");
    assert_status(run, 1);
    assert_contains(run->errors, "alone/sets/img/");
    run = run_program(TOOL, "render", (FIXTURES "world.ldtk"), "--level", "Attic", "-o", "none.png");
    assert_status(run, 1);
    assert_contains(run->errors, "there are Meadow, Cellar");
    run = run_program(TOOL, "render", scratch_write("wide.tmx", TMX(2000, 1) "</map>"), "-o", "none.png");
    assert_status(run, 1);
    assert_contains(run->errors, "past the limit of 16384");
    assert_null(scratch_read("none.png", NULL));
}

RUN_TESTS(cmocka_unit_test(our_maps_are_drawn_as_tiled_draws_them),
          cmocka_unit_test(every_tiled_map_of_the_corpus_is_drawn_as_tiled_draws_it),
          cmocka_unit_test(an_ldtk_level_is_drawn_at_its_size),
          cmocka_unit_test(inspect_tells_a_map_by_its_content),
          cmocka_unit_test(a_failure_is_named_and_leaves_no_picture))
