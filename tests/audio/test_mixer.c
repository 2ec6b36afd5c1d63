#include "listen.h"

// A square wave of 1 Hz is at its peak for half a second, so any change in it is the mixer's doing.
#define PLATEAU .frequency = 1, .seconds = 2, .release = 0.01f

static const char* const plateau_tune =
    "tempo 10\n voice a square sweep -1 release 0.01\n a C0 - - - - - - -";

// Checks that the sound goes from one level to another in a straight line of 5 ms.
static void assert_ramp(cy_mixer* mixer, double from, double to) {
    cy_stereo* sound = hear(mixer, 300);
    for (int i = 0; i < 300; i++) {
        assert_near(sound[i].left, from + (to - from) * fmin((i + 1) / 240.0, 1), 1e-4);
    }
    free(sound);
}

TEST(stopping_a_voice_at_its_peak_ramps) {
    cy_mixer* mixer = open_mixer();
    play_tone(mixer, PLATEAU, .gain = 0.5f);
    free(hear(mixer, 1000));
    tell(mixer, .kind = CY_AUDIO_STOP_ALL);
    assert_ramp(mixer, 0.5, 0);
    close_mixer(mixer);
}

TEST(stopping_the_music_ramps_and_leaves_the_effects) {
    cy_mixer* mixer = open_mixer();
    play_tone(mixer, PLATEAU, .gain = 0.1f);
    play_tune(mixer, plateau_tune, 0);
    free(hear(mixer, 500));
    tell(mixer, .kind = CY_AUDIO_STOP_MUSIC);
    assert_ramp(mixer, 0.35, 0.1);
    close_mixer(mixer);
}

TEST(one_voice_too_many_ramps_out_the_oldest_effect_and_never_the_music) {
    cy_mixer* mixer = open_mixer();
    play_tune(mixer, plateau_tune, 0);
    play_tone(mixer, PLATEAU, .gain = 0.1f);
    const cy_sound_def quiet = {"quiet", {{PLATEAU, .gain = 0.01f}}};
    for (uint32_t slot = 2; slot < CY_MIXER_VOICES; slot++) {
        play_clip(mixer, slot, clip_of(&quiet));
    }
    free(hear(mixer, 500));
    assert_ramp(mixer, 0.65, 0.65);
    play_clip(mixer, 1, clip_of(&(cy_sound_def){"right", {{PLATEAU, .pan = 1, .gain = 0.01f}}}));
    assert_ramp(mixer, 0.65, 0.55);
    close_mixer(mixer);
}

// The repeats are on the right, so the left has the other sound alone.
static void repeat_on_the_right(cy_mixer* mixer, int count) {
    for (int i = 0; i < count; i++) {
        play_tone(mixer, PLATEAU, .pan = 1, .gain = 0.001f);
    }
}

TEST(repeats_give_way_to_another_sound_wherever_it_comes) {
    enum {
        REPEATS = 3 * CY_MIXER_VOICES,
        STAGES = 3,
        BETWEEN = 50
    };
    const cy_sound_def other = {"other", {{PLATEAU, .gain = 0.1f}, {PLATEAU, .gain = 0.2f}}};
    for (int stage = 0; stage < STAGES; stage++) {
        for (int before = 0; before <= REPEATS; before += 8) {
            cy_mixer* mixer = open_mixer();
            for (int earlier = 0; earlier < stage; earlier++) {
                repeat_on_the_right(mixer, REPEATS);
                free(hear(mixer, BETWEEN)); // too short for a voice to fade out
            }
            repeat_on_the_right(mixer, before);
            play_clip(mixer, 1, clip_of(&other));
            repeat_on_the_right(mixer, REPEATS - before);
            free(hear(mixer, 500));
            repeat_on_the_right(mixer, REPEATS);
            assert_ramp(mixer, 0.3, 0.3);
            close_mixer(mixer);
        }
    }
}

TEST(a_flood_of_effects_neither_clicks_nor_clips) {
    cy_mixer* mixer = open_mixer();
    cy_stereo sound[4000];
    for (int frame = 0; frame < 4000; frame += 20) {
        for (int i = 0; i < 50 && frame % 1000 > 500; i++) {
            play_tone(mixer, PLATEAU, .gain = 0.04f);
        }
        cy_mixer_render(mixer, (float*)(sound + frame), 20);
    }
    assert_true(peak_of(sound, 4000) > 0.7 && peak_of(sound, 4000) < 0.98);
    assert_true(steepest_of(sound, 4000) < 2 * CY_MIXER_VOICES * 0.04 / CY_AUDIO_RAMP_FRAMES);
    close_mixer(mixer);
}

TEST(buses_multiply_and_change_by_ramps) {
    cy_mixer* mixer = open_mixer();
    play_tone(mixer, PLATEAU, .gain = 0.4f);
    play_tune(mixer, plateau_tune, 0);
    free(hear(mixer, 400));
    tell(mixer, .kind = CY_AUDIO_BUS, .slot = CY_BUS_MUSIC, .gain = 0);
    assert_ramp(mixer, 0.65, 0.4);
    tell(mixer, .kind = CY_AUDIO_BUS, .slot = CY_BUS_EFFECTS, .gain = 0.5f);
    assert_ramp(mixer, 0.4, 0.2);
    tell(mixer, .kind = CY_AUDIO_BUS, .slot = CY_BUS_MASTER, .gain = 0.25f);
    assert_ramp(mixer, 0.2, 0.05);
    close_mixer(mixer);
}

TEST(the_limiter_keeps_the_shape_of_a_loud_tone_and_then_lets_go) {
    cy_mixer* mixer = open_mixer();
    play_tone(mixer, .wave = CY_WAVE_SINE, .frequency = 440, .gain = 8, .seconds = 0.5f, .release = 0.01f);
    play_tone(mixer, .wave = CY_WAVE_SINE, .frequency = 440, .gain = 0.5f, .seconds = 3, .release = 0.01f);
    cy_stereo* sound = hear(mixer, 2 * (size_t)RATE);
    assert_true(peak_of(sound, RATE) < 0.98);
    assert_true(amplitude_at(sound + RATE / 4, RATE / 10, 440) > 0.9);
    assert_true(amplitude_at(sound + RATE / 4, RATE / 10, 3 * 440) < 0.002); // clipping would give 0.4
    assert_near(peak_of(sound + RATE * 3 / 2, RATE / 10), 0.5, 1e-3);
    free(sound);
    close_mixer(mixer);
}

static void render_busy_scene(cy_stereo* sound, size_t frames, size_t buffer) {
    cy_mixer* mixer = open_mixer();
    play_tune(mixer,
              "tempo 997\n voice a saw vibrato 1 length 30\n voice b noise\n a C4 E4 G4 B4 C5 - . D2\n"
              "b C8 . C6 . C7 C7 . .",
              777);
    for (size_t frame = 0; frame < frames;) {
        if (frame % 6000 == 0) {
            play_tone(mixer, .frequency = 300, .to_frequency = 900, .seconds = 0.3f, .delay = 0.013f,
                      .gain = 2);
            tell(mixer, .kind = CY_AUDIO_BUS, .slot = CY_BUS_MUSIC, .gain = (float)frame / RATE);
        }
        size_t count = buffer < 6000 - frame % 6000 ? buffer : 6000 - frame % 6000;
        cy_mixer_render(mixer, (float*)(sound + frame), count);
        frame += count;
    }
    close_mixer(mixer);
}

TEST(the_buffer_size_makes_no_difference) {
    static cy_stereo expected[RATE], actual[RATE];
    render_busy_scene(expected, RATE, 6000);
    assert_true(power_of(expected, RATE) > 0.01);
    const size_t buffers[] = {1, 7, 128, 441, 1024};
    for (int i = 0; i < 5; i++) {
        render_busy_scene(actual, RATE, buffers[i]);
        assert_memory_equal(actual, expected, sizeof actual);
    }
}

// A note's first frame is zero, so it is first heard on the next.
TEST(beats_fall_on_their_exact_samples_after_five_minutes) {
    cy_mixer* mixer = open_mixer();
    play_tune(mixer, "tempo 132\n voice a square length 0.05\n a A4 A4 A4 A4 A4 A4 A4 A4", 0);
    int64_t steps = 0;
    int64_t last_heard = -RATE;
    for (int64_t frame = 0; frame < 301 * (int64_t)RATE; frame += 1000) {
        cy_stereo sound[1000];
        cy_mixer_render(mixer, (float*)sound, 1000);
        for (int i = 0; i < 1000; i++) {
            if (sound[i].left != 0 && frame + i - last_heard > 1000) {
                assert_int_equal(frame + i - 1, llround((double)steps++ * RATE * 60 / 264));
            }
            last_heard = sound[i].left != 0 ? frame + i : last_heard;
        }
    }
    assert_int_equal(steps, 1325);
    close_mixer(mixer);
}

static const char* const song =
    "tempo 150\n beat 1\n bar 2\n voice a sine release 0.01\n a A3 - \n loop\n a A4 A5";

TEST(an_introduction_plays_once_and_the_rest_loops) {
    cy_mixer* mixer = open_mixer();
    play_tune(mixer, song, 0);
    const double pitches[] = {220, 220, 440, 880, 440, 880, 440};
    for (int step = 0; step < 7; step++) {
        cy_stereo* sound = hear(mixer, RATE * 2 / 5);
        assert_near(pitch_of(sound, RATE / 5), pitches[step], 0.01);
        free(sound);
    }
    tell(mixer, .kind = CY_AUDIO_MUSIC, .slot = CY_MAX_SOUNDS, .gain = 1, .once = true);
    cy_stereo* sound = hear(mixer, 2 * (size_t)RATE);
    assert_near((double)length_of(sound, 2 * (size_t)RATE) / RATE, 3.95 * 0.4, 1e-4);
    free(sound);
    close_mixer(mixer);
}

TEST(music_that_joins_partway_ramps_into_the_held_note) {
    cy_mixer* mixer = open_mixer();
    play_tune(mixer, song, RATE / 2);
    cy_stereo* sound = hear(mixer, RATE / 2);
    assert_near(pitch_of(sound, RATE / 5), 220, 0.01);
    assert_true(peak_of(sound, 60) < 0.07);
    assert_near((double)length_of(sound, RATE * 3 / 10) / RATE, 1.95 * 0.4 - 0.5, 1e-4);
    assert_near(pitch_of(sound + RATE * 3 / 10, RATE / 5), 440, 0.01);
    free(sound);
    close_mixer(mixer);
}

static cy_sound_clip* recording_of(uint32_t rate, uint32_t frames, double hertz) {
    cy_sound_clip* clip = NULL;
    assert_ok(cy_sound_clip_create_recording(&(cy_sound_source){0}, frames, 1, rate, &clip, NULL));
    for (uint32_t i = 0; i < frames; i++) {
        clip->data[i] = cy_sample_to_pcm(0.5 * cos(2 * M_PI * hertz * i / rate));
    }
    return clip;
}

TEST(a_recording_keeps_its_pitch_and_length_at_any_rate) {
    const uint32_t rates[] = {8000, 22050, 44100, 48000, 96000};
    for (int i = 0; i < 5; i++) {
        cy_mixer* mixer = open_mixer();
        play_clip(mixer, 0, recording_of(rates[i], rates[i] / 2, 440));
        cy_stereo* sound = hear(mixer, RATE);
        assert_near(amplitude_at(sound + 100, RATE / 10, 440), 0.5, 1e-3);
        assert_near(length_of(sound, RATE), RATE / 2.0, 1);
        free(sound);
        close_mixer(mixer);
    }
}

TEST(recorded_music_loops_without_a_seam) {
    cy_mixer* mixer = open_mixer();
    play_clip(mixer, CY_MAX_SOUNDS, recording_of(44100, 4410, 100));
    cy_stereo* sound = hear(mixer, RATE);
    for (int i = 0; i < RATE; i++) {
        assert_near(sound[i].right, 0.5 * cos(2 * M_PI * 100 * i / RATE), 1e-4);
    }
    free(sound);
    close_mixer(mixer);
}

TEST(replacing_a_recording_while_it_plays_ramps) {
    cy_mixer* mixer = open_mixer();
    play_clip(mixer, 0, recording_of(RATE, RATE, 0));
    free(hear(mixer, 100));
    cy_free(NULL, tell(mixer, .kind = CY_AUDIO_LOAD, .slot = 0));
    assert_ramp(mixer, 0.5, 0);
    close_mixer(mixer);
}

RUN_TESTS(cmocka_unit_test(stopping_a_voice_at_its_peak_ramps),
          cmocka_unit_test(stopping_the_music_ramps_and_leaves_the_effects),
          cmocka_unit_test(one_voice_too_many_ramps_out_the_oldest_effect_and_never_the_music),
          cmocka_unit_test(repeats_give_way_to_another_sound_wherever_it_comes),
          cmocka_unit_test(a_flood_of_effects_neither_clicks_nor_clips),
          cmocka_unit_test(buses_multiply_and_change_by_ramps),
          cmocka_unit_test(the_limiter_keeps_the_shape_of_a_loud_tone_and_then_lets_go),
          cmocka_unit_test(the_buffer_size_makes_no_difference),
          cmocka_unit_test(beats_fall_on_their_exact_samples_after_five_minutes),
          cmocka_unit_test(an_introduction_plays_once_and_the_rest_loops),
          cmocka_unit_test(music_that_joins_partway_ramps_into_the_held_note),
          cmocka_unit_test(a_recording_keeps_its_pitch_and_length_at_any_rate),
          cmocka_unit_test(recorded_music_loops_without_a_seam),
          cmocka_unit_test(replacing_a_recording_while_it_plays_ramps))
