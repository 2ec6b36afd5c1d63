// Ogg tunes, which are decoded as they play. The files come from ffmpeg, which also says what they hold.
#include <stdio.h>

#include "audio/ogg_pages.h"
#include "base/meter.h"
#include "listen.h"

// Plucks, so that the encoder uses packets of both lengths, over noise, so that the file has many pages.
#define TUNE \
    FFMPEG_TONE "'sin(1400*t)*exp(-60*mod(t\\,0.31))/2+random(0)/9|sin(900*t)/3:d=7.44:s=44100'" VORBIS "-"

enum {
    TUNE_FRAMES = 24 * 13671,
    POSITION_AT = 6, // in a page
};

static cy_sound_clip* read_ogg(const cy_string* file, bool is_tune, const cy_allocator* allocator) {
    cy_sound_clip* clip = NULL;
    cy_sound_source source = {allocator, "a.ogg", (const uint8_t*)file->text, file->length, is_tune};
    assert_ok(cy_ogg.decode(&source, &clip, NULL));
    assert_non_null(clip);
    return clip;
}

// As in a stream that was cut from a longer one.
static void renumber_frames(cy_string* file, uint64_t origin) {
    uint8_t* end = (uint8_t*)file->text + file->length;
    size_t size = 0;
    for (uint8_t* page = (uint8_t*)file->text; (size = cy_ogg_page_size(page, (size_t)(end - page)));
         page += size) {
        uint64_t position;
        memcpy(&position, page + POSITION_AT, sizeof position);
        position += position ? origin : 0;
        memcpy(page + POSITION_AT, &position, sizeof position);
        uint32_t checksum = cy_ogg_page_checksum(page, size);
        memcpy(page + CY_OGG_CHECKSUM_AT, &checksum, sizeof checksum);
    }
}

TEST(a_stream_gives_the_same_frames_as_libvorbis_in_any_order) {
    cy_string file = output_of(TUNE);
    cy_string raw = output_of(TUNE " | ffmpeg -v error -c libvorbis -i - -f s16le -");
    const int16_t* expected = (const void*)raw.text;
    assert_int_equal(raw.length, TUNE_FRAMES * sizeof(int16_t[2]));
    for (uint64_t origin = 0; origin < 2000000; origin += 1234567) {
        renumber_frames(&file, origin);
        cy_sound_clip* clip = read_ogg(&file, true, NULL);
        assert_int_equal(clip->count, TUNE_FRAMES);
        for (uint32_t jump = 0; jump < 100; jump++) {
            uint32_t first = jump * 104729 % TUNE_FRAMES;
            for (uint32_t i = 0; i < (jump ? 1500 : TUNE_FRAMES + 1500); i++) {
                size_t frame = (first + i) % TUNE_FRAMES;
                int16_t samples[2];
                clip->read_frame(clip, (uint32_t)frame, samples);
                // Two decoders may round differently.
                assert_near(samples[0], expected[2 * frame], 3);
                assert_near(samples[1], expected[2 * frame + 1], 3);
            }
        }
        cy_free(NULL, clip);
    }
    cy_string_free(&raw);
    cy_string_free(&file);
}

static cy_stereo* hear_from(cy_sound_clip* clip, int64_t frame, bool once) {
    cy_mixer* mixer = open_mixer();
    cy_mixer_receive(mixer, &(cy_audio_message){.kind = CY_AUDIO_LOAD, .slot = CY_MAX_SOUNDS}, clip);
    tell(mixer, .kind = CY_AUDIO_MUSIC, .slot = CY_MAX_SOUNDS, .gain = 1, .pitch = 1, .frame = frame,
         .once = once);
    cy_stereo* sound = hear(mixer, RATE);
    close_mixer(mixer);
    return sound;
}

// The browser's mixer gets its clips as copies.
static cy_sound_clip* moved(cy_sound_clip* clip) {
    cy_sound_clip* copy = cy_alloc(NULL, clip->size);
    assert_non_null(copy);
    memcpy(copy, clip, clip->size);
    memset(clip, 0, copy->size);
    cy_free(NULL, clip);
    return copy;
}

TEST(a_copied_stream_sounds_as_the_whole_recording_does_through_its_end) {
    cy_string file = output_of(TUNE);
    for (int once = 0; once <= 1; once++) {
        cy_stereo* whole = hear_from(read_ogg(&file, false, NULL), INT64_C(7) * RATE, once);
        cy_stereo* streamed = hear_from(moved(read_ogg(&file, true, NULL)), INT64_C(7) * RATE, once);
        assert_memory_equal(streamed, whole, RATE * sizeof *whole);
        assert_near(length_of(streamed, RATE), once ? 0.44 * RATE : RATE, 50);
        free(whole);
        free(streamed);
    }
    cy_string_free(&file);
}

TEST(a_loop_has_no_gap_and_a_jump_no_click) {
    cy_string file = output_of(FFMPEG_TONE "'sin(2*PI*200*t)/2:d=0.25:s=44100'" VORBIS "-aq 8 -");
    cy_mixer* mixer = open_mixer();
    play_clip(mixer, CY_MAX_SOUNDS, read_ogg(&file, true, NULL));
    cy_stereo* sound = hear(mixer, RATE);
    assert_near(amplitude_at(sound, RATE, 200), 0.5, 0.01);
    cy_mixer_render(mixer, (float*)sound, 60); // to the top of a wave
    tell(mixer, .kind = CY_AUDIO_MUSIC, .slot = CY_MAX_SOUNDS, .gain = 1, .pitch = 1, .frame = 180);
    cy_mixer_render(mixer, (float*)(sound + 60), 1000);
    assert_true(steepest_of(sound, 1060) < 0.03 && steepest_of(sound + 1060, RATE - 1060) < 0.03);
    free(sound);
    close_mixer(mixer);
    cy_string_free(&file);
}

TEST(a_tune_takes_little_more_memory_than_its_file) {
    cy_string file = output_of(TUNE);
    cy_meter meter;
    cy_meter_init(&meter, NULL);
    cy_sound_clip* clip = read_ogg(&file, true, &meter.allocator);
    assert_true(meter.live_bytes < file.length + 450000);
    cy_free(&meter.allocator, clip);
    assert_int_equal(meter.live_bytes, 0);
    cy_string_free(&file);
}

TEST(a_tune_goes_on_from_its_loop_point) {
    cy_string file = output_of(
        FFMPEG_TONE "'sin(2*PI*if(lt(t\\,0.5)\\,300\\,if(lt(t\\,1)\\,600\\,1200))*t)/2:d=1.5:s=48000'"
                    " -metadata LOOPSTART=24000 -metadata LOOPLENGTH=24000" VORBIS "-");
    cy_mixer* mixer = open_mixer();
    cy_sound_clip* clip = read_ogg(&file, true, NULL);
    cy_mixer_receive(mixer, &(cy_audio_message){.kind = CY_AUDIO_LOAD, .slot = CY_MAX_SOUNDS}, clip);
    tell(mixer, .kind = CY_AUDIO_MUSIC, .slot = CY_MAX_SOUNDS, .gain = 1, .pitch = 1);
    for (int half = 0; half < 5; half++) {
        cy_stereo* sound = hear(mixer, RATE / 2);
        assert_near(pitch_of(sound, RATE / 2), half ? 600 : 300, 10);
        free(sound);
    }
    close_mixer(mixer);
    cy_string_free(&file);
}

RUN_TESTS(cmocka_unit_test(a_stream_gives_the_same_frames_as_libvorbis_in_any_order),
          cmocka_unit_test(a_copied_stream_sounds_as_the_whole_recording_does_through_its_end),
          cmocka_unit_test(a_loop_has_no_gap_and_a_jump_no_click),
          cmocka_unit_test(a_tune_takes_little_more_memory_than_its_file),
          cmocka_unit_test(a_tune_goes_on_from_its_loop_point))
