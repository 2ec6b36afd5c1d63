#include "sim/journal.h"

#include <stdio.h>

static char notes[4096];
static size_t length;

void note(const char* format, ...) {
    assert_true(length + 100 < sizeof notes);
    if (length) {
        notes[length++] = ' ';
    }
    va_list arguments;
    va_start(arguments, format);
    length += (size_t)vsnprintf(notes + length, 99, format, arguments);
    va_end(arguments);
}

const char* take_notes(void) {
    notes[length] = 0;
    length = 0;
    return notes;
}

cy_world* world_of(const cy_game* game) {
    take_notes();
    cy_error error = {0};
    cy_world* world = cy_world_create(&(cy_world_def){.game = game, .seed = 1, .log = &silent_log}, &error);
    assert_string_equal(error.message, "");
    assert_non_null(world);
    return world;
}

void run_steps(cy_world* world, int steps) {
    for (int i = 0; i < steps; i++) {
        assert_ok(cy_world_step(world, NULL));
    }
}
