#include "cli/recording.h"

enum {
    STEP_BYTES = 16384 // room from the start, so that steady play allocates nothing
};

static void close_file(cy_recording* recording) {
    if (recording->file) {
        recording->file->close(recording->file);
        recording->file = NULL;
    }
}

// Gives the length of the text without its end.
static size_t add_steps(cy_recording* recording, const cy_replay* tape) {
    cy_journal_add(&recording->journal, tape->end.step, &recording->text);
    size_t length = recording->text.length;
    cy_journal_end(&recording->journal, &(cy_replay_end){tape->end.step}, &recording->text);
    return length;
}

static void write_afresh(cy_recording* recording, const cy_game_run* run) {
    cy_host* host = cy_app_host(recording->app);
    cy_string* text = &recording->text;
    close_file(recording);
    text->allocator = run->tape->allocator;
    text->failed = !cy_array_grow(text->allocator, &text->text, &text->capacity, STEP_BYTES, 1);
    if (run->sealed_because) {
        cy_run_write(run, text);
    } else {
        cy_journal_begin(&recording->journal, run->tape, text);
        recording->length = add_steps(recording, run->tape);
    }
    recording->jumps = run->jumps;
    recording->file = host->open_live && !text->failed ? host->open_live(host, recording->path, text) : NULL;
    recording->is_over = !recording->file || run->sealed_because;
}

// After a failed write, the next step tries the whole file again.
static void write_step(cy_recording* recording, const cy_game_run* run) {
    const cy_string* text = &recording->text;
    size_t added = add_steps(recording, run->tape);
    if (text->failed ||
        !recording->file->write_at(recording->file, recording->length, text->text, text->length)) {
        close_file(recording);
    }
    recording->length += added;
}

void cy_recording_follow(cy_recording* recording) {
    const cy_game_run* run = cy_app_run(recording->app);
    if (!recording->path || recording->is_over || run->tape->out_of_memory) {
        return;
    }
    cy_string_clear(&recording->text);
    bool goes_on = recording->file && recording->jumps == run->jumps && !run->sealed_because;
    (goes_on ? write_step : write_afresh)(recording, run);
}

void cy_recording_close(cy_recording* recording) {
    close_file(recording);
    cy_string_free(&recording->text);
}
