// Reads the tune notation, which docs/sound.md describes.
#include <string.h>

#include <coyote/math.h>

#include "audio/clip.h"
#include "base/array.h"
#include "base/error.h"
#include "base/number.h"
#include "base/text.h"

enum {
    WORD_BYTES = 32,
    MOST_STEPS = 1 << 20,
    LOWEST_NOTE = 12, // C0
};

#define USUAL_NOTE_LENGTH 0.95f // in steps

typedef struct lane {
    char name[WORD_BYTES];
    size_t declared_at;
    cy_tone tone;
    CY_ARRAY(uint8_t) cells;
} lane;

typedef struct reader {
    const cy_sound_source* source;
    cy_error* error;
    const char* text;
    size_t cursor;
    char word[WORD_BYTES]; // the latest, cut short if need be; empty at the end of a line
    size_t word_at;
    float tempo, beat, bar; // beats a minute, steps a beat and beats a bar
    size_t loop_step, loop_at;
    bool has_notes, has_loop;
    lane lanes[CY_MAX_TONES];
    uint32_t lane_count;
} reader;

static const char* const wave_names[] = {"square", "pulse", "triangle", "saw", "sine", "noise"};
static const char* const keywords[] = {"tempo", "beat", "bar", "voice", "loop"};

CY_PRINTF_(3, 4) static cy_result refuse(const reader* tune, size_t offset, const char* format, ...) {
    int line, column;
    cy_text_position(tune->text, offset, &line, &column);
    va_list arguments;
    va_start(arguments, format);
    cy_fail_with(tune->error, CY_TUNE_INVALID, tune->source->file, line, column, format, arguments);
    va_end(arguments);
    return CY_TUNE_INVALID;
}

static cy_result expected(const reader* tune, const char* what) {
    if (!tune->word[0]) {
        return refuse(tune, tune->word_at, "expected %s before the end of the line", what);
    }
    return refuse(tune, tune->word_at, "expected %s, not \"%s\"", what, tune->word);
}

// A "|" is a word by itself. A "#" begins a comment, but inside a word it is a sharp.
static bool next_word(reader* tune) {
    tune->word_at = tune->cursor + strspn(tune->text + tune->cursor, " \t=");
    const char* start = tune->text + tune->word_at;
    size_t length = *start == '|' ? 1 : *start == '#' ? 0 : strcspn(start, " \t=|\n");
    tune->cursor = tune->word_at + length;
    length = length < WORD_BYTES ? length : WORD_BYTES - 1;
    memcpy(tune->word, start, length);
    tune->word[length] = 0;
    return length > 0;
}

static bool word_is(const reader* tune, const char* text) {
    return cy_text_equal_folded(tune->word, text);
}

static int word_among(const reader* tune, const char* const* names, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (word_is(tune, names[i])) {
            return (int)i;
        }
    }
    return -1;
}

static lane* lane_named(reader* tune) {
    for (uint32_t i = 0; i < tune->lane_count; i++) {
        if (word_is(tune, tune->lanes[i].name)) {
            return &tune->lanes[i];
        }
    }
    return NULL;
}

static cy_result read_number(reader* tune, float low, float high, float* value) {
    double number;
    if (!next_word(tune) ||
        !cy_parse_number(tune->text + tune->word_at, tune->cursor - tune->word_at, &number)) {
        return expected(tune, "a number");
    }
    if (fabs(number) > 1e9 || (float)number < low || (float)number > high) {
        return refuse(tune, tune->word_at, "%s is not from %g to %g", tune->word, (double)low, (double)high);
    }
    *value = (float)number;
    return CY_OK;
}

static cy_result read_setting(reader* tune, float low, float high, float* value) {
    if (tune->has_notes) {
        return refuse(tune, tune->word_at, "\"%s\" must come before the first notes", tune->word);
    }
    if (read_number(tune, low, high, value)) {
        return CY_TUNE_INVALID;
    }
    return value != &tune->tempo && *value != floorf(*value) ? expected(tune, "a whole number") : CY_OK;
}

static cy_result read_option(reader* tune, cy_tone* tone) {
    if (word_is(tune, "length")) {
        return read_number(tune, 0.01f, 64, &tone->seconds);
    }
    if (word_is(tune, "sweep")) {
        float semitones = 0;
        cy_result result = read_number(tune, -96, 96, &semitones);
        tone->to_frequency = cy_pow(2, semitones / 12);
        return result;
    }
    if (word_is(tune, "fade")) {
        static const char* const fades[] = {"exponential", "linear"};
        next_word(tune);
        int fade = word_among(tune, fades, CY_COUNT(fades));
        tone->fade = fade > 0 ? CY_FADE_LINEAR : CY_FADE_EXPONENTIAL;
        return fade < 0 ? expected(tune, "exponential or linear") : CY_OK;
    }
    const cy_tone_field* field = cy_tone_voice_field(tune->word);
    if (!field) {
        return expected(tune, "gain, length, pan, duty, attack, decay, sustain, release, fade, sweep, "
                              "vibrato or vibrato_rate");
    }
    return read_number(tune, field->low, field->high, (float*)((char*)tone + field->offset));
}

static cy_result read_voice(reader* tune) {
    if (tune->lane_count == CY_MAX_TONES) {
        return refuse(tune, tune->word_at, "a tune has at most %d voices", CY_MAX_TONES);
    }
    if (!next_word(tune) || word_is(tune, "|") || lane_named(tune) ||
        word_among(tune, keywords, CY_COUNT(keywords)) >= 0) {
        return expected(tune, "a new name for the voice");
    }
    lane* voice = &tune->lanes[tune->lane_count++];
    memcpy(voice->name, tune->word, sizeof voice->name);
    voice->declared_at = tune->word_at;
    next_word(tune);
    int wave = word_among(tune, wave_names, CY_COUNT(wave_names));
    if (wave < 0) {
        return expected(tune, "square, pulse, triangle, saw, sine or noise");
    }
    voice->tone = (cy_tone){.wave = (cy_wave)wave, .frequency = 1, .seconds = USUAL_NOTE_LENGTH};
    // Defaults come first, so that a gain of 0 mutes the voice.
    cy_tone_fill_defaults(&voice->tone);
    while (next_word(tune)) {
        if (read_option(tune, &voice->tone)) {
            return CY_TUNE_INVALID;
        }
    }
    voice->tone.attack = cy_max(voice->tone.attack, 1.0f / CY_AUDIO_RATE);
    return CY_OK;
}

// The cell that a word such as "C#5", "-" or "." stands for, or -1.
static int cell_of(const char* word) {
    static const int semitones[] = {9, 11, 0, 2, 4, 5, 7};
    if (strcmp(word, ".") == 0 || strcmp(word, "-") == 0) {
        return *word == '.' ? CY_CELL_REST : CY_CELL_HOLD;
    }
    int letter = (*word++ | ' ') - 'a';
    if (letter < 0 || letter >= (int)CY_COUNT(semitones)) {
        return -1;
    }
    int accidental = (*word == '#') - (*word == 'b');
    word += accidental != 0;
    if (word[0] < '0' || word[0] > '9' || word[1]) {
        return -1;
    }
    return LOWEST_NOTE + 12 * (word[0] - '0') + semitones[letter] + accidental;
}

static cy_result add_cell(reader* tune, lane* voice, int cell) {
    size_t count = voice->cells.count;
    if (cell == CY_CELL_HOLD && (count == 0 || voice->cells.items[count - 1] == CY_CELL_REST)) {
        return refuse(tune, tune->word_at, "\"-\" holds a note, but there is none before it");
    }
    if (cell == CY_CELL_HOLD && count == tune->loop_step) {
        return refuse(tune, tune->word_at, "a note cannot be held into the loop");
    }
    if (count == MOST_STEPS) {
        return refuse(tune, tune->word_at, "a tune has at most %d steps", MOST_STEPS);
    }
    if (!cy_array_push(tune->source->allocator, &voice->cells, (uint8_t)cell)) {
        return cy_fail_at(tune->error, CY_OUT_OF_MEMORY, tune->source->file, 0, 0, "no memory for the tune");
    }
    return CY_OK;
}

static size_t bar_steps(const reader* tune) {
    return (size_t)(tune->beat * tune->bar);
}

static cy_result add_word(reader* tune, lane* voice) {
    if (!word_is(tune, "%")) {
        int cell = cell_of(tune->word);
        return cell < 0 ? expected(tune, "a note such as C4, F#5 or Bb2, \"-\", \".\" or \"%\"")
                        : add_cell(tune, voice, cell);
    }
    if (voice->cells.count < bar_steps(tune)) {
        return refuse(tune, tune->word_at, "\"%%\" repeats a bar, but there is none before it");
    }
    cy_result result = CY_OK;
    for (size_t i = 0; i < bar_steps(tune) && result == CY_OK; i++) {
        result = add_cell(tune, voice, voice->cells.items[voice->cells.count - bar_steps(tune)]);
    }
    return result;
}

static cy_result read_bars(reader* tune, lane* voice) {
    tune->has_notes = true;
    size_t bar_start = voice->cells.count;
    size_t bar_at = 0;
    for (bool more = true; more;) {
        more = next_word(tune);
        size_t steps = voice->cells.count - bar_start;
        if (more && !word_is(tune, "|")) {
            bar_at = steps == 0 ? tune->word_at : bar_at;
            cy_result result = add_word(tune, voice);
            if (result) {
                return result;
            }
        } else if (steps != 0 && steps != bar_steps(tune)) {
            return refuse(tune, bar_at, "this bar has %d steps, not %d", (int)steps, (int)bar_steps(tune));
        } else {
            bar_start = voice->cells.count;
        }
    }
    return CY_OK;
}

// A voice that is behind another, blamed at `offset` or else where it is declared.
static cy_result check_level(const reader* tune, size_t offset) {
    const lane* longest = tune->lanes;
    const lane* shortest = tune->lanes;
    for (const lane* voice = tune->lanes; voice < tune->lanes + tune->lane_count; voice++) {
        longest = voice->cells.count > longest->cells.count ? voice : longest;
        shortest = voice->cells.count < shortest->cells.count ? voice : shortest;
    }
    if (shortest->cells.count == longest->cells.count) {
        return CY_OK;
    }
    return refuse(tune, offset ? offset : shortest->declared_at, "\"%s\" has %d bars, but \"%s\" has %d",
                  shortest->name, (int)(shortest->cells.count / bar_steps(tune)), longest->name,
                  (int)(longest->cells.count / bar_steps(tune)));
}

static cy_result read_loop(reader* tune) {
    if (tune->has_loop) {
        return refuse(tune, tune->word_at, "a tune has one \"loop\"");
    }
    tune->has_loop = true;
    tune->loop_at = tune->word_at;
    tune->loop_step = tune->lanes[0].cells.count;
    return check_level(tune, tune->word_at);
}

static cy_result read_statement(reader* tune) {
    if (word_is(tune, "tempo")) {
        return read_setting(tune, 10, 1000, &tune->tempo);
    }
    if (word_is(tune, "beat") || word_is(tune, "bar")) {
        return read_setting(tune, 1, 32, word_is(tune, "beat") ? &tune->beat : &tune->bar);
    }
    if (word_is(tune, "voice")) {
        return read_voice(tune);
    }
    if (word_is(tune, "loop")) {
        return read_loop(tune);
    }
    lane* voice = lane_named(tune);
    return voice ? read_bars(tune, voice) : expected(tune, "tempo, beat, bar, voice, loop or a voice's name");
}

static cy_result read_lines(reader* tune) {
    while (tune->text[tune->cursor]) {
        cy_result result = next_word(tune) ? read_statement(tune) : CY_OK;
        if (result) {
            return result;
        }
        if (next_word(tune)) {
            return expected(tune, "the end of the line");
        }
        tune->cursor += strcspn(tune->text + tune->cursor, "\n");
        tune->cursor += tune->text[tune->cursor] == '\n';
    }
    if (check_level(tune, 0)) {
        return CY_TUNE_INVALID;
    }
    if (tune->lanes[0].cells.count == tune->loop_step) {
        return refuse(tune, tune->loop_at, "no notes follow");
    }
    return CY_OK;
}

static cy_result make_score(const reader* tune, cy_sound_clip** clip) {
    size_t steps = tune->lanes[0].cells.count;
    cy_result result = cy_sound_clip_create(tune->source, steps, tune->lane_count, clip, tune->error);
    if (result) {
        return result;
    }
    cy_sound_clip* score = *clip;
    score->kind = CY_CLIP_SCORE;
    score->rate = (uint32_t)(tune->tempo * 1000 + 0.5f) * (uint32_t)tune->beat;
    score->loop_step = (uint32_t)tune->loop_step;
    for (uint32_t i = 0; i < tune->lane_count; i++) {
        score->tones[i] = tune->lanes[i].tone;
        for (size_t step = 0; step < steps; step++) {
            score->data[step * score->width + i] = tune->lanes[i].cells.items[step];
        }
    }
    return CY_OK;
}

cy_result cy_tune_decode(const cy_sound_source* source, cy_sound_clip** clip, cy_error* error) {
    cy_bytes text;
    cy_result result =
        cy_text_decode(source->allocator, source->file, source->bytes, source->size, &text, error);
    if (result) {
        return result;
    }
    reader tune = {
        .source = source, .error = error, .text = (const char*)text.data, .tempo = 120, .beat = 2, .bar = 4};
    result = read_lines(&tune);
    if (result == CY_OK) {
        result = make_score(&tune, clip);
    }
    for (uint32_t i = 0; i < tune.lane_count; i++) {
        cy_array_free(source->allocator, &tune.lanes[i].cells);
    }
    cy_free(source->allocator, text.data);
    return result;
}
