#include "listen.h"

// A tone that holds its level until its last 10 ms.
#define STEADY .seconds = 2, .release = 0.01f

static cy_stereo* hear_tone(cy_tone tone, size_t frames) {
    cy_mixer* mixer = open_mixer();
    play_clip(mixer, 0, clip_of(&(cy_sound_def){"tone", {tone}}));
    cy_stereo* sound = hear(mixer, frames);
    close_mixer(mixer);
    return sound;
}

TEST(each_wave_has_its_harmonics) {
    const double pulse = 4 / M_PI * sin(M_PI / 4);
    const double expected[][3] = {
        [CY_WAVE_SQUARE] = {4 / M_PI, 0, 4 / M_PI / 3},
        [CY_WAVE_PULSE] = {pulse, 2 / M_PI, pulse / 3},
        [CY_WAVE_TRIANGLE] = {8 / M_PI / M_PI, 0, 8 / M_PI / M_PI / 9},
        [CY_WAVE_SAW] = {2 / M_PI, 1 / M_PI, 2 / M_PI / 3},
        [CY_WAVE_SINE] = {1, 0, 0},
    };
    for (cy_wave wave = 0; wave <= CY_WAVE_SINE; wave++) {
        cy_stereo* sound = hear_tone((cy_tone){.wave = wave, .frequency = 220, STEADY}, RATE);
        for (int harmonic = 1; harmonic <= 3; harmonic++) {
            double amplitude = amplitude_at(sound + RATE / 2, RATE / 10, 220 * harmonic);
            assert_near(amplitude / 0.25, expected[wave][harmonic - 1], 0.003);
        }
        assert_near(amplitude_at(sound + RATE / 2, RATE / 10, 0), 0, 1e-4);
        free(sound);
    }
}

// At 2,630 Hz an ideal square wave would fold its 11th harmonic back at -21 dB, and its 17th at -25 dB.
TEST(little_folds_back_from_above_half_the_rate) {
    const int pitch = 2630;
    for (cy_wave wave = 0; wave <= CY_WAVE_SAW; wave++) {
        cy_stereo* sound = hear_tone((cy_tone){.wave = wave, .frequency = pitch, STEADY}, RATE);
        double fundamental = amplitude_at(sound + RATE / 2, RATE / 10, pitch);
        for (int harmonic = 10; harmonic < 40; harmonic++) {
            double folded = fabs(remainder(harmonic * pitch, RATE));
            double decibels = 20 * log10(amplitude_at(sound + RATE / 2, RATE / 10, folded) / fundamental);
            assert_true(decibels < (folded < 10000 ? -65 : -36));
        }
        free(sound);
    }
}

TEST(noise_is_white_until_it_is_muffled) {
    cy_stereo* white = hear_tone((cy_tone){.wave = CY_WAVE_NOISE, STEADY}, RATE);
    cy_stereo* muffled = hear_tone((cy_tone){.wave = CY_WAVE_NOISE, .frequency = 300, STEADY}, RATE);
    double likeness[2] = {0};
    for (int i = 1; i < RATE; i++) {
        likeness[0] += white[i].left * white[i - 1].left / RATE;
        likeness[1] += muffled[i].left * muffled[i - 1].left / RATE;
    }
    assert_near(power_of(white, RATE), 0.25 * 0.25 / 3, 0.001);
    assert_near(likeness[0] / power_of(white, RATE), 0, 0.02);
    assert_near(likeness[1] / power_of(muffled, RATE), exp(-2 * M_PI * 300 / RATE), 0.01);
    free(white);
    free(muffled);
}

static double level_at(const cy_stereo* sound, double seconds) {
    return peak_of(sound + (int)(seconds * RATE) - 6, 12) / 0.25;
}

TEST(an_envelope_passes_through_its_stages) {
    cy_stereo* sound = hear_tone((cy_tone){.wave = CY_WAVE_SINE,
                                           .frequency = 4000,
                                           .seconds = 0.8f,
                                           .delay = 0.1f,
                                           .attack = 0.1f,
                                           .decay = 0.2f,
                                           .sustain = 0.5f,
                                           .release = 0.2f,
                                           .fade = CY_FADE_LINEAR},
                                 RATE);
    const double levels[] = {0,   0.5, 1,   0.875, 0.75, 0.625, 0.5,  0.5,
                             0.5, 0.5, 0.5, 0.5,   0.5,  0.375, 0.25, 0.125};
    for (int i = 0; i < 16; i++) {
        assert_near(level_at(sound, 0.1 + 0.05 * i), levels[i], 0.01);
    }
    assert_true(peak_of(sound, RATE / 10) == 0);
    assert_int_equal(length_of(sound, RATE), RATE * 9 / 10);
    free(sound);
}

TEST(by_default_a_tone_rises_in_8_ms_and_decays_exponentially) {
    cy_stereo* sound = hear_tone((cy_tone){.wave = CY_WAVE_SINE, .frequency = 4000, .seconds = 1.008f}, RATE);
    assert_near(level_at(sound, 0.004), 0.5, 0.02);
    assert_near(level_at(sound, 0.008), 1, 0.01);
    assert_near(level_at(sound, 0.208), exp(-1), 0.01);
    assert_near(level_at(sound, 0.408), exp(-2), 0.01);
    free(sound);
}

TEST(a_sweep_is_exponential_and_vibrato_bends_both_ways) {
    cy_stereo* sweep = hear_tone((cy_tone){.frequency = 200, .to_frequency = 3200, .seconds = 1}, RATE);
    for (int quarter = 1; quarter < 4; quarter++) {
        assert_near(pitch_of(sweep + quarter * RATE / 4 - 240, 480) / (200 << quarter), 1, 0.005);
    }
    cy_stereo* bent = hear_tone((cy_tone){.frequency = 1000, .vibrato = 12, .vibrato_rate = 1, STEADY}, RATE);
    assert_near(pitch_of(bent + RATE / 4 - 240, 480), 2000, 2);
    assert_near(pitch_of(bent + RATE * 3 / 4 - 240, 480), 500, 2);
    free(sweep);
    free(bent);
}

TEST(pan_fades_the_far_side) {
    const float pans[][3] = {{0, 1, 1}, {-1, 1, 0}, {1, 0, 1}, {0.5f, 0.7071f, 1}};
    for (int i = 0; i < 4; i++) {
        cy_stereo* sound = hear_tone((cy_tone){.frequency = 10, .pan = pans[i][0], STEADY}, 1000);
        assert_near(sound[999].left / 0.25, pans[i][1], 1e-4);
        assert_near(sound[999].right / 0.25, pans[i][2], 1e-4);
        free(sound);
    }
}

TEST(the_shortest_attack_and_release_still_ramp) {
    cy_tone tone = {
        .frequency = 1, .seconds = 0.1f, .attack = 1e-9f, .release = 1e-9f, .fade = CY_FADE_LINEAR};
    cy_stereo* sound = hear_tone(tone, RATE / 5);
    assert_near(peak_of(sound, RATE / 5), 0.25, 1e-4);
    assert_true(steepest_of(sound, RATE / 5) < 0.25 / 20);
    free(sound);
}

TEST(extreme_tones_stay_finite_and_below_full_scale) {
    for (cy_wave wave = 0; wave <= CY_WAVE_NOISE; wave++) {
        cy_tone tone = {wave, 1, 20000, .seconds = 0.1f, .gain = 16, .duty = 0.01f, .vibrato = 24};
        cy_stereo* sound = hear_tone(tone, RATE / 5);
        assert_true(peak_of(sound, RATE / 5) < 0.99);
        free(sound);
    }
}

RUN_TESTS(cmocka_unit_test(each_wave_has_its_harmonics),
          cmocka_unit_test(little_folds_back_from_above_half_the_rate),
          cmocka_unit_test(noise_is_white_until_it_is_muffled),
          cmocka_unit_test(an_envelope_passes_through_its_stages),
          cmocka_unit_test(by_default_a_tone_rises_in_8_ms_and_decays_exponentially),
          cmocka_unit_test(a_sweep_is_exponential_and_vibrato_bends_both_ways),
          cmocka_unit_test(pan_fades_the_far_side),
          cmocka_unit_test(the_shortest_attack_and_release_still_ramp),
          cmocka_unit_test(extreme_tones_stay_finite_and_below_full_scale))
