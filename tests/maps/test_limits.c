// Maps past the limits are refused before their memory is taken, and those at the limits fit in 512 MB.
#include <stdio.h>
#include <unistd.h>

#include "loading.h"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image_write.h>

enum {
    MEGABYTE = 1024 * 1024
};

typedef struct Budget {
    size_t bytes_left;
    size_t calls_left;
    bool ran_out;
} Budget;

static void* spend(void* user, void* memory, size_t old_size, size_t new_size) {
    Budget* budget = user;
    if (new_size == 0) {
        free(memory);
        budget->bytes_left += old_size;
        return NULL;
    }
    if (new_size > budget->bytes_left + old_size || budget->calls_left-- == 0) {
        budget->ran_out = true;
        return NULL;
    }
    budget->bytes_left += old_size - new_size;
    return realloc(memory, new_size);
}

// It outlives each world, which the next load ends.
static Budget budget;
static const cy_allocator allocator = {spend, &budget};

static const cy_map* try_within(const char* path, size_t bytes, size_t calls, cy_error* error) {
    try_map((cy_map_def){0}, NULL, NULL);
    budget = (Budget){bytes, calls};
    return try_map((cy_map_def){.path = path}, &allocator, error);
}

// Under the real cap too, where the sanitizers' own memory does not rule that out.
static void assert_refused_cheaply(const char* path, cy_result code, const char* cause) {
    cy_error error;
    assert_null(try_within(path, 4 * MEGABYTE, SIZE_MAX, &error));
    assert_contains(error.message, cause);
    assert_result(error.code, code);
    assert_false(budget.ran_out);
    const char* capped = "ulimit -v 524288 && exec \"$0\" \"$@\"";
    if (run_program("sh", "-c", capped, TOOL, "--version")->status == 0) {
        const program_result* run = run_program("sh", "-c", capped, TOOL, "inspect", path);
        assert_status(run, 1);
        assert_contains(run->errors, cause);
    }
}

#define ZLIB_LAYER "<layer><data encoding='base64' compression='zlib'>eJxjYAACAAAIAAE=</data></layer>"
#define CHUNK(x, y) "<chunk x='" #x "' y='" #y "' width='1' height='1'>0</chunk>"
#define TILESET(side, tile) \
    "<tileset firstgid='1' tilewidth='" #tile "' tileheight='" #tile "'><image source='a.png' width='" #side \
    "' height='" #side "'/></tileset>"

TEST(a_small_file_that_claims_much_takes_no_memory) {
    static const struct {
        const char* text;
        cy_result code;
        const char* cause;
    } cases[] = {
        {TMX(4097, 4096) ZLIB_LAYER "</map>", CY_LIMIT_EXCEEDED, "more than 16,777,216 cells"},
        {TMX(2000000000, 2000000000) ZLIB_LAYER "</map>", CY_LIMIT_EXCEEDED, "more than 16,777,216 cells"},
        {TMX(4096, 4096) ZLIB_LAYER "</map>", CY_MAP_INVALID, "fewer than the 16777216 cells"},
        {TMX(4096, 4096) "<layer><data encoding='base64' compression='zstd'>KLUv/QRY</data></layer></map>",
         CY_MAP_INVALID, "fewer than the 16777216 cells"},
        {TMX(1, 1) "<layer width='65536' height='65536'><data encoding='csv'>0</data></layer></map>",
         CY_LIMIT_EXCEEDED, "this layer of 65536 by 65536"},
        {TMX(1, 1) "<layer><data encoding='csv'>" CHUNK(0, 0) CHUNK(900000, 900000) "</data></layer></map>",
         CY_LIMIT_EXCEEDED, "more than 16,777,216 cells"},
        {TMX(1, 1) TILESET(16384, 1) "</map>", CY_LIMIT_EXCEEDED, "more than 262,144 tiles"},
        {TMX(1, 1) TILESET(16385, 16384) "</map>", CY_LIMIT_EXCEEDED, "at most 16,384 pixels a side"},
        {TMX(1, 1) "<tileset firstgid='1'><tile id='200000000'/></tileset></map>", CY_LIMIT_EXCEEDED,
         "more than 262,144 tiles"},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        assert_refused_cheaply(scratch_write("claim.tmx", cases[i].text), cases[i].code, cases[i].cause);
    }
    const char* project = scratch_read(FIXTURES "world.ldtk", NULL);
    project = replaced(project, "\"__cWid\": 4, \"__cHei\": 3", "\"__cWid\": 50000, \"__cHei\": 50000");
    assert_refused_cheaply(scratch_write("claim.ldtk", project), CY_LIMIT_EXCEEDED,
                           "more than 16,777,216 cells");
}

static const char* write_empty_map(const char* start, size_t cells) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    cy_cell* zeros = calloc(cells, sizeof *zeros);
    int size = 0;
    uint8_t* stream = stbi_zlib_compress((uint8_t*)zeros, (int)(cells * sizeof(cy_cell)), &size, 0);
    cy_string packed = {0};
    cy_string_append(&packed, stream, (size_t)size);
    free(stream);
    free(zeros);
    cy_string text = {0};
    cy_string_format(&text, "%s<layer><data encoding='base64' compression='zlib'>", start);
    for (size_t bit = 0; bit < packed.length * 8; bit += 6) {
        const uint8_t* pair = (const uint8_t*)packed.text + bit / 8;
        cy_string_append(&text, &digits[(pair[0] << 8 | pair[1]) >> (10 - bit % 8) & 63], 1);
    }
    cy_string_add(&text, "</data></layer></map>");
    const char* path = scratch_write("empty.tmx", text.text);
    cy_string_free(&packed);
    cy_string_free(&text);
    return path;
}

TEST(a_layer_that_unpacks_to_more_than_it_says_is_stopped) {
    assert_refused_cheaply(write_empty_map(TMX(2, 2), 2 * MEGABYTE), CY_MAP_INVALID, "unpacks to more bytes");
}

TEST(the_largest_map_takes_little_more_than_its_cells) {
    const cy_map* map =
        try_within(write_empty_map(TMX(4096, 4096), CY_MAX_MAP_CELLS), 70 * MEGABYTE, SIZE_MAX, NULL);
    assert_non_null(map);
    assert_ok(cy_spawn_map(map_world(), &(cy_map_spawn_def){.map = "map"}));
    assert_false(budget.ran_out);
}

TEST(templates_that_refer_to_each_other_are_refused) {
    const char* map = TMX(1, 1) "<objectgroup><object template='a.tx'/></objectgroup></map>";
    scratch_write("a.tx", "<template><object template='parts/b.tx'/></template>");
    scratch_write("parts/b.tx", "<template><object template='../a.tx'/></template>");
    assert_refused_cheaply(scratch_write("loop.tmx", map), CY_MAP_INVALID, "templates refer to each other");

    // Through a link, every turn of the loop has a new path.
    assert_int_equal(symlink(".", scratch_path("again")), 0);
    scratch_write("a.tx", "<template><object template='again/a.tx'/></template>");
    assert_refused_cheaply(scratch_path("loop.tmx"), CY_LIMIT_EXCEEDED, "a chain of more than 8");
    assert_int_equal(unlink(scratch_path("again")), 0);
}

TEST(groups_nest_no_deeper_than_the_limit) {
    cy_string text = {0};
    cy_string_add(&text, TMX(1, 1));
    for (int i = 0; i < 100000; i++) {
        cy_string_add(&text, "<group>");
    }
    assert_refused_cheaply(scratch_write("deep.tmx", text.text), CY_LIMIT_EXCEEDED,
                           "nested more than 128 deep");
    cy_string_free(&text);
}

TEST(a_file_past_the_limit_is_not_read) {
    const char* path = scratch_write("huge.tmx", TMX(1, 1));
    assert_int_equal(truncate(path, CY_MAX_FILE_BYTES + 1), 0);
    assert_refused_cheaply(path, CY_LIMIT_EXCEEDED, "256 MB");
}

TEST(memory_may_run_out_at_any_point) {
    static const char* const paths[] = {FIXTURES "layers.tmx", FIXTURES "encodings.tmj",
                                        FIXTURES "infinite.tmx", FIXTURES "world.ldtk"};
    for (size_t i = 0; i < CY_COUNT(paths); i++) {
        const char* whole = describe(load_map(paths[i]));
        cy_error error;
        const cy_map* map = NULL;
        for (size_t calls = 0; !map; calls++) {
            map = try_within(paths[i], 64 * MEGABYTE, calls, &error);
            assert_result(map ? CY_OUT_OF_MEMORY : error.code, CY_OUT_OF_MEMORY);
        }
        assert_string_equal(describe(map), whole);
    }
}

RUN_TESTS(cmocka_unit_test(a_small_file_that_claims_much_takes_no_memory),
          cmocka_unit_test(a_layer_that_unpacks_to_more_than_it_says_is_stopped),
          cmocka_unit_test(the_largest_map_takes_little_more_than_its_cells),
          cmocka_unit_test(templates_that_refer_to_each_other_are_refused),
          cmocka_unit_test(groups_nest_no_deeper_than_the_limit),
          cmocka_unit_test(a_file_past_the_limit_is_not_read),
          cmocka_unit_test(memory_may_run_out_at_any_point))
