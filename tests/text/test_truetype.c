#include "base/hash.h"
#include "gfx/text/glyph.h"
#include "gfx/text/sfnt.h"
#include "text/fonts.h"

#define STBTT_STATIC
#ifndef __clang_analyzer__
#define STB_TRUETYPE_IMPLEMENTATION
#else
#undef STBTT_STATIC
#endif
#include <stb_truetype.h>

static cy_sfnt check_font(cy_bytes file) {
    cy_sfnt font;
    assert_ok(cy_sfnt_check(&font, "font.ttf", file.data, file.size, NULL));
    return font;
}

TEST(characters_and_kerning_agree_with_stb) {
    const char* const paths[] = {JAPANESE_FONT, LATIN_FONT};
    int kerned = 0;
    for (size_t i = 0; i < CY_COUNT(paths); i++) {
        cy_bytes file = read_font(paths[i]);
        cy_sfnt font = check_font(file);
        stbtt_fontinfo info = {0};
        assert_true(stbtt_InitFont(&info, file.data, 0));
        for (int character = ' '; character < 0x20000; character += character < 0x3100 ? 1 : 37) {
            assert_int_equal(cy_sfnt_glyph(&font, (uint32_t)character),
                             stbtt_FindGlyphIndex(&info, character));
        }
        for (int pair = 0; pair < 58 * 58 && i == 1; pair++) {
            int first = stbtt_FindGlyphIndex(&info, 'A' + pair / 58);
            int second = stbtt_FindGlyphIndex(&info, 'A' + pair % 58);
            int expected = stbtt_GetGlyphKernAdvance(&info, first, second);
            cy_sfnt positions_only = font, pairs_only = font;
            positions_only.pairs.size = 0;
            pairs_only.positions.size = 0;
            assert_int_equal(cy_sfnt_kerning(&positions_only, (uint32_t)first, (uint32_t)second), expected);
            assert_int_equal(cy_sfnt_kerning(&pairs_only, (uint32_t)first, (uint32_t)second), expected);
            kerned += expected != 0;
        }
        cy_free(NULL, file.data);
    }
    assert_true(kerned > 50);
}

static void assert_refused(const void* bytes, size_t size, cy_result code, const char* message) {
    cy_error error;
    void* face = NULL;
    assert_result(cy_truetype.open(NULL, "font.ttf", bytes, size, &face, &error), code);
    assert_contains(error.message, message);
    assert_null(face);
}

TEST(other_files_are_named_for_what_they_are) {
    assert_refused("", 0, CY_FONT_INVALID, "font.ttf: the file is empty");
    assert_refused("<html>Not found</html>", 22, CY_FONT_INVALID,
                   "font.ttf: byte 0: this is not a TrueType font");
    assert_refused("OTTO\0\0\0\0\0\0\0", 12, CY_UNSUPPORTED, "OpenType font; convert it");
    assert_refused("wOF2\0\1\0\0\0\0\0", 12, CY_UNSUPPORTED, "WOFF font; convert it");
    assert_refused("ttcf\0\1\0\0\0\0\0\1\xff\xff\xff\xff", 16, CY_FONT_INVALID, "not a TrueType font");
    assert_refused("\0\1\0\0\0\0\0\0\0\0\0", 12, CY_FONT_INVALID, "head table is missing");
}

TEST(a_font_cut_short_is_refused) {
    cy_bytes file = read_font(LATIN_FONT);
    for (size_t size = 4; size < file.size * 3 / 4; size += size / 8 + 1) {
        uint8_t* start = malloc(size);
        assert_non_null(start);
        memcpy(start, file.data, size);
        assert_refused(start, size, CY_FONT_INVALID, "cut short");
        free(start);
    }
    cy_free(NULL, file.data);
}

static uint8_t* glyph_data(const cy_sfnt* font, int glyph) {
    size_t at = font->long_locations ? cy_sfnt_u32(font->locations, 4 * (size_t)glyph)
                                     : 2 * cy_sfnt_u16(font->locations, 2 * (size_t)glyph);
    return (uint8_t*)font->glyphs.bytes + at;
}

TEST(a_glyph_made_of_itself_is_missing_and_an_overlong_one_refused) {
    cy_bytes file = read_font(LATIN_FONT);
    cy_sfnt font = check_font(file);
    int accented = cy_sfnt_glyph(&font, 0xe9);
    uint8_t* data = glyph_data(&font, accented);
    assert_int_equal(data[0], 0xff);
    data[12] = (uint8_t)(accented >> 8);
    data[13] = (uint8_t)accented;
    font = check_font(file);
    assert_int_equal(cy_sfnt_glyph(&font, 0xe9), 0);
    glyph_data(&font, cy_sfnt_glyph(&font, 'l'))[10] = 0x7f;
    assert_refused(file.data, file.size, CY_FONT_INVALID, "a glyph is damaged");
    cy_free(NULL, file.data);
}

static void use_font(void* face) {
    static cy_distance_field field;
    static const uint32_t characters[] = {'A', 'V', 'g', '@', 0xe9, 0x1d400};
    int before = 0;
    for (size_t i = 0; i < CY_COUNT(characters); i++) {
        cy_outline outline = {0};
        cy_glyph_metrics metrics;
        if (cy_truetype.glyph(face, characters[i], &outline, &metrics)) {
            cy_distance_field_make(&field, &outline);
            assert_true(isfinite(metrics.advance + cy_truetype.kerning(face, before, metrics.index)));
            before = metrics.index;
        }
        cy_array_free(NULL, &outline.segments);
    }
}

// The sanitizers watch the reads; the damage is aimed at the bytes that use_font depends on.
TEST(damaged_fonts_are_refused_or_safe) {
    cy_bytes file = read_font(LATIN_FONT);
    cy_sfnt font = check_font(file);
    const uint8_t* targets[] = {file.data,
                                file.data + 120,
                                font.characters.bytes,
                                font.locations.bytes + 130,
                                font.positions.bytes,
                                font.pairs.bytes,
                                glyph_data(&font, cy_sfnt_glyph(&font, 'A')),
                                glyph_data(&font, cy_sfnt_glyph(&font, 'g')),
                                glyph_data(&font, cy_sfnt_glyph(&font, 0xe9))};
    int opened = 0;
    const int rounds = 250;
    for (int round = 0; round < rounds; round++) {
        uint64_t dice = cy_hash_add(cy_hash_add(CY_HASH_START, (uint64_t)round), 1);
        uint8_t* place = (uint8_t*)targets[dice % CY_COUNT(targets)] + (dice >> 8) % 120;
        uint8_t original = *place;
        *place = (uint8_t)(dice >> 24);
        void* face = NULL;
        if (cy_truetype.open(NULL, "font.ttf", file.data, file.size, &face, NULL) == CY_OK) {
            use_font(face);
            opened++;
        }
        cy_free(NULL, face);
        *place = original;
    }
    assert_in_range(opened, rounds / 4, rounds - 10);
    cy_free(NULL, file.data);
}

RUN_TESTS(cmocka_unit_test(characters_and_kerning_agree_with_stb),
          cmocka_unit_test(other_files_are_named_for_what_they_are),
          cmocka_unit_test(a_font_cut_short_is_refused),
          cmocka_unit_test(a_glyph_made_of_itself_is_missing_and_an_overlong_one_refused),
          cmocka_unit_test(damaged_fonts_are_refused_or_safe))
