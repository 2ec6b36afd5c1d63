#include "base/array.h"
#include "listen.h"

static const char* const sample = "# Zoë's tune\n"
                                  "tempo 90.5\n"
                                  "beat 3\n"
                                  "bar 1 # a comment\n"
                                  "voice lead pulse gain=0.5 duty 0.125 fade linear sweep -12\n"
                                  "voice bass triangle length 0.5 gain 0\n"
                                  "\n"
                                  "lead | C4 c#4 Db4 |B#3 - .|\n"
                                  "bass bb0 - A4 | %\n";

static void assert_is_sample(cy_sound_clip* score) {
    const int16_t cells[] = {60, 22, 61,           CY_CELL_HOLD, 61,           69,
                             60, 22, CY_CELL_HOLD, CY_CELL_HOLD, CY_CELL_REST, 69};
    assert_int_equal(score->rate, 271500);
    assert_int_equal(score->count, 6);
    assert_int_equal(score->width, 2);
    assert_memory_equal(score->data, cells, sizeof cells);
    const cy_tone* lead = &score->tones[0];
    assert_true(lead->wave == CY_WAVE_PULSE && lead->fade == CY_FADE_LINEAR);
    assert_true(lead->gain == 0.5f && lead->duty == 0.125f && lead->to_frequency == 0.5f);
    assert_true(score->tones[1].seconds == 0.5f && score->tones[1].gain == 0);
    cy_free(NULL, score);
}

TEST(the_notation_reads_as_written) {
    cy_sound_clip* score = NULL;
    assert_ok(decode_tune(sample, &score, NULL));
    assert_is_sample(score);
}

TEST(a_mark_tabs_and_windows_line_ends_change_nothing) {
    cy_string text = {0};
    cy_string_add(&text, "\xef\xbb\xbf");
    for (const char* letter = sample; letter[1]; letter++) {
        cy_string_add(&text, *letter == '\n' ? " \r\n" : *letter == ' ' ? "\t" : (char[]){*letter, 0});
    }
    cy_sound_clip* score = NULL;
    assert_ok(decode_tune(text.text, &score, NULL));
    assert_is_sample(score);
    cy_string_free(&text);
}

#define START "bar 1\nvoice a sine\n"

TEST(a_bad_tune_names_line_column_and_cause) {
    const char* const cases[][2] = {
        {"", "1:1: no notes follow"},
        {"tempo", "1:6: expected a number before the end of the line"},
        {"tempo fast", "1:7: expected a number, not \"fast\""},
        {"tempo 1e300", "1:7: 1e300 is not from 10 to 1000"},
        {"tempo 100 200", "1:11: expected the end of the line, not \"200\""},
        {"beat 1.5", "1:6: expected a whole number"},
        {"voice é organ", "1:9: expected square, pulse, triangle, saw, sine or noise, not \"organ\""},
        {"voice loop sine", "1:7: expected a new name"},
        {"voice a sine pan 2", "1:18: 2 is not from -1 to 1"},
        {"voice a sine fade out", "1:19: expected exponential or linear"},
        {"voice a sine seconds 2", "1:14: expected gain, length"},
        {START "voice A saw", "3:7: expected a new name"},
        {START "b C4 C4", "3:1: expected tempo, beat, bar, voice, loop or a voice's name, not \"b\""},
        {START "a C4 H4", "3:6: expected a note such as C4, F#5 or Bb2, \"-\", \".\" or \"%\", not \"H4\""},
        {START "a C4 C", "3:6: expected a note"},
        {START "a C4 C10", "3:6: expected a note"},
        {START "a C4 C4 | D4 D4 D4 |", "3:11: this bar has 3 steps, not 2"},
        {START "a C4", "3:3: this bar has 1 steps, not 2"},
        {START "a . -", "3:5: \"-\" holds a note, but there is none before it"},
        {START "a %", "3:3: \"%\" repeats a bar, but there is none before it"},
        {START "a C4 C4\ntempo 99", "4:1: \"tempo\" must come before the first notes"},
        {START "a C4 C4\nloop\na - C4", "5:3: a note cannot be held into the loop"},
        {START "a C4 C4\nloop", "4:1: no notes follow"},
        {START "loop\nloop", "4:1: a tune has one \"loop\""},
        {START "voice b saw\na C4 C4 | %\nb C4 C4", "3:7: \"b\" has 1 bars, but \"a\" has 2"},
        {START "voice b saw\na C4 C4\nloop", "5:1: \"b\" has 0 bars, but \"a\" has 1"},
        {START
         "voice b saw\nvoice c saw\nvoice d saw\nvoice e saw\nvoice f saw\nvoice g saw\nvoice h saw\nvoice i",
         "10:1: a tune has at most 8 voices"},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        cy_sound_clip* score = NULL;
        cy_error error;
        assert_result(decode_tune(cases[i][0], &score, &error), CY_TUNE_INVALID);
        assert_contains(error.message, "a.tune:");
        assert_contains(error.message, cases[i][1]);
        assert_null(score);
    }
}

TEST(whatever_is_left_of_a_damaged_tune_plays_or_is_refused) {
    int played = 0;
    for (size_t at = 0; sample[at]; at++) {
        for (const char* letter = "\n |-.%#9"; *letter; letter++) {
            char* text = cy_copy_text(NULL, sample);
            text[at] = *letter;
            cy_sound_clip* score = NULL;
            if (decode_tune(text, &score, NULL) == CY_OK) {
                cy_mixer* mixer = open_mixer();
                play_clip(mixer, CY_MAX_SOUNDS, score);
                tell(mixer, .kind = CY_AUDIO_MUSIC, .slot = CY_MAX_SOUNDS, .gain = 1,
                     .frame = 997 * (int64_t)at);
                cy_stereo* sound = hear(mixer, 500);
                played += peak_of(sound, 500) > 0;
                free(sound);
                close_mixer(mixer);
            }
            cy_free(NULL, text);
        }
    }
    assert_true(played > 50);
}

RUN_TESTS(cmocka_unit_test(the_notation_reads_as_written),
          cmocka_unit_test(a_mark_tabs_and_windows_line_ends_change_nothing),
          cmocka_unit_test(a_bad_tune_names_line_column_and_cause),
          cmocka_unit_test(whatever_is_left_of_a_damaged_tune_plays_or_is_refused))
