#include "base/hash.h"
#include "base/text.h"
#include "gfx/text/glyph.h"
#include "gfx/text/strokes.h"
#include "support/check.h"

static cy_distance_field field;

static bool render(uint32_t character, bool monospace, cy_glyph_metrics* metrics) {
    cy_outline outline = {0};
    bool known = cy_builtin_glyph(character, monospace, &outline, metrics);
    cy_distance_field_make(&field, &outline);
    cy_array_free(NULL, &outline.segments);
    return known;
}

// In texels; below 0 inside the ink.
static float distance_at(int x, int y) {
    return CY_FIELD_REACH - (float)field.values[y * field.width + x] / 255 * CY_FIELD_RANGE;
}

static void assert_whole(uint32_t character, bool monospace) {
    cy_glyph_metrics metrics;
    if (!render(character, monospace, &metrics)) {
        fail_msg("U+%04X is missing", (unsigned)character);
    }
    int inked = 0;
    for (int i = 0; i < field.width * field.height; i++) {
        int x = i % field.width;
        int y = i / field.width;
        bool on_border = x == 0 || y == 0 || x == field.width - 1 || y == field.height - 1;
        assert_true(!on_border || field.values[i] == 0);
        inked += distance_at(x, y) < 0;
    }
    assert_true(inked > 10);
    assert_true(!monospace || metrics.advance == CY_MONOSPACE_ADVANCE || metrics.advance == 0);
}

TEST(every_latin_character_has_a_shape_of_its_own) {
    uint64_t shapes[0x180] = {0};
    for (uint32_t character = '!'; character < CY_COUNT(shapes); character++) {
        if ((character >= 0x7f && character <= 0xa0) || character == 0xad) {
            continue;
        }
        assert_whole(character, true);
        assert_whole(character, false);
        shapes[character] = cy_hash_bytes(CY_HASH_START, field.values, (size_t)field.width * field.height);
        // The capitals of eth and of d with a stroke are the one pair that look alike.
        for (uint32_t other = '!'; other < character && character != 0x110; other++) {
            if (shapes[other] == shapes[character]) {
                fail_msg("U+%04X looks like U+%04X", (unsigned)character, (unsigned)other);
            }
        }
    }
}

TEST(every_design_can_be_drawn) {
    for (const char* line = cy_font_designs; *line; line = strchr(line, '\n') + 1) {
        assert_whole(cy_utf8_next(&line, line + 4), false);
    }
    assert_int_equal(strlen(cy_font_letters), 0x180 - 0xc0);
    assert_int_equal(strlen(cy_font_accents), 0x180 - 0xc0);
    cy_glyph_metrics metrics;
    assert_false(render(0x5730, false, &metrics));
    assert_true(field.width > 0);
}

TEST(kerning_closes_open_pairs_and_leaves_stems_and_digits) {
    const char* const pairs[] = {"AV", "To", "LT", "r.", "HH", "nn", "17", "74"};
    for (size_t i = 0; i < CY_COUNT(pairs); i++) {
        cy_glyph_metrics first, second;
        render((uint32_t)pairs[i][0], false, &first);
        render((uint32_t)pairs[i][1], false, &second);
        float kerning = cy_builtin_kerning(&first, &second);
        assert_true(i < 4 ? kerning < -0.03f : kerning == 0);
    }
}

static void add_square(cy_outline* outline, float left, float side) {
    outline->pen = cy_vec(left, 0);
    cy_outline_line(outline, cy_vec(left, side));
    cy_outline_line(outline, cy_vec(left + side, side));
    cy_outline_line(outline, cy_vec(left + side, 0));
    cy_outline_line(outline, cy_vec(left, 0));
}

TEST(overlapping_contours_give_the_distance_to_their_union) {
    cy_outline outline = {0};
    add_square(&outline, 0, 0.5f);
    add_square(&outline, 0.25f, 0.5f);
    cy_distance_field_make(&field, &outline);
    cy_array_free(NULL, &outline.segments);
    for (int x = 0; x < field.width; x++) {
        float from_middle = fabsf((float)(field.left + x) + 0.5f - 0.375f * CY_FIELD_EM);
        float expected =
            cy_clamp(from_middle - 0.375f * CY_FIELD_EM, CY_FIELD_REACH - CY_FIELD_RANGE, CY_FIELD_REACH);
        assert_near(distance_at(x, field.height / 2), expected, 0.03);
    }
}

RUN_TESTS(cmocka_unit_test(every_latin_character_has_a_shape_of_its_own),
          cmocka_unit_test(every_design_can_be_drawn),
          cmocka_unit_test(kerning_closes_open_pairs_and_leaves_stems_and_digits),
          cmocka_unit_test(overlapping_contours_give_the_distance_to_their_union))
