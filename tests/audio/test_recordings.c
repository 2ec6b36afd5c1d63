// The files come from ffmpeg, so that the readers are checked against another program's idea of the formats.
#include <stdio.h>

#include "base/array.h"
#include "listen.h"

// Half a second of 440 Hz at half scale, and of 660 Hz in the right channel.
static cy_string encoded(const char* options, uint32_t rate, uint32_t width) {
    char command[256];
    snprintf(command, sizeof command, FFMPEG_TONE "'sin(2*PI*440*t)/2%s:d=0.5:s=%u' %s -",
             width == 2 ? "|sin(2*PI*660*t)/2" : "", (unsigned)rate, options);
    return output_of(command);
}

// From a block of exactly that size, so that a sanitizer sees any read past it.
static cy_result decode(const cy_sound_format* format, const char* bytes, size_t size, cy_sound_clip** clip,
                        cy_error* error) {
    uint8_t* copy = malloc(size + (size == 0));
    assert_non_null(copy);
    memcpy(copy, bytes, size);
    *clip = NULL;
    cy_result result = format->decode(&(cy_sound_source){NULL, "door", copy, size}, clip, error);
    free(copy);
    return result;
}

static void assert_reads(const cy_sound_format* format, const char* options, uint32_t rate, uint32_t width,
                         double tolerance) {
    cy_string file = encoded(options, rate, width);
    cy_sound_clip* clip;
    assert_ok(decode(format, file.text, file.length, &clip, NULL));
    assert_non_null(clip);
    assert_int_equal(clip->rate, rate);
    assert_int_equal(clip->width, width);
    assert_int_equal(clip->count, rate / 2);
    for (uint32_t frame = rate / 20; frame < clip->count - rate / 20; frame++) {
        for (uint32_t channel = 0; channel < width; channel++) {
            double expected = 0.5 * sin(2 * M_PI * (440 + 220 * channel) * frame / rate);
            assert_near(clip->data[frame * width + channel] / 32768.0, expected, tolerance);
        }
    }
    cy_free(NULL, clip);
    cy_string_free(&file);
}

static void assert_refused(const cy_sound_format* format, const char* bytes, size_t size, const char* cause) {
    cy_sound_clip* clip;
    cy_error error;
    assert_result(decode(format, bytes, size, &clip, &error), CY_SOUND_INVALID);
    assert_contains(error.message, "door: ");
    assert_contains(error.message, cause);
    assert_null(clip);
}

TEST(every_kind_of_wav_gives_the_same_samples) {
    assert_reads(&cy_wav, "-f wav -c pcm_u8", 8000, 1, 5e-3);
    assert_reads(&cy_wav, "-f wav -c pcm_s16le", 44100, 2, 1e-4);
    assert_reads(&cy_wav, "-f wav -c pcm_s24le", 48000, 2, 1e-4);
    assert_reads(&cy_wav, "-f wav -c pcm_s32le", 96000, 1, 1e-4);
    assert_reads(&cy_wav, "-f wav -c pcm_f32le", 22050, 2, 1e-4);
    assert_reads(&cy_wav, "-f wav -c pcm_f64le", 48000, 1, 1e-4);
}

TEST(ogg_vorbis_gives_nearly_the_same) {
    assert_reads(&cy_ogg, VORBIS "-aq 6 -metadata title=Door", 44100, 2, 0.03);
    assert_reads(&cy_ogg, VORBIS "-aq 6", 22050, 1, 0.03);
}

TEST(what_cannot_be_played_is_refused_with_the_cause) {
    const struct {
        const cy_sound_format* format;
        const char *options, *cause;
    } cases[] = {
        {&cy_wav, "-f wav -ac 3", "3 channels"},        {&cy_wav, "-f wav -c pcm_mulaw", "coding 7"},
        {&cy_wav, "-f wav -ar 500", "500 Hz"},          {&cy_wav, VORBIS, "not a WAV file"},
        {&cy_ogg, VORBIS "-ac 3", "3 channels"},        {&cy_ogg, "-f wav", "not an Ogg file"},
        {&cy_ogg, "-f ogg -c flac", "no Vorbis sound"},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        cy_string file = encoded(cases[i].options, 22050, 1);
        assert_refused(cases[i].format, file.text, file.length, cases[i].cause);
        cy_string_free(&file);
    }
}

static const char small_wav[] = "RIFF\x34\0\0\0WAVE"
                                "LIST\3\0\0\0odd\0"
                                "fmt \x10\0\0\0\1\0\1\0\x44\xac\0\0\x88\x58\1\0\2\0\x10\0"
                                "data\4\0\0\0\0\x80\xff\x7f";

TEST(a_wav_may_have_other_chunks_but_must_be_whole) {
    cy_sound_clip* clip;
    assert_ok(decode(&cy_wav, small_wav, sizeof small_wav - 1, &clip, NULL));
    assert_non_null(clip);
    assert_true(clip->count == 2 && clip->data[0] == INT16_MIN && clip->data[1] == INT16_MAX);
    cy_free(NULL, clip);
    for (size_t size = 0; size < sizeof small_wav - 1; size++) {
        assert_refused(&cy_wav, small_wav, size, size < 56 ? "" : "cut short: the chunk at byte 48");
    }
    for (size_t bit = 0; bit < 8 * (sizeof small_wav - 1); bit++) {
        char damaged[sizeof small_wav];
        memcpy(damaged, small_wav, sizeof damaged);
        damaged[bit / 8] = (char)(damaged[bit / 8] ^ 1 << bit % 8);
        cy_result result = decode(&cy_wav, damaged, sizeof damaged - 1, &clip, NULL);
        assert_true(result == CY_OK ? clip->count <= 4 : result == CY_SOUND_INVALID);
        cy_free(NULL, clip);
    }
}

TEST(a_cut_or_damaged_ogg_is_refused) {
    cy_string file = encoded(VORBIS, 8000, 1);
    for (size_t at = 4; at < file.length; at += 7) {
        assert_refused(&cy_ogg, file.text, at, "damaged or cut short");
        file.text[at] ^= 0x10;
        assert_refused(&cy_ogg, file.text, file.length, "damaged or cut short");
        file.text[at] ^= 0x10;
    }
    cy_string_free(&file);
}

TEST(a_recording_past_the_limit_takes_no_memory) {
    cy_sound_clip* clip = NULL;
    assert_result(cy_sound_clip_create_recording(&(cy_sound_source){0}, UINT32_MAX, 2, RATE, &clip, NULL),
                  CY_LIMIT_EXCEEDED);
    assert_null(clip);
}

RUN_TESTS(cmocka_unit_test(every_kind_of_wav_gives_the_same_samples),
          cmocka_unit_test(ogg_vorbis_gives_nearly_the_same),
          cmocka_unit_test(what_cannot_be_played_is_refused_with_the_cause),
          cmocka_unit_test(a_wav_may_have_other_chunks_but_must_be_whole),
          cmocka_unit_test(a_cut_or_damaged_ogg_is_refused),
          cmocka_unit_test(a_recording_past_the_limit_takes_no_memory))
