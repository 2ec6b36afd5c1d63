// The PNG and JPEG codec.
#include <stdio.h>

#include "base/array.h"
#include "base/meter.h"
#include "formats/image/checksum.h"
#include "stage.h"

enum {
    PNG_WIDTH_AT = 16,
    PNG_HEADER_END = 33,
};

static const char* const jpegs[] = {FIXTURES "baseline.jpg", FIXTURES "progressive.jpg", FIXTURES "cmyk.jpg"};

typedef struct Copy {
    uint8_t bytes[4096];
    size_t size;
} Copy;

static Copy copy_of(const char* path) {
    Copy copy;
    const char* bytes = scratch_read(path, &copy.size);
    assert_true(bytes && copy.size <= sizeof copy.bytes);
    memcpy(copy.bytes, bytes, copy.size);
    return copy;
}

static void store(uint8_t* to, uint32_t number) {
    for (int i = 0; i < 4; i++) {
        to[i] = (uint8_t)(number >> (24 - 8 * i));
    }
}

static void claim_size(uint8_t* png, uint32_t width, uint32_t height) {
    store(png + PNG_WIDTH_AT, width);
    store(png + PNG_WIDTH_AT + 4, height);
    store(png + PNG_HEADER_END - 4, cy_crc32(png + PNG_WIDTH_AT - 4, 17));
}

// Gives the message of a refusal that took no memory at all.
static const char* refused_at_once(const void* bytes, size_t size, cy_result code) {
    static cy_error error;
    cy_meter meter;
    cy_meter_init(&meter, NULL);
    cy_bitmap bitmap;
    assert_result(cy_image_decode(&meter.allocator, "art/hero", bytes, size, &bitmap, &error), code);
    assert_null(bitmap.pixels);
    assert_int_equal(meter.allocations, 0);
    assert_contains(error.message, "art/hero: ");
    return error.message;
}

TEST(every_pngsuite_image_has_the_pixels_that_libpng_gives) {
    char list[8192];
    corpus_path("pngsuite");
    snprintf(list, sizeof list, "%s", scratch_read(FIXTURES "pngsuite.txt", NULL));
    int count = 0;
    for (const char* name = strtok(list, " "); name; name = strtok(NULL, " "), count++) {
        char path[64];
        snprintf(path, sizeof path, "pngsuite/%s", name);
        cy_bitmap image = read_image(corpus_path(path));
        uint32_t sum = cy_crc32(image.pixels, (size_t)image.width * (size_t)image.height * 4);
        cy_free(NULL, image.pixels);
        if (sum != strtoul(strtok(NULL, "\n"), NULL, 16)) {
            fail_msg("%s has other pixels", name);
        }
    }
    assert_int_equal(count, 161);
}

TEST(each_kind_of_jpeg_has_its_colours) {
    static const uint8_t squares[4][3] = {{224, 32, 32}, {32, 192, 64}, {32, 64, 224}, {240, 240, 240}};
    for (size_t i = 0; i < CY_COUNT(jpegs); i++) {
        cy_bitmap image = read_image(jpegs[i]);
        assert_true(image.width == 32 && image.height == 32);
        for (int square = 0; square < 4; square++) {
            const uint8_t* pixel = cy_bitmap_at(&image, 8 + square % 2 * 16, 8 + square / 2 * 16);
            for (int channel = 0; channel < 3; channel++) {
                assert_near(pixel[channel], squares[square][channel], 4);
            }
            assert_int_equal(pixel[3], 255);
        }
        cy_free(NULL, image.pixels);
    }
    cy_bitmap grey = read_image(FIXTURES "grey.jpg");
    assert_memory_equal(cy_bitmap_at(&grey, 24, 24), "\xf0\xf0\xf0\xff", 4);
    cy_free(NULL, grey.pixels);
}

TEST(a_file_cut_at_any_byte_is_refused_before_memory_is_taken) {
    const char* const paths[] = {FIXTURES "sprout.png", jpegs[0], jpegs[1]};
    for (size_t i = 0; i < CY_COUNT(paths); i++) {
        Copy whole = copy_of(paths[i]);
        for (size_t size = 1; size < whole.size; size++) {
            uint8_t* part = malloc(size); // of its own, so that the sanitizer sees a read past its end
            assert_non_null(part);
            memcpy(part, whole.bytes, size);
            assert_contains(refused_at_once(part, size, CY_IMAGE_INVALID), size < 4 ? "byte " : "cut short");
            free(part);
        }
    }
    assert_contains(refused_at_once("", 0, CY_IMAGE_INVALID), "empty");
    assert_contains(refused_at_once("GIF89a", 6, CY_IMAGE_INVALID), "the GIF is cut short");
}

TEST(a_size_past_the_limit_or_the_data_is_refused_before_memory_is_taken) {
    Copy png = copy_of(FIXTURES "sprout.png");
    claim_size(png.bytes, CY_MAX_IMAGE_SIDE + 1, 1);
    assert_contains(refused_at_once(png.bytes, png.size, CY_LIMIT_EXCEEDED), "16385 by 1");
    claim_size(png.bytes, 1, UINT32_MAX);
    refused_at_once(png.bytes, png.size, CY_LIMIT_EXCEEDED);
    claim_size(png.bytes, 0, 4);
    refused_at_once(png.bytes, png.size, CY_IMAGE_INVALID);
    claim_size(png.bytes, CY_MAX_IMAGE_SIDE, CY_MAX_IMAGE_SIDE);
    assert_contains(refused_at_once(png.bytes, png.size, CY_IMAGE_INVALID), "too little data");

    Copy jpeg = copy_of(jpegs[0]);
    uint8_t* frame = memmem(jpeg.bytes, jpeg.size, "\xff\xc0", 2);
    assert_non_null(frame);
    store(frame + 5, 0xffffffff);
    assert_contains(refused_at_once(jpeg.bytes, jpeg.size, CY_LIMIT_EXCEEDED), "65535 by 65535");
    store(frame + 5, 0x40004000);
    assert_contains(refused_at_once(jpeg.bytes, jpeg.size, CY_IMAGE_INVALID), "too little data");
    frame[1] = 0xc9;
    assert_contains(refused_at_once(jpeg.bytes, jpeg.size, CY_UNSUPPORTED), "arithmetic");
}

TEST(damage_is_named) {
    Copy png = copy_of(FIXTURES "sprout.png");
    uint8_t* data = memmem(png.bytes, png.size, "IDAT", 4);
    assert_non_null(data);
    data[9] ^= 1;
    assert_contains(refused_at_once(png.bytes, png.size, CY_IMAGE_INVALID), "byte 33: this chunk");
    png.bytes[4] = '\n';
    assert_contains(refused_at_once(png.bytes, png.size, CY_IMAGE_INVALID), "text mode");
}

TEST(a_small_image_cannot_unpack_to_much_memory) {
    cy_bitmap blank;
    cy_bytes png;
    assert_ok(cy_bitmap_create(NULL, NULL, 1024, 1024, &blank, NULL));
    assert_ok(cy_png_encode(NULL, &blank, &png, NULL));
    cy_free(NULL, blank.pixels);
    claim_size(png.data, 2, 2);
    cy_error error;
    assert_result(cy_image_decode(NULL, "a.png", png.data, png.size, &blank, &error), CY_IMAGE_INVALID);
    assert_contains(error.message, "far more data");
    cy_free(NULL, png.data);
}

TEST(encoding_keeps_every_pixel) {
    static const int sizes[][2] = {{1, 1}, {1, 70}, {CY_MAX_IMAGE_SIDE, 1}, {211, 97}};
    uint32_t noise = 1;
    for (size_t i = 0; i < CY_COUNT(sizes); i++) {
        cy_bitmap image;
        assert_ok(cy_bitmap_create(NULL, NULL, sizes[i][0], sizes[i][1], &image, NULL));
        size_t size = (size_t)image.width * (size_t)image.height * 4;
        for (size_t at = 0; at < size; at++) {
            noise = noise * 1664525 + 1013904223;
            size_t stretch = at / 3000 % 3; // noise, a gradient and flat colour in turn
            image.pixels[at] = (uint8_t)(stretch == 0 ? noise >> 24 : stretch == 1 ? at / 7 : 200);
        }
        write_image("image.png", &image);
        cy_bitmap back = read_image("image.png");
        assert_true(back.width == image.width && back.height == image.height);
        assert_memory_equal(back.pixels, image.pixels, size);
        cy_free(NULL, back.pixels);
        cy_free(NULL, image.pixels);
    }
}

static void* resize_until_none(void* left, void* memory, size_t old_size, size_t new_size) {
    (void)old_size;
    if (!new_size) {
        free(memory);
        return NULL;
    }
    return (*(int*)left)-- > 0 ? realloc(memory, new_size) : NULL;
}

TEST(encoding_survives_running_out_of_memory_at_any_point) {
    uint8_t pixels[4 * 4 * 4] = {1, 2, 3, 4, 5};
    int left = 0;
    cy_meter meter;
    cy_meter_init(&meter, &(cy_allocator){resize_until_none, &left});
    cy_bytes png;
    cy_error error;
    int allowed = 0;
    for (; cy_png_encode(&meter.allocator, &(cy_bitmap){pixels, 4, 4}, &png, &error); left = ++allowed) {
        assert_result(error.code, CY_OUT_OF_MEMORY);
        assert_int_equal(meter.live_bytes, 0);
    }
    assert_true(allowed > 5);
    cy_free(&meter.allocator, png.data);
    assert_int_equal(meter.live_bytes, 0);
}

RUN_TESTS(cmocka_unit_test(encoding_survives_running_out_of_memory_at_any_point),
          cmocka_unit_test(every_pngsuite_image_has_the_pixels_that_libpng_gives),
          cmocka_unit_test(each_kind_of_jpeg_has_its_colours),
          cmocka_unit_test(a_file_cut_at_any_byte_is_refused_before_memory_is_taken),
          cmocka_unit_test(a_size_past_the_limit_or_the_data_is_refused_before_memory_is_taken),
          cmocka_unit_test(damage_is_named), cmocka_unit_test(a_small_image_cannot_unpack_to_much_memory),
          cmocka_unit_test(encoding_keeps_every_pixel))
