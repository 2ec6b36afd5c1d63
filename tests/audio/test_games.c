// The games' own effects and tunes, as they are rendered.
#include "../../games/platformer/sounds.h"
#include "../../games/prism-raid/sounds.h"
#include "audio/score.h"
#include "base/array.h"
#include "listen.h"
#include "os/file.h"

enum {
    LONGEST = 3 * RATE
};

static cy_stereo* hear_effect(const cy_audio_def* game, const char* name) {
    const cy_sound_def* sound = game->sounds;
    while (sound->name && strcmp(sound->name, name) != 0) {
        sound++;
    }
    assert_non_null(sound->name);
    cy_mixer* mixer = open_mixer();
    tell(mixer, .kind = CY_AUDIO_BUS, .slot = CY_BUS_MASTER, .gain = game->master_gain);
    play_clip(mixer, 0, clip_of(sound));
    cy_stereo* heard = hear(mixer, LONGEST);
    close_mixer(mixer);
    return heard;
}

// Its pitch is measured around two points, and the curve through them is followed out to both ends.
TEST(the_jump_sweeps_from_420_to_760_hz) {
    cy_stereo* sound = hear_effect(&platformer_audio, "jump");
    const size_t length = RATE * 16 / 100;
    double early = pitch_of(sound, length / 4);
    double late = pitch_of(sound + length * 3 / 4, length / 4);
    double eighth = pow(late / early, 1.0 / 6);
    assert_near(early / eighth, 420, 4);
    assert_near(late * eighth, 760, 6);
    assert_near(peak_of(sound, length), 0.7 * 0.22, 1e-3);
    free(sound);
}

// Returns its length in seconds.
static double assert_clean(const cy_audio_def* game, const char* name) {
    cy_stereo* sound = hear_effect(game, name);
    size_t length = length_of(sound, LONGEST);
    double peak = peak_of(sound, LONGEST);
    assert_true(length > 100 && length < LONGEST);
    assert_true(peak > 0.05 && peak < 0.7);
    assert_true(peak_of(sound, 3) < peak / 30 && peak_of(sound + length - 3, 3) < peak / 100);
    free(sound);
    return (double)length / RATE;
}

TEST(every_effect_has_its_length_and_starts_and_ends_softly) {
    const struct {
        const char* name;
        double seconds;
    } effects[] = {{"jump", 0.16},     {"coin", 0.18},       {"stomp", 0.1},  {"bump", 0.08},
                   {"kick", 0.09},     {"shot", 0.09},       {"brick", 0.16}, {"pipe", 0.28},
                   {"power_up", 0.34}, {"power_loss", 0.22}, {"death", 0.64}, {"extra_life", 0.39},
                   {"clear", 1.14}};
    for (size_t i = 0; i < CY_COUNT(effects); i++) {
        assert_near(assert_clean(&platformer_audio, effects[i].name), effects[i].seconds, 1e-4);
    }
    const char* const raid[] = {"shot", "enemy_shot", "hit", "kill", "hurt", "wave", "won", "lost"};
    for (size_t i = 0; i < CY_COUNT(raid); i++) {
        assert_clean(&raid_audio, raid[i]);
    }
}

static cy_sound_clip* read_tune(int index) {
    cy_string path = {0};
    cy_string_format(&path, SOURCE_DIR "/games/platformer/assets/%s", platformer_audio.tunes[index].path);
    cy_bytes text;
    cy_sound_clip* score = NULL;
    assert_ok(cy_file_read(NULL, path.text, &text, NULL));
    assert_ok(decode_tune((const char*)text.data, &score, NULL));
    cy_free(NULL, text.data);
    cy_string_free(&path);
    return score;
}

// Returns its notes in a bar.
static double assert_tune(int index, uint32_t tempo) {
    cy_sound_clip* score = read_tune(index);
    assert_int_equal(score->rate, tempo * 2 * 1000);
    assert_true(score->count >= 16 * 8 && score->width == 3);
    const cy_tone voices[] = {{CY_WAVE_SQUARE, .gain = 0.55f, .seconds = 0.95f},
                              {CY_WAVE_TRIANGLE, .gain = 0.6f, .seconds = 0.95f},
                              {CY_WAVE_SQUARE, .gain = 0.16f, .seconds = 0.45f}};
    for (int i = 0; i < 3; i++) {
        const cy_tone* tone = &score->tones[i];
        assert_true(tone->wave == voices[i].wave && tone->gain == voices[i].gain &&
                    tone->seconds == voices[i].seconds);
    }
    int notes = 0;
    for (uint32_t i = 0; i < score->count * score->width; i++) {
        notes += score->data[i] > CY_CELL_HOLD;
    }
    double density = notes / (score->count / 8.0);

    size_t frames = (size_t)cy_score_frame(score, score->count);
    cy_mixer* mixer = open_mixer();
    tell(mixer, .kind = CY_AUDIO_BUS, .slot = CY_BUS_MASTER, .gain = platformer_audio.master_gain);
    tell(mixer, .kind = CY_AUDIO_BUS, .slot = CY_BUS_MUSIC, .gain = platformer_audio.music_gain);
    play_clip(mixer, CY_MAX_SOUNDS, score);
    cy_stereo* sound = hear(mixer, frames + RATE);
    assert_near(peak_of(sound, frames), 0.22 * 0.8 * (0.55 + 0.6 + 0.16), 0.04);
    assert_memory_equal(sound, sound + frames, RATE / 5 * sizeof *sound);
    free(sound);
    close_mixer(mixer);
    return density;
}

TEST(both_tunes_loop_with_three_voices_and_the_cave_is_sparser) {
    assert_true(assert_tune(1, 104) < 0.6 * assert_tune(0, 132));
}

RUN_TESTS(cmocka_unit_test(the_jump_sweeps_from_420_to_760_hz),
          cmocka_unit_test(every_effect_has_its_length_and_starts_and_ends_softly),
          cmocka_unit_test(both_tunes_loop_with_three_voices_and_the_cave_is_sparser))
