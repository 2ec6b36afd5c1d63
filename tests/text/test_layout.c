#include "base/meter.h"
#include "base/text.h"
#include "gfx/canvas.h"
#include "gfx/text/cache.h"
#include "support/check.h"

static cy_meter meter;
static size_t allocations_left;

static void* grudging_resize(void* user, void* memory, size_t old_size, size_t new_size) {
    (void)user;
    (void)old_size;
    if (new_size == 0) {
        free(memory);
        return NULL;
    }
    if (allocations_left == 0) {
        return NULL;
    }
    allocations_left--;
    return realloc(memory, new_size);
}

static cy_canvas* open_canvas(void) {
    static const cy_allocator grudging = {grudging_resize};
    allocations_left = SIZE_MAX;
    cy_meter_init(&meter, &grudging);
    cy_canvas* canvas =
        cy_canvas_create(&(cy_canvas_def){.allocator = &meter.allocator, .log = &silent_log}, NULL);
    assert_non_null(canvas);
    cy_canvas_begin(canvas, &(cy_frame_setup){.width = 320, .height = 200});
    return canvas;
}

static void close_canvas(cy_canvas* canvas) {
    cy_canvas_end(canvas);
    cy_canvas_destroy(canvas);
    assert_int_equal(meter.live_bytes, 0);
}

// The text with a bar wherever a new line starts, when `columns` monospace characters fit.
static const char* broken(cy_canvas* canvas, int columns, const char* text) {
    static char result[256];
    cy_measure_text(canvas, &(cy_text_def){.size = 10, .monospace = true, .wrap = 6 * (float)columns}, "%s",
                    text);
    const cy_text_cache* cache = cy_text_cache_of(canvas);
    char* end = result;
    for (size_t i = 0; i < cache->letters.count; i++) {
        if (i > 0 && cache->letters.items[i].line != cache->letters.items[i - 1].line) {
            *end++ = '|';
        }
        end += cy_utf8_encode(cache->letters.items[i].character, end);
    }
    *end = 0;
    return result;
}

TEST(lines_break_where_a_reader_expects) {
    cy_canvas* canvas = open_canvas();
    assert_string_equal(broken(canvas, 7, "one two three four"), "one two |three |four");
    assert_string_equal(broken(canvas, 5, "one   two"), "one   |two");
    assert_string_equal(broken(canvas, 8, "well-known -15"), "well-|known |-15");
    assert_string_equal(broken(canvas, 6, "use --seed"), "use |--seed");
    assert_string_equal(broken(canvas, 4, "a unbreakable"), "a |unbr|eaka|ble");
    assert_string_equal(broken(canvas, 6, "go 10\u00a0km"), "go |10\u00a0km");
    assert_string_equal(broken(canvas, 0, "a b\n\nc"), "a b\n|\n|c");
    assert_string_equal(broken(canvas, 6, "今日は晴れです"), "今日は|晴れで|す");
    assert_string_equal(broken(canvas, 6, "今日は。「晴れ」"), "今日|は。|「晴|れ」");
    assert_string_equal(broken(canvas, 1, "地図"), "地|図");
    close_canvas(canvas);
}

static void assert_size(cy_vec2 size, float width, float height) {
    assert_near(size.x, width, 0.001);
    assert_near(size.y, height, 0.001);
}

TEST(sizes_follow_the_definition) {
    cy_canvas* canvas = open_canvas();
    cy_text_def def = {.size = 20, .monospace = true};
    assert_size(cy_measure_text(canvas, &def, "%d%s", 12, "é地"), 60, 25);
    assert_size(cy_draw_text(canvas, &def, "ab\r\nabc\n"), 36, 75);
    assert_size(cy_measure_text(canvas, &def, "e\u0301\t\xff"), 72, 25);
    assert_size(cy_measure_text(canvas, &def, "%s", ""), 0, 25);
    assert_near(cy_measure_text(canvas, &def, "%5000s", "x").x, 60000, 6);
    def.tracking = 0.1f;
    def.line_height = 2;
    def.wrap = 50;
    assert_size(cy_measure_text(canvas, &def, "abc abc"), 40, 80);
    assert_size(cy_measure_text(canvas, NULL, "1111"), cy_measure_text(canvas, NULL, "8074").x, 20);
    close_canvas(canvas);
}

TEST(text_fits_the_width_that_it_measured) {
    cy_canvas* canvas = open_canvas();
    for (int size = 7; size < 60; size++) {
        cy_text_def def = {.size = (float)size * 1.013f, .weight = 1};
        cy_vec2 whole = cy_measure_text(canvas, &def, "AVATAR: Two waves left.");
        def.wrap = whole.x;
        assert_size(cy_measure_text(canvas, &def, "AVATAR: Two waves left."), whole.x, whole.y);
    }
    close_canvas(canvas);
}

TEST(lengths_that_are_not_finite_draw_nothing) {
    const cy_text_def defs[] = {
        {.size = NAN}, {.size = -4}, {.position = {INFINITY, 0}}, {.wrap = NAN}, {.rotation = INFINITY}};
    cy_canvas* canvas = open_canvas();
    for (size_t i = 0; i < CY_COUNT(defs); i++) {
        assert_size(cy_draw_text(canvas, &defs[i], "text"), 0, 0);
    }
    close_canvas(canvas);
}

static void draw_characters(cy_canvas* canvas, uint32_t first, uint32_t count) {
    cy_canvas_begin(canvas, &(cy_frame_setup){.width = 64, .height = 64});
    for (uint32_t character = first; character < first + count; character++) {
        char text[5] = {0};
        cy_utf8_encode(character, text);
        assert_true(cy_draw_text(canvas, NULL, "a%sb", text).x > 0);
    }
    cy_canvas_end(canvas);
}

TEST(the_cache_grows_to_hold_what_is_on_screen_and_later_lets_it_go) {
    cy_canvas* canvas = open_canvas();
    cy_text_cache* cache = cy_text_cache_of(canvas);
    draw_characters(canvas, 0x4e00, 12000);
    assert_true(cache->page_count > 16);
    size_t allocations = meter.allocations;
    draw_characters(canvas, 0x4e00, 12000);
    assert_int_equal(meter.allocations, allocations);

    for (int frame = 0; frame < 100; frame++) {
        draw_characters(canvas, 0x20000 + 10 * frame, 10);
    }
    assert_int_equal(cache->page_count, 16);
    allocations = meter.allocations;
    draw_characters(canvas, 'a', 2);
    assert_int_equal(meter.allocations, allocations);
    close_canvas(canvas);
}

TEST(running_out_of_memory_loses_only_that_call) {
    bool drawn = false;
    for (size_t allowed = 0; !drawn; allowed++) {
        cy_canvas* canvas = open_canvas();
        allocations_left = allowed;
        drawn = cy_draw_text(canvas, &(cy_text_def){.monospace = true}, "Wave %d ♥", 3).x > 0;
        allocations_left = SIZE_MAX;
        assert_size(cy_draw_text(canvas, &(cy_text_def){.size = 10, .monospace = true}, "Wave 3 ♥"), 48,
                    12.5f);
        assert_true(!drawn || allowed > 3);
        close_canvas(canvas);
    }
}

RUN_TESTS(cmocka_unit_test(lines_break_where_a_reader_expects), cmocka_unit_test(sizes_follow_the_definition),
          cmocka_unit_test(text_fits_the_width_that_it_measured),
          cmocka_unit_test(lengths_that_are_not_finite_draw_nothing),
          cmocka_unit_test(the_cache_grows_to_hold_what_is_on_screen_and_later_lets_it_go),
          cmocka_unit_test(running_out_of_memory_loses_only_that_call))
